"""A language of few texts: a row of choices, each among token sequences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from felicity.components.rsa.speaker import Tokens


class _Path(NamedTuple):
    picks: tuple[int, ...]  # the option taken at each choice so far
    rest: Tokens  # what is left to say of the last of them


class Lattice:
    """Options may be empty or begin alike, so a text can lie on several paths until a later token parts them."""

    def __init__(self, choices: Sequence[Sequence[Tokens]], end: int) -> None:
        # Without an end token, stopping could not be weighed against going on.
        self._choices = [*choices, [(end,)]]
        self._paths = {Tokens(): list(self._onward(_Path((), ())))}

    def allowed(self, text: Tokens) -> Sequence[int]:
        return list(dict.fromkeys(path.rest[0] for path in self._reach(text) if path.rest))

    def picks(self, text: Tokens) -> tuple[int, ...]:
        """The option that a whole text takes at each choice."""
        return self._reach(text)[0].picks[:-1]

    def _reach(self, text: Tokens) -> list[_Path]:
        known = next(length for length in range(len(text), -1, -1) if text[:length] in self._paths)
        for length in range(known, len(text)):
            self._paths[text[: length + 1]] = [
                onward
                for path in self._paths[text[:length]]
                if path.rest[:1] == (text[length],)
                for onward in self._onward(_Path(path.picks, path.rest[1:]))
            ]
        return self._paths[text]

    def _onward(self, path: _Path) -> Iterator[_Path]:
        if path.rest or len(path.picks) == len(self._choices):
            yield path
            return
        for pick, option in enumerate(self._choices[len(path.picks)]):
            yield from self._onward(_Path((*path.picks, pick), option))
