from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from felicity.kb.errors import UsageError
from felicity.kb.inference import infer
from felicity.kb.settings import TableSettings
from felicity.kb.text import words


def column(header, cells, **given):
    records = [[f"Item {n}", cell] for n, cell in enumerate(cells)]
    table, rows = infer("t", ["name", header], records, TableSettings(columns={header: given}))
    return table.by_name[header], rows


@pytest.mark.parametrize(
    ("header", "cells", "described", "numbers"),
    [
        ("fee", ["$1,200.50", "($3)", "$1.5k"], ("fee", "number", "$"), [1200.5, -3, 1500]),
        ("Mass (kg)", ["2", "500 g", "n/a"], ("mass", "number", "kg"), [2, 0.5, None]),
        ("prep_min", ["5", "0", "-"], ("prep", "number", "minutes"), [5, 0, None]),
        ("trip", ["45 min", "1h 30m", "50 min"], ("trip", "number", "min"), [45, 90, 50]),
        ("share", ["12%", "0.5%"], ("share", "number", "%"), [12, 0.5]),
        ("size", ["1,5", "1.234,25"], ("size", "number", None), [1.5, 1234.25]),
        ("size", ["1", "2", "3", "4", "ask"], ("size", "number", None), [1, 2, 3, 4, None]),
        ("petsOK", ["Y", "N", ""], ("pets OK", "flag", None), [1, 0, None]),
        ("leaveAt", ["9:05", "1:30 PM", "24:10"], ("leave at", "time", None), [545, 810, 1450]),
        (
            "due",
            ["13/02/2024", "01/03/2024"],
            ("due", "date", None),
            [date(2024, 2, 13).toordinal(), date(2024, 3, 1).toordinal()],
        ),
        ("Added", ["45352"], ("added", "date", None), [date(2024, 3, 1).toordinal()]),
        ("shipped_at", ["45352"], ("shipped at", "date", None), [date(2024, 3, 1).toordinal()]),
        ("Sold", ["45352"], ("sold", "number", None), [45352]),
        ("due date", ["45352"], ("due date", "date", None), [date(2024, 3, 1).toordinal()]),
        ("lot", ["0041", "1200"], ("lot", "detail", None), [None, None]),
        ("phone", ["5550111", "5550112"], ("phone", "detail", None), [None, None]),
        ("side", ["N", "S", "N", "N"], ("side", "category", None), [None] * 4),
        ("notes", ["Bring a warm coat", "Shut on most Sundays"], ("notes", "text", None), [None, None]),
    ],
)
def test_kinds(header, cells, described, numbers):
    found, rows = column(header, cells)
    assert (found.label, found.kind, found.unit) == described
    assert [row.numbers.get(header) for row in rows] == numbers


def test_settings_settle_how_cells_are_read():
    assert column("due", ["03/04/2024"], dates="mdy")[1][0].numbers["due"] == date(2024, 3, 4).toordinal()
    assert column("cents", ["1250"], scale=0.01)[1][0].cells["cents"] == "12.50"
    assert column("year", ["1999"], type="category")[1][0].numbers == {}
    assert column("on", ["45352.5"], type="date")[1][0].cells["on"] == "2024-03-01 12:00"


@pytest.mark.parametrize(
    ("header", "naming"),
    [(["id", "maker", "Product Name"], "Product Name"), (["id", "maker", "gadget"], "gadget"), (["id", "maker"], "id")],
)
def test_the_naming_column(header, naming):
    records = [[f"A{n}", "Acme", f"Big {name}"][: len(header)] for n, name in enumerate(["Saw", "Axe", "Awl"])]
    assert infer("gadgets", header, records)[0].naming.name == naming


@pytest.mark.parametrize(
    "given", [{"where": {"price range": "low"}}, {"scope": "price range"}, {"columns": {"price range": {}}}]
)
def test_a_misspelt_column_is_refused_with_the_near_name(given):
    with pytest.raises(UsageError, match="Did you mean 'pricerange'"):
        infer("t", ["name", "pricerange"], [["A", "low"]], TableSettings(**given))


_CELLS = st.text(max_size=12) | st.text("0123456789.,:/-$ ehm%", max_size=12)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.text(min_size=1, max_size=8), min_size=2, max_size=2, unique=True),
    st.lists(st.tuples(_CELLS, _CELLS), min_size=1),
)
def test_any_cells_give_a_table_or_a_usage_error(header, records):
    try:
        table, rows = infer("t", header, records)
    except UsageError:
        return
    assert table.naming
    assert len(rows) == len(records)


@settings(derandomize=True)
@given(st.text(st.characters(max_codepoint=127)))
def test_ascii_text_splits_as_other_text_does(text):
    assert [*words(text), "e"] == words(f"{text} é")
