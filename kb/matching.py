"""Aligns looked-up values with an utterance and ranks them, the same way for every back end."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple
from unicodedata import normalize

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from felicity.kb.schema import Kind, Profile, Table, Value
from felicity.kb.text import key, stem, words

MAX_CANDIDATES = 16
# fmt: off
FUNCTION_WORDS = frozenset({
    "a", "an", "and", "any", "are", "as", "at", "be", "but", "by", "can", "do", "does", "for", "from", "has", "have",
    "how", "i", "in", "is", "it", "its", "me", "my", "no", "not", "of", "on", "one", "or", "s", "so", "that", "the",
    "there", "this", "to", "was", "we", "what", "when", "where", "which", "who", "with", "you", "your",
})
# fmt: on
_INFLECTED, _MISSPELT, _SHORTENED = 0.95, 0.9, 0.7
_NEGATING = ("in", "un", "im", "ir", "il")  # "inexpensive" is no slip of the finger
_JOINED = 4  # tokens that may spell one word: "P. F. Chang's"


@dataclass(frozen=True, slots=True)
class Candidate:
    """The values of one column that a run of tokens resembles best."""

    values: tuple[Value, ...]  # several if the tokens are a part that all of them share
    start: int
    end: int
    quality: float  # 1 if spelt as in the cell
    coverage: float  # the share of the cell's letters that the tokens account for
    phrase: str  # the cell's words that were matched

    @property
    def column(self) -> str:
        return self.values[0].column

    @property
    def whole(self) -> bool:
        return self.coverage == 1

    @property
    def empty(self) -> bool:
        """Whether it consists of words that any sentence may hold."""
        return FUNCTION_WORDS.issuperset(self.phrase.split())


class _Hit(NamedTuple):
    start: int  # among the utterance's words
    end: int
    covered: range  # the cell's words
    quality: float


@lru_cache(maxsize=1 << 14)
def _spell(text: str, long: bool) -> tuple[list[str], dict[str, range]]:
    """A cell's words, and each way of typing one or several of them as one word."""
    parts = words(text)
    runs = [range(i, i + 1) for i in range(len(parts))]
    if not long:
        runs += [*(range(i, i + 2) for i in range(len(parts) - 1)), range(len(parts))]
    return parts, {"".join(parts[run.start : run.stop]): run for run in reversed(runs) if run}


class _Entry(NamedTuple):
    values: list[Value]
    parts: list[str]
    runs: dict[str, range]


class _Spellings:
    """Each text that the user may type for some values, their declared synonyms included."""

    def __init__(self, table: Table, values: Iterable[Value]) -> None:
        self.values = {(value.column, value.text): value for value in values}
        meanings = {place: [value] for place, value in self.values.items()}
        for column in table.columns:
            for text, synonyms in column.synonyms.items():
                meant = [v for v in self.values.values() if v.column == column.name and key(v.text) == key(text)]
                for synonym in synonyms:
                    meanings.setdefault((column.name, synonym), []).extend(meant)
        self._entries = [
            _Entry(meant, *_spell(text, table.by_name[column].kind is Kind.TEXT))
            for (column, text), meant in meanings.items()
        ]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for place, entry in enumerate(self._entries):
            for spelling in entry.runs:
                self._holders[spelling].append(place)
        self._known = list(self._holders)
        self._openings: dict[str, list[str]] = defaultdict(list)
        for spelling in self._known:
            self._openings[spelling[:3]].append(spelling)

    def hits(self, typed: Sequence[str]) -> Iterator[tuple[_Entry, list[_Hit]]]:
        found: dict[int, list[_Hit]] = defaultdict(list)
        for spelling, start, end, quality in sorted(self._resemblances(typed)) if self._known else ():
            for place in self._holders[spelling]:
                found[place].append(_Hit(start, end, self._entries[place].runs[spelling], quality))
        return ((self._entries[place], found[place]) for place in sorted(found))

    def _resemblances(self, typed: Sequence[str]) -> Iterator[tuple[str, int, int, float]]:
        """Known spellings, the runs of typed words that resemble them, and how well."""
        for start in range(len(typed)):
            for end, joined in enumerate(accumulate(typed[start : start + _JOINED]), start + 1):
                if joined in self._holders:
                    yield joined, start, end, 1.0
        loose = [(i, w) for i, w in enumerate(typed) if len(w) > 2 and w.isalpha() and w not in FUNCTION_WORDS]
        for place, word in loose:
            for spelling in self._openings.get(word[:3], ()):
                begun = spelling.startswith(word) or (len(spelling) > 3 and word.startswith(spelling))
                if word != spelling and ((inflected := stem(word) == stem(spelling)) or begun):
                    yield spelling, place, place + 1, _INFLECTED if inflected else _SHORTENED
            for spelling, distance, _ in extract(word, self._known, scorer=OSA.distance, score_cutoff=2, limit=None):
                length = max(len(word), len(spelling))
                if distance and length >= (4 if distance == 1 else 7) and not _opposites(word, spelling):
                    yield spelling, place, place + 1, min(_MISSPELT, 1 - distance / length)


