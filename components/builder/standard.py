"""The query builder: a pure function from state and detection to queries, and from their results to briefs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from felicity.components.builder import cells, listings, questions, summaries
from felicity.components.builder.conditions import merge
from felicity.components.builder.context import ABOUT_ROWS, SEARCHES, in_context, names, wishes
from felicity.components.builder.task import Handling, Outcome, Task
from felicity.components.facts import Act, Brief, Move
from felicity.components.messages import Detection, Intent, Op, Request
from felicity.components.protocols import Turn
from felicity.components.state import Listing, State
from felicity.kb.query import Query, Result
from felicity.kb.schema import Kind, Table

_SMALL_TALK = {
    Intent.GREET: Move.GREET,
    Intent.THANKS: Move.THANKS,
    Intent.BYE: Move.BYE,
    Intent.HELP: Move.HELP,
    Intent.RESET: Move.RESET,
    Intent.OFF_TOPIC: Move.DECLINE,
}
_FORGOTTEN = {"constraints": (), "listing": Listing(), "focus": (), "last": None, "pending": None}


def _small_talk(task: Task) -> Outcome:
    move = _SMALL_TALK.get(task.request.intent, Move.ACKNOWLEDGE)
    introduces = move in (Move.GREET, Move.HELP, Move.DECLINE)
    facts = (*task.say.noun(), *questions.suggestions(task, "and")) if introduces else ()
    changes = _FORGOTTEN if move is Move.RESET else {"pending": None} if task.request.intent is Intent.DENY else {}
    return Outcome([task.reply(move, *facts)], dict(changes))


def _searches(request: Request, state: State, table: Table) -> bool:
    """Whether the request's constraints join those in force."""
    if names(request, table) or (request.doubt and request.intent not in SEARCHES):
        return False
    if request.intent is Intent.CHECK:  # of no row, "is there parking?" is a search
        return not (request.positions or state.focus or state.pending)
    if request.intent in ABOUT_ROWS:
        unfocused = not (state.focus or request.positions or state.pending)
        return bool(wishes(request, table) or request.sort or (state.constraints and unfocused))
    return request.intent in SEARCHES


def _handler(task: Task, searches: bool) -> Callable[[Task], Handling]:
    request, intent, pointed = task.request, task.request.intent, task.pointed
    counts_a_cell = intent is Intent.COUNT and any(column.kind is Kind.NUMBER for column in task.columns)
    if intent in (Intent.BEST, Intent.EXTREME):
        among_chosen = task.state.listing.chosen and not (pointed or task.wishes)
        return cells.compare if task.names or pointed > 1 or among_chosen else listings.best
    if intent is Intent.CHECK and not searches:
        return cells.compare if request.sort else cells.check
    if intent in (Intent.AVERAGE, Intent.SUM):
        return summaries.aggregate
    settled = [task.table.naming.name, *(c.column for c in task.wishes if c.op is Op.IS)]
    if intent is Intent.VALUES and not pointed and not (request.columns and request.columns[0] in settled):
        return summaries.values
    if intent is Intent.COUNT and not counts_a_cell:
        return summaries.count
    if request.positions and (task.state.listing.rows or not task.wishes):
        return cells.ask
    if not searches and not (task.wishes and intent in SEARCHES):
        return cells.ask
    asks = intent in (Intent.ASK, Intent.DESCRIBE) or any(column is not task.table.naming for column in task.columns)
    return cells.ask_of_search if searches and (asks or request.positions) else listings.find


def _handle(task: Task, searches: bool) -> Handling:
    request = task.request
    if request.intent not in (*SEARCHES, *ABOUT_ROWS):
        return _small_talk(task)
    if request.doubt:
        return questions.which_reading(task)
    if lacked := [term.text for name in task.names if name.lacked for term in name.terms]:
        return questions.unknown_row(task, lacked)
    if request.unknown and request.intent not in ABOUT_ROWS:
        return Outcome([questions.unknown_column(task, request.unknown)])
    used = {*request.columns, request.sort and request.sort.column, *(c.column for c in request.constraints)}
    if task.origin is None and any(column.computed and column.name in used for column in task.table.columns):
        return questions.where_from(task)
    if any(name.op.bounds for name in task.names) and request.intent is not Intent.CHECK:
        return (yield from cells.compare(task))  # the rival has no figure to compare with
    return (yield from _handler(task, searches)(task))


@dataclass(frozen=True)
class _Step:
    request: Request
    handling: Handling
    queries: Sequence[Query]
    outcome: Outcome | None = None  # if it needed no queries

    @classmethod
    def begin(cls, request: Request, handling: Handling) -> "_Step":
        try:
            return cls(request, handling, next(handling))
        except StopIteration as done:
            return cls(request, handling, (), done.value)

    def finish(self, results: Sequence[Result]) -> Outcome:
        if self.outcome:
            return self.outcome
        try:
            self.handling.send(results)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
        raise RuntimeError("A handler asked for a second batch of queries.")


@dataclass(frozen=True)
class _Plan:
    state: State
    steps: Sequence[_Step]

    @property
    def queries(self) -> Sequence[Query]:
        return [query for step in self.steps for query in step.queries]

    def settle(self, results: Sequence[Result]) -> tuple[State, Sequence[Brief]]:
        state, remaining = self.state, iter(results)
        briefs: list[Brief] = []
        for step in self.steps:
            outcome = step.finish(list(islice(remaining, len(step.queries))))
            act = outcome.briefs[0].move.act
            answered = {"last": step.request, "pending": None} if act in (Act.ANSWER, Act.NO_MATCH) else {}
            state = state.model_copy(update=answered | outcome.changes)
            briefs += outcome.briefs
            if act in (Act.CLARIFY, Act.NO_MATCH):  # what follows may depend on it
                break
        return state, briefs


def _known_to(table: Table, state: State) -> State:
    """The state without what the table no longer has, since its columns may change between turns."""
    listing, last = state.listing, state.last
    used = {listing.sort and listing.sort.column, *(c.column for c in state.constraints)}
    if last:
        used |= {*last.columns, last.sort and last.sort.column, *(c.column for c in last.constraints)}
    fits = state.table in (None, table.name) and used - {None} <= table.by_name.keys()
    return state if fits else state.model_copy(update=_FORGOTTEN)


class StandardBuilder:
    async def build(self, turn: Turn, detection: Detection) -> _Plan:
        profiles = {evidence.profile.table.name: evidence.profile for evidence in turn.evidence}
        state, steps, before = turn.state, [], None
        for said in detection.requests:
            profile = profiles[said.table]
            table, current = profile.table, _known_to(profile.table, state)
            request = in_context(said, current, table, before)
            if request.intent in (*SEARCHES, *ABOUT_ROWS):
                state = current.model_copy(update={"table": table.name} | (_FORGOTTEN if request.restart else {}))
            if searches := _searches(request, state, table):
                constraints = merge(state.constraints, request.constraints, table)
                if set(constraints) != set(state.constraints):
                    listing = Listing(sort=state.listing.sort, origin=state.listing.origin)
                    state = state.model_copy(update={"constraints": constraints, "listing": listing, "focus": ()})
            steps.append(_Step.begin(request, _handle(Task(turn, profile, request, state), searches)))
            before = request
        return _Plan(state, steps)
