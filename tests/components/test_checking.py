import re
from dataclasses import replace

import pytest

from felicity.components.builder.wording import Wording
from felicity.components.checking import faults, keeps_facts
from felicity.components.facts import SLOT, Brief, Fact, Move, Part, Role
from felicity.components.filler.lookup import draft, look_up
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.messages import Constraint, Match, Op, Order, Term
from felicity.kb.inference import infer, profile
from felicity.kb.settings import TableSettings
from felicity.training.briefs import cases

TABLE, ROWS = infer(
    "huts", ["name", "price", "height"], [("Fern Hut", "12", "300"), ("Moss Barn", "30", "120")], TableSettings()
)
SAY = Wording(profile(TABLE, ROWS))
PRICE, HEIGHT = TABLE.columns[1:]
PRICES = Brief(Move.CELLS, SAY.profile, tuple(SAY.rows(ROWS, [PRICE])), tuple(ROWS))
ONE_ROW = Brief(Move.CELLS, SAY.profile, tuple(SAY.rows(ROWS[:1], [PRICE, HEIGHT])), tuple(ROWS[:1]))
DENIAL = replace(ONE_ROW, move=Move.CHECK, verdict=False)
CHEAPER = replace(PRICES, move=Move.COMPARE, facts=(*SAY.rank(Order("price")), *PRICES.facts))
NOT_TWELVE = Brief(
    Move.NO_MATCH, SAY.profile, tuple(SAY.wants([Constraint("price", Op.NOT, (Term("12", Match.NUMBER, 12),))]))
)

BOUNDS = [Constraint(name, Op.LT, (Term("9", Match.NUMBER, 9),)) for name in ("price", "height")]
BOUNDED = Brief(Move.NO_MATCH, SAY.profile, tuple(SAY.wants(BOUNDS)))


def filled(template, brief, rows=None):
    """`rows` gives the row of each slot's fact, in place of the lookup filler's choice."""
    at = {(fact.slot, fact.row): place for place, fact in enumerate(brief.facts)}
    places = [at[key] for key in zip(SLOT.findall(template), rows, strict=True)] if rows else look_up(template, brief)
    return draft(template, brief, places)


def test_the_grammar_passes_and_cites_every_digit():
    given = cases(20, seed=1, held_out=True)
    assert {case.brief.move for case in given} == set(Move)
    for case in given:
        for phrasing in (Phrasing(), case.phrasing):
            said = filled(compose(case.brief, phrasing), case.brief)
            assert faults(said, case.brief) == [], said.text
        uncited = [part.text for fact in case.brief.facts for part in fact.parts if part.source is None]
        assert not re.search(r"\d", "".join(uncited))


def test_other_wording_passes():
    assert faults(filled("{name} costs {cell_1}; {name} costs {cell_1}.", PRICES), PRICES) == []


@pytest.mark.parametrize(
    ("template", "brief", "fault"),
    [
        ("{name} costs {cell_1}.", ONE_ROW, "{cell_2} is left out"),
        ("{name} costs {cell_1}, at {cell_2}, for 2 nights.", ONE_ROW, "'2' is written as a literal"),
        ("{name} costs {cell_1}, at {cell_2}, like Moss Barn.", ONE_ROW, "'moss barn' is written as a literal"),
        ("{name} costs {cell_1}, at {cell_2} <unit>.", ONE_ROW, "it holds a placeholder"),
        ("{name} has {label_1} {cell_2}, {label_2} {cell_1}.", ONE_ROW, "a cell has another column's label"),
        ("{name} does not cost {cell_1}, at {cell_2}.", ONE_ROW, "it adds a negation"),
        ("Yes, {name} costs {cell_1}, at {cell_2}.", ONE_ROW, "it gives a verdict where there is none"),
        ("Yes, {name} costs {cell_1}, at {cell_2}.", DENIAL, "it does not open with the verdict"),
        ("I found huts {want_not_1} at {want_1}.", NOT_TWELVE, "it lacks a negation"),
        ("There are no huts at {want_1} {want_not_1}.", NOT_TWELVE, "a negation has left its constraint"),
        ("No huts at {want_1} are {want_not_1} at {want_1}.", NOT_TWELVE, "a negation has left its constraint"),
        (
            "No huts with {want_label_1} {want_2} and {want_label_2} {want_1}.",
            BOUNDED,
            "a label has left its constraint",
        ),
    ],
)
def test_a_fault_is_named(template, brief, fault):
    assert fault in faults(filled(template, brief), brief)


def test_a_cell_must_stand_by_its_own_row():
    swapped = filled("{name} costs {cell_1}, and {name} costs {cell_1}.", PRICES, [0, 1, 1, 0])
    assert "a clause mixes rows" in faults(swapped, PRICES)


def test_the_winner_must_be_the_first_row():
    template = "{name} has the {rank} {rank_label}: {cell_1}. {name} costs {cell_1}."
    assert faults(filled(template, CHEAPER, [1, None, None, 1, 0, 0]), CHEAPER) == ["the wrong row wins"]


def test_a_fact_must_come_from_the_brief():
    said = filled(compose(PRICES, Phrasing()), PRICES)
    forged = replace(said, pieces=(*said.pieces, Fact(Role.FIGURE, (Part("99"),))))
    assert faults(forged, PRICES) == ["{figure} is not a fact of the brief"]


def test_a_style_may_change_only_the_wording():
    said = filled(compose(PRICES, Phrasing()), PRICES)
    assert keeps_facts(replace(said, pieces=("Certainly. ", *said.pieces)), said)
    assert not keeps_facts(replace(said, pieces=said.pieces[::-1]), said)
    assert not keeps_facts(replace(said, pieces=(*said.pieces, " I have three more.")), said)
