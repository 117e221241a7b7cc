"""Finds where a text gives a value, as people write one: in another case or spacing, inflected, or cut short."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from felicity.components.detector.tokens import Token
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.text import stem, words

SHORTEST_NAME = 0.3  # the share of a name that can stand for it

_UNIT = re.compile(r"\d+(?:[.,:]\d+)*|(?:[a-z]\.)+[a-z]\b|[^\W\d_]+(?:['’][^\W\d_]+)*", re.I)
_IDLE_DIGITS = re.compile(r",(?=\d{3})|[.:]00$")
_SPELT = {word: str(n) for n, word in enumerate("two three four five six seven eight nine ten".split(), 2)}  # noqa: SIM905
_POSSESSIVE = re.compile(r"['’]s$")


class Mention(NamedTuple):
    start: int
    end: int
    coverage: float  # the share of the value that is given, from its start
    exact: bool  # no word is inflected or misspelt

    @property
    def whole(self) -> bool:
        return self.coverage == 1


@lru_cache(maxsize=1 << 12)
def _units(text: str) -> list[Token]:
    """Runs of letters or of digits, so that "5pm" reads as "5 p.m.". People add and drop "the" at will."""
    plain = (
        (_IDLE_DIGITS.sub("", f[0]) if f[0][0].isdigit() else "".join(words(f[0])), f) for f in _UNIT.finditer(text)
    )
    return [Token(_SPELT.get(unit, unit), *found.span()) for unit, found in plain if unit != "the"]


def _alike(said: str, unit: str, follows: bool) -> bool:
    """After a value's first word, "Avenue" also does for "Ave"."""
    if said[:2] != unit[:2] or not said.isalpha():
        return said == unit
    derived = len(unit) > 3 - follows and said.startswith(unit) and len(said) - len(unit) < 4
    return derived or stem(said) == stem(unit) or (len(unit) > 5 and OSA.distance(said, unit) == 1)


def _extent(text: str, start: int, end: int, value: str, lead: str, tail: str) -> tuple[int, int]:
    """With what the value has before and after its words, such as "the" or "$", and without a possessive."""
    start -= len(lead) * text[:start].casefold().endswith(lead.casefold())
    if _POSSESSIVE.search(text[:end]) and not value.endswith("s"):
        return start, end - 2
    while text[end : end + 1].isalpha():  # "50s"
        end += 1
    return start, end + len(tail) * text[end:].startswith(tail)


def mentions(text: str, value: str) -> Iterator[Mention]:
    said, units = _units(text), _units(value)
    for place, first in enumerate(said if units else ()):
        count = 0
        for own, unit in zip(said[place:], units, strict=False):
            if not _alike(own.text, unit.text, count > 0):
                break
            count += 1
        given = [unit.text for unit in units[:count]]
        if count == len(units) or not FUNCTION_WORDS.issuperset(given):
            lead, tail = value[: units[0].start], value[units[-1].end :]
            extent = _extent(text, first.start, said[place + count - 1].end, value, lead, tail)
            coverage = sum(map(len, given)) / sum(len(unit.text) for unit in units)
            yield Mention(*extent, coverage, given == [own.text for own in said[place : place + count]])


def share_given(text: str, value: str) -> float:
    """How much of the value the text gives, at its fullest."""
    return max((mention.coverage for mention in mentions(text, value)), default=0)
