"""Answer queries from a table's column vectors."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from felicity.kb import text
from felicity.kb.distance import kilometres, with_distance
from felicity.kb.layout import stems
from felicity.kb.query import Condition, Point, Query, Reads, Relevance, Result, Sort, Within
from felicity.kb.ranges import within
from felicity.kb.sheet import tidy
from felicity.kb.sqlite.arrays import Floats, Integers, Mask, marked, smallest
from felicity.kb.sqlite.plan import describe
from felicity.kb.sqlite.vector import EMPTY
from felicity.kb.sqlite.view import View


class Search:
    """One batch of queries on one view. Relaxations share most of their conditions, so each is tested once."""

    def __init__(self, view: View) -> None:
        self._view, self._store, self._layout = view, view.store, view.store.layout
        self._tested: dict[Condition, Mask] = {}

    def run(self, query: Query) -> Result:
        self._layout.check(query)
        rows = self._matching(query)
        total, sent = int(np.count_nonzero(rows)), describe(query)
        aggregate = self._aggregate(query, rows)
        if query.distinct is None:
            page = (
                with_distance(self._layout.table, self._store.row(n), query.origin) for n in self._page(query, rows)
            )
            return Result(total, tuple(page), aggregate, sent=sent)
        if self._is_computed(query.distinct):
            return Result(total, aggregate=aggregate, sent=sent)
        place = self._layout.place(query.distinct)
        tally = self._store.vectors[place].tally(rows)
        firsts = tally.commonest(query.offset + query.limit)[query.offset :].tolist()
        return Result(total, (), aggregate, tuple(self._store.value(place, n) for n in firsts), len(tally.codes), sent)

    def _is_computed(self, column: str) -> bool:
        return self._layout.table.by_name[column].computed

    def _matching(self, query: Query) -> Mask:
        rows = self._view.rows()
        if query.ids is not None:
            rows &= self._store.with_ids(query.ids)
        # Distances come last, so that they are worked out only for the rows that are left.
        for condition in sorted(query.where, key=lambda condition: self._is_computed(condition.column)):
            if isinstance(condition, Within) and self._is_computed(condition.column):
                positions = np.flatnonzero(rows)
                rows[positions] = within(condition, self._numbers(condition.column, positions, query.origin))
            else:
                rows &= self._test(condition)
        return rows

    def _test(self, condition: Condition) -> Mask:
        if condition not in self._tested:
            place = self._layout.place(condition.column)
            vector = self._store.vectors[place]
            if isinstance(condition, Within):
                self._tested[condition] = vector.holding(within(condition, vector.measures))
            else:
                rows = reduce(np.logical_or, self._readings(place, condition), np.zeros_like(self._store.alive))
                self._tested[condition] = vector.filled() & ~rows if condition.negated else rows
        return self._tested[condition]

    def _readings(self, place: int, condition: Reads) -> Iterator[Mask]:
        """The rows that equal a value, then those that hold each phrase."""
        vector, field = self._store.vectors[place], self._layout.fields[place]
        if codes := {self._store.code(place, field.key(tidy(value))) for value in condition.values} - {EMPTY}:
            yield vector.holding(marked(len(vector.measures), np.array(list(codes))))
        for phrase in condition.phrases:
            if sought := set(stems(text.words(phrase))):
                holders = (self._store.with_stem(place, stem) for stem in sought)
                if vector.owners is None:
                    yield vector.holding(reduce(np.logical_and, holders))
                else:  # the words may be in different items
                    yield reduce(np.logical_and, map(vector.holding, holders))

    def _numbers(self, column: str, positions: Integers, origin: Point | None) -> Floats:
        if not self._is_computed(column):
            vector = self._store.vectors[self._layout.place(column)]
            return vector.gather(vector.measures, positions, np.add)
        if origin is None:
            return np.full(len(positions), np.nan)
        return kilometres(
            origin, *(self._numbers(axis, positions, None) for axis in self._layout.table.coordinates or ())
        )

    def _aggregate(self, query: Query, rows: Mask) -> float | None:
        if query.aggregate is None:
            return None
        numbers = self._numbers(query.aggregate.column, np.flatnonzero(rows), query.origin)
        numbers = numbers[~np.isnan(numbers)]
        return query.aggregate.of(float(numbers.sum()), len(numbers)) if len(numbers) else None

    def _page(self, query: Query, rows: Mask) -> list[int]:
        if not query.limit:
            return []
        positions, end = np.flatnonzero(rows), query.offset + query.limit
        if query.order:
            positions = positions[smallest(self._sort_keys(query.order, positions, query.origin), end)]
        page: list[int] = positions[query.offset : end].tolist()
        return page

    def _sort_keys(self, order: Sort | Relevance, positions: Integers, origin: Point | None) -> Floats:
        if isinstance(order, Relevance) or self._is_computed(order.column):
            keys = self._numbers(order.column, positions, origin)
        else:
            place = self._layout.place(order.column)
            keys = self._store.vectors[place].gather(self._store.ranks(place), positions, np.minimum)
        return -keys if isinstance(order, Sort) and order.descending else keys
