"""The errors that Felicity raises. Each message is one line that names the cause and the remedy."""

from collections.abc import Iterable
from difflib import get_close_matches


class FelicityError(Exception):
    """The base of every error that Felicity raises on purpose."""


class UsageError(FelicityError, ValueError):
    """The caller's mistake: a bad config, file or argument. Trying again will not help."""


class UnavailableError(FelicityError, RuntimeError):
    """Something that Felicity depends on failed. Trying again may help."""


def suggest(name: str, choices: Iterable[str]) -> str:
    """The sentence that ends an error about an unknown name."""
    known = list(choices)
    if near := get_close_matches(name, known, n=3):
        return f"Did you mean {' or '.join(map(repr, near))}?"
    return f"Choose from: {', '.join(known)}." if known else "There is nothing to choose from."
