"""Find the values that resemble an utterance's words."""

from collections.abc import Iterator, Sequence

from felicity.kb.elasticsearch.clauses import Json, any_of
from felicity.kb.elasticsearch.columns import Words
from felicity.kb.elasticsearch.index import Index
from felicity.kb.elasticsearch.survey import Survey
from felicity.kb.schema import Kind, Row, Value
from felicity.kb.terms import MAX_EXPANSIONS, PROSE_CELLS, VALUES_PER_COLUMN, VALUES_PER_WORD, Probe

_CLAUSES = 400  # for misspellings in one search, well under the server's limit of 1,024 for all clauses
_FEW_REPEATS = 5
_UNALIKE = 4000  # pairs that one survey remembers


def requests(index: Index, survey: Survey, probes: Sequence[Probe]) -> Iterator[tuple[str, Json]]:
    """Searches, each with its column. A column whose samples are all its values needs none."""
    strong = [probe for probe in probes if not probe.weak]
    expansions = min(MAX_EXPANSIONS, _CLAUSES // max(len(strong), 1))
    common = {"track_total_hits": False, **index.fetch}
    for name, column in index.columns.items():
        if not (probes and isinstance(column, Words) and name in survey.unsampled):
            continue
        kind = index.layout.table.by_name[name].kind
        ways = [
            column.resembling(probe, 0 if (name, probe.word) in survey.unalike else expansions)
            + ([] if probe.weak else [column.spelt(probe)])
            for probe in probes
        ]
        ranking = [column.spelt(probe) for probe in probes if probe.weak and kind is not Kind.TEXT]
        query = {"bool": {"must": any_of({"dis_max": {"queries": way}} for way in ways if way), "should": ranking}}
        body = {"query": query, "size": VALUES_PER_COLUMN, **common}
        if column.collapse and survey.unsampled[name] > _FEW_REPEATS:  # it makes the server score every match
            body["collapse"] = {"field": column.collapse}
        if kind is Kind.TEXT:
            body["terminate_after"] = PROSE_CELLS
        yield name, body
        if kind in (Kind.NAME, Kind.TEXT) and len(strong) > 1:
            for probe in strong:
                yield name, {"query": {"bool": {"filter": column.spelt(probe)}}, "size": VALUES_PER_WORD, **common}


def read(
    index: Index, survey: Survey, probes: Sequence[Probe], columns: Sequence[str], responses: Sequence[Json]
) -> tuple[Value, ...]:
    rows: dict[str, Row] = {}
    values: dict[tuple[str, str], Value] = {}
    for name, response in zip(columns, responses, strict=True):
        for hit in response["hits"]["hits"]:
            row = rows[hit["_id"]] = rows.get(hit["_id"]) or index.row(hit)
            for key, value in index.values(name, hit, row).items():
                values.setdefault((name, key), value)
    if len(survey.unalike) < _UNALIKE:
        barren = set(columns).difference(name for name, _ in values)
        survey.unalike.update((name, probe.word) for name in barren for probe in probes if probe.typos)
    sampled = (
        name for name, column in index.columns.items() if isinstance(column, Words) and name not in survey.unsampled
    )
    return (*values.values(), *(value for name in sampled for value in survey.profile.spreads[name].samples))
