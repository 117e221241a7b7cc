"""Chooses one reply to a free brief, where many would do."""

from collections import defaultdict
from collections.abc import Sequence, Set
from math import exp
from typing import NamedTuple

import numpy as np

from felicity.components.checking import faults
from felicity.components.detector.tokens import tokenize
from felicity.components.facts import Brief
from felicity.components.filler.lookup import draft, look_up
from felicity.components.mapper.features import Codec
from felicity.components.runtime import Floats

_PHRASE_SIZES = range(1, 5)
# Likelihood favours short replies. With these, replies on KVRET's dev split are about as long as people's.
_LENGTH_POWER = 0.7
_OMISSION = 1.5  # what leaving something out costs, against adding something


class Merger:
    """Outputs that read the same, such as a city in seven rows, pool their chances in the likeliest of them."""

    def __init__(self, codec: Codec, brief: Brief) -> None:
        groups = defaultdict(list)
        for place, fact in enumerate(brief.facts, len(codec.words)):
            groups[fact.text.casefold()].append(place)
        self._groups = [np.array(places) for places in groups.values() if len(places) > 1]

    def merged(self, chances: Floats) -> Floats:
        chances[:, [0, 1, -1]] = 0  # padding, a rare word and the table
        for group in self._groups:
            own = chances[:, group]
            chances[:, group] = 0
            chances[np.arange(len(chances)), group[own.argmax(1)]] = own.sum(1)
        return chances


class _Proposal(NamedTuple):
    template: str
    weight: float
    facts: set[str]
    phrases: set[tuple[str, ...]]
    flaws: tuple[bool, bool]  # it fails the fact check; it says a fact twice

    @classmethod
    def of(cls, score: float, template: str, brief: Brief) -> "_Proposal":
        places = look_up(template, brief)
        said = draft(template, brief, places)
        tokens = [token.text.casefold() for token in tokenize(said.text)]
        phrases = {tuple(tokens[start : start + n]) for n in _PHRASE_SIZES for start in range(len(tokens) - n + 1)}
        weight = exp(score / (len(tokens) + 1) ** _LENGTH_POWER)
        facts = {brief.facts[place].text.casefold() for place in places}
        return cls(template, weight, facts, phrases, (bool(faults(said, brief)), len(set(places)) < len(places)))

    def agreement(self, other: "_Proposal") -> float:
        return _overlap(self.facts, other.facts) + _overlap(self.phrases, other.phrases)


def _overlap(own: Set[object], other: Set[object]) -> float:
    return (1 + _OMISSION) * len(own & other) / (len(own) + _OMISSION * len(other)) if own or other else 1


def consensus(scored: Sequence[tuple[float, str]], brief: Brief) -> str:
    """Of the templates with the least flaws, the one that agrees most with the others."""
    proposals = [_Proposal.of(score, template, brief) for score, template in scored]
    least = min(proposal.flaws for proposal in proposals)
    sound = [proposal for proposal in proposals if proposal.flaws == least]
    return max(sound, key=lambda own: sum(other.weight * own.agreement(other) for other in sound)).template
