"""The tests that every conversation store passes. They need pytest and pytest-asyncio."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias

import pytest

from felicity.agent.stores.protocol import ConversationStore

Connect: TypeAlias = Callable[..., Awaitable[ConversationStore]]


@pytest.mark.asyncio
class StoreContract:
    """Subclass it as `TestMyStore`, with a fixture `connect`.

    `await connect(expiry=SECONDS)` gives an open store. Within one test, all of them share their entries, as replicas
    would, and start with none.
    """

    async def test_what_is_written_is_read_back_exactly(self, connect: Connect) -> None:
        store, text = await connect(expiry=60), '{"a": "Zürich 🍕 \' \\u0000 %s {x}"}' * 5000
        assert await store.load("a") is None
        assert await store.swap("a", None, text)
        assert await store.load("a") == text
        assert await store.load("A") is None

    async def test_a_write_needs_the_current_text(self, connect: Connect) -> None:
        store = await connect(expiry=60)
        assert not await store.swap("a", "", "one")
        assert await store.swap("a", None, "one")
        assert not await store.swap("a", None, "two")
        assert await store.swap("a", "one", "two")
        assert not await store.swap("a", "one", "two")
        assert await store.load("a") == "two"

    async def test_deleting_removes_one_entry_for_good(self, connect: Connect) -> None:
        store = await connect(expiry=60)
        await store.swap("a", None, "one")
        await store.swap("ab", None, "two")
        await store.delete("a")
        await store.delete("never written")
        assert not await store.swap("a", "one", "back again")
        assert [await store.load("a"), await store.load("ab")] == [None, "two"]

    async def test_an_entry_expires_after_its_last_write(self, connect: Connect) -> None:
        store = await connect(expiry=1)
        await store.swap("quiet", None, "one")
        await store.swap("active", None, "one")
        await asyncio.sleep(0.5)
        assert await store.swap("active", "one", "two")
        await asyncio.sleep(0.55)
        assert [await store.load("active"), await store.load("quiet")] == ["two", None]
        assert not await store.swap("quiet", "one", "two")
        assert await store.swap("quiet", None, "anew")

    async def test_one_of_many_rivals_wins(self, connect: Connect) -> None:
        stores = [await connect(expiry=60), await connect(expiry=60)]
        assert sum(await asyncio.gather(*(store.swap("a", None, "mine") for store in stores * 10))) == 1

    async def test_rival_writers_lose_nothing(self, connect: Connect) -> None:
        async def append(store: ConversationStore) -> None:
            held = await store.load("a")
            while not await store.swap("a", held, f"{held or ''}x"):
                held = await store.load("a")

        stores = [await connect(expiry=60), await connect(expiry=60)]
        await asyncio.gather(*map(append, stores * 10))
        assert await stores[0].load("a") == "x" * 20
