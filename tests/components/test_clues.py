from datetime import date, datetime

import pytest

from felicity.components.detector.clues import Clues
from felicity.components.detector.quantities import as_term, find_quantities
from felicity.components.detector.tokens import tokenize
from felicity.components.protocols import Turn
from felicity.components.state import State
from felicity.kb.inference import infer, profile
from felicity.kb.matching import match
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Column, Kind, Spread, Value

WEDNESDAY = date(2025, 6, 11)


def read(text, kind, unit=None, low=0, high=5000):
    column, spread = Column("c", "c", kind, unit), Spread((), low, high)
    return next(term for quantity in find_quantities(text, WEDNESDAY) if (term := as_term(quantity, column, spread)))


@pytest.mark.parametrize(
    ("text", "unit", "number"),
    [
        ("1.5k", None, 1500),
        ("$1,500", "$", 1500),
        ("fifteen hundred", None, 1500),
        ("a hundred and five", None, 105),
        ("minus 4", None, -4),
        ("an hour and a half", "minutes", 90),
        ("2 hours 30 minutes", "minutes", 150),
        ("500 g", "kg", 0.5),
        ("2 years", "months", 24),
        ("5m", "km", 0.005),
        ("5m", "$", 5_000_000),
    ],
)
def test_amounts_are_read_in_the_columns_unit(text, unit, number):
    assert read(text, Kind.NUMBER, unit).number == number


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("6pm", "18:00"),
        ("09:15", "09:15"),
        ("half past nine", "09:30"),
        ("noon", "12:00"),
        ("quarter to 12 in the morning", "11:45"),
        ("evening 7:30", "19:30"),
        ("3", "15:00"),
    ],
)
def test_times(text, time):
    assert read(text, Kind.TIME, low=6 * 60).text == time


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("tomorrow", "12 June 2025"),
        ("friday", "13 June 2025"),
        ("last month", "May 2025"),
        ("two years ago", "2023"),
        ("3rd of March 2021", "3 March 2021"),
        ("the nineties", "1990 to 1999"),
    ],
)
def test_dates_follow_the_clock(text, period):
    assert read(text, Kind.DATE, low=None, high=None).text == period


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("try pf changs", "P.F. Chang's"),
        ("cafe ole", "Café Olé"),
        ("the brass monkye", "The Brass Monkey"),
        ("c++", "C++"),
    ],
)
def test_values_are_found_however_they_are_typed(text, meant):
    cells = ["P.F. Chang's", "Café Olé", "The Brass Monkey", "C", "C++"]
    table, rows = infer("things", ["name"], [[cell] for cell in cells])
    values = [Value("name", row.cells["name"], row) for row in rows]
    best, *_ = match([token.text for token in tokenize(text)], profile(table, rows), values)
    assert [value.text for value in best.values] == [meant]


def test_untidy_spellings_of_a_value_are_found_together():
    cells = ["Desk", "Desk.", "Ｄｅｓｋ"]
    table, rows = infer("things", ["name", "type"], [[f"Lot {n}", cell] for n, cell in enumerate(cells * 2)])
    [found] = match(["desk"], profile(table, rows), [])
    assert [value.text for value in found.values] == cells


@pytest.mark.parametrize(
    ("text", "cells", "meant"),
    [
        ("any couches?", ["Sofas", "Beds"], ["Sofas"]),
        ("a second-hand one", ["Used", "New"], ["Used"]),
        ("the second one", ["Used", "New"], []),
        ("any couches?", ["Sofa", "Couch"], ["Couch"]),
        ("any couches?", ["Sofa", "Settee"], []),
    ],
)
def test_a_category_is_found_by_a_common_synonym_that_fits_no_other(text, cells, meant):
    table, rows = infer("things", ["name", "type"], [[f"Lot {n}", cell] for n, cell in enumerate(cells * 2)])
    evidence = Evidence(profile(table, rows), ())
    clues = Clues(Turn(text, State(), [evidence], datetime(2025, 6, 11)), evidence)
    assert [value.text for candidate in clues.candidates for value in candidate.values] == meant
