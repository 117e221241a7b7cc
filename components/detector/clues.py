"""What code can tell about an utterance and a table, before any detector says what it means."""

from dataclasses import dataclass, replace
from functools import cached_property

from felicity.components.detector.moments import Period
from felicity.components.detector.quantities import Quantity, as_term, find_quantities
from felicity.components.detector.thesaurus import synonyms
from felicity.components.detector.tokens import Token, covering, tokenize
from felicity.components.messages import Match, Term
from felicity.components.protocols import Turn
from felicity.components.state import State
from felicity.kb.matching import MAX_CANDIDATES, Candidate, match
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Column, Kind, Profile


def _explains(found: Candidate, synonym: Candidate) -> bool:
    """Whether the synonym's words already spell a whole cell, or are part of a longer one."""
    longer = found.end - found.start > synonym.end - synonym.start
    within = found.start <= synonym.start and synonym.end <= found.end and found.quality > 0.9
    return within and (longer or (found.whole and found.quality == 1))


@dataclass(frozen=True)
class Clues:
    turn: Turn
    evidence: Evidence

    @property
    def profile(self) -> Profile:
        return self.evidence.profile

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenize(self.turn.text)

    @cached_property
    def quantities(self) -> list[tuple[range, Quantity]]:
        """Each with its tokens."""
        found = find_quantities(self.turn.text, self.turn.now.date())
        return [(covering(self.tokens, quantity.start, quantity.end), quantity) for quantity in found]

    @cached_property
    def candidates(self) -> list[Candidate]:
        texts = [token.text for token in self.tokens]
        matched = match(texts, self.profile, self.evidence.values)
        for other in synonyms(texts, self.profile):
            if len(matched) < MAX_CANDIDATES and not any(_explains(found, other) for found in matched):
                matched.append(other)
        taken = {(candidate.column, candidate.start) for candidate in matched if candidate.whole}
        return matched + [day for day in self._weekdays() if (day.column, day.end - 1) not in taken]

    def text(self, span: range) -> str:
        return self.turn.text[self.tokens[span.start].start : self.tokens[span[-1]].end]

    def overlapping(self, span: range) -> list[tuple[range, Quantity]]:
        return [(own, quantity) for own, quantity in self.quantities if own.start < span.stop and span.start < own.stop]

    def figure(self, span: range, column: Column) -> Term | None:
        """The number, time or date in these tokens, for this column."""
        spread = self.profile.spreads[column.name]
        return next(
            (term for _, quantity in self.overlapping(span) if (term := as_term(quantity, column, spread))), None
        )

    def terms(self, candidate: Candidate) -> tuple[Term, ...]:
        described = self.profile.table.by_name[candidate.column].kind is Kind.TEXT
        if not candidate.whole and (described or len(candidate.values) > 1):
            return (Term(candidate.phrase, Match.WORDS, row=candidate.values[0].row.id),)
        return tuple(Term(value.text, Match.CELL, row=value.row.id) for value in candidate.values)

    def _weekdays(self) -> list[Candidate]:
        """What "tomorrow" or "the weekend" stands for in a column of weekdays."""
        return [
            Candidate(days, span.start, span.stop, 1, 1, "weekday")
            for span, period in self.quantities
            if isinstance(period, Period) and period.weekdays
            for column in self.profile.table.columns
            if column.kind is Kind.CATEGORY
            if (
                days := tuple(
                    value
                    for value in self.profile.spreads[column.name].samples
                    if len(value.text) > 2 and any(day.startswith(value.text.casefold()) for day in period.weekdays)
                )
            )
        ]


def clues_by_table(turn: Turn) -> list[Clues]:
    """The table under discussion comes first. What is in force there has no bearing on the others."""
    afresh = replace(turn, state=State(previous=turn.state.previous))
    clues = [Clues(turn if turn.state.table in (None, e.profile.table.name) else afresh, e) for e in turn.evidence]
    return sorted(clues, key=lambda own: own.turn is afresh)
