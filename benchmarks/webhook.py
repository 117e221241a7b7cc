"""Times servers that speak Rasa's REST webhook, one after another, on the same table.

Each server is a name and a shell command, in which `{port}` stands for a free port. Ratios are against the last one.
The table has MultiWOZ's hotel columns: name, area, pricerange, address, postcode and phone.

Utterances are drawn at random from frames and cells, so few of them repeat. A search is right if the reply names
rows and all of them match, and a question if the reply holds the cell. Memory is that of all the command's processes.
"""

import argparse
import asyncio
import csv
import os
import re
import signal
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from time import perf_counter
from uuid import uuid4

import aiohttp
import numpy as np
import psutil

Row = dict[str, str]

OPENERS = ("", "", "", "hi, ", "ok ", "please ", "hello, ", "right, ", "sorry, ", "now ", "hey ", "well, ")
CLOSERS = ("", "", "", "?", " please", ", thanks", " for me", "?", " if you can")
SEARCHES = (
    "show me {pricerange} places in the {area}",
    "i need a place in the {area} that is {pricerange}",
    "list the places in the {area} in the {pricerange} price range",
    "find a {pricerange} place located in the {area}",
    "are there any {pricerange} places in the {area} of town",
)
QUESTIONS = (
    "what is the {column} of {name}",
    "give me the {column} for {name}",
    "can i have the {column} of {name}",
    "tell me the {column} of {name}",
    "{column} of {name}",
)
FOLLOW_UPS = ("what is its {column}", "what is the {column} of it", "and the {column} of that one")
ASKED = ("address", "postcode", "phone")


@dataclass(frozen=True)
class Turn:
    text: str
    holds: Sequence[str]  # the reply holds one of these
    lacks: Sequence[str] = ()

    def accepts(self, reply: str) -> bool:
        def said(text: str) -> bool:
            return text in reply.casefold() and bool(re.search(rf"\b{re.escape(text)}", reply, re.IGNORECASE))

        return any(map(said, self.holds)) and not any(map(said, self.lacks))


def turns(rows: Sequence[Row], rng: Random) -> Iterator[Turn]:
    def say(frames: Sequence[str], **cells: str) -> str:
        return rng.choice(OPENERS) + rng.choice(frames).format(**cells) + rng.choice(CLOSERS)

    while True:
        model, row = rng.choice(rows), rng.choice(rows)
        names = [r["name"] for r in rows if all(r[key] == model[key] for key in ("area", "pricerange"))]
        yield Turn(say(SEARCHES, **model), names, [r["name"] for r in rows if r["name"] not in names])
        for frames, column in zip((QUESTIONS, FOLLOW_UPS), rng.sample(ASKED, 2), strict=True):
            yield Turn(say(frames, column=column, name=row["name"]), [row[column]])


@dataclass
class Client:
    session: aiohttp.ClientSession
    url: str
    rows: Sequence[Row]
    said: int = 0
    right: int = 0

    async def converse(self, length: int, seed: int) -> list[float]:
        """The milliseconds of each turn of a new conversation."""
        sender, times = uuid4().hex, []
        for turn in islice(turns(self.rows, Random(seed)), length):
            started = perf_counter()
            async with self.session.post(self.url, json={"sender": sender, "message": turn.text}) as response:
                response.raise_for_status()
                messages = await response.json()
            times.append(1000 * (perf_counter() - started))
            self.said += 1
            self.right += turn.accepts(" ".join(message.get("text", "") for message in messages))
        return times

    async def first_reply(self, server: subprocess.Popen[bytes]) -> None:
        while server.poll() is None:
            with suppress(aiohttp.ClientError):
                await self.converse(1, 0)
                return
            await asyncio.sleep(0.02)
        raise SystemExit(f"{server.args!r} ended before it replied.")


@contextmanager
def running(command: str) -> Iterator[tuple[subprocess.Popen[bytes], int]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command.replace("{port}", str(port)), shell=True, process_group=0, **quiet) as server:
        try:
            yield server, port
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)


async def measure(command: str, rows: Sequence[Row], conversations: int) -> dict[str, float]:
    started = perf_counter()
    with running(command) as (server, port):
        async with aiohttp.ClientSession() as session:
            client = Client(session, f"http://127.0.0.1:{port}/webhooks/rest/webhook", rows)
            await client.first_reply(server)
            start = perf_counter() - started
            short = [await client.converse(10, seed) for seed in range(1, conversations + 1)]
            long = await client.converse(210, -1)
            started = perf_counter()
            await asyncio.gather(*(client.converse(20, 1000 + user) for user in range(32)))
            crowded = 32 * 20 / (perf_counter() - started)
        leader = psutil.Process(server.pid)
        resident = sum(process.memory_info().rss for process in (leader, *leader.children(recursive=True)))
    return {
        "Start to first reply, s": start,
        "A turn, median, ms": float(np.median(short)),
        "A turn, 95th percentile, ms": float(np.percentile(short, 95)),
        "Turns 4 to 6, median, ms": float(np.median(np.array(short)[:, 3:6])),
        "Turns 190 to 210, median, ms": float(np.median(long[189:])),
        "32 users, turns/s": crowded,
        "Resident memory, MiB": resident / 2**20,
        "Right replies, %": 100 * client.right / client.said,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path, help="the CSV file that the servers answer from")
    parser.add_argument("--server", nargs=2, action="append", required=True, metavar=("NAME", "COMMAND"))
    parser.add_argument("--conversations", type=int, default=50, help="of 10 turns each, for the percentiles")
    arguments = parser.parse_args()
    with arguments.table.open(encoding="utf-8", newline="") as file:
        rows = [{key: cell.casefold() for key, cell in row.items()} for row in csv.DictReader(file)]
    results = {name: asyncio.run(measure(command, rows, arguments.conversations)) for name, command in arguments.server}
    print(f"{'':30}", *(f"{name:>20}" for name in results))
    for figure, last in [*results.values()][-1].items():
        ratios = (max(own[figure], last) / max(min(own[figure], last), 1e-9) for own in results.values())
        print(
            f"{figure:30}", *(f"{own[figure]:11.1f} {r:7.1f}x" for own, r in zip(results.values(), ratios, strict=True))
        )


if __name__ == "__main__":
    main()
