"""`felicity init` and `felicity index`."""

import asyncio

import pytest
from openpyxl import Workbook

from felicity.agent.cli import main
from felicity.agent.config import load_config
from felicity.kb.errors import UsageError

FERRIES = """\
Vessel,Fare,No,a: b #1,Weight (t)
Puffin,£4.50,yes,x,12
Skua,£3,no,x,14
Tern,ask,no,y,9
Auk,£2,no,x,9
Gull,£2,no,x,9
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ferries.csv").write_text(FERRIES, encoding="utf-8")
    return tmp_path


async def test_init_writes_a_config_that_means_what_was_inferred(folder, embedded, capsys):
    (folder / "configs").mkdir()
    assert main(["init", "ferries.csv", "--out", "configs/mine.yaml"]) == 0
    shown = capsys.readouterr().out
    assert "5 rows, named by Vessel" in shown
    assert "'ask'" in shown
    settings = load_config("configs/mine.yaml").tables["ferries"]
    assert (settings.columns["Weight (t)"].label, settings.columns["Fare"].unit) == ("weight", "£")
    plain = settings.model_copy(update={"columns": {}})
    [configured], [inferred] = [
        await (await embedded({"ferries": given})).lookup([], {}) for given in (settings, plain)
    ]
    assert configured.profile.table == inferred.profile.table


async def test_init_leaves_an_ambiguity_for_the_user_to_settle(folder, embedded):
    (folder / "due.csv").write_text("task,due\nPaint,03/04/2024\nSand,05/06/2024\n")
    assert main(["init", "due.csv"]) == 0
    assert 'add dates: "dmy" or "mdy"' in (folder / "agent.yaml").read_text()
    with pytest.raises(UsageError, match="two ways"):
        await embedded(load_config("agent.yaml").tables)


def test_init_makes_a_table_of_each_sheet(folder):
    book = Workbook()
    for sheet in book.create_sheet("Crew"), book.create_sheet("Ports"):
        sheet.append(["name", "size"])
        sheet.append(["One", 1])
    book.save("line.xlsx")
    assert main(["init", "line.xlsx"]) == 0
    assert [table.sheet for table in load_config("agent.yaml").tables.values()] == ["Crew", "Ports"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["init", "missing.csv"], "no table file"),
        (["init", "ferries.csv", "--out", "ferries.csv"], "already exists"),
        (["init", "ferries.csv", "--out", "no/such/folder.yaml"], "Cannot write"),
        (["init", "ferries.csv", "--index", "x"], "Give either"),
        (["index", "local.yaml"], "needs no indexing"),
    ],
)
def test_mistakes_get_one_line(folder, capsys, arguments, cause):
    (folder / "local.yaml").write_text("tables: {ferries: {source: ferries.csv}}")
    assert main(arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


async def test_index_then_init_from_the_server(folder, proxy, client, prefix, closing, capsys, monkeypatch):
    (folder / "load.yaml").write_text(
        "tables: {ferries: {source: ferries.csv, columns: {Fare: {hidden: true}}}}\n"
        f"kb: {{type: elasticsearch, url: '{proxy.url}', prefix: {prefix}}}"
    )
    assert await asyncio.to_thread(main, ["index", "load.yaml"]) == 0
    assert "5 rows" in capsys.readouterr().out
    await client.index(index=f"{prefix}theirs", document={"name": "Puffin", "fare": 4.5}, refresh=True)
    monkeypatch.setenv("ES_API_KEY", "k3y")
    for name, columns in ("ferries", ["Vessel", "No", "a: b #1", "Weight (t)"]), ("theirs", ["name", "fare"]):
        assert (
            await asyncio.to_thread(main, ["init", proxy.url, "--index", prefix + name, "--out", f"{name}.yaml"]) == 0
        )
        assert "k3y" not in (folder / f"{name}.yaml").read_text()
        kb = load_config(f"{name}.yaml").stage("kb")
        closing.push_async_callback(kb.close)
        await kb.open()
        assert list((await kb.lookup([], {}))[0].profile.table.by_name) == columns
