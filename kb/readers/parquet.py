"""Parquet files."""

from pathlib import Path

from felicity.kb.errors import UsageError
from felicity.kb.readers.objects import tabulate
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import Sheet


def read(path: Path, settings: TableSettings) -> Sheet:
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise UsageError(f"Reading {path} needs pyarrow. Run: pip install pyarrow") from None
    try:
        with ParquetFile(path) as file:
            columns = [name for name in file.schema_arrow.names if not name.startswith("__index_level_")]  # of pandas
            batches = file.iter_batches(4096, columns=columns, use_threads=False)
            return tabulate(str(path), (row for batch in batches for row in batch.to_pylist(maps_as_pydicts="lossy")))
    except pyarrow.ArrowException as error:
        raise UsageError(f"{path} is not a Parquet file, or is damaged. Export it again.") from error
