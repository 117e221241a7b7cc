"""A table's profile for one scope, and the cheap check of whether it still holds."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from felicity.kb.elasticsearch import dsl
from felicity.kb.elasticsearch.clauses import WINDOW, Json, all_of
from felicity.kb.elasticsearch.columns import Numbers, Words
from felicity.kb.elasticsearch.connection import Connection
from felicity.kb.elasticsearch.index import Index
from felicity.kb.schema import MAX_SAMPLES, Profile, Spread
from felicity.kb.sheet import widen

_SCRIPTED_SAMPLE = 1000  # documents; a script would otherwise read every one


class Version(NamedTuple):
    """Any write changes it, since each gives its document a higher sequence number."""

    members: frozenset[str]
    size: int
    writes: float

    @staticmethod
    def request(fence: Sequence[Json]) -> Json:
        """The server answers this from its request cache until the index changes."""
        aggregations = {
            "members": {"terms": {"field": "_index", "size": 1000}},
            "writes": {"sum": {"field": "_seq_no"}},
        }
        return {"query": all_of(fence), "size": 0, "track_total_hits": True, "aggs": aggregations}

    @classmethod
    def read(cls, response: Json) -> "Version":
        members = frozenset(bucket["key"] for bucket in response["aggregations"]["members"]["buckets"])
        return cls(members, response["hits"]["total"]["value"], response["aggregations"]["writes"]["value"])


@dataclass(frozen=True)
class Survey:
    version: Version
    profile: Profile
    unsampled: Mapping[str, int]  # the columns with values beyond their samples, and each one's top count
    # Columns and words that a search has shown to be nothing alike. Seeking a misspelling is most of a look-up's cost.
    unalike: set[tuple[str, str]] = field(default_factory=set)


async def take_survey(connection: Connection, index: Index, fence: Sequence[Json]) -> Survey:
    body = Version.request(fence)
    for place, column in enumerate(index.columns.values()):
        values = dsl.commonest(index, column.source(), MAX_SAMPLES, {"_source": False})
        if isinstance(column, Numbers):
            body["aggs"][f"span{place}"] = {"stats": column.source()}
        elif "script" in column.source():
            values = {"sampler": {"shard_size": _SCRIPTED_SAMPLE}, "aggs": {"sampled": values}}
        body["aggs"][f"values{place}"] = values
    [response] = await connection.search([(index.target, body)], slow=True)
    found = (response["aggregations"][f"values{place}"] for place in range(len(index.columns)))
    tallies = [tally.get("sampled", tally) for tally in found]
    # Most columns' samples come from the same few rows, which are fetched once.
    ids = list({dsl.first_hit(bucket)["_id"]: None for tally in tallies for bucket in tally["buckets"]})
    pages = [
        {"query": {"ids": {"values": ids[n : n + WINDOW]}}, "size": WINDOW, **index.fetch}
        for n in range(0, len(ids), WINDOW)
    ]
    fetched = await connection.search([(index.target, dsl.fenced(page, fence)) for page in pages], slow=True)
    return await asyncio.to_thread(
        _read, index, response, tallies, [hit for page in fetched for hit in page["hits"]["hits"]]
    )


def _read(index: Index, response: Json, tallies: Sequence[Json], hits: Sequence[Json]) -> Survey:
    found = {hit["_id"]: (hit, index.row(hit)) for hit in hits}
    spreads = {column.name: Spread(()) for column in index.layout.table.columns}
    unsampled = {}
    for place, ((name, column), tally) in enumerate(zip(index.columns.items(), tallies, strict=True)):
        samples = tuple(dsl.read_values(index, name, tally["buckets"], found))
        spreads[name] = Spread(samples)
        if isinstance(column, Numbers) and (span := response["aggregations"][f"span{place}"])["count"]:
            spreads[name] = Spread(samples, *(column.restore(widen(span[end])) for end in ("min", "max")))
        if tally["sum_other_doc_count"] or (isinstance(column, Words) and not column.complete):
            unsampled[name] = max((bucket["doc_count"] for bucket in tally["buckets"]), default=0)
    version = Version.read(response)
    return Survey(version, Profile(index.layout.table, version.size, spreads), unsampled)
