"""Splits a draft into clauses, and tests what each claims against the rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from felicity.components.facts import Brief, Draft, Fact
from felicity.components.filler.lookup import ends_sentence

NEGATION = re.compile(r"\b(no|not|none|nothing|never|nope|neither|nor|without|cannot|non)\b|n['’]t\b", re.I)
CLAUSE_END = re.compile(r"([.,;:?!]| and | or | but )")
_SENTENCE_START = re.compile(r" ([A-Z]|$)")
_YES = re.compile(r"\W*(yes|yep|yeah)\b", re.I)


@dataclass
class Clause:
    wording: str = ""
    facts: list[Fact] = field(default_factory=list)
    end: str = ""


def clauses(draft: Draft) -> list[Clause]:
    found = [Clause()]
    for before, piece in zip(("", *draft.pieces), draft.pieces, strict=False):
        if isinstance(piece, Fact):
            found[-1].facts.append(piece)
            continue
        if ends_sentence(before) and _SENTENCE_START.match(piece):
            found.append(Clause())
        first, *rest = CLAUSE_END.split(piece)
        found[-1].wording += first
        for end, wording in zip(rest[::2], rest[1::2], strict=True):
            found[-1].end = end
            found.append(Clause(wording))
    return found


def _claimed(facts: list[Fact]) -> dict[str | None, list[frozenset[int]]]:
    """For each column that the facts speak of, the rows that each of its values is true of."""
    claimed: dict[str | None, list[frozenset[int]]] = {}
    for fact in facts:
        if fact.offer and fact.offer.holds is not None:
            claimed.setdefault(fact.column.name if fact.column else None, []).append(fact.offer.holds)
    return claimed


def false_claims(draft: Draft, brief: Brief) -> Iterator[str]:
    """One row must hold all the values of a clause and the name last said. If the clause is negated, none may."""
    naming, everything = brief.profile.table.naming.name, frozenset(range(len(brief.rows)))
    subject = everything
    for clause in clauses(draft):
        claimed = _claimed(clause.facts)
        negated, asks = NEGATION.search(clause.wording), clause.end == "?" and all(f.row is None for f in clause.facts)
        if not claimed or asks:
            continue
        rows = everything if naming in claimed else subject
        for values in claimed.values():
            rows &= frozenset().union(*values)
        if negated and rows:
            yield "a clause denies what a row holds"
        elif not negated and not all(rows & value for values in claimed.values() for value in values):
            yield "no row holds the values of a clause"
        if naming in claimed:
            subject = frozenset().union(*claimed[naming]) or everything
    if brief.verdict is False and _YES.match(draft.text):
        yield "it does not open with the verdict"
