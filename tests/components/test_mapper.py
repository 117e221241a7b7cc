from dataclasses import replace

import numpy as np
import pytest
from blockbuster import blockbuster_ctx
from hypothesis import given
from hypothesis import strategies as st

from felicity.components.builder.wording import Wording, counted
from felicity.components.checking import faults
from felicity.components.facts import Brief, Move, Role
from felicity.components.filler.lookup import LookupFiller
from felicity.components.gat.model import Model
from felicity.components.mapper.decoding import RunawayError, decode
from felicity.components.mapper.features import view
from felicity.components.mapper.gat import GatMapper
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.mapper.guessing import Guesser
from felicity.components.mapper.phrases import SET_PHRASES
from felicity.components.mapper.tokens import join_template, split_template
from felicity.components.messages import Constraint, Match, Op, Term
from felicity.components.state import BotTurn
from felicity.kb.errors import UsageError
from felicity.kb.inference import infer, profile
from felicity.kb.schema import Kind
from felicity.kb.settings import ColumnSettings, TableSettings
from felicity.training.briefs import cases

UNSEEN = cases(8, seed=1, held_out=True)
TABLE, ROWS = infer(
    "lodging",
    ["name", "area", "price range", "parking", "phone"],
    [
        ("Fern Inn", "north", "cheap", "yes", "555 0101"),
        ("Moss Lodge", "north", "cheap", "yes", "555 0102"),
        ("Weir Hotel", "south", "expensive", "no", "555 0103"),
        ("Elm House", "east", "moderate", "no", "555 0104"),
    ],
    TableSettings(columns=dict.fromkeys(("area", "price range"), ColumnSettings(type=Kind.CATEGORY))),
)
SAY = Wording(profile(TABLE, ROWS))
END = 0


def listing(area="north", rows=ROWS[:2]):
    wishes = [
        Constraint("area", Op.IS, (Term(area, Match.CELL),)),
        Constraint("price range", Op.IS, (Term("cheap", Match.CELL),)),
        Constraint("parking", Op.IS, (Term("yes", Match.NUMBER, 1),)),
    ]
    return Brief(Move.LIST, SAY.profile, (counted(Role.TOTAL, 2), *SAY.wants(wishes), *SAY.rows(rows)), tuple(rows))


@pytest.fixture
def passes(monkeypatch):
    """The inputs of each run of a network."""
    seen, run = [], Model.run
    monkeypatch.setattr(Model, "run", lambda model, inputs: seen.append(inputs) or run(model, inputs))
    return seen


async def test_it_words_constraints_by_what_they_mean():
    template = await GatMapper().map(listing(), "somewhere <price range> in the <area> with <parking>", None)
    filled = await LookupFiller().fill(template, listing())
    assert filled.text == "I found 2 cheap places in the north with parking: Fern Inn, and Moss Lodge."


async def test_drafts_for_unseen_tables_pass_the_check_without_blocking():
    mapper = GatMapper()
    with blockbuster_ctx():
        await mapper.open()
        templates = [await mapper.map(case.brief, case.utterance, case.previous) for case in UNSEEN]
    drafts = [await LookupFiller().fill(template, case.brief) for template, case in zip(templates, UNSEEN, strict=True)]
    assert sum(bool(faults(said, case.brief)) for said, case in zip(drafts, UNSEEN, strict=True)) < 0.02 * len(UNSEEN)


@pytest.mark.parametrize("move", SET_PHRASES)
async def test_each_set_phrase_answers_its_own_move(move):
    """The fact check cannot tell these apart."""
    mapper = GatMapper()
    for utterance in ("", "thanks, bye", "ok start again"):
        assert await mapper.map(Brief(move, SAY.profile), utterance, BotTurn(move=Move.LIST)) == SET_PHRASES[move]


async def test_the_memory_decides_the_template():
    class Forgetful(GatMapper):
        def inputs(self, shown):
            inputs = super().inputs(shown)
            inputs["memory"][:, : np.flatnonzero(inputs["memory"][-1] == 1)[0]] = 0
            return inputs

    assert await Forgetful().map(listing(), "", None) != await GatMapper().map(listing(), "", None)


async def test_a_known_shape_takes_no_pass(passes):
    mapper = GatMapper()
    first = await mapper.map(listing(), "anything <area>", None)
    passes.clear()
    assert await mapper.map(listing("south", ROWS[2:]), "Anything <area>?", None) == first
    assert await mapper.map(listing(), "show me <area>", BotTurn(move=Move.LIST)) == first
    assert not passes


def test_a_guess_follows_the_wording_last_seen_for_the_table():
    guesser, fluent = Guesser(), Phrasing("place", {"area": "in the", "price range": "adjective"})
    assert guesser.guess(listing()) == compose(listing(), Phrasing())
    guesser.observe(listing(), compose(listing(), fluent))
    count = replace(listing(), move=Move.COUNT)
    assert guesser.guess(count) == compose(count, fluent)


def test_the_view_holds_none_of_the_replys_values():
    assert view(listing(), "", None) == view(listing("south", ROWS[2:]), "", None)
    assert view(listing(), "", None) != view(replace(listing(), verdict=True), "", None)


def test_tokens_join_back_into_their_template():
    for template in {compose(case.brief, case.phrasing) for case in UNSEEN}:
        assert join_template(split_template(template)) == template


@given(st.lists(st.integers(1, 9), max_size=12), st.lists(st.integers(0, 9), max_size=12))
def test_no_guess_changes_what_is_decoded(meant, guess):
    meant = [*meant, END]

    def predict(tokens):
        return [meant[n] if n < len(meant) and tokens[:n] == meant[:n] else 3 for n in range(len(tokens) + 1)]

    assert decode(predict, guess, END, limit=20) == meant


def test_a_network_that_never_ends_is_stopped():
    with pytest.raises(RunawayError):
        decode(lambda tokens: [1] * (len(tokens) + 1), [2, END], END, limit=20)


async def test_a_folder_without_a_model_fails_on_opening(tmp_path):
    mapper = GatMapper(tmp_path)
    with pytest.raises(UsageError, match="trained model"):
        await mapper.open()
