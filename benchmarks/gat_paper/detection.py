"""Stage 1: attenuates an utterance. It tags words, as the product does, with the paper's empty memory."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.gat_paper.alignment import SLOTS, Utterance, align, slot_word, spellings
from benchmarks.gat_paper.exchanges import Exchange, read_exchanges
from benchmarks.gat_paper.tasks import HEAD, Case, Task, split
from felicity.components.encoder import WIDTH, load_encoder
from felicity.components.gat.spec import Head, Spec
from felicity.components.mapper.tokens import RARE, Vocabulary
from felicity.training.mapper import vocabulary

_OUTSIDE, _CONTINUES, _FIRST_SLOT = range(3)


def _with_annotations(exchange: Exchange) -> Utterance:
    """Also tag the annotators' words, such as "fastest" for a distance, where no cell is in the way."""
    words, spans = exchange.question
    taken = {place for span in spans for place in range(span.start, span.end)}
    free = ["|" if place in taken else word for place, word in enumerate(words)]
    return Utterance(words, sorted([*spans, *align(free, spellings(v for v in exchange.annotated if v.text))]))


def _attenuate(words: Sequence[str], tags: Sequence[int]) -> str:
    return " ".join(
        word if tag == _OUTSIDE else slot_word(SLOTS[tag - _FIRST_SLOT])
        for word, tag in zip(words, tags, strict=False)
        if tag != _CONTINUES
    )


def _case(utterance: Utterance, known: Vocabulary) -> Case:
    words = utterance.words
    tags = np.full(len(words), _OUTSIDE)
    for start, end, value in utterance.spans:
        tags[start:end] = _CONTINUES
        tags[start] = _FIRST_SLOT + SLOTS.index(value.slot)
    encoder = load_encoder()
    vectors = encoder.words(encoder.split(words))
    arrays = {
        "tokens": np.array(known.ids(words)),
        "features": (vectors[1:] * WIDTH**0.5).astype(np.float16),
        "memory": np.zeros((1, 1), np.float16),
        "pairs": np.zeros((len(words), 1, 1), np.float16),
        "prefix": np.ones(1, np.int16),
        HEAD: tags,
    }
    return Case(arrays, utterance.attenuated, partial(_attenuate, words), baseline=utterance.text)


def task(data: Path, annotations: bool) -> Task:
    utterances = (_with_annotations(each) if annotations else each.question for each in read_exchanges(data))
    parts = split(utterances, lambda utterance: utterance.text)
    known = Vocabulary(vocabulary(word for utterance in parts["train"] for word in utterance.words))
    spec = Spec(
        input_vocabulary=len(known),
        output_vocabulary=2,
        features=WIDTH,
        memory_features=1,
        pair_features=1,
        heads={HEAD: Head(side="input", classes=_FIRST_SLOT + len(SLOTS))},
        relations=2,
        decoder_blocks=0,
    )
    return Task(spec, {name: [_case(u, known) for u in part] for name, part in parts.items()}, *known.ids([RARE]))
