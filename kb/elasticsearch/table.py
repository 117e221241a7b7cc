"""One table on the server: its index as last read, and a survey for each recent scope."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Sequence

from felicity.kb.elasticsearch.clauses import Json
from felicity.kb.elasticsearch.connection import Connection
from felicity.kb.elasticsearch.existing import ExistingIndex
from felicity.kb.elasticsearch.index import Index
from felicity.kb.elasticsearch.managed import ManagedIndex, stamp
from felicity.kb.elasticsearch.mapping import shared_fields
from felicity.kb.elasticsearch.survey import Survey, Version, take_survey
from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.settings import TableSettings

_KEPT_SURVEYS = 256
_SAMPLE: Json = {"query": {"function_score": {"random_score": {"seed": 0, "field": "_seq_no"}}}, "size": 500}


async def describe(connection: Connection, name: str, settings: TableSettings, alias: str) -> Index:
    mappings = await connection.mappings(alias)
    if not mappings:
        remedy = (
            "Check the name." if settings.index and settings.source is None else "Run `felicity index CONFIG` first."
        )
        raise UsageError(f"The server has no index {alias!r} for the table {name}. {remedy}")
    for member, mapping in mappings.items():
        if record := stamp(mapping):
            if len(mappings) > 1:
                raise UsageError(
                    f"{alias!r} stands for several indexes, and Felicity made one of them. Name only that."
                )
            return ManagedIndex.read(name, settings, alias, member, record)
    [sample] = await connection.search([(alias, _SAMPLE)], slow=True)
    fields, hits = shared_fields(mappings.values()), sample["hits"]["hits"]
    return await asyncio.to_thread(ExistingIndex.read, name, settings, alias, frozenset(mappings), fields, hits)


class RemoteTable:
    def __init__(self, connection: Connection, settings: TableSettings, index: Index, staleness: float) -> None:
        self.index = index
        self._connection, self._settings, self._staleness = connection, settings, staleness
        self._surveys: OrderedDict[str, tuple[Survey, float]] = OrderedDict()
        self._surveying = asyncio.Lock()

    async def follow_alias(self) -> bool:
        """Whether the alias has moved, in which case the index is read again."""
        known = self.index
        if (await self._connection.mappings(known.alias)).keys() == known.members:
            return False
        try:
            self.index = await describe(self._connection, known.layout.table.name, self._settings, known.alias)
        except UsageError as error:
            raise UnavailableError(f"The index has changed, and cannot be used now. {error}") from error
        self.forget()
        return True

    def forget(self) -> None:
        self._surveys.clear()

    async def survey(self, index: Index, fence: Sequence[Json]) -> Survey:
        key = _key(index, fence)
        if key not in self._surveys:
            async with self._surveying:  # turns that arrive together wait for one survey
                if key not in self._surveys:
                    self._surveys[key] = await take_survey(self._connection, index, fence), time.monotonic()
                    if len(self._surveys) > _KEPT_SURVEYS:
                        self._surveys.popitem(last=False)
        self._surveys.move_to_end(key)
        return self._surveys[key][0]

    def has_few_values(self, fence: Sequence[Json], column: str | None) -> bool:
        kept = self._surveys.get(_key(self.index, fence))
        return kept is not None and column not in kept[0].unsampled

    async def confirm(self, index: Index, fence: Sequence[Json], survey: Survey, version: Version) -> bool:
        """Whether a survey still holds. If not, the next `survey` takes a new one."""
        if version == survey.version:
            return True
        if not version.members <= index.members:
            await self.follow_alias()
            return False
        kept, taken = self._surveys.get(key := _key(index, fence), (None, 0.0))
        if kept is survey:
            if time.monotonic() - taken < self._staleness:
                return True
            del self._surveys[key]
        return False


def _key(index: Index, fence: Sequence[Json]) -> str:
    return repr((sorted(index.members), fence))
