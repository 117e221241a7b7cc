import itertools
import random

import numpy as np
import pytest
from pydantic import ValidationError

from felicity.components.rsa.decoder import Decoding, decode
from felicity.components.rsa.equations import (
    adjusted_rationality,
    pragmatic_listener,
    pragmatic_speaker,
    uniform_prior,
)
from felicity.components.rsa.lattice import Lattice
from felicity.components.rsa.speaker import FreeText, Paired

PLAIN = Decoding(alpha0=0, alpha1=0)


def logs(*chances):
    return np.log(np.array(chances, np.float32))


class Fixed:
    """The same rows after any text."""

    def __init__(self, *rows):
        self.rows, self.calls = logs(*rows), 0

    def predict(self, texts):
        self.calls += 1
        return np.stack([self.rows] * len(texts))


class Arbitrary:
    """Rows that depend on the whole text."""

    def __init__(self, seed, attributes=3, size=4):
        self.seed, self.attributes, self.size = seed, attributes, size

    def chances(self, text):
        rng = np.random.default_rng([self.seed, len(text), *text])
        return rng.dirichlet(np.ones(self.size), 1 + self.attributes)

    def predict(self, texts):
        return logs(*map(self.chances, texts))


def said(speaker, language, decoding, attributes=2, seed=None):
    return tuple(step.token for step in decode(speaker, language, uniform_prior(attributes), decoding, seed))


def test_the_listener_follows_bayes_rule():
    # Token 0: 0.25 * 0.8 = 0.2 against 0.75 * 0.4 = 0.3. Token 1: 0.05 against 0.45.
    listener = pragmatic_listener(logs([0.8, 0.2], [0.4, 0.6]), logs(0.25, 0.75))
    assert np.exp(listener) == pytest.approx(np.array([[0.4, 0.1], [0.6, 0.9]]))


def test_the_speaker_weighs_the_model_by_the_listener():
    # 0.2 * 0.4^2 = 0.032 and 0.8 * 0.1^2 = 0.008.
    assert np.exp(pragmatic_speaker(logs(0.2, 0.8), logs(0.4, 0.1), 2)) == pytest.approx([0.8, 0.2])


def test_rationality_with_the_papers_single_tokens():
    # The choice moves from token 0 to token 1: r_c = 0.3 / 0.6 and r_a = 0.8 / 0.2, so 2 + 8 / 8.
    assert adjusted_rationality(logs(0.6, 0.3, 0.1), logs(0.2, 0.8, 0.5), 2, 8, tokens=1) == pytest.approx(3)


def test_rationality_with_means_over_the_top_tokens():
    # The top two move from {0, 1} to {1, 2}: r_c = 0.2 / 0.45 and r_a = 0.65 / 0.5.
    alpha = adjusted_rationality(logs(0.6, 0.3, 0.1), logs(0.2, 0.8, 0.5), 2, 8, tokens=2)
    assert alpha == pytest.approx(2 + 8 * (0.2 / 0.45) / (0.65 / 0.5))


def test_rationality_is_highest_when_control_changes_nothing():
    assert adjusted_rationality(logs(0.7, 0.3), logs(0.9, 0.1), 10, 10, tokens=1) == 20


@pytest.mark.parametrize("tokens", [1, 5])
def test_rationality_stays_in_its_range(tokens):
    decoding = Decoding(alpha0=3, alpha1=4, ratio_tokens=tokens)
    alphas = [step.alpha for step in decode(Arbitrary(0, size=30), FreeText(60), uniform_prior(3), decoding)]
    assert 3 <= min(alphas) < max(alphas) <= 7


@pytest.mark.parametrize("seed", range(5))
def test_without_rationality_decoding_is_plain(seed):
    speaker, text = Arbitrary(seed), ()
    for _ in range(8):
        text += (int(speaker.chances(text)[0].argmax()),)
    assert said(speaker, FreeText(8), PLAIN, 3) == text


@pytest.mark.parametrize("attributes", [1, 2, 7])
@pytest.mark.parametrize("beams", [1, 3])
def test_belief_is_the_posterior_of_the_whole_text(attributes, beams):
    speaker, text, joint = Arbitrary(1, attributes), (), np.ones(attributes)
    for step in decode(speaker, FreeText(6), uniform_prior(attributes), Decoding(beams=beams)):
        joint *= speaker.chances(text)[1:, step.token]
        text += (step.token,)
        assert np.exp(step.belief) == pytest.approx(joint / joint.sum(), abs=1e-5)


