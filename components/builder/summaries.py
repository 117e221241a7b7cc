"""Requests for a figure or a list of values over the rows that a search finds."""

from felicity.components.builder.conditions import unmet
from felicity.components.builder.questions import no_data, which_column
from felicity.components.builder.searching import constraints_of, no_match, relaxed, search
from felicity.components.builder.task import MAX_VALUES, Handling, Outcome, Task
from felicity.components.builder.wording import COMPUTED, counted
from felicity.components.facts import Fact, Move, Part, Role
from felicity.components.figures import rounded, write_number
from felicity.components.messages import Intent
from felicity.kb.query import Aggregate, Function
from felicity.kb.schema import Kind


def count(task: Task) -> Handling:
    constraints = constraints_of(task)
    if any(map(unmet, constraints)):
        return no_match(task, constraints, (yield relaxed(task, constraints)))
    (found,) = yield [task.query(constraints)]
    total = found.total
    facts = (counted(Role.TOTAL, total), *task.say.noun(total != 1), *task.say.wants(constraints, total != 1))
    return Outcome([task.reply(Move.COUNT, *facts, total=total, value=total)])


def aggregate(task: Task) -> Handling:
    column = next((column for column in task.columns if column.kind is Kind.NUMBER), None)
    if column is None:
        return which_column(task, [Kind.NUMBER])
    constraints, averages = constraints_of(task), task.request.intent is Intent.AVERAGE
    wanted = Aggregate(Function.AVERAGE if averages else Function.SUM, column.name)
    found = yield from search(task, constraints, aggregate=wanted)
    if isinstance(found, Outcome):
        return found
    facts = [*task.say.noun(), *task.say.wants(constraints)]
    if found.aggregate is None:
        return no_data(task, column, found.total, *facts)
    facts += task.say.ranked("average" if averages else "total", column)
    facts.append(Fact(Role.FIGURE, (Part(write_number(rounded(found.aggregate), column.unit), COMPUTED),)))
    return Outcome([task.reply(Move.AGGREGATE, *facts, total=found.total, value=float(f"{found.aggregate:.15g}"))])


def values(task: Task) -> Handling:
    if not task.columns:
        return which_column(task, [Kind.CATEGORY])
    column = task.columns[0]
    # "Which areas are there?" is not about the area chosen earlier.
    constraints = [c for c in constraints_of(task) if c.column != column.name or c in task.wishes]
    found = yield from search(task, constraints, distinct=column.name, limit=MAX_VALUES)
    if isinstance(found, Outcome):
        return found
    facts = [*task.say.noun(), *task.say.wants(constraints)]
    if not found.values:
        return no_data(task, column, found.total, *facts)
    rest = found.distinct - len(found.values)
    facts += [task.say.label(Role.LABEL, column, owed=True), task.say.values(found.values, "and")]
    facts += [counted(Role.REST, rest)] if rest else []
    choices = tuple(value.text for value in found.values)
    return Outcome([task.reply(Move.VALUES, *facts, total=found.total, choices=choices)])
