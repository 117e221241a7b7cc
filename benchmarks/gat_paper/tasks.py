"""What each experiment gives the trainer and the scorer, and the split that they share."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from felicity.components.gat.spec import Arrays, Spec

HEAD = "answer"
_T = TypeVar("_T")


@dataclass(frozen=True)
class Case:
    arrays: Arrays
    reference: str
    render: Callable[..., str]  # the text for the choices of each of the network's heads
    baseline: str = ""  # what a rule with no network says
    given: frozenset[str] = field(default_factory=frozenset)  # the words of the input and the memory


@dataclass(frozen=True)
class Task:
    spec: Spec
    parts: Mapping[str, Sequence[Case]]
    unknown: int  # the input token for a word that training never saw
    end: int | None = None  # the output token that ends a text, if the network writes and does not tag


def split(things: Iterable[_T], key: Callable[[_T], Hashable]) -> dict[str, list[_T]]:
    """The paper's split: a fixed, random 20% of the unique cases for testing. A tenth of the rest is for choosing."""
    unique: dict[Hashable, _T] = {}
    for thing in things:
        unique.setdefault(key(thing), thing)
    shuffled = Random(0).sample(list(unique.values()), len(unique))
    test, dev = round(len(shuffled) * 0.2), round(len(shuffled) * 0.28)
    return {"train": shuffled[dev:], "dev": shuffled[test:dev], "test": shuffled[:test]}
