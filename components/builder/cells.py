"""Requests about particular rows: their cells, a yes or no, or which of them wins."""

from collections.abc import Sequence
from dataclasses import replace

from felicity.components.builder.conditions import unmet
from felicity.components.builder.listings import ORDERED, order, shown
from felicity.components.builder.questions import no_such_position, topics, unknown_column, which_column
from felicity.components.builder.searching import search
from felicity.components.builder.subjects import subjects
from felicity.components.builder.task import PAGE, Handling, Outcome, Task
from felicity.components.builder.wording import counted
from felicity.components.facts import Brief, Fact, Move, Role
from felicity.components.messages import Intent, Op
from felicity.components.state import Listing
from felicity.kb.schema import Column, Row

_DESCRIBED = 8


def _told(task: Task, rows: Sequence[Row], total: int, *opening: Fact) -> list[Brief]:
    columns, unknown = [column for column in task.columns if column is not task.table.naming], task.request.unknown
    if unknown and not task.columns:
        return [unknown_column(task, unknown)]
    if not task.columns:
        filled = [column for column in topics(task) if any(row.cells[column.name] for row in rows)]
        columns = sorted(filled, key=lambda column: not column.shown)[: max(_DESCRIBED // len(rows), 2)]
    facts = list(task.say.rows(rows, columns, blanks=bool(task.columns)))
    move = Move.NO_DATA if columns and all(f.role in (Role.NAME, Role.BLANK) for f in facts) else Move.CELLS
    brief = task.reply(move, *opening, *facts, rows=tuple(rows), total=total)
    return [brief, unknown_column(task, unknown, alone=False)] if unknown else [brief]


def _focused(task: Task, rows: Sequence[Row], focus: int | None = None) -> dict[str, object]:
    """The listing stays, so that "the second one" keeps its meaning, unless the user has named a new set of rows."""
    ids = tuple(row.id for row in rows)
    listing = {"listing": Listing(rows=ids, seen=len(ids), chosen=True)} if len(ids) > 1 and task.names else {}
    return {"focus": ids[:focus], **listing}


def _implied(task: Task) -> tuple[str, ...]:
    return () if task.names or task.request.positions else task.state.focus


def ask(task: Task) -> Handling:
    narrowing = [wish for wish in task.wishes if task.names and wish.op is not Op.DROP]
    if unknown := [term.text for wish in narrowing if unmet(wish) for term in wish.terms]:
        return Outcome([unknown_column(task, unknown)])
    found = yield from subjects(task, _implied(task), narrowing=narrowing)
    if isinstance(found, Outcome):
        return found
    return Outcome(_told(task, found.rows, found.total), _focused(task, found.rows))


def ask_of_search(task: Task) -> Handling:
    """ "How much is the ferry to Oslo?" """
    constraints, sort = task.state.constraints, task.request.sort or task.state.listing.sort
    place = next((position for position in task.request.positions if position > 0), None)
    offset = (place or 1) - 1
    found = yield from search(
        task, constraints, order=order(task, sort, constraints), offset=offset, limit=1 if place else PAGE
    )
    if isinstance(found, Outcome):
        return found
    if not found.rows:
        return no_such_position(task)
    plural = found.total != 1
    opening = [counted(Role.TOTAL, found.total), *task.say.noun(plural), *task.say.wants(constraints, plural)]
    return Outcome(
        _told(task, found.rows, found.total, *opening), shown(task, found.rows, offset + len(found.rows), sort)
    )


def check(task: Task) -> Handling:
    claims = [replace(c, op=Op.IS) if c.op in (Op.ALSO, Op.DROP) else c for c in task.wishes if c.terms]
    possible = [claim for claim in claims if not unmet(claim)]
    found = yield from subjects(task, _implied(task), possible)
    if isinstance(found, Outcome):
        return found
    changes = _focused(task, found.rows)
    if unknown := [term.text for claim in claims if claim.column is None for term in claim.terms]:
        return Outcome([unknown_column(task, unknown)], changes)
    claimed = [task.table.by_name[name] for name in dict.fromkeys(claim.column or "" for claim in claims)]
    columns = [*claimed, *(column for column in task.columns if column not in claimed)]
    verdicts = {row.id in found.passing and possible == claims for row in found.rows}
    unsure = any(not _known(row, column) for row in found.rows for column in claimed)
    # "Is it red or blue?" asks which, and a figure that could not be read leaves nothing to judge.
    open_ended = any(c.op is Op.IS and len(c.terms) > 1 for c in claims) or any(
        unmet(claim) and not task.table.by_name[claim.column or ""].kind.worded for claim in claims
    )
    if unsure or open_ended or len(verdicts) > 1 or not claims:
        return Outcome(_told(task.asking_for(columns), found.rows, found.total), changes)
    facts = task.say.rows(found.rows, columns)
    return Outcome(
        [task.reply(Move.CHECK, *facts, rows=tuple(found.rows), total=found.total, verdict=verdicts.pop())], changes
    )


def _known(row: Row, column: Column) -> bool:
    return row.cells[column.name] is not None if column.kind.worded else column.name in row.numbers


def compare(task: Task) -> Handling:
    request, state = task.request, task.state
    if request.sort is None or task.table.by_name[request.sort.column].kind not in ORDERED:
        return which_column(task, ORDERED)
    column, pointed = task.table.by_name[request.sort.column], task.pointed
    found = yield from subjects(
        task, state.listing.rows if not pointed else state.focus if pointed == len(state.focus) == 1 else ()
    )
    if isinstance(found, Outcome):
        return found
    columns = task.led_by(column)
    if len(found.rows) < 2 or not all(_known(row, column) for row in found.rows):
        return Outcome(_told(task.asking_for(columns), found.rows, found.total), _focused(task, found.rows))
    rows = sorted(found.rows, key=lambda row: row.numbers[column.name], reverse=request.sort.descending)
    level = rows[0].numbers[column.name] == rows[1].numbers[column.name]
    verdict = None
    if request.intent is Intent.CHECK and len(rows) == 2:
        # The subject of "is A cheaper than B" is known if B is marked as the rival, or both were named in one way.
        rivals, named = [name for name in task.names if name.op.bounds], pointed - len(request.positions)
        if (rivals == list(task.names[-1:]) and (rivals or pointed == 2)) or (named == 2 and not rivals):
            verdict = rows[0] is found.rows[0] and not level
    rank = (
        [task.say.label(Role.RANK_LABEL, column, owed=True)] if level else task.say.rank(request.sort, len(rows) == 2)
    )
    facts = (*rank, *task.say.rows(rows, columns))
    brief = task.reply(Move.COMPARE, *facts, rows=tuple(rows), total=len(rows), verdict=verdict)
    return Outcome([brief], _focused(task, rows, None if level else 1))
