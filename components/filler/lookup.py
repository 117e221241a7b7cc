"""The plain filler, which goes by the order of the slots."""

from collections.abc import Sequence

from felicity.components.facts import SLOT, Brief, Draft, Fact, Role


class UnknownSlotError(LookupError):
    """A template names a slot that the brief has no fact for."""


def draft(template: str, brief: Brief, facts: Sequence[Fact]) -> Draft:
    """The template with these facts in its slots, in order."""
    pieces: list[str | Fact] = list(SLOT.split(template))
    pieces[1::2] = facts
    return Draft(tuple(piece for piece in pieces if piece != ""), brief.move.act)


def look_up(template: str, brief: Brief) -> list[Fact]:
    """Each slot takes the first of its facts that is still unsaid, and starts again when all have been."""
    facts: list[Fact] = []
    names_left = SLOT.findall(template).count(Role.NAME)
    for slot in SLOT.findall(template):
        fitting = [fact for fact in brief.facts if fact.slot == slot]
        if not fitting:
            raise UnknownSlotError(f"there is no slot {{{slot}}}")
        said = sum(fact.slot == slot for fact in facts)
        if slot == Role.NAME:  # a comparison names its winner, and then goes through the rows
            said = max(len(fitting) - names_left, 0)
            names_left -= 1
        facts.append(fitting[said % len(fitting)])
    return facts


class LookupFiller:
    async def fill(self, template: str, brief: Brief) -> Draft:
        return draft(template, brief, look_up(template, brief))
