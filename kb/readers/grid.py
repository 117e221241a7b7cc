"""Find the table in a grid of cells, as a CSV file or a worksheet holds it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from felicity.kb.errors import UsageError
from felicity.kb.sheet import Sheet, collect

PREVIEW = 200  # rows that show where the header is


def find_table(name: str, rows: Iterable[Sequence[str]], semicolons: bool = False) -> Sheet:
    """The table under any title rows, less its empty rows and its empty, unnamed columns."""
    remaining = iter(rows)
    preview = list(islice(remaining, PREVIEW))
    start = _header_row(name, preview)
    titles = [" ".join(title.split()) for title in preview[start]]
    body = _body(name, preview[start], enumerate(chain(preview[start + 1 :], remaining), start + 2))
    sheet = collect(name, _distinct(titles), body, semicolons)
    kept = [place for place, title in enumerate(titles) if title or any(sheet.columns[place])]
    return Sheet([sheet.header[place] for place in kept], [sheet.columns[place] for place in kept], semicolons)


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
