"""One column as an array of codes, so that filtering a million rows takes a millisecond or two."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from felicity.kb.sqlite.arrays import Floats, Integers, Mask, marked, smallest

EMPTY = 0


class Tally(NamedTuple):
    """The distinct values among some rows."""

    codes: Integers
    counts: Integers
    firsts: Integers  # where each first stands in `Vector.codes`

    def commonest(self, limit: int) -> Integers:
        """The `firsts` of the commonest values, with ties in row order."""
        return self.firsts[smallest(self.firsts - (self.counts << 32), limit)]


@dataclass
class Vector:
    """Each distinct value has a code. A column of lists has a code for each item, and `owners` gives its row."""

    codes: Integers = field(default_factory=lambda: np.zeros(0, np.int32))
    measures: Floats = field(default_factory=lambda: np.full(1, np.nan))  # by code: its number, or its count of words
    owners: Integers | None = None  # ascending
    ranks: Floats | None = None  # by code: its place in the order of keys; None until next needed

    def put(self, size: int, positions: Integers, codes: Integers) -> None:
        """Set the cells at `positions`, in a table of `size` rows. For lists, a position repeats for each item."""
        if self.owners is None:
            self.codes = np.pad(self.codes, (0, size - len(self.codes)))
            self.codes[positions] = codes
        else:
            kept = ~marked(size, positions)[self.owners]
            owners = np.concatenate([self.owners[kept], positions], dtype=np.int32)
            order = np.argsort(owners, kind="stable")
            self.owners, self.codes = owners[order], np.concatenate([self.codes[kept], codes])[order]

    def holding(self, wanted: Mask) -> Mask:
        """The rows that hold any wanted code."""
        hits: Mask = self.codes == int(wanted.argmax()) if np.count_nonzero(wanted) == 1 else wanted.take(self.codes)
        return hits if self.owners is None else marked(self.owners[-1] + 1, self.owners[hits])

    def filled(self) -> Mask:
        return self.holding(~np.isnan(self.measures))

    def gather(self, by_code: Floats, positions: Integers, combine: np.ufunc) -> Floats:
        """One figure for each row; `combine` merges those of a list's items."""
        if self.owners is None:
            return by_code.take(self.codes.take(positions))
        starts = np.flatnonzero(np.diff(self.owners, prepend=-1))
        combined: Floats = combine.reduceat(by_code.take(self.codes), starts)
        return combined.take(positions)

    def tally(self, rows: Mask) -> Tally:
        places = np.flatnonzero(rows if self.owners is None else rows.take(self.owners))
        codes = self.codes.take(places).astype(np.intp)
        if len(codes) * 16 < len(self.measures):  # sorting a few is quicker than a count for every code
            present, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
            kept = present != EMPTY
            return Tally(present[kept], counts[kept], places[firsts[kept]])
        counts = np.bincount(codes, minlength=len(self.measures))
        counts[EMPTY] = 0
        firsts = np.full(len(counts), len(self.codes))
        np.minimum.at(firsts, codes, places)
        present = np.flatnonzero(counts)
        return Tally(present, counts[present], firsts[present])

    def locate(self, place: int) -> tuple[int, int]:
        """The row of a place in `codes`, and which of its items stands there, in the order of their keys."""
        if self.owners is None:
            return place, 0
        position = self.owners[place]
        return int(position), place - int(np.searchsorted(self.owners, position))
