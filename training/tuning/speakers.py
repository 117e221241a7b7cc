"""Sets the mapper and the filler up for tuning."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch

from felicity.components.detector.memory import embed
from felicity.components.encoder import WIDTH, load_encoder
from felicity.components.facts import SLOT, Move
from felicity.components.filler.features import forms
from felicity.components.filler.lookup import candidates
from felicity.components.gat.conditions import Foresight
from felicity.components.gat.export import restore
from felicity.components.gat.model import read_manifest
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import IGNORED, Arrays, Head, Spec
from felicity.components.mapper.features import (
    BOUNDARY,
    HEAD,
    OCCASIONS,
    PLAN,
    SCALE,
    Codec,
    View,
    occasion,
    served_view,
)
from felicity.components.mapper.grammar import Phrasing
from felicity.components.mapper.tokens import PADDING, RARE, Vocabulary, split_template
from felicity.kb.errors import UsageError
from felicity.training import filler, mapper
from felicity.training.briefs import Case
from felicity.training.fitting import with_vectors
from felicity.training.tuning.pupil import Pupil, extended, grown, mixed
from felicity.training.tuning.rehearsal import Speech
from felicity.training.tuning.settings import MapperSettings, Shape

_STEPS = range(250, 5000)
_MOST_THANKS, _MOST_REPEATS = 500, 5
_LONGEST_REPLAYED = 60  # tokens; a longer reply slows its whole batch
_UNTRAINED = {"inputs": [PADDING, RARE], "traits": [PADDING, RARE], "words": [PADDING, RARE, BOUNDARY]}


def _view(speech: Speech) -> View:
    return served_view(speech.brief, speech.utterance, speech.previous)


def _disturb(spec: Spec, batch: Batch) -> Batch:
    """Hide some of the user's words and, with dropout, some traits and some of the reply so far."""

    def chosen(share: float, *shape: int) -> torch.Tensor:
        return (torch.rand(shape) < share).to(batch["tokens"].device)

    tokens, prefix, traits = batch["tokens"][:, 2:], batch["prefix"][:, 1:], batch["memory"][..., 2 * WIDTH :]
    tokens[(tokens > 0) & chosen(0.1 + 0.75 * spec.dropout, *tokens.shape)] = 1  # the move and the verdict stay
    prefix[(prefix > 0) & (prefix < spec.output_vocabulary) & chosen(spec.dropout, *prefix.shape)] = 1
    traits *= ~chosen(spec.dropout, len(traits), 1, traits.shape[-1])
    return mapper.blur(batch)


def _vocabularies(known: Mapping[str, list[str]], speeches: Sequence[Speech], least: int) -> dict[str, list[str]]:
    views = [_view(speech) for speech in speeches]
    said = (token for speech in speeches for token in split_template(speech.worded.template))
    return {
        "inputs": extended(
            known["inputs"], (f for shown in views for f in (*shown.heading, *shown.context)), least + 1
        ),
        "traits": extended(known["traits"], (t for shown in views for i in shown.memory for t in i.traits), least**2),
        "words": extended(known["words"], (token for token in said if not SLOT.fullmatch(token)), least),
    }


def _thinned(speeches: Sequence[Speech]) -> list[Speech]:
    """A third of a real corpus answers thanks, which is soon learnt."""
    thanks = [speech for speech in speeches if speech.brief.move is Move.THANKS]
    return [*thanks[:_MOST_THANKS], *(speech for speech in speeches if speech.brief.move is not Move.THANKS)]


def _repeats(speech: Speech) -> int:
    """Free replies that go through many rows are rare, and hard to learn."""
    rows = {speech.brief.facts[place].row for place in speech.worded.places} - {None}
    return min(max(len(rows), 1), _MOST_REPEATS) if speech.brief.free else 1


def _encoded(speech: Speech, codec: Codec, phrases: dict[str, int]) -> Arrays:
    said = codec.outputs(speech.worded.template, speech.brief, speech.worded.places)
    example = mapper.encode(speech.brief, _view(speech), said, codec, phrases)
    return example | {PLAN: np.full(len(said), IGNORED)} if speech.brief.free else example


