"""Find the words that are a typo or two away from a typed one, among up to millions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from felicity.kb.sqlite.arrays import Integers
from felicity.kb.terms import MAX_EXPANSIONS

_MAX_LETTERS = 42


def _signatures(words: list[str]) -> NDArray[np.uint64]:
    """A bit for each letter that a word holds, and another if it holds it twice. One edit clears at most one bit."""
    once, twice = np.zeros((2, len(words)), np.uint64)
    for letters in np.array(words, np.str_)[:, None].view(np.uint32).T:
        bits = np.left_shift(letters > 0, letters & 31, dtype=np.uint64)
        twice |= once & bits
        once |= bits
    return np.asarray(once | twice << 32, np.uint64)


@dataclass
class Speller:
    """The words are sorted by length, so that those of nearly the same length are one slice."""

    words: list[str] = field(default_factory=list)
    lengths: Integers = field(default_factory=lambda: np.zeros(0, np.int64))
    signatures: NDArray[np.uint64] = field(default_factory=lambda: np.zeros(0, np.uint64))

    def __post_init__(self) -> None:
        self.near = lru_cache(maxsize=4096)(self._near)

    def learn(self, words: Iterable[str]) -> None:
        spellable = {word for word in words if word.isalpha() and 3 <= len(word) <= _MAX_LETTERS}
        if added := sorted(spellable and spellable.difference(self.words)):
            lengths = np.concatenate([self.lengths, list(map(len, added))])
            order = np.argsort(lengths, kind="stable")
            self.words = list(map((self.words + added).__getitem__, order.tolist()))
            self.lengths = lengths[order]
            self.signatures = np.concatenate([self.signatures, _signatures(added)])[order]
            self.near.cache_clear()

    def _near(self, word: str, typos: int) -> dict[str, int]:
        """The nearest words, each with its distance."""
        start, stop = self.lengths.searchsorted([len(word) - typos, len(word) + typos + 1])
        signature = _signatures([word])[0]
        close = np.flatnonzero(np.bitwise_count(self.signatures[start:stop] ^ signature) <= 2 * typos) + start
        theirs = self.signatures[close]
        close = close[np.maximum(np.bitwise_count(theirs & ~signature), np.bitwise_count(signature & ~theirs)) <= typos]
        rivals = list(map(self.words.__getitem__, close.tolist()))
        found = extract(word, rivals, scorer=OSA.distance, score_cutoff=typos, limit=MAX_EXPANSIONS)
        return {rival: int(distance) for rival, distance, _ in found}
