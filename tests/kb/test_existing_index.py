"""Answering from an index that the user made."""

from datetime import date

import pytest

from felicity.kb.errors import UsageError
from felicity.kb.matching import match
from felicity.kb.query import Aggregate, Function, Point, Query, Range, Reads, Relevance, Sort, Within
from felicity.kb.settings import TableSettings
from felicity.kb.text import words

BLURB = "Folds flat, and " + "really " * 40 + "travels well"  # over the default `ignore_above`
KIT = {
    "title": ["Trail Stove", "Stove", "Crème Pot", "O'Hara's Lantern", "dry bags", "Boulder Tent"],
    "line": ["Cook", "Cook", "Cook", "Light", "", "Sleep"],
    "cents": [4999, 1250, 800, 2500, 0, 19900],
    "weight": [2, 2.7, 0.4, 2.2, None, 3],  # the first makes dynamic mapping choose `long`
    "score": [4.7, 3.1, 4.7, None, 2.2, 4.9],
    "stocked": ["yes", "no", "Yes", "yes", "no", None],
    "sale": [True, False, False, True, None, False],
    "added": ["2024-03-01", "2023-12-31", "2024-01-15", "2022-06-30", None, "2024-03-02"],
    "tags": [["gas", "solo"], ["gas"], [], ["solo", "led"], ["dry"], ["duo"]],
    "blurb": [
        BLURB,
        "Boils a litre of water in under four minutes",
        None,
        "Lights a whole camp for nights on end",
        None,
        None,
    ],
    "at": [{"lat": 50.0 + n / 10, "lon": 1.5} for n in range(6)],
}
ROWS = [dict(zip(KIT, row, strict=True)) for row in zip(*KIT.values(), strict=True)]
COLUMNS = {"cents": {"scale": 0.01, "label": "price", "unit": "$"}}


@pytest.fixture
def upload(client, prefix, remote):
    """Bulk-uploads documents behind an alias, and opens the back end on it."""
    from elasticsearch.helpers import async_bulk

    async def upload(documents, properties=None, **settings):
        await client.indices.create(
            index=f"{prefix}v1", aliases={f"{prefix}kit": {}}, mappings={"properties": properties or {}}
        )
        await async_bulk(client, [{"_index": f"{prefix}v1", "_source": found} for found in documents], refresh=True)
        return await remote({"kit": TableSettings(index=f"{prefix}kit", **settings)})

    return upload


def queries():
    conditions = [
        Reads("title", ("stove",)),
        Reads("title", ("Crème Pot", "Boulder Tent"), negated=True),
        Reads("title", phrases=("stoves",)),
        Reads("title", phrases=("creme", "oharas", "bag dry")),
        Reads("line", ("cook",), negated=True),
        Reads("tags", ("solo",)),
        Reads("blurb", (BLURB,)),
        Reads("blurb", phrases=("boiling water",)),
        Within("cents", (Range(12.5, 49.99, low_open=True),)),
        Within("cents", (Range(high=1e30),)),
        Within("weight", (Range(2.5),)),
        Within("weight", (Range(2, 2),), negated=True),
        Within("score", (Range(4.7, 4.7),)),
        Within("stocked", (Range(1, 1),)),
        Within("sale", (Range(1, 1),), negated=True),
        Within("added", (Range(date(2024, 1, 15).toordinal(), date(2024, 3, 2).toordinal(), high_open=True),)),
        Within("distance", (Range(high=25),)),
    ]
    for condition in conditions:
        yield Query("kit", where=(condition,), limit=10, origin=Point(50, 1.5))
    for column in "title", "line", "cents", "weight", "score", "stocked", "sale", "added", "tags":
        yield from (Query("kit", order=Sort(column, descending), limit=10) for descending in (False, True))
        yield Query("kit", distinct=column, limit=10)
    for column in "cents", "weight", "score", "stocked", "added":
        yield from (Query("kit", aggregate=Aggregate(function, column)) for function in Function)
    yield Query("kit", order=Relevance("title"), limit=1)


