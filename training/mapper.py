"""Trains the mapper. Its teacher is the grammar, told how each table's description words things."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch

from felicity.components.detector.memory import embed
from felicity.components.encoder import WIDTH, load_encoder
from felicity.components.facts import Brief
from felicity.components.gat.conditions import SlotNames
from felicity.components.gat.export import export
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import Arrays, Head, Spec
from felicity.components.mapper.features import BOUNDARY, HEAD, SCALE, UTTERANCE_TOKENS, Codec, View, view
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.mapper.phrases import PREPOSITIONS
from felicity.components.mapper.tokens import PADDING, RARE, split_template
from felicity.training.briefs import Case, cases
from felicity.training.fitting import fit, with_vectors
from felicity.training.identities import ids_of
from felicity.training.simulator.catalogue import lexicon

CONDITIONS = (SlotNames(HEAD, 0.2),)

_UTTERANCE_WORDS = 100
_INPUT_LENGTH = UTTERANCE_TOKENS + 3
_LONGEST = 200  # tokens; longer replies cost much and only repeat themselves
_REPEATS = 40
_STYLES = ("label", "adjective") * 4 + PREPOSITIONS

_Lesson = tuple[Case, View, str]


def vocabulary(forms: Iterable[str], most: int | None = None) -> list[str]:
    return [PADDING, RARE, *(form for form, _ in Counter(forms).most_common(most))]


def _lesson(case: Case) -> _Lesson:
    return case, view(case.brief, case.utterance, case.previous), compose(case.brief, case.phrasing)


def _nonsense(given: Sequence[Case], rng: Random) -> list[tuple[str, str]]:
    """Texts for an item that mean nothing together: a stray word, with others or with some column's values."""
    views = (view(case.brief, "", None) for case in given[::10])
    real = [item.texts for shown in views for item in shown.memory[:-1] if any(item.texts)]
    stray = [(rng.choice(lexicon()), ", ".join(rng.sample(lexicon(), 4))) for _ in range(800)]
    return stray + [(rng.choice(stray)[0], rng.choice(real)[1]) for _ in range(1600)]


def _muddled(case: Case, nonsense: Sequence[tuple[str, str]], rng: Random) -> _Lesson:
    """Some columns and tables mean nothing, and get the plain wording, which is then the one for unfamiliar things.

    A few columns get any wording at all, so that the network learns to finish whichever it has begun.
    """
    shown, noun, styles = view(case.brief, case.utterance, case.previous), case.phrasing.noun, {}
    memory = list(shown.memory)
    for place, fact in enumerate(case.brief.facts):
        if fact.column and any(memory[place].texts):
            if rng.random() < 0.12:
                memory[place] = replace(memory[place], texts=rng.choice(nonsense))
                styles[fact.column.name] = "label"
            elif rng.random() < 0.15:
                styles[fact.column.name] = rng.choice(_STYLES)
            elif rng.random() < 0.1:  # a familiar label counts for more than unfamiliar values
                memory[place] = replace(memory[place], texts=(memory[place].texts[0], rng.choice(nonsense)[1]))
    if rng.random() < 0.1:
        memory[-1], noun = replace(memory[-1], texts=rng.choice(nonsense)), Phrasing().noun
    template = compose(case.brief, Phrasing(noun, {**case.phrasing.columns, **styles}))
    return case, replace(shown, memory=tuple(memory)), template


def _worthwhile(lessons: Iterable[_Lesson]) -> Iterator[_Lesson]:
    """Most replies have one of a few easy templates, which would take most of the steps."""
    seen: Counter[tuple[str, ...]] = Counter()
    for case, shown, template in lessons:
        kind = (template, *(item.texts[0] for item in shown.memory[:-1]))
        seen[kind] += 1
        if seen[kind] <= _REPEATS and len(split_template(template)) <= _LONGEST:
            yield case, shown, template


def encode(brief: Brief, shown: View, outputs: Sequence[int], codec: Codec, phrases: dict[str, int]) -> Arrays:
    """`phrases` gains the place of each text that the memory embeds."""
    # Batches are sorted by the input's length first, so inputs of like length leave them sorted by the memory's.
    padding = (PADDING,) * (-(len(shown.heading) + len(shown.context)) % _INPUT_LENGTH)
    return codec.arrays(replace(shown, context=(*shown.context, *padding))) | {
        "phrases": np.array([[phrases.setdefault(text, len(phrases)) for text in item.texts] for item in shown.memory]),
        "slots": ids_of((*(fact.slot for fact in brief.facts), "table")),
        "prefix": np.array([codec.boundary, *outputs[:-1]], np.int16),
        HEAD: np.array(outputs, np.int16),
    }


def _example(lesson: _Lesson, codec: Codec, phrases: dict[str, int]) -> Arrays:
    case, shown, template = lesson
    return encode(case.brief, shown, codec.outputs(template, case.brief), codec, phrases)


def blur(batch: Batch) -> Batch:
    """Blur the vectors, so that the network goes by their drift and cannot learn a table by heart."""
    vectors = torch.unflatten(batch["memory"][..., : 2 * WIDTH], -1, (2, WIDTH))
    embedded = vectors[..., 0] != 0
    blurred = vectors[embedded]
    blurred += torch.randn_like(blurred) * (1.2 * SCALE / WIDTH**0.5)
    vectors[embedded] = blurred * (torch.rand(len(blurred), 1) > 0.08).to(blurred)
    return batch


def _vocabularies(lessons: Sequence[_Lesson]) -> dict[str, list[str]]:
    views, words = [shown for _, shown, _ in lessons], (w for *_, text in lessons for w in split_template(text))
    moves = sorted({form for shown in views for form in (*shown.heading, shown.context[0])})
    return {
        "inputs": vocabulary((word for shown in views for word in shown.context[1:]), _UTTERANCE_WORDS) + moves,
        "traits": vocabulary(trait for shown in views for item in shown.memory for trait in item.traits),
        "words": vocabulary((BOUNDARY, *(word for word in words if word[0] != "{"))),
    }


def spec_of(codec: Codec) -> Spec:
    return Spec(
        input_vocabulary=len(codec.inputs),
        output_vocabulary=len(codec.words),
        features=1,
        memory_features=2 * WIDTH + len(codec.traits),
        pair_features=1,
        heads={HEAD: Head(side="output", classes=len(codec.words), points=True)},
        width=64,
        relations=2,
        encoder_blocks=1,
        decoder_blocks=2,
    )


def train(out: Path, seed: int, tables: int = 700, steps: int = 5000) -> None:
    rng, given = Random(seed), cases(tables, seed)
    nonsense = _nonsense(given, rng)
    lessons = list(_worthwhile(_muddled(case, nonsense, rng) for case in given))
    vocabularies = _vocabularies(lessons)
    codec, phrases = Codec.of(vocabularies), {"": 0}
    examples = [_example(lesson, codec, phrases) for lesson in lessons]
    held_out = [_example(_lesson(case), codec, phrases) for case in cases(15, seed, held_out=True)]
    bank = torch.from_numpy(embed(phrases, load_encoder()) * SCALE)
    prepare = partial(with_vectors, bank)
    torch.manual_seed(seed)
    generator = Generator(spec_of(codec))
    fit(
        generator,
        examples,
        sorted(held_out, key=lambda example: len(example[HEAD])),
        steps=steps,
        seed=seed,
        conditions=CONDITIONS,
        batch_size=24,
        learning_rate=4e-3,
        muon=True,
        prepare=prepare,
        augment=blur,
    )
    export(generator, out, "mapper", vocabularies)
