"""Many users on two replicas that share Redis. Every reply must equal that of the same conversation run alone.

Each turn goes to either replica, and is sent again under its id until it is answered. With `--faults`, a replica and
then Redis are killed and started again on the way. It needs redis-server on PATH, and Linux to read memory.
"""

import argparse
import asyncio
import json
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiohttp

from felicity.agent import Agent

FELICITY = str(Path(sys.executable).with_name("felicity"))
SCRIPTS = 25  # users share them, so that the runs alone take less time
OUTAGE_SECONDS = 1
EPISODES = (
    *([text] for text in ("Italian", "Harbour", "not seafood", "price under 25", "more", "how many", "show all")),
    *([text] for text in ("phone of the first one", "highest rating", "average price", "any area", "sing", "thanks")),
    ["start over", "Japanese or Indian"],
    ["book Paper Crane for 2", "make it 5", "yes"],
)
ACTION = """
import asyncio, pathlib
from felicity.agent.actions import Row

async def book(restaurant: Row, people: int, conversation: str, idempotency_key: str):
    with pathlib.Path(__file__).with_name("calls").open("a") as calls:
        print(conversation, idempotency_key, file=calls)
    await asyncio.sleep(0.05)
"""


def script(seed: int, length: int) -> list[str]:
    return [text for episode in random.Random(seed).choices(EPISODES, k=length) for text in episode][:length]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass
