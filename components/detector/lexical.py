"""A keyword detector: the baseline for the GAT, and a quick stand-in for tests."""

import asyncio
import re
from collections.abc import Iterator

from felicity.components.detector.amounts import Amount
from felicity.components.detector.assembly import Link, Span, assemble
from felicity.components.detector.clues import Clues, clues_by_table
from felicity.components.detector.labels import Use
from felicity.components.messages import Detection, Intent, Op
from felicity.components.protocols import Turn
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.schema import Column, Kind
from felicity.kb.text import stem, words

_OPS = {
    "not|no|without|except": Op.NOT,
    "under|below|less than|before": Op.LT,
    "at most|up to": Op.LE,
    "over|above|more than|after": Op.GT,
    "at least|since": Op.GE,
    "any|forget": Op.DROP,
}
_ENDS = {"lowest|least|fewest|earliest": Use.LOW, "highest|most|latest": Use.HIGH}
_INTENTS = {
    r"\bhow many\b": Intent.COUNT,
    r"\baverage\b": Intent.AVERAGE,
    r"\btotal\b": Intent.SUM,
    r"^(is|does)\b": Intent.CHECK,
    r"\bare there$": Intent.VALUES,
    r"^what about\b": Intent.AGAIN,
    r"^(show me )?more$|\belse\b": Intent.MORE,
    r"^start over$": Intent.RESET,
    r"^(hi|hello)$": Intent.GREET,
    r"\bthanks?\b": Intent.THANKS,
    r"^(good)?bye$": Intent.BYE,
    r"^help$": Intent.HELP,
    r"^yes( please)?$": Intent.AFFIRM,
    r"^no$": Intent.DENY,
    r"^tell me about\b": Intent.DESCRIBE,
}


def _follows(clues: Clues, tokens: range, pattern: str) -> bool:
    before = " ".join(words(clues.turn.text[: clues.tokens[tokens.start].start]))
    return bool(re.search(rf"\b({pattern})( in| the| a)*$", before))


def _op(clues: Clues, tokens: range) -> Op:
    return next((op for pattern, op in _OPS.items() if _follows(clues, tokens, pattern)), Op.IS)


def _labels(clues: Clues) -> Iterator[tuple[range, Column]]:
    typed = [stem("".join(words(token.text))) for token in clues.tokens]
    for column in clues.profile.table.columns:
        stems = {stem(word) for word in words(column.label) if word not in FUNCTION_WORDS}
        if places := [place for place, word in enumerate(typed) if word in stems]:
            yield range(places[0], places[0] + 1), column


def _proposals(clues: Clues) -> Iterator[Span]:
    """Surest first."""
    table, labels = clues.profile.table, list(_labels(clues))
    for found in clues.candidates:
        tokens, column = range(found.start, found.end), table.by_name[found.column]
        if not found.empty and found.quality >= 0.8 and (found.whole or column.kind in (Kind.NAME, Kind.TEXT)):
            yield Span(tokens, Use.VALUE, Link(column, found), _op(clues, tokens))
    bounded = []
    for tokens, quantity in clues.quantities:
        if isinstance(quantity, Amount) and quantity.ordinal:
            yield Span(tokens, Use.POSITION)
        elif any(map(str.isdigit, clues.text(tokens))):
            nearest = [column for own, column in sorted(labels, key=lambda label: abs(label[0].start - tokens.start))]
            fitting = next((column for column in (*nearest, *table.columns) if clues.figure(tokens, column)), None)
            bounded.append(fitting)
            yield Span(tokens, Use.VALUE, Link(fitting), _op(clues, tokens))
    for tokens, column in labels:
        end = next((use for pattern, use in _ENDS.items() if _follows(clues, tokens, pattern)), None)
        if column.kind is Kind.FLAG or _op(clues, tokens) is Op.DROP:
            yield Span(tokens, Use.VALUE, Link(column), _op(clues, tokens))
        elif column not in bounded and column is not table.naming:
            yield Span(tokens, end if end and not column.kind.worded else Use.ASK, Link(column))


def _spans(clues: Clues) -> list[Span]:
    spans: list[Span] = []
    for span in _proposals(clues):
        if all(set(span.tokens).isdisjoint(other.tokens) for other in spans):
            spans.append(span)
    return sorted(spans, key=lambda span: span.tokens.start)


def _intent(text: str, spans: list[Span]) -> Intent:
    uses = {span.use for span in spans}
    if intent := next((intent for pattern, intent in _INTENTS.items() if re.search(pattern, text)), None):
        return intent
    if uses & {Use.LOW, Use.HIGH}:
        return Intent.BEST
    if Use.ASK in uses:
        return Intent.ASK
    return Intent.FIND if uses or re.match("show|list", text) else Intent.OFF_TOPIC


class LexicalDetector:
    async def detect(self, turn: Turn) -> Detection:
        return await asyncio.to_thread(self._detect, turn)

    def _detect(self, turn: Turn) -> Detection:
        clues, spans = max(((clues, _spans(clues)) for clues in clues_by_table(turn)), key=lambda pair: len(pair[1]))
        text = " ".join(words(turn.text))
        return assemble(clues, spans, [_intent(text, spans)], restart=text.startswith("start over"))
