"""A team's own words for cells, as a tuned detector stores them.

They bring those cells into the network's memory, where it could not otherwise point at them.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

from felicity.components.protocols import Turn
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Column, Profile

_VOCABULARY = "jargon"


class Saying(NamedTuple):
    table: str
    column: str
    cell: str
    words: str


class Jargon:
    def __init__(self, sayings: Iterable[Saying] = ()) -> None:
        self.sayings = sorted(set(sayings))
        self._profile = lru_cache(maxsize=256)(self._with_synonyms)  # stages cache by a profile's identity

    @classmethod
    def read(cls, vocabularies: Mapping[str, Sequence[str]]) -> Self:
        return cls(Saying(*json.loads(entry)) for entry in vocabularies.get(_VOCABULARY, ()))

    @property
    def vocabularies(self) -> dict[str, list[str]]:
        return {_VOCABULARY: [json.dumps(saying) for saying in self.sayings]}

    def apply(self, evidence: Evidence) -> Evidence:
        return replace(evidence, profile=self._profile(evidence.profile)) if self.sayings else evidence

    def hear(self, turn: Turn) -> Turn:
        return replace(turn, evidence=list(map(self.apply, turn.evidence))) if self.sayings else turn

    def _with_synonyms(self, profile: Profile) -> Profile:
        def widened(column: Column) -> Column:
            synonyms = dict(column.synonyms)
            for table, name, cell, words in self.sayings:
                if (table, name) == (profile.table.name, column.name):
                    synonyms[cell] = (*synonyms.get(cell, ()), words)
            return replace(column, synonyms=synonyms)

        return replace(profile, table=replace(profile.table, columns=tuple(map(widened, profile.table.columns))))
