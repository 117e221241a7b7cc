"""What the agent needs of a back end."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from felicity.kb.query import Query, Result
from felicity.kb.schema import Profile, Scope, Value

NOT_OPEN = "The knowledge base is not open. Call `await kb.open()` first."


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


@runtime_checkable
class EditableKnowledgeBase(KnowledgeBase, Protocol):
    """A back end whose rows can change while it runs. The next turn sees each change.

    `where` maps columns to the exact text of their cells. Each method returns how many rows it touched.
    """

    async def add(self, table: str, rows: Iterable[Mapping[str, object]]) -> int: ...

    async def update(self, table: str, where: Mapping[str, object], changes: Mapping[str, object]) -> int: ...

    async def delete(self, table: str, where: Mapping[str, object]) -> int: ...


@runtime_checkable
class IndexingKnowledgeBase(KnowledgeBase, Protocol):
    """A back end that `felicity index` loads ahead of time."""

    async def index(self, table: str, progress: Callable[[int, int], None]) -> int:
        """Replace a table's rows by those of its source, and count them. `progress` gets the rows done and in all."""
        ...
