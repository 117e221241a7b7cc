"""Load a table into a new index, then point its alias there."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice

from felicity.kb.elasticsearch.clauses import Json
from felicity.kb.elasticsearch.connection import Connection, explained
from felicity.kb.elasticsearch.managed import action, mappings, stamp
from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.inference import lay_out
from felicity.kb.layout import Layout
from felicity.kb.readers import read_table
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import MAX_COLUMNS, Sheet

_BATCH = 2000
# One shard keeps the counts of distinct values exact. A column takes up to four fields.
_SETTINGS = {"number_of_shards": 1, "auto_expand_replicas": "0-1", "mapping.total_fields.limit": 4 * MAX_COLUMNS + 10}
_WHILE_LOADING = {"refresh_interval": "-1", "translog.durability": "async"}


async def load(
    connection: Connection, table: str, settings: TableSettings, alias: str, progress: Callable[[int, int], None]
) -> int:
    """Until the last step, which is atomic, the alias serves the old rows."""
    await _serving(connection, alias)
    layout, sheet = await asyncio.to_thread(lambda: lay_out(table, read_table(table, settings), settings))
    fresh = f"{alias}-{datetime.now(UTC):%Y%m%d%H%M%S%f}-{secrets.token_hex(2)}"
    indices = connection.patient.indices
    with explained():
        await indices.create(index=fresh, settings=_SETTINGS | _WHILE_LOADING, mappings=mappings(layout, alias))
    try:
        await _fill(connection, fresh, layout, sheet, progress)
        old = await _serving(connection, alias)
    except BaseException:
        with suppress(UnavailableError), explained():  # or else the next load removes it
            await connection.client.indices.delete(index=fresh)
        raise
    with explained():
        removals = [{"remove": {"index": member, "alias": alias}} for member in old]
        await indices.update_aliases(actions=[*removals, {"add": {"index": fresh, "alias": alias}}])
        for member, mapping in (await connection.mappings(f"{alias}-*")).items():
            if _is_ours(mapping, alias) and (member in old or member < fresh):  # a later name is a load in progress
                await indices.delete(index=member, ignore_unavailable=True)
    return len(sheet)


def _is_ours(mapping: Json, alias: str) -> bool:
    return (stamp(mapping) or {}).get("alias") == alias


async def _serving(connection: Connection, alias: str) -> list[str]:
    found = await connection.mappings(alias)
    if not all(_is_ours(mapping, alias) for mapping in found.values()):
        raise UsageError(f"{alias!r} is an index or alias that Felicity did not make. Set another index or kb.prefix.")
    return list(found)


async def _fill(
    connection: Connection, index: str, layout: Layout, sheet: Sheet, progress: Callable[[int, int], None]
) -> None:
    indices = connection.patient.indices
    actions: Iterator[Json] = (
        action(layout, index, layout.row_id(n, record), record) for n, record in enumerate(sheet.records())
    )
    with explained():
        batch: list[Json] = []
        for done in range(0, len(sheet) + _BATCH, _BATCH):  # the next batch is made while the server takes this one
            _, batch = await asyncio.gather(connection.write(batch), asyncio.to_thread(list, islice(actions, _BATCH)))
            progress(min(done, len(sheet)), len(sheet))
        await indices.put_settings(index=index, settings=dict.fromkeys(_WHILE_LOADING))
        await indices.flush(index=index)
        await indices.refresh(index=index)
        if (await connection.patient.count(index=index))["count"] != len(sheet):
            raise UnavailableError(f"{index} lost rows while it was loading. Is another `felicity index` running?")
    with suppress(UnavailableError), explained():  # a misspelling is sought in each segment, so one is quickest
        await indices.forcemerge(index=index, max_num_segments=1)
        await indices.refresh(index=index)
