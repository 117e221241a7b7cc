"""The Elasticsearch knowledge base. In the steady state, `lookup` and `search` are one round trip each."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from felicity.kb.elasticsearch import dsl, editing, indexing, lookup
from felicity.kb.elasticsearch.clauses import Json
from felicity.kb.elasticsearch.connection import Connection, SearchFailedError
from felicity.kb.elasticsearch.index import Index
from felicity.kb.elasticsearch.managed import ManagedIndex
from felicity.kb.elasticsearch.survey import Version
from felicity.kb.elasticsearch.table import RemoteTable, describe
from felicity.kb.errors import UsageError
from felicity.kb.layout import check_scope, pick_table
from felicity.kb.protocol import NOT_OPEN, Evidence
from felicity.kb.query import Query, Result
from felicity.kb.schema import Scope
from felicity.kb.settings import TableSettings
from felicity.kb.terms import Probe, probes

_T = TypeVar("_T")


class ElasticsearchKnowledgeBase:
    """Answers from indexes that `index` made, or that the user already has. docs/elasticsearch.md has the options."""

    def __init__(
        self,
        tables: Mapping[str, TableSettings],
        *,
        url: str | Sequence[str] = "http://localhost:9200",
        api_key: str | None = None,
        username: str | None = None,
        password: str | None = None,
        ca_certs: str | Path | None = None,
        verify_certs: bool = True,
        timeout: float = 10.0,
        prefix: str = "felicity-",
        staleness: float = 0.0,
    ) -> None:
        if (username is None) != (password is None) or (api_key and username):
            raise UsageError("kb: give either api_key, or both username and password.")
        options = {
            "api_key": api_key or None,
            "basic_auth": username and (username, password),
            "ca_certs": ca_certs and str(ca_certs),
            "verify_certs": verify_certs,
        }
        self._connect = partial(Connection, url, timeout, options)
        self._settings, self._prefix, self._staleness = dict(tables), prefix, staleness
        self._connection: Connection | None = None
        self._tables: dict[str, RemoteTable] = {}

    async def open(self) -> None:
        if self._connection is None:
            self._connection = connection = await asyncio.to_thread(self._connect)  # it reads certificates
            try:
                for name, settings in self._settings.items():
                    index = await describe(connection, name, settings, self._alias(name))
                    self._tables[name] = RemoteTable(connection, settings, index, self._staleness)
            except BaseException:
                await self.close()
                raise

    async def close(self) -> None:
        if connection := self._connection:
            self._connection, self._tables = None, {}
            await connection.client.close()

    async def index(self, table: str, progress: Callable[[int, int], None] = lambda done, total: None) -> int:
        """Load a table's source into a new index and serve that. It needs no `open`, and returns the row count."""
        settings = pick_table(table, self._settings)
        if settings.source is None:
            raise UsageError(f"tables.{table} has no source to index. Give it one.")
        connection = await asyncio.to_thread(self._connect)
        try:
            return await indexing.load(connection, table, settings, self._alias(table), progress)
        finally:
            await connection.client.close()

    async def lookup(self, words: Sequence[str], scope: Scope) -> Sequence[Evidence]:
        sought = probes(words)
        evidence, current = await self._following(lambda: self._lookup(sought, scope))
        if not current:
            evidence, _ = await self._following(lambda: self._lookup(sought, scope))
        return evidence

    async def search(self, queries: Sequence[Query]) -> Sequence[Result]:
        return await self._following(lambda: self._search(queries))

    async def add(self, table: str, rows: Iterable[Mapping[str, object]]) -> int:
        async with self._editing(table) as (server, index):
            return await editing.add(server, index, rows)

    async def update(self, table: str, where: Mapping[str, object], changes: Mapping[str, object]) -> int:
        async with self._editing(table) as (server, index):
            return await editing.rewrite(server, index, where, index.layout.editor(changes))

    async def delete(self, table: str, where: Mapping[str, object]) -> int:
        async with self._editing(table) as (server, index):
            return await editing.rewrite(server, index, where, lambda record: None)

    @property
    def _server(self) -> Connection:
        if self._connection is None:
            raise UsageError(NOT_OPEN)
        return self._connection

    def _alias(self, table: str) -> str:
        plain = re.sub("[^a-z0-9_-]+", "_", table.lower())
        suffix = "" if plain == table else f"_{crc32(table.encode()):08x}"  # "Größe" and "Grüße" stay apart
        return self._settings[table].index or f"{self._prefix}{plain}{suffix}"

    def _fence(self, index: Index, scope: Scope) -> list[Json]:
        check_scope(scope, [table.index.layout for table in self._tables.values()])
        return index.fence(index.layout.scoped(scope))

    async def _following(self, call: Callable[[], Awaitable[_T]]) -> _T:
        """A search fails when a new load has replaced its index, and is then tried on the new one."""
        before = [table.index for table in self._tables.values()]
        try:
            return await call()
        except SearchFailedError:
            for table in self._tables.values():
                await table.follow_alias()
            if before == [table.index for table in self._tables.values()]:
                raise
        return await call()

    async def _lookup(self, sought: Sequence[Probe], scope: Scope) -> tuple[list[Evidence], bool]:
        """The evidence, and whether its profiles proved to be current."""
        server, plans, searches = self._server, [], []
        for table in list(self._tables.values()):
            index = table.index
            survey = await table.survey(index, fence := self._fence(index, scope))
            requests = list(lookup.requests(index, survey, sought))
            searches.append((index.alias, Version.request(fence)))
            searches += [(index.target, dsl.fenced(body, fence)) for _, body in requests]
            plans.append((table, index, fence, survey, [column for column, _ in requests]))
        responses = iter(await server.search(searches))
        evidence, current = [], True
        for table, index, fence, survey, columns in plans:
            current &= await table.confirm(index, fence, survey, Version.read(next(responses)))
            own = [next(responses) for _ in columns]
            found = await asyncio.to_thread(lookup.read, index, survey, sought, columns, own)
            evidence.append(Evidence(survey.profile, found))
        return evidence, current

    async def _search(self, queries: Sequence[Query]) -> list[Result]:
        server, plans, searches = self._server, [], []
        for query in queries:
            table = pick_table(query.table, self._tables)
            fence = self._fence(index := table.index, query.scope)
            body = dsl.compile_query(index, query, table.has_few_values(fence, query.distinct))
            plans.append((index, query, body))
            searches.append((index.target, dsl.fenced(body, fence)))
        return [
            dsl.read_result(*plan, response)
            for plan, response in zip(plans, await server.search(searches), strict=True)
        ]

    @asynccontextmanager
    async def _editing(self, name: str) -> AsyncIterator[tuple[Connection, Index]]:
        server, table = self._server, pick_table(name, self._tables)
        await table.follow_alias()
        if not isinstance(table.index, ManagedIndex):
            raise UsageError(f"Felicity only reads the index {table.index.alias!r}. Change its documents directly.")
        try:
            yield server, table.index
        finally:
            table.forget()
