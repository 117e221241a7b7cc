"""Keeps conversations in this process."""

from collections import OrderedDict
from time import monotonic

from pydantic import PositiveInt

from felicity.agent.stores.protocol import DAY, Seconds


class MemoryStore:
    """Past `limit`, the conversation that has been quiet longest is forgotten."""

    def __init__(self, *, expiry: Seconds = DAY, limit: PositiveInt = 10_000) -> None:
        self._expiry, self._limit = expiry, limit
        self._entries: OrderedDict[str, tuple[float, str]] = OrderedDict()  # the first to expire comes first

    async def load(self, key: str) -> str | None:
        while self._entries and next(iter(self._entries.values()))[0] <= monotonic():
            self._entries.popitem(last=False)
        return self._entries[key][1] if key in self._entries else None

    async def swap(self, key: str, old: str | None, new: str) -> bool:
        if await self.load(key) != old:
            return False
        self._entries[key] = monotonic() + self._expiry, new
        self._entries.move_to_end(key)
        if len(self._entries) > self._limit:
            self._entries.popitem(last=False)
        return True

    async def delete(self, key: str) -> None:
        self._entries.pop(key, None)
