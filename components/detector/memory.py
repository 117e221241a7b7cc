"""Chooses what the detector's memory holds for one utterance."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from felicity.components.detector.clues import Clues
from felicity.components.encoder import WIDTH, Encoder
from felicity.components.runtime import Floats
from felicity.kb.matching import Candidate
from felicity.kb.schema import Column, Profile

MAX_COLUMNS = 24
MAX_RELATED = 12
_MAX_CATEGORY_VALUES = 600
_NOTHING = np.zeros(WIDTH, np.float32)


@dataclass(frozen=True, slots=True)
class Item:
    """The table itself, one of its columns, or values of a column."""

    texts: tuple[str, str]  # embedded: what it is called, and its context
    column: Column | None = None
    candidate: Candidate | None = None  # one that is only related in meaning covers no tokens


def embed(texts: Iterable[str], encoder: Encoder) -> Floats:
    return np.array([encoder.phrase(text) if text else _NOTHING for text in texts], np.float32).reshape(-1, WIDTH)


def sample_text(column: Column, profile: Profile) -> str:
    """A few cells, which say more about a column than a terse header does."""
    if not column.kind.worded:
        return column.unit or ""
    return ", ".join(value.text[:24] for value in profile.spreads[column.name].samples[:4])


@dataclass(frozen=True)
class _Embedded:
    columns: list[Item]
    labels: Floats
    categories: list[Item]
    category_vectors: Floats
    sampled: frozenset[tuple[str, str]]  # each category and its column


@lru_cache(maxsize=64)
def embed_profile(profile: Profile, encoder: Encoder) -> _Embedded:
    table = profile.table
    values = [value for samples in sorted(profile.categories, key=len) for value in samples]
    categories = [
        Item((value.text, column.label), column, Candidate((value,), 0, 0, 0, 1, ""))
        for value in values[:_MAX_CATEGORY_VALUES]
        for column in [table.by_name[value.column]]
    ]
    return _Embedded(
        [Item((column.label, sample_text(column, profile)), column) for column in table.columns],
        embed((column.label for column in table.columns), encoder),
        categories,
        embed((item.texts[0] for item in categories), encoder),
        frozenset((value.column, value.text) for value in values),
    )


def _closest(scores: Floats, count: int, wanted: Callable[[int], bool] = lambda _: True) -> list[int]:
    """The places of the highest scores, in their first order."""
    return sorted(islice(filter(wanted, (-scores).argsort(kind="stable").tolist()), count))


def _columns(clues: Clues, words: Floats, embedded: _Embedded) -> list[Item]:
    table = clues.profile.table
    if len(table.columns) <= MAX_COLUMNS:
        return embedded.columns
    in_force = (constraint.column for constraint in clues.turn.state.constraints)
    in_play = {table.naming.name, *(candidate.column for candidate in clues.candidates), *in_force}
    bonus = np.array([column.name in in_play for column in table.columns], np.float32)
    return [embedded.columns[place] for place in _closest((embedded.labels @ words.T).max(1) + bonus, MAX_COLUMNS)]


def bearing(clues: Clues, words: Floats, encoder: Encoder) -> float:
    """How much of the utterance the table's name, labels and cells could account for."""
    embedded, name = embed_profile(clues.profile, encoder), encoder.phrase(clues.profile.table.name.replace("_", " "))
    nearness = (words @ np.concatenate([name[None], embedded.labels, embedded.category_vectors]).T).max(1)
    for found in clues.candidates:
        own = nearness[found.start + 1 : found.end + 1]
        np.maximum(own, found.quality * found.coverage**0.25 * (not found.empty), out=own)
    return float((nearness**3).sum())


def recall(clues: Clues, words: Floats, encoder: Encoder) -> list[Item]:
    """The table, its columns, the values that look like the utterance's words, and those that mean something close."""
    table, embedded = clues.profile.table, embed_profile(clues.profile, encoder)
    spotted = {(v.column, v.text) for c in clues.candidates if c.quality > 0.9 and c.whole for v in c.values}

    def unspotted(place: int) -> bool:
        item = embedded.categories[place]
        return (item.column and item.column.name, item.texts[0]) not in spotted

    def value_item(candidate: Candidate) -> Item:
        column, text = table.by_name[candidate.column], candidate.values[0].text
        # Names are matched by their spelling, so that a turn embeds nothing but the utterance.
        return Item((text if (column.name, text) in embedded.sampled else "", column.label), column, candidate)

    related = _closest((embedded.category_vectors @ words.T).max(1), MAX_RELATED, unspotted)
    return [
        Item((table.name.replace("_", " "), table.naming.label)),
        *_columns(clues, words, embedded),
        *map(value_item, clues.candidates),
        *(embedded.categories[place] for place in related),
    ]
