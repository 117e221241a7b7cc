"""Random tables and queries give the same results in plain Python, on SQLite and on the server."""

import random
from dataclasses import replace

import pytest

from felicity.kb import inference, text
from felicity.kb.matching import match
from felicity.kb.query import Aggregate, Function, Point, Query, Range, Reads, Relevance, Sort, Within
from felicity.kb.settings import TableSettings

WORDS = ["red", "Red", "lamp", "lamps", "café", "cafe", "O'Neil", "C++", "c", "the", "Zürich", "東京", "a&b", "running"]
WORDED, NUMERIC = ["name", "kind", "note"], ["price", "count", "ready", "at", "on"]


def random_rows(rng, size):
    def phrase(most):
        return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))

    makers = {
        "name": lambda: phrase(3),
        "kind": lambda: phrase(1),
        "note": lambda: phrase(14),
        "price": lambda: f"${rng.randrange(-20, 200) / 10:.2f}",
        "count": lambda: str(rng.randrange(4)),
        "ready": lambda: rng.choice(["yes", "No"]),
        "at": lambda: f"{rng.randrange(24):02}:{rng.randrange(60):02}",
        "on": lambda: f"2024-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
        "tags": lambda: [phrase(2) for _ in range(rng.randint(2, 3))],
        "lat": lambda: f"{rng.uniform(50, 51):.3f}",
        "lon": lambda: f"{rng.uniform(-1, 1):.3f}",
    }
    return [
        {
            name: rng.choice(["", "n/a"]) if n and name != "name" and rng.random() < 0.15 else make()
            for name, make in makers.items()
        }
        for n in range(size)
    ]


def random_query(rng, rows, worded, numeric):
    def cell(column):
        return rng.choice(rows).cells[column] or "red"

    def bound(column):
        return rng.choice([None, rng.choice(rows).numbers.get(column, 30.0)])

    def condition():
        column, negated = rng.choice(worded + numeric), rng.random() < 0.25
        if column in worded:
            values = tuple(cell(column).split(", ")[0].upper() for _ in range(rng.randrange(3)))
            return Reads(
                column,
                values,
                tuple(" ".join(rng.sample(WORDS, rng.randint(1, 2))) for _ in range(rng.randrange(2))),
                negated,
            )
        ranges = (
            Range(bound(column), bound(column), rng.random() < 0.5, rng.random() < 0.5)
            for _ in range(rng.randint(1, 2))
        )
        return Within(column, tuple(ranges), negated)

    return Query(
        "things",
        where=tuple(condition() for _ in range(rng.randrange(3))),
        ids=rng.choice([None, None, None, tuple(row.id for row in rng.choices(rows, k=20))]),
        order=rng.choice(
            [None, Relevance(rng.choice(worded)), *[Sort(rng.choice(worded + numeric), rng.random() < 0.5)] * 3]
        ),
        offset=rng.choice([0, 0, 3]),
        limit=rng.choice([0, 3, 12]),
        aggregate=rng.choice([None, Aggregate(rng.choice(list(Function)), rng.choice(numeric))]),
        distinct=rng.choice([None, None, rng.choice(worded + numeric)]),
        origin=rng.choice([None, Point(50.5, 0.1), Point(50.5, 0.1)]),
    )


def passes(row, condition):
    if isinstance(condition, Reads):
        if (cell := row.cells[condition.column]) is None:
            return False
        held = set(map(text.stem, text.words(cell)))
        hit = text.key(cell) in map(text.key, condition.values) or any(
            held.issuperset(map(text.stem, text.words(phrase))) for phrase in condition.phrases
        )
    elif (number := row.numbers.get(condition.column)) is None:
        return False
    else:
        hit = any(
            (r.low is None or number > r.low or (number == r.low and not r.low_open))
            and (r.high is None or number < r.high or (number == r.high and not r.high_open))
            for r in condition.ranges
        )
    return hit != condition.negated