@pytest.mark.parametrize(
    "properties",
    [
        pytest.param({}, id="dynamic"),
        pytest.param(
            {"at": {"type": "geo_point"}} | {name: {"type": "text"} for name in ("title", "line", "tags", "blurb")},
            id="text only",
        ),
        pytest.param({name: {"type": "keyword"} for name in ("title", "line", "tags", "blurb")}, id="keyword only"),
    ],
)
async def test_it_answers_as_sqlite_does(upload, embedded, properties):
    ours = await embedded({"kit": TableSettings(source=ROWS, columns=COLUMNS)})
    theirs = await upload(ROWS, properties, columns=COLUMNS)
    batch = list(queries())
    for query, expected, found in zip(batch, await ours.search(batch), await theirs.search(batch), strict=True):
        assert (found.total, found.distinct) == (expected.total, expected.distinct), query
        assert [row.cells for row in found.rows] == [row.cells for row in expected.rows], query
        assert [value.text for value in found.values] == [value.text for value in expected.values], query
        assert found.aggregate == pytest.approx(expected.aggregate), query
    [expected], [found] = await ours.lookup([], {}), await theirs.lookup([], {})
    assert found.profile.table == expected.profile.table
    assert (found.profile.spreads["score"].low, found.profile.spreads["cents"].high) == (2.2, 199)
    for utterance, title in {
        "the creme pot": "Crème Pot",
        "oharas lantren": "O'Hara's Lantern",
        "bouldr": "Boulder Tent",
    }.items():
        [evidence] = await theirs.lookup(words(utterance), {})
        assert match(utterance.split(), evidence.profile, evidence.values)[0].values[0].text == title


async def test_lists_of_objects_and_unknown_types_are_left_out_with_a_message(upload, caplog):
    options = [{"colour": "red", "size": "S"}, {"colour": "blue", "size": "M"}]
    document = {"name": "Vest", "options": options, "parts": options, "maker": {"town": "Ely"}, "host": "10.0.0.1"}
    kb = await upload([document], {"parts": {"type": "nested"}, "host": {"type": "ip"}})
    assert list((await kb.lookup([], {}))[0].profile.table.by_name) == ["name", "maker.town"]
    assert "options.colour (in a list of objects)" in caplog.text
    assert "host (ip)" in caplog.text


async def test_200_fields(upload):
    documents = [
        {"name": f"Unit {n}"} | {f"f{k}": n * k if k % 2 else f"v{n % 3}" for k in range(199)} for n in range(8)
    ]
    kb = await upload(documents)
    [evidence] = await kb.lookup(["unit", "7"], {})
    assert len(evidence.profile.table.columns) == 200
    assert "Unit 7" in {value.text for value in evidence.values}


async def test_dates_are_spoken_as_the_server_reads_them(upload):
    kb = await upload(
        [{"name": "A", "at": 86_400_000}, {"name": "B", "at": "2024-01-01T00:30:00+01:00"}], {"at": {"type": "date"}}
    )
    [result] = await kb.search([Query("kit", limit=2)])
    assert [row.cells["at"] for row in result.rows] == ["1970-01-02", "2023-12-31 23:30"]


async def test_scope_where_and_hidden_fields_never_show(upload):
    rows = [("Mine", "ann", True), ("Draft", "ann", False), ("Other", "Ann", True)]
    documents = [
        {"name": f"{name} Stove", "owner": owner, "live": live, "cost": "secret"} for name, owner, live in rows
    ]
    hidden = {name: {"hidden": True} for name in ("owner", "live", "cost")}
    kb = await upload(documents, scope="owner", where={"live": True}, columns=hidden)
    evidence = await kb.lookup(["stove", "draft", "other", "secret"], {"owner": "ann"})
    results = await kb.search(
        [Query("kit", {"owner": "ann"}, limit=5), Query("kit", {"owner": "ann"}, distinct="name", limit=5)]
    )
    assert [result.total for result in results] == [1, 1]
    assert not [
        leak for leak in ("Draft", "Other", "secret", "cost", "owner", "live") if leak in repr((evidence, results))
    ]


async def test_a_scope_on_analysed_text_is_refused(upload):
    with pytest.raises(UsageError, match="exact match"):
        await upload([{"name": "Stove", "owner": "ann lee"}], {"owner": {"type": "text"}}, scope="owner")


async def test_it_only_reads_and_follows_the_index(upload, client, prefix):
    kb = await upload([{"name": "Stove"}])
    with pytest.raises(UsageError, match="only reads"):
        await kb.delete("kit", {"name": "Stove"})
    await kb.lookup([], {})
    await client.index(index=f"{prefix}v1", document={"name": "Pot"}, refresh=True)
    assert (await kb.lookup([], {}))[0].profile.size == 2
    await client.index(index=f"{prefix}v2", document={"name": "Tent", "poles": 3}, refresh=True)
    moves = [
        {verb: {"index": f"{prefix}{name}", "alias": f"{prefix}kit"}}
        for verb, name in (("remove", "v1"), ("add", "v2"))
    ]
    await client.indices.update_aliases(actions=moves)
    assert list((await kb.lookup([], {}))[0].profile.table.by_name) == ["name", "poles"]
