"""What the GAT filler is shown: the template's tokens as its input, and the brief's facts as its memory."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from felicity.components.facts import SLOT, Brief, Role
from felicity.components.gat.spec import Arrays
from felicity.components.mapper.tokens import Vocabulary, split_template

_ROLES = list(Role)
_FEW = 2
TOKEN_TRAITS = 5
ITEM_TRAITS = len(_ROLES) + 3
PAIR_TRAITS = 7


class Item(NamedTuple):
    """A fact without its value, so that one filling serves every brief of the same shape."""

    slot: str
    role: Role
    row: int | None


def items(brief: Brief) -> tuple[Item, ...]:
    return tuple(Item(fact.slot, fact.role, fact.row) for fact in brief.facts)


def forms(template: str) -> list[str]:
    """A slot reads as its role, whatever its index."""
    return [token.rstrip("}0123456789") if token[0] == "{" else token.lower() for token in split_template(template)]


def slot_places(template: str) -> list[int]:
    return [place for place, token in enumerate(split_template(template)) if SLOT.fullmatch(token)]


def _ranks(slots: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """How many of its own name come before each slot, and how many after."""
    seen: Counter[str] = Counter()
    before = []
    for slot in slots:
        before.append(seen[slot])
        seen[slot] += 1
    return np.array(before), np.array([seen[slot] - 1 for slot in slots]) - before


def _pairs(slots: Sequence[str], memory: Sequence[Item]) -> np.ndarray:
    """Ways in which a slot lines up with a fact. Which of them count depends on the words around it."""
    names = [item.slot for item in memory]
    rows = np.array([-1 if item.row is None else item.row for item in memory])
    same = np.array(slots)[:, None] == np.array(names)
    forwards, backwards = (
        same & (own[:, None] == theirs) for own, theirs in zip(_ranks(slots), _ranks(names), strict=True)
    )
    # The row of the nearest slot on each side that is of a row, and is of another name.
    counted = np.where(backwards.any(1), rows[backwards.argmax(1)], -1)
    of_rows = [place for place, fitting in enumerate(same) if (rows[fitting] >= 0).any()]
    beside = np.full((2, len(slots)), -2)
    for side, order in zip(beside, (of_rows, of_rows[::-1]), strict=True):
        for earlier, place in pairwise(order):
            side[place] = side[earlier] if slots[earlier] == slots[place] else counted[earlier]
    by_row = [same & (rows == row) for row in (*beside[..., None], 0, rows.max())]
    return np.stack([same, forwards, backwards, *by_row], -1)


def arrays(template: str, memory: Sequence[Item], vocabulary: Vocabulary) -> Arrays:
    """The template has at least one slot."""
    tokens, places, slots = vocabulary.ids(forms(template)), slot_places(template), SLOT.findall(template)
    pairs = np.zeros((len(tokens), len(memory), PAIR_TRAITS), np.float16)
    pairs[places] = lined_up = _pairs(slots, memory)
    before, after = _ranks(slots)
    fitting = lined_up[..., 0].sum(1)
    spare = before + after + 1 - fitting
    features = np.zeros((len(tokens), TOKEN_TRAITS), np.float16)
    features[places] = np.stack([before == 0, after == 0, spare > 0, spare >= _FEW, spare < 0], -1)
    traits = [
        [*(item.role is role for role in _ROLES), item.row is None, item.row == 0, (item.row or 0) % 2]
        for item in memory
    ]
    return {
        "tokens": np.array(tokens, np.int16),
        "features": features,
        "memory": np.array(traits, np.float16),
        "pairs": pairs,
        "prefix": np.ones(1, np.int16),
    }
