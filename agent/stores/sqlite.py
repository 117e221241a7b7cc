"""Keeps conversations in a file, which the processes of one machine can share."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import time
from typing import TypeVar

from felicity.agent.stores.protocol import DAY, Seconds
from felicity.kb.errors import UnavailableError, UsageError

_T = TypeVar("_T")
_FORMAT = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS conversations (key TEXT PRIMARY KEY, expires REAL NOT NULL, text TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS by_expiry ON conversations (expires);
PRAGMA user_version = {_FORMAT};
COMMIT;
"""


class SqliteStore:
    """A write is on disk when it returns. `timeout` is how long to wait for another process's write."""

    def __init__(self, path: Path, *, expiry: Seconds = DAY, timeout: Seconds = 2.0) -> None:
        self._path, self._expiry, self._timeout = Path(path), expiry, timeout
        self._opened: tuple[ThreadPoolExecutor, sqlite3.Connection] | None = None

    async def open(self) -> None:
        if self._opened is None:
            database = await asyncio.to_thread(self._connect)
            self._opened = ThreadPoolExecutor(1, "felicity-store"), database

    async def close(self) -> None:
        if opened := self._opened:
            await self._work(sqlite3.Connection.close)
            self._opened = None
            opened[0].shutdown(wait=False)

    async def load(self, key: str) -> str | None:
        return await self._work(lambda database: _held(database, key))

    async def swap(self, key: str, old: str | None, new: str) -> bool:
        def write(database: sqlite3.Connection) -> bool:
            with database:
                database.execute("BEGIN IMMEDIATE")
                if _held(database, key) != old:
                    return False
                database.execute("DELETE FROM conversations WHERE expires <= ?", (time(),))
                database.execute("REPLACE INTO conversations VALUES (?, ?, ?)", (key, time() + self._expiry, new))
            return True

        return await self._work(write)

    async def delete(self, key: str) -> None:
        await self._work(lambda database: database.execute("DELETE FROM conversations WHERE key = ?", (key,)).close())

    def _connect(self) -> sqlite3.Connection:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(0o600)  # it holds what users asked for
            database = sqlite3.connect(self._path, self._timeout, isolation_level=None, check_same_thread=False)
            if (found := database.execute("PRAGMA user_version").fetchone()[0]) > _FORMAT:
                database.close()
                raise UsageError(
                    f"{self._path} has format {found}, and this version reads {_FORMAT}. Upgrade Felicity."
                )
            database.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise UsageError(f"Cannot keep conversations in {self._path}: {error}. Choose another path.") from error
        return database

    async def _work(self, job: Callable[[sqlite3.Connection], _T]) -> _T:
        if self._opened is None:
            raise UsageError("The store is not open. Call `await store.open()` first.")
        worker, database = self._opened
        try:
            return await asyncio.wrap_future(worker.submit(job, database))
        except sqlite3.Error as error:
            raise UnavailableError(f"The conversation store failed: {error}. Check {self._path}.") from error


def _held(database: sqlite3.Connection, key: str) -> str | None:
    found = database.execute("SELECT text FROM conversations WHERE key = ? AND expires > ?", (key, time())).fetchall()
    return found[0][0] if found else None
