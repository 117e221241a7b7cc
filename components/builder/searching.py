"""Runs a search beside its relaxations, so that a failed one can offer the nearest that has rows."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

from felicity.components.builder.conditions import merge, unmet
from felicity.components.builder.task import MAX_VALUES, Outcome, Task
from felicity.components.builder.wording import counted, quoted
from felicity.components.facts import Fact, Move, Role
from felicity.components.messages import Constraint, Intent
from felicity.components.state import Listing, Option, Question
from felicity.kb.query import Query, Result
from felicity.kb.schema import Kind

_MAX_RELAXATIONS = 5


def constraints_of(task: Task) -> tuple[Constraint, ...]:
    """A row asked for by name bypasses the constraints in force."""
    return (*task.names, *merge((), task.wishes, task.table)) if task.names else task.state.constraints


def _relaxations(task: Task, constraints: Sequence[Constraint]) -> list[tuple[Constraint, ...]]:
    """What would be left of the constraints, the least loss first: an old wish goes before the newest."""
    possible = tuple(c for c in constraints if not unmet(c))
    columns = dict.fromkeys(c.column for c in possible)
    said = tuple(c for c in possible if c.column in {wish.column for wish in task.request.constraints})
    fewer = [tuple(c for c in possible if c.column != column) for column in columns]
    return [
        left
        for left in dict.fromkeys([possible, *fewer[:_MAX_RELAXATIONS], said])
        if left and len(left) < len(constraints)
    ]


def _alternatives(task: Task, constraints: Sequence[Constraint]) -> list[Fact]:
    """The values that a column does hold, if they are few enough to say."""
    for constraint in filter(unmet, constraints):
        column = task.table.by_name.get(constraint.column or "")
        samples = task.profile.spreads[column.name].samples if column and column.kind is Kind.CATEGORY else ()
        if column and 0 < len(samples) <= MAX_VALUES:
            return [task.say.label(Role.LABEL, column, owed=True), task.say.values(samples, "and")]
    return []


def relaxed(task: Task, constraints: Sequence[Constraint]) -> list[Query]:
    return list(map(task.query, _relaxations(task, constraints)))


def no_match(task: Task, constraints: Sequence[Constraint], results: Sequence[Result]) -> Outcome:
    """`results` are those of the `relaxed` queries."""
    offers = [
        (left, own.total) for left, own in zip(_relaxations(task, constraints), results, strict=True) if own.total
    ]
    unknown = [term.text for c in constraints if c.column is None for term in c.terms]
    facts = [quoted(unknown)] if unknown else [*task.say.noun(), *task.say.wants(constraints)]
    changes: dict[str, Any] = {"listing": Listing(), "focus": ()}
    choices: tuple[str, ...] = ()
    if offers:
        left, total = offers[0]
        waived = {c.column: task.table.by_name[c.column] for c in constraints if c.column and c not in left}
        facts.append(counted(Role.OFFER, total))
        if unknown:  # the constraints have not been said yet, so the offer names those that it keeps
            facts += [*task.say.noun(total != 1), *task.say.wants(left, total != 1)]
        facts += [task.say.labels(Role.WAIVED, waived.values(), "and")] if waived else []
        offered = replace(task.request, intent=Intent.FIND, constraints=left, positions=(), restart=True)
        changes["pending"], choices = Question(move=Move.NO_MATCH, options=(Option(request=offered),)), ("yes", "no")
    elif not unknown:
        facts += _alternatives(task, constraints)
    return Outcome([task.reply(Move.NO_MATCH, *facts, choices=choices)], changes)


def search(
    task: Task, constraints: Sequence[Constraint], **parts: Any
) -> Generator[Sequence[Query], Sequence[Result], Result | Outcome]:
    """The result or, if no row matches, the reply that says so."""
    main = [] if any(map(unmet, constraints)) else [task.query(constraints, **parts)]
    results = yield [*main, *relaxed(task, constraints)]
    return results[0] if main and results[0].total else no_match(task, constraints, results[len(main) :])
