"""What only the embedded back end does: follow its file, cache it, and keep off the event loop."""

import asyncio
import os
import random
import sqlite3
from contextlib import closing

import pytest
from blockbuster import blockbuster_ctx
from rapidfuzz.distance import OSA

from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.query import Query, Sort
from felicity.kb.settings import TableSettings
from felicity.kb.sqlite import SqliteKnowledgeBase, cache, table
from felicity.kb.sqlite.spelling import Speller


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "_CACHED_FROM_BYTES", 0)
    (path := tmp_path / "huts.csv").write_text("name,beds,kit\nTarn,4,stove|mat\nCrag,6,mat\n")
    return path


def huts(source, **settings):
    return {"huts": TableSettings(source=source, **{"columns": {"kit": {"separator": "|"}}, **settings})}


async def names(kb):
    [result] = await kb.search([Query("huts", order=Sort("name"), limit=9)])
    return [row.cells["name"] for row in result.rows]


async def test_a_cached_table_is_not_read_again_and_answers_alike(embedded, source, monkeypatch):
    first = await embedded(huts(source))
    monkeypatch.setattr(table, "read_table", None)
    second = await embedded(huts(source))
    assert repr(await second.lookup(["tran", "stoves"], {})) == repr(await first.lookup(["tran", "stoves"], {}))
    assert await names(second) == ["Crag", "Tarn"]


async def test_a_changed_file_is_read_again_even_with_the_same_size_and_date(embedded, source):
    running, before = await embedded(huts(source)), source.stat()
    await asyncio.sleep(0.02)  # a tick of the file system's clock
    source.write_text(source.read_text().replace("Tarn", "Fell"))
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert await names(await embedded(huts(source))) == await names(running) == ["Crag", "Fell"]


async def test_a_write_to_a_databases_log_is_seen(embedded, tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "huts.db", isolation_level=None)) as database:
        database.executescript(
            "PRAGMA journal_mode = WAL; CREATE TABLE huts (name, kit); INSERT INTO huts VALUES ('Tarn', '');"
        )
        kb = await embedded(huts(path))
        profile = (await kb.lookup([], {}))[0].profile
        assert (await kb.lookup([], {}))[0].profile is profile
        database.execute("INSERT INTO huts VALUES ('Crag', '')")
        assert await names(kb) == ["Crag", "Tarn"]


async def test_a_file_that_breaks_fails_turns_until_it_is_mended(embedded, source):
    kb, good = await embedded(huts(source)), source.read_text()
    source.unlink()
    assert await names(kb) == ["Crag", "Tarn"]
    source.write_text("")
    with pytest.raises(UnavailableError, match="is empty"):
        await names(kb)
    source.write_text(good)
    assert await names(kb) == ["Crag", "Tarn"]


async def test_other_settings_another_format_or_damage_rebuild_the_cache(embedded, source, tmp_path, monkeypatch):
    await embedded(huts(source))
    [file] = (tmp_path / "cache").iterdir()
    assert file.stat().st_mode & 0o077 == 0
    assert await names(await embedded(huts(source, where={"beds": 4}))) == ["Tarn"]
    written = file.stat().st_ino
    monkeypatch.setattr(cache, "FORMAT", cache.FORMAT + 1)
    await embedded(huts(source, where={"beds": 4}))
    assert file.stat().st_ino != written
    file.write_bytes(b"damaged" * 100)
    assert await names(await embedded(huts(source))) == ["Crag", "Tarn"]


async def test_unused_cache_files_are_removed_but_no_others(embedded, source, tmp_path):
    await embedded(huts(source))
    (theirs := tmp_path / "cache" / "theirs.sqlite").touch()
    for file in (before := set(theirs.parent.iterdir())):
        os.utime(file, (0, 0))
    await embedded(huts(source.rename(tmp_path / "moved.csv")))
    assert before & set(theirs.parent.iterdir()) == {theirs}


async def test_an_unwritable_cache_is_a_warning(embedded, source, tmp_path, caplog):
    (tmp_path / "cache").touch()
    assert await names(await embedded(huts(source))) == ["Crag", "Tarn"]
    assert "Cannot cache" in caplog.text


async def test_edits_reach_neither_the_file_nor_the_cache(embedded, source):
    for _ in range(3):  # built, then twice from the cache
        kb = await embedded(huts(source))
        await kb.add("huts", [{"name": "Fell", "kit": ["axe"]}])
        await kb.delete("huts", {"kit": "stove"})
        assert await names(kb) == ["Crag", "Fell"]


async def test_a_number_from_python_follows_the_columns_decimal_mark(embedded, source):
    source.write_text("name;beds;kit\nTarn;4,5;mat\n")
    kb = await embedded(huts(source))
    await kb.update("huts", {"name": "Tarn"}, {"beds": 1.125})
    assert (await kb.lookup([], {}))[0].profile.spreads["beds"].high == 1.125


async def test_a_small_scope_and_a_common_word_are_not_crowded_out(embedded):
    rows = [
        {"name": f"{word} {n}", "owner": "bob"}
        for word in ("Lamp", "Rater")
        for n in range(100 if word == "Rater" else 900)
    ]
    kb = await embedded({"t": TableSettings(source=[*rows, {"name": "Very Old Brass Lamp", "owner": "ann"}])})
    assert [value.text for value in (await kb.lookup(["lamp"], {"owner": "ann"}))[0].values] == ["Very Old Brass Lamp"]
    assert "Lamp 0" in {value.text for value in (await kb.lookup(["rated", "lamp"], {}))[0].values}


async def test_nothing_blocks_the_event_loop(source, tmp_path):
    with blockbuster_ctx():
        kb = SqliteKnowledgeBase(huts(source), cache=tmp_path)
        await kb.open()
        await asyncio.gather(kb.lookup(["tarn"], {}), kb.add("huts", [{"name": "Fell"}]), names(kb))
        await kb.close()
    with pytest.raises(UsageError, match="not open"):
        await names(kb)


def test_the_speller_misses_no_near_word():
    rng = random.Random(0)
    words = sorted({"".join(rng.choices("abcdefgé", k=rng.randint(5, 9))) for _ in range(2000)})
    speller = Speller()
    speller.learn(words[:1500])
    speller.learn(words[1000:])
    for typed in rng.sample(words, 50):
        assert speller.near(typed, 2) == {word: d for word in words if (d := OSA.distance(typed, word)) <= 2}
