"""Chooses one reply to a free brief, where many would do."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from felicity.components.checking import faults
from felicity.components.facts import Brief, Draft, Fact
from felicity.components.filler.lookup import draft, look_up
from felicity.components.mapper.features import Codec
from felicity.components.runtime import Floats
from felicity.kb.text import words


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


def _overlap(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1


def _content(said: Draft) -> tuple[set[str], set[str]]:
    """Its facts, and its pairs of words."""
    typed = ["", *words(said.text), ""]
    facts = {piece.text.casefold() for piece in said.pieces if isinstance(piece, Fact)}
    return facts, set(map(" ".join, pairwise(typed)))


def consensus(proposals: Sequence[tuple[float, str]], brief: Brief) -> str:
    """Of the templates that pass the fact check, the one that agrees most with the others."""
    drafts = [(score, template, draft(template, brief, look_up(template, brief))) for score, template in proposals]
    passing = [entry for entry in drafts if not faults(entry[2], brief)] or drafts
    contents = [_content(said) for *_, said in passing]
    weights = np.exp(
        [score / (len(pairs) + 1) ** 0.5 for (score, *_), (_, pairs) in zip(passing, contents, strict=True)]
    )
    agreement = [[sum(map(_overlap, own, other)) for other in contents] for own in contents]
    return passing[int((np.array(agreement) @ weights).argmax())][1]
