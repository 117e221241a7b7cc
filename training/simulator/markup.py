"""Expands the markup of the simulator's phrases into text whose meaningful spans are known."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeAlias

from felicity.training.labelled import Meaning

_ALTERNATIVES = re.compile(r"\(([^()]*\|[^()]*)\)")
_MARKUP = re.compile(r"(\{[^{}]*\}|\[[^\[\]]*\])")


class Piece(NamedTuple):
    text: str
    meaning: Meaning | None = None


Phrase: TypeAlias = list[Piece]
Filler: TypeAlias = Callable[[], Phrase]


class Unfit(Exception):
    """The table has nothing that the chosen wording could be about."""


def plain(text: str) -> Phrase:
    return [Piece(text)]


def choose(template: str, rng: Random) -> str:
    """The template with one of each set of alternatives."""
    count = 1
    while count:
        template, count = _ALTERNATIVES.subn(lambda found: rng.choice(found[1].split("|")), template)
    return template


def expand(
    template: str, rng: Random, fill: Callable[[str], Phrase], signal: Callable[[str], Phrase] = plain
) -> Phrase:
    """`fill` gives the phrase for what stands in braces, and `signal` for what stands in brackets."""
    phrase: Phrase = []
    for place, part in enumerate(_MARKUP.split(choose(template, rng))):
        phrase += plain(part) if place % 2 == 0 else (fill if part[0] == "{" else signal)(part[1:-1])
    return phrase


def filling(fillers: Mapping[str, Filler]) -> Callable[[str], Phrase]:
    def fill(name: str) -> Phrase:
        if name not in fillers:
            raise Unfit(name)
        return fillers[name]()

    return fill


def join(phrases: Iterable[Phrase], between: str = " ") -> Phrase:
    return [piece for phrase in phrases if phrase for piece in (Piece(between), *phrase)][1:]


def meanings(phrase: Phrase) -> list[Meaning]:
    return [piece.meaning for piece in phrase if piece.meaning]


def amend(phrase: Phrase, **changes: Any) -> Phrase:
    return [Piece(text, meaning and replace(meaning, **changes)) for text, meaning in phrase]
