"""Load a large generated catalogue, then time the knowledge base and whole turns on it.

python benchmarks/knowledge_base.py --rows 1000000                 # embedded
python benchmarks/knowledge_base.py --rows 1000000 --url URL       # in the index `felicity-benchmark` of a server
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
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import islice, product
from pathlib import Path

from felicity.agent import Agent
from felicity.agent.plugins import make_stage
from felicity.kb.protocol import KnowledgeBase
from felicity.kb.query import Aggregate, Function, Query, Range, Reads, Sort, Within
from felicity.kb.settings import TableSettings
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


def write_catalogue(path: Path, size: int) -> None:
    """Nearly every SKU, name and description is different."""
    rng = random.Random(0)

    def invented() -> str:
        return "".join(rng.choices(SYLLABLES, k=3)).title()

    models, brands = [invented() for _ in range(size // 4)], [invented() for _ in range(2000)]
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


def sample_rows(path: Path, size: int) -> list[list[str]]:
    with path.open(newline="") as file:
        return list(islice(csv.reader(file), 1, None, size // 100))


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


def cpu_seconds() -> float:
    """Of this process and, on Linux, of the server in SERVER_PID."""
    server = os.environ.get("SERVER_PID")
    return time.process_time() + (time.clock_gettime(~int(server) << 3 | 2) if server else 0)


@contextmanager
def timed(what: str) -> Iterator[None]:
    start, used = time.perf_counter(), cpu_seconds()
    yield
    print(f"{what}: {time.perf_counter() - start:.2f} s ({cpu_seconds() - used:.2f} s of CPU)")


class Stopwatch:
    """Times by kind of turn. On a busy machine, CPU time is the steadier figure."""

    def __init__(self) -> None:
        self._times: dict[str, list[tuple[float, float]]] = defaultdict(list)

    @contextmanager
    def turn(self, kind: str) -> Iterator[None]:
        start, used = time.perf_counter(), cpu_seconds()
        yield
        self._times[kind].append((1e3 * (time.perf_counter() - start), 1e3 * (cpu_seconds() - used)))

    def report(self, title: str) -> None:
        print(f"{title}, in ms; load average {os.getloadavg()[0]:.1f}")
        print(f"  {'':14}  median     p95  CPU p95")
        for kind, times in {**self._times, "all": [pair for group in self._times.values() for pair in group]}.items():
            wall, cpu = (statistics.quantiles(column, n=20) for column in zip(*times, strict=True))
            print(f"  {kind:14} {wall[9]:7.1f} {wall[-1]:7.1f} {cpu[-1]:8.1f}")


async def time_calls(kb: KnowledgeBase, rows: list[list[str]]) -> None:
    watch, found = Stopwatch(), 0
    for kind, utterance, queries in turns(rows):
        with watch.turn(kind):
            [evidence] = await kb.lookup(words(utterance), {})
            await kb.search(queries)
        if kind == "misspelt name":
            found += any((value.text,) == queries[0].where[0].values for value in evidence.values)
    watch.report("A look-up and a batch of queries")
    print(f"  misspelt names among the values found: {found} of {len(rows)}")


async def time_turns(agent: Agent, rows: list[list[str]]) -> None:
    watch, acts = Stopwatch(), Counter()
    for number, (kind, utterance, _) in enumerate(turns(rows)):
        with watch.turn(kind):
            reply = await agent.respond(utterance, conversation=str(number))
        acts[str(reply.act)] += 1
    watch.report("A whole turn")
    print(f"  acts: {dict(acts)}")


async def main(arguments: argparse.Namespace, folder: Path) -> None:
    source = folder / f"catalogue-{arguments.rows}.csv"
    if is_new := not source.exists():
        write_catalogue(source, arguments.rows)
    rows = sample_rows(source, arguments.rows)
    print(f"{arguments.rows:,} rows, {source.stat().st_size >> 20} MiB; load average {os.getloadavg()[0]:.1f}")
    choice = {"type": "elasticsearch", "url": arguments.url} if arguments.url else {"cache": folder}
    kb = make_stage("kb", choice, tables={TABLE: TableSettings(source=source)})
    if is_new:
        with timed("load"):
            await (kb.index(TABLE) if arguments.url else kb.open())
        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MiB")
        await kb.close()
    with timed("reopen, with the first look-up"):
        await kb.open()
        await kb.lookup([], {})
    # Each part has rows of its own, so that no cache has seen its names.
    await time_calls(kb, rows[::2])
    twins = {"detector": "lexical", "mapper": "template", "filler": "lookup", "style": "none"}
    async with Agent(kb, **(twins if arguments.twins else {})) as agent:
        await time_turns(agent, rows[1::2])
        for which in "first", "second":
            with timed(f"change a {which} row, with the next look-up"):
                await kb.update(TABLE, {"SKU": rows.pop()[0]}, {"Price": "$1.00"})
                await kb.lookup([], {})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--url", help="a search server to use instead of the embedded back end")
    parser.add_argument("--folder", type=Path, help="keep the table here, so that a later run need not load it")
    parser.add_argument("--twins", action="store_true", help="use the non-neural stages")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(options, options.folder or Path(scratch)))
