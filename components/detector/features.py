"""Turns an utterance and its memory into the detector's inputs. Training and serving share this code."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from itertools import accumulate, chain
from math import log1p
from types import ModuleType

import numpy as np
from rapidfuzz.distance import JaroWinkler
from rapidfuzz.process import cdist

from felicity.components.detector.amounts import Amount
from felicity.components.detector.clues import Clues
from felicity.components.detector.memory import Item, bearing, embed, recall
from felicity.components.detector.moments import Period, Time
from felicity.components.detector.quantities import Quantity, as_term, holds_years
from felicity.components.detector.units import UNITS, agree
from felicity.components.encoder import WIDTH, Encoder, Pieces, unit
from felicity.components.facts import Act
from felicity.components.gat.spec import Arrays
from felicity.components.mapper.tokens import Vocabulary
from felicity.components.messages import Op
from felicity.components.runtime import Array, Floats
from felicity.components.state import State
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.schema import Column, Kind, Profile, Spread
from felicity.kb.text import stem, words

MAX_REQUESTS = 2
SCALE = 8.0  # brings a unit vector's parts near the size of the other features
TOKEN_TRAITS, ITEM_TRAITS, PAIR_TRAITS = 18, 32, 23
SENTENCE = "<sentence>"
_KINDS = list(Kind)
_OTHER_TABLES = 2  # that the network reads, beside the one under discussion
_IN_CONTEXT = 4  # the pair traits that `in_context` makes. The others follow, from these places:
_SPELT, _SPOTTED, _HOLDS, _FITS, _MEANT, _LEADS, _AROUND = 0, 2, 5, 6, 10, 12, 13


@dataclass(frozen=True)
class Reading:
    """One utterance against one table. Row 0 of the arrays stands for the whole sentence."""

    clues: Clues
    items: list[Item]
    pieces: Pieces
    token_traits: Floats
    item_vectors: Floats  # [M, 2 * WIDTH]
    item_traits: Floats
    pairs: Floats  # less the first traits, which depend on the model's reader

    @property
    def forms(self) -> list[str]:
        return [SENTENCE, *(token.text.casefold().replace("’", "").replace("'", "") for token in self.clues.tokens)]

    @property
    def names_table(self) -> float:
        """From 0 to 1: how nearly some word spells or means the table's name."""
        return float(np.clip(np.maximum(self.pairs[:, 0, _SPELT], self.pairs[:, 0, _MEANT] - 1.2).max(), 0, 1))

    def is_word(self, token: int) -> bool:
        """Whether the encoder knows the token as one piece, as it seldom does a typo."""
        return int(self.pieces.shares[token + 1].sum()) < 2

    def likeness(self, token: int, item: int) -> float:
        return float(self.pairs[token + 1, item, _MEANT]) / 3

    def inputs(self, vocabulary: Vocabulary, vectors: Floats) -> Arrays:
        """`vectors` are the reader's for `pieces`."""
        memory = np.concatenate([self.item_vectors * SCALE, self.item_traits], 1)
        return {
            "tokens": np.array(vocabulary.ids(self.forms)),
            "features": np.concatenate([vectors * SCALE, self.token_traits], 1),
            "memory": memory,
            "pairs": np.concatenate([in_context(vectors, memory, np), self.pairs], 2),
            "prefix": np.arange(1, MAX_REQUESTS + 1),
        }


def _token_traits(clues: Clues, pieces: Pieces) -> Floats:
    traits = np.zeros((len(clues.tokens) + 1, TOKEN_TRAITS), np.float32)
    cased = not clues.turn.text.isupper()
    for place, (token, count) in enumerate(zip(clues.tokens, pieces.shares[1:].sum(1).tolist(), strict=True), 1):
        text = token.text
        titled, digits = cased and place > 1 and text[0].isupper(), any(map(str.isdigit, text))
        traits[place, :6] = titled, cased and text.isupper(), digits, text.isalpha(), count > 1, count > 2
    for span, quantity in clues.quantities:
        match quantity:
            case Amount():
                trait = 7 if quantity.ordinal else 6
            case Time():
                trait = 8 if quantity.certain else 9
            case Period():
                trait = 10
        traits[span.start + 1 : span.stop + 1, trait] = 1
    state = clues.turn.state
    act = state.previous.move.act if state.previous and state.previous.move else None
    traits[0, 11:14] = bool(state.constraints), bool(state.focus), bool(state.listing.rows)
    traits[0, 14:] = act is Act.NO_MATCH, act is Act.CLARIFY, bool(state.pending), state.previous is None
    return traits


def _in_force(state: State) -> dict[str | None, list[float]]:
    """For each column: whether it is constrained, bounded, asked about last, or constrained last."""
    last = state.last
    asked = {*last.columns, last.sort.column if last.sort else None} if last else set()
    bounded = {c.column for c in state.constraints if c.op.bounds}
    constrained = [c.column for c in state.constraints]
    return {
        name: [name in constrained, name in bounded, name in asked, [name] == constrained[-1:]]
        for name in {*constrained, *asked}
    }


