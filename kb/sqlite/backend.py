"""The embedded knowledge base's async face. One thread does all the work, so a turn never sees half an edit."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.layout import check_scope, pick_table
from felicity.kb.protocol import NOT_OPEN, Evidence
from felicity.kb.query import Query, Result
from felicity.kb.schema import Scope
from felicity.kb.settings import TableSettings
from felicity.kb.sqlite.cache import default_folder
from felicity.kb.sqlite.lookup import resembling
from felicity.kb.sqlite.search import Search
from felicity.kb.sqlite.table import OpenTable
from felicity.kb.sqlite.view import View
from felicity.kb.terms import probes

_T = TypeVar("_T")


class SqliteKnowledgeBase:
    """Answers from files or from rows in Python. `cache` is a folder for large files' indexes, or False for none."""

    def __init__(self, tables: Mapping[str, TableSettings], *, cache: Path | str | bool = True) -> None:
        self._settings, self._cache = dict(tables), cache
        self._tables: dict[str, OpenTable] = {}
        self._worker: ThreadPoolExecutor | None = None

    async def open(self) -> None:
        if self._worker is None:
            self._worker = ThreadPoolExecutor(1, "felicity-kb")
            try:
                await self._work(self._load)
            except BaseException:
                await self.close()
                raise

    async def close(self) -> None:
        if worker := self._worker:
            self._worker = None
            unloaded = worker.submit(self._unload)
            worker.shutdown(wait=False)
            await asyncio.wrap_future(unloaded)

    async def lookup(self, words: Sequence[str], scope: Scope) -> Sequence[Evidence]:
        return await self._work(lambda: self._lookup(words, scope))

    async def search(self, queries: Sequence[Query]) -> Sequence[Result]:
        return await self._work(lambda: self._search(queries))

    async def add(self, table: str, rows: Iterable[Mapping[str, object]]) -> int:
        return await self._work(lambda: self._current(table).add(rows))

    async def update(self, table: str, where: Mapping[str, object], changes: Mapping[str, object]) -> int:
        return await self._work(lambda: self._current(table).update(where, changes))

    async def delete(self, table: str, where: Mapping[str, object]) -> int:
        return await self._work(lambda: self._current(table).delete(where))

    async def _work(self, job: Callable[[], _T]) -> _T:
        if self._worker is None:
            raise UsageError(NOT_OPEN)
        try:
            return await asyncio.wrap_future(self._worker.submit(job))
        except sqlite3.Error as error:
            raise UnavailableError(f"SQLite failed: {error}. Check the free space for temporary files.") from error

    def _load(self) -> None:
        cache = default_folder() if self._cache is True else Path(self._cache) if self._cache else None
        for name, settings in self._settings.items():
            self._tables[name] = OpenTable(name, settings, cache)

    def _unload(self) -> None:
        while self._tables:
            self._tables.popitem()[1].store.database.close()

    def _current(self, name: str) -> OpenTable:
        table = pick_table(name, self._tables)
        table.follow_source()
        return table

    def _view(self, table: OpenTable, scope: Scope) -> View:
        check_scope(scope, [table.store.layout for table in self._tables.values()])
        return table.view(scope)

    def _lookup(self, words: Sequence[str], scope: Scope) -> list[Evidence]:
        views, sought = [self._view(self._current(name), scope) for name in self._tables], probes(words)
        return [Evidence(view.profile, resembling(view, sought)) for view in views]

    def _search(self, queries: Sequence[Query]) -> list[Result]:
        tables = {name: self._current(name) for name in {query.table for query in queries}}
        views = [self._view(tables[query.table], query.scope) for query in queries]
        searches = {view: Search(view) for view in views}
        return [searches[view].run(query) for view, query in zip(views, queries, strict=True)]