class Server:
    command: list[str]  # its port is added
    port: int = field(default_factory=free_port)
    process: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        self.process = await asyncio.create_subprocess_exec(
            *self.command, "--port", str(self.port), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        while self.process.returncode is None:
            with suppress(OSError):
                return (await asyncio.open_connection("127.0.0.1", self.port))[1].close()
            await asyncio.sleep(0.1)
        raise SystemExit(f"{' '.join(self.command)} did not start.")

    async def kill(self) -> None:
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    def megabytes(self) -> int:
        resident = Path(f"/proc/{self.process and self.process.pid}/statm").read_text().split()[1]
        return int(resident) * 4096 // 2**20


@dataclass
class Crowd:
    replicas: list[Server]
    session: aiohttp.ClientSession
    counts: Counter[str] = field(default_factory=Counter)
    slowest_error: float = 0

    async def send(self, body: dict[str, str]) -> dict[str, Any]:
        while True:
            started, url = time.monotonic(), f"http://127.0.0.1:{random.choice(self.replicas).port}/v1/respond"
            try:
                async with self.session.post(url, json=body, raise_for_status=True) as response:
                    reply: dict[str, Any] = await response.json()
                if reply["act"] != "error" or "can't tell" in reply["text"]:
                    return reply
                self.counts["error replies"] += 1
                self.slowest_error = max(self.slowest_error, time.monotonic() - started)
            except aiohttp.ClientConnectionError:
                self.counts["failed connections"] += 1
            await asyncio.sleep(0.5)

    async def play(self, user: int, alone: list[tuple[str, dict[str, Any]]]) -> None:
        for number, (text, expected) in enumerate(alone):
            reply = await self.send({"text": text, "conversation": f"user-{user}", "message_id": str(number)})
            self.counts["turns"] += 1
            if expected["act"] == "done" and reply["act"] == "error":
                self.counts["actions of unknown outcome"] += 1
            else:
                self.counts["replies that differ"] += any(reply[key] != value for key, value in expected.items())

    async def reach(self, turns: float) -> None:
        while self.counts["turns"] < turns:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def write_config(folder: Path, redis: Server, options: argparse.Namespace) -> Path:
    config = {
        "tables": {"restaurants": {"source": str(Path(__file__).parents[1] / "examples/booking/restaurants.csv")}},
        "store": {"type": "redis", "url": f"redis://127.0.0.1:{redis.port}"},
        "actions": {"book": {"call": "desk:book", "examples": ["book it"], "timeout": options.action_timeout}},
        "kb": {"type": "elasticsearch", "url": options.kb} if options.kb else "sqlite",
    }
    config |= {} if options.learned else {"detector": "lexical", "mapper": "template", "filler": "lookup"}
    (folder / "desk.py").write_text(ACTION)
    (folder / "agent.yaml").write_text(json.dumps(config))
    if options.kb:
        subprocess.run([FELICITY, "index", folder / "agent.yaml"], check=True)
    return folder / "agent.yaml"


async def run_alone(config: Path, seeds: int, length: int) -> list[list[tuple[str, dict[str, Any]]]]:
    async def turn(seed: int, text: str) -> tuple[str, dict[str, Any]]:
        reply = await agent.respond(text, conversation=f"alone-{seed}")
        return text, reply.model_dump(mode="json", exclude={"trace"})

    async with Agent.from_config(config, store="memory") as agent:
        return [[await turn(seed, text) for text in script(seed, length)] for seed in range(seeds)]


def shell(command: str) -> Callable[[], Awaitable[object]]:
    return lambda: asyncio.to_thread(subprocess.run, command, shell=True, check=True)


async def measure(
    folder: Path, redis: Server, replicas: list[Server], options: argparse.Namespace
) -> dict[str, object]:
    config = write_config(folder, redis, options)
    replicas += [Server([FELICITY, "serve", str(config)]) for _ in range(2)]
    seeds, total = min(SCRIPTS, options.users), options.users * options.turns
    alone, *_ = await asyncio.gather(run_alone(config, seeds, options.turns), *(s.start() for s in (redis, *replicas)))
    faults = [(replicas[0].kill, replicas[0].start), (redis.kill, redis.start)] * options.faults
    faults += [(shell(options.stop_kb), shell(options.start_kb))] if options.stop_kb else []
    memory = []

    async def disturb() -> None:
        for place, (stop, start) in enumerate(faults, 1):
            await crowd.reach(total * place / (len(faults) + 2))
            crowd.counts["faults under load"] += crowd.counts["turns"] < total
            await stop()
            await asyncio.sleep(OUTAGE_SECONDS)
            await start()
        for quarter in () if faults else (1, 2, 3, 4):
            await crowd.reach(total * quarter / 4)
            memory.append([replica.megabytes() for replica in replicas])

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        crowd, started = Crowd(replicas, session), time.monotonic()
        await asyncio.gather(disturb(), *(crowd.play(user, alone[user % seeds]) for user in range(options.users)))
    calls = [line.split() for line in (folder / "calls").read_text().splitlines() if line.startswith("user-")]
    owed = Counter({f"user-{u}": sum(r["act"] == "done" for _, r in alone[u % seeds]) for u in range(options.users)})
    return {
        **crowd.counts,
        "actions confirmed": owed.total(),
        "actions run": len(calls),
        "actions run twice": (Counter(user for user, _ in calls) - owed).total()
        + len(calls)
        - len(dict(map(reversed, calls))),
        "slowest error, s": round(crowd.slowest_error, 1),
        "seconds": round(time.monotonic() - started),
        "MB of each replica, by quarter": memory,
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=200)
    parser.add_argument("--turns", type=int, default=100, help="for each user")
    parser.add_argument("--learned", action="store_true", help="use the trained stages instead of their plain twins")
    parser.add_argument("--faults", action="store_true")
    parser.add_argument("--action-timeout", type=float, default=10, metavar="SECONDS")
    parser.add_argument("--kb", metavar="URL", help="an Elasticsearch server of your own to index into")
    parser.add_argument("--stop-kb", metavar="COMMAND", help="a further fault: kills that server")
    parser.add_argument("--start-kb", metavar="COMMAND", help="starts it again on its data")
    options = parser.parse_args()
    replicas: list[Server] = []
    with tempfile.TemporaryDirectory() as folder:
        redis = Server(["redis-server", "--bind", "127.0.0.1", "--dir", folder, "--appendonly", "yes", "--save", ""])
        try:
            print(json.dumps(await measure(Path(folder), redis, replicas, options)))
        finally:
            await asyncio.gather(*(server.kill() for server in (redis, *replicas)))


if __name__ == "__main__":
    asyncio.run(main())
