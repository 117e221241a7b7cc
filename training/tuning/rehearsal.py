"""Plays dialogues through the builder and the knowledge base, and gives what each turn has to teach."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random

from tqdm import tqdm

from felicity.components.builder.open import OpenBuilder
from felicity.components.detector.assembly import assemble
from felicity.components.detector.clues import clues_by_table
from felicity.components.detector.jargon import Jargon
from felicity.components.facts import Brief, Move
from felicity.components.filler.lookup import LookupFiller, draft
from felicity.components.mapper.gat import GatMapper
from felicity.components.protocols import QueryBuilder, Turn
from felicity.components.state import BotTurn, Recap, State
from felicity.kb.errors import UsageError
from felicity.kb.protocol import Evidence, KnowledgeBase
from felicity.training.labelled import Example
from felicity.training.tuning.alignment import Aligned, Aligner
from felicity.training.tuning.dialogues import Dialogue, Exchange
from felicity.training.tuning.glossary import Glossary, jargon_of
from felicity.training.tuning.labelling import Teacher, label
from felicity.training.tuning.manners import Address
from felicity.training.tuning.settings import TrainSettings
from felicity.training.tuning.wording import Habits, UnlearnableError, Worded, as_template

_CHANGES_OF_TOPIC = 0.3


@dataclass(frozen=True)
class Speech:
    """What a mapper is given, and what it should write."""

    brief: Brief
    utterance: str
    previous: BotTurn | None
    worded: Worded


@dataclass(frozen=True)
class Lesson:
    exchange: Exchange
    example: Example | None = None  # for the detector
    elsewhere: Sequence[Evidence] = ()  # the other tables, if the turn takes up a table afresh
    speech: Speech | None = None  # for the mapper and the filler
    address: Address | None = None  # for the stylist, in place of a speech
    skipped: str | None = None  # why it teaches less than it might


@dataclass(frozen=True)
class Course:
    dialogues: list[list[Lesson]]
    jargon: Jargon

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for dialogue in self.dialogues for lesson in dialogue]

    @property
    def speeches(self) -> list[Speech]:
        return [lesson.speech for lesson in self.lessons if lesson.speech]

    @property
    def addresses(self) -> list[Address]:
        return [lesson.address for lesson in self.lessons if lesson.address]


@contextmanager
def _blaming(exchange: Exchange) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{exchange.place}: {error}") from error


@dataclass(frozen=True)
class Rehearsal:
    kb: KnowledgeBase
    builder: QueryBuilder
    teacher: Teacher
    settings: TrainSettings
    now: datetime
    _mapper: GatMapper = field(default_factory=GatMapper)

    @property
    def is_free(self) -> bool:
        return isinstance(self.builder, OpenBuilder) and self.builder.free

    async def course(self, dialogues: Sequence[Dialogue]) -> Course:
        aligned = [await self._aligned(dialogue) for dialogue in tqdm(dialogues, "Aligning", disable=None, leave=False)]
        turns = [turn for own in aligned for turn in own]
        glossary = Glossary(turns, self.teacher.forms)
        for turn in turns:
            glossary.place_needs(turn, self.teacher.read(turn.clues)[0].spans if turn.needs else ())
            glossary.place_hints(turn)
            turn.chance_matches = glossary.chance_matches(turn)
        jargon, habits = jargon_of(turns, self.teacher.jargon), Habits.of(aligned, self.settings.words)
        both = tqdm(list(zip(dialogues, aligned, strict=True)), "Labelling", disable=None, leave=False)
        played, rng = [], Random(0)
        for dialogue, own in both:
            opening = self._opening(dialogue, rng.choice(turns).exchange, rng)
            lessons = [lesson async for lesson in self._play(opening, own, jargon, habits)]
            played.append([await self._addressed(lesson, dialogue.audience) for lesson in lessons])
        return Course(played, jargon)

    async def _addressed(self, lesson: Lesson, audience: str | None) -> Lesson:
        """A reply to a known audience teaches the stylist. The mapper would give its manner to everyone."""
        if audience is None or lesson.speech is None or self.is_free:
            return lesson
        brief, (template, places) = lesson.speech.brief, lesson.speech.worded
        drafted = await LookupFiller().fill(await self._mapper.map(brief.plain, "", None), brief.plain)
        return replace(lesson, speech=None, address=Address(audience, drafted, draft(template, brief, places)))

    def _opening(self, dialogue: Dialogue, other: Exchange, rng: Random) -> State:
        """A free mapper reads earlier turns, so some dialogues follow an unrelated turn, as on a change of topic."""
        fresh = State(scope=dict(dialogue.scope))
        if not (self.is_free and other.bot and rng.random() < _CHANGES_OF_TOPIC):
            return fresh
        midst = {"turns": rng.randrange(4), "recap": Recap(text=other.user)}
        return fresh.model_copy(update=midst).after(rng.choice((Move.LIST, Move.CELLS, Move.THANKS)), other.bot)

    async def _aligned(self, dialogue: Dialogue) -> list[Aligned]:
        aligner, turns = Aligner(self.kb, dialogue, self.settings.entities, self.now), []
        for exchange in dialogue.exchanges:
            with _blaming(exchange):
                turns.append(await aligner.align(exchange))
        return turns

    async def _play(
        self, state: State, turns: Sequence[Aligned], jargon: Jargon, habits: Habits
    ) -> AsyncIterator[Lesson]:
        for aligned in turns:
            exchange, table = aligned.exchange, aligned.table.name
            turn = Turn(exchange.user, state, aligned.evidence, self.now, state.scope)
            clues = next(own for own in clues_by_table(jargon.hear(turn)) if own.profile.table.name == table)
            labelled, spans = label(aligned, clues, self.teacher)
            detection = assemble(clues, spans, labelled.intents, bool(labelled.restart))
            plan = await self.builder.build(turn, detection)
            settled, briefs = plan.settle(await self.kb.search(plan.queries))
            others = [
                found for found in aligned.evidence if found is not aligned.clues.evidence and state.table != table
            ]
            lesson = Lesson(exchange, Example(labelled, aligned.clues.evidence, clues.turn.state, self.now), others)
            if aligned.skipped:
                lesson = Lesson(exchange, skipped=aligned.skipped)
            elif exchange.bot:
                try:
                    if len(briefs) > 1:
                        raise UnlearnableError("it answers two requests")
                    worded = as_template(exchange.bot, briefs[0], habits)
                    speech = Speech(briefs[0], detection.attenuate(exchange.user), state.previous, worded)
                    lesson = replace(lesson, speech=speech)
                except UnlearnableError as error:
                    lesson = replace(lesson, skipped=f"The reply is not learnt: {error}.")
            yield lesson
            state = settled.after(briefs[-1].move, exchange.bot or "")
