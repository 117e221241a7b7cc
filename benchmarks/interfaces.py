"""Times each way in, on generated tables of several shapes: the Python API, the HTTP protocols and the commands."""

import argparse
import asyncio
import csv
import subprocess
import sys
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import aiohttp
import yaml
from knowledge_base import COLOURS, HEADER, MATERIALS, QUALITIES, ROOMS, sample_rows, turns, write_catalogue
from webhook import running

from felicity.agent import Agent
from felicity.agent.agent import MAX_UTTERANCE
from felicity.agent.plugins import make_stage
from felicity.kb.settings import TableSettings

FELICITY = str(Path(sys.executable).with_name("felicity"))
PREFIX = "felicity-benchmark-"
NARROW = ("Name", "Category", "Brand", "Colour", "Price")


def write_table(path: Path, rows: int, columns: int) -> list[str]:
    """A catalogue that is cut or padded to so many columns. Returns utterances about it."""
    write_catalogue(path, max(rows, 100))
    texts = [text for _, text, _ in turns(sample_rows(path, max(rows, 100))[: min(rows, 30)])]
    with path.open(newline="") as file:
        records, rng = list(csv.DictReader(file))[:rows], Random(0)
    extra = [
        f"{room} {material} {part}" for part in ("finish", "depth", "tone") for room in ROOMS for material in MATERIALS
    ]
    header = NARROW if columns == len(NARROW) else [*HEADER, *extra][:columns]

    def cell(column: str) -> object:
        return rng.randrange(200) if "depth" in column else rng.choice(QUALITIES if "finish" in column else COLOURS)

    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *([row.get(c) or cell(c) for c in header] for row in records)])
    return texts


async def time_each(name: str, take: Callable[[int, str], Awaitable[object]], texts: Sequence[str]) -> None:
    times = []
    for number, text in enumerate(texts):
        started = perf_counter()
        await take(number, text)
        times.append(1000 * (perf_counter() - started))
    first, *rest = times
    print(f"{name:44} first {first:7.1f}  median {median(rest):6.1f}  p95 {quantiles(rest, n=20)[-1]:6.1f} ms")


async def time_api(name: str, sources: Sequence[Path], texts: Sequence[str], url: str | None) -> None:
    tables = {f"{source.stem}_{n}": TableSettings(source=source) for n, source in enumerate(sources)}
    kb = make_stage("kb", {"type": "elasticsearch", "url": url, "prefix": PREFIX} if url else "sqlite", tables=tables)
    for table in tables if url else ():
        await kb.index(table)
    async with Agent(kb) as agent:
        await time_each(name, lambda number, text: agent.respond(text, conversation=str(number)), texts)


async def time_shapes(folder: Path, url: str | None) -> None:
    for rows, columns in ((30, 5), (10_000, 10), (1000, 200)):
        texts = write_table(path := folder / f"{rows}x{columns}.csv", rows, columns)
        await time_api(f"API, {rows:,} rows, {columns} columns", [path], texts, url)
    long = [" ".join(Random(seed).sample(texts, 60))[:MAX_UTTERANCE] for seed in range(20)]
    await time_api("API, utterances at the limit", [folder / "10000x10.csv"], long, url)
    others = sorted(Path(__file__).with_name("suites").glob("*/*.csv"))
    texts = write_table(path := folder / "catalogue.csv", 1000, 10)
    await time_api("API, 20 tables", [path, *others * 2][:20], texts, url)


async def time_protocols(table: Path, texts: Sequence[str]) -> None:
    with running(f"XDG_STATE_HOME={table.parent} {FELICITY} serve {table} --port {{port}}") as (server, port):
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True) as session:
            history: list[dict[str, str]] = []

            async def post(path: str, **body: object) -> dict:
                async with session.post(path, json=body) as response:
                    return await response.json()

            async def complete(number: int, text: str) -> None:
                history[:] = [*history[: 2 * (number % 40)], {"role": "user", "content": text}]
                history.append((await post("/v1/chat/completions", messages=history))["choices"][0]["message"])

            while server.poll() is None:
                with suppress(aiohttp.ClientError):
                    for text in texts:  # so that no protocol pays for the words that are new
                        await post("/v1/respond", text=text)
                    break
                await asyncio.sleep(0.1)
            await time_each("HTTP, /v1/respond", lambda n, text: post("/v1/respond", text=text), texts)
            await time_each("HTTP, Rasa's", lambda n, t: post("/webhooks/rest/webhook", sender=n, message=t), texts)
            await time_each("HTTP, OpenAI's, histories of up to 40 turns", complete, texts)


def time_commands(table: Path, texts: Sequence[str]) -> None:
    suite = table.with_name("suite.yaml")
    suite.write_text(yaml.safe_dump({"conversations": [[{"user": text}] for text in texts[:100]]}))
    commands = {
        "--help": (["--help"], ""),
        "init": (["init", table, "--out", table.with_name("made.yaml")], ""),
        "chat, one turn": (["chat", table], texts[0]),
        "chat, 100 turns": (["chat", table], "\n".join(texts[:100])),
        "test, 100 turns": (["test", table, suite, "--min", "0", "--brief"], ""),
    }
    for name, (arguments, typed) in commands.items():
        started = perf_counter()
        subprocess.run([FELICITY, *arguments], input=typed, text=True, check=True, capture_output=True)
        print(f"felicity {name:35} {perf_counter() - started:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", help=f"time only the API, on this search server, in indexes named {PREFIX}*")
    url = parser.parse_args().url
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(time_shapes(Path(scratch), url))
        if url:
            return
        texts = write_table(table := Path(scratch, "catalogue.csv"), 1000, 10)
        asyncio.run(time_protocols(table, texts))
        time_commands(table, texts)


if __name__ == "__main__":
    main()
