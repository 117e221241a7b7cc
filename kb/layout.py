"""How a table's stored cells become the rows that a conversation sees. Every back end goes through this."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import TypeVar
from zlib import crc32

from pydantic import TypeAdapter

from felicity.kb import cells, labels, text
from felicity.kb.distance import DISTANCE
from felicity.kb.errors import UsageError, suggest
from felicity.kb.query import Query, Reads, Relevance, Within
from felicity.kb.readers.objects import flatten, holds_objects
from felicity.kb.schema import Column, Kind, Row, Scope, Table
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import ITEM_BREAK, MAX_CELL_CHARACTERS, Sheet, cell_text, collect, tidy

# "NA" and "None" can be a region or an allergen, so they mean "empty" only where a number is expected.
NO_WORDS = frozenset(("", "n/a", "null", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!"))
NO_NUMBER = NO_WORDS | {"na", "n.a.", "nan", "none", "nil", "unknown", "tbd", "tba", "tbc", "?", "-", "--", "–", "—"}

_AXES = {"latitude": 90, "lat": 90, "longitude": 180, "lon": 180, "lng": 180, "long": 180}

_T = TypeVar("_T")


@dataclass(frozen=True)
class Field:
    """How to read one column, hidden or not."""

    name: str
    kind: Kind
    unit: str | None = None
    decimal: cells.DecimalMark = "."
    dates: cells.DateOrder = "dmy"
    scale: float = 1.0
    separator: str | None = None  # if the cells are lists
    axis: int | None = None  # 90 for a latitude and 180 for a longitude

    def items(self, cell: str) -> list[str]:
        """The values that a cell holds: none if it is empty, and several if it is a list."""
        if self.separator is None:
            return [] if self._is_empty(cell) else [cell]
        parts = map(str.strip, cell.replace(ITEM_BREAK, self.separator).split(self.separator))
        distinct: dict[str, str] = {}
        for part in parts:
            if not self._is_empty(part):
                distinct.setdefault(self.key(part), part)
        return list(distinct.values())

    def number(self, item: str) -> float | None:
        match self.kind:
            case Kind.NUMBER:
                amount = cells.parse_amount(item, self.decimal)
                number = amount.convert(self.unit) if amount else None
                if number is not None and self.scale != 1:
                    number = float(Decimal(repr(number)) * Decimal(repr(self.scale)))
                return None if number is None or (self.axis and abs(number) > self.axis) else number
            case Kind.FLAG:
                return cells.parse_flag(item)
            case Kind.TIME:
                return cells.parse_time(item)
            case Kind.DATE:
                return cells.parse_date(item, self.dates) or cells.parse_serial(item)
        return None

    def written(self, value: object) -> str:
        """A value from Python, as this column writes it."""
        cell = tidy(cell_text(value))
        return cell.replace(".", self.decimal) if isinstance(value, float | Decimal) else cell

    def key(self, item: str) -> str:
        """Items with one key are one value, as are "Thai" and "thai", or "5" and "5.0".

        An item that filters, sorts and counts do not see has the key "". "Call us" among prices is one.
        """
        if self.kind.worded:
            return "" if self._is_empty(item) else clip(text.key(item))
        number = self.number(item)
        return "" if number is None else repr(number)

    def spoken(self, cell: str) -> str | None:
        if self.separator is not None:
            return cell.replace(ITEM_BREAK, ", ") if self.items(cell) else None
        if self.scale != 1 and (number := self.number(cell)) is not None:
            places = -min(int(Decimal(repr(self.scale)).normalize().as_tuple().exponent), 0)
            return max(f"{number:.{places}f}", cell_text(number), key=len)
        if self.kind is Kind.DATE and (day := cells.parse_serial(cell)):
            return cell_text(datetime.min + timedelta(minutes=round((day - 1) * 1440)))
        return None if self._is_empty(cell) else cell

    def _is_empty(self, cell: str) -> bool:
        if not self.kind.worded:
            return cell.lower() in NO_NUMBER
        return not cell or (cell.lower() in NO_WORDS and self.kind is not Kind.NAME)


FIELDS = TypeAdapter(tuple[Field, ...])
"""Stores a layout as JSON."""


def clip(term: str) -> str:
    """A term short enough for any index, which still differs from its neighbours."""
    return term if len(term) <= 200 else f"{term[:200]}{crc32(term.encode(errors='replace')):08x}"


def stems(words: Iterable[str]) -> list[str]:
    return [clip(text.stem(word)) for word in words]


def axis(header: str) -> int | None:
    return _AXES.get(labels.label(header).split(" ")[-1])


def passes_where(settings: TableSettings, header: Sequence[str], record: Sequence[str]) -> bool:
    """Whether a record passes `settings.where`. YAML turns `true` and `yes` into one value, so flags match alike."""
    for name, wanted in settings.where.items():
        items = record[header.index(name)].split(settings.column(name).separator or ITEM_BREAK)
        if {_meaning(item) for item in items}.isdisjoint(map(_meaning, wanted)):
            return False
    return True


def _meaning(cell: str) -> str | float:
    flag = cells.parse_flag(cell)
    return text.key(cell) if flag is None else flag


class Layout:
    """A table's fields, with the settings that decide what shows."""

    def __init__(self, name: str, fields: Sequence[Field], settings: TableSettings) -> None:
        self.fields = tuple(fields)
        self.settings = settings
        self.places = {field.name: place for place, field in enumerate(fields)}
        self.visible = {place: field for place, field in enumerate(fields) if not settings.column(field.name).hidden}
        columns = self._columns()
        axes = {field.axis: field.name for field in reversed(self.visible.values())}
        if 90 in axes and 180 in axes and all(column.name.lower() != DISTANCE.name for column in columns):
            self.table = Table(name, (*columns, DISTANCE), (axes[90], axes[180]))
        else:
            self.table = Table(name, tuple(columns))

    def _columns(self) -> list[Column]:
        columns = []
        for field in self.visible.values():
            given = self.settings.column(field.name)
            label = labels.split_unit(field.name)[0] if field.kind is Kind.NUMBER else labels.label(field.name)
            shown = field.name in self.settings.show
            columns.append(Column(field.name, label, field.kind, given.unit or field.unit, given.synonyms, shown))
        uses = Counter(column.label for column in columns)  # "Price (USD)" and "Price (EUR)" keep their units
        return [
            replace(
                c, label=self.settings.column(c.name).label or (labels.label(c.name) if uses[c.label] > 1 else c.label)
            )
            for c in columns
        ]

    def row_id(self, position: int, record: Sequence[str]) -> str:
        """The name's checksum keeps an old id from meaning another row once the file has been rewritten."""
        return f"{position}-{crc32(record[self.places[self.table.naming.name]].encode()):x}"

    def row(self, row_id: str, record: Sequence[str]) -> Row:
        texts: dict[str, str | None] = {}
        numbers = {}
        for place, field in self.visible.items():
            texts[field.name] = spoken = field.spoken(record[place])
            if spoken is not None and (number := field.number(record[place])) is not None:
                numbers[field.name] = number
        if self.table.coordinates:
            texts[DISTANCE.name] = None
        return Row(row_id, texts, numbers)

    def place(self, name: str) -> int:
        """Where a column stands in a record. The host may name a hidden column, but no error offers one."""
        if name not in self.places:
            offered = [field.name for field in self.visible.values()]
            raise UsageError(f"{self.table.name} has no column {name!r}. {suggest(name, offered)}")
        return self.places[name]

    def scoped(self, scope: Scope) -> tuple[tuple[int, str], ...]:
        """The part of a scope that is about this table's columns, as `selection` gives it."""
        for name in self.settings.scope:
            if name not in scope:
                raise UsageError(f"{self.table.name} is scoped. Pass scope={{{name!r}: ...}} with each call.")
        own = {name: value for name, value in scope.items() if name in self.places}
        return self.selection(own) if own else ()

    def selection(self, where: Mapping[str, object]) -> tuple[tuple[int, str], ...]:
        """Places and exact texts. Letter case counts, since "aB3" and "Ab3" can be two customers."""
        if not where:
            raise UsageError(
                f"Say which rows of {self.table.name} to change, as in {{{self.table.naming.name!r}: ...}}."
            )
        texts = {self.place(name): cell_text(value) for name, value in where.items()}
        # No cell holds an untidy text, and none matches "".
        return tuple(sorted((place, cell if cell == tidy(cell) else "") for place, cell in texts.items()))

    def _admits(self, record: Sequence[str]) -> bool:
        return passes_where(self.settings, list(self.places), record)

    def _cells(self, row: Mapping[str, object]) -> dict[int, str]:
        """A row from Python, by place. A value that its column cannot hold is refused, not stored as empty."""
        if not isinstance(row, Mapping):
            raise UsageError(f"A row must map columns to values, and this one is a {type(row).__name__}.")
        written = {}
        for name, value in flatten(row):
            field = self.fields[place := self.place(name)]
            written[place] = cell = field.written(value)
            if len(cell) > MAX_CELL_CHARACTERS:
                raise UsageError(
                    f"{self.table.name}: the value for {name!r} is over {MAX_CELL_CHARACTERS:,} characters."
                )
            if holds_objects(value) or (ITEM_BREAK in cell and field.separator is None):
                raise UsageError(f"{self.table.name}: {name!r} cannot hold that list. For words, set its separator.")
            if place in self.visible and not all(map(field.key, field.items(cell))):
                raise UsageError(f"{self.table.name}: {cell!r} does not fit the {field.kind} column {name!r}.")
        return written

    def editor(self, changes: Mapping[str, object]) -> Callable[[Sequence[str]], Sequence[str] | None]:
        """A function that makes the changes to a record. It returns None if `settings.where` then leaves it out."""
        written = self._cells(changes)

        def edit(record: Sequence[str]) -> Sequence[str] | None:
            changed = [written.get(place, cell) for place, cell in enumerate(record)]
            return changed if self._admits(changed) else None

        return edit

    def new_rows(self, rows: Iterable[Mapping[str, object]]) -> Sheet:
        """Rows from Python, less those that `settings.where` leaves out."""
        records = ([row.get(place, "") for place in range(len(self.fields))] for row in map(self._cells, rows))
        return collect(self.table.name, list(self.places), filter(self._admits, records))

    def check(self, query: Query) -> None:
        """Refuse a query that names a hidden or unknown column, or that treats words as numbers."""
        uses: list[tuple[str, bool | None]] = [(c.column, isinstance(c, Reads)) for c in query.where]
        if query.order:
            uses.append((query.order.column, isinstance(query.order, Relevance) or None))
        if query.aggregate:
            uses.append((query.aggregate.column, False))
        if query.distinct is not None:
            uses.append((query.distinct, None))
        for name, as_words in uses:
            column = self.table.by_name.get(name)
            if column is None:
                raise UsageError(f"{self.table.name} has no column {name!r}. {suggest(name, self.table.by_name)}")
            if as_words not in (None, column.kind.worded):
                fitting = Reads if column.kind.worded else Within
                raise UsageError(f"{name!r} is a {column.kind} column. Compare it with {fitting.__name__}.")
        if query.offset < 0 or query.limit < 0:
            raise UsageError("A query's offset and limit cannot be negative.")


def check_scope(scope: Scope, layouts: Sequence[Layout]) -> None:
    """A scope binds the tables that have its columns. A column that none has would bind nothing, so it is refused."""
    for name in scope:
        if not any(name in layout.places for layout in layouts):
            offered = [field.name for layout in layouts for field in layout.visible.values()]
            raise UsageError(f"The scope names {name!r}, but no table has that column. {suggest(name, offered)}")


def pick_table(name: str, tables: Mapping[str, _T]) -> _T:
    if name not in tables:
        raise UsageError(f"There is no table {name!r}. {suggest(name, tables)}")
    return tables[name]
