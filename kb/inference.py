"""Work out what a table's columns hold, from their headers and cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import compress
from typing import TypeVar, get_args

from felicity.kb import cells, labels, text
from felicity.kb.errors import AmbiguousColumnError, UsageError
from felicity.kb.layout import NO_NUMBER, Field, Layout, axis, passes_where
from felicity.kb.schema import MAX_SAMPLES, Kind, Profile, Row, Spread, Table, Value
from felicity.kb.settings import ColumnSettings, TableSettings
from felicity.kb.sheet import ITEM_BREAK, Sheet, collect

_SAMPLE = 2000  # distinct cells, spread over the whole column, that decide its kind
_MOSTLY = 0.9

# Each is searched for in the column's label.
_NAME = re.compile(r"\b(name|title)$|^name of")
_CODE = re.compile(r"\b(id|sku|code|isbn|ean|upc|barcode|ref|reference|serial|uuid|vin)( number| no)?$")
_CONTACT = re.compile(
    r"\b((tele)?phone|tel|mobile|fax|zip|zipcode|postcode|(post|postal|zip) code"
    r"|address|e ?mail|url|website)( number| no)?$"
)
_PROSE = re.compile(r"\b(description|notes?|summary|comments?|details|about|overview|synopsis|bio|review|remarks)$")
_GROUPING = re.compile(
    r"\b(category|type|kind|genre|brand|colou?r|country|city|region|area|cuisine|status|department)$"
)
_DATED = re.compile(
    r"^date\b|\b(date|deadline|birthday|dob|timestamp|expiry|since|until|\w+ed (at|on))$"
    r"|^(last |first )?(added|created|updated|modified|released|published|opened|founded|launched|joined|hired|born"
    r"|issued|posted|listed|started|ended|starts?|ends?|expires|when|day)$"
)
_COUNT = re.compile(r"\b(number|count|quantity|qty|total|stock|score|level|rating|price)\b")

_DIGIT_CODE = re.compile(r"0\d+|\+?\d{13,}|\+\d{9,}")
_MIXED_CODE = re.compile(r"(?=\S*\d)[\w./#-]+")

_Spelling = TypeVar("_Spelling", cells.DecimalMark, cells.DateOrder)


def infer(
    name: str, header: Sequence[str], records: Sequence[Sequence[str]], settings: TableSettings | None = None
) -> tuple[Table, list[Row]]:
    """The schema and rows of a table in memory, as a back end would serve them."""
    layout, sheet = lay_out(name, collect(name, header, records), settings or TableSettings())
    return layout.table, [layout.row(layout.row_id(n, record), record) for n, record in enumerate(sheet.records())]


def profile(table: Table, rows: Sequence[Row]) -> Profile:
    """The profile of rows in memory. A list cell counts as one value."""
    spreads = {}
    for column in table.columns:
        name = column.name
        holders: dict[str | float, list[Row]] = {}
        for row in rows:
            if (cell := row.cells[name]) is not None and (column.kind.worded or name in row.numbers):
                holders.setdefault(text.key(cell) if column.kind.worded else row.numbers[name], []).append(row)
        commonest = sorted(holders.values(), key=len, reverse=True)[:MAX_SAMPLES]
        numbers = [number for number in holders if not isinstance(number, str)]
        samples = tuple(Value(name, first.cells[name] or "", first) for first, *_ in commonest)
        spreads[name] = Spread(samples, min(numbers, default=None), max(numbers, default=None))
    return Profile(table, len(rows), spreads)


def lay_out(name: str, sheet: Sheet, settings: TableSettings) -> tuple[Layout, Sheet]:
    """The layout of a sheet, and the rows of it that `settings.where` keeps."""
    if not len(sheet):
        raise UsageError(f"{name} has no rows. Add at least one under the header.")
    settings.check(name, sheet.header)
    if settings.where:
        kept = [passes_where(settings, sheet.header, record) for record in sheet.records()]
        if not any(kept):
            raise UsageError(f"tables.{name}.where matches no row. Check its values against the table.")
        sheet = replace(sheet, columns=[list(compress(column, kept)) for column in sheet.columns])
    surveys = [
        _Survey(header, column, settings.column(header), sheet.units.get(header))
        for header, column in zip(sheet.header, sheet.columns, strict=True)
    ]
    candidates = [survey for survey in surveys if not survey.given.hidden]
    if not candidates:
        raise UsageError(f"tables.{name}: every column is hidden. Leave one to name the rows.")
    naming = max(candidates, key=lambda survey: survey.fitness_as_name(name, survey.header in settings.scope))
    # A column that reads either way follows the table's other columns.
    decimals = {survey.decimal for survey in surveys if survey.kind is Kind.NUMBER} - {None}
    orders = {survey.order for survey in surveys if survey.kind is Kind.DATE} - {None}
    decimal = decimals.pop() if len(decimals) == 1 else None if sheet.semicolons else "."
    order = orders.pop() if len(orders) == 1 else None
    fields = [Field(s.header, Kind.NAME) if s is naming else s.field(name, decimal, order) for s in surveys]
    return Layout(name, fields, settings), sheet


class _Survey:
    """What one column's cells and header suggest."""

    def __init__(self, header: str, column: Sequence[str], given: ColumnSettings, unit: str | None) -> None:
        self.stated_unit = unit or labels.split_unit(header)[1]
        self.header, self.given, self.label = header, given, labels.label(header).lower()
        tally = Counter(column)
        self.separator = given.separator or (ITEM_BREAK if any(ITEM_BREAK in cell for cell in tally) else None)
        self.cells = [cell for cell in tally if cell.lower() not in NO_NUMBER]
        self.filled = sum(map(tally.__getitem__, self.cells))
        self.uniqueness = len(self.cells) / len(column)
        self.sample: Mapping[str, int] = {cell: tally[cell] for cell in self.cells[:: len(self.cells) // _SAMPLE + 1]}

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether nine cells in ten pass. From five cells up, one may always fail."""
        total = sum(self.sample.values())
        allowed = max(total * (1 - _MOSTLY), total >= 5)
        for cell, count in self.sample.items():
            if test(cell) is None and (allowed := allowed - count) < 0:
                return False
        return total > 0

    @cached_property
    def kind(self) -> Kind:
        if self.given.type:
            return self.given.type
        if self.separator:
            return Kind.CATEGORY
        if self._is_flag():
            return Kind.FLAG
        if _CONTACT.search(self.label):
            return Kind.DETAIL
        if self.mostly(cells.parse_time):
            return Kind.TIME
        if self.mostly(lambda cell: cells.parse_date(cell, "dmy") or cells.parse_date(cell, "mdy")):
            return Kind.DATE
        if _DATED.search(self.label) and self.mostly(cells.parse_serial):
            return Kind.DATE
        if any(map(_DIGIT_CODE.fullmatch, self.sample)) or (
            _CODE.search(self.label) and self.mostly(_MIXED_CODE.match)
        ):
            return Kind.DETAIL
        if self.mostly(lambda cell: amount.convert(self.unit) if (amount := _any_amount(cell)) else None):
            return Kind.NUMBER
        length = sum(cell.count(" ") + 1 for cell in self.sample) / max(len(self.sample), 1)
        if length >= (3 if _PROSE.search(self.label) else 7):
            return Kind.TEXT
        # In a short table, few values get the chance to repeat.
        repeats = len(self.cells) <= max(self.filled / 2, min(self.filled * 0.85, 40))
        return Kind.CATEGORY if repeats or _GROUPING.search(self.label) else Kind.DETAIL

    def _is_flag(self) -> bool:
        if not self.mostly(cells.parse_flag):
            return False
        if any(len(cell) > 1 and cells.parse_flag(cell) is not None for cell in self.sample):
            return True
        # "N" can be north and "1" a count, so single characters must be exactly a pair of opposites.
        opposites = len(self.cells) == 2 and set(map(cells.parse_flag, self.cells)) == {0, 1}
        return opposites and not (self.cells[0].isdigit() and _COUNT.search(self.label.removeprefix("in stock")))

    @cached_property
    def unit(self) -> str | None:
        units: Counter[str | None] = Counter()
        for cell, count in self.sample.items():
            if amount := _any_amount(cell):
                units[amount.unit or self.stated_unit] += count
        if self.stated_unit in units:  # under "Mass (kg)", "2" and "500 g" are both in kg
            return self.stated_unit or next((unit for unit, _ in units.most_common() if unit), None)
        return units.most_common(1)[0][0] if units else self.stated_unit

    @cached_property
    def decimal(self) -> cells.DecimalMark | None:
        marked = (cell for cell in self.cells if "," in cell or "." in cell)
        return self.given.decimal or _proven(marked, cells.parse_amount, get_args(cells.DecimalMark))

    @cached_property
    def order(self) -> cells.DateOrder | None:
        return self.given.dates or _proven(self.cells, cells.parse_date, get_args(cells.DateOrder))

    def fitness_as_name(self, table: str, is_scope: bool) -> tuple[bool, bool, int, float]:
        """The greatest wins, and of equals the first."""
        plain = self.kind.worded and self.kind is not Kind.TEXT and not _CONTACT.search(self.label)
        is_code = _CODE.search(self.label) or self.mostly(_MIXED_CODE.fullmatch)
        nouns = {text.stem(word) for word in text.words(table)}
        own = {text.stem(word) for word in text.words(self.label)} <= nouns | {"name", "titl"}
        titled = _NAME.search(self.label) or (own and plain and not is_code)
        if self.separator:
            rank = -1
        elif titled and self.uniqueness >= (0.3 if own else 0.7):
            rank = 6 if own else 5
        elif plain and self.uniqueness >= 0.8:
            rank = 3 if is_code or self.kind is Kind.CATEGORY else 4
        else:
            rank = 2 if titled or (plain and self.uniqueness >= 0.5) else int(self.kind.worded and self.filled > 0)
        free = self.given.type is None and not is_scope
        return self.given.type is Kind.NAME, free, rank, self.uniqueness if rank < 3 else 0

    def field(self, table: str, decimal: cells.DecimalMark | None, order: cells.DateOrder | None) -> Field:
        """`decimal` and `order` are the habits of the table as a whole, if it has any."""
        field = Field(self.header, self.kind, separator=self.separator if self.kind.worded else None)
        if self.kind is Kind.NUMBER:
            decimal = self.decimal or decimal
            if decimal is None:
                self._refuse_doubt(table, cells.parse_amount, get_args(cells.DecimalMark), "decimal")
            return replace(
                field, unit=self.unit, decimal=decimal or ".", scale=self.given.scale, axis=axis(self.header)
            )
        if self.kind is Kind.DATE:
            order = self.order or order
            if order is None:
                self._refuse_doubt(table, cells.parse_date, get_args(cells.DateOrder), "dates")
            return replace(field, dates=order or "dmy")
        return field

    def _refuse_doubt(
        self, table: str, parse: Callable[[str, _Spelling], object], ways: Sequence[_Spelling], setting: str
    ) -> None:
        for cell in () if self.given.hidden else self.cells:
            if parse(cell, ways[0]) != parse(cell, ways[1]):
                raise AmbiguousColumnError(table, self.header, cell, setting, ways)


def _any_amount(cell: str) -> cells.Amount | None:
    return cells.parse_amount(cell, ".") or cells.parse_amount(cell, ",")


def _proven(
    column: Iterable[str], parse: Callable[[str, _Spelling], object], ways: Sequence[_Spelling]
) -> _Spelling | None:
    """The way of reading that the cells call for, if those that read in only one way mostly agree."""
    votes: Counter[_Spelling] = Counter()
    for cell in column:
        if len(fitting := [way for way in ways if parse(cell, way) is not None]) == 1:
            votes[fitting[0]] += 1
            if votes.total() == _SAMPLE:
                break
    return next((way for way, count in votes.items() if count >= votes.total() * _MOSTLY), None)
