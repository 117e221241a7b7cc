"""Finds the categories that an utterance calls by another common name. Whether it means them is for a detector."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

from inflection import singularize

from felicity.kb.matching import Candidate
from felicity.kb.schema import Profile, Value
from felicity.kb.text import stem, words

_Stems: TypeAlias = tuple[str, ...]
_LONGEST = 4  # tokens
_QUALITY = 0.95  # as for an inflection


def _stems(text: str) -> _Stems:
    return tuple(map(stem, words(text)))


@cache
def _groups() -> dict[str, list[str]]:
    """For each term, those that share a line with it. The file is model-written."""
    groups: dict[str, list[str]] = defaultdict(list)
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        for line in csv.reader(file):
            for term in line:
                groups[term] += line
    return dict(groups)


@lru_cache(maxsize=256)
def _other_names(profile: Profile) -> dict[_Stems, list[Value]]:
    """A word that the table itself uses, or that fits two cells of one column, stands for no other."""
    table, values = profile.table, [value for samples in profile.categories for value in samples]
    own = set(map(_stems, (table.name, *(column.label for column in table.columns), *(value.text for value in values))))
    meant: dict[_Stems, dict[str, list[Value]]] = defaultdict(lambda: defaultdict(list))
    for value in values:
        cell = " ".join(words(value.text))
        terms = _groups().get(cell) or _groups().get(singularize(cell), [])
        for name in dict.fromkeys(map(_stems, terms)):
            meant[name][value.column].append(value)
    return {name: [one for one, *more in held.values() if not more] for name, held in meant.items() if name not in own}


def synonyms(tokens: Sequence[str], profile: Profile) -> Iterator[Candidate]:
    """Longest first."""
    names, stems = _other_names(profile), list(map(_stems, tokens))
    for start in (place for place, own in enumerate(stems) if own and names):
        for end in range(min(start + _LONGEST, len(tokens)), start, -1):
            for value in names.get(sum(stems[start:end], ()), ()) if stems[end - 1] else ():
                yield Candidate((value,), start, end, _QUALITY, 1, " ".join(words(" ".join(tokens[start:end]))))
