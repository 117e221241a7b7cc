"""Dialogues to learn from, whatever file they came in."""

from dataclasses import dataclass, field

from felicity.components.messages import Intent
from felicity.kb.schema import Scope
from felicity.training.labelled import Mark, Meaning


@dataclass(frozen=True)
class Exchange:
    """A user's turn, with whatever its author says of it."""

    place: str  # the file and line
    user: str
    bot: str | None = None
    marks: tuple[Mark, ...] = ()  # from inline markup
    expected: tuple[Meaning, ...] = ()  # what some of its words must mean
    has_query: bool = False  # whether `expected` holds every constraint
    intents: tuple[Intent, ...] = ()  # those that it may have; none if any


@dataclass(frozen=True)
class Dialogue:
    exchanges: tuple[Exchange, ...]
    scope: Scope = field(default_factory=dict)
    table: str | None = None
    audience: str | None = None  # whom its replies are worded for
    foreign: bool = False  # written for another framework, so its names need not be columns
