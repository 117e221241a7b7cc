"""Splits an utterance into the tokens that a detector tags."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_TOKEN = re.compile(r"\d+(?:[.,:]\d+)+\w*|[\w\u0300-\u036f]+(?:['’]\w+)*|[^\s\u200d\ufe0f]")  # less emoji's joiners


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    return [Token(found[0], *found.span()) for found in _TOKEN.finditer(text)]


def covering(tokens: Sequence[Token], start: int, end: int) -> range:
    """The places of the tokens that overlap a span of characters."""
    places = [place for place, token in enumerate(tokens) if token.start < end and start < token.end]
    return range(places[0], places[-1] + 1) if places else range(0)
