"""A user turn with its meaning marked: what the simulator and each corpus produce."""

from dataclasses import dataclass, field
from datetime import datetime

from felicity.components.detector.labels import Use
from felicity.components.messages import Intent, Op
from felicity.components.state import State
from felicity.kb.protocol import Evidence


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a span does.

    VALUE marks a constraint's value: the number without its comparator or unit, the words that name a yes/no column,
    or, with `Op.DROP`, the column or value to lift. ASK, LOW and HIGH mark the words that signal a column.
    """

    use: Use
    column: str | None = None  # a header; one that the table lacks, or None, teaches "no such column"
    value: str | None = None  # the cell meant, in a worded column; one that the table lacks teaches "no such value"
    op: Op | None = None  # None if unknown
    request: int = 0


@dataclass(frozen=True, slots=True)
class Mark:
    start: int  # in characters
    end: int
    meaning: Meaning


@dataclass(frozen=True, slots=True)
class Labelled:
    text: str
    intents: tuple[Intent, ...]  # one for each request; none if unknown
    marks: tuple[Mark, ...] = ()
    restart: bool | None = False  # None if unknown
    complete: bool = True  # false if some words that matter may be unmarked


@dataclass(frozen=True, slots=True)
class Example:
    turn: Labelled
    evidence: Evidence  # for a small table, its values may simply be all the worded cells
    state: State = field(default_factory=State)
    now: datetime = datetime(2025, 6, 11, 10)