@lru_cache(maxsize=64)
def _column_traits(profile: Profile) -> dict[str, Floats]:
    """The traits that every item of a column has, whatever is said."""
    columns = profile.table.columns
    firsts = {column.kind: column for column in reversed(columns)}
    traits = np.zeros((len(columns), ITEM_TRAITS), np.float32)
    for own, column in zip(traits, columns, strict=True):
        spread, money = profile.spreads[column.name], UNITS.get((column.unit or "").casefold()) == UNITS["$"]
        own[4 + _KINDS.index(column.kind)] = 1
        own[16:18] = holds_years(column, spread), log1p(abs(spread.high or 0)) / 8
        own[27:30] = firsts[column.kind] is column, spread.low == 0, money
    return dict(zip(profile.table.by_name, traits, strict=True))


def _item_traits(clues: Clues, items: Sequence[Item], raised: Floats) -> Floats:
    state, fixed = clues.turn.state, _column_traits(clues.profile)
    in_force = _in_force(state)
    held = {(c.column, term.text) for c in state.constraints if c.op is Op.IS for term in c.terms}
    places = {name: place for place, name in enumerate(fixed)}
    whole = np.eye(1, ITEM_TRAITS, dtype=np.float32)[0]
    traits = np.array([fixed[item.column.name] if item.column else whole for item in items])
    traits[1:, 18] = raised[1:]
    for own, item in zip(traits, items, strict=True):
        if item.column is None:
            continue
        name, candidate = item.column.name, item.candidate
        own[1 if candidate is None else 2 if candidate.end else 3] = 1
        if name in in_force:
            own[12:16] = in_force[name]
        if candidate and (name, candidate.values[0].text) in held:
            own[26] = 1
        if candidate and candidate.end:
            # Where two columns hold a value, the origin tends to come before the destination.
            holders = [
                places[c.column] for c in clues.candidates if (c.start, c.phrase) == (candidate.start, candidate.phrase)
            ]
            own[30:] = min(holders) < places[name], max(holders) > places[name]
            typed = clues.text(range(candidate.start, candidate.end))
            own[19:23] = candidate.quality, candidate.coverage, candidate.whole, candidate.empty
            own[23:26] = len(candidate.values) > 1, typed in candidate.values[0].text, min(len(typed), 20) / 10
    return traits


@lru_cache(maxsize=1 << 12)
def _stems(label: str) -> list[str]:
    return [stem(word) for word in words(label) if word not in FUNCTION_WORDS or word in ("from", "to", "by")]


@lru_cache(maxsize=1 << 14)
def _likeness(word: str, parts: tuple[str, ...]) -> Floats:
    [alike] = cdist([word], parts, scorer=JaroWinkler.similarity, score_cutoff=0.84, dtype=np.float32)
    inside = [0.88 * (len(word) > 3 and word in part) for part in parts]  # "range" in "pricerange"
    likeness: Floats = np.maximum(np.maximum(alike, inside) * 4 - 3, 0, dtype=np.float32)
    return likeness


def _spelling(forms: Sequence[str], labels: Sequence[str]) -> tuple[Floats, Floats]:
    """How closely each token spells a word of each label, and the share of that label that the utterance spells."""
    places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
    parts = [_stems(label) or [""] for label in places]
    lengths, flat = list(map(len, parts)), tuple(chain.from_iterable(parts))
    starts = [0, *accumulate(lengths[:-1])]
    alike = np.array([_likeness(stem(form), flat) for form in forms])
    shares = np.add.reduceat(alike.max(0), starts) / np.array(lengths, np.float32)
    best, order = np.maximum.reduceat(alike, starts, axis=1), [places[label] for label in labels]
    return best[:, order], np.where(best > 0, shares, 0)[:, order]


def _fit(quantity: Quantity, column: Column, spread: Spread) -> tuple[float, float, float, float]:
    """Whether the column takes this sort of quantity, how near its cells it lies, and if the units agree or clash."""
    term = as_term(quantity, column, spread)
    if term is None or term.number is None:
        return 0, 0, 0, 0
    nearness = 0.0
    if spread.low is not None and spread.high is not None:
        outside = max(spread.low - (term.until or term.number), term.number - spread.high, 0)
        nearness = 1 / (1 + 2 * outside / max(spread.high - spread.low, 1))
        if column.kind is Kind.NUMBER and 0 < term.number < spread.low:
            nearness *= (term.number / spread.low) ** 0.5
    said = quantity.unit if isinstance(quantity, Amount) else ""
    agrees = bool(said) and (agree(said, column.unit or "") or stem(said) in _stems(column.label))
    return 1, nearness, agrees, bool(column.unit) and said in UNITS and not agrees


def _around(scores: Floats) -> Floats:
    """The scores of the token before, of the three before that and of the two after: "price" tells what "20" is."""
    around = np.zeros((3, *scores.shape), np.float32)
    for group, step in ((0, 1), (1, 2), (1, 3), (1, 4), (2, -1), (2, -2)):
        own, other = (slice(step, None), slice(-step)) if step > 0 else (slice(step), slice(-step, None))
        np.maximum(around[group, own], scores[other] * 0.85 ** abs(step), out=around[group, own])
    return around.transpose(1, 2, 3, 0)


