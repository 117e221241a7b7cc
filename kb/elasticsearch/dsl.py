"""Compile a `Query` to the search DSL, and read the response. Nothing here touches the network."""

import json
from collections.abc import Mapping, Sequence
from typing import cast

from felicity.kb.distance import with_distance
from felicity.kb.elasticsearch import formulas
from felicity.kb.elasticsearch.clauses import WINDOW, Json, all_of
from felicity.kb.elasticsearch.columns import Computed, Held, Numbers, Words
from felicity.kb.elasticsearch.index import Index
from felicity.kb.errors import UsageError
from felicity.kb.query import Query, Relevance, Result, Within
from felicity.kb.schema import Row, Value


def compile_query(index: Index, query: Query, few_values: bool = False) -> Json:
    """The request as the trace shows it. `fenced` adds the scope, which may name hidden columns.

    `few_values` says that the column in `query.distinct` is known to have few, which allows a cheaper request.
    """
    index.layout.check(query)
    if query.offset + query.limit > WINDOW:
        raise UsageError(f"Elasticsearch pages through only the first {WINDOW:,} rows. Narrow the query.")
    filters = [] if query.ids is None else [{"ids": {"values": list(query.ids)}}]
    for condition in query.where:
        column = _column(index, query, condition.column)
        filters.append(
            cast(Numbers, column).within(condition)
            if isinstance(condition, Within)
            else cast(Words, column).reads(condition)
        )
    body: Json = {"query": all_of(filters), "size": 0, "track_total_hits": True}
    aggregations: Json = {}
    if query.aggregate:
        aggregations["aggregate"] = {"stats": cast(Numbers, _column(index, query, query.aggregate.column)).source()}
    if query.distinct is not None and query.distinct in index.columns:
        aggregations |= _distinct(index, index.columns[query.distinct].source(), query, few_values)
    elif query.limit and query.distinct is None:
        body |= {
            "from": query.offset,
            "size": query.limit,
            "sort": [*_sort(index, query), index.position],
            **index.fetch,
        }
    return body | {"aggs": aggregations} if aggregations else body


def fenced(body: Json, fence: Sequence[Json]) -> Json:
    return body | {"query": {"bool": {"must": body["query"], "filter": list(fence)}}} if fence else body


def commonest(index: Index, source: Json, count: int, fetch: Json) -> Json:
    """An aggregation of the commonest values, with the first row of each."""
    every = _with_first_rows(index, source | {"collect_mode": "breadth_first"}, count, fetch)
    order = {"order": [{"_count": "desc"}, {"first": "asc"}], "shard_size": max(count, 200)}
    return {"terms": every["terms"] | order, "aggs": every["aggs"] | {"first": {"min": {"field": index.position}}}}


def _with_first_rows(index: Index, source: Json, count: int, fetch: Json) -> Json:
    row = {"top_hits": {"size": 1, "sort": [index.position], **fetch}}
    return {"terms": source | {"size": count}, "aggs": {"row": row}}


def _distinct(index: Index, source: Json, query: Query, few_values: bool) -> Json:
    if few_values:
        return {"values": _with_first_rows(index, source | {"collect_mode": "depth_first"}, WINDOW, index.fetch)}
    counted = {name: part for name, part in source.items() if name != "exclude"}
    return {
        "values": commonest(index, source, max(query.offset + query.limit, 1), index.fetch),
        "every": {"terms": source | {"size": WINDOW}},
        "estimate": {"cardinality": counted | {"precision_threshold": 40_000}},
    }


def _column(index: Index, query: Query, name: str) -> Held:
    if name in index.columns:
        return index.columns[name]
    axes = (cast(Numbers, index.columns[axis]).formula() for axis in index.layout.table.coordinates or ())
    return Computed(formulas.distance(query.origin, *axes))


def _sort(index: Index, query: Query) -> list[Json]:
    if query.order is None:
        return []
    column = _column(index, query, query.order.column)
    return [
        cast(Words, column).shortest_first()
        if isinstance(query.order, Relevance)
        else column.sort(query.order.descending)
    ]


def read_result(index: Index, query: Query, body: Json, response: Json) -> Result:
    hits, aggregations = response["hits"], response.get("aggregations", {})
    rows = tuple(with_distance(index.layout.table, index.row(hit), query.origin) for hit in hits["hits"])
    aggregate = None
    if query.aggregate and (stats := aggregations["aggregate"])["count"]:
        column = cast(Numbers, _column(index, query, query.aggregate.column))
        aggregate = query.aggregate.of(column.restore(stats["sum"], stats["count"]), stats["count"])
    values, distinct = [], 0
    if query.distinct is not None and query.distinct in index.columns:
        every = aggregations.get("every", aggregations["values"])
        buckets = sorted(aggregations["values"]["buckets"], key=lambda b: (-b["doc_count"], first_hit(b)["sort"]))
        found = {hit["_id"]: (hit, index.row(hit)) for hit in map(first_hit, buckets)}
        values = read_values(index, query.distinct, buckets, found)[query.offset :][: query.limit]
        distinct = (
            aggregations["estimate"]["value"]
            if every["sum_other_doc_count"]
            else len({str(bucket["key"]).casefold() for bucket in every["buckets"]})
        )
    return Result(
        hits["total"]["value"], rows, aggregate, tuple(values), distinct, json.dumps(body, ensure_ascii=False)
    )


def first_hit(bucket: Json) -> Json:
    hit: Json = bucket["row"]["hits"]["hits"][0]
    return hit


def read_values(
    index: Index, column: str, buckets: Sequence[Json], found: Mapping[str, tuple[Json, Row]]
) -> list[Value]:
    """The values of a `commonest` aggregation. `found` has the hit and the row for each id."""
    field = index.layout.fields[index.layout.place(column)]
    values: dict[str, Value] = {}
    for bucket in buckets:
        if pair := found.get(first_hit(bucket)["_id"]):
            for key, value in index.values(column, *pair).items():
                if field.separator is None or key in (bucket["key"], field.key(bucket["key"])):
                    values.setdefault(key, value)
    return list(values.values())
