"""Read a table from any source as plain text."""

from importlib import import_module
from pathlib import Path

from felicity.kb.errors import UsageError
from felicity.kb.readers.objects import from_python
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import Sheet

MAX_FILE_BYTES = 1 << 30

# Each module is imported on first use, so that a reader's library costs nothing until a file needs it.
_READERS = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".txt"), "delimited"),
    **dict.fromkeys((".xlsx", ".xlsm"), "workbook"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "documents"),
    **dict.fromkeys((".sqlite", ".sqlite3", ".db"), "database"),
    ".parquet": "parquet",
}


def read_table(name: str, settings: TableSettings) -> Sheet:
    path = settings.source
    if not isinstance(path, Path):
        return from_python(name, path)
    if not path.is_file():
        raise UsageError(f"There is no table file at {path}. Check the path.")
    if (reader := _READERS.get(path.suffix.lower())) is None:
        raise UsageError(f"Cannot tell the format of {path}. Its name must end in one of {', '.join(_READERS)}.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UsageError(
            f"{path} is over the limit of 1 GiB. Leave out some rows or columns, or use an existing index."
        )
    try:
        sheet: Sheet = import_module(f"{__name__}.{reader}").read(path, settings)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror or error}.") from error
    return sheet
