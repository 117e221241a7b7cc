import pytest

from felicity.components.builder import labels
from felicity.components.builder.wording import Wording, counted
from felicity.components.facts import Brief, Move, Role
from felicity.components.filler.lookup import draft, look_up
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.messages import Constraint, Match, Op, Order, Term
from felicity.kb.inference import infer, profile
from felicity.kb.schema import Column, Kind
from felicity.kb.settings import ColumnSettings, TableSettings

KINDS = {
    "name": Kind.NAME,
    "area": Kind.CATEGORY,
    "band": Kind.CATEGORY,
    "managed by": Kind.CATEGORY,
    "beds": Kind.NUMBER,
    "elevation": Kind.NUMBER,
    "established": Kind.NUMBER,
    "parking": Kind.FLAG,
    "pets allowed": Kind.FLAG,
    "notes": Kind.TEXT,
}
TABLE, ROWS = infer(
    "data",
    list(KINDS),
    [
        ("Fern Hut", "north", "cheap", "Ida Voss", "1", "300", "1990", "yes", "no", "Quiet. Steep path."),
        ("Moss Barn", "north", "cheap", "", "4", "120", "2004", "yes", "yes", "By the weir"),
    ],
    TableSettings(columns={name: ColumnSettings(type=kind) for name, kind in KINDS.items()}),
)
SAY = Wording(profile(TABLE, ROWS))
FLUENT = Phrasing("place", {"area": "in the", "band": "adjective"})


def value(column, text, op=Op.IS):
    return Constraint(column, op, (Term(text, Match.CELL),))


def figure(column, number, op=Op.IS):
    return Constraint(column, op, (Term(str(number), Match.NUMBER, number),))


def said(move, *facts, phrasing=FLUENT, **parts):
    brief = Brief(move, SAY.profile, facts, **parts)
    template = compose(brief, phrasing)
    return draft(template, brief, look_up(template, brief)).text


def cells(rows, *columns):
    return SAY.rows(rows, [TABLE.by_name[name] for name in columns])


def test_a_listing_repeats_the_constraints():
    wants = SAY.wants([figure("parking", 1), value("band", "cheap"), value("area", "north")])
    facts = (counted(Role.TOTAL, 2), *wants, *SAY.rows(ROWS))
    assert said(Move.LIST, *facts) == "I found 2 cheap places in the north with parking: Fern Hut, and Moss Barn."
    assert said(Move.LIST, *facts, phrasing=Phrasing()).startswith(
        "I found 2 results with the area north and the band cheap and with parking:"
    )


@pytest.mark.parametrize(
    ("constraints", "sought"),
    [
        ([figure("elevation", 200, Op.LT)], "places with an elevation under 200"),
        ([figure("elevation", 200, Op.GE)], "places with an elevation of at least 200"),
        ([figure("beds", 2, Op.GE), figure("beds", 5, Op.LE)], "places with between 2 and 5 beds"),
        ([figure("beds", 1)], "places with 1 bed"),
        ([figure("established", 1950, Op.LT)], "places with a year established before 1950"),
        ([value("managed by", "Ida Voss")], "places managed by Ida Voss"),
        ([value("area", "north", Op.NOT), figure("beds", 3)], "places with 3 beds that are not in the north"),
        ([figure("pets allowed", 0), figure("parking", 0)], "places without parking that do not allow pets"),
        ([Constraint("notes", Op.NOT, (Term("weir", Match.WORDS),))], 'places whose notes do not mention "weir"'),
    ],
)
def test_constraints_read_as_english(constraints, sought):
    assert said(Move.NO_MATCH, *SAY.wants(constraints)) == f"I couldn't find any {sought}."


@pytest.mark.parametrize(
    ("rows", "columns", "text"),
    [
        (ROWS[:1], ["beds", "pets allowed"], "Fern Hut has 1 bed, and it does not allow pets."),
        (ROWS, ["beds"], "The number of beds is 1 for Fern Hut, and 4 for Moss Barn."),
        (ROWS[:1], ["established"], "The year established for Fern Hut is 1990."),
        (ROWS[:1], ["notes"], 'The notes of Fern Hut are "Quiet. Steep path."'),
        (ROWS, ["managed by"], 'Fern Hut is managed by Ida Voss. I don\'t have the "managed by" entry for Moss Barn.'),
    ],
)
def test_cells_read_as_sentences(rows, columns, text):
    assert said(Move.CELLS, *cells(rows, *columns)) == text


def test_a_comparison_names_its_winner_and_then_each_row():
    facts = (*SAY.rank(Order("established"), of_two=True), *cells(ROWS, "established"))
    assert said(Move.COMPARE, *facts, verdict=False) == (
        "No, Fern Hut has the earlier year established. "
        "The year established is 1990 for Fern Hut, and 2004 for Moss Barn."
    )


@pytest.mark.parametrize(
    ("label", "yes", "no"),
    [
        ("wifi", "has wifi", "has no wifi"),
        ("has pool", "has a pool", "has no pool"),
        ("live music", "has live music", "has no live music"),
        ("in stock", "is in stock", "is not in stock"),
        ("licensed for music", "is licensed for music", "is not licensed for music"),
        ("accepts cards", "accepts cards", "does not accept cards"),
        ("permit required", "requires a permit", "does not require a permit"),
    ],
)
def test_a_flag_becomes_a_predicate(label, yes, no):
    column = Column(label, label, Kind.FLAG)
    assert (labels.predicate(column, True), labels.predicate(column, False)) == (yes, no)


@pytest.mark.parametrize(
    ("label", "kind", "noun"),
    [
        ("leave at", Kind.TIME, "departure time"),
        ("closes", Kind.TIME, "closing time"),
        ("added on", Kind.DATE, "date added"),
        ("use by", Kind.DATE, '"use by" date'),
        ("from", Kind.CATEGORY, "origin"),
        ("furnished", Kind.FLAG, "furnished status"),
    ],
)
def test_a_label_becomes_a_noun(label, kind, noun):
    assert labels.noun(Column(label, label, kind)) == noun
