"""Greedy decoding that checks a guess many tokens at a time."""

from collections.abc import Callable, Sequence

_CLUES = 4  # tokens


class RunawayError(RuntimeError):
    """The network did not end its template."""


def _resumed(guess: Sequence[int], said: Sequence[int]) -> list[int]:
    """What may follow the tokens said: the guess from the nearest place that looks most like their end."""

    def fit(place: int) -> tuple[float, int]:
        pairs = zip(reversed(guess[:place]), reversed(said[-_CLUES:]), strict=False)
        return sum(0.5**back for back, (own, other) in enumerate(pairs) if own == other), -abs(place - len(said))

    return list(guess[max(range(len(guess)), key=fit, default=0) :])


def decode(predict: Callable[[Sequence[int]], list[int]], guess: Sequence[int], end: int, limit: int) -> list[int]:
    """`predict` gives the network's choice after each prefix of some tokens, from the empty one to the whole.

    The guess changes the speed, and never the result.
    """
    said: list[int] = []
    rest = list(guess)
    while len(said) < limit:
        chosen = predict([*said, *rest])[len(said) :]
        agreed = next((place for place, token in enumerate(rest) if token != chosen[place]), len(rest))
        said += chosen[: agreed + 1]
        if end in said:
            return said[: said.index(end) + 1]
        rest = _resumed(guess, said)
    raise RunawayError(f"the template is still going after {limit} tokens")
