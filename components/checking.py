"""Checks a draft against its brief. The agent does this for every mapper, filler and style adapter."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from felicity.components.claims import NEGATION, clauses, false_claims
from felicity.components.facts import Act, Brief, Draft, Fact, Move, Role
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.mapper.phrases import GENERIC_NOUNS
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.schema import Kind, Profile
from felicity.kb.text import words

_NUMBER = re.compile(r"\d|\b(zero|two|three|four|five|six|seven|eight|nine|ten|dozen|hundred|thousand|million)\b", re.I)
NEAR_DAY = re.compile(r"\b(today|tonight|tomorrow|yesterday)\b", re.I)  # as wording, it would escape the test of claims
_HARMLESS = FUNCTION_WORDS | {"made", "whose", *GENERIC_NOUNS, *GENERIC_NOUNS.values()}
_OF_A_ROW = (Role.CELL, Role.FLAG, Role.BLANK)


@lru_cache(maxsize=64)
def _sampled(profile: Profile) -> frozenset[str]:
    columns = [column for column in profile.table.columns if column.kind in (Kind.NAME, Kind.CATEGORY)]
    return frozenset(" ".join(words(v.text)) for column in columns for v in profile.spreads[column.name].samples)


def _literals(wording: str, brief: Brief) -> Iterator[str]:
    """Values written as wording. A word that the plain reply also uses is none, even if some cell holds it too."""
    typed = words(wording)
    cells = {" ".join(words(cell)) for row in brief.rows for cell in row.cells.values() if cell and len(cell) < 60}
    phrases = {" ".join(typed[start : start + size]) for start in range(len(typed)) for size in range(1, 7)}
    if suspects := (phrases & _sampled(brief.profile) | phrases & cells) - _HARMLESS:
        plain = _HARMLESS.union(words(compose(brief, Phrasing())))
        yield from sorted(phrase for phrase in suspects if not plain.issuperset(phrase.split()))
    if figure := _NUMBER.search(wording) or (brief.free and NEAR_DAY.search(wording)):
        yield figure[0]


def _mix_ups(draft: Draft, brief: Brief) -> Iterator[str]:
    row, label = 0 if brief.leeway and len(brief.rows) == 1 else None, None  # "it" can mean only one row
    for clause in (clause.facts for clause in clauses(draft)):
        row = next((fact.row for fact in clause if fact.role is Role.NAME), row)
        label = next((fact.column for fact in clause if fact.role in (Role.LABEL, Role.RANK_LABEL)), label)
        if any(fact.row not in (None, row) for fact in clause if fact.role in (Role.NAME, *_OF_A_ROW)):
            yield "a clause mixes rows"
        if any(fact.column != (label or fact.column) for fact in clause if fact.role is Role.CELL):
            yield "a cell has another column's label"
        if any(fact.role is Role.RANK for fact in clause) and any(f.role is Role.NAME and f.row for f in clause):
            yield "the wrong row wins"


def _strayed(facts: Sequence[Fact], brief: Brief) -> Iterator[str]:
    """Constraints that are parted from their negation or label, and so say something else."""
    negated = {fact.index for fact in brief.facts if fact.role is Role.WANT_NOT}
    wants = [fact for fact in facts if fact.role is Role.WANT]
    proper = [(role, w.index) for w in wants for role in (Role.WANT_NOT,) * (w.index in negated) + (Role.WANT,)]
    if [(fact.role, fact.index) for fact in facts if fact.role in (Role.WANT_NOT, Role.WANT)] != proper:
        yield "a negation has left its constraint"
    constraints = [fact for fact in facts if fact.role in (Role.WANT, Role.WANT_LABEL)]
    for place, label in enumerate(constraints):
        beside = constraints[max(place - 1, 0) : place + 2]
        if label.role is Role.WANT_LABEL and not any(f.role is Role.WANT and f.index == label.index for f in beside):
            yield "a label has left its constraint"


def _disagreement(wording: str, brief: Brief) -> Iterator[str]:
    opening = next(iter(words(wording)), "")
    if brief.verdict is not None and opening not in (("yes", "yep", "yeah") if brief.verdict else ("no", "nope")):
        yield "it does not open with the verdict"
    if brief.verdict is None and opening in ("yes", "yep", "yeah"):
        yield "it gives a verdict where there is none"
    blanks = any(fact.role is Role.BLANK for fact in brief.facts)
    negative = blanks or brief.move.act is Act.NO_MATCH or brief.move is Move.NO_MORE
    negations = len(NEGATION.findall(wording)) - (brief.verdict is False)
    if brief.move.act in (Act.ANSWER, Act.NO_MATCH) and negative != (negations > 0):
        yield "it lacks a negation" if negative else "it adds a negation"


def _untruths(draft: Draft, facts: Sequence[Fact], wording: str, brief: Brief) -> Iterator[str]:
    """A free reply may say anything that its rows bear out. Any other must give the answer that was settled."""
    if brief.free:
        yield from false_claims(draft, brief)
        return
    yield from (*_mix_ups(draft, brief), *_strayed(facts, brief), *_disagreement(wording, brief))
    if brief.leeway and brief.rows and not any(fact.row is not None or fact.role is Role.TOTAL for fact in facts):
        yield "it says nothing of the rows found"


def faults(draft: Draft, brief: Brief) -> list[str]:
    facts = [piece for piece in draft.pieces if isinstance(piece, Fact)]
    wording = " ".join(piece for piece in draft.pieces if isinstance(piece, str))
    return [
        *(f"{{{fact.slot}}} is left out" for fact in brief.facts if fact.owed and fact not in facts),
        *(f"{{{fact.slot}}} is not a fact of the brief" for fact in facts if fact not in brief.facts),
        *(f"{literal!r} is written as a literal" for literal in _literals(wording, brief)),
        *["it holds a placeholder"] * bool(re.search(r"[{}<>]", wording)),
        *["it is empty"] * (not draft.text.strip()),
        *_untruths(draft, facts, wording, brief),
    ]


def keeps_facts(restyled: Draft, draft: Draft) -> bool:
    """Whether a style adapter left the facts alone, and added no number."""
    before, after = ([piece for piece in own.pieces if isinstance(piece, Fact)] for own in (draft, restyled))
    numbers = [_NUMBER.findall(" ".join(p for p in own.pieces if isinstance(p, str))) for own in (draft, restyled)]
    return before == after and numbers[0] == numbers[1]
