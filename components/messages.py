"""What the user meant: the messages that go into and come out of a detector."""

from dataclasses import dataclass
from enum import StrEnum


class Intent(StrEnum):
    FIND = "find"  # list the rows that match
    MORE = "more"  # the next page
    BEST = "best"  # the row that comes first by `Request.sort`
    EXTREME = "extreme"  # the lowest or highest figure itself
    ASK = "ask"  # cells of rows
    DESCRIBE = "describe"
    CHECK = "check"  # yes or no about a row
    COUNT = "count"
    AVERAGE = "average"
    SUM = "sum"
    VALUES = "values"  # a column's distinct values
    AGAIN = "again"  # the last request with something changed: "what about Tuesday?"
    RESET = "reset"
    GREET = "greet"
    THANKS = "thanks"
    BYE = "bye"
    HELP = "help"
    ACKNOWLEDGE = "acknowledge"
    AFFIRM = "affirm"
    DENY = "deny"
    OFF_TOPIC = "off_topic"


class Op(StrEnum):
    IS = "is"
    ALSO = "also"  # beside the values in force
    NOT = "not"
    LT = "lt"
    LE = "le"
    GT = "gt"
    GE = "ge"
    NEAR = "near"  # roughly; on the naming column, the row to measure distance from
    DROP = "drop"  # lift the constraint

    @property
    def bounds(self) -> bool:
        return self in (Op.LT, Op.LE, Op.GT, Op.GE)


class Match(StrEnum):
    """How a term stands to the table."""

    CELL = "cell"  # the whole text of a cell
    WORDS = "words"  # words that cells hold among others
    NUMBER = "number"  # a number, time, date or flag
    LACKED = "lacked"  # the user's words, which the table does not hold


@dataclass(frozen=True, slots=True)
class Term:
    """One value in a constraint."""

    text: str  # as a reply says it
    match: Match
    number: float | None = None  # in the column's terms, see `Kind`
    until: float | None = None  # a period ("March", "the 1990s") runs from `number` to just before this
    row: str | None = None  # the id of a row that holds a CELL or WORDS, for its citation


@dataclass(frozen=True, slots=True)
class Constraint:
    column: str | None  # None only for a lacked term that fits no column
    op: Op
    terms: tuple[Term, ...] = ()  # alternatives; none for a DROP of the whole column

    @property
    def lacked(self) -> bool:
        return bool(self.terms) and all(term.match is Match.LACKED for term in self.terms)


@dataclass(frozen=True, slots=True)
class Order:
    column: str
    descending: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    table: str
    intent: Intent
    constraints: tuple[Constraint, ...] = ()  # a row's name is a constraint on the naming column
    positions: tuple[int, ...] = ()  # in the last listing, from 1; -1 is the last
    columns: tuple[str, ...] = ()  # the columns asked for
    unknown: tuple[str, ...] = ()  # the user's words for columns that the table lacks
    sort: Order | None = None
    limit: int | None = None  # "the five cheapest"
    restart: bool = False  # the constraints in force do not carry over
    origin: tuple[float, float] | None = None  # the coordinates of the row named, if distance may be measured from it
    doubt: tuple[Constraint, ...] = ()  # close readings of one phrase, for the user to choose among


@dataclass(frozen=True, slots=True)
class Tag:
    """A span of the utterance, and the slot that it fills."""

    start: int
    end: int
    slot: str


@dataclass(frozen=True, slots=True)
class Detection:
    requests: tuple[Request, ...]  # at least one
    tags: tuple[Tag, ...] = ()  # in order, and not overlapping

    def attenuate(self, text: str) -> str:
        """The utterance with each tagged span replaced by its slot, as in the GAT paper."""
        for tag in reversed(self.tags):
            text = f"{text[: tag.start]}<{tag.slot}>{text[tag.end :]}"
        return text
