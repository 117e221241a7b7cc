"""Completes a request from the conversation so far: answers to a question, "what about…", and a second request."""

from dataclasses import replace

from felicity.components.facts import Move
from felicity.components.messages import Constraint, Intent, Match, Op, Order, Request
from felicity.components.state import Option, State
from felicity.kb.distance import DISTANCE
from felicity.kb.schema import Kind, Table

ABOUT_ROWS = (Intent.ASK, Intent.DESCRIBE, Intent.CHECK)
SEARCHES = (
    Intent.FIND,
    Intent.MORE,
    Intent.BEST,
    Intent.EXTREME,
    Intent.COUNT,
    Intent.AVERAGE,
    Intent.SUM,
    Intent.VALUES,
)
_FRAGMENTS = (Intent.FIND, Intent.DESCRIBE, Intent.AGAIN, Intent.AFFIRM)


def names(request: Request, table: Table) -> tuple[Constraint, ...]:
    """The constraints that pick out rows, rather than narrow a search."""

    def picks(constraint: Constraint) -> bool:
        if constraint.column is None or constraint.op in (Op.NOT, Op.DROP):
            return False
        kind, partial = table.by_name[constraint.column].kind, any(t.match is Match.WORDS for t in constraint.terms)
        if kind is Kind.NAME:
            return not partial or request.intent in ABOUT_ROWS or len(constraint.terms) > 1
        return kind is Kind.DETAIL and not partial and request.intent in (Intent.ASK, Intent.DESCRIBE, Intent.AGAIN)

    return tuple(sorted(filter(picks, request.constraints), key=lambda name: name.op.bounds))  # a rival comes last


def wishes(request: Request, table: Table) -> tuple[Constraint, ...]:
    """The other constraints: a search's, or the claims of a yes/no question."""
    named = names(request, table)
    return tuple(constraint for constraint in request.constraints if constraint not in named)


def _chosen(answer: Request, options: tuple[Option, ...]) -> Request | None:
    if answer.intent is Intent.AFFIRM and len(options) == 1:
        return options[0].request
    if answer.intent in _FRAGMENTS and len(options) > 1 and len(answer.positions) == 1:
        place = answer.positions[0]
        return options[place - (place > 0)].request if 0 < abs(place) <= len(options) else None
    said = {(c.column, term.text) for c in answer.constraints if c.op is Op.IS for term in c.terms}
    columns = {*answer.columns, *(c.column for c in answer.constraints)}
    cued = [(option.request, option.cue) for option in options if option.cue]
    by_value = [request for request, cue in cued if not said.isdisjoint((cue.column, term.text) for term in cue.terms)]
    by_column = [request for request, cue in cued if cue.column in columns and len(cued) > 1 and not said]
    fitting = by_value if answer.intent in _FRAGMENTS and by_value else by_column
    return fitting[0] if len(fitting) == 1 and len(answer.constraints) <= 1 else None


def _for_rows(request: Request, rows: Request, table: Table) -> Request:
    """The request, made of the rows that another names."""
    claims = wishes(request, table) if request.intent is Intent.CHECK else ()
    narrowing = () if request.intent is Intent.CHECK else wishes(rows, table)
    named = names(replace(rows, intent=Intent.ASK), table)
    constraints = tuple(dict.fromkeys((*named, *claims, *narrowing)))
    return replace(request, constraints=constraints, positions=rows.positions, restart=False, doubt=rows.doubt)


def _points_at_rows(request: Request, table: Table) -> bool:
    return bool(request.positions or names(replace(request, intent=Intent.ASK), table))


def _completed(answer: Request, waiting: Request, asked: Move | None, table: Table) -> Request | None:
    if asked is Move.WHERE_FROM:
        return replace(waiting, origin=answer.origin) if answer.origin and answer.intent in _FRAGMENTS else None
    if asked is Move.WHICH_COLUMN and (answer.columns or answer.sort) and not _points_at_rows(answer, table):
        if waiting.intent in (Intent.BEST, Intent.EXTREME):
            return replace(waiting, sort=answer.sort or Order(answer.columns[0], descending=True))
        return replace(waiting, columns=answer.columns) if answer.columns else None
    if asked is Move.WHICH_ROW and answer.intent in _FRAGMENTS and _points_at_rows(answer, table):
        return _for_rows(waiting, answer, table)
    return None


def _again(request: Request, last: Request | None, table: Table) -> Request:
    if request.columns or request.unknown:
        figures = last and last.intent in (Intent.AVERAGE, Intent.SUM, Intent.VALUES) and not request.positions
        return replace(request, intent=last.intent if last and figures else Intent.ASK)
    if request.sort:
        return replace(request, intent=Intent.BEST)
    if _points_at_rows(request, table):
        if last and (last.columns or last.intent is Intent.CHECK) and last.intent is not Intent.VALUES:
            return _for_rows(
                replace(last, intent=last.intent if last.intent is Intent.CHECK else Intent.ASK, sort=None),
                request,
                table,
            )
        return replace(request, intent=Intent.DESCRIBE)
    if last is None or (last.intent in ABOUT_ROWS and last.intent is not Intent.CHECK and not wishes(last, table)):
        return replace(request, intent=Intent.FIND)
    if last.intent is Intent.CHECK:
        flags = [c.column for c in request.constraints if c.column and table.by_name[c.column].kind is Kind.FLAG]
        comparable = {*flags, *(c.column for c in last.constraints)}
        return replace(
            request, intent=Intent.CHECK if all(c.column in comparable for c in request.constraints) else Intent.FIND
        )
    intent = Intent.FIND if last.intent is Intent.MORE else last.intent
    return replace(request, intent=intent, columns=last.columns, sort=last.sort, limit=last.limit)


def _following(second: Request, first: Request, table: Table) -> Request:
    """ "…and what is its phone?" is about the rows of the request before it."""
    if second.intent not in ABOUT_ROWS or names(second, table) or second.table != first.table:
        return second
    if _points_at_rows(first, table):
        return second if second.positions else _for_rows(second, first, table)
    if first.intent is Intent.CHECK or (first.intent in ABOUT_ROWS and not wishes(first, table)):
        return second  # both are about the rows in focus
    if second.intent is Intent.CHECK:
        second = replace(
            second, intent=Intent.ASK, columns=tuple(c.column for c in second.constraints if c.column), constraints=()
        )
    best = first.intent in (Intent.BEST, Intent.EXTREME)
    constraints = (*wishes(first, table), *second.constraints)
    return replace(second, intent=Intent.BEST if best else second.intent, constraints=constraints, sort=first.sort)


def _by_distance(request: Request, table: Table) -> Request:
    """ "Near X" sorts by the distance from X, and leaves X out."""
    near = [c for c in request.constraints if c.column == table.naming.name and c.op is Op.NEAR and not c.lacked]
    if not near:
        return replace(request, origin=None)
    if not table.coordinates:
        return replace(request, constraints=(), unknown=("near",))
    constraints = tuple(replace(c, op=Op.NOT) if c in near else c for c in request.constraints)
    return replace(request, constraints=constraints, sort=request.sort or Order(DISTANCE.name))


def in_context(request: Request, state: State, table: Table, before: Request | None = None) -> Request:
    """`before` is the request that precedes it in the same utterance."""
    if before:
        return _by_distance(_following(request, before, table), table)
    if state.pending:
        asked, waiting = state.pending.move, state.pending.waiting
        if meant := _chosen(request, state.pending.options) or (waiting and _completed(request, waiting, asked, table)):
            return meant
    return _by_distance(_again(request, state.last, table) if request.intent is Intent.AGAIN else request, table)
