"""Add, change and delete rows in an index that Felicity made."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from felicity.kb.elasticsearch.clauses import Json, all_of
from felicity.kb.elasticsearch.connection import Connection, explained
from felicity.kb.elasticsearch.index import Index
from felicity.kb.elasticsearch.managed import action

_PAGE = 2000


async def add(connection: Connection, index: Index, rows: Iterable[Mapping[str, object]]) -> int:
    layout = index.layout
    [last] = await connection.search([(index.target, {"size": 0, "aggs": {"end": {"max": {"field": index.position}}}})])
    # Counting from the clock keeps two writers apart, and never gives a deleted row's id to another.
    start = max(time.time_ns() // 1000, int(last["aggregations"]["end"]["value"] or 0) + 1)

    def actions() -> list[Json]:
        records = enumerate(layout.new_rows(rows).records(), start)
        return [action(layout, index.alias, layout.row_id(n, record), record) for n, record in records]

    return await _commit(connection, index, await asyncio.to_thread(actions))


async def rewrite(
    connection: Connection,
    index: Index,
    where: Mapping[str, object],
    edit: Callable[[Sequence[str]], Sequence[str] | None],
) -> int:
    """Replace each selected record by what `edit` makes of it, or delete it if that is None."""
    body = {
        "query": all_of(index.fence(index.layout.selection(where))),
        "size": _PAGE,
        "sort": [index.position],
        "seq_no_primary_term": True,
    }
    hits: list[Json] = []
    while len(hits) % _PAGE == 0:
        [page] = await connection.search([(index.target, body | {"search_after": hits[-1]["sort"]} if hits else body)])
        if not page["hits"]["hits"]:
            break
        hits += page["hits"]["hits"]

    def change(hit: Json) -> Json:
        unchanged = {"if_seq_no": hit["_seq_no"], "if_primary_term": hit["_primary_term"]}  # by another writer
        if (record := edit(index.record(hit))) is None:
            return {"_op_type": "delete", "_index": index.alias, "_id": hit["_id"], **unchanged}
        return action(index.layout, index.alias, hit["_id"], record) | unchanged

    return await _commit(connection, index, await asyncio.to_thread(list, map(change, hits)))


async def _commit(connection: Connection, index: Index, actions: Sequence[Json]) -> int:
    await connection.write(actions, require_alias=True)  # or the server would make an index of a deleted alias
    with explained():
        await connection.client.indices.refresh(index=index.alias)
    return len(actions)
