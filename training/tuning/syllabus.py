"""Gathers what each network is tuned on: the dialogues, simulated talk about the user's tables, and old lessons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from felicity.components.detector.jargon import Jargon
from felicity.components.mapper.features import occasion
from felicity.components.mapper.gat import GatMapper
from felicity.components.messages import Intent
from felicity.components.protocols import Turn
from felicity.components.state import State
from felicity.kb.protocol import Evidence
from felicity.kb.query import Query
from felicity.kb.schema import Scope
from felicity.training.briefs import Case, ask_at_random
from felicity.training.labelled import Example, Labelled
from felicity.training.simulator.turns import simulate
from felicity.training.tuning.own_table import scene_of
from felicity.training.tuning.rehearsal import Course, Rehearsal, Speech
from felicity.training.tuning.transfer import voiced

_SAMPLED_ROWS = 40
_ANYWHERE = {(Intent.GREET,), (Intent.THANKS,), (Intent.BYE,), (Intent.HELP,), (Intent.OFF_TOPIC,)}


def heard_with(jargon: Jargon, example: Example) -> Example:
    return replace(example, evidence=jargon.apply(example.evidence))


def examples_of(course: Course) -> list[Example]:
    return [lesson.example for lesson in course.lessons if lesson.example]


def table_changes(course: Course, rng: Random) -> Iterator[Example]:
    """A turn that takes up one table is off topic for another, even in the midst of a talk about that one."""
    talks: dict[str | None, list[State]] = {}
    for example in examples_of(course):
        talks.setdefault(example.state.table, []).append(example.state)
    for lesson in course.lessons:
        if lesson.example and lesson.elsewhere and lesson.example.turn.intents not in _ANYWHERE:
            other = rng.choice(lesson.elsewhere)
            midst = talks.get(other.profile.table.name) if rng.random() < 0.5 else None
            state = rng.choice(midst) if midst else State()
            refused = Labelled(lesson.example.turn.text, (Intent.OFF_TOPIC,))
            yield replace(lesson.example, turn=refused, evidence=other, state=state)
            if midst and rng.random() < 0.5:
                yield replace(lesson.example, state=State(previous=state.previous))


@dataclass(frozen=True)
class Simulation:
    """Talk about the user's own tables, as some scopes see them."""

    rehearsal: Rehearsal
    scopes: Sequence[Scope]

    async def _tables(self, count: int, rng: Random) -> list[tuple[Scope, Evidence]]:
        """So many tables that have rows, with repeats if there are too few."""
        scopes = rng.sample(self.scopes, min(count, len(self.scopes)))
        found = [(scope, own) for scope in scopes for own in await self.rehearsal.kb.lookup((), scope)]
        return list(islice(cycle((scope, own) for scope, own in found if own.profile.size), count))

    async def turns(self, count: int, course: Course, rng: Random) -> list[Example]:
        scenes, examples = [], examples_of(course)
        for scope, evidence in await self._tables(count // 30 + 1, rng):
            profile = course.jargon.apply(evidence).profile
            offset = rng.randrange(max(profile.size - _SAMPLED_ROWS, 0) + 1)
            (found,) = await self.rehearsal.kb.search(
                [Query(profile.table.name, scope, offset=offset, limit=_SAMPLED_ROWS)]
            )
            scenes.append(scene_of(profile, found.rows, examples, self.rehearsal.now, rng))
        return list(islice(simulate(rng, filter(None, scenes)), count))

    async def speeches(self, talks: int, course: Course, rng: Random) -> list[Speech]:
        """Random requests, answered in the dialogues' words where those fit, and else as the base mapper would."""
        builder, cases = self.rehearsal.builder, list[Case]()
        if self.rehearsal.is_free:  # a free reply depends on what a real user said
            return []
        for scope, evidence in await self._tables(talks, rng):
            opening = Turn("", State(), [evidence], self.rehearsal.now, scope)
            cases += await ask_at_random(self.rehearsal.kb, builder, opening, {}, rng)
        taught = {occasion(speech.brief) for speech in course.speeches}
        served = [case if occasion(case.brief) in taught else replace(case, brief=case.brief.plain) for case in cases]
        return await voiced(served, course.speeches, GatMapper(), rng)