def _opposites(one: str, other: str) -> bool:
    return any(prefix + a == b for prefix in _NEGATING for a, b in ((one, other), (other, one)))


@lru_cache(maxsize=256)
def _categories(profile: Profile) -> _Spellings:
    return _Spellings(profile.table, (value for samples in profile.categories for value in samples))


def _chains(hits: list[_Hit]) -> Iterator[list[_Hit]]:
    """Runs of adjacent hits that use each of the cell's words once."""
    chain: list[_Hit] = []
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end, -hit.quality, -len(hit.covered))):
        if chain and hit.start < chain[-1].end:
            continue
        repeats = any(word in earlier.covered for earlier in chain for word in hit.covered)
        if chain and (hit.start > chain[-1].end or (repeats and hit.end - hit.start + len(chain) < 3)):
            yield chain
            chain = []
        chain.append(hit)
    if chain:
        yield chain


def _measure(value: Value, parts: list[str], chain: list[_Hit], owners: list[int]) -> Candidate | None:
    def letters(places: Iterable[int]) -> int:
        return sum(len(parts[i]) for i in places if i or parts[0] != "the" or len(parts) == 1)

    coverage = letters({i for hit in chain for i in hit.covered}) / letters(range(len(parts)))
    if coverage < 1:
        full = [n for n, hit in enumerate(chain) if not FUNCTION_WORDS.issuperset(parts[i] for i in hit.covered)]
        if not full:
            return None
        chain = chain[full[0] : full[-1] + 1]
    phrase = " ".join(parts[i] for hit in chain for i in hit.covered)
    quality = sum(hit.quality for hit in chain) / len(chain)
    return Candidate((value,), owners[chain[0].start], owners[chain[-1].end - 1] + 1, quality, coverage, phrase)


def _best(rivals: list[Candidate], typed: str) -> Candidate:
    """One candidate for a column and a run of tokens."""

    def merit(candidate: Candidate) -> tuple[float, int]:
        # Signs tell "C++" from "C". A stray full stop, or full-width letters, tell nothing.
        signs = key(normalize("NFKC", candidate.values[0].text)).replace(" ", "").rstrip(".,;")
        return candidate.quality + 0.1 * candidate.whole, len(signs) if candidate.whole and signs in typed else 0

    best = max(rivals, key=merit)
    tied = {c.values[0].text: c.values[0] for c in rivals if merit(c) == merit(best) and c.phrase == best.phrase}
    return Candidate(tuple(tied.values()), best.start, best.end, best.quality, best.coverage, best.phrase)


def _outdone(candidate: Candidate, other: Candidate) -> bool:
    return (
        other.column == candidate.column
        and other.start <= candidate.start
        and candidate.end <= other.end
        and other.end - other.start > candidate.end - candidate.start
        and other.quality > candidate.quality - 0.2
        and (other.whole or not candidate.whole)
    )


def match(tokens: Sequence[str], profile: Profile, found: Iterable[Value]) -> list[Candidate]:
    """The best candidates among the values found and the profile's categories, best first."""
    split = [(place, word) for place, token in enumerate(tokens) for word in words(token)]
    owners, typed = [place for place, _ in split], [word for _, word in split]
    categories = _categories(profile)
    others = _Spellings(profile.table, (v for v in found if (v.column, v.text) not in categories.values))
    rivals = defaultdict(list)
    for (values, parts, _), hits in (*categories.hits(typed), *others.hits(typed)):
        for chain in _chains(hits):
            for value in values:
                if candidate := _measure(value, parts, chain, owners):
                    rivals[value.column, candidate.start, candidate.end].append(candidate)
    best = [_best(group, key("".join(tokens[start : end + 2]))) for (_, start, end), group in rivals.items()]
    kept = [candidate for candidate in best if not any(_outdone(candidate, other) for other in best)]
    kept.sort(key=lambda c: (c.empty, -c.quality * (1 + c.coverage) * len(c.phrase) ** 0.3, c.start, c.column))
    return kept[:MAX_CANDIDATES]
