"""One open table: where its store comes from, and the views of it."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.inference import lay_out
from felicity.kb.readers import read_table
from felicity.kb.schema import Scope
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import collect
from felicity.kb.sqlite.cache import CacheFile
from felicity.kb.sqlite.store import Store, scratch_database
from felicity.kb.sqlite.view import View

_CACHED_FROM_BYTES = 1 << 20  # a smaller file loads in a fraction of a second
_KEPT_VIEWS = 128

_log = logging.getLogger(__name__)


class OpenTable:
    def __init__(self, name: str, settings: TableSettings, cache: Path | None) -> None:
        if settings.index and settings.source is None:
            raise UsageError(f"tables.{name}.index needs a server. Set kb: {{type: elasticsearch, url: ...}}.")
        self._name, self._settings, self._cache = name, settings, cache
        self._load(_stamp(settings.source))

    def _load(self, stamp: tuple[int, ...]) -> None:
        cached = None
        if self._cache and stamp and stamp[0] >= _CACHED_FROM_BYTES:
            cached = CacheFile(self._cache, self._name, self._settings, stamp)
        if restored := cached and cached.load():
            self.store = restored
        else:
            if cached:
                _log.info("Indexing %s. The next start will be quick.", self._settings.source)
            self.store = Store.build(*lay_out(self._name, read_table(self._name, self._settings), self._settings))
            if cached:
                cached.save(self.store)
        self._stamp, self._shared = stamp, restored is not None
        self._views = lru_cache(maxsize=_KEPT_VIEWS)(partial(View, self.store))

    def follow_source(self) -> None:
        """Read the file again if it has changed. While it is missing, as when an editor saves it, nothing changes."""
        if (stamp := _stamp(self._settings.source)) not in ((), self._stamp):
            stale = self.store
            try:
                self._load(stamp)
            except UsageError as error:
                raise UnavailableError(f"The file has changed, and cannot be read now. {error}") from error
            stale.database.close()

    def view(self, scope: Scope) -> View:
        return self._views(self.store.layout.scoped(scope))

    def add(self, rows: Iterable[Mapping[str, object]]) -> int:
        sheet = self.store.layout.new_rows(rows)
        self._edit().add(sheet)
        return len(sheet)

    def update(self, where: Mapping[str, object], changes: Mapping[str, object]) -> int:
        edit, positions = self.store.layout.editor(changes), self._select(where)
        rows = {position: self.store.record(position) for position in positions}
        kept = {position: changed for position, (_, record) in rows.items() if (changed := edit(record))}
        sheet = collect(self._name, list(self.store.layout.places), kept.values())
        self._edit().put(list(kept), (rows[position][0] for position in kept), sheet)
        self.store.delete([position for position in positions if position not in kept])
        return len(positions)

    def delete(self, where: Mapping[str, object]) -> int:
        positions = self._select(where)
        self._edit().delete(positions)
        return len(positions)

    def _select(self, where: Mapping[str, object]) -> list[int]:
        positions: list[int] = np.flatnonzero(self.store.with_texts(self.store.layout.selection(where))).tolist()
        return positions

    def _edit(self) -> Store:
        """The store, about to change. The cache file must go on mirroring the source, so edits go to a copy."""
        if self._shared:
            shared, private = self.store.database, scratch_database()
            shared.backup(private)
            shared.close()
            self.store.database, self._shared = private, False
        self._views.cache_clear()
        return self.store


def _stamp(source: object) -> tuple[int, ...]:
    """What any write to a file changes, starting with its size; empty if there is no file."""
    stamp: tuple[int, ...] = ()
    if isinstance(source, Path):
        with suppress(OSError):
            status = source.stat()
            stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
            # A SQLite file's latest writes are in its log, whose ctime even a reader changes.
            if (log := Path(f"{source}-wal").stat()).st_size:
                stamp += log.st_size, log.st_mtime_ns
    return stamp
