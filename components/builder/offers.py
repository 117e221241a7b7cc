"""Widens a settled answer into an open brief: the facts that a reply may choose from, and what marks each out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from felicity.components.builder.conditions import meets
from felicity.components.builder.wording import COMPUTED, USER, Wording, counted
from felicity.components.detector.amounts import find_amounts
from felicity.components.detector.moments import WEEKDAYS
from felicity.components.facts import Brief, Fact, Leeway, Move, Offer, Part, Role, Source
from felicity.components.mentions import mentions, share_given
from felicity.components.messages import Constraint, Detection, Match, Op, Request, Tag
from felicity.components.protocols import Turn
from felicity.components.state import Recap
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.schema import Column, Kind, Profile, Row

LISTS = (Move.LIST, Move.LIST_MORE)

_MAX_COLUMNS = 12
_MAX_ECHOES = 12  # of one utterance
_MANY = 4
_ECHO = re.compile(r"\d+(?::\d\d)? ?[ap]\.?m\b|\w+(?:['’:-]\w+)*", re.I)
_ANSWERS = {  # what a reply owes, whatever its wording
    Move.BEST: (Role.NAME, Role.TIED),
    Move.COMPARE: (Role.NAME,),
    Move.COUNT: (Role.TOTAL,),
    Move.AGGREGATE: (Role.FIGURE,),
    Move.WHICH_ROW: (Role.NAME, Role.CELL),
    **dict.fromkeys((Move.VALUES, Move.WHICH_COLUMN, Move.WHICH_READING), (Role.VALUES,)),
}


def _slot(column: Column | None, row: int | None = None) -> str:
    """Such as `row2_phone`, or `sought_area` for a constraint's value."""
    name = re.sub(r"\W+", "_", column.name) if column else "value"
    return f"sought_{name}" if row is None else f"row{row + 1}_{name}"


def _column_trait(profile: Profile, column: Column | None) -> str:
    return f"column={profile.table.name}.{column and column.name}"


def _cells(profile: Profile, rows: Sequence[Row]) -> Iterator[tuple[Fact, int, Column]]:
    table = profile.table
    columns = [column for column in table.columns if column is not table.naming][:_MAX_COLUMNS]
    for fact in Wording(profile).rows(rows, columns, blanks=False):
        if fact.row is not None:
            yield replace(fact, owed=False, column=fact.column or table.naming), fact.row, fact.column or table.naming


def _owed(fact: Fact, plain: Brief, asked: set[str]) -> bool:
    if fact.role in (Role.CELL, Role.FLAG) and fact.column and fact.column.name in asked:
        return True
    told_apart = fact.role is Role.NAME and plain.move not in LISTS and len(plain.rows) > 1
    return fact.owed and (told_apart or fact.role in _ANSWERS.get(plain.move, ()))


def open_brief(plain: Brief, rows: Sequence[Row], requests: Sequence[Request]) -> Brief:
    """`rows` begin with the plain answer's own."""
    asked = {column for request in requests for column in request.columns}
    given = {(fact.row, (fact.column or plain.profile.table.naming).name) for fact in plain.facts}
    offered = [
        replace(fact, offer=Offer(_slot(column, row), (_column_trait(plain.profile, column),)))
        for fact, row, column in _cells(plain.profile, rows)
        if (row, column.name) not in given
    ]
    facts = [replace(fact, owed=_owed(fact, plain, asked)) for fact in plain.facts]
    return replace(plain, facts=(*facts, *offered), rows=tuple(rows), leeway=Leeway(plain))


