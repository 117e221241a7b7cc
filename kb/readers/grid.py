"""Find the table in a grid of cells, as a CSV file or a worksheet holds it."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from felicity.kb.cells import parse_amount
from felicity.kb.errors import UsageError
from felicity.kb.sheet import Sheet, collect, tidy

PREVIEW = 200  # rows that show where the header is

_TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)
_FOOTNOTE = re.compile(
    r"(source|notes?): |(generated|exported|printed) (on|at|by) |\* |```|©|\(?\d+ rows", re.IGNORECASE
)
_UNIT = re.compile(r"[(\[]?([^\d()\[\]]{1,12})[)\]]?")

_log = logging.getLogger(__name__)


def find_table(name: str, rows: Iterable[Sequence[str]]) -> Sheet:
    """The table between any title and footer rows, less its empty rows and its empty, unnamed columns."""
    remaining = iter(rows)
    preview = list(islice(remaining, PREVIEW))
    start = _header_row(name, preview)
    titles = [" ".join(tidy(title).split()) for title in preview[start]]
    header, units = _distinct(titles), _units(preview[start + 1 :])
    first = start + 1 + bool(units)
    body = _body(name, preview[start], enumerate(chain(preview[first:], remaining), first + 1))
    sheet = _without_footer(name, collect(name, header, body))
    sheet = replace(sheet, units={title: units[place] for place, title in enumerate(header) if place in units})
    return sheet.select([place for place, title in enumerate(titles) if title or any(sheet.columns[place])])


def _units(rows: Sequence[Sequence[str]]) -> dict[int, str]:
    """By place, the units in the first of the rows, if it holds nothing but short words above numbers."""
    units = {}
    for place, cell in enumerate(map(str.strip, rows[0] if rows else ())):
        below = [row[place].strip() for row in rows[1:] if place < len(row) and row[place].strip()]
        numbers = [number for number in below if parse_amount(number) or parse_amount(number, ",")]
        if (unit := _UNIT.fullmatch(cell)) and len(numbers) > len(below) / 2:
            units[place] = unit[1]
        elif cell:
            return {}
    return units


def _without_footer(name: str, sheet: Sheet) -> Sheet:
    """Left in, a row of totals would win every "most expensive" and double every sum."""
    end = len(sheet)
    while end > 1 and len(sheet.header) > 1:
        first, *rest = [column[end - 1] for column in sheet.columns if column[end - 1]] or [""]
        is_total = _TOTAL.fullmatch(first) and all(parse_amount(cell) or parse_amount(cell, ",") for cell in rest)
        if not is_total and (rest or not _FOOTNOTE.match(first)):
            break
        _log.warning("%s: the row %r at the end is a total or a note, so it is left out.", name, first[:40])
        end -= 1
    return sheet if end == len(sheet) else replace(sheet, columns=[column[:end] for column in sheet.columns])


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _header_row(name: str, preview: Sequence[Sequence[str]]) -> int:
    """The first row that is no title. A title is much narrower than the table, or narrower and set apart."""
    counts = [*map(_filled, preview), 0]
    if not any(counts):
        raise UsageError(f"{name} is empty. Give it a header and at least one row.")
    width = sorted(counts)[-2]  # the widest may be a broken row
    return next(
        n for n, count in enumerate(counts) if count and (count >= width or (count > width / 2 and counts[n + 1]))
    )


def _body(name: str, header: Sequence[str], rows: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Sequence[str]]:
    for number, row in rows:
        if len(row) > len(header) and _filled(row[len(header) :]):
            raise UsageError(
                f"{name}: row {number} has {len(row)} cells, but the header has {len(header)}. "
                "Put quotes around any cell that holds the separator."
            )
        if any(map(str.strip, row)) and row != header:  # exports repeat the header on each page
            yield row


def _distinct(titles: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for place, title in enumerate(titles, 1):
        name = title or f"column {place}"
        while name in names:
            name = f"{name} {place}"
        names[name] = None
    return list(names)
