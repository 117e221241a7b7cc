"""Works out which words stand for the meanings that no word spells: a team's jargon."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from math import comb

from felicity.components.detector.assembly import Span
from felicity.components.detector.jargon import Jargon, Saying
from felicity.components.detector.labels import Use
from felicity.components.encoder import load_encoder
from felicity.kb.matching import Candidate
from felicity.kb.schema import Kind
from felicity.kb.text import key, stem, words
from felicity.training.labelled import Meaning
from felicity.training.tuning.alignment import Aligned, is_spelt, stands_for

_PRECISION = 0.75  # the share of a word's turns in which the reply must bear a meaning out
_BY_CHANCE = 5e-4  # many pairs of a word and a meaning are tried
_OFTEN, _SELDOM = 8, 0.3

_Sense = tuple[str, Use, str | None, str]


def _sense(turn: Aligned, meaning: Meaning) -> _Sense:
    return turn.table.name, meaning.use, meaning.column, key(meaning.value or "")


def _stem(turn: Aligned, place: int) -> str:
    return stem("".join(words(turn.clues.tokens[place].text)))


def _run(best: int, belongs: Callable[[int], bool]) -> range:
    start, stop = best, best + 1
    while belongs(start - 1):
        start -= 1
    while belongs(stop):
        stop += 1
    return range(start, stop)


def _loose_matches(turn: Aligned) -> list[Candidate]:
    return [candidate for candidate in turn.clues.candidates if not is_spelt(candidate)]


class Glossary:
    """Counts how often each unexplained word and each unspelt meaning come in the same turn."""

    def __init__(self, turns: Sequence[Aligned], common: Container[str]) -> None:
        self._common = common
        self._turns: Counter[str] = Counter()
        self._words: Counter[tuple[str, str]] = Counter()
        self._senses: Counter[_Sense] = Counter()
        self._together: Counter[tuple[str, _Sense]] = Counter()
        self._loose: Counter[tuple[str, str]] = Counter()
        self._confirmed: Counter[tuple[str, str]] = Counter()
        for turn in turns:
            for candidate in _loose_matches(turn) if turn.exchange.bot else ():
                self._loose[candidate.column, candidate.phrase] += 1
                confirmed = any(stands_for(candidate, meaning) for meaning in turn.borne_out)
                self._confirmed[candidate.column, candidate.phrase] += confirmed
            if turn.told or turn.exchange.expected:
                stems = {_stem(turn, place) for place in turn.unexplained()}
                senses = {_sense(turn, meaning) for meaning in (*turn.needs, *turn.hints)}
                self._turns[turn.table.name] += 1
                self._words.update((turn.table.name, word) for word in stems)
                self._senses.update(senses)
                self._together.update((word, sense) for word in stems for sense in senses)

    def _is_common(self, turn: Aligned, place: int) -> bool:
        return turn.clues.tokens[place].text.casefold().replace("'", "") in self._common

    def _counts(self, turn: Aligned, place: int, meaning: Meaning) -> tuple[int, int, int]:
        """The turns with both the word and the meaning, with the word, and with the meaning."""
        word, sense = _stem(turn, place), _sense(turn, meaning)
        return self._together[word, sense], self._words[turn.table.name, word], self._senses[sense]

    def _is_significant(self, turn: Aligned, place: int, meaning: Meaning) -> bool:
        both, with_word, with_meaning = self._counts(turn, place, meaning)
        elsewhere = (with_meaning - both + 1) / (self._turns[turn.table.name] - with_word + 2)
        likely = both >= (_OFTEN if self._is_common(turn, place) else 2) and both >= _PRECISION * with_word
        return likely and comb(min(with_word, 500), min(with_word - both, 250)) * elsewhere**both < _BY_CHANCE

    def _fit(self, turn: Aligned, place: int, meaning: Meaning, read: Sequence[Span]) -> float:
        both, with_word, with_meaning = self._counts(turn, place, meaning)
        meant = meaning.value or turn.table.by_name[meaning.column or ""].label
        likeness = load_encoder().phrase(turn.clues.tokens[place].text.casefold()) @ load_encoder().phrase(meant)
        span = next((span for span in read if place in span.tokens), None)
        agrees = bool(span and _links(span, meaning))
        dice = 2 * both / max(with_word + with_meaning, 1)
        return dice + float(likeness) / 2 + 0.5 * (not self._is_common(turn, place)) + 0.2 * bool(span) + agrees

    def _locate(self, turn: Aligned, meaning: Meaning, read: Sequence[Span]) -> range | None:
        """The likeliest words for a meaning that the turn must have."""
        counted = (Use.POSITION, Use.LIMIT)
        free = [p for p in turn.unexplained() if not any(p in span.tokens for span in read if span.use in counted)]
        if not free:
            return None
        best = max(free, key=lambda place: self._fit(turn, place, meaning, read))
        for span in read:
            if best in span.tokens and _links(span, meaning) and turn.is_free(span.tokens):
                return span.tokens
        counts = self._counts(turn, best, meaning)
        return _run(
            best, lambda p: p in free and not self._is_common(turn, p) and self._counts(turn, p, meaning) == counts
        )

    def place_needs(self, turn: Aligned, read: Sequence[Span]) -> None:
        """`read` is how the starting detector takes the turn."""
        for meaning in turn.needs:
            column = turn.table.by_name[meaning.column or ""]
            is_figure = meaning.use is Use.VALUE and not column.kind.worded and column.kind is not Kind.FLAG
            tokens = None if is_figure else self._locate(turn, meaning, read)
            if tokens:
                turn.marks.append(turn.mark(tokens, meaning))
            elif meaning.use is Use.VALUE:
                wish = f"{column.name} {meaning.value or ''}".strip()
                turn.skipped = f"No words give {wish}. Mark them as [words]({column.name})."

    def chance_matches(self, turn: Aligned) -> list[Candidate]:
        """Words that often look like a part of some cell, though the replies seldom speak of that cell."""
        often = [c for c in _loose_matches(turn) if self._loose[c.column, c.phrase] >= _OFTEN]
        return [c for c in often if self._confirmed[c.column, c.phrase] < _SELDOM * self._loose[c.column, c.phrase]]

    def place_hints(self, turn: Aligned) -> None:
        for meaning in turn.hints:
            free = turn.unexplained()
            free = [place for place in free if meaning.use is Use.VALUE or not self._is_common(turn, place)]
            if strong := [place for place in free if self._is_significant(turn, place, meaning)]:
                best = max(strong, key=lambda place: self._counts(turn, place, meaning)[0])
                turn.guesses.append(turn.mark(_run(best, strong.__contains__), meaning))


def _links(span: Span, meaning: Meaning) -> bool:
    sorts = {span.use, meaning.use} <= {Use.LOW, Use.HIGH}
    return (sorts or span.use is meaning.use) and bool(span.link.column and span.link.column.name == meaning.column)


def _sayings(turn: Aligned) -> Iterator[Saying]:
    for mark in (*turn.marks, *turn.guesses):
        column, tokens = turn.table.by_name[mark.meaning.column or ""], turn.tokens_of(mark)
        if mark.meaning.value and column.kind is Kind.CATEGORY:
            held = (
                v for v in turn.clues.profile.spreads[column.name].samples if key(v.text) == key(mark.meaning.value)
            )
            spelt = any(c.start in tokens and c.column == column.name for c in turn.clues.candidates)
            if not spelt and (cell := next(held, None)):
                yield Saying(turn.table.name, column.name, cell.text, turn.clues.text(tokens).casefold())


def jargon_of(turns: Sequence[Aligned], known: Jargon) -> Jargon:
    return Jargon([*known.sayings, *(saying for turn in turns if not turn.skipped for saying in _sayings(turn))])
