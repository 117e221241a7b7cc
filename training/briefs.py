"""Briefs for the mapper and the filler to learn from: random requests, answered by the real builder and KB."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import cycle, islice
from random import Random

from felicity.components.builder.standard import StandardBuilder
from felicity.components.facts import Brief, Move
from felicity.components.figures import write_figure, write_period
from felicity.components.mapper.grammar import Phrasing
from felicity.components.messages import Constraint, Detection, Intent, Match, Op, Order, Request, Term
from felicity.components.protocols import QueryBuilder, Turn
from felicity.components.state import BotTurn, State
from felicity.kb.protocol import KnowledgeBase
from felicity.kb.query import Query
from felicity.kb.schema import Column, Kind, Profile, Row
from felicity.kb.settings import ColumnSettings, TableSettings
from felicity.kb.sqlite import SqliteKnowledgeBase
from felicity.kb.text import words
from felicity.training.simulator.catalogue import TableSketch, sketches
from felicity.training.simulator.markup import Unfit
from felicity.training.simulator.requests import KINDS, Requests
from felicity.training.simulator.scene import Scene, draw

_TURNS_PER_TABLE = 50
_INTENTS = {
    **dict.fromkeys(Intent, 0.4),
    **{Intent.FIND: 24, Intent.MORE: 6, Intent.BEST: 10, Intent.EXTREME: 1, Intent.AGAIN: 1},
    **{Intent.ASK: 15, Intent.DESCRIBE: 5, Intent.CHECK: 10},
    **{Intent.COUNT: 4, Intent.AVERAGE: 2, Intent.SUM: 1, Intent.VALUES: 4},
}
_WISHED = {Kind.CATEGORY: 6, Kind.NUMBER: 2, Kind.FLAG: 3, Kind.TIME: 3, Kind.DATE: 3, Kind.TEXT: 2, Kind.DETAIL: 0.3}
_ORDERED = (Kind.NUMBER, Kind.TIME, Kind.DATE)
_UNKNOWN = Term("something else", Match.LACKED)


@dataclass(frozen=True)
class Case:
    """What a mapper is given, and how the table's description would have it worded."""

    brief: Brief
    utterance: str
    previous: BotTurn | None
    phrasing: Phrasing


