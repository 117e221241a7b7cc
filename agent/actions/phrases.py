"""Finds the phrases of an utterance that could be an action's arguments, before any is given to a slot."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

from felicity.agent.actions.action import Action
from felicity.agent.actions.language import FILLERS
from felicity.agent.actions.slots import Slot, Sort
from felicity.components.detector.amounts import SPELT, Amount
from felicity.components.detector.clues import Clues
from felicity.components.detector.moments import Period, Time
from felicity.components.detector.quantities import Quantity, find_quantities
from felicity.components.facts import SLOT
from felicity.kb.matching import Candidate
from felicity.kb.text import stem, words

_SURE = 0.8
_COUNT = re.compile(rf"\d|\b{SPELT}|dozen|couple", re.I)
_BARE_ORDINAL = re.compile(r"\d+(st|nd|rd|th)", re.I)
_COMPARATORS = ("under", "over", "than", "least", "most", "below", "above", "before", "after")


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in FILLERS}


@lru_cache(maxsize=256)
def bare_examples(action: Action) -> list[str]:
    """Without the values in them, which say nothing of what is asked for."""
    bare = []
    for example in action.examples:
        text = SLOT.sub("", example)
        for found in find_quantities(text, date.today()):
            text = f"{text[: found.start]}{' ' * (found.end - found.start)}{text[found.end :]}"
        bare.append(" ".join(text.split()))
    return bare


@lru_cache(maxsize=256)
def own_words(action: Action) -> frozenset[str]:
    return frozenset(words(" ".join([action.purpose, *bare_examples(action)]))) - FILLERS


@dataclass(frozen=True)
class Figure:
    tokens: range
    sort: Sort  # an ordinal is a row
    quantity: Quantity


@dataclass(frozen=True)
class Phrases:
    clues: Clues
    action: Action
    asked: Slot | None = None

    @cached_property
    def words(self) -> list[str]:
        """One for each token. That of punctuation is empty."""
        return ["".join(words(token.text)) for token in self.clues.tokens]

    @cached_property
    def expected(self) -> set[str]:
        """Stems that any request for the action may hold."""
        labels = [slot.label for slot in self.action.slots]
        return stems(" ".join([*own_words(self.action), *labels, self.clues.profile.table.name]))

    def before(self, tokens: range, count: int = 1) -> list[str]:
        return self.words[max(tokens.start - count, 0) : tokens.start]

    def after(self, tokens: range) -> str:
        return "".join(self.words[tokens.stop : tokens.stop + 1])

    def rejected(self, tokens: range) -> bool:
        """The old value in "five, not four", "five instead of four" or "from four to five"."""
        lead = " ".join(self.before(tokens, 3))
        changed = lead.endswith("from") and self.after(tokens) == "to" and "change" in self.words
        return changed or bool(re.search(r"\b(not|instead of|rather than)( (at|for|on|the|a))?$", lead))

    def labelled(self, tokens: range, slots: list[Slot]) -> Slot | None:
        """The slot that a word beside these tokens names, and names alone: "2 adults", "time to 8"."""
        for word in (self.after(tokens), *reversed(self.before(tokens, 3))):
            if len(named := [slot for slot in slots if stem(word) in map(stem, words(slot.label))]) == 1:
                return named[0]
        return None

    @cached_property
    def names(self) -> list[Candidate]:
        """Runs of words that name a row, the surest first."""
        naming = self.clues.profile.table.naming.name
        found: list[Candidate] = []
        sure = [c for c in self.clues.candidates if c.quality >= _SURE and not c.empty]
        rivals = [own for own, _ in self.clues.quantities]
        rivals += [range(c.start, c.end) for c in sure if c.whole and c.column != naming]
        for candidate in sorted(sure, key=lambda c: (c.start - c.end, -c.coverage)):
            tokens = range(candidate.start, candidate.end)
            routine = stems(self.clues.text(tokens)) <= self.expected  # the "table" of "Outback Table"
            otherwise = any(set(tokens) <= set(rival) for rival in rivals)
            wanted = candidate.whole and self._asks(Sort.ROW)
            fresh = not any(_overlap(tokens, range(c.start, c.end)) for c in found)
            if candidate.column == naming and fresh and (wanted or not (routine or otherwise)):
                found.append(candidate)
        return found

    @cached_property
    def figures(self) -> list[Figure]:
        """In the order said. Of readings that overlap, the longest one that its context allows."""
        found: list[Figure] = []
        taken = [range(name.start, name.end) for name in self.names]
        for figure in sorted(self._readings(), key=lambda f: (-len(f.tokens), f.sort in (Sort.NUMBER, Sort.ROW))):
            if not any(_overlap(figure.tokens, other) for other in taken):
                taken.append(figure.tokens)
                found.append(figure)
        return sorted(found, key=lambda figure: figure.tokens.start)

    def _asks(self, sort: Sort) -> bool:
        return self.asked is not None and self.asked.sort is sort

    def _readings(self) -> Iterator[Figure]:
        for tokens, quantity in self.clues.quantities:
            if set(self.before(tokens)).isdisjoint(_COMPARATORS) and (sort := self._sort(tokens, quantity)):
                yield Figure(tokens, sort, quantity)

    def _sort(self, tokens: range, quantity: Quantity) -> Sort | None:
        text, lead, following = self.clues.text(tokens), "".join(self.before(tokens)), self.after(tokens)
        named = self.labelled(tokens, self.action.slots)
        pronoun = text.casefold() == "one" and not named and lead not in ("", "for", "it", "just", "only", "to", "at")
        match quantity:
            case Period(first=first, until=until) if (until - first).days == 1:
                dated = self._asks(Sort.DAY) or bool({"on", "for", "to", "it"} & {*self.before(tokens, 2)})
                return Sort.DAY if not _BARE_ORDINAL.fullmatch(text) or (dated and following != "one") else None
            case Time(until=None) if not pronoun:
                if lead == "at" or not is_plain_number(text):
                    return Sort.TIME
                if named:
                    return Sort.TIME if named.sort is Sort.TIME else None
                counted = lead in ("for", "of") or following in ("people", "of")
                bare = self._asks(Sort.TIME) or not self.action.slots_of(Sort.NUMBER)
                return Sort.TIME if (bare or lead in ("around", "by")) and not counted else None
            case Amount(ordinal=True):
                return Sort.ROW if lead == "the" or following == "one" or self._asks(Sort.ROW) else None
            case Amount() if _COUNT.search(text) and not pronoun:
                if lead in ("number", "option") and self.action.slots_of(Sort.ROW) and not self._asks(Sort.NUMBER):
                    return Sort.ROW
                columns = stems(" ".join(column.label for column in self.clues.profile.table.columns))
                return None if stem(following) in columns - self.expected else Sort.NUMBER  # "4 stars" is a search
        return None


def is_plain_number(text: str) -> bool:
    return bool(re.fullmatch(rf"[\d.]+|{SPELT}", text, re.I)) and " " not in text
