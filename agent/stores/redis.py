"""Keeps conversations in Redis, which replicas on many machines can share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import ceil

from felicity.agent.stores.protocol import DAY, Seconds
from felicity.kb.errors import UnavailableError, UsageError

try:
    from redis.asyncio import BlockingConnectionPool, Redis
    from redis.asyncio.retry import Retry
    from redis.backoff import NoBackoff
    from redis.exceptions import RedisError
except ImportError as error:
    raise UsageError("The Redis store needs its client. Install Felicity with its `redis` extra.") from error

_SWAP = """
if redis.call('GET', KEYS[1]) ~= (ARGV[3] or false) then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""


class RedisStore:
    """Agents that share a server, and must not share conversations, need a `prefix` each."""

    def __init__(self, url: str, *, prefix: str = "felicity:", expiry: Seconds = DAY, timeout: Seconds = 2.0) -> None:
        self._prefix, self._expiry, self._timeout = prefix, expiry, timeout
        try:
            # No retries: a write sent twice would look like a lost race, and its turn would be taken again.
            pool = BlockingConnectionPool.from_url(url, decode_responses=True, retry=Retry(NoBackoff(), 0))
        except ValueError:  # its message may quote the password
            raise UsageError("store.url is no Redis URL. Write it as redis://HOST:PORT.") from None
        self._client = Redis.from_pool(pool)
        self._swap = self._client.register_script(_SWAP)

    async def close(self) -> None:
        await self._client.aclose()

    async def load(self, key: str) -> str | None:
        async with self._explained():
            held = await self._client.get(self._prefix + key)
        return None if held is None else str(held)

    async def swap(self, key: str, old: str | None, new: str) -> bool:
        arguments = [new, str(ceil(self._expiry * 1000)), *([] if old is None else [old])]
        async with self._explained():
            return bool(await self._swap([self._prefix + key], arguments))

    async def delete(self, key: str) -> None:
        async with self._explained():
            await self._client.delete(self._prefix + key)

    @asynccontextmanager
    async def _explained(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self._timeout):
                yield
        except TimeoutError as error:
            raise UnavailableError("Redis did not answer in time. Check its load, or raise store.timeout.") from error
        except (RedisError, OSError) as error:
            raise UnavailableError(f"Redis failed with {type(error).__name__}. Check it, and store.url.") from error
