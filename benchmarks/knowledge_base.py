"""Load a large generated catalogue and time the knowledge base on it.

python benchmarks/knowledge_base.py --rows 1000000                 # embedded
python benchmarks/knowledge_base.py --rows 1000000 --url URL       # on a search server, in the index `benchmark`
"""

import argparse
import asyncio
import csv
import os
import random
import resource
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import product
from pathlib import Path

from felicity.kb.protocol import KnowledgeBase
from felicity.kb.query import Aggregate, Function, Query, Range, Reads, Sort, Within
from felicity.kb.settings import TableSettings
from felicity.kb.sqlite import SqliteKnowledgeBase
from felicity.kb.text import words

TABLE = "benchmark"
HEADER = ["SKU", "Name", "Category", "Brand", "Colour", "Price", "Rating", "In Stock", "Added", "Description"]
NOUNS = ["lamp", "chair", "desk", "shelf", "rug", "mirror", "clock", "vase", "stool", "bench"]
MATERIALS = ["oak", "steel", "glass", "wool", "linen", "copper", "marble", "walnut", "bamboo", "leather"]
COLOURS = ["red", "blue", "green", "black", "white", "grey", "yellow", "orange", "purple", "brown"]
QUALITIES = [
    "sturdy",
    "light",
    "compact",
    "foldable",
    "washable",
    "handmade",
    "modern",
    "rustic",
    "waterproof",
    "stackable",
]
ROOMS = ["kitchen", "bedroom", "office", "garden", "hallway", "nursery", "studio", "bathroom"]
SYLLABLES = list(map("".join, product("bdfgklmnprstvz", ("a", "e", "i", "o", "u", "ar", "en", "ol", "ra"))))


def write_catalogue(path: Path, size: int) -> list[list[str]]:
    """Writes the table and returns 200 of its rows. Nearly every SKU, name and description is different."""
    rng = random.Random(0)

    def invented() -> str:
        return "".join(rng.choices(SYLLABLES, k=3)).title()

    models, brands = [invented() for _ in range(size // 4)], [invented() for _ in range(2000)]
    kept = []
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(HEADER)
        for number in range(size):
            noun, material, room = rng.choice(NOUNS), rng.choice(MATERIALS), rng.choice(ROOMS)
            row = [
                f"{number:08}",
                f"{rng.choice(models)} {material.title()} {noun.title()}",
                room.title(),
                rng.choice(brands),
                rng.choice(COLOURS),
                f"${rng.randrange(199, 99999) / 100:.2f}",
                f"{rng.randrange(10, 51) / 10}",
                rng.choice(("yes", "no")),
                str(date(2015, 1, 1) + timedelta(rng.randrange(3650))),
                "A {}, {} and {} {} {} for the {}".format(*rng.sample(QUALITIES, 3), material, noun, room),
            ]
            writer.writerow(row)
            if number % (size // 200) == 0:
                kept.append(row)
    return kept


def turns(rows: list[list[str]]) -> Iterator[tuple[str, str, list[Query]]]:
    """The kind of each turn, its utterance and a batch such as the agent sends for it."""
    for row in rows:
        _, name, room, brand, colour, price, *_ = row
        misspelt = name[:2] + name[3] + name[2] + name[4:]
        named = [Query(TABLE, where=(Reads("Name", (name,)),), limit=3)]
        cheap = Within("Price", (Range(high=float(price[1:])),))
        where = Reads("Category", (room,)), Reads("Colour", (colour,)), cheap
        relaxed = [Query(TABLE, where=where[:n] + where[n + 1 :]) for n in range(len(where))]
        noun = name.split()[-1]
        yield "name", f"how much is the {name}?", named
        yield "misspelt name", f"how much is the {misspelt}?", named
        yield "filters", f"{colour} {room} things under {price}", [Query(TABLE, where=where, limit=3), *relaxed]
        best = Query(TABLE, where=(Reads("Name", phrases=(noun,)), cheap), order=Sort("Rating", True), limit=3)
        yield "superlative", f"the best rated {noun} under {price}", [best]
        average = Query(TABLE, where=(Reads("Brand", (brand,)),), aggregate=Aggregate(Function.AVERAGE, "Price"))
        yield "aggregate", f"what is the average price of {brand}?", [average]
        yield (
            "values",
            f"which colours are there under {price}?",
            [Query(TABLE, where=(cheap,), distinct="Colour", limit=12)],
        )


@contextmanager
def timed(what: str) -> Iterator[None]:
    start, used = time.perf_counter(), time.process_time()
    yield
    print(f"{what}: {time.perf_counter() - start:.2f} s ({time.process_time() - used:.2f} s of this process's CPU)")


def report(title: str, times: dict[str, list[float]]) -> None:
    print(title)
    for kind, seconds in {**times, "all": [s for group in times.values() for s in group]}.items():
        p95 = statistics.quantiles(seconds, n=20)[-1]
        print(f"  {kind:14} median {statistics.median(seconds) * 1e3:6.1f} ms   p95 {p95 * 1e3:6.1f} ms")


async def time_calls(kb: KnowledgeBase, rows: list[list[str]]) -> None:
    times, found = defaultdict(list), 0
    for kind, utterance, queries in turns(rows):
        start = time.perf_counter()
        [evidence] = await kb.lookup(words(utterance), {})
        await kb.search(queries)
        times[kind].append(time.perf_counter() - start)
        if kind == "misspelt name":
            found += any((value.text,) == queries[0].where[0].values for value in evidence.values)
    report("A look-up and a batch of queries", times)
    print(f"  misspelt names among the values found: {found} of {len(rows)}")


async def main(arguments: argparse.Namespace, folder: Path) -> None:
    source = folder / "catalogue.csv"
    rows = write_catalogue(source, arguments.rows)
    print(f"{arguments.rows:,} rows, {source.stat().st_size >> 20} MiB; load average {os.getloadavg()[0]:.1f}")
    tables = {TABLE: TableSettings(source=source)}
    kb = SqliteKnowledgeBase(tables, cache=folder)
    with timed("load"):
        await kb.open()
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MiB")
    await kb.close()
    with timed("reopen, with the first look-up"):
        await kb.open()
        await kb.lookup([], {})
    await time_calls(kb, rows)
    with timed("change one row, with the next look-up"):
        await kb.update(TABLE, {"SKU": rows[0][0]}, {"Price": "$1.00"})
        await kb.lookup([], {})
    await kb.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--url", help="a search server to use instead of the embedded back end")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), Path(scratch)))
