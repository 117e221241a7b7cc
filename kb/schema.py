"""What a table looks like, and what a conversation may know of its contents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

Scope: TypeAlias = Mapping[str, str]
"""Column to value. Only the rows that hold these values exist for a conversation."""


class Kind(StrEnum):
    NAME = "name"  # names the rows; a table has exactly one
    CATEGORY = "category"  # words that many rows share
    DETAIL = "detail"  # short, and mostly different in each row: an address, a phone number, a code
    TEXT = "text"  # a description, searched by its words
    NUMBER = "number"
    FLAG = "flag"  # as a number, 1 or 0
    TIME = "time"  # as a number, minutes after midnight
    DATE = "date"  # as a number, `date.toordinal()` plus any fraction of the day

    @cached_property
    def worded(self) -> bool:
        """Whether cells are compared as text rather than as numbers."""
        return self in (Kind.NAME, Kind.CATEGORY, Kind.DETAIL, Kind.TEXT)


@dataclass(frozen=True)
class Column:
    name: str  # the file's own header
    label: str  # as a sentence says it, without the unit: "leave at" for `leaveAt`
    kind: Kind
    unit: str | None = None  # "$", "kg" or "minutes", from the header or the cells
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # a cell value to other words for it
    shown: bool = False  # a listing gives it beside the name
    computed: bool = False  # the distance from `Query.origin` in km, which a table with coordinates gains


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[Column, ...]  # hidden columns are not among them
    coordinates: tuple[str, str] | None = None  # the latitude and longitude columns

    @cached_property
    def by_name(self) -> Mapping[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def naming(self) -> Column:
        return next(column for column in self.columns if column.kind is Kind.NAME)


@dataclass(frozen=True, slots=True)
class Row:
    id: str  # stable while the row exists
    cells: Mapping[str, str | None]  # as the file writes them; None if empty
    numbers: Mapping[str, float]  # the number of each cell that has one, see `Kind`


@dataclass(frozen=True, slots=True)
class Value:
    """A cell's text, with the first row in scope that holds it."""

    column: str
    text: str
    row: Row


MAX_SAMPLES = 60


@dataclass(frozen=True, slots=True)
class Spread:
    """A summary of one column's cells."""

    samples: tuple[Value, ...]  # the commonest distinct values first, at most MAX_SAMPLES; ties in row order
    low: float | None = None  # None for worded or empty columns
    high: float | None = None


@dataclass(frozen=True, eq=False)
class Profile:
    """A table as one scope sees it. A back end returns the same object until the rows change, so stages cache by it."""

    table: Table
    size: int
    spreads: Mapping[str, Spread]  # for every column

    @property
    def categories(self) -> list[tuple[Value, ...]]:
        """The samples of each category column."""
        return [self.spreads[column.name].samples for column in self.table.columns if column.kind is Kind.CATEGORY]