@dataclass(frozen=True)
class Situation:
    """A turn, with the rows that come nearest to what is wanted, best first."""

    turn: Turn
    detection: Detection
    profile: Profile
    wanted: Sequence[Constraint]
    rows: Sequence[Row]
    total: int  # how many rows meet every constraint

    @cached_property
    def recap(self) -> Recap:
        return self.turn.state.recap or Recap()

    @cached_property
    def texts(self) -> dict[str, str]:
        """The last four turns, by who said them."""
        previous = self.turn.state.previous
        last = {"user": self.turn.text, "bot": previous.text if previous else ""}
        return last | {"user before": self.recap.text, "bot before": self.recap.answered}

    def meeting(self, constraint: Constraint) -> frozenset[int]:
        return frozenset(n for n, row in enumerate(self.rows) if meets(row, constraint, self.profile.table))

    @cached_property
    def met(self) -> dict[Constraint, frozenset[int]]:
        return {constraint: self.meeting(constraint) for constraint in self.wanted}

    @cached_property
    def misses(self) -> list[int]:
        return [sum(place not in rows for rows in self.met.values()) for place in range(len(self.rows))]

    @cached_property
    def nearest(self) -> list[Row]:
        return [row for row, misses in zip(self.rows, self.misses, strict=True) if misses == self.misses[0]]

    @cached_property
    def near_days(self) -> dict[str, str]:
        today = self.turn.now.weekday()
        return {WEEKDAYS[(today + ahead) % 7]: word for ahead, word in enumerate(("today", "tomorrow"))}

    def saying(self, text: str) -> Iterator[str]:
        for who, said in self.texts.items():
            if share := share_given(said, text):
                yield f"{who} said {'it' if share == 1 else 'part'}"

    def standing(self, place: int, column: Column) -> Iterator[str]:
        """How a cell stands to the constraints, to the nearest rows' cells and to what has been said."""
        row = self.rows[place]
        yield from ("meets" if place in rows else "fails" for c, rows in self.met.items() if c.column == column.name)
        if column.name in row.numbers and row in self.nearest:
            numbers = [own.numbers[column.name] for own in self.nearest if column.name in own.numbers]
            ends = {"lowest": min(numbers), "highest": max(numbers)}
            yield from (end for end, number in ends.items() if row.numbers[column.name] == number)
        yield from self.saying(row.cells[column.name] or "")

    def row_traits(self, place: int) -> Iterator[str]:
        """Each of a row's cells is told about the others, so that one look at the memory can choose the row."""
        row = self.rows[place]
        yield from (f"rank={place}", f"misses={min(self.misses[place], 2)}", f"nearest={row in self.nearest}")
        yield from ["in focus"] * (row.id in self.turn.state.focus)
        for column in self.profile.table.columns[: _MAX_COLUMNS + 1]:
            cell = row.cells[column.name]
            yield from (f"its {column.name}: {t}" for t in (self.standing(place, column) if cell else ["empty"]))
            if cell and column.kind is Kind.CATEGORY:
                yield f"its {column.name}={self.near_days.get(cell.casefold(), cell.casefold())}"

    def cells(self) -> Iterator[Fact]:
        asked = {column for request in self.detection.requests for column in request.columns}
        shared = [tuple(self.row_traits(place)) for place in range(len(self.rows))]
        for fact, place, column in _cells(self.profile, self.rows):
            cell = self.rows[place].cells[column.name]
            holds = frozenset(n for n, row in enumerate(self.rows) if row.cells[column.name] == cell)
            own = [_column_trait(self.profile, column), *self.standing(place, column)]
            own += ["asked"] * (column.name in asked) + ["repeats"] * (place > min(holds))
            yield replace(fact, offer=Offer(_slot(column, place), (*own, *shared[place]), holds))

    def sought(self) -> Iterator[Fact]:
        """The values in the constraints, which a reply needs in order to say that no row has them."""
        table = self.profile.table
        for constraint in self.wanted:
            column = table.by_name.get(constraint.column or "")
            if constraint.op not in (Op.IS, Op.ALSO) or not (column and column.kind.worded):
                continue
            for place, term in enumerate(constraint.terms):
                if term.match is Match.LACKED and find_amounts(term.text):  # the "2" of "2 days" is no day
                    continue
                source = Source("cell", table.name, term.row, column.name) if term.row else USER
                holds = self.meeting(replace(constraint, terms=(term,)))
                traits = (_column_trait(self.profile, column), f"term={place}", *self.saying(term.text))
                traits += (f"lacked={term.match is Match.LACKED}", f"found={0 in holds}")
                offer = Offer(_slot(column) + f"_{place + 1}" * bool(place), traits, holds)
                yield Fact(Role.WANT, (Part(term.text, source),), column=column, owed=False, offer=offer)

    def days(self) -> Iterator[Fact]:
        """The word "today" or "tomorrow", for the rows that have its weekday."""
        for column, (weekday, word) in product(self.profile.table.columns, self.near_days.items()):
            cells = ((row.cells[column.name] or "").casefold() for row in self.rows)
            if holds := frozenset(place for place, cell in enumerate(cells) if cell == weekday):
                traits = (_column_trait(self.profile, column), word, *self.saying(word), f"found={0 in holds}")
                offer = Offer(f"{_slot(column)}_{word}", (*traits, *self.row_traits(min(holds))), holds)
                yield Fact(Role.WANT, (Part(word, COMPUTED),), column=column, owed=False, offer=offer)

    def echoes(self, text: str, tags: Sequence[Tag], slot: str) -> Iterator[Fact]:
        """The user's own words. One that gave a constraint claims whatever the constraint does."""
        constraints = {constraint.column or "unknown": constraint for constraint in self.wanted}
        found = [word for word in _ECHO.finditer(text) if word[0].casefold() not in FUNCTION_WORDS][:_MAX_ECHOES]
        for place, word in enumerate(found):
            tag = next((tag for tag in tags if tag.start < word.end() and word.start() < tag.end), None)
            before = " ".join(text[: word.start()].casefold().split()[-1:])
            traits = [slot, f"word={place}", f"after={before}", f"words left={min(len(found) - place, _MANY)}"]
            traits += ["digits"] * word[0][0].isdigit() + ["capital"] * word[0][0].isupper()
            traits += ["runs on"] * any(later.start() == word.end() + 1 for later in found)
            column, holds = None, None
            if constraint := tag and constraints.get(tag.slot):
                column = self.profile.table.by_name.get(constraint.column or "")
                holds = self.meeting(replace(constraint, op=Op.IS) if constraint.op is Op.NOT else constraint)
                traits += [_column_trait(self.profile, column), f"found={0 in holds}"]
            offer = Offer(f"{slot}_{place + 1}", tuple(traits), holds)
            yield Fact(Role.QUOTE, (Part(word[0], USER),), column=column, owed=False, offer=offer)

    def traits(self) -> Iterator[str]:
        request, table = self.detection.requests[0], self.profile.table
        yield from (f"table={table.name}", f"intent={request.intent}", f"turns={min(self.turn.state.turns, _MANY)}")
        yield from (f"{name}={min(count, _MANY)}" for name, count in self._counts().items())
        yield from (f"asks {column}" for request in self.detection.requests for column in request.columns)
        yield from (f"wants {c.column} {c.op}" for c in self.wanted)
        yield from (f"now wants {c.column}" for c in request.constraints)
        yield from (f"{c.column} is unmet" for c, rows in self.met.items() if 0 not in rows)
        if request.sort:
            yield f"sorts by {request.sort.column}, descending={request.sort.descending}"

    def _counts(self) -> dict[str, int]:
        return {"rows": len(self.rows), "matches": self.total, "focused": len(self.turn.state.focus)}

    def attenuated(self, text: str) -> str:
        """With a slot for each cell of the rows."""
        cells = {(name, cell) for row in self.rows for name, cell in row.cells.items() if cell}
        found = sorted((m.start, -m.end, name) for name, cell in cells for m in mentions(text, cell) if m.whole)
        tags: list[Tag] = []
        for start, end, name in found:
            if not tags or tags[-1].end <= start:
                tags.append(Tag(start, -end, name))
        return Detection((), tuple(tags)).attenuate(text)


def free_brief(plain: Brief, situation: Situation) -> Brief:
    turn, recap = situation.turn, situation.recap
    total = replace(counted(Role.TOTAL, situation.total, owed=False), offer=Offer("matches"))
    figures = [replace(f, owed=False, offer=Offer(f.slot)) for f in plain.facts if f.role in (Role.FIGURE, Role.VALUES)]
    facts = (
        *situation.cells(),
        *situation.sought(),
        *situation.days(),
        *situation.echoes(turn.text, situation.detection.tags, "said"),
        *situation.echoes(recap.text, recap.tags, "earlier"),
        total,
        *figures,
    )
    earlier = (situation.attenuated(situation.texts["bot"]), Detection((), recap.tags).attenuate(recap.text))
    leeway = Leeway(plain, True, tuple(situation.traits()), earlier)
    return replace(plain, facts=facts, rows=tuple(situation.rows), total=situation.total, choices=(), leeway=leeway)
