"""The tests that every back end must pass. They need pytest and pytest-asyncio.

class TestMine(KnowledgeBaseContract):
    @pytest.fixture
    def make(self):
        async def make(tables): ...  # an open back end that serves these `TableSettings`
        return make
"""

import random
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from typing import Any, TypeAlias

import pytest

from felicity.kb.errors import UsageError
from felicity.kb.matching import match
from felicity.kb.protocol import EditableKnowledgeBase, KnowledgeBase
from felicity.kb.query import (
    Aggregate,
    Condition,
    Function,
    Point,
    Query,
    Range,
    Reads,
    Relevance,
    Result,
    Sort,
    Within,
)
from felicity.kb.schema import Scope
from felicity.kb.settings import TableSettings
from felicity.kb.text import words

Make: TypeAlias = Callable[[Mapping[str, TableSettings]], Awaitable[KnowledgeBase]]

_STUDIOS: dict[str, tuple[object, ...]] = {
    "name": ("Kiln & Co", "J.R. O'Dell's", "Café Glasshouse", "The Who", "Loom", "Loom Room", "C++ Lab"),
    "craft": ("Pottery", "Joinery", "pottery", None, "Weaving", "Weaving", "Pottery"),
    "fee": ("$12.50", "$0", "$1,200", "n/a", "$30", "$30.00", "$7"),
    "rating": (4.5, 3.9, None, 4.5, 2.7, 5, 4.1),
    "open late": (True, False, True, False, None, False, True),
    "opens": ("09:00", "10:30", "08:15", "12:00", None, "09:00", "18:00"),
    "founded": ("2019-03-01", "2001-11-20", "2022-07-04", "2010-01-15", None, "2015-05-05", "2024-02-29"),
    "tags": (["wheel", "glaze"], ["lathe"], ["glaze", "kids"], [], ["kids"], ["wheel"], ["print"]),
    "about": (
        "Throwing bowls and mugs on twelve electric wheels",
        "A quiet shop where benches are hired by the hour",
        "Paint a mug while your coffee is being made for you",
        None,
        "Weave a rug on a floor loom over one long weekend",
        "Spinning wheels and table looms for people who know how",
        "Printed clay from programs that you write in the class",
    ),
    "lat": (52.0, 52.1, 53.0, None, 51.0, 52.01, 60.0),
    "lon": (0.0, 0.0, 0.0, None, 0.0, 0.0, 0.0),
}


def _studios(**settings: Any) -> dict[str, TableSettings]:
    rows = [dict(zip(_STUDIOS, row, strict=True)) for row in zip(*_STUDIOS.values(), strict=True)]
    return {"studios": TableSettings(source=rows, **settings)}


def _accounts(seed: int) -> dict[str, TableSettings]:
    """Every cell but the price starts with a mark of its owner, and hidden ones with "secret"."""
    rng = random.Random(seed)
    rows = [
        {
            "name": f"{mark}{rng.choice(('lamp', 'lamb', 'ramp'))} {rng.choice(('desk', 'disk'))} {number}",
            "owner": owner,
            "kind": f"{mark}{rng.choice(('red', 'read'))}",
            "price": base + rng.randrange(10),
            "margin": f"secret{rng.choice(('lamp', 'red'))}",
        }
        for number in range(400)
        for owner, mark, base in rng.choices((("ann", "xa", 100), ("Ann", "xb", 200), ("bob", "xc", 300)), (1, 4, 4))
    ]
    hidden = {"margin": {"hidden": True}, "owner": {"hidden": True}}
    return {"accounts": TableSettings.model_validate({"source": rows, "scope": "owner", "columns": hidden})}


async def _one(kb: KnowledgeBase, *where: Condition, **options: Any) -> Result:
    [result] = await kb.search([Query("studios", where=where, **{"limit": 10, **options})])
    return result


async def _names(kb: KnowledgeBase, *where: Condition, **options: Any) -> list[str | None]:
    return [row.cells["name"] for row in (await _one(kb, *where, **options)).rows]


async def _understood(kb: KnowledgeBase, utterance: str, scope: Scope | None = None) -> set[str]:
    [evidence] = await kb.lookup(words(utterance), scope or {})
    return {
        value.text for found in match(utterance.split(), evidence.profile, evidence.values) for value in found.values
    }