@dataclass(frozen=True)
class _Asker:
    profile: Profile
    rows: Sequence[Row]
    rng: Random

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def columns(self, count: int, kinds: Sequence[Kind] = tuple(_WISHED)) -> list[Column]:
        fitting = [column for column in self.profile.table.columns if column.kind in kinds]
        return sorted(fitting, key=lambda column: self.rng.expovariate(_WISHED[column.kind]))[:count]

    def term(self, column: Column, row: Row) -> Term:
        cell, number = row.cells.get(column.name), row.numbers.get(column.name)
        if not cell or (number is None and not column.kind.worded):
            return _UNKNOWN
        if number is None:
            partial = column.kind is Kind.TEXT or self.chance(0.03)
            text = max(words(cell), key=len, default=cell) if partial else cell
            return Term(text, Match.WORDS if partial else Match.CELL, row=row.id)
        if column.kind is Kind.DATE and self.chance(0.5):
            first, until = (date(date.fromordinal(int(number)).year + later, 1, 1) for later in (0, 1))
            return Term(write_period(first, until), Match.NUMBER, first.toordinal(), until.toordinal())
        return Term(write_figure(number, column), Match.NUMBER, number)

    def wishes(self, count: int) -> Iterator[Constraint]:
        """Mostly true of one row, so that even five of them find something."""
        model = self.rng.choice(self.rows)
        for column in self.columns(count):
            own, other = self.term(column, model), self.term(column, self.rng.choice(self.rows))
            if self.chance(0.015):
                yield Constraint(self.rng.choice((column.name, None)), Op.IS, (_UNKNOWN,))
            elif own is _UNKNOWN or other is _UNKNOWN:
                continue
            elif column.kind is not Kind.FLAG and self.chance(0.12):
                yield Constraint(column.name, Op.NOT, (other,))
            elif column.kind not in _ORDERED:
                either = column.kind is not Kind.FLAG and own != other and self.chance(0.12)
                yield Constraint(column.name, Op.IS, (other,) if self.chance(0.06) else (own, other)[: 1 + either])
            elif self.chance(0.12):
                low, high = sorted((own, other), key=lambda term: term.number or 0)
                yield from (Constraint(column.name, Op.GE, (low,)), Constraint(column.name, Op.LE, (high,)))
            else:
                yield Constraint(column.name, self.rng.choice((Op.IS, Op.LT, Op.LE, Op.GT, Op.GE, Op.NEAR)), (own,))

    def names(self, count: int) -> Constraint:
        naming = self.profile.table.naming
        rows = self.rng.sample(self.rows, min(count, len(self.rows)))
        terms = [Term(row.cells[naming.name] or "", Match.CELL, row=row.id) for row in rows]
        return Constraint(naming.name, Op.IS, (_UNKNOWN,) if self.chance(0.03) else tuple(terms))

    def about_rows(self, request: Request) -> Request:
        """The request made of named rows, of places in the listing, or of whatever is in focus."""
        compares = request.sort is not None
        count = self.rng.choice((2, 2, 2, 3, 4) if compares else (1,) * 12 + (2, 2, 2, 3, 3, 5, 10))
        if self.chance(0.7):
            return replace(request, constraints=(self.names(count), *request.constraints))
        return replace(request, positions=tuple(range(1, count + 1)) if self.chance(0.4) else ())

    def request(self, intent: Intent) -> Request:
        def asked(*counts: int, kinds: Sequence[Kind] = tuple(_WISHED)) -> tuple[str, ...]:
            return tuple(column.name for column in self.columns(self.rng.choice(counts), kinds))

        plain = Request(self.profile.table.name, intent, unknown=(_UNKNOWN.text,) * self.chance(0.02))
        sort = next((Order(name, self.chance(0.5)) for name in asked(1, kinds=_ORDERED)), None)
        wishes = tuple(self.wishes(self.rng.choice((0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6))))
        search = replace(plain, constraints=wishes, restart=self.chance(0.85))
        match intent:
            case Intent.FIND if self.chance(0.02):
                return replace(plain, doubt=tuple(wish for wish in self.wishes(2) if wish.column))
            case Intent.FIND | Intent.AGAIN:
                limit = self.rng.randint(1, 10) if self.chance(0.25) else None
                return replace(search, sort=sort if self.chance(0.25) else None, limit=limit)
            case Intent.MORE:
                return replace(plain, limit=self.rng.randint(1, 10) if self.chance(0.3) else None)
            case Intent.BEST | Intent.EXTREME:
                best = replace(search, sort=None if self.chance(0.04) else sort, columns=asked(0, 0, 0, 0, 1, 1, 2, 5))
                return self.about_rows(replace(best, constraints=())) if self.chance(0.35) else best
            case Intent.ASK | Intent.DESCRIBE:
                columns = asked(1, 1, 1, 1, 1, 2, 2, 3, 4, 8) if intent is Intent.ASK else ()
                if self.chance(0.2):
                    return replace(search, columns=columns)
                return self.about_rows(replace(plain, columns=columns))
            case Intent.CHECK if self.chance(0.2):
                return self.about_rows(replace(plain, sort=sort))
            case Intent.CHECK:
                return self.about_rows(replace(plain, constraints=tuple(self.wishes(self.rng.choice((1, 1, 1, 2, 4))))))
            case Intent.AVERAGE | Intent.SUM:
                return replace(search, columns=asked(1, kinds=[Kind.NUMBER]))
            case Intent.VALUES:
                return replace(search, columns=asked(1, kinds=[Kind.CATEGORY, Kind.DETAIL]))
        return search if intent is Intent.COUNT else plain


