"""A table as plain text, whatever it was read from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from decimal import Decimal
from itertools import islice, zip_longest

from felicity.kb.errors import UsageError

MAX_COLUMNS = 500
MAX_CELL_CHARACTERS = 100_000

ITEM_BREAK = "\x1f"
"""Joins the items of a cell that its source gave as a list."""


@dataclass(frozen=True)
class Sheet:
    header: Sequence[str]
    columns: Sequence[Sequence[str]]  # an empty cell is ""
    semicolons: bool = False  # the mark of a locale where "1.234" may be over a thousand

    def __len__(self) -> int:
        return len(self.columns[0])

    def records(self) -> Iterator[tuple[str, ...]]:
        return zip(*self.columns, strict=True)


def check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise UsageError(f"{name} has more than the limit of {MAX_COLUMNS} columns. Leave some out.")


def collect(name: str, header: Sequence[str], records: Iterable[Sequence[str]], semicolons: bool = False) -> Sheet:
    """Trim the cells and keep one copy of each, so that a million rows fit in memory."""
    check_width(name, len(header))
    columns: list[list[str]] = [[] for _ in header]
    pools: list[dict[str, str]] = [{} for _ in header]
    remaining = iter(records)
    while batch := list(islice(remaining, 512)):
        for (title, *cells), column, pool in zip(
            zip_longest(header, *batch, fillvalue=""), columns, pools, strict=False
        ):
            if max(map(len, cells)) > MAX_CELL_CHARACTERS:
                raise UsageError(f"{name}: a cell of {title!r} is over {MAX_CELL_CHARACTERS:,} characters. Shorten it.")
            cells = list(map(str.strip, cells))
            column += map(pool.setdefault, cells, cells)
    return Sheet(header, columns, semicolons)


def cell_text(value: object) -> str:
    """A typed value, as a person would write it in a cell."""
    match value:
        case str():
            return value
        case bool():
            return "yes" if value else "no"
        case list() | tuple():
            return ITEM_BREAK.join(filter(None, map(cell_text, value)))
        case None | bytes():
            return ""
        case _ if value != value:  # NaN or NaT
            return ""
        case float():
            # Fifteen digits drop the noise in 0.1 + 0.2, as a spreadsheet does.
            return str(int(value)) if value.is_integer() else format(Decimal(f"{value:.15g}"), "f")
        case datetime():
            return f"{value.date()} {cell_text(value.time())}".removesuffix(" 00:00")
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value)
