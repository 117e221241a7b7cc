"""String fields of an index that the user made, whose analyser Felicity did not choose."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from felicity.kb import text
from felicity.kb.cells import FLAGS
from felicity.kb.elasticsearch.clauses import Json, all_of, any_of, boosted, but_not, exists, misspelt
from felicity.kb.elasticsearch.columns import Computed, Words
from felicity.kb.elasticsearch.formulas import Formula
from felicity.kb.elasticsearch.mapping import Mapped
from felicity.kb.layout import NO_WORDS, Field
from felicity.kb.query import Within
from felicity.kb.ranges import within
from felicity.kb.schema import Kind
from felicity.kb.sheet import tidy
from felicity.kb.terms import Probe

_EMPTY = sorted({spelling for word in NO_WORDS for spelling in (word, word.upper())})
_ENDINGS = ("", "e", "s", "es", "ed", "ing", "y", "ies")
_MAX_LETTERS = 20  # of a word in a regular expression, whose length the server limits


@cache
def _variants() -> dict[str, str]:
    """The capital and accented forms of each letter."""
    letters: dict[str, str] = defaultdict(str)
    for letter in map(chr, (*range(ord("A"), ord("Z") + 1), *range(0xC0, 0x180))):
        letters["".join(text.words(letter))] += letter
    return dict(letters)


def _inflections(word: str) -> list[str]:
    stem = text.stem(word)
    forms = {root + ending for root in (word, stem, stem.removesuffix("i")) for ending in _ENDINGS}
    return sorted(form for form in forms if text.stem(form) == stem)


def _pattern(word: str) -> str:
    """A regular expression for the word's inflections, with any accents and apostrophes."""

    def spell(letters: str) -> str:
        return "['’]?".join(f"[{letter}{_variants().get(letter, '')}]" for letter in letters)

    forms = _inflections(word)
    shared = next(n for n in range(len(word), -1, -1) if all(form.startswith(word[:n]) for form in forms))
    endings = "|".join(case(form[shared:]) for form in forms if form[shared:] for case in (str.lower, str.upper))
    return spell(word[:shared]) + (f"(['’]?({endings})){'?' * (word[:shared] in forms)}" if endings else "")


@dataclass(frozen=True)
class Strings(Words):
    mapped: Mapped
    field: Field

    @property
    def complete(self) -> bool:
        return self.field.kind is Kind.CATEGORY and self.mapped.keyword is not None  # others may pass `ignore_above`

    @property
    def collapse(self) -> str | None:
        return None if self.field.separator else self.mapped.keyword

    def _items(self) -> Formula:
        return Formula.items(self.mapped.keyword or self.mapped.path, from_source=not self.mapped.keyword)

    def equals(self, values: tuple[str, ...]) -> list[Json]:
        return [self._equal(value) for value in map(tidy, values) if value]

    def _equal(self, value: str) -> Json:
        keyword, words = self.mapped.keyword, self.mapped.text
        if keyword and (not words or len(value) <= (self.mapped.longest or len(value))):
            return {"term": {keyword: {"value": value, "case_insensitive": True}}}
        # A phrase alone would take "Desk Lamp" for "Lamp".
        keys = Formula.items(self.mapped.path, from_source=True).keys(_EMPTY).then("", key=value.lower())
        return keys.test(
            "value.contains(params.key)",
            {"match": {words: {"query": value, "operator": "and", "zero_terms_query": "all"}}},
        )

    def holds(self, phrase: str) -> Json | None:
        words = text.words(phrase)
        return (
            all_of(self._word(word) for word in words if word != "and" or len(words) == 1) if words else None
        )  # or "&"

    def _word(self, word: str) -> Json:
        pattern = _pattern(word) if len(word) <= _MAX_LETTERS else word[:200]
        if self.mapped.text:
            analysed = {"query": " ".join(_inflections(word)), "zero_terms_query": "all"}
            return any_of([{"match": {self.mapped.text: analysed}}, {"regexp": {self.mapped.text: pattern}}])
        anywhere = f"(.*[^a-zA-Z0-9])?{pattern}([^a-zA-Z0-9].*)?"
        return {"regexp": {self.mapped.keyword: anywhere}}

    def filled(self) -> Json:
        present = exists(self.mapped.text or self.mapped.path)
        if self.mapped.keyword:
            return but_not(present, {"terms": {self.mapped.keyword: _EMPTY}})
        return self._items().keys(_EMPTY).test("value.size() > 0", present)

    def sort(self, descending: bool) -> Json:
        return (
            self._items()
            .keys(_EMPTY)
            .then("value = value.size() == 0 ? null : value.get(0);")
            .sort(descending, worded=True)
        )

    def shortest_first(self) -> Json:
        counted = "value = value.size() == 0 ? null : new StringTokenizer(String.join(' ', value)).countTokens();"
        return self._items().keys(_EMPTY).then(counted).sort(False)

    def source(self) -> Json:
        return (
            {"field": self.mapped.keyword, "exclude": _EMPTY}
            if self.mapped.keyword
            else self._items().keys(_EMPTY).source()
        )

    def spelt(self, probe: Probe) -> Json:
        return self._word(probe.word)

    def resembling(self, probe: Probe, expansions: int) -> list[Json]:
        if field := self.mapped.text:
            return [
                {"terms": {field: (*probe.runs, *probe.parts)}},
                *misspelt(field, probe.word, probe.typos, expansions),
            ]
        # A keyword is one term, so a word with a typo is sought by its halves.
        middle = len(probe.word) // 2
        halves = (probe.word[:middle], probe.word[middle:]) if probe.typos == 2 else ()
        return [
            boosted(
                {"wildcard": {self.mapped.keyword: {"value": f"*{half}*", "case_insensitive": True}}}, len(half) / 10
            )
            for half in halves
        ]


@dataclass(frozen=True)
class SpeltFlag(Computed):
    """A keyword that says "yes" or "no"."""

    keyword: str

    @classmethod
    def of(cls, keyword: str) -> "SpeltFlag":
        keys = Formula.items(keyword, from_source=False).keys(_EMPTY)
        return cls(keys.then("value = value.size() == 0 ? null : params.flags[value.get(0)];", flags=FLAGS), keyword)

    def within(self, condition: Within) -> Json:
        kept = [
            word for word, fits in zip(FLAGS, within(condition, np.array(list(FLAGS.values()))), strict=True) if fits
        ]
        return {"terms": {self.keyword: sorted({form for word in kept for form in (word, word.upper(), word.title())})}}
