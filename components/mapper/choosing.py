"""Chooses one reply to a free brief, where many would do."""

from collections.abc import Set
from math import exp
from typing import NamedTuple

from felicity.components.checking import faults
from felicity.components.detector.tokens import tokenize
from felicity.components.facts import Brief
from felicity.components.filler.lookup import draft, look_up
from felicity.components.mapper.features import Codec
from felicity.components.mapper.searching import WORTH_SAYING, Beam, Found
from felicity.components.mapper.tokens import join_template

_PHRASE_SIZES = range(1, 5)
# Likelihood favours short replies. With these, replies on KVRET's dev split are about as long as people's.
_LENGTH_POWER = 0.4
_OMISSION = 1.5  # what leaving a phrase out costs, against adding one
_FACTS = 6  # what the right facts count for, against the right phrases


class _Proposal(NamedTuple):
    template: str
    weight: float
    given: frozenset[str]
    phrases: set[tuple[str, ...]]
    is_true: bool

    @classmethod
    def of(cls, beam: Beam, codec: Codec, brief: Brief) -> "_Proposal":
        template = join_template(codec.tokens(beam.outputs, brief))
        said = draft(template, brief, look_up(template, brief))
        tokens = [token.text.casefold() for token in tokenize(said.text)]
        phrases = {tuple(tokens[start : start + n]) for n in _PHRASE_SIZES for start in range(len(tokens) - n + 1)}
        weight = exp(beam.likelihood / (len(tokens) + 1) ** _LENGTH_POWER)
        return cls(template, weight, beam.given, phrases, not faults(said, brief))


def _overlap(own: Set[object], other: Set[object]) -> float:
    return (1 + _OMISSION) * len(own & other) / (len(own) + _OMISSION * len(other)) if own or other else 1


def choose(found: Found, codec: Codec, brief: Brief) -> str:
    """Of the templates that pass the fact check, the one that gives the likely facts in the commonest phrases."""
    proposals = [_Proposal.of(beam, codec, brief) for beam in found.replies]
    sound = [proposal for proposal in proposals if proposal.is_true] or proposals
    weight, expected = sum(proposal.weight for proposal in sound), 1 + sum(found.likely.values())

    def merit(own: _Proposal) -> float:
        phrases = sum(other.weight * _overlap(own.phrases, other.phrases) for other in sound) / weight
        return phrases + _FACTS * sum(found.likely[text] - WORTH_SAYING for text in own.given) / expected

    return max(sound, key=merit).template
