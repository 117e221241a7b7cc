"""The errors that Felicity raises. Each message is one line that names the cause and the remedy."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class FelicityError(Exception):
    """The base of every error that Felicity raises on purpose."""


class UsageError(FelicityError, ValueError):
    """The caller's mistake: a bad config, file or argument. Trying again will not help."""


class SeveralTablesError(UsageError):
    def __init__(self, file: object, parts: Sequence[str]) -> None:
        super().__init__(
            f"{file} holds several tables: {', '.join(parts)}. Run `felicity init`, or set `sheet` to one."
        )
        self.parts = parts


class AmbiguousColumnError(UsageError):
    def __init__(self, table: str, column: str, cell: str, setting: str, ways: Sequence[str]) -> None:
        super().__init__(
            f"{table}: {cell!r} in the column {column!r} can be read in two ways. In the config, "
            f'set tables.{table}.columns.{column}.{setting} to "{ways[0]}" or "{ways[1]}".'
        )
        self.column, self.setting, self.ways = column, setting, ways


class UnavailableError(FelicityError, RuntimeError):
    """Something that Felicity depends on failed. Trying again may help."""


def suggest(name: str, choices: Iterable[str]) -> str:
    """The sentence that ends an error about an unknown name."""
    known = list(choices)
    if near := get_close_matches(name, known, n=3):
        return f"Did you mean {' or '.join(map(repr, near))}?"
    return f"Choose from: {', '.join(known)}." if known else "There is nothing to choose from."
