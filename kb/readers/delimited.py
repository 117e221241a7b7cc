"""CSV and TSV files."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from felicity.kb.errors import UsageError
from felicity.kb.readers.decoding import read_text
from felicity.kb.readers.grid import PREVIEW, find_table
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import MAX_CELL_CHARACTERS, Sheet

_DELIMITERS = "\t;,|"  # of those that fit equally, the first wins: a cell holds commas more often than tabs


def read(path: Path, settings: TableSettings) -> Sheet:
    content = read_text(path, settings.encoding)
    if "\0" in content[:200].partition("\n")[0]:
        raise UsageError(f"{path} is not a text file. Save it as CSV in UTF-8, or set the table's encoding.")
    data = content.encode() + b"\n\n"  # a StringIO would take four bytes a character
    del content
    delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(data, delimiter))
    return replace(find_table(str(path), _rows(path, data, delimiter)), semicolons=delimiter == ";")


def _lines(data: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")


def _fit(data: bytes, delimiter: str) -> tuple[int, int]:
    """How many of the first rows the delimiter splits into one same number of cells, and into how many."""
    try:
        rows = list(islice(csv.reader(_lines(data), delimiter=delimiter, skipinitialspace=True), PREVIEW))
    except csv.Error:
        return -1, 0
    widths = Counter(len(row) for row in rows if row)
    width, count = max(((w, n) for w, n in widths.items() if w > 1), key=lambda pair: pair[::-1], default=(1, 0))
    return (count, width) if count * 2 > widths.total() or delimiter == "," else (0, 0)


def _rows(path: Path, data: bytes, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(_lines(data), delimiter=delimiter, skipinitialspace=True)
    row: list[str] = []
    try:
        for row in reader:
            yield row
    except csv.Error:
        raise UsageError(
            f"{path}, line {reader.line_num}: a cell is over {MAX_CELL_CHARACTERS:,} characters. "
            "Shorten it, or close the quote that starts it."
        ) from None
    if row:  # the blank line added at the end was swallowed
        raise UsageError(f"{path}: the quote before {row[-1][:30]!r} is never closed. Close or remove it.")
