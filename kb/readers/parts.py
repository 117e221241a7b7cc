"""Choose one table from a file that may hold several."""

from collections.abc import Collection
from pathlib import Path

from felicity.kb.errors import SeveralTablesError, UsageError, suggest


def choose_part(path: Path, parts: Collection[str], wanted: str | None) -> str:
    """`parts` are the sheets of a workbook, the tables of a database or the lists of a JSON object."""
    if wanted is not None:
        if wanted not in parts:
            raise UsageError(f"{path} holds no table {wanted!r}. {suggest(wanted, parts)}")
        return wanted
    if not parts:
        raise UsageError(f"{path} holds no table. Give it a header and at least one row.")
    if len(parts) > 1:
        raise SeveralTablesError(path, list(parts))
    return next(iter(parts))
