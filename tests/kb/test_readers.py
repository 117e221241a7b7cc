"""Every format, and every ordinary way of saving one, gives the same table."""

import json
import sqlite3
import sys
from contextlib import closing
from datetime import date, time

import pytest
from openpyxl import Workbook

from felicity.kb.errors import UsageError
from felicity.kb.inference import lay_out
from felicity.kb.readers import read_table
from felicity.kb.settings import TableSettings

HEADER = ["Name", "Code", "Price", "Opened", "Note"]
RECORDS = [
    ["Café Ré", "007", 1250.5, date(2021, 3, 14), "Quiet, with a view"],
    ["Old Mill", "010", 18.75, date(2019, 11, 2), None],
    ["Peña Hall", "230", 0, date(2020, 7, 25), "Steep"],
]
OBJECTS = [dict(zip(HEADER, record, strict=True)) for record in RECORDS]
CSV = """\
Name,Code,Price,Opened,Note
Café Ré,007,1250.5,2021-03-14,"Quiet, with a view"
Old Mill,010,18.75,2019-11-02,
Peña Hall,230,0,2020-07-25,Steep
"""
GERMAN = """\
Name;Code;Price;Opened;Note
Café Ré;007;1.250,5;14.03.2021;Quiet, with a view
Old Mill;010;18,75;02.11.2019;
Peña Hall;230;0;25.07.2020;Steep
"""


def load(source, **given):
    settings = TableSettings(source=source, **given)
    layout, sheet = lay_out("t", read_table("t", settings), settings)
    return layout.table, [layout.row("", record) for record in sheet.records()]


def meaning(source, **given):
    return [{**row.cells, **row.numbers} for row in load(source, **given)[1]]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="t.csv"):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        GERMAN,
        f"sep=;\n{GERMAN}",
        GERMAN.replace(";", "\t"),
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        CSV.encode("cp1252"),
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV.replace("ñ", "n\u0303"),
        CSV.replace("\n", ",\n,,,,\n\n"),
        CSV.replace(",0", " , 0").replace("Old Mill", " Old\u00a0Mill\0"),
        f"Venues, 2024\nExported by the office\n\n{CSV}",
        f"{CSV}Name,Code,Price,Opened,Note\nTotal,,1269.25,,\n\nSource: the office\n",
        CSV.replace("Note\n", "Note\n,,($),,\n"),
        CSV.replace("2021-03-14", "3/14/2021").replace("2019-11-02", "11/2/2019").replace("2020-07-25", "25 Jul 2020"),
    ],
    ids=lambda content: repr(content[:24]),
)
def test_variants_of_a_csv_file(saved, content):
    assert meaning(saved(content)) == meaning(OBJECTS)


def test_json(saved):
    text = json.dumps(OBJECTS, default=str)
    lines = "\r\n\r\n".join(json.dumps(row, default=str) for row in OBJECTS)
    for path in (
        saved(text, "a.json"),
        saved(f'{{"count": 3, "data": {{"rows": {text}}}}}', "b.json"),
        saved(lines.encode("utf-16"), "c.jsonl"),
    ):
        assert meaning(path) == meaning(OBJECTS)
    assert load(saved('[{"name": "A", "fare": 23.60}]', "d.json"))[1][0].cells["fare"] == "23.60"


def test_a_workbook(tmp_path):
    book = Workbook()
    book.active.append(["Read me"])
    book.active.append(["The venues are on the next sheet."])
    sheet = book.create_sheet("Venues")
    for row in [["Our venues"], [], HEADER, *RECORDS]:
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert meaning(tmp_path / "t.xlsx") == meaning(OBJECTS)


def test_a_workbooks_cells_are_as_excel_shows_them(tmp_path):
    formats = {
        '"$"#,##0.00': (1250.5, "$1,250.50"),
        "#,##0.00\\ [$€-407]": (-3, "-3.00 €"),
        '_("$"* #,##0_);_("$"* \\(#,##0\\)': (2.5, "$3"),
        "0.0%": (0.125, "12.5%"),
        "00000": (41, "00041"),
        '0.0 "kg"': (2, "2.0 kg"),
        "0.00E+00": (1500, "1500"),
        "h:mm": (time(9, 30), "09:30"),
    }
    sheet = (book := Workbook()).active
    for row in [["group", "name", *formats], ["Both", "A", *(value for value, _ in formats.values())], [None, "B"]]:
        sheet.append(row)
    for cell, number_format in zip(sheet[2][2:], formats, strict=True):
        cell.number_format = number_format
    sheet.merge_cells("A2:A3")
    book.save(tmp_path / "t.xlsx")
    first, second = load(tmp_path / "t.xlsx")[1]
    assert list(first.cells.values())[2:] == [shown for _, shown in formats.values()]
    assert second.cells["group"] == "Both"


