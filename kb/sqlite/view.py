"""A table as one scope sees it."""

from functools import cached_property

import numpy as np

from felicity.kb.schema import MAX_SAMPLES, Profile, Spread
from felicity.kb.sqlite.arrays import Integers, Mask
from felicity.kb.sqlite.store import Store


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

    def values(self, place: int) -> tuple[Integers, Integers]:
        """The codes that the scope holds in a worded column, and where each first stands."""
        return self._survey[1][place]

    @cached_property
    def _survey(self) -> tuple[Profile, dict[int, tuple[Integers, Integers]]]:
        store, rows = self.store, self.rows()
        spreads = {column.name: Spread(()) for column in store.layout.table.columns}
        values = {}
        for place, field in store.layout.visible.items():
            tally = store.vectors[place].tally(rows)
            samples = tuple(store.value(place, first) for first in tally.commonest(MAX_SAMPLES).tolist())
            if field.kind.worded:
                spreads[field.name] = Spread(samples)
                values[place] = tally.codes, tally.firsts
            elif samples:
                numbers = store.vectors[place].measures[tally.codes]
                spreads[field.name] = Spread(samples, float(numbers.min()), float(numbers.max()))
        return Profile(store.layout.table, int(np.count_nonzero(rows)), spreads), values
