"""Freezes cells, constraints and figures as the facts of a brief."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from inflection import singularize

from felicity.components.builder import labels
from felicity.components.builder.conditions import LOWER, UPPER
from felicity.components.facts import Fact, Part, Role, Source
from felicity.components.figures import CURRENCY_SIGNS
from felicity.components.messages import Constraint, Match, Op, Order, Term
from felicity.kb.schema import Column, Kind, Profile, Row, Table, Value

COMPUTED, USER = Source("computed"), Source("user")
_BARE_NUMBER = re.compile(r"-?[\d.,]+")
_AMOUNTS = {Op.LT: "under ", Op.LE: "at most ", Op.GT: "over ", Op.GE: "at least ", Op.NEAR: "around "}
_MOMENTS = {Op.LT: "before ", Op.LE: "no later than ", Op.GT: "after ", Op.GE: "no earlier than ", Op.NEAR: "around "}


def listed(items: Iterable[Sequence[Part]], conjunction: str) -> tuple[Part, ...]:
    """ "a, b or c"."""
    every = list(items)
    joints = [*[", "] * (len(every) - 2), f" {conjunction} "][: len(every) - 1]
    return tuple(
        part for item, joint in zip(every, [*joints, ""], strict=False) for part in (*item, Part(joint)) if part.text
    )


def counted(role: Role, count: int, owed: bool = True) -> Fact:
    return Fact(role, (Part(f"{count:,}", COMPUTED),), form="one" if count == 1 else "many", owed=owed)


def quoted(texts: Iterable[str]) -> Fact:
    return Fact(Role.QUOTE, listed(((Part('"'), Part(text, USER), Part('"')) for text in texts), "or"))


@dataclass(frozen=True)
class Wording:
    profile: Profile

    @property
    def table(self) -> Table:
        return self.profile.table

    def schema(self, text: str) -> tuple[Part, ...]:
        """A label is no value, and so needs a citation only for its digits."""
        return (Part(text, Source("schema", self.table.name) if re.search(r"\d", text) else None),)

    def label(self, role: Role, column: Column, index: int = 0, row: int | None = None, owed: bool = False) -> Fact:
        return Fact(role, self.schema(labels.noun(column)), index, row, column, labels.form(column), owed)

    def _label_beside(self, role: Role, column: Column, index: int, values: Sequence[str]) -> Fact:
        """A label that agrees with the values that it will stand beside."""
        label, ones = self.label(role, column, index), [value == "1" for value in values]
        if labels.is_participle(column):
            return replace(label, parts=self.schema(column.label), form="participle")
        if label.form != "count" or not any(ones):
            return label
        if all(ones):
            return replace(label, parts=self.schema(singularize(label.text)))
        return replace(label, parts=self.schema(f"number of {label.text}"), form="phrase")

    def _is_moment(self, column: Column) -> bool:
        spread = self.profile.spreads[column.name]
        years = re.search(r"\b(year|yr)\b", labels.noun(column)) and 100 < (spread.high or 0) < 2200
        return column.kind in (Kind.TIME, Kind.DATE) or bool(years and "per " not in column.label and not column.unit)

    def labels(self, role: Role, columns: Iterable[Column], conjunction: str) -> Fact:
        return Fact(role, listed((self.schema(labels.noun(column)) for column in columns), conjunction))

    def noun(self, plural: bool = True) -> list[Fact]:
        noun = labels.row_noun(self.profile, plural)
        return [Fact(Role.NOUN, self.schema(noun), owed=False)] if noun else []

    def cell(self, row: Row, column: Column) -> tuple[Part, ...]:
        text, unit = row.cells[column.name] or "", column.unit
        source = COMPUTED if column.computed else Source("cell", self.table.name, row.id, column.name)
        if column.kind is not Kind.NUMBER or not _BARE_NUMBER.fullmatch(text):
            return (Part(text, source),)
        part = Part(f"{int(text):,}" if re.fullmatch(r"[1-9][0-9]{4,20}", text) else text, source)
        if unit in CURRENCY_SIGNS:
            return (Part(unit), part)
        return (part, *self.schema(unit if unit == "%" else f" {unit}")) if unit else (part,)

    def name(self, row: Row) -> tuple[Part, ...]:
        return self.cell(row, self.table.naming) if row.cells[self.table.naming.name] else (Part("an unnamed entry"),)

    def values(self, values: Iterable[Value], conjunction: str) -> Fact:
        cells = [self.cell(_holding(value), self.table.by_name[value.column]) for value in values]
        return Fact(Role.VALUES, listed(cells, conjunction), form="one" if len(cells) == 1 else "many")

    def rows(self, rows: Sequence[Row], columns: Sequence[Column] = (), blanks: bool = True) -> Iterator[Fact]:
        """The rows' names, and their cells in these columns."""
        for index, column in enumerate(columns, 1):
            if column.kind is not Kind.FLAG and (cells := [cell for row in rows if (cell := row.cells[column.name])]):
                yield self._label_beside(Role.LABEL, column, index, cells)
        for place, row in enumerate(rows):
            yield Fact(Role.NAME, self.name(row), row=place)
            for index, column in enumerate(columns, 1):
                if column.kind is Kind.FLAG and column.name in row.numbers:
                    said = labels.predicate(column, bool(row.numbers[column.name]))
                    source = Source("cell", self.table.name, row.id, column.name)
                    yield Fact(Role.FLAG, (Part(said, source),), index, place, column)
                elif row.cells[column.name] and column.kind is not Kind.FLAG:
                    marks = (Part('"'),) * (column.kind is Kind.TEXT)
                    yield Fact(Role.CELL, (*marks, *self.cell(row, column), *marks), index, place, column)
                elif blanks:
                    yield self.label(Role.BLANK, column, index, place, owed=True)

    def rank(self, sort: Order, of_two: bool = False) -> list[Fact]:
        column = self.table.by_name[sort.column]
        ends = "earli/lat" if self._is_moment(column) or column.kind is Kind.NAME else "low/high"
        word = ("short/long" if column.computed else ends).split("/")[sort.descending] + ("er" if of_two else "est")
        if labels.form(column) == "count":
            word = (("fewest", "fewer"), ("most", "more"))[sort.descending][of_two]
        return self.ranked(word, column)

    def ranked(self, word: str, column: Column) -> list[Fact]:
        form = "bare" if word in ("fewer", "more") else ""
        return [Fact(Role.RANK, (Part(word),), form=form), self.label(Role.RANK_LABEL, column, owed=True)]

    def _term(self, term: Term, column: Column | None) -> tuple[Part, ...]:
        source = COMPUTED if term.match is Match.NUMBER else USER
        if term.row and column:
            source = Source("cell", self.table.name, term.row, column.name)
        part = Part(term.text, source)
        return (Part('"'), part, Part('"')) if term.match in (Match.WORDS, Match.LACKED) else (part,)

    def want(self, constraint: Constraint) -> tuple[Part, ...]:
        column = self.table.by_name.get(constraint.column or "")
        comparators = _MOMENTS if column and self._is_moment(column) else _AMOUNTS
        terms = listed((self._term(term, column) for term in constraint.terms), "or")
        return (Part(comparators[constraint.op]), *terms) if constraint.op in comparators else terms

    def wants(self, constraints: Sequence[Constraint], plural: bool = True) -> Iterator[Fact]:
        """The constraints as they were understood, in the order that English would say them. Two bounds make one."""
        wanted = []
        for column in self.table.columns:
            own = [constraint for constraint in constraints if constraint.column == column.name]
            bounds = sorted((c for c in own if c.op.bounds), key=lambda c: c.op in UPPER)
            for group in filter(None, (bounds, *([c] for c in own if not c.op.bounds))):
                wanted.append(self._wanted(group, column, plural))
        for index, facts in enumerate(sorted(wanted, key=_lateness), 1):
            yield from (replace(fact, index=index) for fact in facts)

    def _wanted(self, group: Sequence[Constraint], column: Column, plural: bool) -> list[Fact]:
        first = group[0]
        if column.kind is Kind.FLAG:
            said = labels.modifier(column, bool(first.terms[0].number), plural)
            return [
                Fact(Role.WANT, self.schema(said), column=column, form="clause" if said.startswith("that ") else "flag")
            ]
        parts = listed(map(self.want, group), "and")
        if [c.op for c in group] == [LOWER[1], UPPER[1]]:
            parts = (Part("between "), *listed((self._term(c.terms[0], column) for c in group), "and"))
        want = Fact(Role.WANT, parts, column=column, form=_want_form(first, parts[0], column))
        label = self._label_beside(Role.WANT_LABEL, column, 0, [parts[-1].text])
        if want.form == "words" or first.op is Op.NOT:
            label = label if label.form == "participle" and want.form == "value" else self.label(label.role, column)
        elif not column.kind.worded and label.form in ("noun", "phrase"):
            label = replace(label, parts=self.schema(labels.indefinite(label.text)))
        return [label, *[Fact(Role.WANT_NOT, (Part("not"),), column=column)] * (first.op is Op.NOT), want]


def _want_form(constraint: Constraint, opening: Part, column: Column) -> str:
    if column.kind.worded:
        return "words" if any(term.match is Match.WORDS for term in constraint.terms) else "value"
    if opening.source is None and not opening.text.startswith(("at ", "around ", '"')):
        return "bound"  # it brings its own preposition
    term = constraint.terms[0]
    return (
        "period" if term.until and (column.kind is not Kind.DATE or term.until - (term.number or 0) > 1) else "number"
    )


def _lateness(facts: Sequence[Fact]) -> tuple[bool, bool, bool]:
    """Values come first, then figures and words, then flags, and last whatever takes a clause of its own."""
    want = facts[-1]
    clause = any(fact.role is Role.WANT_NOT for fact in facts) or want.form == "clause"
    return clause, want.form == "flag", want.form != "value"


def _holding(value: Value) -> Row:
    """The value's row, as if the value were the whole cell and not an item of a list."""
    return Row(value.row.id, {value.column: value.text}, value.row.numbers)
