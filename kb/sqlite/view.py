"""A table as one scope sees it."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from felicity.kb.schema import MAX_SAMPLES, Profile, Spread, Value
from felicity.kb.sqlite.arrays import Integers, Mask, marked
from felicity.kb.sqlite.store import Store


class _Held(NamedTuple):
    """The values of one column that a scope holds."""

    packed: NDArray[np.uint8]  # a bit for each code
    codes: Integers
    firsts: Integers


class View:
    """Holds good until the store's rows change."""

    def __init__(self, store: Store, scope: tuple[tuple[int, str], ...]) -> None:
        self.store = store
        self._packed = np.packbits(store.with_texts(scope))

    def rows(self) -> Mask:
        return np.unpackbits(self._packed, count=len(self.store.alive)).view(np.bool_)

    @property
    def profile(self) -> Profile:
        return self._survey[0]

    def holds(self, place: int) -> Mask:
        """By code, whether the scope holds each value of a worded column."""
        size = len(self.store.vectors[place].measures)
        return np.unpackbits(self._survey[1][place].packed, count=size).view(np.bool_)

    def values(self, place: int, codes: Integers) -> list[Value]:
        """The values that the scope holds under these codes, in row order."""
        held = self._survey[1][place]
        firsts = held.firsts[held.codes.searchsorted(codes)].tolist()
        return [self.store.value(place, first) for first in sorted(firsts)]

    @cached_property
    def _survey(self) -> tuple[Profile, dict[int, _Held]]:
        store, rows = self.store, self.rows()
        spreads = {column.name: Spread(()) for column in store.layout.table.columns}
        values = {}
        for place, field in store.layout.visible.items():
            tally = store.vectors[place].tally(rows)
            samples = tuple(store.value(place, first) for first in tally.commonest(MAX_SAMPLES).tolist())
            if field.kind.worded:
                spreads[field.name] = Spread(samples)
                packed = np.packbits(marked(len(store.vectors[place].measures), tally.codes))
                values[place] = _Held(packed, tally.codes, tally.firsts)
            elif samples:
                numbers = store.vectors[place].measures[tally.codes]
                spreads[field.name] = Spread(samples, float(numbers.min()), float(numbers.max()))
        return Profile(store.layout.table, int(np.count_nonzero(rows)), spreads), values
