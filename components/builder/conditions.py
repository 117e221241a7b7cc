"""Turns constraints into a query's conditions, and merges new constraints into those in force."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from felicity.components.messages import Constraint, Match, Op, Term
from felicity.components.state import MAX_CONSTRAINTS
from felicity.kb.query import Condition, Range, Reads, Within
from felicity.kb.ranges import within
from felicity.kb.schema import Column, Kind, Row, Table
from felicity.kb.text import key, stem, words

_MAX_TERMS = 24
LOWER, UPPER = (Op.GT, Op.GE), (Op.LT, Op.LE)


def _margin(number: float, column: Column) -> float:
    """How far "around" reaches."""
    is_year = column.unit is None and 1000 <= number <= 2100 and number % 100 != 0
    return {Kind.TIME: 30, Kind.DATE: 3}.get(column.kind, 2 if is_year else abs(number) * 0.15)


def _range(op: Op, term: Term, column: Column) -> Range:
    first = term.number or 0.0
    last, period = (first, False) if term.until is None else (term.until, True)
    match op:
        case Op.LT:
            return Range(high=first, high_open=True)
        case Op.LE:
            return Range(high=last, high_open=period)
        case Op.GT:
            return Range(low=last, low_open=not period)
        case Op.GE:
            return Range(low=first)
    margin = _margin(first, column) if op is Op.NEAR else 0
    return Range(first - margin, last + margin, high_open=period)


def _condition(constraint: Constraint, table: Table) -> Condition:
    column, terms, negated = table.by_name[constraint.column or ""], constraint.terms, constraint.op is Op.NOT
    if not column.kind.worded:
        ranges = [_range(constraint.op, term, column) for term in terms if term.number is not None]
        return Within(column.name, tuple(ranges), negated)
    values = tuple(term.text for term in terms if term.match is not Match.WORDS)
    return Reads(column.name, values, tuple(term.text for term in terms if term.match is Match.WORDS), negated)


def unmet(constraint: Constraint) -> bool:
    """Whether no row can meet it. Excluding a value that the table lacks excludes nothing."""
    return constraint.lacked and (constraint.column is None or constraint.op is not Op.NOT)


def conditions(constraints: Iterable[Constraint], table: Table) -> tuple[Condition, ...]:
    """None of the constraints may be `unmet`."""
    return tuple(_condition(constraint, table) for constraint in constraints)


def meets(row: Row, constraint: Constraint, table: Table) -> bool:
    """Whether a row that has been fetched meets a constraint, as a back end would judge it."""
    if unmet(constraint) or (cell := row.cells[constraint.column or ""]) is None:
        return False
    if isinstance(condition := _condition(constraint, table), Within):
        return bool(within(condition, np.array([row.numbers.get(condition.column, np.nan)]))[0])
    held = set(map(stem, words(cell)))
    holds_phrase = any(held.issuperset(map(stem, words(phrase))) for phrase in condition.phrases)
    return (holds_phrase or key(cell) in map(key, condition.values)) != condition.negated


def _without(constraint: Constraint, terms: Sequence[Term]) -> Constraint:
    texts = {term.text for term in terms}
    return replace(constraint, terms=tuple(term for term in constraint.terms if term.text not in texts))


def _survivor(old: Constraint, new: Constraint, kind: Kind | None) -> Constraint | None:
    """What is left of a constraint in force once another is put on its column."""
    if new.op is Op.DROP:
        rest = _without(old, new.terms)
        return rest if rest.terms and (rest != old or (kind is Kind.TEXT and new.terms)) else None
    if kind is Kind.TEXT or new.op is Op.NOT:
        rest = _without(old, new.terms) if not old.op.bounds else old
        return rest if rest.terms else None
    if new.op.bounds and old.op.bounds and (old.op in LOWER) != (new.op in LOWER):
        low, high = (c.terms[0].number or 0 for c in ((old, new) if old.op in LOWER else (new, old)))
        return old if low < high else None
    return old if new.op.bounds and old.op is Op.NOT else None


def merge(in_force: Sequence[Constraint], said: Sequence[Constraint], table: Table) -> tuple[Constraint, ...]:
    # The user was told that the table lacks these, so the next wish takes their place.
    kept = [old for old in in_force if not (said and unmet(old))]
    added = []
    for new in said:
        kind = table.by_name[new.column].kind if new.column else None
        if new.op is Op.ALSO:
            held = [
                t
                for old in kept
                if old.column == new.column and old.op is Op.IS
                for t in _without(old, new.terms).terms
            ]
            new = Constraint(new.column, Op.IS, (*held, *new.terms)[-_MAX_TERMS:])
        kept = [rest for old in kept if (rest := _survivor(old, new, kind) if old.column == new.column else old)]
        if new.op is not Op.DROP:
            added.append(new)
    merged = [*kept, *added]
    chosen = {c.column for c in merged if c.op is Op.IS and c.column and table.by_name[c.column].kind is Kind.CATEGORY}
    return tuple(c for c in merged if not (c.op is Op.NOT and c.column in chosen))[-MAX_CONSTRAINTS:]
