"""The classes of the detector's heads. Their order is part of the model format."""

from enum import IntEnum

from felicity.components.gat.spec import Head
from felicity.components.messages import Intent, Op


class Use(IntEnum):
    """What a token does in its request."""

    NOTHING = 0
    VALUE = 1  # begins a constraint's value, or names a yes/no column or a constraint to lift
    VALUE_REST = 2
    ASK = 3  # names a column asked for
    LOW = 4  # names a column to sort by, lowest first
    HIGH = 5
    POSITION = 6
    LIMIT = 7


OPS = list(Op)
INTENTS: list[Intent | None] = [None, *Intent]  # None: there is no such request

HEADS = {
    "use": Head(side="input", classes=len(Use)),
    # The one class is "a column that this table lacks". A worded column stands for a value that it lacks.
    "link": Head(side="input", classes=1, points=True),
    "op": Head(side="input", classes=len(OPS)),
    "request": Head(side="input", classes=2),
    "intent": Head(side="output", classes=len(INTENTS)),
    "restart": Head(side="output", classes=2),
}
