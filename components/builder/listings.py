"""Requests for the rows that a search finds: a page of them, or the best."""

from collections.abc import Sequence

from inflection import ordinalize

from felicity.components.builder.questions import no_data, no_such_position, telling_column, topics, which_column
from felicity.components.builder.searching import constraints_of, search
from felicity.components.builder.task import MAX_ROWS, PAGE, Handling, Outcome, Task
from felicity.components.builder.wording import COMPUTED, counted, listed
from felicity.components.facts import Fact, Move, Part, Role
from felicity.components.messages import Constraint, Intent, Op, Order
from felicity.components.state import Listing
from felicity.kb.query import Relevance, Sort
from felicity.kb.schema import Column, Kind, Row

ORDERED = (Kind.NUMBER, Kind.TIME, Kind.DATE)


def order(task: Task, sort: Order | None, constraints: Sequence[Constraint]) -> Sort | Relevance | None:
    if sort:
        return Sort(sort.column, sort.descending)
    sought = (task.table.by_name.get(c.column or "") for c in constraints if c.op is Op.IS)
    return next((Relevance(column.name) for column in sought if column and column.kind is Kind.TEXT), None)


def shown(
    task: Task, rows: Sequence[Row], seen: int, sort: Order | None, focus: int | None = None
) -> dict[str, object]:
    """How the state changes once these rows have been named."""
    ids = tuple(row.id for row in rows)
    origin = task.request.origin or task.state.listing.origin
    return {
        "listing": Listing(rows=ids, seen=seen, sort=sort, origin=origin, chosen=bool(task.names)),
        "focus": ids[:focus],
    }


def _beside_names(task: Task, rows: Sequence[Row], sort: Order | None) -> list[Column]:
    """The cells that a listing gives: those that the host chose, and those that the user would choose by."""
    table, constraints = task.table, constraints_of(task)
    ranged = [c.column for c in constraints if c.op.bounds or c.op is Op.NEAR or any(term.until for term in c.terms)]
    useful = [table.by_name[name] for name in (sort and sort.column, *reversed(ranged)) if name][:1]
    if not useful and all(any(map(str.isdigit, (row.cells[table.naming.name] or "").split(" ")[0])) for row in rows):
        fixed = {c.column for c in constraints}  # a code alone says nothing
        useful = [c for kind in (Kind.TIME, Kind.CATEGORY) for c in topics(task, [kind]) if c.name not in fixed][:1]
    columns = (*(column for column in table.columns if column.shown), *useful, *telling_column(task, rows))
    return list({column.name: column for column in columns if column is not table.naming}.values())


def find(task: Task) -> Handling:
    request, listing, constraints = task.request, task.state.listing, constraints_of(task)
    offset = listing.seen if request.intent is Intent.MORE and not listing.chosen else 0
    sort = request.sort or listing.sort
    ordering = order(task, sort, constraints)
    found = yield from search(
        task, constraints, order=ordering, offset=offset, limit=min(request.limit or PAGE, MAX_ROWS)
    )
    if isinstance(found, Outcome):
        return found
    rows, plural = found.rows, found.total != 1 or offset > 0
    facts = [*task.say.noun(plural), *task.say.wants(constraints, plural)]
    if not rows:
        return Outcome([task.reply(Move.NO_MORE, *facts, total=found.total)])
    facts += task.say.rows(rows, _beside_names(task, rows, sort), blanks=False)
    if rest := found.total - offset - len(rows):
        facts.append(counted(Role.REST, rest, owed=offset > 0))
    if not offset:
        facts.append(counted(Role.TOTAL, found.total))
        if sort and plural:
            facts += task.say.rank(sort)
        elif ordering and plural:
            facts += [Fact(Role.RANK, (Part("most relevant"),))]
        elif rest and not constraints and (narrowing := topics(task, [Kind.CATEGORY])[:2]):
            facts.append(task.say.labels(Role.VALUES, narrowing, "or"))
    brief = task.reply(Move.LIST_MORE if offset else Move.LIST, *facts, rows=rows, total=found.total)
    return Outcome([brief], shown(task, rows, offset + len(rows), sort))


def best(task: Task) -> Handling:
    request, constraints = task.request, constraints_of(task)
    if request.sort is None or task.table.by_name[request.sort.column].kind.worded:
        return which_column(task, ORDERED)
    column = task.table.by_name[request.sort.column]
    place = next((position for position in request.positions if position > 1), 1)  # "the second cheapest"
    found = yield from search(task, constraints, order=order(task, request.sort, ()), offset=place - 1, limit=PAGE + 1)
    if isinstance(found, Outcome):
        return found
    if not found.rows:
        return no_such_position(task)
    facts = [*task.say.noun(), *task.say.wants(constraints)]
    winner, *others = found.rows
    if column.name not in winner.numbers:
        return no_data(task, column, found.total, *facts)
    tied = [row for row in others if row.numbers.get(column.name) == winner.numbers[column.name]]
    rank, label = task.say.rank(request.sort)
    facts += [_placed(rank, place), label]
    facts += task.say.rows([winner], task.led_by(column))
    if tied:
        named = [*map(task.say.name, tied[: PAGE - 1]), *[(Part("others"),)] * (len(tied) == PAGE)]
        facts.append(Fact(Role.TIED, listed(named, "and")))
    rows = (winner, *tied[: PAGE - 1])
    value = winner.numbers[column.name] if request.intent is Intent.EXTREME and column.kind is Kind.NUMBER else None
    brief = task.reply(Move.BEST, *facts, rows=rows, total=found.total, value=value)
    return Outcome([brief], shown(task, rows, place - 1 + len(rows), request.sort, focus=1))


def _placed(rank: Fact, place: int) -> Fact:
    return rank if place == 1 else Fact(Role.RANK, (Part(ordinalize(place), COMPUTED), Part(" "), *rank.parts))
