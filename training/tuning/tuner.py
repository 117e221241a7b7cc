"""Runs the tuning of each network, and scores it before and after."""

import asyncio
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random

import torch

from felicity.components.gat.conditions import Condition
from felicity.components.gat.model import READER
from felicity.components.mapper.gat import GatMapper
from felicity.kb.errors import UsageError
from felicity.training.briefs import cases
from felicity.training.tuning.detector import DetectorTutor
from felicity.training.tuning.output import Output
from felicity.training.tuning.pupil import Pupil
from felicity.training.tuning.rehearsal import Course, Speech
from felicity.training.tuning.speakers import filler_pupil, mapper_pupil, with_choices
from felicity.training.tuning.stylist import stylist_pupil
from felicity.training.tuning.syllabus import Simulation, examples_of, heard_with, table_changes
from felicity.training.tuning.transfer import voiced

_HELD_OUT = "held-out dialogues"
_SIMULATED_TURNS, _CHECKED_TURNS = 600, 200
_SIMULATED_TALKS, _REPLAYED_TABLES, _CHECKED_TABLES = 16, 8, 3

Scores = dict[str, tuple[float, float]]
"""Before and after, by what was scored."""


@dataclass(frozen=True, eq=False)
class Split:
    """Dialogues to learn from, and others to score on."""

    learnt: Course
    held_out: Course | None = None


@dataclass(frozen=True)
class Tuner:
    simulation: Simulation
    starts: Mapping[str, Path]
    conditions: Mapping[str, Sequence[Condition]]
    output: Output
    seed: int
    _simulated: dict[Split, list[Speech]] = field(default_factory=dict)  # the mapper and the filler share these
    _foreign: list[list[Speech]] = field(default_factory=list)

    @cached_property
    def _tutor(self) -> DetectorTutor:
        return DetectorTutor(self.simulation.rehearsal.teacher, self.starts["detector"], self.seed)

    async def _detector(self, split: Split) -> Pupil:
        course, rng = split.learnt, Random(self.seed)
        own = [heard_with(course.jargon, e) for e in (*examples_of(course), *table_changes(course, rng))]
        simulated = await self.simulation.turns(_SIMULATED_TURNS * (1 if own else 2), course, rng)
        if not (own or simulated):
            raise UsageError("There is nothing to learn from. Give --dialogues, or a table with rows and two columns.")
        checks = {_HELD_OUT: examples_of(split.held_out) if split.held_out else []}
        if not own:
            checks["simulated turns about your tables"] = await self.simulation.turns(_CHECKED_TURNS, course, rng)
        torch.manual_seed(self.seed)
        return self._tutor.pupil(own, simulated, checks, course.jargon)

    async def _other_tables(self) -> tuple[list[Speech], list[Speech]]:
        """How the base mapper words briefs about simulated tables: some to learn again, and some to score."""
        if not self._foreign:
            mapper, rng = GatMapper(), Random(self.seed)
            for tables, held_out in ((_REPLAYED_TABLES, False), (_CHECKED_TABLES, True)):
                drawn = await asyncio.to_thread(cases, tables, self.seed, held_out)
                self._foreign.append(await voiced(drawn, (), mapper, rng))
        return self._foreign[0], self._foreign[1]

    async def _speeches(self, split: Split) -> tuple[list[Speech], list[Speech], dict[str, list[Speech]]]:
        """The dialogues' own, those that are learnt beside them, and those that are scored."""
        if split not in self._simulated:
            self._simulated[split] = await self.simulation.speeches(_SIMULATED_TALKS, split.learnt, Random(self.seed))
        replayed, checked = await self._other_tables() if self._simulated[split] else ([], [])
        checks = {_HELD_OUT: split.held_out.speeches if split.held_out else [], "replies about other tables": checked}
        torch.manual_seed(self.seed)
        return split.learnt.speeches, [*self._simulated[split], *replayed], checks

    async def _mapper(self, split: Split) -> Pupil:
        settings = self.simulation.rehearsal.settings.mapper
        return mapper_pupil(*await self._speeches(split), self.starts["mapper"], settings)

    async def _filler(self, split: Split) -> Pupil:
        return filler_pupil(*await self._speeches(split), self.starts["filler"])

    async def _stylist(self, split: Split) -> Pupil:
        checks = {_HELD_OUT: split.held_out.addresses if split.held_out else []}
        torch.manual_seed(self.seed)
        return stylist_pupil(split.learnt, checks, self.starts["stylist"], Random(self.seed))

    async def tune(self, stage: str, splits: Sequence[Split]) -> Scores | None:
        """One network for each split, of which the last is kept. None if the dialogues teach this stage nothing."""
        course = splits[-1].learnt
        make, lessons = {
            "detector": (self._detector, True),
            "mapper": (self._mapper, course.speeches),
            "filler": (self._filler, with_choices(course.speeches)),
            "stylist": (self._stylist, course.addresses),
        }[stage]
        if not lessons:
            return None
        settings, scores = getattr(self.simulation.rehearsal.settings, stage), Scores()
        for split in splits:
            pupil = await make(split)
            before = pupil.scores(pupil.checks | pupil.untaught_checks)
            pupil.learn(settings, self.conditions[stage], self.seed, self.output.work)
            scores |= {name: (before[name], after) for name, after in pupil.scores(pupil.checks).items()}
        folder = self.output.draft / stage
        folder.mkdir()
        if (self.starts[stage] / READER).exists():  # a copy, so that new base weights cannot change it
            shutil.copy(self.starts[stage] / READER, folder)
        pupil.save(folder)
        return scores
