"""Sets the detector up for tuning. Its reader, if it has one, stays frozen."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import torch
from tqdm import tqdm

from felicity.components.detector.features import SCALE
from felicity.components.detector.jargon import Jargon
from felicity.components.detector.labels import Use
from felicity.components.detector.memory import embed
from felicity.components.detector.tokens import covering, tokenize
from felicity.components.encoder import WIDTH, load_encoder
from felicity.components.gat.export import restore
from felicity.components.gat.model import read_manifest
from felicity.components.gat.spec import Arrays
from felicity.components.mapper.tokens import RARE, Vocabulary
from felicity.training.detector import CONDITIONS, disturb
from felicity.training.fitting import with_vectors
from felicity.training.labelled import Example
from felicity.training.simulator.turns import simulate
from felicity.training.targets import study
from felicity.training.tuning.labelling import Teacher
from felicity.training.tuning.pupil import Pupil, extended, grown, mixed
from felicity.training.tuning.syllabus import heard_with

_REPLAYED, _CHECKED = 1200, 300
_STEPS = range(120, 1600)

_Studied = tuple[Arrays, list[str]]


class DetectorTutor:
    """Studies the simulator's lessons once, since the run that is scored and the final one share them."""

    def __init__(self, teacher: Teacher, start: Path, seed: int) -> None:
        self._teacher, self._start, self._phrases = teacher, start, {"": 0}
        # Every third turn, so that the lessons come from more tables.
        self._replayed = self._study(list(islice(simulate(Random(f"replay {seed}")), 0, 3 * _REPLAYED, 3)))
        self._unfamiliar = self._study(list(islice(simulate(Random("check")), 0, 3 * _CHECKED, 3)))

    def _study(self, examples: Sequence[Example]) -> list[_Studied]:
        studied = []
        for example in tqdm(examples, "Reading", disable=None, leave=False):
            reading, targets = study(example, load_encoder())
            inputs = self._teacher.shown(reading)
            inputs["memory"] = inputs["memory"][:, 2 * WIDTH :]
            compact = {
                name: own.astype(np.float16 if own.dtype.kind == "f" else np.int16) for name, own in inputs.items()
            }
            places = [[self._phrases.setdefault(t, len(self._phrases)) for t in item.texts] for item in reading.items]
            studied.append((compact | targets | {"phrases": np.array(places, np.int32)}, reading.forms))
        return studied

    def pupil(
        self,
        own: Sequence[Example],
        simulated: Sequence[Example],
        checks: Mapping[str, Sequence[Example]],
        jargon: Jargon,
    ) -> Pupil:
        forms = extended(
            read_manifest(self._start, "detector").vocabularies["forms"], _cues(own), least=1 + len(own) // 2000
        )
        known = Vocabulary(forms)

        def numbered(studied: Sequence[_Studied]) -> list[Arrays]:
            return [e | {"tokens": np.array(known.ids(said), np.int16)} for e, said in studied]

        examples = mixed(numbered(self._study(own)), numbered([*self._study(simulated), *self._replayed]))
        scored, untaught = (
            {name: numbered(self._study([heard_with(heard, e) for e in given])) for name, given in checks.items()}
            for heard in (jargon, self._teacher.jargon)
        )
        base = restore(self._start, "detector")
        generator = grown(base, base.spec.model_copy(update={"input_vocabulary": len(forms)}))
        with torch.no_grad():  # a new word begins as the unknown word that it was
            generator.body.tokens.weight[base.spec.input_vocabulary :] = base.body.tokens.weight[forms.index(RARE)]
        return Pupil(
            "detector",
            generator,
            {"forms": forms} | jargon.vocabularies,
            examples,
            scored | {"simulated turns about other tables": numbered(self._unfamiliar)},
            steps=min(max(len(own) // 6, _STEPS.start), _STEPS.stop),
            learning_rate=3e-4,
            conditions=CONDITIONS,
            augment=disturb,
            prepare=partial(with_vectors, torch.from_numpy(embed(self._phrases, load_encoder()) * SCALE)),
            untaught_checks=untaught,
        )


def _cues(examples: Sequence[Example]) -> list[str]:
    """The words that signal a column. Values get no ids, so that the network cannot learn a table by heart."""
    cues = []
    for turn in (example.turn for example in examples):
        tokens = tokenize(turn.text)
        for mark in turn.marks:
            if mark.meaning.use in (Use.ASK, Use.LOW, Use.HIGH):
                cues += [tokens[place].text.casefold() for place in covering(tokens, mark.start, mark.end)]
    return cues
