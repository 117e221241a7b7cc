"""`felicity init`: show what is inferred about a table, and write it as a config to edit."""

import asyncio
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from urllib.parse import urlsplit

import rich.table
import yaml
from rich.console import Console
from rich.text import Text

from felicity.agent.plugins import make_stage
from felicity.agent.terminal import one_line
from felicity.kb.errors import AmbiguousColumnError, SeveralTablesError, UsageError
from felicity.kb.inference import lay_out
from felicity.kb.readers import read_table
from felicity.kb.schema import Column, Kind, Table
from felicity.kb.settings import ColumnSettings, TableSettings

_EXAMPLES = 3
_SERVER_VARIABLES = {option: f"ES_{option.upper()}" for option in ("api_key", "username", "password", "ca_certs")}
_GUIDE = f"""\
# What Felicity inferred. Change what is wrong; whatever you delete is inferred again.
#   label: what a sentence calls the column     unit: what its numbers measure
#   type: {", ".join(Kind)}; one column is the name
#   hidden: true                  the column never shows
#   synonyms: {{cheap: [budget]}}   other words for a value
# Beside `columns`, a table can have:
#   show: [price]                 columns that a listing gives beside the name
#   where: {{status: live}}         other rows never exist
#   scope: owner                  each conversation sees only its own rows"""


@dataclass
class _Findings:
    origin: dict[str, str]  # the settings that say where the table is
    table: Table
    size: int
    examples: Mapping[str, Sequence[str]]
    notes: dict[str, str] = field(default_factory=dict)  # by column

    @property
    def columns(self) -> list[Column]:
        return [column for column in self.table.columns if not column.computed]


def _inspect_file(path: Path, config: Path, part: str | None = None) -> Iterator[_Findings]:
    name, settings, notes = part or path.stem, TableSettings(source=path, sheet=part), {}
    try:
        sheet = read_table(name, settings)
    except SeveralTablesError as several:
        yield from (found for each in several.parts for found in _inspect_file(path, config, each))
        return
    while True:
        try:
            layout, _ = lay_out(name, sheet, settings)
            break
        except AmbiguousColumnError as doubt:  # either reading gives the same columns, and the user chooses later
            notes[doubt.column] = (
                f'can be read in two ways: add {doubt.setting}: "{doubt.ways[0]}" or "{doubt.ways[1]}"'
            )
            settings.columns[doubt.column] = ColumnSettings.model_validate({doubt.setting: doubt.ways[0]})
    examples = {}
    for column, cells in zip(layout.fields, map(dict.fromkeys, sheet.columns), strict=True):
        examples[column.name] = list(islice(filter(None, map(column.spoken, cells)), _EXAMPLES))
        if odd := next((cell for cell in cells if not all(map(column.key, column.items(cell)))), None):
            notes.setdefault(column.name, f"cells such as {odd[:30]!r} are no {column.kind}, so filters skip them")
    origin = {"source": os.path.relpath(path, config.parent.resolve())} | ({"sheet": part} if part else {})
    yield _Findings(origin, layout.table, len(sheet), examples, notes)


async def _inspect_index(url: str, index: str) -> _Findings:
    options = {option: os.environ.get(variable) for option, variable in _SERVER_VARIABLES.items()}
    kb = make_stage("kb", {"type": "elasticsearch", "url": url, **options}, tables={index: TableSettings(index=index)})
    await kb.open()
    try:
        [evidence] = await kb.lookup([], {})
    finally:
        await kb.close()
    profile = evidence.profile
    examples = {name: [value.text for value in spread.samples[:_EXAMPLES]] for name, spread in profile.spreads.items()}
    return _Findings({"index": index}, profile.table, profile.size, examples)


def _show(findings: _Findings) -> None:
    grid = rich.table.Table("column", "type", "label", "unit", "examples", box=None)
    for column in findings.columns:
        examples = "; ".join(example[:30] for example in findings.examples[column.name])
        grid.add_row(
            *(Text(one_line(cell)) for cell in (column.name, column.kind, column.label, column.unit or "", examples))
        )
    print(one_line(f"{findings.table.name}: {findings.size:,} rows, named by {findings.table.naming.name}"))
    Console().print(grid)
    for name, note in findings.notes.items():
        print(one_line(f"Note: {name} {note}."))


def _entry(key: str, value: object, depth: int) -> str:
    dumped = yaml.safe_dump(
        [{key: value}], default_flow_style=True, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )
    return "  " * depth + dumped.strip().removeprefix("[{").removesuffix("}]").removeprefix("? ").removesuffix(" null")


def _config(tables: Sequence[_Findings], server: Mapping[str, str] | None) -> Iterator[str]:
    yield from (_GUIDE, "tables:")
    for findings in tables:
        yield _entry(findings.table.name, None, 1)
        yield from (_entry(key, value, 2) for key, value in findings.origin.items())
        yield _entry("columns", None, 2)
        for column in findings.columns:
            inferred = {"type": column.kind.value, "label": column.label, "unit": column.unit}
            note = f"  # {findings.notes[column.name]}" if column.name in findings.notes else ""
            yield _entry(column.name, {key: value for key, value in inferred.items() if value}, 3) + note
    if server:
        yield _entry("kb", server, 0)


def run(arguments: Namespace) -> int:
    config, server = arguments.out or Path("agent.yaml"), None
    if config.exists():
        raise UsageError(f"{config} already exists. Remove it, or give --out another file.")
    if arguments.source.startswith(("http://", "https://")) != bool(arguments.index):
        raise UsageError("Give either a table file, or a server's URL with --index NAME.")
    if not arguments.index:
        tables = list(_inspect_file(Path(arguments.source).absolute(), config))
    elif "@" in urlsplit(arguments.source).netloc:
        raise UsageError("That URL would put a password in the config. Set ES_USERNAME and ES_PASSWORD instead.")
    else:
        tables = [asyncio.run(_inspect_index(arguments.source, arguments.index))]
        secrets = {option: f"${{{name}}}" for option, name in _SERVER_VARIABLES.items() if name in os.environ}
        server = {"type": "elasticsearch", "url": arguments.source, **secrets}
    for findings in tables:
        _show(findings)
    try:
        config.write_text("\n".join(_config(tables, server)) + "\n", encoding="utf-8")
    except OSError as error:
        raise UsageError(f"Cannot write {config}: {error.strerror}. Give --out another file.") from error
    print(f"Wrote {config}. Edit it, then run: felicity chat {config}")
    return 0
