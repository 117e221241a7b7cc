"""Splits templates and attenuated utterances into the tokens that the networks read and write."""

import re
from collections.abc import Iterable

PADDING, RARE = "", "<rare>"
SLOT_TOKEN = "<slot>"

_TOKEN = re.compile(r"\{\w+\}|[\w'’]+(?:-\w+)*|\S")
_ATTENUATED = re.compile(r"(<[^<>]*>)|([\w']+)")
_STRAY_SPACE = re.compile(r"(?<=\() | (?=[,.:;?!)]|['’]s\b)")


def split_template(template: str) -> list[str]:
    return _TOKEN.findall(template)


def join_template(tokens: Iterable[str]) -> str:
    return _STRAY_SPACE.sub("", " ".join(tokens))


def split_utterance(utterance: str, named_slots: bool = False) -> list[str]:
    """A slot is named after a column of one table, so by default all slots read alike."""
    return [word or (slot if named_slots else SLOT_TOKEN) for slot, word in _ATTENUATED.findall(utterance.lower())]


class Vocabulary:
    """Forms by their ids. The first two are PADDING and RARE."""

    def __init__(self, forms: Iterable[str]) -> None:
        self.forms = list(forms)
        self._ids = {form: place for place, form in enumerate(self.forms)}

    def __len__(self) -> int:
        return len(self.forms)

    def ids(self, forms: Iterable[str]) -> list[int]:
        return [self._ids.get(form, self._ids[RARE]) for form in forms]
