"""Aligns a user's words with the knowledge base, guided by the turn's markup, its expected query and the reply."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from felicity.components.detector.clues import Clues
from felicity.components.detector.labels import Use
from felicity.components.detector.quantities import as_term, find_quantities
from felicity.components.detector.tokens import covering
from felicity.components.mentions import mentions, share_given
from felicity.components.messages import Op
from felicity.components.protocols import Turn
from felicity.components.state import State
from felicity.kb.cells import parse_flag
from felicity.kb.errors import UsageError, suggest
from felicity.kb.matching import FUNCTION_WORDS, Candidate
from felicity.kb.protocol import Evidence, KnowledgeBase
from felicity.kb.query import Query, Reads
from felicity.kb.schema import Column, Kind, Row, Table, Value
from felicity.kb.text import key, words
from felicity.training.labelled import Mark, Meaning
from felicity.training.tuning.dialogues import Dialogue, Exchange

_NAMED_ROWS = 10
_UNCONSTRAINED = (Op.DROP, Op.NOT)


@dataclass
class Aligned:
    """What is known of a turn before any network reads it."""

    exchange: Exchange
    evidence: Sequence[Evidence]  # for every table
    clues: Clues  # for the table that the turn is about
    marks: list[Mark] = field(default_factory=list)  # sure
    guesses: list[Mark] = field(default_factory=list)  # give way to the detector's own reading
    needs: list[Meaning] = field(default_factory=list)  # expected, but spelt by none of the words
    hints: list[Meaning] = field(default_factory=list)  # borne out by the reply, but spelt by none of the words
    borne_out: list[Meaning] = field(default_factory=list)  # all that the reply shows the turn may have meant
    told: list[str] = field(default_factory=list)  # the cells that the reply gives
    chance_matches: list[Candidate] = field(default_factory=list)  # "car" of "car collision", in "thank you, car"
    skipped: str | None = None  # why the turn's words cannot be labelled

    @property
    def table(self) -> Table:
        return self.clues.profile.table

    def mark(self, tokens: range, meaning: Meaning) -> Mark:
        return Mark(self.clues.tokens[tokens.start].start, self.clues.tokens[tokens[-1]].end, meaning)

    def tokens_of(self, mark: Mark) -> range:
        return covering(self.clues.tokens, mark.start, mark.end)

    def is_free(self, tokens: range) -> bool:
        return not any(set(tokens) & set(self.tokens_of(mark)) for mark in self.marks)

    def unexplained(self) -> list[int]:
        """The tokens that might be jargon."""
        spelt = {place for c in self.clues.candidates if is_spelt(c) for place in range(c.start, c.end)}
        return [
            place
            for place, token in enumerate(self.clues.tokens)
            if token.text[0].isalpha()
            and not FUNCTION_WORDS.issuperset(words(token.text))
            and place not in spelt
            and self.is_free(range(place, place + 1))
        ]


def is_spelt(candidate: Candidate) -> bool:
    return candidate.whole and candidate.quality > 0.9 and not candidate.empty


def stands_for(candidate: Candidate, meaning: Meaning) -> bool:
    given = key(meaning.value or "")
    return candidate.column == meaning.column and any(key(value.text) == given for value in candidate.values)


def _column(name: str | None, table: Table, entities: Mapping[str, str]) -> Column | None:
    sought = words(entities.get(name or "", name or ""))
    named = (column for column in table.columns if sought in (words(column.name), words(column.label)))
    return table.by_name.get(name or "") or next(named, None)


def _spelling(meaning: Meaning, turn: Aligned) -> Iterator[range]:
    """The tokens that spell what is meant."""
    clues, column = turn.clues, turn.table.by_name.get(meaning.column or "")
    if column is None:
        return
    if meaning.use is not Use.VALUE or column.kind is Kind.FLAG:
        yield from (covering(clues.tokens, *m[:2]) for m in mentions(clues.turn.text, column.label) if m.whole)
    elif column.kind.worded:
        yield from (range(c.start, c.end) for c in clues.candidates if stands_for(c, meaning) and not c.empty)
        yield from (covering(clues.tokens, *m[:2]) for m in mentions(clues.turn.text, meaning.value or "") if m.whole)
    else:
        quantities = find_quantities(meaning.value or "", clues.turn.now.date())
        terms = (as_term(quantity, column, clues.profile.spreads[column.name]) for quantity in quantities)
        numbers = {term.number for term in terms if term}
        yield from (s for s, _ in clues.quantities if (said := clues.figure(s, column)) and said.number in numbers)


def _as_labelled(meaning: Meaning, column: Column) -> Meaning:
    """A flag's value is told by the operator."""
    if column.kind is Kind.FLAG and meaning.value is not None:
        holds = (parse_flag(meaning.value) != 0) == (meaning.op is not Op.NOT)
        return replace(meaning, column=column.name, value=None, op=Op.IS if holds else Op.NOT)
    return replace(meaning, column=column.name)


