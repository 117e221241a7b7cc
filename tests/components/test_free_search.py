"""The search for a free reply, on a network whose chances are given."""

import numpy as np

from felicity.components.facts import Brief, Fact, Move, Part, Role
from felicity.components.mapper.features import BOUNDARY, HEAD, PLAN, Codec
from felicity.components.mapper.searching import search
from felicity.components.mapper.tokens import PADDING, RARE

CODEC = Codec.of({"inputs": [], "traits": [], "words": [PADDING, RARE, BOUNDARY]})
END, FIRST = 2, 3


class Given:
    """Each member says one fact, by its own chances, and then would end or say any fact again."""

    def __init__(self, members, planned):
        self.members, self.planned = np.array(members), np.array(planned)

    def step(self, inputs, last, past=None):
        chances = np.full((len(self.members), len(last), FIRST + len(self.planned) + 1), 1e-9)
        chances[..., FIRST:-1] = self.members[:, None]
        chances[..., END] = 1e-9 if past is None else 9
        odds = np.log([1, *(self.planned / (1 - self.planned)), 1e-9])
        return {HEAD: np.log(chances), PLAN: np.broadcast_to(odds, (*chances.shape[:2], len(odds)))}, chances


def found(texts, members, planned):
    brief = Brief(Move.LIST, None, tuple(Fact(Role.CELL, (Part(text),)) for text in texts))
    return search(Given(members, planned), {}, CODEC, brief, 4)


def test_the_plan_steers_between_facts_that_are_about_as_likely():
    assert found("ab", [[0.55, 0.45]], [0.1, 0.9]).replies[0].given == {"b"}
    assert found("ab", [[0.55, 0.45]], [0.5, 0.5]).replies[0].given == {"a"}


def test_the_members_chances_are_averaged():
    assert found("abc", [[0.6, 0.39, 0.01], [0.01, 0.39, 0.6]], [0.3] * 3).replies[0].given == {"b"}


def test_facts_that_read_the_same_pool_their_chances():
    result = found("aab", [[0.25, 0.35, 0.4]], [0.2, 0.2, 0.4])
    assert result.replies[0].outputs == (FIRST + 1, END)
    assert np.allclose([result.likely["a"], result.likely["b"]], 0.4)


def test_no_likely_reply_points_at_a_fact_twice():
    replies = [reply.outputs for reply in found("ab", [[0.9, 0.1]], [0.9, 0.9]).replies if reply.likelihood > -15]
    assert sorted(replies) == [(FIRST, END), (FIRST, FIRST + 1, END), (FIRST + 1, END), (FIRST + 1, FIRST, END)]
