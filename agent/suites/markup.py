"""Inline labels in a user's turn: `[curry](cuisine:indian)`, `[damage](ask price)`, or as Rasa writes them."""

import json
import re

from felicity.components.detector.labels import Use
from felicity.components.messages import Op
from felicity.training.labelled import Mark, Meaning

_MARKUP = re.compile(r"\[([^\[\]]+)\](?:\((?![a-z]+://)((?:[^()]|\([^()]*\))+)\)|(\{[^{}]*\}|\[\{[^\[\]]*\}\]))")
_USES = {"ask": Use.ASK, "low": Use.LOW, "high": Use.HIGH}


def _meaning(label: str) -> Meaning:
    name, _, value = (part.strip() for part in label.partition(":"))
    role, _, column = name.partition(" ")
    if column and role in _USES:
        return Meaning(_USES[role], column)
    if column and role in tuple(Op):
        return Meaning(Use.VALUE, column, value or None, Op(role))
    return Meaning(Use.VALUE, name, value or None)


def _rasa_meaning(label: str) -> Meaning:
    try:
        entity = json.loads(label)
        entity = entity[0] if isinstance(entity, list) else entity
        return Meaning(Use.VALUE, str(entity["entity"]), str(entity["value"]) if "value" in entity else None)
    except (ValueError, KeyError) as error:
        raise ValueError(f'{label} is not an entity. Write {{"entity": "column", "value": "cell"}}') from error


def read_markup(marked: str) -> tuple[str, tuple[Mark, ...]]:
    """The text as the user says it, and its labels."""
    text, marks, end = "", [], 0
    for found in _MARKUP.finditer(marked):
        if not found[1].strip():
            raise ValueError(f"{found[0]} marks no words")
        text += marked[end : found.start()]
        meaning = _meaning(found[2]) if found[2] else _rasa_meaning(found[3])
        marks.append(Mark(len(text), len(text) + len(found[1]), meaning))
        text, end = text + found[1], found.end()
    return text + marked[end:], tuple(marks)
