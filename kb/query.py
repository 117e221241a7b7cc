"""Queries and results, in terms that every back end can compile."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from felicity.kb.schema import Row, Scope, Value


class Point(NamedTuple):
    latitude: float
    longitude: float


@dataclass(frozen=True, slots=True)
class Range:
    """Numbers between two bounds. None is no bound; an open bound is itself outside."""

    low: float | None = None
    high: float | None = None
    low_open: bool = False
    high_open: bool = False


@dataclass(frozen=True, slots=True)
class Within:
    """The cell's number lies in any of the ranges. Negated or not, an empty cell fails."""

    column: str
    ranges: tuple[Range, ...]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Reads:
    """The cell equals any value (by `text.key`), or holds every word of any phrase (by `text.words` and `text.stem`).

    Negated or not, an empty cell fails.
    """

    column: str
    values: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    negated: bool = False


Condition: TypeAlias = Within | Reads


@dataclass(frozen=True, slots=True)
class Sort:
    """By the cell's number, or by its `text.key` in a worded column. Empty cells come last either way."""

    column: str
    descending: bool = False


@dataclass(frozen=True, slots=True)
class Relevance:
    """Cells of fewer words first. Among cells that hold each word sought once, that is the order of BM25."""

    column: str


class Function(StrEnum):
    AVERAGE = "average"
    SUM = "sum"


@dataclass(frozen=True, slots=True)
class Aggregate:
    function: Function
    column: str

    def of(self, total: float, count: int) -> float:
        """To 15 digits, so that the order in which a back end adds the numbers does not show."""
        return float(f"{total if self.function is Function.SUM else total / count:.15g}")


@dataclass(frozen=True, slots=True)
class Query:
    table: str
    scope: Scope = field(default_factory=dict)
    where: tuple[Condition, ...] = ()  # all must hold
    ids: tuple[str, ...] | None = None  # only these rows
    order: Sort | Relevance | None = None  # ties, and all rows if None, come in the table's order
    offset: int = 0
    limit: int = 0  # how many rows, or distinct values, to return; 0 only counts
    aggregate: Aggregate | None = None
    distinct: str | None = None  # return this column's values instead of rows
    origin: Point | None = None  # without it, the cells of the computed distance column are empty


@dataclass(frozen=True, slots=True)
class Result:
    total: int  # rows that match, whatever the page
    rows: tuple[Row, ...] = ()
    aggregate: float | None = None  # None if no matching row has a number there
    values: tuple[Value, ...] = ()  # the commonest first; ties in row order
    distinct: int = 0  # how many different values there are in all
    sent: str = ""  # the query in the back end's own language, for the trace