@pytest.mark.asyncio
class KnowledgeBaseContract:
    async def test_profile_describes_the_table(self, make: Make) -> None:
        kb = await make(_studios())
        [evidence] = await kb.lookup([], {})
        profile = evidence.profile
        assert (profile.size, profile.table.naming.name) == (7, "name")
        assert profile.spreads.keys() == profile.table.by_name.keys()
        kinds = " ".join(column.kind for column in profile.table.columns[:9])
        assert kinds == "name category number number flag time date category text"
        assert [value.text for value in profile.spreads["craft"].samples] == ["Pottery", "Weaving", "Joinery"]
        assert (profile.spreads["fee"].low, profile.spreads["fee"].high) == (0, 1200)
        assert (await kb.lookup(["loom"], {}))[0].profile is profile

    async def test_cells_are_as_written(self, make: Make) -> None:
        first, _, _, sparse, *_ = (await _one(await make(_studios()))).rows
        assert (first.cells["fee"], first.numbers["fee"], first.cells["tags"]) == ("$12.50", 12.5, "wheel, glaze")
        assert (sparse.cells["fee"], sparse.cells["craft"], "fee" in sparse.numbers) == (None, None, False)

    async def test_equality_ignores_case_but_not_signs_or_extra_words(self, make: Make) -> None:
        kb = await make(_studios())
        assert await _names(kb, Reads("craft", ("POTTERY",))) == ["Kiln & Co", "Café Glasshouse", "C++ Lab"]
        assert await _names(kb, Reads("name", ("loom", "C Lab", "the  who"))) == ["The Who", "Loom"]
        assert await _names(kb, Reads("craft", ("Baking",))) == await _names(kb, Reads("craft")) == []

    async def test_phrases_match_by_stem_in_any_order(self, make: Make) -> None:
        kb = await make(_studios())
        assert await _names(kb, Reads("about", phrases=("wheel",))) == ["Kiln & Co", "Loom Room"]
        assert await _names(kb, Reads("about", phrases=("mugs paint", "rugs"))) == ["Café Glasshouse", "Loom"]
        assert await _names(kb, Reads("name", phrases=("cafe", "odells"))) == ["J.R. O'Dell's", "Café Glasshouse"]
        assert await _names(kb, Reads("name", phrases=("room looms", "?"))) == ["Loom Room"]
        assert (await _names(kb, order=Relevance("name")))[:2] == ["Loom", "Café Glasshouse"]

    async def test_ranges(self, make: Make) -> None:
        kb = await make(_studios())
        assert await _names(kb, Within("rating", (Range(4.5, low_open=True),))) == ["Loom Room"]
        assert await _names(kb, Within("rating", (Range(high=2.7), Range(3.9, 4.1, high_open=True)))) == [
            "J.R. O'Dell's",
            "Loom",
        ]
        assert await _names(kb, Within("fee", (Range(0, 0),)), Within("open late", (Range(0, 0),))) == ["J.R. O'Dell's"]
        assert await _names(kb, Within("opens", (Range(high=8.5 * 60),))) == ["Café Glasshouse"]
        assert await _names(kb, Within("founded", (Range(date(2023, 1, 1).toordinal()),))) == ["C++ Lab"]

    async def test_negation_leaves_out_empty_cells(self, make: Make) -> None:
        kb = await make(_studios())
        assert await _names(kb, Reads("craft", ("pottery", "weaving"), negated=True)) == ["J.R. O'Dell's"]
        assert await _names(kb, Within("fee", (Range(high=100),), negated=True)) == ["Café Glasshouse"]

    async def test_a_list_matches_by_any_item(self, make: Make) -> None:
        kb = await make(_studios())
        assert await _names(kb, Reads("tags", ("glaze",)), Reads("tags", ("kids",))) == ["Café Glasshouse"]
        assert await _names(kb, Reads("tags", ("wheel", "kids"), negated=True)) == ["J.R. O'Dell's", "C++ Lab"]
        values = (await _one(kb, distinct="tags")).values
        assert [value.text for value in values] == ["glaze", "wheel", "kids", "lathe", "print"]

    async def test_sorting_keeps_ties_in_order_and_empty_cells_last(self, make: Make) -> None:
        kb = await make(_studios())
        best = await _names(kb, order=Sort("rating", descending=True))
        assert (best[:3], best[-1]) == (["Loom Room", "Kiln & Co", "The Who"], "Café Glasshouse")
        assert (await _names(kb, order=Sort("rating")))[-1] == "Café Glasshouse"
        assert (await _names(kb, order=Sort("craft", descending=True)))[::6] == ["Loom", "The Who"]

    async def test_pages_ids_and_batches(self, make: Make) -> None:
        kb = await make(_studios())
        page, count, beyond = await kb.search(
            [Query("studios", offset=5, limit=3), Query("studios"), Query("studios", offset=9, limit=3)]
        )
        assert (page.total, len(page.rows), count.total, count.rows, beyond.rows) == (7, 2, 7, (), ())
        assert await _names(kb, ids=(page.rows[1].id, "no such id")) == ["C++ Lab"]
        assert await _names(kb, ids=()) == []
        assert page.sent
        assert list(await kb.search([])) == []

    async def test_aggregates_and_distinct_values(self, make: Make) -> None:
        kb = await make(_studios())
        potters, total = Reads("craft", ("pottery",)), Aggregate(Function.SUM, "fee")
        assert (await _one(kb, potters, aggregate=total)).aggregate == 1219.5
        assert (await _one(kb, potters, aggregate=Aggregate(Function.AVERAGE, "rating"))).aggregate == 4.3
        assert (await _one(kb, Reads("name", ("The Who",)), aggregate=total)).aggregate is None
        fees = await _one(kb, distinct="fee", limit=2)
        assert ([value.text for value in fees.values], fees.distinct, fees.rows) == (["$30", "$12.50"], 5, ())

    async def test_distance(self, make: Make) -> None:
        kb, here = await make(_studios()), Point(52.0, 0.0)
        near = await _one(kb, Within("distance", (Range(high=20),)), order=Sort("distance"), origin=here)
        assert [row.cells["distance"] for row in near.rows] == ["0.0", "1.1", "11.1"]
        assert await _names(kb, Within("distance", (Range(high=20),))) == []

    async def test_lookup_finds_what_people_type(self, make: Make) -> None:
        filler = [{"name": f"Plain Studio {number}"} for number in range(300)]  # more than the samples hold
        kb = await make({"studios": TableSettings(source=filler + _studios()["studios"].source)})
        for utterance, name in {
            "is kiln and co open": "Kiln & Co",
            "jr odells please": "J.R. O'Dell's",
            "the cafe glashouse": "Café Glasshouse",
            "what about glass house": "Café Glasshouse",
            "lomo room": "Loom Room",
            "the loomroom": "Loom Room",
            "where is the who": "The Who",
            "plain studio 271": "Plain Studio 271",
        }.items():
            assert name in await _understood(kb, utterance), utterance

    async def test_odd_input_is_only_data(self, make: Make) -> None:
        kb = await make({"odd": TableSettings(source=[{"_id": 'a\' OR "1"*', "a..b": 2.7, "x": "y" * 40_000}])})
        await kb.lookup(["z" * 5000, *(f"word{'s' * n}" for n in range(200))], {})
        where = (
            Reads("_id", ('a\' OR "1"*', "\ud800\0")),
            Within("a..b", (Range(2.5, 1e300),)),
            Reads("x", ("y" * 40_000,)),
        )
        assert [result.total for result in await kb.search([Query("odd", where=where)])] == [1]

    async def test_mistakes_are_usage_errors(self, make: Make) -> None:
        kb = await make(_studios())
        for query in (
            Query("studio"),
            Query("studios", distinct="fees"),
            Query("studios", where=(Reads("fee"),)),
            Query("studios", {"ownr": "a"}),
        ):
            with pytest.raises(UsageError):
                await kb.search([query])

    async def test_other_rows_than_where_never_exist(self, make: Make) -> None:
        kb = await make(_studios(where={"craft": "Weaving"}))
        assert await _names(kb) == ["Loom", "Loom Room"]
        assert "Kiln" not in repr(await kb.lookup(["kiln"], {}))

    async def test_a_scope_binds_the_tables_that_have_its_column(self, make: Make) -> None:
        kb = await make(_studios() | _accounts(0))
        studios, accounts = await kb.lookup([], {"owner": "nobody"})
        assert (studios.profile.size, accounts.profile.size) == (7, 0)
        for nobody in "", "Pot", "Pottery ", "*", "\ud800":
            assert await _names(kb, scope={"craft": nobody}) == []
        assert await _names(kb, scope={"craft": "pottery"}) == ["Café Glasshouse"]
        with pytest.raises(UsageError, match="scope"):
            await kb.lookup([], {})
        with pytest.raises(UsageError, match="scope"):
            await kb.search([Query("accounts")])

    @pytest.mark.parametrize("seed", range(2))
    async def test_other_scopes_and_hidden_columns_never_show(self, make: Make, seed: int) -> None:
        rng, tables, scope = random.Random(seed), _accounts(seed), {"owner": "ann"}
        kb, own = await make(tables), [row for row in tables["accounts"].source if row["owner"] == "ann"]
        [theirs] = await kb.search([Query("accounts", {"owner": "bob"}, limit=50)])
        await kb.lookup(["xclamp"], {"owner": "bob"})  # warms every cache with another scope
        for _ in range(15):
            typed = [
                f"{rng.choice(('xa', 'xb', 'xc', 'secret', ''))}{rng.choice(('lamp', 'red', 'desk'))}" for _ in range(3)
            ]
            where = rng.choice(
                ((), (Reads("name", phrases=("desk",), negated=True),), (Within("price", (Range(105),)),))
            )
            options: dict[str, Any] = rng.choice(({}, {"distinct": "kind"}, {"order": Sort("price", True)}))
            [evidence] = await kb.lookup(typed, scope)
            result, everything, by_id = await kb.search(
                [
                    Query("accounts", scope, where, limit=12, **options),
                    Query("accounts", scope, aggregate=Aggregate(Function.SUM, "price")),
                    Query("accounts", scope, ids=tuple(row.id for row in theirs.rows), limit=3),
                ]
            )
            assert not [leak for leak in ("xb", "xc", "secret", "margin", "owner") if leak in repr((evidence, result))]
            assert (evidence.profile.size, everything.total, by_id.total) == (len(own), len(own), 0)
            assert everything.aggregate == sum(row["price"] for row in own)
            assert evidence.profile.spreads["price"].high == max(row["price"] for row in own)
        for column in "margin", "margins":
            with pytest.raises(UsageError) as refusal:
                await kb.search([Query("accounts", scope, distinct=column)])
            assert "margin" not in str(refusal.value).replace(repr(column), "", 1)