def _table(scene: Scene, rng: Random) -> TableSettings:
    """The scene's table as real ones are: with gaps, and with names that repeat."""
    table, gaps = scene.evidence.profile.table, rng.choice((0, 0, 0.05, 0.2))
    naming, *others = (column.name for column in table.columns)
    records = [{name: row.cells[name] for name in (naming, *others)} for row in scene.rows]
    for _ in range(rng.choice((0, 0, 0, 0, 2, 3, 12))):
        twin = {name: rng.choice(records)[name] for name in others if rng.random() < 0.4}
        records.append(rng.choice(records[:4]) | twin)
    for name in others:
        share = 0.9 if gaps and rng.random() < 0.05 else gaps
        for record in records[1:]:
            record[name] = None if rng.random() < share else record[name]
    columns = {column.name: ColumnSettings(type=column.kind, decimal=".") for column in table.columns}
    show = rng.sample(others, min(len(others), rng.choice((0, 0, 0, 0, 1, 1, 2, 3))))
    return TableSettings(source=records, columns=columns, show=tuple(show))


def _utterances(scene: Scene, rng: Random) -> dict[Intent, list[str]]:
    """Attenuated things that users say to this table. One agrees with a request only in its intent."""
    said = defaultdict(list)
    for kind in rng.choices(KINDS, [kind.weight for kind in KINDS], k=_TURNS_PER_TABLE):
        with suppress(Unfit):
            made = kind.make(Requests(scene, rng))
            said[made.intent].append("".join("<slot>" if piece.meaning else piece.text for piece in made.phrase))
    return said


async def ask_at_random(
    kb: KnowledgeBase, builder: QueryBuilder, start: Turn, utterances: Mapping[Intent, Sequence[str]], rng: Random
) -> list[Case]:
    """One conversation with the first table in the evidence of `start`, in the plain phrasing."""
    profile, state, cases = start.evidence[0].profile, start.state, []
    (everything,) = await kb.search([Query(profile.table.name, start.scope, limit=100)])
    asker = _Asker(profile, everything.rows, rng)
    for intent in rng.choices(list(_INTENTS), list(_INTENTS.values()), k=_TURNS_PER_TABLE):
        turn = replace(start, text=rng.choice(utterances.get(intent) or [""]), state=state)
        plan = await builder.build(turn, Detection((asker.request(intent),)))
        settled, briefs = plan.settle(await kb.search(plan.queries))
        cases += [Case(brief, turn.text, state.previous, Phrasing()) for brief in briefs]
        previous = BotTurn(move=briefs[-1].move if asker.chance(0.9) else None)
        possible = tuple(constraint for constraint in settled.constraints if not constraint.lacked)
        state = settled.model_copy(update={"previous": previous, "constraints": possible})
    # These tables have no coordinates, and their KB does not fail.
    unprompted = Brief(rng.choice((Move.WHERE_FROM, Move.ERROR)), profile)
    return [*cases, *[replace(cases[-1], brief=unprompted)] * asker.chance(0.4)]


async def _converse(sketch: TableSketch, rng: Random) -> list[Case]:
    scene = draw(sketch, rng)
    name = scene.evidence.profile.table.name
    if rng.random() < 0.4:  # a name that gives the reply no noun
        name = rng.choice(("data", "table", f"{name}_2024", rng.choice(sketch.nouns).partition("/")[0]))
    styles = {t.header: t.sketch.reply for t in scene.present if t.header and t.kind is Kind.CATEGORY}
    phrasing, utterances = Phrasing(sketch.reply_noun, styles), _utterances(scene, rng)
    kb = SqliteKnowledgeBase({name: _table(scene, rng)}, cache=False)
    await kb.open()
    try:
        start = Turn("", State(), await kb.lookup((), {}), scene.now)
        asked = await ask_at_random(kb, StandardBuilder(), start, utterances, rng)
    finally:
        await kb.close()
    return [replace(case, phrasing=phrasing) for case in asked]


def cases(tables: int, seed: int, held_out: bool = False) -> list[Case]:
    """About fifty for each table drawn. A tenth of the descriptions serve only where `held_out` is set."""
    rng = Random(seed)
    chosen = [sketch for place, sketch in enumerate(sketches()) if (place % 10 == 5) == held_out]

    async def gather() -> list[Case]:
        drawn = islice(cycle(rng.sample(chosen, len(chosen))), tables)
        return [case for sketch in drawn for case in await _converse(sketch, rng)]

    return asyncio.run(gather())
