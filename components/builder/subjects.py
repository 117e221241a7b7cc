"""Finds the rows that a request points at: by name, by position in the last listing, or as "it"."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from felicity.components.builder.questions import no_such_position, unknown_row, which_row
from felicity.components.builder.task import MAX_ROWS, Outcome, Task
from felicity.components.messages import Constraint, Match, Op
from felicity.components.state import Listing
from felicity.kb.query import Query, Result
from felicity.kb.schema import Row


@dataclass(frozen=True)
class Subjects:
    rows: list[Row]  # in the order that the user or the listing named them
    passing: set[str]  # the ids of those that meet the claims
    total: int


def _listed(listing: Listing, position: int) -> str | None:
    """Positions count within the page or, past its length, from the start of the search."""
    size = len(listing.rows)
    if position > size:
        position -= listing.seen - size
        return listing.rows[position - 1] if 0 < position <= size else None
    return listing.rows[position - (position > 0)] if 0 < abs(position) <= size else None


def _one(task: Task, found: Result) -> Row | None:
    """The row that a name stands for. Among several, it is the only one under discussion."""
    for ids in (task.state.focus, task.state.listing.rows):
        if len(discussed := [row for row in found.rows if row.id in ids]) == 1:
            return discussed[0]
    return found.rows[0] if found.total == 1 else None


def subjects(
    task: Task, implied: Sequence[str] = (), claims: Sequence[Constraint] = (), narrowing: Sequence[Constraint] = ()
) -> Generator[Sequence[Query], Sequence[Result], Subjects | Outcome]:
    """`implied` are the ids of rows that the request is about without saying so."""
    named = [Constraint(c.column, Op.IS, (term,)) for c in task.names for term in c.terms][:MAX_ROWS]
    if lacked := [name.terms[0].text for name in named if name.terms[0].match is Match.LACKED]:
        return unknown_row(task, lacked)
    placed = [_listed(task.state.listing, position) for position in task.request.positions]
    if None in placed:
        return no_such_position(task)
    ids = tuple(dict.fromkeys((*implied, *filter(None, placed))))
    lookups = [task.query([name, *narrowing], limit=MAX_ROWS * 2) for name in named]
    lookups += [task.query(ids=ids, limit=len(ids))] if ids else []
    if not lookups:
        return which_row(task)
    tests = [replace(query, where=query.where + task.query(claims).where) for query in lookups if claims]
    # A whole page stands for its search, whose size the reply reports.
    whole_page = len(ids) > 1 and ids == task.state.listing.rows and not (named or placed or task.state.listing.chosen)
    results = iter((yield [*lookups, *tests, *([task.query(task.state.constraints)] if whole_page else [])]))

    by_name = list(islice(results, len(named)))
    by_id = {row.id: row for result in islice(results, bool(ids)) for row in result.rows}
    rows = {row_id: by_id[row_id] for row_id in ids if row_id in by_id}
    for name, found in zip(named, by_name, strict=True):
        if not found.total:
            return unknown_row(task, [name.terms[0].text])
        if (row := _one(task, found)) is None:
            return which_row(task, found.rows, found.total)
        rows[row.id] = row
    if not rows:  # they were deleted
        return which_row(task)
    passing = {row.id for result in islice(results, len(tests)) for row in result.rows}
    return Subjects(list(rows.values()), passing, next(results).total if whole_page else len(rows))
