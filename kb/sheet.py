"""A table as plain text, whatever it was read from."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from decimal import Decimal
from itertools import islice, zip_longest

import numpy as np

from felicity.kb.errors import UsageError

MAX_COLUMNS = 500
MAX_CELL_CHARACTERS = 100_000

ITEM_BREAK = "\x1f"
"""Joins the items of a cell that its source gave as a list."""

# Colour codes and control characters would reach a terminal, and a lone surrogate cannot be stored.
_UNSPEAKABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1e\x7f-\x9f\u200b\ufeff\ud800-\udfff]")


@dataclass(frozen=True)
class Sheet:
    header: Sequence[str]
    columns: Sequence[Sequence[str]]  # an empty cell is ""
    semicolons: bool = False  # the mark of a locale where "1.234" may be over a thousand
    units: Mapping[str, str] = field(default_factory=dict)  # by column, from a row of them under the header

    def __len__(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    def records(self) -> Iterator[tuple[str, ...]]:
        return zip(*self.columns, strict=True)

    def select(self, places: Sequence[int]) -> "Sheet":
        return replace(self, header=[self.header[n] for n in places], columns=[self.columns[n] for n in places])


def tidy(cell: str) -> str:
    """Accents are composed, or a "Zürich" pasted from a Mac would be another value than a typed one."""
    return unicodedata.normalize("NFC", _UNSPEAKABLE.sub("", cell).replace("\u00a0", " ").strip())


def check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise UsageError(f"{name} has more than the limit of {MAX_COLUMNS} columns. Leave some out.")


def collect(name: str, header: Sequence[str], records: Iterable[Sequence[str]]) -> Sheet:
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
            plain = (joined := "".join(cells)).isprintable() and unicodedata.is_normalized("NFC", joined)
            cells = list(map(str.strip if plain else tidy, cells))
            column += map(pool.setdefault, cells, cells)
    return Sheet(header, columns)


def cell_text(value: object) -> str:
    """A typed value, as a person would write it in a cell."""
    match value:
        case str():
            return value
        case bool():
            return "yes" if value else "no"
        case list() | tuple():
            return ITEM_BREAK.join(filter(None, map(cell_text, value)))
        case int():
            return str(value)
        case None | bytes():
            return ""
        case float():
            return _float_text(float(value))
        case Decimal():
            return format(value, "f") if value.is_finite() else ""
        case _ if str(value) in ("NaT", "<NA>", "nan"):  # of pandas or NumPy
            return ""
        case datetime():
            return f"{value.date()} {cell_text(value.time())}".removesuffix(" 00:00")
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value)


def _float_text(value: float) -> str:
    if not math.isfinite(value):
        return ""
    if value.is_integer():
        return str(int(value))
    return format(Decimal(f"{widen(value):.15g}"), "f")  # 15 digits drop the noise in 0.1 + 0.2, as a spreadsheet does


def widen(value: float) -> float:
    """The number that was meant, if it has been through single precision: 4.7 comes back as 4.699999809265137."""
    if len(repr(value)) > 14 and abs(value) < 1e6 and float(single := np.float32(value)) == value:
        return float(str(single))
    return value
