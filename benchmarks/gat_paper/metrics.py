"""The paper's metrics, from their libraries, and a paired bootstrap over cases and seeds."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from nltk.translate.meteor_score import single_meteor_score
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu import BLEU, CHRF, TER

from benchmarks.gat_paper.mapping import SLOT_WORDS

_RESAMPLES = 2000
Texts = Sequence[str]


def _meteor(said: Texts, references: Texts) -> float:
    try:
        return 100 * fmean(single_meteor_score(r.split(), s.split()) for s, r in zip(said, references, strict=True))
    except LookupError:  # WordNet is a separate download
        return float("nan")


def scores(said: Texts, references: Texts) -> dict[str, float]:
    rouge = RougeScorer(["rougeL"])
    corpus = {"BLEU-4": BLEU(), "chrF2++": CHRF(word_order=2), "TER": TER()}
    return {name: metric.corpus_score(said, [references]).score for name, metric in corpus.items()} | {
        "METEOR": _meteor(said, references),
        "ROUGE-L": 100 * fmean(rouge.score(r, s)["rougeL"].fmeasure for s, r in zip(said, references, strict=True)),
    }


class Measure(NamedTuple):
    """A corpus score in two steps, so that a resample only has to add up counts."""

    tally: Callable[[str, str], Sequence[int]]
    score: Callable[[Sequence[int]], float]


def _count_grams(said: str, reference: str) -> list[int]:
    found = BLEU().corpus_score([said], [[reference]])
    return [*found.counts, *found.totals, found.sys_len, found.ref_len]


def _count_slots(said: str, reference: str) -> list[int]:
    named, wanted = (set(text.split()).intersection(SLOT_WORDS) for text in (said, reference))
    return [len(named & wanted), len(named) + len(wanted)]


BLEU_4 = Measure(_count_grams, lambda n: BLEU.compute_bleu(list(n[:4]), list(n[4:8]), n[8], n[9], "exp").score)
SLOT_F1 = Measure(_count_slots, lambda n: 200 * n[0] / max(n[1], 1))


class Difference(NamedTuple):
    seeds: list[float]  # the changed system's score for each seed
    mean: float
    low: float  # of the 95% interval
    high: float
    p: float  # two-sided


def compare(measure: Measure, changed: Sequence[Texts], full: Sequence[Texts], references: Texts) -> Difference:
    """Changed less full, given each one's texts for each seed.

    sacrebleu's paired test takes one run of a system, so it would mistake a lucky seed for an effect.
    """
    counts = np.array([[list(map(measure.tally, said, references)) for said in runs] for runs in (changed, full)])

    def by_seed(weights: np.ndarray) -> np.ndarray:
        return np.array([[measure.score(sums) for sums in system] for system in (weights @ counts).tolist()])

    rng, cases, seeds = np.random.default_rng(0), len(references), len(full)
    resampled = (by_seed(np.bincount(rng.integers(cases, size=cases), minlength=cases)) for _ in range(_RESAMPLES))
    gaps = np.array([(own - other)[rng.integers(seeds, size=seeds)].mean() for own, other in resampled])
    own, other = by_seed(np.ones(cases, int))
    rarer = min((gaps <= 0).sum(), (gaps >= 0).sum())
    p = min(1.0, 2 * (rarer + 1) / (_RESAMPLES + 1))
    low, high = np.percentile(gaps, [2.5, 97.5])
    return Difference(own.tolist(), (own - other).mean(), low, high, p)
