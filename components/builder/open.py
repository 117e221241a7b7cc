"""A builder for mappers that have learnt from dialogues, and so choose what to say as well as how."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from felicity.components.builder.conditions import conditions, meets, unmet
from felicity.components.builder.offers import LISTS, Situation, free_brief, open_brief
from felicity.components.builder.standard import StandardBuilder
from felicity.components.facts import Brief, Move
from felicity.components.mentions import SHORTEST_NAME, mentions
from felicity.components.messages import Constraint, Detection, Op, Request
from felicity.components.protocols import Plan, Turn
from felicity.components.state import MAX_CONSTRAINTS, REMEMBERED_TEXT, Recap, State
from felicity.kb.errors import UsageError
from felicity.kb.query import Query, Result, Sort
from felicity.kb.schema import Kind, Profile, Row, Table

_MAX_ROWS = 20
_MAX_RELAXATIONS = 4


def _named(offered: dict[str, tuple[str, ...]], reply: str) -> tuple[str, ...]:
    """The ids of the rows that a reply names, in its order. Names cut short count only if none is whole."""
    found = [(m, row) for row, cells in offered.items() for cell in cells for m in mentions(reply, cell)]
    found = [(m, row) for m, row in found if m.whole] or [
        (m, row) for m, row in found if m.coverage >= SHORTEST_NAME and reply[m.start].isupper()
    ]
    outer = [
        (own.start, row)
        for own, row in found
        if not any(m.start <= own.start and own.end <= m.end and m[:2] != own[:2] for m, _ in found)
    ]
    return tuple(dict.fromkeys(row for _, row in sorted(outer, key=lambda pair: pair[0])))


def _as_told(state: State) -> State:
    """With "it" and "the second one" meaning the rows that the last reply did name."""
    recap, said = state.recap, state.previous.text if state.previous else ""
    if recap is None or len(said) >= REMEMBERED_TEXT or not (named := _named(recap.offered, said)):
        return state
    seen = max(state.listing.seen - len(state.listing.rows), 0) + len(named)
    listing = state.listing.model_copy(update={"rows": named, "seen": seen}) if recap.lists else state.listing
    return state.model_copy(update={"focus": named, "listing": listing})


def _handles(rows: Sequence[Row], table: Table) -> dict[str, tuple[str, ...]]:
    columns = [column.name for column in table.columns if column.kind in (Kind.NAME, Kind.DETAIL)]
    return {row.id: tuple(filter(None, map(row.cells.get, columns))) for row in rows}


def _wanted(before: Sequence[Constraint], request: Request, table: Table) -> tuple[Constraint, ...]:
    """Unlike the standard constraints, these keep a row's name and a value that the table lacks."""
    said = (*request.constraints, *request.doubt[:1])
    replaced = {constraint.column for constraint in said}
    kept = [old for old in before if old.column not in replaced and old.column in table.by_name]
    return tuple(constraint for constraint in (*kept, *said) if constraint.op is not Op.DROP)[-MAX_CONSTRAINTS:]


@dataclass(frozen=True)
class _Search:
    """The standard plan, and further queries about the table of its first request."""

    standard: Plan
    turn: Turn
    detection: Detection
    profile: Profile
    limit: int

    def query(self, constraints: Sequence[Constraint], ids: tuple[str, ...] | None = None) -> Query:
        table, sort = self.profile.table, self.detection.requests[0].sort
        order = Sort(sort.column, sort.descending) if sort else None
        return Query(table.name, self.turn.scope, conditions(constraints, table), ids, order, limit=self.limit)


@dataclass(frozen=True)
class _OpenPlan(_Search):
    """A listing may name matches from beyond its page."""

    in_force: tuple[Constraint, ...]

    @property
    def queries(self) -> Sequence[Query]:
        return [*self.standard.queries, self.query([c for c in self.in_force if not unmet(c)])]

    def settle(self, results: Sequence[Result]) -> tuple[State, Sequence[Brief]]:
        state, (first, *others) = self.standard.settle(results[:-1])
        same_search = first.move is Move.LIST and not state.listing.chosen and first.total == results[-1].total
        further = [row for row in results[-1].rows if same_search and row not in first.rows]
        rows = (*first.rows, *further[: max(self.limit - len(first.rows), 0)])
        recap = Recap(offered=_handles(rows, self.profile.table), lists=True) if first.move in LISTS else None
        asked = self.detection.requests
        briefs = [open_brief(first, rows, asked), *(open_brief(brief, brief.rows, asked) for brief in others)]
        return state.model_copy(update={"recap": recap}), briefs


