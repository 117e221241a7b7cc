import asyncio
import json
import signal
import sqlite3
import time
from contextlib import AsyncExitStack, closing

import pytest

from felicity.agent import Agent, UsageError
from felicity.agent.conversations import REMEMBERED_REPLIES, digest
from felicity.agent.stores.contract import StoreContract
from felicity.agent.stores.memory import MemoryStore
from felicity.agent.stores.redis import RedisStore
from felicity.agent.stores.sqlite import SqliteStore


class TestMemory(StoreContract):
    @pytest.fixture
    def connect(self):
        made = {}

        async def connect(expiry):
            return made.setdefault(expiry, MemoryStore(expiry=expiry))

        return connect

    async def test_the_quietest_entry_makes_room(self):
        store = MemoryStore(limit=2)
        for key, old in (("a", None), ("b", None), ("a", "x"), ("c", None)):
            await store.swap(key, old, "x")
        assert [await store.load(key) for key in "abc"] == ["x", None, "x"]


class TestSqlite(StoreContract):
    @pytest.fixture
    async def connect(self, tmp_path):
        async def connect(expiry):
            store = SqliteStore(tmp_path / "talk.db", expiry=expiry)
            await store.open()
            stack.push_async_callback(store.close)
            return store

        async with AsyncExitStack() as stack:
            yield connect

    async def test_a_newer_file_is_refused(self, connect, tmp_path):
        with closing(sqlite3.connect(tmp_path / "talk.db")) as database:
            database.execute("PRAGMA user_version = 2")
        with pytest.raises(UsageError, match="Upgrade"):
            await connect(60)

    async def test_another_sort_of_file_is_refused_and_left_alone(self, connect, tmp_path):
        (tmp_path / "talk.db").write_text("my notes " * 100)
        with pytest.raises(UsageError, match="Choose another path"):
            await connect(60)
        assert (tmp_path / "talk.db").read_text() == "my notes " * 100


class TestRedis(StoreContract):
    @pytest.fixture
    async def connect(self, redis_server):
        async def connect(expiry):
            store = RedisStore(redis_server.url, expiry=expiry)
            stack.push_async_callback(store.close)
            return store

        async with AsyncExitStack() as stack:
            yield connect


@pytest.fixture(params=["sqlite", "redis"])
async def replicas(request, make, tmp_path):
    if request.param == "sqlite":
        store = {"type": "sqlite", "path": tmp_path / "talk.db"}
    else:
        store = {"type": "redis", "url": request.getfixturevalue("redis_server").url}
    async with make(store=store) as one, make(store=store) as other:
        yield one, other


async def test_two_replicas_that_race_lose_neither_message(replicas):
    one, other = replicas
    for name in map(str, range(10)):
        await asyncio.gather(one.respond("Thai", conversation=name), other.respond("north", conversation=name))
        assert (await one.respond("how many", conversation=name)).value == 1


async def test_a_message_sent_to_two_replicas_is_taken_once(replicas):
    await replicas[0].respond("show all", conversation="a")
    first, again = await asyncio.gather(*(one.respond("more", conversation="a", message_id="m") for one in replicas))
    assert first == again
    assert (await replicas[1].respond("more", conversation="a")).rows[0]["name"] == "Outback Table"


async def test_a_forgotten_conversation_is_gone_for_every_replica(replicas):
    one, other = replicas
    await one.respond("Thai", conversation="a")
    assert await other.remembers("a")
    await other.forget("a")
    assert not await one.remembers("a")
    assert (await one.respond("how many", conversation="a")).value == 10


async def test_redis_that_hangs_or_dies_costs_errors_and_no_turn(make, redis_server):
    async with make(store={"type": "redis", "url": redis_server.url, "timeout": 0.5}) as agent:
        await agent.respond("north", conversation="a")
        for fail in (lambda: redis_server.process.send_signal(signal.SIGSTOP), redis_server.stop):
            fail()
            started = time.monotonic()
            assert (await agent.respond("Peruvian", conversation="a")).act == "error"
            assert time.monotonic() - started < 2
        await asyncio.to_thread(redis_server.start)
        assert (await agent.respond("how many", conversation="a")).value == 4


async def test_a_stored_reply_is_not_given_to_another_scope(make):
    async with make() as agent:
        await agent.respond("show all", conversation="a", scope={"area": "west"}, message_id="m")
        with pytest.raises(UsageError, match="another scope"):
            await agent.respond("show all", conversation="a", scope={"area": "north"}, message_id="m")


async def test_a_long_conversation_stops_growing_and_hides_its_name(make):
    async with make() as agent:
        sizes = []
        for number in range(REMEMBERED_REPLIES * 2):
            await agent.respond("Thai", conversation="+44 1632 960000", message_id=str(number))
            sizes.append(len(stored := await agent.store.load(digest("+44 1632 960000"))))
    assert sizes[-1] < sizes[REMEMBERED_REPLIES] * 1.01
    assert "1632" not in stored


async def test_a_newer_conversation_is_an_error_and_is_left_alone(make, caplog):
    async with make() as agent:
        await agent.store.swap(digest("a"), None, newer := json.dumps({"format": 2}))
        assert (await agent.respond("Thai", conversation="a")).act == "error"
        assert await agent.store.load(digest("a")) == newer
    assert "Upgrade" in caplog.text


async def test_a_config_names_its_store_beside_itself(config, tmp_path):
    config(store={"type": "sqlite", "path": "talk.db"})
    for text, total in (("north", 4), ("Thai", 1)):
        async with Agent.from_config(tmp_path / "agent.yaml") as agent:
            assert (await agent.respond(text, conversation="a")).total == total
    assert (tmp_path / "talk.db").stat().st_mode & 0o077 == 0
