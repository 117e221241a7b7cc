"""Splits templates and attenuated utterances into the tokens that the networks read and write."""

import re
from collections.abc import Iterable

PADDING, RARE = "", "<rare>"
SLOT_TOKEN = "<slot>"

_TOKEN = re.compile(r"\{\w+\}|[\w'’]+(?:-\w+)*|\S")
_ATTENUATED = re.compile(r"<[^<>]*>|([\w']+)")
_MARKED = re.compile(r"<[^<>]*>|[\w']+|[,.:!?]")
_STRAY_SPACE = re.compile(r"(?<=\() | (?=[,.:;?!)]|['’]s\b)")


def split_template(template: str) -> list[str]:
    return _TOKEN.findall(template)


def join_template(tokens: Iterable[str]) -> str:
    return _STRAY_SPACE.sub("", " ".join(tokens))


def split_utterance(utterance: str) -> list[str]:
    """A slot is named after a column of one table, so all slots read alike."""
    return [word or SLOT_TOKEN for word in _ATTENUATED.findall(utterance.lower())]


def split_in_full(utterance: str) -> list[str]:
    """With the slots' names, and with the marks and the opening capital that show how formal it is."""
    return [*_MARKED.findall(utterance.lower()), *["<lower case>"] * utterance[:1].islower()]


class Vocabulary:
    """Forms by their ids. The first two are PADDING and RARE."""

    def __init__(self, forms: Iterable[str]) -> None:
        self.forms = list(forms)
        self._ids = {form: place for place, form in enumerate(self.forms)}

    def __len__(self) -> int:
        return len(self.forms)

    def __contains__(self, form: object) -> bool:
        return form in self._ids

    def ids(self, forms: Iterable[str]) -> list[int]:
        return [self._ids.get(form, self._ids[RARE]) for form in forms]
