"""The stylist's training text: the wordings that mean the same, who says which, and drafts to restyle."""

import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Self, TypeAlias

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict

from felicity.components.facts import Act
from felicity.components.style.wordings import ADDRESS, Choice, Hands, Options, Wordings

SOURCE = Path(__file__).with_name("stylist.yaml")
_FILLER = re.compile(r"<(\w+)>")
_KEPT, _STRAY = 0.08, 0.02  # odds, against an audience's own wording, of the draft's and of another audience's


def alternatives(text: str) -> Options:
    return tuple(text.split(" | "))


Usage: TypeAlias = dict[str, Annotated[Options, BeforeValidator(alternatives)]]
"""What each audience says."""


class Habit(BaseModel):
    bare: float
    address: float


def _pooled(usage: Usage) -> Options:
    return tuple(dict.fromkeys(option for options in usage.values() for option in options))


def _keyed(entries: dict[str, Usage]) -> dict[str, Options]:
    return {key: _pooled(usage) for keys, usage in entries.items() for key in alternatives(keys)}


def _hands(usages: Iterable[Usage]) -> Hands:
    return tuple(map(_pooled, usages))


class StylistText(BaseModel):
    model_config = ConfigDict(extra="forbid")

    habits: dict[str, Habit]
    sentences: dict[str, Usage]
    phrases: dict[str, Usage]
    verdicts: dict[str, list[Usage]]
    openers: dict[Act, list[Usage]]
    closers: dict[Act, list[Usage]]
    fillers: dict[str, list[str]]
    drafts: dict[Act, list[str]]

    @classmethod
    def read(cls) -> Self:
        return cls.model_validate(yaml.safe_load(SOURCE.read_bytes()))

    def wordings(self) -> Wordings:
        """The alternatives, without who says them."""
        return Wordings(
            sentences=_keyed(self.sentences),
            phrases=_keyed(self.phrases),
            verdicts={word: _hands(usages) for word, usages in self.verdicts.items()},
            openers={act: _hands(usages) for act, usages in self.openers.items()},
            closers={act: _hands(usages) for act, usages in self.closers.items()},
        )

    def sample_drafts(self, rng: random.Random) -> Iterator[tuple[str, Act]]:
        """Templates without end."""
        frames = [(frame, act) for act, own in self.drafts.items() for frame in own]
        while True:
            template, act = rng.choice(frames)
            while _FILLER.search(template):
                template = _FILLER.sub(lambda filler: rng.choice(self.fillers[filler[1]]), template)
            yield template, act


class Taste:
    """How one audience chooses among wordings."""

    def __init__(self, text: StylistText, audience: str) -> None:
        self._habit = text.habits[audience]
        self._rewordings = {
            key: usage.get(audience, (key,))
            for keys, usage in (*text.sentences.items(), *text.phrases.items())
            for key in alternatives(keys)
        }
        hands = (*text.verdicts.values(), *text.openers.values(), *text.closers.values())
        self._flourishes = {option for usages in hands for usage in usages for option in usage.get(audience, ())}

    def choose(self, choice: Choice, rng: random.Random) -> str:
        own, *others = (option.strip() for option in choice.options)
        if not others:
            return choice.options[0]
        if choice.kind == "address":
            return ADDRESS if rng.random() < self._habit.address else ""
        if choice.kind == "flourish":
            odds = [self._habit.bare, *(1 if option in self._flourishes else _STRAY for option in others)]
        else:
            liked = self._rewordings[own]
            odds = [1 if own in liked else _KEPT, *(1 if option in liked else _STRAY for option in others)]
        return rng.choices(choice.options, odds)[0]
