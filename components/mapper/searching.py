"""Searches for replies to a free brief, steered towards the facts that a person would be likely to give."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from felicity.components.facts import Brief
from felicity.components.gat.model import Model, softmax
from felicity.components.gat.spec import Arrays
from felicity.components.mapper.decoding import RunawayError
from felicity.components.mapper.features import HEAD, PLAN, Codec
from felicity.components.runtime import Floats

LONGEST_FREE = 96  # tokens
WORTH_SAYING = 0.3  # the chance, that a person would give a fact, from which a reply is better with it

# These are in nats, and were chosen on KVRET's dev split.
_PER_TOKEN = 0.25  # since likelihood favours short replies
_PER_FACT = 2.0
_REPETITION = 1.0
_HOPE = 1.0  # how far a beam may trail the finished replies

_ALIKE = 3  # beams that have given the same facts
_TRIED = 6  # continuations for each beam


class Beam(NamedTuple):
    merit: float = 0
    likelihood: float = 0  # its logarithm
    outputs: tuple[int, ...] = ()
    given: frozenset[str] = frozenset()  # the texts of its facts


@dataclass(frozen=True)
class Found:
    replies: list[Beam]
    likely: dict[str, float]  # for each fact's text, the chance that a person would give it


class _Options:
    """What may follow a beam, and what each is worth. Facts that read the same, as a city in seven rows, are one."""

    def __init__(self, codec: Codec, brief: Brief, planned: Floats) -> None:
        self._first, self._end = len(codec.words), codec.boundary
        self._texts = [fact.text.casefold() for fact in brief.facts]
        groups = defaultdict(list)
        for output, text in enumerate(self._texts, self._first):
            groups[text].append(output)
        self._outputs = {text: np.array(outputs) for text, outputs in groups.items()}
        self.likely = {text: min(float(planned[own - self._first].sum()), 1) for text, own in self._outputs.items()}
        self._worth = np.full(self._first + len(planned), _PER_TOKEN)
        self._worth[self._first : -1] += [_PER_FACT * (self.likely[text] - WORTH_SAYING) for text in self._texts]
        self._worth[self._end] = 0

    def _likelihoods(self, beams: Sequence[Beam], chances: Floats) -> Floats:
        chances[:, [0, 1, -1]] = 0  # padding, a rare word and the table
        for own, beam in zip(chances, beams, strict=True):
            own[[output for output in beam.outputs if output >= self._first]] = 0
        for group in (group for group in self._outputs.values() if len(group) > 1):
            pooled = chances[:, group]
            chances[:, group] = 0
            chances[np.arange(len(chances)), group[pooled.argmax(1)]] = pooled.sum(1)
        likelihoods: Floats = np.log(chances + 1e-12)
        return likelihoods

    def best(self, beams: Sequence[Beam], chances: Floats, count: int) -> list[tuple[int, Beam]]:
        """Beams that are one token longer, best first, each with the place of the beam that it grew from."""
        likelihoods, worth = self._likelihoods(beams, chances), np.tile(self._worth, (len(beams), 1))
        for own, beam in zip(worth, beams, strict=True):
            for text in beam.given:
                own[self._outputs[text]] = _PER_TOKEN - _REPETITION
        merits, grown = likelihoods + worth + [[beam.merit] for beam in beams], []
        for flat in np.argpartition(-merits, min(count, merits.size - 1), None)[:count].tolist():
            place, output = divmod(flat, merits.shape[1])
            _, likelihood, outputs, given = beams[place]
            given |= {self._texts[output - self._first]} if 0 <= output - self._first < len(self._texts) else set()
            merit, likelihood = float(merits[place, output]), likelihood + float(likelihoods[place, output])
            grown.append((place, Beam(merit, likelihood, (*outputs, output), given)))
        return sorted(grown, key=lambda pair: -pair[1].merit)


def search(model: Model, inputs: Arrays, codec: Codec, brief: Brief, width: int) -> Found:
    """A model of several members goes by the mean of their chances."""
    logits, past = model.step(inputs, [codec.boundary])
    plans = logits[PLAN][:, 0]
    options = _Options(codec, brief, (1 / (1 + np.exp(plans[:, :1] - plans[:, 1:]))).mean(0))
    live, done = [Beam()], list[Beam]()
    for _ in range(LONGEST_FREE):
        floor = nlargest(width, done)[-1].merit - _HOPE if len(done) >= width else -np.inf
        kept, alike = list[tuple[int, Beam]](), Counter[frozenset[str]]()
        for place, beam in options.best(live, softmax(logits[HEAD]).mean(0), _TRIED * width):
            if beam.outputs[-1] == codec.boundary:
                done.append(beam)
            elif beam.merit > floor and alike[beam.given] < _ALIKE:
                alike[beam.given] += 1
                kept.append((place, beam))
            if len(kept) == width:
                break
        if not (live := [beam for _, beam in kept]):
            break
        logits, past = model.step(inputs, [beam.outputs[-1] for beam in live], past[:, [place for place, _ in kept]])
    if not done:
        raise RunawayError(f"the template is still going after {LONGEST_FREE} tokens")
    return Found(nlargest(2 * width, done), options.likely)
