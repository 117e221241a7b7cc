"""What a conversation remembers between turns."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from felicity.components.facts import Move, Source
from felicity.components.messages import Constraint, Order, Request, Tag

MAX_CONSTRAINTS = 16
REMEMBERED_TEXT = 300  # characters, from the end of a turn


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Listing(_Frozen):
    """The page last shown."""

    rows: tuple[str, ...] = ()  # ids, in the order named
    seen: int = 0  # how many rows this page and those before it named
    sort: Order | None = None
    origin: tuple[float, float] | None = None
    chosen: bool = False  # the user named these rows, rather than searched for them


class Option(_Frozen):
    request: Request
    cue: Constraint | None = None  # an answer that names this column or value picks the option


class Question(_Frozen):
    """What the bot asked, and the request that each answer stands for."""

    move: Move
    options: tuple[Option, ...] = ()  # with one option, "yes" picks it
    waiting: Request | None = None  # lacks only a row or a column


class BotTurn(_Frozen):
    move: Move | None = None  # None if it was said elsewhere
    text: str = ""


class Recap(_Frozen):
    """What an open builder needs of the turn before, since it could not know what the reply would say."""

    offered: dict[str, tuple[str, ...]] = {}  # by a row's id, the cells that a reply may have named it by
    lists: bool = False  # whether the rows named became the listing
    wanted: tuple[Constraint, ...] = ()  # the constraints in force, with any row's name among them
    text: str = ""  # the user's
    tags: tuple[Tag, ...] = ()
    answered: str = ""  # the bot's turn that the user answered


class Argument(_Frozen):
    value: str  # a row's id, a figure in ISO form, or words
    text: str  # as a reply says it
    source: Source


class Errand(_Frozen):
    """An action under way."""

    action: str
    arguments: dict[str, Argument] = {}  # by slot
    asked: str | None = None  # the slot that the bot has just asked for
    reference: str | None = None  # set while the bot waits for a yes, and new with each such question
    ended: Literal["declined", "sent"] | None = None  # a sent one stays only if its outcome was never learnt
    detours: int = 0  # turns in a row that were about something else


class State(_Frozen):
    format: Literal[1] = 1
    turns: int = 0
    scope: dict[str, str] = {}  # that the conversation began under
    table: str | None = None
    constraints: tuple[Constraint, ...] = ()
    listing: Listing = Listing()
    focus: tuple[str, ...] = ()  # ids of the rows that "it" or "they" would mean
    last: Request | None = None  # the last request answered, for "what about…"
    pending: Question | None = None
    errand: Errand | None = None
    previous: BotTurn | None = None
    recap: Recap | None = None
    age: int | None = None  # only if the user said so
    gender: str | None = None

    def after(self, move: Move | None, said: str) -> "State":
        """Once the bot has replied."""
        previous = BotTurn(move=move, text=said[-REMEMBERED_TEXT:])
        return self.model_copy(update={"turns": self.turns + 1, "previous": previous})
