"""Puts tagged and linked spans together as requests. Every detector ends here."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from felicity.components.detector.amounts import Amount
from felicity.components.detector.clues import Clues
from felicity.components.detector.labels import Use
from felicity.components.figures import write_number
from felicity.components.messages import Constraint, Detection, Intent, Match, Op, Order, Request, Tag, Term
from felicity.kb.distance import locate
from felicity.kb.matching import FUNCTION_WORDS, Candidate
from felicity.kb.schema import Column, Kind
from felicity.kb.text import words

_MAX_QUOTE = 60
_MAX_TERMS = 12


@dataclass(frozen=True, slots=True)
class Link:
    column: Column | None = None  # None: the table lacks it
    candidate: Candidate | None = None  # None in a worded column: it lacks the value


@dataclass(frozen=True, slots=True)
class Span:
    tokens: range
    use: Use
    link: Link = field(default_factory=Link)
    op: Op = Op.IS
    request: int = 0
    rival: Link | None = None  # a reading that is nearly as likely


def _quote(clues: Clues, tokens: range) -> str:
    """The user's words, with the unit of a number among them."""
    spans = [tokens, *(own for own, quantity in clues.overlapping(tokens) if isinstance(quantity, Amount))]
    whole = range(min(span.start for span in spans), max(span.stop for span in spans))
    return clues.text(whole)[:_MAX_QUOTE]


def _accounts_for(clues: Clues, candidate: Candidate, tokens: range) -> bool:
    rest = (clues.tokens[place].text for place in tokens if not candidate.start <= place < candidate.end)
    return FUNCTION_WORDS.issuperset(word for text in rest for word in words(text))


def _constraint(clues: Clues, span: Span, link: Link) -> Constraint:
    column, candidate = link.column, link.candidate
    lacked = (Term(_quote(clues, span.tokens), Match.LACKED),)
    if column is None:
        return Constraint(None, span.op, lacked)
    if span.op is Op.DROP:
        return Constraint(column.name, Op.DROP, clues.terms(candidate) if candidate else ())
    if column.kind is Kind.FLAG:
        return Constraint(column.name, Op.IS, (Term(column.label, Match.NUMBER, float(span.op is not Op.NOT)),))
    if not column.kind.worded:
        figure = clues.figure(span.tokens, column)
        if figure:
            return Constraint(column.name, span.op, (figure,))
        if column.kind is Kind.NUMBER and clues.profile.spreads[column.name].low == 0 and span.op in (Op.IS, Op.NOT):
            none = (Term(write_number(0, column.unit), Match.NUMBER, 0),)  # "with a garage", "with no garage"
            return Constraint(column.name, Op.GT if span.op is Op.IS else Op.IS, none)
        return Constraint(column.name, Op.IS, lacked)
    op = span.op if span.op in (Op.NOT, Op.ALSO) or column.kind is Kind.NAME else Op.IS
    if column.kind is Kind.TEXT and not (candidate and _accounts_for(clues, candidate, span.tokens)):
        return Constraint(column.name, op, (Term(lacked[0].text, Match.WORDS),))
    return Constraint(column.name, op, clues.terms(candidate) if candidate else lacked)


def _gather(clues: Clues, spans: Sequence[Span]) -> list[Constraint]:
    """Values of one column are alternatives, but words of a description must all be there unless "or" joins them."""
    constraints: list[Constraint] = []
    end = 0
    for span in spans:
        new, column = _constraint(clues, span, span.link), span.link.column
        either = any(token.text.casefold() == "or" for token in clues.tokens[end : span.tokens.start])
        joins = (
            column and not new.op.bounds and column.kind is not Kind.FLAG and (column.kind is not Kind.TEXT or either)
        )
        same = [place for place, old in enumerate(constraints) if (old.column, old.op) == (new.column, new.op)]
        if joins and same:
            terms = {term.text: term for term in (*constraints[same[-1]].terms, *new.terms)}
            constraints[same[-1]] = replace(new, terms=tuple(terms.values())[:_MAX_TERMS])
        elif new not in constraints and not (same and column and column.kind is Kind.FLAG):
            constraints.append(new)
        end = span.tokens.stop
    return constraints


def _counts(clues: Clues, spans: Sequence[Span], use: Use) -> list[int]:
    amounts = [
        next((quantity for _, quantity in clues.overlapping(span.tokens) if isinstance(quantity, Amount)), None)
        for span in spans
        if span.use is use
    ]
    return list(dict.fromkeys(int(amount.number) for amount in amounts if amount))[:_MAX_TERMS]


def _against_rival(clues: Clues, request: Request, span: Span) -> Request:
    """ "Cheaper than X" is a bound at X's price."""
    if not (span.link.candidate and request.sort and span.op.bounds) or request.intent is Intent.CHECK:
        return request
    row, column = span.link.candidate.values[0].row, request.sort.column
    if column not in row.numbers or len(span.link.candidate.values) > 1:
        return request
    term = Term(row.cells[column] or "", Match.NUMBER, row.numbers[column], row=row.id)
    kept = [c for c in request.constraints if not (c.column == clues.profile.table.naming.name and c.op.bounds)]
    return replace(
        request, constraints=(*kept, Constraint(column, Op.GT if request.sort.descending else Op.LT, (term,)))
    )


def _request(clues: Clues, spans: Sequence[Span], intent: Intent, restart: bool) -> Request:
    table = clues.profile.table
    values = [span for span in spans if span.use is Use.VALUE]
    doubted = next((span for span in values if span.rival), None)
    readings = [_constraint(clues, doubted, link) for link in (doubted.link, doubted.rival) if link] if doubted else []
    named = [span for span in spans if span.use in (Use.ASK, Use.LOW, Use.HIGH)]
    sorts = [Order(s.link.column.name, s.use is Use.HIGH) for s in named if s.link.column and s.use is not Use.ASK]
    request = Request(
        table.name,
        intent,
        tuple(_gather(clues, [span for span in values if span is not doubted])),
        positions=tuple(_counts(clues, spans, Use.POSITION)),
        columns=tuple({span.link.column.name: None for span in named if span.link.column and span.use is Use.ASK}),
        unknown=tuple(_quote(clues, span.tokens) for span in named if span.link.column is None)[:3],
        sort=next(iter(sorts), None),
        limit=next((count for count in _counts(clues, spans, Use.LIMIT) if count > 0), None),
        restart=restart,
        doubt=tuple(reading for reading in readings if not reading.lacked),
    )
    for span in values:
        if span.link.candidate and span.link.column is table.naming:
            request = _against_rival(clues, request, span)
            if len(span.link.candidate.values) == 1 and (span.op is Op.NEAR or request.origin is None):
                request = replace(request, origin=locate(table, span.link.candidate.values[0].row))
    return request


def assemble(clues: Clues, spans: Sequence[Span], intents: Sequence[Intent], restart: bool = False) -> Detection:
    requests = [
        _request(clues, [s for s in spans if min(s.request, len(intents) - 1) == place], intent, restart and not place)
        for place, intent in enumerate(intents)
    ]
    tags = [
        Tag(
            clues.tokens[span.tokens.start].start,
            clues.tokens[span.tokens[-1]].end,
            column.name if column else "unknown",
        )
        for span in spans
        if span.use is Use.VALUE
        for column in [span.link.column]
    ]
    return Detection(tuple(requests), tuple(tags))
