"""The plain filler, which goes by the order of the slots."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from felicity.components.facts import SLOT, Brief, Draft, Fact, Role

_FULL_STOP = re.compile(r'[.?!]"?$')


class UnknownSlotError(LookupError):
    """A template names a slot that the brief has no fact for."""


def ends_sentence(piece: str | Fact) -> bool:
    """Whether this is a fact that brings its own full stop."""
    return isinstance(piece, Fact) and bool(_FULL_STOP.search(piece.text[-2:]))


def draft(template: str, brief: Brief, places: Sequence[int]) -> Draft:
    """The template with the facts at these places of the brief in its slots, in order."""
    pieces: list[str | Fact] = list(SLOT.split(template))
    pieces[1::2] = [brief.facts[place] for place in places]
    pieces[1:] = [
        piece.removeprefix(".") if isinstance(piece, str) and ends_sentence(before) else piece
        for before, piece in pairwise(pieces)
    ]
    return Draft(tuple(piece for piece in pieces if piece != ""), brief.move.act)


def candidates(template: str, brief: Brief) -> list[list[int]]:
    """For each slot of the template, the places in the brief of the facts that go by its name."""
    by_slot: dict[str, list[int]] = {}
    for place, fact in enumerate(brief.facts):
        by_slot.setdefault(fact.slot, []).append(place)
    try:
        return [by_slot[slot] for slot in SLOT.findall(template)]
    except KeyError as error:
        raise UnknownSlotError(f"there is no slot {{{error.args[0]}}}") from None


def look_up(template: str, brief: Brief) -> list[int]:
    """Each slot takes the first of its facts that is still unsaid, and starts again when all have been."""
    slots, places = SLOT.findall(template), []
    said: Counter[str] = Counter()
    for slot, fitting in zip(slots, candidates(template, brief), strict=True):
        turn = said[slot]
        if slot == Role.NAME:  # a comparison names its winner, and then goes through the rows
            turn = max(turn + len(fitting) - slots.count(slot), 0)
        places.append(fitting[turn % len(fitting)])
        said[slot] += 1
    return places


class LookupFiller:
    async def fill(self, template: str, brief: Brief) -> Draft:
        return draft(template, brief, look_up(template, brief))
