"""What a reply must say: the messages that go from the query builder to the style adapter."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from felicity.kb.schema import Column, Profile, Row


class Act(StrEnum):
    ANSWER = "answer"
    NO_MATCH = "no_match"
    CLARIFY = "clarify"
    DECLINE = "decline"
    SOCIAL = "social"
    DONE = "done"
    ERROR = "error"


class Move(StrEnum):
    """The sort of thing that a reply says. It is finer than the act."""

    LIST = "list"
    LIST_MORE = "list_more"
    NO_MORE = "no_more"
    BEST = "best"
    COMPARE = "compare"
    CELLS = "cells"
    CHECK = "check"
    COUNT = "count"
    AGGREGATE = "aggregate"
    VALUES = "values"
    NO_DATA = "no_data"  # the cells asked for are empty
    NO_MATCH = "no_match"
    UNKNOWN_ROW = "unknown_row"
    UNKNOWN_COLUMN = "unknown_column"
    WHICH_ROW = "which_row"
    WHICH_COLUMN = "which_column"
    WHICH_READING = "which_reading"
    WHERE_FROM = "where_from"
    GREET = "greet"
    THANKS = "thanks"
    BYE = "bye"
    HELP = "help"
    ACKNOWLEDGE = "acknowledge"
    RESET = "reset"
    DECLINE = "decline"
    ERROR = "error"

    @property
    def act(self) -> Act:
        return _ACTS.get(self, Act.ANSWER)


_ACTS = {
    **dict.fromkeys((Move.NO_MATCH, Move.UNKNOWN_ROW, Move.UNKNOWN_COLUMN), Act.NO_MATCH),
    **dict.fromkeys((Move.WHICH_ROW, Move.WHICH_COLUMN, Move.WHICH_READING, Move.WHERE_FROM), Act.CLARIFY),
    **dict.fromkeys((Move.GREET, Move.THANKS, Move.BYE, Move.HELP, Move.ACKNOWLEDGE, Move.RESET), Act.SOCIAL),
    Move.DECLINE: Act.DECLINE,
    Move.ERROR: Act.ERROR,
}


@dataclass(frozen=True, slots=True)
class Source:
    """Where a value comes from. Only a cell has a row and a column."""

    kind: Literal["cell", "computed", "user", "schema", "host"]
    table: str | None = None
    row: str | None = None
    column: str | None = None


@dataclass(frozen=True, slots=True)
class Part:
    text: str
    source: Source | None = None  # None for the words that join values: "or", "under"


class Role(StrEnum):
    TOTAL = "total"  # how many rows match
    NOUN = "noun"  # what the table calls its rows
    NAME = "name"  # a row's name
    CELL = "cell"
    LABEL = "label"  # the label of the column of a CELL, BLANK, FIGURE or VALUES fact
    FLAG = "flag"  # a yes/no cell, as a predicate: "has no parking"
    BLANK = "blank"  # the label of an empty cell
    WANT = "want"  # a constraint's values, with any comparator
    WANT_LABEL = "want_label"
    WANT_NOT = "want_not"  # negates the constraint that follows
    OFFER = "offer"  # how many rows a relaxation has
    WAIVED = "waived"  # what the relaxation gives up
    RANK = "rank"  # "lowest", "latest", "average"
    RANK_LABEL = "rank_label"
    FIGURE = "figure"  # an aggregate
    VALUES = "values"  # a list of values, labels or readings
    TIED = "tied"  # the names of rows that share first place
    REST = "rest"  # how many more there are
    QUOTE = "quote"  # the user's words
    PHRASE = "phrase"  # the host's own words for a set phrase


@dataclass(frozen=True, slots=True)
class Offer:
    """What a mapper and the fact check are told about a fact that a reply may leave unsaid."""

    slot: str  # its own, so that no other fact can fill it
    traits: tuple[str, ...] = ()  # such as "asked" or "lowest"
    holds: frozenset[int] | None = None  # the places of the rows that it is true of; None if it claims nothing


@dataclass(frozen=True, slots=True)
class Fact:
    """Frozen text that one slot of a template stands for."""

    role: Role
    parts: tuple[Part, ...]
    index: int = 0  # from 1: which constraint or column it belongs to
    row: int | None = None  # its row's place in `Brief.rows`
    column: Column | None = None
    form: str = ""  # what the wording around it must agree with, such as "plural" or "bound"
    owed: bool = True
    offer: Offer | None = None  # set if an open builder added it to the plain answer

    @property
    def slot(self) -> str:
        if self.offer:
            return self.offer.slot
        return f"{self.role}_{self.index}" if self.index else str(self.role)

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


@dataclass(frozen=True, slots=True)
class Leeway:
    """Makes a brief open: its mapper chooses which facts to say, as well as how."""

    plain: "Brief"  # the standard answer, which is given if the mapper's draft fails its check
    free: bool = False  # no fact is owed, and some rows may miss the constraints
    traits: tuple[str, ...] = ()  # of the request as a whole
    earlier: tuple[str, ...] = ()  # the bot's last turn and the user's before it, attenuated


@dataclass(frozen=True, slots=True)
class Brief:
    """The settled answer to one request. Only its wording is still open."""

    move: Move
    profile: Profile = field(repr=False)
    facts: tuple[Fact, ...] = ()
    rows: tuple[Row, ...] = ()
    total: int = 0
    value: float | None = None
    verdict: bool | None = None
    choices: tuple[str, ...] = ()
    leeway: Leeway | None = None

    @property
    def plain(self) -> "Brief":
        return self.leeway.plain if self.leeway else self

    @property
    def free(self) -> bool:
        return self.leeway is not None and self.leeway.free


SLOT = re.compile(r"\{(\w+)\}")
"""A slot in a template, such as `{cell_1}`."""


@dataclass(frozen=True, slots=True)
class Draft:
    """A reply as wording, which a style adapter may change, and facts, which it may not."""

    pieces: tuple[str | Fact, ...]
    act: Act
    notes: Mapping[str, object] = field(default_factory=dict)  # for the trace; JSON values only

    @property
    def text(self) -> str:
        return "".join(piece if isinstance(piece, str) else piece.text for piece in self.pieces)
