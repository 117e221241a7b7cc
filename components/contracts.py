"""What each stage's protocol promises, as tests for the authors of other stages. They need pytest-asyncio.

class TestMine(SlotMapperContract):
    def make(self):
        return MyMapper()
"""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any

import pytest
import pytest_asyncio

from felicity.components.builder.standard import StandardBuilder
from felicity.components.checking import faults, keeps_facts
from felicity.components.facts import SLOT, Brief, Fact
from felicity.components.filler.lookup import LookupFiller
from felicity.components.interlocutor import Interlocutor
from felicity.components.mapper.template import TemplateMapper
from felicity.components.messages import Constraint, Detection, Intent, Match, Op, Order, Request, Term
from felicity.components.protocols import Closes, Opens, QueryBuilder, Turn
from felicity.components.state import State
from felicity.kb.settings import TableSettings
from felicity.kb.sqlite import SqliteKnowledgeBase
from felicity.kb.text import words

_HEADER = ("name", "colour", "price", "basket", "shop")
_BICYCLES = [
    ("Swift", "red", 300, "yes", "ours"),
    ("Heron", "blue", 450, "no", "ours"),
    ("Otter", "red", 520, "no", "ours"),
    ("Badger", "blue", None, "yes", "ours"),
    ("Stoat", "red", 90, "yes", "theirs"),
]
_SCOPE = {"shop": "ours"}


def _is(column: str, *texts: str, match: Match = Match.CELL) -> Constraint:
    return Constraint(column, Op.IS, tuple(Term(text, match) for text in texts))


_RED = Request("bicycles", Intent.FIND, (_is("colour", "red"),))
_REQUESTS = (
    _RED,
    Request("bicycles", Intent.FIND, (_is("colour", "mauve", match=Match.LACKED),)),
    Request("bicycles", Intent.ASK, (_is("name", "Swift", "Heron"),), columns=("price", "basket")),
    Request("bicycles", Intent.ASK, (_is("name", "Badger"),), columns=("price",)),
    Request("bicycles", Intent.CHECK, (_is("name", "Heron"), _is("colour", "red"))),
    Request("bicycles", Intent.BEST, sort=Order("price")),
    Request("bicycles", Intent.AVERAGE, columns=("price",)),
    Request("bicycles", Intent.COUNT),
    Request("bicycles", Intent.OFF_TOPIC),
)


class _World:
    def __init__(self) -> None:
        rows = [dict(zip(_HEADER, cells, strict=True)) for cells in _BICYCLES]
        self.kb = SqliteKnowledgeBase({"bicycles": TableSettings(source=rows)})

    async def turn(self, text: str = "words") -> Turn:
        return Turn(text, State(), await self.kb.lookup(words(text), _SCOPE), datetime(2025, 1, 1), _SCOPE)

    async def settle(self, builder: QueryBuilder, request: Request) -> tuple[State, Brief]:
        plan = await builder.build(await self.turn(), Detection((request,)))
        state, briefs = plan.settle(await self.kb.search(plan.queries))
        return state, briefs[0]

    async def briefs(self) -> list[tuple[Brief, str]]:
        """Each with its plain template."""
        briefs = [(await self.settle(StandardBuilder(), request))[1] for request in _REQUESTS]
        return [(brief, await TemplateMapper().map(brief, "words", None)) for brief in briefs]


@pytest.mark.asyncio
class _Contract:
    def make(self) -> Any:
        """The stage to test."""
        raise NotImplementedError

    @pytest_asyncio.fixture
    async def stage(self) -> AsyncIterator[Any]:
        stage = self.make()
        if isinstance(stage, Opens):
            await stage.open()
        yield stage
        if isinstance(stage, Closes):
            await stage.close()

    @pytest_asyncio.fixture
    async def world(self) -> AsyncIterator[_World]:
        world = _World()
        await world.kb.open()
        yield world
        await world.kb.close()


class SlotDetectorContract(_Contract):
    @pytest.mark.parametrize("text", ["red", "🚲 price of Heron?", "?", "{name} \x00 ' \"", "red or blue " * 80])
    async def test_it_names_only_what_exists_and_tags_real_spans(self, stage: Any, world: _World, text: str) -> None:
        detection = await stage.detect(await world.turn(text))
        assert detection.requests
        for request in detection.requests:
            named = {*request.columns, *(c.column for c in (*request.constraints, *request.doubt) if c.column)}
            assert request.table == "bicycles"
            assert named | {request.sort.column if request.sort else "name"} <= set(_HEADER)
        edges = [edge for tag in detection.tags for edge in (tag.start, tag.end)]
        assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])

    async def test_it_finds_a_value_as_the_table_writes_it(self, stage: Any, world: _World) -> None:
        (request,) = (await stage.detect(await world.turn("show me RED bicycles"))).requests
        assert [(c.column, c.op, term.text) for c in request.constraints for term in c.terms] == [
            ("colour", "is", "red")
        ]

    async def test_turns_at_once_do_not_disturb_each_other(self, stage: Any, world: _World) -> None:
        turns = [await world.turn(text) for text in ("red ones", "price of Otter", "blue with a basket")]
        assert await asyncio.gather(*map(stage.detect, turns)) == [await stage.detect(turn) for turn in turns]


class QueryBuilderContract(_Contract):
    async def test_every_query_carries_the_scope(self, stage: Any, world: _World) -> None:
        plans = [await stage.build(await world.turn(), Detection((request,))) for request in _REQUESTS]
        assert {tuple(query.scope.items()) for plan in plans for query in plan.queries} == {tuple(_SCOPE.items())}

    async def test_a_search_gives_its_rows(self, stage: Any, world: _World) -> None:
        _, brief = await world.settle(stage, _RED)
        assert (brief.total, {row.cells["name"] for row in brief.rows}) == (2, {"Swift", "Otter"})

    async def test_a_lacked_value_matches_nothing(self, stage: Any, world: _World) -> None:
        _, brief = await world.settle(stage, _REQUESTS[1])
        assert (brief.move.act, brief.total, brief.rows) == ("no_match", 0, ())

    async def test_its_state_survives_json(self, stage: Any, world: _World) -> None:
        for request in _REQUESTS:
            state, _ = await world.settle(stage, request)
            assert State.model_validate_json(state.model_dump_json()) == state


class SlotMapperContract(_Contract):
    async def test_its_templates_pass_the_fact_check(self, stage: Any, world: _World) -> None:
        for brief, _ in await world.briefs():
            assert faults(await LookupFiller().fill(await stage.map(brief, "words", None), brief), brief) == []


class SlotFillerContract(_Contract):
    async def test_it_fills_each_slot_with_the_right_fact(self, stage: Any, world: _World) -> None:
        for brief, template in await world.briefs():
            draft = await stage.fill(template, brief)
            assert [piece.slot for piece in draft.pieces if isinstance(piece, Fact)] == SLOT.findall(template)
            assert (draft.act, faults(draft, brief)) == (brief.move.act, [])


class StyleAdapterContract(_Contract):
    @pytest.mark.parametrize("age", [None, 8, 20, 45, 75])
    async def test_it_keeps_the_facts_and_the_act(self, stage: Any, world: _World, age: int | None) -> None:
        for turn_number, (brief, template) in enumerate(await world.briefs()):
            draft = await LookupFiller().fill(template, brief)
            styled = await stage.adapt(draft, Interlocutor(age=age, gender="female"), turn_number)
            assert keeps_facts(styled, draft)
            assert styled.act is draft.act
