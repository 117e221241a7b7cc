"""The equations of RSA-Control. Probabilities are natural logarithms, and the last axis is the next token."""

import numpy as np
from numpy.typing import NDArray

from felicity.components.runtime import Floats


def normalise(scores: Floats, axis: int = -1) -> Floats:
    shifted = scores - scores.max(axis, keepdims=True)
    normalised: Floats = shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))
    return normalised


def likeliest(scores: Floats, count: int) -> NDArray[np.intp]:
    """The places of the highest scores, best first."""
    places = np.argpartition(-scores, count)[:count] if count < len(scores) else np.arange(len(scores))
    return places[np.argsort(-scores[places], kind="stable")]


def uniform_prior(attributes: int) -> Floats:
    """P_L1(a), before any token."""
    return normalise(np.zeros(attributes, np.float32))


def pragmatic_listener(literal: Floats, belief: Floats) -> Floats:
    """P_L1(a | w≤n) ∝ P_S0(w_n | w<n, a) · P_L1(a | w<n), with a row for each attribute."""
    return normalise(literal + belief[:, None], axis=0)


def pragmatic_speaker(content: Floats, listener: Floats, alpha: float) -> Floats:
    """P_S1(w_n | w<n, c, a) ∝ P_LM(w_n | w<n, c) · P_L1(a | w≤n)^alpha, for the target attribute's row."""
    return normalise(content + alpha * listener)


def content_ratio(content: Floats, controlled: NDArray[np.intp], plain: NDArray[np.intp]) -> float:
    """r^c: how much of P_LM is left by the tokens that alpha0 prefers, against those that alpha = 0 prefers."""
    return _log_mean(content[controlled]) - _log_mean(content[plain])


def attribute_ratio(listener: Floats, controlled: NDArray[np.intp], plain: NDArray[np.intp]) -> float:
    """r^a: how much P_L1 gains by the same tokens."""
    return _log_mean(listener[controlled]) - _log_mean(listener[plain])


def adjusted_rationality(content: Floats, listener: Floats, alpha0: float, alpha1: float, tokens: int) -> float:
    """alpha = alpha0 + r^c / r^a · alpha1. Over several tokens the quotient can pass 1, so it is clipped there."""
    plain, controlled = likeliest(content, tokens), likeliest(content + alpha0 * listener, tokens)
    quotient = content_ratio(content, controlled, plain) - attribute_ratio(listener, controlled, plain)
    return alpha0 + float(np.exp(min(quotient, 0))) * alpha1


def _log_mean(logs: Floats) -> float:
    return float(np.logaddexp.reduce(logs) - np.log(len(logs)))