@pytest.mark.parametrize("seed", range(5))
def test_a_wide_beam_finds_the_text_that_enumeration_does(seed):
    speaker = Arbitrary(seed)

    def chance(text):
        belief, total = np.ones(3) / 3, 1
        for place, token in enumerate(text):
            content, *literal = speaker.chances(text[:place])
            listener = np.array(literal) * belief[:, None]
            listener /= listener.sum(0)
            pragmatic = content * listener[0] ** 2
            belief, total = listener[:, token], total * pragmatic[token] / pragmatic.sum()
        return total

    best = max(itertools.product(range(4), repeat=3), key=chance)
    assert said(speaker, FreeText(3), Decoding(alpha0=2, alpha1=0, beams=16), 3) == best


def test_a_long_text_does_not_underflow():
    speaker = Fixed([1 - 1e-30, 1e-30], [1e-9, 1], [1, 1e-9])
    *_, last = decode(speaker, FreeText(500), uniform_prior(2), Decoding(alpha0=0.1, alpha1=0))
    assert np.isfinite(last.belief).all()


def test_samples_follow_the_pragmatic_speaker():
    speaker = Fixed([0.2, 0.8], [0.8, 0.2], [0.2, 0.8])  # S1 is 0.2 * 0.64 against 0.8 * 0.04
    decoding = Decoding(alpha0=2, alpha1=0, temperature=1)
    drawn = [said(speaker, FreeText(1), decoding, seed=seed) for seed in range(500)]
    assert drawn.count((0,)) / 500 == pytest.approx(0.8, abs=0.05)
    assert drawn[:20] == [said(speaker, FreeText(1), decoding, seed=seed) for seed in range(20)]


@pytest.mark.parametrize("cut", [{"top_k": 1}, {"top_p": 0.6}])
def test_top_k_and_top_p_apply_after_the_listener(cut):
    speaker = Fixed([0.2, 0.8], [0.8, 0.2], [0.2, 0.8])
    decoding = Decoding(alpha0=2, alpha1=0, temperature=1, **cut)
    assert {said(speaker, FreeText(1), decoding, seed=seed) for seed in range(30)} == {(0,)}


@pytest.mark.parametrize("beams", [1, 2])
def test_a_stop_token_ends_the_text(beams):
    speaker = Fixed([0.1, 0.9], [0.5, 0.5], [0.5, 0.5])
    assert said(speaker, FreeText(9, frozenset({1})), Decoding(beams=beams)) == (1,)


def test_tokens_stream_before_the_text_is_whole():
    speaker = Fixed([0.1, 0.9], [0.5, 0.5], [0.5, 0.5])
    next(decode(speaker, FreeText(9), uniform_prior(2), Decoding()))
    assert speaker.calls == 1


def test_the_listener_may_be_another_model():
    paired = Paired(Fixed([0.3, 0.69, 0.01]), Fixed([0.9, 0.1], [0.1, 0.9]))
    assert said(paired, FreeText(1), PLAIN) == (1,)
    assert said(paired, FreeText(1), Decoding()) == (0,)


def test_forced_tokens_cost_nothing_and_tell_nothing():
    speaker = Fixed([0.25] * 4, [0.1, 0.3, 0.1, 0.5], [0.1, 0.1, 0.3, 0.5])
    steps = list(decode(speaker, Lattice([[(3, 3)], [(1,), (2,)], [(3,)]], end=0), uniform_prior(2), Decoding()))
    assert [step.token for step in steps] == [3, 3, 1, 3, 0]
    assert [step.alpha is not None for step in steps] == [False, False, True, False, False]
    assert [np.exp(step.belief[0]) for step in steps] == pytest.approx([0.5, 0.5, 0.75, 0.75, 0.75])
    assert speaker.calls == 1


@pytest.mark.parametrize("decoding", [Decoding(), Decoding(beams=3), Decoding(temperature=1)])
def test_a_text_never_leaves_its_lattice(decoding):
    rng = random.Random(0)
    for seed in range(60):
        choices = [
            [tuple(rng.choices((1, 2, 3), k=rng.randrange(3))) for _ in range(rng.randint(1, 3))] for _ in range(4)
        ]
        lattice = Lattice(choices, end=0)
        text = said(Arbitrary(seed), lattice, decoding, 3, seed)
        assert text == (
            *(t for options, pick in zip(choices, lattice.picks(text), strict=True) for t in options[pick]),
            0,
        )


@pytest.mark.parametrize("options", [{"beams": 2, "temperature": 1}, {"alpha0": -1}, {"top_p": 0}, {"alpha": 1}])
def test_bad_decoding_options_are_refused(options):
    with pytest.raises(ValidationError):
        Decoding(**options)