def in_order(rows, order):
    if order is None:
        return rows

    def key(row):
        cell = row.cells[order.column]
        return len(text.words(cell)) if isinstance(order, Relevance) else row.numbers.get(order.column, text.key(cell))

    filled = [row for row in rows if row.cells[order.column] is not None]
    return sorted(filled, key=key, reverse=getattr(order, "descending", False)) + [r for r in rows if r not in filled]


@pytest.mark.parametrize("seed", range(6))
async def test_sqlite_agrees_with_plain_python(embedded, seed):
    rng = random.Random(seed)
    source = [{name: row[name] for name in WORDED + NUMERIC} for row in random_rows(rng, rng.choice([8, 300]))]
    table, rows = inference.infer("things", WORDED + NUMERIC, [list(row.values()) for row in source])
    kb = await embedded({"things": TableSettings(source=source)})
    [evidence] = await kb.lookup([], {})
    assert evidence.profile.spreads == inference.profile(table, rows).spreads
    for query in (random_query(rng, rows, WORDED, NUMERIC) for _ in range(150)):
        [result] = await kb.search([query])
        kept = [
            row
            for row in rows
            if (query.ids is None or row.id in query.ids) and all(passes(row, c) for c in query.where)
        ]
        page = slice(query.offset, query.offset + query.limit)
        assert result.total == len(kept), query
        if query.distinct:
            assert result.values == inference.profile(table, kept).spreads[query.distinct].samples[page], query
        else:
            assert list(result.rows) == in_order(kept, query.order)[page], query


@pytest.mark.parametrize("seed", range(2))
async def test_the_server_agrees_with_sqlite(embedded, remote, seed):
    rng = random.Random(seed)
    tables = {"things": TableSettings(source=random_rows(rng, [10, 300][seed % 2]), columns={"name": {"type": "name"}})}
    ours, theirs = await embedded(tables), await remote(tables)
    for _ in range(2):
        rows = (await ours.search([Query("things", limit=300)]))[0].rows
        queries = [random_query(rng, rows, [*WORDED, "tags"], [*NUMERIC, "distance"]) for _ in range(100)]
        for query, expected, found in zip(
            queries, await ours.search(queries), await theirs.search(queries), strict=True
        ):
            assert found.aggregate == (expected.aggregate and pytest.approx(expected.aggregate, rel=1e-12)), query
            assert replace(found, sent="", aggregate=None) == replace(expected, sent="", aggregate=None), query
        [expected], [found] = await ours.lookup([], {}), await theirs.lookup([], {})
        assert (found.profile.table, found.profile.spreads) == (expected.profile.table, expected.profile.spreads)
        changes = random_rows(rng, 1)[0]
        for kb in ours, theirs:
            await kb.update("things", {"count": "1"}, changes)
            await kb.delete("things", {"count": "2", "ready": "yes"})


async def test_both_look_up_the_same_candidates(embedded, remote):
    rng = random.Random(0)

    def invented():
        return "".join(rng.choice("bdklmnprst") + rng.choice("aeiou") for _ in range(rng.randint(3, 4))).title()

    names = [f"{invented()} {rng.choice(['Hall', 'Inn', 'Guest House', invented()])}" for _ in range(150)]
    tables = {"places": TableSettings(source=[{"name": name, "town": rng.choice(["Ely", "March"])} for name in names])}
    back_ends = await embedded(tables), await remote(tables)
    for name in rng.sample(names, 30):
        typo = rng.randrange(1, 5)
        tokens = f"is {name[:typo]}{name[typo + rng.randrange(2) :]} in ely".split()
        found = []
        for kb in back_ends:
            [evidence] = await kb.lookup(text.words(" ".join(tokens)), {})
            best = match(tokens, evidence.profile, evidence.values)[0]
            found.append((best.start, best.end, [value.text for value in best.values]))
        assert found[0] == found[1]
        assert name in found[0][2]