def _generator(spec: Spec, shape: Shape | None, start: Path) -> Generator:
    if shape:
        return Generator(spec.model_copy(update=shape.model_dump()))
    base = restore(start, "mapper")
    return grown(base, spec.model_copy(update=base.spec.model_dump(include=set(Shape.model_fields))))


def mapper_pupil(
    own: Sequence[Speech],
    others: Sequence[Speech],
    checks: Mapping[str, Sequence[Speech]],
    start: Path,
    settings: MapperSettings,
) -> Pupil:
    own, shape, is_free = _thinned(own), settings.shape, own[0].brief.free
    if settings.members > 1 and not is_free:
        raise UsageError("train.mapper.members is for a free builder. Leave it out.")
    others = [speech for speech in others if len(split_template(speech.worded.template)) <= _LONGEST_REPLAYED]
    known = _UNTRAINED if shape else read_manifest(start, "mapper").vocabularies
    # In a large corpus, a word that comes once or twice is more often a slip than a habit.
    vocabularies = _vocabularies(known, [*own, *others], least=1 + len(own) // 2000)
    codec, phrases = Codec.of(vocabularies), {"": 0}

    def encoded(speeches: Sequence[Speech]) -> list[Arrays]:
        return [_encoded(speech, codec, phrases) for speech in speeches]

    repeated = [example for speech, example in zip(own, encoded(own), strict=True) for _ in range(_repeats(speech))]
    examples, scored = mixed(repeated, encoded(others)), {name: encoded(given) for name, given in checks.items()}
    spec = mapper.spec_of(codec)
    if is_free:
        spec = spec.model_copy(update={"heads": spec.heads | {PLAN: Head(side="output", classes=1, points=True)}})
    members = [_generator(spec, shape, start) for _ in range(settings.members)]
    return Pupil(
        "mapper",
        members[0],
        vocabularies | {OCCASIONS: sorted({occasion(s.brief) for s in own if not s.brief.free})},
        examples,
        scored,
        steps=min(max(len(own) // 2, _STEPS.start), _STEPS.stop),
        learning_rate=2e-3,
        conditions=[*mapper.CONDITIONS, *[Foresight(HEAD, PLAN, 0.05)] * is_free],
        augment=partial(_disturb, members[0].spec),
        prepare=partial(with_vectors, torch.from_numpy(embed(phrases, load_encoder()) * SCALE)),
        muon=True,
        by_token=True,
        members=members if is_free else (),
    )


def with_choices(speeches: Sequence[Speech]) -> list[Speech]:
    """Those in which some slot has several facts, and so the filler's network is run."""
    return [s for s in speeches if any(len(own) > 1 for own in candidates(s.worded.template, s.brief))]


def filler_pupil(
    own: Sequence[Speech],
    others: Sequence[Speech],
    checks: Mapping[str, Sequence[Speech]],
    start: Path,
) -> Pupil:
    said = (form for speech in own for form in forms(speech.worded.template))
    known = Vocabulary(extended(read_manifest(start, "filler").vocabularies["forms"], said))

    def encoded(speeches: Sequence[Speech]) -> list[Arrays]:
        return [filler.encode(speech.brief, speech.worded, known) for speech in with_choices(speeches)]

    # Other mappers' wording is replayed too, since the filler serves them all.
    cases = [Case(speech.brief, "", None, Phrasing()) for speech in others if speech.brief.leeway is None]
    foreign = [filler.encode(*lesson, known) for lesson in filler.fillings(cases, Random(0))]
    base = restore(start, "filler")
    return Pupil(
        "filler",
        grown(base, base.spec.model_copy(update={"input_vocabulary": len(known)})),
        {"forms": known.forms},
        mixed(encoded(own), [e for e in (*encoded(others), *foreign) if len(e["tokens"]) <= _LONGEST_REPLAYED]),
        {name: encoded(given) for name, given in checks.items()},
        steps=60,
        learning_rate=1e-3,
        conditions=filler.CONDITIONS,
        augment=filler.hide_words,
    )
