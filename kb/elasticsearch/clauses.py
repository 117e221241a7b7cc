"""Building blocks of the query DSL."""

from collections.abc import Iterable
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

NOTHING: Json = {"match_none": {}}
WINDOW = 10_000  # the furthest that the server pages, by default


def all_of(clauses: Iterable[Json]) -> Json:
    listed = list(clauses)
    return listed[0] if len(listed) == 1 else {"bool": {"filter": listed}} if listed else {"match_all": {}}


def any_of(clauses: Iterable[Json]) -> Json:
    listed = list(clauses)
    return listed[0] if len(listed) == 1 else {"bool": {"should": listed}} if listed else NOTHING


def but_not(wanted: Json, unwanted: Json) -> Json:
    return {"bool": {"filter": wanted, "must_not": unwanted}}


def exists(field: str) -> Json:
    return {"exists": {"field": field}}


def boosted(clause: Json, boost: float) -> Json:
    return {"bool": {"must": clause, "boost": boost}}


def misspelt(field: str, word: str, typos: int, expansions: int) -> list[Json]:
    """Terms that the word is a misspelling, or the start, of."""
    fuzzy = {"value": word, "fuzziness": typos, "max_expansions": expansions, "boost": 0.7}
    return [{"fuzzy": {field: fuzzy}}, {"prefix": {field: word}}] if typos and expansions else []
