"""Turns a labelled example into the detector's inputs and targets."""

from collections.abc import Sequence

import numpy as np

from felicity.components.detector.clues import Clues
from felicity.components.detector.features import MAX_REQUESTS, Reading, read
from felicity.components.detector.labels import HEADS, INTENTS, OPS, Use
from felicity.components.detector.memory import Item
from felicity.components.detector.tokens import covering
from felicity.components.encoder import Encoder
from felicity.components.gat.spec import IGNORED, Arrays
from felicity.components.protocols import Turn
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Kind
from felicity.kb.text import key
from felicity.training.identities import ids_of
from felicity.training.labelled import Example, Labelled, Meaning


def _holds(evidence: Evidence, column: str, text: str) -> bool:
    values = (*evidence.values, *evidence.profile.spreads[column].samples)
    return any(value.column == column and key(value.text) == key(text) for value in values)


def _link(meaning: Meaning, span: range, items: Sequence[Item], evidence: Evidence) -> int:
    """The link head's target. It is IGNORED if the memory lacks the right item, since then no answer is right."""
    column = evidence.profile.table.by_name.get(meaning.column or "")
    if column is None:
        return 0
    own = [(target, item.candidate) for target, item in enumerate(items, 1) if item.column is column]
    itself = next((target for target, candidate in own if candidate is None), IGNORED)
    if meaning.value is None or not column.kind.worded:
        return itself
    fits = []
    for target, candidate in own:
        if candidate is None:
            continue
        shared = len(set(span) & set(range(candidate.start, candidate.end)))
        if column.kind is Kind.TEXT:
            if shared and not candidate.empty and candidate.quality > 0.7:
                fits.append((shared, candidate.quality, target))
        elif any(key(value.text) == key(meaning.value) for value in candidate.values):
            fits.append((shared, candidate.quality, target))
    if fits:
        return max(fits)[-1]
    return IGNORED if _holds(evidence, column.name, meaning.value) else itself


def _targets(turn: Labelled, reading: Reading) -> Arrays:
    length = len(reading.token_traits)
    targets = {n: np.full(length if h.side == "input" else MAX_REQUESTS, IGNORED, np.int16) for n, h in HEADS.items()}
    if turn.complete:
        targets["use"][1:] = Use.NOTHING
    for mark in turn.marks:
        span, meaning = covering(reading.clues.tokens, mark.start, mark.end), mark.meaning
        places = slice(span.start + 1, span.stop + 1)
        targets["use"][places], targets["request"][places] = meaning.use, meaning.request
        if meaning.use is Use.VALUE:
            targets["use"][span.start + 2 : span.stop + 1] = Use.VALUE_REST
            targets["op"][places] = OPS.index(meaning.op) if meaning.op else IGNORED
        if meaning.use not in (Use.POSITION, Use.LIMIT):
            targets["link"][places] = _link(meaning, span, reading.items, reading.clues.evidence)
    if turn.intents:
        targets["intent"][:] = [INTENTS.index(intent) for intent in (*turn.intents, None)[:MAX_REQUESTS]]
    if turn.restart is not None:
        targets["restart"][0] = turn.restart
    return dict(targets)


def _identities(items: Sequence[Item]) -> Arrays:
    """What the conditions compare: each item's slot, and its value."""
    slots = [item.column.name if item.column else "" for item in items]
    values = [(slot, item.candidate and item.candidate.values[0].text) for slot, item in zip(slots, items, strict=True)]
    return {"slots": ids_of(slots), "values": ids_of(values)}


def study(example: Example, encoder: Encoder) -> tuple[Reading, Arrays]:
    clues = Clues(Turn(example.turn.text, example.state, [example.evidence], example.now), example.evidence)
    reading = read(clues, encoder)
    return reading, _targets(example.turn, reading) | _identities(reading.items)
