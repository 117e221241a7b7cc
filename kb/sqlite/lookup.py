"""Find the values that resemble an utterance's words."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from felicity.kb.layout import clip
from felicity.kb.schema import Value
from felicity.kb.sqlite.arrays import Integers, smallest
from felicity.kb.sqlite.store import Store
from felicity.kb.sqlite.view import View
from felicity.kb.terms import MAX_EXPANSIONS, VALUES_PER_COLUMN, Probe

_PARTIAL = 0.4  # the quality of a word's start or end


class _Hit(NamedTuple):
    weak: bool
    probe: int
    quality: float
    codes: Integers


def resembling(view: View, probes: Sequence[Probe]) -> tuple[Value, ...]:
    hits: dict[int, list[_Hit]] = defaultdict(list)
    for number, probe in enumerate(probes, 1):
        for place, weak, quality, codes in _postings(view.store, probe):
            hits[place].append(_Hit(weak, number, quality, codes))
    return tuple(view.store.value(place, first) for place in sorted(hits) for first in _best(view, place, hits[place]))


def _postings(store: Store, probe: Probe) -> Iterator[tuple[int, bool, float, Integers]]:
    qualities = dict.fromkeys(probe.parts, _PARTIAL)
    if probe.typos:
        longer = store.database.execute(
            "SELECT term FROM posting WHERE term > ? AND term < ? LIMIT ?",
            (probe.word, probe.word + "\U0010ffff", MAX_EXPANSIONS),
        )
        qualities |= {term: _PARTIAL for (term,) in longer}
        near = store.speller.near(probe.word, probe.typos)
        qualities |= {term: 1 - 1.5 * distance / len(probe.word) for term, distance in near.items()}
    stem = clip(probe.stem)
    qualities |= {stem: 0.9} | dict.fromkeys(map(clip, (probe.word, *probe.runs)), 1.0)
    found = store.database.execute(
        f"SELECT term, place, codes FROM posting WHERE stem = ? OR term IN (?{', ?' * (len(qualities) - 1)})",
        (stem, *qualities),
    )
    for term, place, codes in found:
        yield place, probe.weak and term not in probe.runs, qualities.get(term, 0.9), np.frombuffer(codes, np.int32)


def _best(view: View, place: int, hits: Sequence[_Hit]) -> list[int]:
    """Where the best values first stand. Rare words count most, and so does accounting for a whole cell."""
    if all(hit.weak for hit in hits):
        return []
    lengths = view.store.vectors[place].measures
    weights = np.zeros(len(lengths), np.float32)
    matched, last_probe = np.zeros((2, len(lengths)), np.uint8)
    for hit in sorted(hits, key=lambda hit: (hit.weak, hit.probe, -hit.quality)):
        codes = hit.codes.astype(np.intp)
        # A typed word counts once for a cell, at its best.
        codes = codes[weights[codes] > 0 if hit.weak else last_probe[codes] != hit.probe]
        last_probe[codes] = hit.probe
        matched[codes] += 1
        weights[codes] += hit.quality**2 * math.log(1 + len(lengths) / len(hit.codes))
    in_scope, firsts = view.values(place)
    found = np.flatnonzero((weights > 0).take(in_scope))
    codes = in_scope[found]
    scores = weights[codes] * (1 + np.minimum(matched[codes] / lengths[codes], 1))
    best: list[int] = firsts[found[smallest(-scores, VALUES_PER_COLUMN)]].tolist()
    return best
