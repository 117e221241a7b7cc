"""A table or view in a SQLite file, which is opened read-only."""

import sqlite3
from contextlib import closing
from pathlib import Path

from felicity.kb.errors import UsageError
from felicity.kb.readers.parts import choose_part
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import Sheet, cell_text, collect


def read(path: Path, settings: TableSettings) -> Sheet:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            kinds = dict(database.execute("SELECT name, type FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'"))
            wanted = ("table", "view") if settings.sheet else ("table",)
            name = choose_part(path, [name for name, kind in kinds.items() if kind in wanted], settings.sheet)
            rows = database.execute('SELECT * FROM "{}"'.format(name.replace('"', '""')))
            header = [column[0] for column in rows.description]
            return collect(str(path), header, (list(map(cell_text, row)) for row in rows))
    except sqlite3.Error as error:
        raise UsageError(f"Cannot read {path} as a SQLite database: {error}.") from error