class Aligner:
    """Lasts one dialogue, since what an earlier turn has said need not be said again."""

    def __init__(self, kb: KnowledgeBase, dialogue: Dialogue, entities: Mapping[str, str], now: datetime) -> None:
        self._kb, self._dialogue, self._entities, self._now = kb, dialogue, entities, now
        self._table = dialogue.table
        self._said: set[tuple[str | None, str]] = set()
        self._rows: Sequence[Row] = ()  # that the bot last named

    async def align(self, exchange: Exchange) -> Aligned:
        scope = self._dialogue.scope
        evidence = await self._kb.lookup(words(exchange.user), scope)
        replied = await self._kb.lookup(words(exchange.bot), scope) if exchange.bot else evidence
        given = {
            e.profile.table.name: [v for v in e.values if share_given(exchange.bot or "", v.text) == 1] for e in replied
        }
        clues = self._about(exchange, evidence, given)
        turn, self._table = Aligned(exchange, evidence, clues), clues.profile.table.name
        try:
            marks = [replace(mark, meaning=self._resolved(mark.meaning, turn)) for mark in exchange.marks]
            expected = [self._resolved(meaning, turn) for meaning in exchange.expected]
        except UsageError as error:
            if not self._dialogue.foreign:
                raise
            return replace(turn, skipped=f"{error} Name its column under train.entities.")
        borne_out = turn.borne_out = await self._borne_out(exchange.bot or "", given[self._table], turn)
        turn.marks = [self._with_value(mark, turn, [*expected, *borne_out]) for mark in marks]
        turn.needs = self._place(expected, turn)
        turn.hints = [] if exchange.has_query else self._place(borne_out, turn, sure=False)
        self._said |= {(c.column, key(v.text)) for c in clues.candidates if is_spelt(c) for v in c.values}
        self._said |= {(m.column, key(m.value or "")) for m in (*expected, *borne_out) if m.use is Use.VALUE}
        return turn

    def _about(self, exchange: Exchange, evidence: Sequence[Evidence], given: Mapping[str, list[Value]]) -> Clues:
        names = [meaning.column for meaning in (*exchange.expected, *(mark.meaning for mark in exchange.marks))]
        every = {e.profile.table.name: Clues(Turn(exchange.user, State(), [e], self._now), e) for e in evidence}
        if chosen := self._dialogue.table:
            if chosen not in every:
                raise UsageError(f"There is no table {chosen!r}. {suggest(chosen, every)}")
            return every[chosen]

        def fit(name: str) -> tuple[int, int, bool]:
            columns = sum(bool(_column(own, every[name].profile.table, self._entities)) for own in names)
            return columns, len(given[name]) + sum(map(is_spelt, every[name].candidates)), name == self._table

        return every[max(every, key=fit)]

    def _resolved(self, meaning: Meaning, turn: Aligned) -> Meaning:
        if (column := _column(meaning.column, turn.table, self._entities)) is None:
            name = meaning.column or ""
            raise UsageError(f"{turn.table.name} has no column {name!r}. {suggest(name, turn.table.by_name)}")
        return _as_labelled(meaning, column)

    def _with_value(self, mark: Mark, turn: Aligned, meant: Sequence[Meaning]) -> Mark:
        """Markup need not give the cell: it is the one that the words spell, or else that the turn is seen to mean."""
        meaning, tokens = mark.meaning, turn.tokens_of(mark)
        if meaning.use is not Use.VALUE or meaning.value or not turn.table.by_name[meaning.column or ""].kind.worded:
            return mark
        own = [c for c in turn.clues.candidates if c.column == meaning.column and c.start in tokens]
        implied = [m.value for m in meant if m.column == meaning.column and meaning.op not in _UNCONSTRAINED]
        value = next(filter(None, (*(c.values[0].text for c in own), *implied)), turn.clues.text(tokens))
        return replace(mark, meaning=replace(meaning, value=value))

    async def _borne_out(self, reply: str, given: Sequence[Value], turn: Aligned) -> list[Meaning]:
        """The rows that the reply names, the categories that they share, and any one other column that it tells."""
        table, by_name = turn.table, turn.table.by_name
        handles = [value for value in given if by_name[value.column].kind in (Kind.NAME, Kind.DETAIL)]
        handles = [value for value in handles if value.column == table.naming.name] or handles[:1]
        rows: Sequence[Row] = ()
        if handles:
            named = Reads(handles[0].column, tuple(value.text for value in handles))
            query = Query(table.name, self._dialogue.scope, (named,), limit=_NAMED_ROWS)
            rows = self._rows = (await self._kb.search([query]))[0].rows
        shared = [
            Meaning(Use.VALUE, column.name, cell)
            for column in sorted(table.columns, key=lambda column: column.kind is Kind.NAME)
            if rows and column.kind in (Kind.NAME, Kind.CATEGORY) and (cell := rows[0].cells[column.name])
            if all(row.cells[column.name] == cell for row in rows)
        ]
        cells = [(name, cell) for row in self._rows for name, cell in row.cells.items() if cell]
        names = ", ".join(cell for name, cell in cells if name == table.naming.name)
        told = {name for name, cell in cells if share_given(reply, cell) == 1 > share_given(names, cell)}
        turn.told = [*(value.text for value in given), *(cell for name, cell in cells if name in told)]
        return [*shared, *(Meaning(Use.ASK, name) for name in told if len(told) == 1)]

    def _place(self, meanings: Sequence[Meaning], turn: Aligned, sure: bool = True) -> list[Meaning]:
        """Mark the words that spell each meaning. Those that are left are the ones that other words may stand for."""
        left = []
        for meaning in meanings:
            column = turn.table.by_name[meaning.column or ""]
            if any(_covers(mark.meaning, meaning) for mark in turn.marks):
                continue
            if tokens := next(filter(turn.is_free, _spelling(meaning, turn)), None):
                (turn.marks if sure else turn.guesses).append(turn.mark(tokens, meaning))
            elif meaning.use is not Use.VALUE or (
                column.kind not in (Kind.NAME, Kind.DETAIL)
                and (column.name, key(meaning.value or "")) not in self._said
            ):
                left.append(meaning)
        return left


def _covers(marked: Meaning, meant: Meaning) -> bool:
    same_value = marked.value is None or key(marked.value) == key(meant.value or "")
    return (marked.use, marked.column) == (meant.use, meant.column) and same_value
