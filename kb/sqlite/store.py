"""One table in SQLite: its records, its distinct values and the words in them, with each column's codes in memory."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Self

import numpy as np

from felicity.kb import terms, text
from felicity.kb.layout import Field, Layout, clip
from felicity.kb.schema import Row, Value
from felicity.kb.sheet import Sheet
from felicity.kb.sqlite.arrays import Floats, Integers, Mask, marked
from felicity.kb.sqlite.spelling import Speller
from felicity.kb.sqlite.vector import EMPTY, Vector

_SCHEMA = """
CREATE TABLE record (position INTEGER PRIMARY KEY, id TEXT, {cells});
CREATE TABLE value (place INTEGER, key TEXT, code INTEGER, PRIMARY KEY (place, key)) WITHOUT ROWID;
CREATE TABLE posting (term TEXT, stem TEXT, place INTEGER, codes BLOB);
"""
_INDEXES = """
CREATE INDEX posting_term ON posting (term);
CREATE INDEX posting_stem ON posting (stem) WHERE stem IS NOT NULL;
"""


def scratch_database() -> sqlite3.Connection:
    """A private database, which spills from memory to a temporary file as it grows."""
    database = sqlite3.connect("", check_same_thread=False)
    database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536;")
    return database


class Store:
    """Rows keep their position for good, and a deleted row's is never used again."""

    def __init__(
        self, database: sqlite3.Connection, layout: Layout, alive: Mask, vectors: Mapping[int, Vector], speller: Speller
    ) -> None:
        self.database, self.layout, self.alive, self.vectors, self.speller = database, layout, alive, vectors, speller
        self.row = lru_cache(maxsize=4096)(self._row)

    @classmethod
    def build(cls, layout: Layout, sheet: Sheet) -> Self:
        database = scratch_database()
        database.executescript(_SCHEMA.format(cells=", ".join(f"c{place} TEXT" for place in range(len(layout.fields)))))
        vectors = {
            place: Vector(owners=None if field.separator is None else np.zeros(0, np.int32))
            for place, field in layout.visible.items()
        }
        store = cls(database, layout, np.zeros(0, np.bool_), vectors, Speller())
        store.add(sheet)
        database.executescript(_INDEXES)  # quicker after the rows than before
        for place in set(map(layout.place, layout.settings.scope)):
            database.execute(f"CREATE INDEX record_{place} ON record (c{place})")
        return store

    def record(self, position: int) -> tuple[str, Sequence[str]]:
        """A row's id and cells."""
        _, row_id, *record = self.database.execute("SELECT * FROM record WHERE position = ?", (position,)).fetchone()
        return row_id, record

    def _row(self, position: int) -> Row:
        return self.layout.row(*self.record(position))

    def value(self, place: int, first: int) -> Value:
        """The value at `first` among a column's codes."""
        field = self.layout.fields[place]
        position, slot = self.vectors[place].locate(first)
        row = self.row(position)
        if field.separator is None:
            return Value(field.name, row.cells[field.name] or "", row)
        return Value(field.name, sorted(field.items(self.record(position)[1][place]), key=field.key)[slot], row)

    def with_ids(self, ids: Iterable[str]) -> Mask:
        wanted = set(ids)
        positions = json.dumps([row_id.partition("-")[0] for row_id in wanted])
        found = self.database.execute(
            "SELECT position, id FROM record WHERE position IN (SELECT CAST(value AS INTEGER) FROM json_each(?))",
            (positions,),
        )
        return marked(len(self.alive), np.array([position for position, row_id in found if row_id in wanted], np.intp))

    def with_texts(self, wanted: Iterable[tuple[int, str]]) -> Mask:
        """The rows that hold exactly each text at its place."""
        rows = self.alive.copy()
        for place, item in wanted:
            field = self.layout.fields[place]
            test = f"c{place} = ?" if field.separator is None else f"instr(c{place}, ?)"
            found = self.database.execute(f"SELECT position, c{place} FROM record WHERE {test}", (item,))
            rows &= marked(len(rows), np.array([n for n, cell in found if item in field.items(cell)], np.intp))
        return rows

    def code(self, place: int, key: str) -> int:
        found = self.database.execute("SELECT code FROM value WHERE place = ? AND key = ?", (place, key)).fetchone()
        return found[0] if found else EMPTY

    def with_stem(self, place: int, stem: str) -> Mask:
        """The codes of a column's values that hold a word with this stem."""
        found = self.database.execute(
            "SELECT codes FROM posting WHERE place = ?1 AND (stem = ?2 OR (term = ?2 AND stem IS NULL))", (place, stem)
        )
        return marked(len(self.vectors[place].measures), np.frombuffer(b"".join(codes for (codes,) in found), np.int32))

    def ranks(self, place: int) -> Floats:
        """By code, what a column sorts by."""
        vector = self.vectors[place]
        if not self.layout.fields[place].kind.worded:
            return vector.measures
        if vector.ranks is None:
            found = self.database.execute("SELECT code FROM value WHERE place = ? ORDER BY key", (place,))
            codes = np.fromiter(chain.from_iterable(found), np.intp)
            vector.ranks = np.full(len(vector.measures), np.nan)
            vector.ranks[codes] = np.arange(len(codes))
        return vector.ranks

    def add(self, sheet: Sheet) -> None:
        positions = range(len(self.alive), len(self.alive) + len(sheet))
        self.alive = np.pad(self.alive, (0, len(sheet)), constant_values=True)
        self.put(positions, map(self.layout.row_id, positions, sheet.records()), sheet)

    def put(self, positions: Sequence[int], ids: Iterable[str], sheet: Sheet) -> None:
        with self.database:
            self.database.executemany(
                f"INSERT OR REPLACE INTO record VALUES (?, ?{', ?' * len(sheet.columns)})",
                zip(positions, ids, *sheet.columns, strict=True),
            )
            rows = np.array(positions, np.int32)
            for place, field in self.layout.visible.items():
                self._encode(place, field, rows, sheet.columns[place])
        self.row.cache_clear()

    def delete(self, positions: Sequence[int]) -> None:
        """Codes and postings stay behind, but no living row leads to them."""
        with self.database:
            self.database.executemany("DELETE FROM record WHERE position = ?", zip(positions))
        self.alive[np.array(positions, np.intp)] = False

    def _encode(self, place: int, field: Field, positions: Integers, cells: Sequence[str]) -> None:
        distinct = list(dict.fromkeys(cells))
        if field.separator is None:
            keys = list(map(field.key, distinct))
            codes = self._register(place, field, dict(zip(keys, distinct, strict=True)))
            by_cell = dict(zip(distinct, map(codes.__getitem__, keys), strict=True))
            encoded = map(by_cell.__getitem__, cells)
        else:
            items = {cell: {field.key(item): item for item in field.items(cell) or [""]} for cell in distinct}
            codes = self._register(place, field, {key: item for keyed in items.values() for key, item in keyed.items()})
            lists = {cell: [codes[key] for key in sorted(keyed)] for cell, keyed in items.items()}
            positions = positions.repeat([len(lists[cell]) for cell in cells])
            encoded = map(int, chain.from_iterable(map(lists.__getitem__, cells)))
        self.vectors[place].put(len(self.alive), positions, np.fromiter(encoded, np.int32))

    def _register(self, place: int, field: Field, items: Mapping[str, str]) -> dict[str, int]:
        """The code for each key. An item that is new to the column gets the next one, and is indexed."""
        vector = self.vectors[place]
        start = len(vector.measures)
        codes = {key: self.code(place, key) for key in items} if start > 1 else dict.fromkeys(items, EMPTY)
        if new := sorted(key for key, code in codes.items() if key and code == EMPTY):
            new.sort(key=len)  # so that every posting starts with its shortest values
            codes.update(zip(new, range(start, start + len(new)), strict=True))
            self.database.execute(  # several times as fast as a statement for each
                "INSERT INTO value SELECT ?, value, key + ? FROM json_each(?)",
                (place, start, json.dumps(new, ensure_ascii=False)),
            )
            if field.kind.worded:
                measures = self._post(place, field, start, list(map(items.__getitem__, new)))
            else:
                measures = list(map(float, new))
            vector.measures = np.concatenate([vector.measures, np.array(measures, np.float64)])
            vector.ranks = None
        return codes

    def _post(self, place: int, field: Field, start: int, items: Sequence[str]) -> list[float]:
        """Index the terms of items whose codes run from `start`, and count the words of each."""
        numbering: dict[str, int] = defaultdict(lambda: len(numbering))
        number = numbering.__getitem__
        term_numbers: list[int] = []
        lengths: list[float] = []
        term_counts = []
        for words in map(text.words, items):
            lengths.append(len(words))
            words += terms.joins(words, field.kind)
            term_counts.append(len(words))
            term_numbers += map(number, words)
        pairs = np.array(term_numbers, np.int64) << 32 | np.arange(start, start + len(items)).repeat(term_counts)
        pairs.sort()
        pairs = pairs[np.diff(pairs, prepend=-1) > 0]
        packed = pairs.astype(np.int32).tobytes()  # the cast keeps the codes, grouped by term
        ends = (np.bincount(pairs >> 32).cumsum() * 4).tolist()
        self.speller.learn(numbering)
        self.database.executemany(
            f"INSERT INTO posting VALUES (?, ?, {place}, ?)",
            (
                (clip(term), _stem_unless_same(term), packed[begin:end])
                for term, begin, end in zip(numbering, [0, *ends], ends, strict=False)
            ),
        )
        return lengths


def _stem_unless_same(term: str) -> str | None:
    stem = term if term.isdigit() or term.startswith(terms.JOINED) else text.stem(term)
    return None if stem == term else clip(stem)
