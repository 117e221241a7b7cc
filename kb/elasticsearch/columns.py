"""How the server holds one column, and so how to filter, sort and count by it."""

import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from felicity.kb.elasticsearch.clauses import NOTHING, Json, any_of, but_not, exists
from felicity.kb.elasticsearch.formulas import Formula
from felicity.kb.query import Range, Reads, Within
from felicity.kb.ranges import within
from felicity.kb.terms import Probe


class Held(ABC):
    @abstractmethod
    def sort(self, descending: bool) -> Json: ...

    @abstractmethod
    def source(self) -> Json:
        """The input of an aggregation over the column's values."""


class Words(Held):
    @property
    @abstractmethod
    def complete(self) -> bool:
        """Whether `source` sees every value."""

    @property
    @abstractmethod
    def collapse(self) -> str | None:
        """A field with one value for each distinct cell."""

    def reads(self, condition: Reads) -> Json:
        either = any_of([*self.equals(condition.values), *filter(None, map(self.holds, condition.phrases))])
        return but_not(self.filled(), either) if condition.negated else either  # must_not alone admits empty cells

    @abstractmethod
    def equals(self, values: tuple[str, ...]) -> list[Json]: ...

    @abstractmethod
    def holds(self, phrase: str) -> Json | None:
        """None if the phrase has no words."""

    @abstractmethod
    def filled(self) -> Json: ...

    @abstractmethod
    def shortest_first(self) -> Json: ...

    @abstractmethod
    def spelt(self, probe: Probe) -> Json:
        """Cells that hold the word or an inflection of it, scored."""

    @abstractmethod
    def resembling(self, probe: Probe, expansions: int) -> list[Json]:
        """The other ways in which a cell can resemble the word."""


class Numbers(Held):
    @abstractmethod
    def within(self, condition: Within) -> Json: ...

    @abstractmethod
    def formula(self) -> Formula: ...

    def restore(self, stored: float, count: int = 1) -> float:
        """A stored value, or the sum of `count` of them, as the cells' numbers give it."""
        return stored


@dataclass(frozen=True)
class Stored(Numbers):
    """A numeric or date field, whose value times `scale`, plus `offset`, is the cell's number."""

    field: str
    scale: float = 1.0
    offset: float = 0.0
    limit: float = sys.float_info.max  # the server refuses a bound that the field's type cannot hold
    dated: bool = False

    def within(self, condition: Within) -> Json:
        either = any_of(map(self._between, condition.ranges))
        return but_not(exists(self.field), either) if condition.negated else either

    def _between(self, bounds: Range) -> Json:
        tests: Json = {}
        for name, sign, bound, strict in (
            ("gt", 1, bounds.low, bounds.low_open),
            ("lt", -1, bounds.high, bounds.high_open),
        ):
            if bound is not None:
                stored = float(Decimal(repr(float(bound - self.offset))) / Decimal(repr(self.scale)))
                if stored * sign > self.limit:
                    return NOTHING
                if abs(stored) <= self.limit:
                    tests[name if strict else f"{name}e"] = round(stored) if self.dated else stored
        if not tests:
            return exists(self.field)
        return {"range": {self.field: tests | {"format": "epoch_millis"} if self.dated else tests}}

    def formula(self) -> Formula:
        return Formula.items(self.field, from_source=False).number(self.scale)

    def sort(self, descending: bool) -> Json:
        return {self.field: {"order": "desc" if descending else "asc", "missing": "_last"}}

    def source(self) -> Json:
        return {"field": self.field}

    def restore(self, stored: float, count: int = 1) -> float:
        return stored * self.scale + self.offset * count


class Boolean(Stored):
    def within(self, condition: Within) -> Json:
        return {"terms": {self.field: np.array([False, True])[within(condition, np.array([0.0, 1.0]))].tolist()}}


@dataclass(frozen=True)
class Computed(Numbers):
    computation: Formula

    def within(self, condition: Within) -> Json:
        return self.computation.within(condition)

    def formula(self) -> Formula:
        return self.computation

    def sort(self, descending: bool) -> Json:
        return self.computation.sort(descending)

    def source(self) -> Json:
        return self.computation.source()
