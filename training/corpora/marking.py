"""Finds spans in an utterance and marks them, each span at most once."""

import re
from typing import TypeAlias

from felicity.components.detector.amounts import find_amounts
from felicity.components.detector.labels import Use
from felicity.components.messages import Op
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.text import stem, words
from felicity.training.labelled import Mark, Meaning

Span: TypeAlias = tuple[int, int]

_UP = "more|greater|higher|larger|bigger|above|over|later|after|longer|taller|heavier"
_DOWN = "less|fewer|lower|smaller|below|under|earlier|before|shorter|lighter"
_GAP = r"\W*(?:(?:the|an?|of|is|year|age|round|week|game|number|pick|no)\W+){0,3}$"
# Each op with the words before a number and the words after it. The first that fits wins.
_COMPARATORS = (
    (Op.GE, rf"at least|not? (?:{_DOWN})(?: than)?|(?:{_UP}) (?:than )?or equal to|since", rf"(?:or|and) (?:{_UP}|up)"),
    (Op.LE, rf"at most|up to|not? (?:{_UP})(?: than)?|(?:{_DOWN}) (?:than )?or equal to", rf"(?:or|and) (?:{_DOWN})"),
    (Op.GT, rf"(?:{_UP})(?:(?: \S+){{0,3}} th[ae]n)?|exceed\w*|past|beyond", None),
    (Op.LT, rf"(?:{_DOWN})(?:(?: \S+){{0,3}} th[ae]n)?|prior to", None),
    (Op.NEAR, "around|approximately|roughly", None),
)


class UnsureError(Exception):
    """The turn cannot be labelled surely."""


class Marker:
    def __init__(self, text: str) -> None:
        self.text = text
        self.complete = True
        self._marks: list[Mark] = []
        self._taken: list[Span] = []

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(sorted(self._marks, key=lambda mark: mark.start))

    def is_free(self, span: Span) -> bool:
        return not any(start < span[1] and span[0] < end for start, end in self._taken)

    def spans(self, pattern: str) -> list[Span]:
        """Each free match of whole words. Where the pattern has capturing groups, the span is the one that matched."""
        found = re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", self.text, re.IGNORECASE)
        return [span for match in found if self.is_free(span := match.span(match.lastindex or 0))]

    def first(self, *patterns: str) -> Span | None:
        """The first free match of the earliest pattern that has one."""
        return next((span for pattern in patterns for span in self.spans(pattern)), None)

    def clause(self, span: Span) -> str:
        breaks = r"[.,?!;]|\band\b"
        return re.split(breaks, self.text[: span[0]])[-1] + re.split(breaks, self.text[span[0] :])[0]

    def numbers(self, number: float) -> list[Span]:
        """Each free place where the number is written, in digits or words, less its sign or unit."""
        places = [(a.start, a.end) for a in find_amounts(self.text) if a.number == number and not a.ordinal]
        bare = self.spans(r"-?\d+(?:[.,]\d+)*|(?!(?:an?|no|free|single|double|half|couple)\b)[a-z]+")
        inside = [[span for span in bare if start <= span[0] < end] for start, end in places]
        return [
            spans[0] for (start, _), spans in zip(places, inside, strict=True) if spans and spans[0][0] <= start + 2
        ]

    def has_stray_name(self, *headings: str) -> bool:
        """Whether an unmarked name is left. To label it as nothing would teach the detector to drop constraints."""
        known = {part for heading in headings for part in stems(heading)}
        capitalised = (self.text[start:end] for start, end in self.spans(r"(?<=[\w,] )\W?(?-i:[A-Z])\w+"))
        return any(not known.issuperset(stems(word)) and word.lower() not in FUNCTION_WORDS for word in capitalised)

    def take(self, span: Span) -> None:
        """Keep later searches off these words."""
        self._taken.append(span)

    def mark(self, span: Span, meaning: Meaning) -> None:
        self.take(span)
        self._marks.append(Mark(*span, meaning))

    def mark_value(self, span: Span, column: str, value: str | None = None, op: Op = Op.IS, request: int = 0) -> None:
        self.mark(span, Meaning(Use.VALUE, column, value, op, request))

    def comparator(self, span: Span) -> Op:
        """The op that the words around a number, time or date call for."""
        before, after = self.text[: span[0]].lower(), self.text[span[1] :].lower()
        for op, leading, trailing in _COMPARATORS:
            if re.search(rf"\b(?:{leading}){_GAP}", before):
                return op
            if trailing and re.match(rf"\W*(?:\w+ )?(?:{trailing})\b(?! \S+ than| than| \d)", after):
                return op
        return Op.IS


def stems(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def literally(text: str) -> str:
    """A pattern for the text, whatever the spacing around its punctuation."""
    return r"\s*".join(map(re.escape, re.findall(r"\w+|\S", text)))


def only(spans: list[Span]) -> Span:
    if len(spans) != 1:
        raise UnsureError
    return spans[0]


def required(span: Span | None) -> Span:
    return only([span] if span else [])
