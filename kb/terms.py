"""What a look-up indexes for a cell, and what it seeks for an utterance. Every back end uses the same terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.schema import Kind
from felicity.kb.text import stem

JOINED = "="
"""Starts a term that is several words run together, so that it is never taken for a word."""

VALUES_PER_COLUMN = 40
VALUES_PER_WORD = 3  # besides those, so that rare words never crowd out a common one
PROSE_CELLS = 5000  # that are scored. Prose is searched by phrase, so a look-up needs only examples
MAX_EXPANSIONS = 50  # indexed words that one typed word may be a misspelling, or the start, of

_SHORT = 3  # a longer word is found as the start or the end of what was typed
_MAX_RUN = 4
_MAX_PROBES = 48
_MAX_LETTERS = 40


def joins(words: Sequence[str], kind: Kind) -> list[str]:
    """Terms for what a cell's words alone would not find: "Wi-Fi" typed as "wifi", and names such as "The Who"."""
    if kind is Kind.TEXT or not words:
        return []
    runs = [first + second for first, second in pairwise(words) if len(first) <= _SHORT >= len(second)]
    if len(words) <= _MAX_RUN and (FUNCTION_WORDS.issuperset(words) or max(map(len, words)) <= _SHORT):
        runs.append("".join(words))
    return [JOINED + run for run in runs]


@dataclass(frozen=True, slots=True)
class Probe:
    """The ways in which a cell can resemble one typed word."""

    word: str
    runs: tuple[str, ...]  # terms that spell this word together with the next ones

    @property
    def weak(self) -> bool:
        """Whether any sentence may hold the word. It then ranks the cells that other words find, but finds none."""
        return self.word in FUNCTION_WORDS

    @property
    def stem(self) -> str:
        return stem(self.word)

    @property
    def typos(self) -> int:
        """How many edits away a cell's word may be. Unless 0, a cell's word may also start with this one."""
        if self.weak or not self.word.isalpha() or not 3 <= len(self.word) <= _MAX_LETTERS:
            return 0
        return 1 if len(self.word) < 5 else 2

    @property
    def parts(self) -> tuple[str, ...]:
        """Words that this one starts or ends with, as "guesthouse" does with "guest" and "house"."""
        lengths = () if self.weak else range(_SHORT + 1, min(len(self.word), _MAX_LETTERS))
        return tuple(part for length in lengths for part in (self.word[:length], self.word[-length:]))


def probes(words: Sequence[str]) -> list[Probe]:
    runs: dict[str, dict[str, None]] = {}
    for start, word in enumerate(words):
        if word in runs or len(runs) < _MAX_PROBES:
            joined = ["".join(words[start : start + length]) for length in range(1, _MAX_RUN + 1)]
            terms = [*(JOINED + run for run in joined), *(run for run in joined if run != word)]
            if len(known := runs.setdefault(word, {})) < 8 * _MAX_RUN:
                known.update(dict.fromkeys(terms))
    return [Probe(word, tuple(terms)) for word, terms in runs.items()]