class EditableKnowledgeBaseContract(KnowledgeBaseContract):
    async def test_the_next_turn_sees_each_edit(self, make: Make) -> None:
        kb = await make(_studios())
        assert isinstance(kb, EditableKnowledgeBase)
        before, loom = (await kb.lookup([], {}))[0].profile, (await _one(kb)).rows[4]
        assert (
            await kb.add("studios", [{"name": "Anvil Yard", "craft": "Smithing", "fee": 5000, "tags": ["forge"]}]) == 1
        )
        assert await kb.update("studios", {"name": "Loom"}, {"name": "Shuttle", "tags": ["forge", "dye"]}) == 1
        assert await kb.delete("studios", {"craft": "Pottery"}) == 2
        after = (await kb.lookup([], {}))[0].profile
        assert (before.size, after.size, after.spreads["fee"].high) == (7, 6, 5000)
        assert await _understood(kb, "anvill or shutle or kiln") == {"Anvil Yard", "Shuttle"}
        assert await _names(kb, Reads("tags", ("forge",))) == ["Shuttle", "Anvil Yard"]
        assert await _names(kb, ids=(loom.id,)) == ["Shuttle"]
        assert await _names(kb, order=Sort("name"), limit=2) == ["Anvil Yard", "Café Glasshouse"]

    async def test_a_row_can_leave_its_scope_or_the_table(self, make: Make) -> None:
        kb = await make(_studios(scope="craft", where={"open late": True}))
        assert isinstance(kb, EditableKnowledgeBase)
        assert await _understood(kb, "kiln", {"craft": "Pottery"})
        await kb.update("studios", {"name": "Kiln & Co"}, {"craft": "Other"})
        await kb.update("studios", {"name": "C++ Lab"}, {"open late": False})
        assert await kb.add("studios", [{"name": "Shut", "craft": "Pottery", "open late": False}]) == 0
        [evidence] = await kb.lookup(["kiln", "lab"], {"craft": "Pottery"})
        assert (evidence.profile.size, evidence.values) == (0, ())

    async def test_a_bad_edit_changes_nothing(self, make: Make) -> None:
        kb = await make(_studios())
        assert isinstance(kb, EditableKnowledgeBase)
        for rows in [{"name": "Fine"}, {"nme": "Typo"}], [{"name": "Fine"}, {"fee": "plenty"}], [{"craft": ["a", "b"]}]:
            with pytest.raises(UsageError):
                await kb.add("studios", rows)
        with pytest.raises(UsageError):
            await kb.delete("studios", {})
        assert (
            await kb.delete("studios", {"name": "Nowhere"}) == await kb.update("studios", {"name": "Nowhere"}, {}) == 0
        )
        assert (await _one(kb)).total == 7
