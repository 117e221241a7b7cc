"""Rows that are objects: from Python, JSON, Parquet or a search index."""

import logging
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from felicity.kb.errors import UsageError
from felicity.kb.sheet import Sheet, cell_text, check_width, collect, tidy

_log = logging.getLogger(__name__)
_column = lru_cache(maxsize=1024)(tidy)


def flatten(row: Mapping[Any, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """Each value under its dotted path: {"size": {"width": 3}} holds "size.width"."""
    for key, value in row.items():
        if isinstance(value, dict | Mapping):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield _column(f"{prefix}{key}"), value.tolist() if isinstance(value, np.ndarray) else value


def holds_objects(value: object) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(v, Mapping) or holds_objects(v) for v in value)


def tabulate(name: str, rows: Iterable[object]) -> Sheet:
    """The columns are all the rows' keys, in the order first seen."""
    places: dict[str, int] = {}
    left_out: set[str] = set()
    records = []
    for number, row in enumerate(rows, 1):
        if not isinstance(row, Mapping):
            raise UsageError(f"{name}: row {number} is a {type(row).__name__}. Each row must map columns to values.")
        record = [""] * len(places)
        for column, value in flatten(row):
            if column not in places:
                places[column] = len(places)
                record.append("")
                check_width(name, len(places))
            if holds_objects(value):
                left_out.add(column)
            else:
                record[places[column]] = sys.intern(str(cell_text(value)))  # one copy of a repeated cell
        if any(record):
            records.append(record)
    for column in sorted(left_out):
        # Flattened, red/S and blue/M would match "red in size M".
        _log.warning("%s: %r holds lists of objects, so it is left out. Make it a table of its own.", name, column)
    sheet = collect(name, list(places), records)
    parents = {column.rpartition(".")[0] for column in places}  # null in some rows, an object in others
    kept = [
        n for column, n in places.items() if column not in left_out and (column not in parents or any(sheet.columns[n]))
    ]
    return sheet.select(kept)


def from_python(name: str, source: Any) -> Sheet:
    """A list of dicts, or a pandas, Polars or Arrow table."""
    if hasattr(source, "to_dicts"):
        source = source.to_dicts()
    elif hasattr(source, "to_pylist"):
        source = source.to_pylist()
    elif hasattr(source, "reset_index"):
        source = source.reset_index(drop=not any(source.index.names)).to_dict("records")
    if isinstance(source, Mapping) or not isinstance(source, Iterable):
        raise UsageError(f"tables.{name}.source: give a file's path, a list of dicts or a DataFrame.")
    return tabulate(name, source)
