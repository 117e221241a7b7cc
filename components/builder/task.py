"""What the handler of each kind of request is given, and what it gives back."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeAlias

from felicity.components.builder.conditions import conditions
from felicity.components.builder.context import names, wishes
from felicity.components.builder.wording import Wording
from felicity.components.facts import Brief, Fact, Move
from felicity.components.messages import Constraint, Request
from felicity.components.protocols import Turn
from felicity.components.state import State
from felicity.kb.query import Point, Query, Result
from felicity.kb.schema import Column, Profile, Table

PAGE = 3
MAX_ROWS = 10
MAX_VALUES = 12


@dataclass(frozen=True)
class Outcome:
    briefs: Sequence[Brief]
    changes: dict[str, Any] = field(default_factory=dict)  # to the state's fields


Handling: TypeAlias = Generator[Sequence[Query], Sequence[Result], Outcome]
"""A handler yields its queries at most once, and is sent their results."""


@dataclass(frozen=True)
class Task:
    turn: Turn
    profile: Profile
    request: Request
    state: State  # its constraints already include the request's

    @property
    def table(self) -> Table:
        return self.profile.table

    @cached_property
    def say(self) -> Wording:
        return Wording(self.profile)

    @cached_property
    def names(self) -> tuple[Constraint, ...]:
        return names(self.request, self.table)

    @cached_property
    def wishes(self) -> tuple[Constraint, ...]:
        return wishes(self.request, self.table)

    @property
    def columns(self) -> list[Column]:
        return [self.table.by_name[name] for name in self.request.columns]

    @property
    def pointed(self) -> int:
        """How many rows the request points at, by name or by position."""
        return sum(len(name.terms) for name in self.names) + len(self.request.positions)

    def led_by(self, column: Column) -> list[Column]:
        """The column that ranks the rows, and then the others asked for."""
        return [column, *(c for c in self.columns if c not in (column, self.table.naming))]

    def asking_for(self, columns: Iterable[Column]) -> "Task":
        return replace(self, request=replace(self.request, columns=tuple(column.name for column in columns)))

    @property
    def origin(self) -> Point | None:
        origin = self.request.origin or self.state.listing.origin or self.turn.location
        return Point(*origin) if origin else None

    def query(self, constraints: Iterable[Constraint] = (), **parts: Any) -> Query:
        return Query(self.table.name, self.turn.scope, conditions(constraints, self.table), origin=self.origin, **parts)

    def reply(self, move: Move, *facts: Fact, **parts: Any) -> Brief:
        return Brief(move, self.profile, facts, **parts)
