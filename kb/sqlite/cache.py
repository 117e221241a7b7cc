"""Keep a large file's store on disk, so that reopening it takes a moment."""

import io
import logging
import os
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from felicity.kb.layout import FIELDS, Layout
from felicity.kb.settings import TableSettings
from felicity.kb.sqlite.spelling import Speller
from felicity.kb.sqlite.store import Store
from felicity.kb.sqlite.vector import Vector

FORMAT = 1  # raise it when what is stored, or how a file is read, changes
_SUFFIX = ".felicity-table"
_KEPT_SECONDS = 30 * 86400  # since its last use

_log = logging.getLogger(__name__)


def default_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(os.environ.get("FELICITY_CACHE") or Path(base, "felicity"))


class CacheFile:
    """One file for each table and source. It is used only if made from the same data, settings and code."""

    def __init__(self, folder: Path, name: str, settings: TableSettings, stamp: object) -> None:
        self._name, self._settings = name, settings
        self._path = folder / f"{sha256(repr((name, settings.source.resolve())).encode()).hexdigest()[:32]}{_SUFFIX}"
        self._seal = repr((FORMAT, version("felicity"), stamp, settings.model_dump_json(exclude={"source"})))

    def load(self) -> Store | None:
        database = None
        try:
            database = sqlite3.connect(f"{self._path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)
            if found := database.execute("SELECT fields, words FROM seal WHERE seal = ?", (self._seal,)).fetchone():
                store = self._restore(database, *found)
                database.execute(f"PRAGMA mmap_size = {1 << 30}")  # a common word's posting is megabytes long
                with suppress(OSError):
                    os.utime(self._path)
                return store
        except (sqlite3.Error, ValueError):
            _log.debug("No usable cache at %s", self._path, exc_info=True)
        if database:
            database.close()
        return None

    def _restore(self, database: sqlite3.Connection, fields: bytes, words: str) -> Store:
        def arrays(owner: object) -> dict[str, Any]:
            found = database.execute("SELECT name, data FROM array WHERE owner = ?", (str(owner),))
            return {name: np.load(io.BytesIO(data)) for name, data in found}

        layout = Layout(self._name, FIELDS.validate_json(fields), self._settings)
        vectors = {place: Vector(**arrays(place)) for place in layout.visible}
        return Store(database, layout, arrays("rows")["alive"], vectors, Speller(words.split(), **arrays("speller")))

    def save(self, store: Store) -> None:
        """The cache only saves time, so failing to write it is a warning."""
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._path.parent) as scratch:
                draft = Path(scratch, self._path.name)
                draft.touch(mode=0o600)  # it holds hidden columns and every scope's rows
                with closing(sqlite3.connect(draft)) as database:
                    self._write(store, database)
                draft.replace(self._path)
            for other in self._path.parent.glob(f"*{_SUFFIX}"):
                if other.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    other.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            _log.warning("Cannot cache %s in %s: %s. Set FELICITY_CACHE.", self._name, self._path.parent, error)

    def _write(self, store: Store, database: sqlite3.Connection) -> None:
        store.database.backup(database)
        database.executescript("CREATE TABLE seal (seal, fields, words); CREATE TABLE array (owner, name, data);")
        for place in store.vectors:
            store.ranks(place)
        owners = {"rows": store, "speller": store.speller} | {str(place): v for place, v in store.vectors.items()}
        with database:
            for owner, holder in owners.items():
                for name, array in vars(holder).items():
                    if isinstance(array, np.ndarray):
                        np.save(data := io.BytesIO(), array)
                        database.execute("INSERT INTO array VALUES (?, ?, ?)", (owner, name, data.getbuffer()))
            fields = FIELDS.dump_json(store.layout.fields)
            database.execute("INSERT INTO seal VALUES (?, ?, ?)", (self._seal, fields, " ".join(store.speller.words)))
