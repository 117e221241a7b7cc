"""Builds the evidence for a small table in memory."""

from collections.abc import Mapping, Sequence

from felicity.kb.inference import infer, profile
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Kind, Value
from felicity.kb.settings import ColumnSettings, TableSettings


def evidence_of(name: str, rows: Sequence[Mapping[str, str]], kinds: Mapping[str, Kind]) -> Evidence:
    """Every worded cell counts as found. `kinds` overrules inference, and a row may lack cells."""
    header = list(dict.fromkeys(column for row in rows for column in row))
    # The corpora are American, and a few rows seldom prove how dates and decimals are written.
    columns = {column: ColumnSettings(type=kinds.get(column), decimal=".", dates="mdy") for column in header}
    records = [[row.get(column, "") for column in header] for row in rows]
    table, served = infer(name, header, records, TableSettings(columns=columns))
    values: dict[tuple[str, str], Value] = {}
    for column in table.columns:
        for row in served:
            if column.kind.worded and (cell := row.cells[column.name]):
                values.setdefault((column.name, cell), Value(column.name, cell, row))
    return Evidence(profile(table, served), tuple(values.values()))
