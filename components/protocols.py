"""The stages of a turn. The knowledge base's protocol is in `felicity.kb.protocol`."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol, runtime_checkable

from felicity.components.facts import Brief, Draft
from felicity.components.interlocutor import Interlocutor
from felicity.components.messages import Detection
from felicity.components.state import BotTurn, State
from felicity.kb.protocol import Evidence
from felicity.kb.query import Point, Query, Result
from felicity.kb.schema import Scope


@dataclass(frozen=True, slots=True)
class Turn:
    """An utterance, with all that is known before it is understood."""

    text: str
    state: State
    evidence: Sequence[Evidence]  # one for each table
    now: datetime
    scope: Scope = field(default_factory=dict)
    location: Point | None = None


class Plan(Protocol):
    """The queries of one turn, and how to read their results."""

    @property
    def queries(self) -> Sequence[Query]: ...

    def settle(self, results: Sequence[Result]) -> tuple[State, Sequence[Brief]]:
        """The next state, and a brief for each request."""
        ...


@runtime_checkable
class SlotDetector(Protocol):
    async def detect(self, turn: Turn) -> Detection: ...


@runtime_checkable
class SpanTagger(Protocol):
    """A detector that only finds values. The GAT detector supplies their links, their operators and the request."""

    async def tag(self, text: str) -> Sequence[tuple[int, int]]:
        """The start and end of each value, in characters."""
        ...


@runtime_checkable
class QueryBuilder(Protocol):
    async def build(self, turn: Turn, detection: Detection) -> Plan: ...


@runtime_checkable
class SlotMapper(Protocol):
    async def map(self, brief: Brief, utterance: str, previous: BotTurn | None) -> str:
        """A template such as "The {label_1} of {name} is {cell_1}." The utterance is attenuated."""
        ...


@runtime_checkable
class SlotFiller(Protocol):
    async def fill(self, template: str, brief: Brief) -> Draft:
        """The template with one of the brief's facts in place of each slot."""
        ...


@runtime_checkable
class StyleAdapter(Protocol):
    async def adapt(self, draft: Draft, listener: Interlocutor, turn_number: int) -> Draft:
        """The same facts, in the same order, in wording that suits the listener."""
        ...


@runtime_checkable
class Anticipates(Protocol):
    """A detector that can begin on the text while the knowledge base looks it up."""

    def anticipating(self, text: str) -> AbstractContextManager[None]:
        """The agent enters this before the look-up, and leaves it after `detect`."""
        ...


@runtime_checkable
class Opens(Protocol):
    """A stage or back end that has something to load. Constructors stay cheap; the agent calls this once."""

    async def open(self) -> None: ...


@runtime_checkable
class Closes(Protocol):
    async def close(self) -> None: ...
