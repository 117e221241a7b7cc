"""What the agent needs of a back end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from felicity.kb.query import Query, Result
from felicity.kb.schema import Profile, Scope, Value


@dataclass(frozen=True, slots=True)
class Evidence:
    """What one table holds that bears on an utterance."""

    profile: Profile
    values: tuple[Value, ...] = ()


@runtime_checkable
class KnowledgeBase(Protocol):
    """A turn calls each method at most once. Both raise `UnavailableError` when the store fails."""

    async def lookup(self, words: Sequence[str], scope: Scope) -> Sequence[Evidence]:
        """For each table, its profile and the worded cells that resemble the utterance's `text.words`.

        A cell resembles them if it shares a word or a stem, holds a word that is a typo or two away, or spells a
        run of them with other spacing. Cells that cover more of the words, and rarer ones, matter most. Returning too
        many is harmless up to a few hundred, since `matching.match` ranks them.
        """
        ...

    async def search(self, queries: Sequence[Query]) -> Sequence[Result]:
        """One result for each query, in order."""
        ...
