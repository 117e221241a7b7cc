"""Works out which rows a turn expects, by scanning them all. No detector, builder or compiled filter takes part."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from felicity.agent.suites.script import Condition, Conversation, ScriptedTurn, Suite
from felicity.kb.cells import parse_amount, parse_date, parse_flag, parse_time
from felicity.kb.errors import UsageError, suggest
from felicity.kb.layout import pick_table
from felicity.kb.protocol import KnowledgeBase
from felicity.kb.query import Query
from felicity.kb.schema import Column, Kind, Row, Table
from felicity.kb.text import key, stem, words

_BOUNDS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}
_PARSERS: Mapping[Kind, Callable[[str], float | None]] = {
    Kind.FLAG: parse_flag,
    Kind.TIME: parse_time,
    Kind.DATE: parse_date,
}


def _number(column: Column, value: str) -> float | None:
    if column.kind is Kind.NUMBER:
        amount = parse_amount(value)
        return amount.convert(column.unit) if amount else None
    return None if column.kind.worded else _PARSERS[column.kind](value)


def _equals(column: Column, row: Row, value: str) -> bool:
    if (number := _number(column, value)) is not None and column.name in row.numbers:
        return row.numbers[column.name] == number
    return key(row.cells[column.name] or "") == key(value)


def _stems(text: str) -> set[str]:
    return set(map(stem, words(text)))


def _bounds(column: Column, condition: Condition) -> Iterator[tuple[Callable[[float, float], bool], float]]:
    for name, compare in _BOUNDS.items():
        if (value := getattr(condition, name)) is not None:
            if (number := _number(column, value)) is None:
                raise UsageError(
                    f"{value!r} is no bound on the {column.kind} column {column.name!r}. Write it as a cell."
                )
            yield compare, number


def _meeting(rows: Sequence[Row], column: Column, condition: Condition) -> list[Row]:
    bounds = list(_bounds(column, condition))
    return [
        row
        for row in rows
        if (cell := row.cells[column.name]) is not None
        and (not condition.any_of or any(_equals(column, row, value) for value in condition.any_of))
        and not any(_equals(column, row, value) for value in condition.none_of)
        and all(column.name in row.numbers and compare(row.numbers[column.name], bound) for compare, bound in bounds)
        and (not condition.match or _stems(condition.match) <= _stems(cell))
    ]


@dataclass(frozen=True)
class Truth:
    table: Table
    rows: Sequence[Row]

    @classmethod
    async def read(cls, kb: KnowledgeBase, about: Suite | Conversation) -> Self:
        profiles = {found.profile.table.name: found.profile for found in await kb.lookup((), about.scope)}
        profile = pick_table(about.table or next(iter(profiles)), profiles)
        (result,) = await kb.search([Query(profile.table.name, about.scope, limit=profile.size)])
        return cls(profile.table, result.rows)

    def column(self, name: str) -> Column:
        if name not in self.table.by_name:
            raise UsageError(f"{self.table.name} has no column {name!r}. {suggest(name, self.table.by_name)}")
        return self.table.by_name[name]

    def matching(self, where: Mapping[str, Condition]) -> Sequence[Row]:
        rows = self.rows
        for name, condition in where.items():
            rows = _meeting(rows, self.column(name), condition)
        return rows

    def winners(self, rows: Sequence[Row], turn: ScriptedTurn) -> Sequence[Row]:
        """Those that a reply may name first."""
        if turn.ranked_by is None:
            return rows
        if self.column(name := turn.ranked_by).kind.worded:
            raise UsageError(f"The column {name!r} holds words. Rank by a column of numbers, times or dates.")
        ranked = [row for row in rows if name in row.numbers]
        best = (min if turn.lowest else max)((row.numbers[name] for row in ranked), default=None)
        return [row for row in ranked if row.numbers[name] == best]
