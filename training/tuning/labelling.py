"""Completes a turn's labels. What the alignment is sure of comes first, and the starting detector reads the rest."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

import numpy as np

from felicity.components.claims import NEGATION
from felicity.components.detector.assembly import Link, Span
from felicity.components.detector.clues import Clues
from felicity.components.detector.decoding import Decoded, decode
from felicity.components.detector.doubts import held
from felicity.components.detector.features import Reading, read
from felicity.components.detector.gat import GatDetector
from felicity.components.detector.labels import INTENTS, Use
from felicity.components.encoder import load_encoder
from felicity.components.gat.spec import Arrays
from felicity.components.messages import Intent, Op
from felicity.components.runtime import Floats
from felicity.kb.schema import Kind
from felicity.training.labelled import Labelled, Mark, Meaning
from felicity.training.tuning.alignment import Aligned, is_spelt, stands_for

_SORTING = (Intent.BEST, Intent.EXTREME, Intent.FIND, Intent.CHECK, Intent.AGAIN)
_ASKING = (Intent.ASK, Intent.AVERAGE, Intent.SUM, Intent.VALUES, Intent.COUNT, Intent.AGAIN)
_FINDING = (Intent.FIND, Intent.DESCRIBE, Intent.CHECK, Intent.COUNT, Intent.MORE, Intent.AGAIN)
_ON_THE_TABLE = frozenset((*_SORTING, *_ASKING, *_FINDING))
_BARRED = -1e4


class Teacher(GatDetector):
    """The detector that tuning starts from."""

    def shown(self, reading: Reading) -> Arrays:
        return self.inputs(reading, self._reader.words(reading.pieces))

    def read(self, clues: Clues, intents: Sequence[Intent] = tuple(Intent)) -> tuple[Decoded, Floats]:
        """Its best reading that has one of these intents, and its logit for each intent."""
        reading = read(clues, load_encoder())
        logits = self._model.run(self.shown(reading))
        logits["intent"][0] += _BARRED * np.array([intent not in intents for intent in INTENTS])
        return decode(reading, logits), logits["intent"][0]


def _as_span(mark: Mark, turn: Aligned, clues: Clues, read: Sequence[Span]) -> Span:
    meaning, tokens = mark.meaning, turn.tokens_of(mark)
    column = clues.profile.table.by_name[meaning.column or ""]
    near = [c for c in clues.candidates if c.column == column.name and c.start < tokens.stop and tokens.start < c.end]
    own = (c for c in near if meaning.use is Use.VALUE and (column.kind is Kind.TEXT or stands_for(c, meaning)))
    beside = next((span for span in read if span.use is meaning.use and set(span.tokens) & set(tokens)), None)
    op = meaning.op or (beside.op if beside else Op.IS)
    if op is Op.IS and beside and beside.op is Op.ALSO:  # an expected query cannot tell the two apart
        op = Op.ALSO
    return Span(tokens, meaning.use, Link(column, next(own, None)), op, beside.request if beside else 0)


def _is_chance(span: Span, turn: Aligned) -> bool:
    found = span.link.candidate
    return any(found and (own.column, own.start) == (found.column, found.start) for own in turn.chance_matches)


def _is_credible(span: Span, turn: Aligned) -> bool:
    """Whether what is known of the turn leaves room for a span that only the starting detector sees."""
    exchange, column = turn.exchange, span.link.column
    if span.use in (Use.POSITION, Use.LIMIT):
        return True
    if any(column and (mark.meaning.use, mark.meaning.column) == (span.use, column.name) for mark in turn.marks):
        return False
    if span.use is Use.VALUE and _is_chance(span, turn):
        return False
    if span.use is Use.VALUE and exchange.has_query:
        named = column is not None and column.kind is Kind.NAME and held(span.link)
        return span.op is Op.DROP or named
    lacked = column is None or (span.use is Use.VALUE and not held(span.link))
    return not lacked or (bool(NEGATION.search(exchange.bot)) if exchange.bot else not exchange.expected)


def _spelt(turn: Aligned, clues: Clues) -> Iterator[Span]:
    """The cells that the words spell out, which is how the GAT paper labels its slots."""
    for candidate in clues.candidates if not turn.exchange.has_query else ():
        column = clues.profile.table.by_name[candidate.column]
        if is_spelt(candidate) and column.kind is not Kind.TEXT:
            yield Span(range(candidate.start, candidate.end), Use.VALUE, Link(column, candidate))


def _corrected(span: Span, turn: Aligned, clues: Clues, common: Container[str]) -> Span:
    """An unfamiliar word that asks for a column asks for the one that the reply tells."""
    told = [meaning.column for meaning in turn.hints if meaning.use is Use.ASK and meaning.column]
    if span.use is Use.ASK and told and clues.text(span.tokens).casefold() not in common:
        return replace(span, link=Link(clues.profile.table.by_name[told[0]]))
    return replace(span, rival=None)


def _spans(turn: Aligned, clues: Clues, read: Sequence[Span], common: Container[str]) -> list[Span]:
    sure, guessed = ([_as_span(mark, turn, clues, read) for mark in marks] for marks in (turn.marks, turn.guesses))
    guessed.sort(key=lambda span: -len(span.tokens))  # "Blackbird Pies" is a name before it is a speciality
    values = [span for span in guessed if span.use is Use.VALUE and not _is_chance(span, turn)]
    columns = [span for span in guessed if span.use is not Use.VALUE]
    credible = [span for span in (_corrected(own, turn, clues, common) for own in read) if _is_credible(span, turn)]
    firm = [span for span in credible if span.use is not Use.VALUE or held(span.link)]
    kept: list[Span] = []
    for span in (*sure, *values, *firm, *_spelt(turn, clues), *columns, *credible):
        if not any(set(span.tokens) & set(other.tokens) for other in kept):
            kept.append(span)
    return sorted(kept, key=lambda span: span.tokens.start)


def _allowed(turn: Aligned) -> Sequence[Intent]:
    """A turn that was answered, rather than refused, was not off topic."""
    exchange = turn.exchange
    answered = turn.told or turn.marks or (exchange.bot and not NEGATION.search(exchange.bot))
    return exchange.intents or [intent for intent in Intent if intent is not Intent.OFF_TOPIC or not answered]


def _intent(spans: Sequence[Span], allowed: Sequence[Intent], logits: Floats) -> Intent:
    uses = {span.use for span in spans}
    fitting = _SORTING if uses & {Use.LOW, Use.HIGH} else _ASKING if Use.ASK in uses else _FINDING if uses else allowed
    return max([intent for intent in allowed if intent in fitting] or allowed, key=lambda i: logits[INTENTS.index(i)])


def _as_mark(span: Span, turn: Aligned, clues: Clues) -> Mark:
    column, candidate = span.link.column, span.link.candidate
    valued = span.use is Use.VALUE and column and column.kind.worded and (candidate or span.op is not Op.DROP)
    value = (candidate.values[0].text if candidate else clues.text(span.tokens)) if valued else None
    op = span.op if span.use is Use.VALUE else None
    return turn.mark(span.tokens, Meaning(span.use, column.name if column else None, value, op, span.request))


def label(turn: Aligned, clues: Clues, teacher: Teacher) -> tuple[Labelled, list[Span]]:
    """`clues` are the turn's own, with the conversation's state and the jargon."""
    allowed = _allowed(turn)
    decoded, logits = teacher.read(clues, allowed)
    spans = _spans(turn, clues, decoded.spans, teacher.forms) if _ON_THE_TABLE.intersection(allowed) else []
    unchanged = [(s.tokens, s.use) for s in spans] == [(s.tokens, s.use) for s in decoded.spans]
    if unchanged and decoded.intents[0] in allowed:
        intents = tuple(decoded.intents)
    else:
        intents = (_intent(spans, allowed, logits),)
        spans = [replace(span, request=0) for span in spans]
    marks = tuple(_as_mark(span, turn, clues) for span in spans)
    return Labelled(turn.exchange.user, intents, marks, decoded.restart), spans
