"""Greedy decoding that checks a guess many tokens at a time. The guess changes its speed, and never its result."""

from collections.abc import Callable, Sequence

_RESUMING = 6  # how many tokens of a guess a correction may stand in place of


class RunawayError(RuntimeError):
    """The network did not end its template."""


def _resumed(rest: Sequence[int], correction: int, said: Sequence[int], first_pointer: int) -> list[int]:
    """What may follow a correction, given the rest of the guess from the token that it corrects."""
    if correction in rest[:_RESUMING] and correction < first_pointer:
        return list(rest[rest.index(correction) + 1 :])
    if correction >= first_pointer:  # a slot was brought forward
        moved = rest.index(correction) if correction in rest else len(rest)
        return list(rest[moved + 1 :]) if moved < _RESUMING and rest[0] in said else [*rest[:moved], *rest[moved + 1 :]]
    return list(rest[1:])


def decode(
    predict: Callable[[Sequence[int]], list[int]], guess: Sequence[int], end: int, first_pointer: int, limit: int
) -> list[int]:
    """`predict` gives the network's choice after each prefix of some tokens, from the empty one to the whole."""
    said: list[int] = []
    rest = list(guess)
    while len(said) < limit:
        chosen = predict([*said, *rest])[len(said) :]
        agreed = next((place for place, token in enumerate(rest) if token != chosen[place]), len(rest))
        said += chosen[: agreed + 1]
        if end in said:
            return said[: said.index(end) + 1]
        rest = _resumed(rest[agreed:], said[-1], said, first_pointer)
    raise RunawayError(f"the template is still going after {limit} tokens")