def test_a_sqlite_file(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "t.db")) as database, database:
        database.execute(f'CREATE TABLE "our ""venues""" ({", ".join(HEADER)})')
        database.executemany(
            'INSERT INTO "our ""venues""" VALUES (?, ?, ?, ?, ?)', json.loads(json.dumps(RECORDS, default=str))
        )
        database.execute("CREATE TABLE other (x)")
    assert meaning(path, sheet='our "venues"') == meaning(OBJECTS)
    with pytest.raises(UsageError, match="several tables"):
        load(path)


def test_parquet_and_data_frames(tmp_path):
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame(OBJECTS, index=[5, 3, 9])
    frame.to_parquet(tmp_path / "t.parquet")
    for source in tmp_path / "t.parquet", frame, frame.convert_dtypes(), frame.set_index("Name"):
        assert meaning(source) == meaning(OBJECTS)
    singles = pandas.DataFrame({"name": ["A"], "score": pandas.Series([4.7], dtype="float32"), "on": [pandas.NaT]})
    assert meaning(singles) == [{"name": "A", "score": 4.7, "on": None}]


def test_parquet_without_its_reader_gives_the_pip_command(saved, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(UsageError, match="pip install pyarrow"):
        load(saved(b"", "t.parquet"))


def test_objects_flatten_and_lists_of_them_are_left_out(caplog):
    options = [{"colour": "red", "size": "S"}, {"colour": "blue", "size": "M"}]
    rows = [
        {"name": "Cap", "maker": None},
        {"name": "Vest", "maker": {"town": "Ely"}, "tags": ["a", "b"], "options": options},
    ]
    assert load(rows)[1][1].cells == {"name": "Vest", "maker.town": "Ely", "tags": "a, b"}
    assert "'options' holds lists of objects" in caplog.text


def test_the_encoding_can_be_given(saved):
    assert meaning(saved("name\nПётр\n".encode("cp1251")), encoding="cp1251") == [{"name": "Пётр"}]


def test_repeated_and_missing_headers_get_names(saved):
    table, _ = load(saved(",name,size,size\n0,A,1,2\n1,B,3,4\n"))
    assert list(table.by_name) == ["column 1", "name", "size", "size 4"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.csv", "", "is empty"),
        ("t.csv", "a,b\n", "no rows"),
        ("t.csv", "a,b\n1,2\n1,2,3\n4,5\n", "row 3 has 3 cells"),
        ("t.csv", 'a,b\n1,"open\n3,4\n', "never closed"),
        ("t.csv", b"PK\x03\x04\0\0\0", "not a text file"),
        ("t.csv", f"a,b\n1,{'x' * 100_001}\n", "100,000 characters"),
        ("t.csv", f"a,b\n1,{'x' * 200_000}\n", "100,000 characters"),
        ("t.csv", ",".join(map(str, range(501))), "500 columns"),
        ("t.csv", "a,due\nx,03/04/2024\n", r"'due'.*columns\.due\.dates"),
        ("t.csv", "a;n\nx;1.234\n", r"'n'.*columns\.n\.decimal"),
        ("t.json", '[{"a": 1},]', "line 1, column 1"),
        ("t.json", "[1]", "row 1 is a int"),
        ("t.json", '{"a": 1}', "no list of rows"),
        ("t.json", "[" * 100_000, "too deeply"),
        ("t.xlsx", "a,b", "not an Excel workbook"),
        ("t.db", "a,b\n" * 100, "SQLite database"),
        ("t.pdf", "a,b", "must end in"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_gets_one_line_with_the_cause(saved, name, content, cause):
    with pytest.raises(UsageError, match=cause) as refusal:
        load(saved(content, name))
    assert "\n" not in str(refusal.value)


def test_a_huge_or_missing_file_is_refused_at_once(tmp_path):
    with pytest.raises(UsageError, match="no table file"):
        load(path := tmp_path / "t.csv")
    with path.open("wb") as file:
        file.truncate((1 << 30) + 1)
    with pytest.raises(UsageError, match="1 GiB"):
        load(path)
