"""Chooses what the detector's memory holds for one utterance."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from felicity.components.detector.clues import Clues
from felicity.components.encoder import WIDTH, Encoder
from felicity.components.runtime import Floats
from felicity.kb.matching import Candidate
from felicity.kb.schema import Column, Kind, Profile, Value

MAX_COLUMNS = 24
MAX_RELATED = 12
_MAX_CATEGORY_VALUES = 600


@dataclass(frozen=True, slots=True)
class Item:
    """The table itself, one of its columns, or values of a column."""

    texts: tuple[str, str]  # embedded: what it is called, and its context
    column: Column | None = None
    candidate: Candidate | None = None  # one that is only related in meaning covers no tokens


def embed(texts: Iterable[str], encoder: Encoder) -> Floats:
    nothing = np.zeros(WIDTH, np.float32)
    return np.array([encoder.phrase(text) if text else nothing for text in texts], np.float32).reshape(-1, WIDTH)


def sample_text(column: Column, profile: Profile) -> str:
    """A few cells, which say more about a column than a terse header does."""
    if not column.kind.worded:
        return column.unit or ""
    return ", ".join(value.text[:24] for value in profile.spreads[column.name].samples[:4])


@dataclass(frozen=True)
class _Embedded:
    columns: list[Item]
    labels: Floats
    categories: list[Value]
    category_vectors: Floats


@lru_cache(maxsize=64)
def embed_profile(profile: Profile, encoder: Encoder) -> _Embedded:
    columns = profile.table.columns
    spreads = sorted((profile.spreads[c.name].samples for c in columns if c.kind is Kind.CATEGORY), key=len)
    categories = [value for samples in spreads for value in samples][:_MAX_CATEGORY_VALUES]
    return _Embedded(
        [Item((column.label, sample_text(column, profile)), column) for column in columns],
        embed((column.label for column in columns), encoder),
        categories,
        embed((value.text for value in categories), encoder),
    )


def _closest(scores: Floats, count: int, wanted: Callable[[int], bool]) -> list[int]:
    """The places of the highest scores, in their first order."""
    return sorted([int(place) for place in np.argsort(-scores, kind="stable") if wanted(place)][:count])


def recall(clues: Clues, words: Floats, encoder: Encoder) -> list[Item]:
    """The table, its columns, the values that look like the utterance's words, and those that mean something close."""
    table, embedded = clues.profile.table, embed_profile(clues.profile, encoder)
    in_play = {
        table.naming.name,
        *(c.column for c in clues.candidates),
        *(c.column for c in clues.turn.state.constraints),
    }
    bonus = np.array([column.name in in_play for column in table.columns], np.float32)
    columns = _closest((embedded.labels @ words.T).max(1) + bonus, MAX_COLUMNS, lambda _: True)

    spotted = {
        (value.column, value.text) for c in clues.candidates if c.quality > 0.9 and c.whole for value in c.values
    }
    values = embedded.categories
    nearness = (embedded.category_vectors @ words.T).max(1)
    related = _closest(nearness, MAX_RELATED, lambda place: (values[place].column, values[place].text) not in spotted)
    candidates = [*clues.candidates, *(Candidate((values[place],), 0, 0, 0, 1, "") for place in related)]

    def value_item(candidate: Candidate) -> Item:
        column = table.by_name[candidate.column]
        known = column.kind is Kind.CATEGORY and candidate.values[0] in clues.profile.spreads[column.name].samples
        # Names are matched by their spelling, so that a turn embeds nothing but the utterance.
        return Item((candidate.values[0].text if known else "", column.label), column, candidate)

    whole = Item((table.name.replace("_", " "), table.naming.label))
    return [whole, *(embedded.columns[place] for place in columns), *map(value_item, candidates)]
