"""Turns a trained generator's logits into texts. No reference is read."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from sacrebleu.metrics.helpers import extract_all_word_ngrams

from benchmarks.gat_paper.tasks import HEAD, Case
from felicity.components.gat.adversarial import collate
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import INPUTS

_ROWS = 128  # texts in a batch
_LONGEST = 40  # words
_TEMPERATURE = 0.7


class Decoding(NamedTuple):
    samples: int = 1  # of which the consensus is taken. A lone text is decoded greedily
    end_penalty: float = 0.0  # taken from the end token's logit, since the likeliest texts are shorter than people's


def _write(generator: Generator, batch: Batch, end: int, decoding: Decoding) -> list[list[int]]:
    samples = decoding.samples
    starts = batch | {"prefix": batch["prefix"][:, :1]}
    rows = {name: starts[name].repeat_interleave(samples, 0) for name in INPUTS}
    texts: list[list[int]] = [[] for _ in rows["prefix"]]
    unfinished = torch.arange(len(texts))
    while len(unfinished) and rows["prefix"].shape[1] <= _LONGEST:
        logits = generator.predict(rows)[HEAD][:, -1]
        logits[:, end] -= decoding.end_penalty
        chosen = logits.argmax(-1) if samples == 1 else torch.multinomial((logits / _TEMPERATURE).softmax(-1), 1)[:, 0]
        rows["prefix"] = torch.cat([rows["prefix"], chosen[:, None]], 1)
        going = chosen != end
        rows, unfinished = {name: tensor[going] for name, tensor in rows.items()}, unfinished[going]
        for place, token in zip(unfinished.tolist(), chosen[going].tolist(), strict=True):
            texts[place].append(token)
    return texts


def consensus(texts: Sequence[str]) -> str:
    """The text that shares most n-grams with the others, for the longer length of each pair (minimum Bayes risk)."""
    counts = Counter(texts)
    grams = {text: extract_all_word_ngrams(text, 1, 4)[0] for text in counts}

    def agreement(text: str) -> float:
        own = grams[text]
        return sum(n * (own & grams[t]).total() / max(own.total(), grams[t].total(), 1) for t, n in counts.items())

    return max(counts, key=agreement)


@torch.inference_mode()
def predict(generator: Generator, cases: Sequence[Case], end: int | None, decoding: Decoding) -> list[str]:
    generator.eval()
    samples = decoding.samples
    order = np.argsort([len(case.arrays["tokens"]) for case in cases], kind="stable").tolist()
    size, said = max(1, _ROWS // samples), {}
    for places in (order[start : start + size] for start in range(0, len(order), size)):
        batch = collate([cases[place].arrays for place in places], generator.spec)
        if end is None:
            heads = [logits.argmax(-1).tolist() for logits in generator.predict(batch).values()]
        else:
            heads = [_write(generator, batch, end, decoding)]
        for row, place in enumerate(places):
            own = (chosen[row * samples : (row + 1) * samples] for chosen in heads)
            said[place] = consensus(list(map(cases[place].render, *own)))
    return [said[place] for place in range(len(cases))]