def _has_content(clues: Clues) -> Floats:
    return np.array([[0], *([token.text.casefold() not in FUNCTION_WORDS] for token in clues.tokens)], np.float32)


def _lead(scores: Array, traits: Array, xp: ModuleType) -> Array:
    """How near each score comes to the token's best among the values, or among the other items."""
    groups = xp.stack([traits[..., 0] + traits[..., 1], traits[..., 2] + traits[..., 3]], -2)
    best = xp.amax(scores[..., None, :] + 9 * (groups[..., None, :, :] - 1), -1)
    lead: Array = xp.exp(5 * (scores - best @ groups)) * (scores != 0)
    return lead


def in_context(vectors: Array, memory: Array, xp: ModuleType) -> Array:
    """How near each word, as read in its sentence, is to each item. `xp` is numpy or torch."""
    own, context = (memory[..., start : start + WIDTH].mT * (2 / SCALE) for start in (0, WIDTH))
    apart = unit(vectors - 0.7 * vectors[..., :1, :] * (vectors[..., :1] != 0)) @ own  # less what the sentence lends
    traits: Array = xp.stack([vectors @ own, vectors @ context, apart, _lead(apart, memory[..., 2 * WIDTH :], xp)], -1)
    return traits


def _pairs(
    clues: Clues, items: Sequence[Item], alone: Floats, content: Floats, item_vectors: Floats, traits: Floats
) -> Floats:
    pairs = np.zeros((len(alone), len(items), PAIR_TRAITS - _IN_CONTEXT), np.float32)
    to_own, to_context = 3 * alone @ item_vectors[:, :WIDTH].T, 3 * alone @ item_vectors[:, WIDTH:].T
    pairs[..., _MEANT], pairs[..., _MEANT + 1] = to_own * content, to_context * content
    pairs[..., _LEADS] = _lead(pairs[..., _MEANT], traits, np)
    forms = [SENTENCE, *("".join(words(token.text)) or "?" for token in clues.tokens)]
    labels = [item.column.label if item.column else item.texts[0] for item in items]
    pairs[..., _SPELT], pairs[..., _SPELT + 1] = _spelling(forms, labels)
    to_label = np.where([item.candidate is not None for item in items], to_context, to_own)
    outstanding = 2 * np.maximum(to_label - to_label.sum(1, keepdims=True) / len(items), 0)
    pairs[..., _AROUND:] = _around(np.stack([pairs[..., _SPELT], outstanding], -1)).reshape(len(alone), len(items), -1)
    places = {item.column.name: place for place, item in enumerate(items) if item.column and not item.candidate}
    for place, item in enumerate(items):
        if (found := item.candidate) and found.end:
            rows = slice(found.start + 1, found.end + 1)
            pairs[rows, place, _SPOTTED:_HOLDS] = 1, found.quality * 4 - 3, found.coverage
            if found.column in places:
                pairs[rows, places[found.column], _HOLDS] = found.quality * found.coverage
        elif item.column and not item.column.kind.worded:
            for span, quantity in clues.quantities:
                cells = pairs[span.start + 1 : span.stop + 1, place, _FITS:_MEANT]
                np.maximum(cells, _fit(quantity, item.column, clues.profile.spreads[item.column.name]), out=cells)
    return pairs


def _raised(clues: Clues, items: Sequence[Item], encoder: Encoder) -> Floats:
    """How much each item's column was the subject of a bot turn that was said elsewhere, and so left no state."""
    previous = clues.turn.state.previous
    if previous is None or previous.move is not None or not previous.text:
        return np.zeros(len(items), np.float32)
    labels = embed((item.column.label if item.column else "" for item in items), encoder)
    return 3 * labels @ encoder.phrase(previous.text[-80:])


def _alone(clues: Clues, encoder: Encoder) -> Floats:
    """A word alone shows a synonym more sharply than it does in its sentence, and its vector can be cached."""
    return embed(["", *(token.text.casefold() * token.text.isalpha() for token in clues.tokens)], encoder)


def shortlist(tables: Sequence[Clues], encoder: Encoder) -> Sequence[Clues]:
    """The first table, and those of the others that bear most on the utterance."""
    first, *others = tables
    if len(others) <= _OTHER_TABLES:
        return tables
    words = _alone(first, encoder) * _has_content(first)
    return [first, *nlargest(_OTHER_TABLES, others, key=lambda clues: bearing(clues, words, encoder))]


def read(clues: Clues, encoder: Encoder, pieces: Pieces | None = None) -> Reading:
    """Several tables can share the `pieces` of the tokens."""
    pieces = pieces or encoder.split([token.text for token in clues.tokens])
    alone, content = _alone(clues, encoder), _has_content(clues)
    items = recall(clues, alone * content, encoder)
    item_vectors = embed((text for item in items for text in item.texts), encoder).reshape(len(items), -1)
    item_traits = _item_traits(clues, items, _raised(clues, items, encoder))
    pairs = _pairs(clues, items, alone, content, item_vectors, item_traits)
    return Reading(clues, items, pieces, _token_traits(clues, pieces), item_vectors, item_traits, pairs)
