"""Find the values that resemble an utterance's words."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from felicity.kb.layout import clip
from felicity.kb.schema import Kind, Value
from felicity.kb.sqlite.arrays import Integers, smallest
from felicity.kb.sqlite.store import Store
from felicity.kb.sqlite.view import View
from felicity.kb.terms import MAX_EXPANSIONS, PROSE_CELLS, VALUES_PER_COLUMN, VALUES_PER_WORD, Probe

_INFLECTED, _PARTIAL = 0.9, 0.4  # qualities; 1 is the word as typed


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
    places = [place for place in sorted(hits) if not all(hit.weak for hit in hits[place])]
    return tuple(value for place in places for value in view.values(place, _best(view, place, hits[place])))


def _postings(store: Store, probe: Probe) -> Iterator[tuple[int, bool, float, Integers]]:
    qualities = dict.fromkeys(probe.parts, _PARTIAL)
    if probe.typos:
        longer = store.database.execute(
            "SELECT term FROM posting WHERE term > ? AND term < ? LIMIT ?",
            (probe.word, probe.word + "\U0010ffff", MAX_EXPANSIONS),
        )
        qualities |= {term: _PARTIAL for (term,) in longer}
        near = store.speller.near(probe.word, probe.typos)
        qualities |= {term: min(0.85, 1 - 1.5 * distance / len(probe.word)) for term, distance in near.items()}
    stem = clip(probe.stem)
    qualities |= {stem: _INFLECTED} | dict.fromkeys(map(clip, (probe.word, *probe.runs)), 1.0)
    prose = [str(place) for place, field in store.layout.visible.items() if probe.weak and field.kind is Kind.TEXT]
    found = store.database.execute(
        f"SELECT term, place, codes FROM posting WHERE (stem = ? OR term IN (?{', ?' * (len(qualities) - 1)}))"
        f" AND place NOT IN ({', '.join(prose)})",
        (stem, *qualities),
    )
    for term, place, codes in found:
        yield (
            place,
            probe.weak and term not in probe.runs,
            qualities.get(term, _INFLECTED),
            np.frombuffer(codes, np.int32),
        )


def _best(view: View, place: int, hits: Sequence[_Hit]) -> Integers:
    """The codes of the best values. Rare words count most, and so does accounting for a whole cell."""
    lengths, in_scope = view.store.vectors[place].measures, view.holds(place)
    limit = PROSE_CELLS if view.store.layout.fields[place].kind is Kind.TEXT else None
    weights = np.zeros(len(lengths), np.float32)
    matched, last_probe = np.zeros((2, len(lengths)), np.uint8)
    rivals, assured = [np.zeros(0, np.intp)], []
    commonness: Counter[int] = Counter()  # a rare misspelling of a common word is not rare evidence
    for hit in sorted(hits, key=lambda hit: (hit.weak, hit.probe, -hit.quality)):
        codes = hit.codes.astype(np.intp)
        if not len(codes := codes[in_scope.take(codes)]):
            continue
        commonness[hit.probe] += len(codes)
        codes = codes[:limit]
        codes = codes[last_probe.take(codes) != hit.probe]  # a typed word counts once for a cell, at its best
        rivals.append(again := codes[matched.take(codes) > 0])
        if hit.weak:
            codes = again
        else:
            rivals.append(codes[:VALUES_PER_COLUMN])  # of the cells that hold only this word, the shortest come first
            assured += codes[: VALUES_PER_WORD if hit.quality >= _INFLECTED else 0].tolist()
        last_probe[codes] = hit.probe
        matched[codes] += 1
        weights[codes] += hit.quality**2 * math.log(1 + view.profile.size / commonness[hit.probe])
    codes = np.sort(np.concatenate(rivals))
    codes = codes[np.diff(codes, prepend=-1) > 0]
    if len(codes) > VALUES_PER_COLUMN:
        scores = weights[codes] * (1 + np.minimum(matched[codes] / lengths[codes], 1))
        codes = np.array(list({*codes[smallest(-scores, VALUES_PER_COLUMN)].tolist(), *assured}))
    return codes
