"""Tries a team's templates on other briefs, so that a few replies teach a way of speaking rather than a few cases."""

from collections.abc import Iterator, Sequence
from random import Random

from felicity.components.checking import faults
from felicity.components.facts import Brief, Fact, Role
from felicity.components.filler.lookup import draft, look_up
from felicity.components.mapper.features import occasion
from felicity.components.protocols import SlotMapper
from felicity.training.briefs import Case
from felicity.training.tuning.rehearsal import Speech
from felicity.training.tuning.wording import Worded


def _identity(fact: Fact) -> tuple[object, ...]:
    return fact.slot, fact.row, fact.column and fact.column.name, fact.form


def _setting(brief: Brief) -> tuple[object, ...]:
    """Briefs that differ in this call for other words, even where the same slots could be filled."""
    roles = frozenset(fact.role for fact in brief.plain.facts) & {Role.OFFER, Role.REST, Role.QUOTE}
    return occasion(brief), len(brief.plain.rows), roles


def _fitting(speeches: Sequence[Speech], brief: Brief) -> Iterator[Worded]:
    places = {_identity(fact): place for place, fact in enumerate(brief.facts)}
    for speech in speeches:
        sought = [_identity(speech.brief.facts[place]) for place in speech.worded.places]
        if all(identity in places for identity in sought):
            worded = Worded(speech.worded.template, [places[identity] for identity in sought])
            if not faults(draft(worded.template, brief, worded.places), brief):
                yield worded


async def voiced(cases: Sequence[Case], speeches: Sequence[Speech], fallback: SlotMapper, rng: Random) -> list[Speech]:
    """Each case in the words of one of the speeches that fits it. If none does, `fallback` words it."""
    by_setting: dict[tuple[object, ...], list[Speech]] = {}
    for speech in speeches:
        by_setting.setdefault(_setting(speech.brief), []).append(speech)
    made = []
    for case in cases:
        brief, alike = case.brief, by_setting.get(_setting(case.brief), [])
        if not (worded := next(_fitting(rng.sample(alike, len(alike)), brief), None)):
            template = await fallback.map(brief.plain, "", None)
            worded = Worded(template, look_up(template, brief.plain))
        if not faults(draft(worded.template, brief, worded.places), brief):
            made.append(Speech(brief, rng.choice(speeches).utterance if speeches else "", case.previous, worded))
    return made