@dataclass(frozen=True)
class _FreePlan(_Search):
    """A reply may speak of the rows that come nearest to what is wanted."""

    wanted: tuple[Constraint, ...]

    @property
    def _possible(self) -> list[Constraint]:
        return [constraint for constraint in self.wanted if not unmet(constraint)]

    @property
    def queries(self) -> Sequence[Query]:
        alone = [self.query([constraint]) for constraint in self._possible[-_MAX_RELAXATIONS:]]
        others = [self.query((), self.turn.state.focus), self.query(())]
        return [*self.standard.queries, self.query(self._possible), *alone, *others]

    def _ranked(self, results: Sequence[Result]) -> list[Row]:
        table, request = self.profile.table, self.detection.requests[0]
        rows = list({row.id: row for result in results for row in result.rows}.values())
        meeting = {c: {row.id for row in rows if meets(row, c, table)} for c in self._possible}

        def weight(constraint: Constraint) -> float:
            """A name that many rows share frames the talk. One row's name gives way to a newer wish."""
            fresh = constraint in request.constraints
            if constraint.column != table.naming.name:
                return 1 + 0.1 * fresh
            return 3 if fresh or len(meeting[constraint]) > 1 else 0.5

        def merit(row: Row) -> float:
            return sum(weight(c) for c, ids in meeting.items() if row.id in ids) + 0.2 * (row.id in focus)

        focus = self.turn.state.focus
        return sorted(rows, key=merit, reverse=True)[: self.limit]

    def settle(self, results: Sequence[Result]) -> tuple[State, Sequence[Brief]]:
        own, before = results[len(self.standard.queries) :], self.turn.state
        state, (plain, *_) = self.standard.settle(results[: len(self.standard.queries)])
        rows, total = self._ranked(own), own[0].total * (len(self._possible) == len(self.wanted))
        brief = free_brief(plain, Situation(self.turn, self.detection, self.profile, self.wanted, rows, total))
        recap = Recap(
            offered=_handles(rows, self.profile.table),
            lists=plain.move in LISTS,
            wanted=self.wanted,
            text=self.turn.text,
            tags=self.detection.tags,
            answered=before.previous.text if before.previous else "",
        )
        # The focus moves only when a reply names a row, and the reply has yet to be written.
        changes = {"recap": recap, "table": self.profile.table.name, "focus": before.focus, "pending": None}
        return state.model_copy(update=changes), [brief]


class OpenBuilder:
    """Settles a turn as the standard builder does, and offers the mapper all the cells of up to `rows` rows.

    Only the answer itself is owed. If `free`, nothing is; the rows include near misses, and the user's words are
    offered too.
    """

    def __init__(self, free: bool = False, rows: int = 8) -> None:
        if not 1 <= rows <= _MAX_ROWS:
            raise UsageError(f"builder.rows: {rows} is out of range. Give a number from 1 to {_MAX_ROWS}.")
        self.free, self._rows = free, rows

    async def build(self, turn: Turn, detection: Detection) -> Plan:
        request, state = detection.requests[0], _as_told(turn.state)
        profile = next(found.profile for found in turn.evidence if found.profile.table.name == request.table)
        if self.free and state.table not in (None, request.table):
            state = state.model_copy(update={"recap": None, "focus": (), "constraints": (), "last": None})
        turn = replace(turn, state=state)
        standard = await StandardBuilder().build(turn, detection)
        if not self.free:
            in_force = standard.state.constraints if standard.state.table == request.table else ()
            return _OpenPlan(standard, turn, detection, profile, self._rows, in_force)
        before = state.recap.wanted if state.recap and not request.restart else ()
        return _FreePlan(standard, turn, detection, profile, self._rows, _wanted(before, request, profile.table))
