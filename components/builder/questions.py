"""Replies that ask the user something, or that say what the table lacks."""

from collections.abc import Sequence
from dataclasses import replace

from felicity.components.builder.labels import noun
from felicity.components.builder.task import PAGE, Outcome, Task
from felicity.components.builder.wording import counted, listed, quoted
from felicity.components.facts import Brief, Fact, Move, Part, Role
from felicity.components.messages import Constraint, Intent, Match, Op, Term
from felicity.components.state import Listing, Option, Question
from felicity.kb.schema import Column, Kind, Row

_OFFERED_COLUMNS = 5


def topics(task: Task, kinds: Sequence[Kind] = tuple(Kind)) -> list[Column]:
    """Columns worth suggesting."""
    skipped = (task.table.naming.name, *(task.table.coordinates or ()))
    return [c for c in task.table.columns if c.kind in kinds and c.name not in skipped and not c.computed]


def suggestions(task: Task, conjunction: str, kinds: Sequence[Kind] = tuple(Kind)) -> list[Fact]:
    columns = topics(task, kinds)[:_OFFERED_COLUMNS]
    return [task.say.labels(Role.VALUES, columns, conjunction)] if columns else []


def telling_column(task: Task, rows: Sequence[Row]) -> list[Column]:
    """The column that best tells rows apart, if their names do not."""
    if len({row.cells[task.table.naming.name] for row in rows}) == len(rows):
        return []
    columns = topics(task, (Kind.CATEGORY, Kind.DETAIL, Kind.TIME, Kind.DATE, Kind.NUMBER))
    return sorted(columns, key=lambda column: -len({row.cells[column.name] for row in rows}))[:1]


def which_row(task: Task, rows: Sequence[Row] = (), total: int = 0) -> Outcome:
    rows, request = rows[: PAGE + 1], task.request
    telling = telling_column(task, rows)
    cue = (telling or [task.table.naming])[0].name
    cues = [Constraint(cue, Op.IS, (Term(row.cells[cue] or "", Match.CELL),)) for row in rows]
    claims = task.wishes if request.intent is Intent.CHECK else ()
    options = [
        Option(request=replace(request, constraints=claims, positions=(n,)), cue=c) for n, c in enumerate(cues, 1)
    ]
    rest = [counted(Role.REST, total - len(rows))] if total > len(rows) else []
    facts = (*task.say.rows(rows, telling, blanks=False), *rest)
    brief = task.reply(
        Move.WHICH_ROW, *facts, rows=tuple(rows), total=total, choices=tuple(c.terms[0].text for c in cues)
    )
    changes = {"pending": Question(move=brief.move, options=tuple(options), waiting=request), "focus": ()}
    listing = Listing(rows=tuple(row.id for row in rows), seen=len(rows), chosen=True)
    return Outcome([brief], changes | ({"listing": listing} if rows else {}))


def no_such_position(task: Task) -> Outcome:
    count = len(task.state.listing.rows)
    brief = task.reply(Move.WHICH_ROW, *([counted(Role.TOTAL, count)] if count else []))
    return Outcome([brief], {"pending": Question(move=brief.move, waiting=task.request)})


def which_column(task: Task, kinds: Sequence[Kind]) -> Outcome:
    choices = tuple(map(noun, topics(task, kinds)[:_OFFERED_COLUMNS]))
    brief = task.reply(Move.WHICH_COLUMN, *suggestions(task, "or", kinds), choices=choices)
    return Outcome([brief], {"pending": Question(move=brief.move, waiting=task.request)})


def which_reading(task: Task) -> Outcome:
    request, readings = task.request, task.request.doubt
    across_columns = len({reading.column for reading in readings}) > 1

    def worded(reading: Constraint) -> tuple[Part, ...]:
        column = task.table.by_name[reading.column or ""]
        if column.kind is Kind.FLAG:
            return (Part("ones "), *next(task.say.wants([reading])).parts)
        said = (Part("not " * (reading.op is Op.NOT)), *task.say.want(reading))
        return (*said, *task.say.schema(f" as the {noun(column)}")) if across_columns else said

    options = [
        Option(request=replace(request, constraints=(*request.constraints, r), doubt=()), cue=r) for r in readings
    ]
    choices = tuple("".join(part.text for part in worded(reading)) for reading in readings)
    fact = Fact(Role.VALUES, listed(map(worded, readings), "or"))
    brief = task.reply(Move.WHICH_READING, fact, choices=choices if len(choices) > 1 else ("yes", "no"))
    return Outcome([brief], {"pending": Question(move=brief.move, options=tuple(options))})


def where_from(task: Task) -> Outcome:
    return Outcome([task.reply(Move.WHERE_FROM)], {"pending": Question(move=Move.WHERE_FROM, waiting=task.request)})


def unknown_row(task: Task, texts: Sequence[str]) -> Outcome:
    """No row stays in focus, so that none answers for the unknown one."""
    brief = task.reply(Move.UNKNOWN_ROW, quoted(texts))
    return Outcome([brief], {"focus": (), "pending": Question(move=Move.WHICH_ROW, waiting=task.request)})


def unknown_column(task: Task, texts: Sequence[str], alone: bool = True) -> Brief:
    return task.reply(Move.UNKNOWN_COLUMN, quoted(texts), *(suggestions(task, "and") if alone else ()))


def no_data(task: Task, column: Column, total: int, *sought: Fact) -> Outcome:
    """Rows match, but the column is empty in all of them."""
    return Outcome([task.reply(Move.NO_DATA, *sought, task.say.label(Role.BLANK, column, owed=True), total=total)])
