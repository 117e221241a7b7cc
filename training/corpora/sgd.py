"""Schema-Guided Dialogue: searches, refinements and follow-up questions, with the state that they were said in."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from felicity.components.detector.labels import Use
from felicity.components.messages import Constraint, Intent, Match, Op, Request, Term
from felicity.components.state import BotTurn, Listing, State
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Column, Kind, Table
from felicity.training.corpora import sgd_cues as cues
from felicity.training.corpora.marking import Marker, Span, UnsureError, literally, only, required
from felicity.training.corpora.sgd_archive import DONT_CARE, NOW, Dialogue, Exchange, Service, naming, services
from felicity.training.corpora.social import courtesy
from felicity.training.corpora.tables import evidence_of
from felicity.training.labelled import Example, Labelled, Meaning

_DIALOGUES_PER_TABLE = 8
_ROWS_PER_SEARCH = 3
_COURTESY_SHARE = 0.15  # they are a third of the corpus, and much alike
_COURTESIES = {"THANK_YOU", "GOODBYE", "NEGATE", "NEGATE_INTENT", "AFFIRM", "AFFIRM_INTENT", "SELECT"}
_NOT_SEARCHES = {"CheckBalance", "GetAvailableTime"}
_ASKS_FOR_CELLS = {"GetEventDates", "GetTimesForMovie"}  # when stated; the answers to their questions are refinements
_NEGATION = r"not|no|without|\w+n't|non"
_OPEN_QUESTION = r"what\w*|which|when|where\w*|who\w*|how|tell|give|get|have|know|provide|need|find|send|share|please"


def _kinds(service: Service, row: dict[str, str]) -> dict[str, Kind]:
    kinds = {
        slot: Kind.FLAG if "True" in values else Kind.NUMBER if values[0].isdigit() else Kind.CATEGORY
        for slot, values in service.categories.items()
    }
    return kinds | {naming(row): Kind.NAME}


def _column(table: Table, slot: str) -> Column:
    if slot not in table.by_name:
        raise UnsureError
    return table.by_name[slot]


def _count(marker: Marker, slot: str, number: float) -> Span:
    spans = marker.numbers(number)
    counted = [span for span in spans if re.match(rf"[ -](?:{cues.COUNTED.get(slot)})\b", marker.text[span[1] :], re.I)]
    # Without its noun, "one" is most often a pronoun.
    return only(counted or [span for span in spans if marker.text[slice(*span)].lower() != "one"])


def _mark_stated(marker: Marker, column: Column, value: str, span: Span | None) -> None:
    slot = column.name
    if column.kind is Kind.FLAG:
        span = required(marker.first(*cues.FLAGS.get(slot, ())))
        if value != "True" or re.search(rf"\b(?:{_NEGATION})\b[^.,?!]*$", marker.text[: span[0]], re.I):
            raise UnsureError
        marker.mark_value(span, slot)
    elif column.kind.worded:
        span = span or required(marker.first(literally(value) + "s?", cues.SYNONYMS.get(value, "(?!)")))
        marker.mark_value(span, slot, value)
    else:
        start, end = span or _count(marker, slot, float(value))
        op = marker.comparator((start, end))
        if column.kind is Kind.DATE and op is Op.NEAR:
            raise UnsureError
        marker.mark_value((start + 4 * marker.text[start:end].lower().startswith("the "), end), slot, op=op)


def _mark_waived(marker: Marker, slot: str) -> None:
    """SGD also records "don't care" for slots that the user never mentioned, and those need no mark."""
    span = marker.first(cues.WAIVED.get(slot, "(?!)"))
    if span and marker.first(cues.INDIFFERENCE):
        marker.mark_value(span, slot, op=Op.DROP)
    elif span or marker.first(cues.INDIFFERENCE, "either|both|any(?! other| more| else)"):
        raise UnsureError


def _mark_search(marker: Marker, exchange: Exchange, table: Table) -> None:
    spans = {span["slot"]: (span["start"], span["exclusive_end"]) for span in exchange.frame["slots"]}
    stated = {action["slot"]: action["canonical_values"][0] for action in exchange.actions("INFORM")}
    for slot in sorted(stated, key=lambda slot: (slot not in spans, stated[slot] == DONT_CARE)):
        if stated[slot] == DONT_CARE:
            _mark_waived(marker, _column(table, slot).name)
        else:
            _mark_stated(marker, _column(table, slot), stated[slot], spans.get(slot))


def _asked(marker: Marker, slot: str) -> Span | None:
    spans = (span for pattern in cues.ASKED.get(slot, ()) for span in marker.spans(pattern))
    return next((span for span in spans if re.match(cues.CLAUSES.get(slot, ""), marker.clause(span), re.I)), None)


def _mark_questions(marker: Marker, exchange: Exchange, table: Table) -> tuple[Intent, ...]:
    """Cells are asked for in one request, and each yes/no question is a request of its own."""
    found = []
    for action in exchange.actions("REQUEST"):
        column = _column(table, action["slot"])
        is_flag = column.kind is Kind.FLAG
        span = required(marker.first(*cues.FLAGS.get(column.name, ())) if is_flag else _asked(marker, column.name))
        marker.take(span)
        found.append((span, column.name, is_flag))
    if not all(is_flag for *_, is_flag in found) and not re.search(rf"\b(?:{_OPEN_QUESTION})\b", marker.text, re.I):
        raise UnsureError
    if marker.first(r"\d+|not|non"):
        raise UnsureError
    requests: dict[str | None, int] = {}
    for span, slot, is_flag in sorted(found):
        request = requests.setdefault(slot if is_flag else None, len(requests))
        meaning = Meaning(Use.VALUE, slot, op=Op.IS) if is_flag else Meaning(Use.ASK, slot)
        marker.mark(span, replace(meaning, request=request))
    if len(requests) > 2:
        raise UnsureError
    return tuple(Intent.CHECK if flag else Intent.ASK for flag in requests)


def _names_a_cell(marker: Marker, evidence: Evidence) -> bool:
    text = marker.text.lower()
    cells = (value.text for value in evidence.values if len(value.text) > 3 and value.text.lower() in text)
    return any(marker.first(literally(cell)) for cell in cells)


def _search_intents(marker: Marker, exchange: Exchange, state: State) -> tuple[Intent, ...]:
    if not marker.marks and "REQUEST_ALTS" in exchange.acts:
        return (Intent.MORE,)
    if marker.marks and marker.first("(?:what|how) about"):
        return (Intent.AGAIN,) if state.listing.rows and len(marker.text.split()) < 8 else ()
    return (Intent.FIND,)


def _label(exchange: Exchange, service: Service, evidence: Evidence, state: State) -> Labelled:
    acts, table, marker = exchange.acts, evidence.profile.table, Marker(exchange.text)
    if acts <= _COURTESIES:
        intent = courtesy(exchange.text)
        if intent is None or _names_a_cell(marker, evidence) or any(a["slot"] for a in exchange.frame["actions"]):
            raise UnsureError
        return Labelled(exchange.text, (intent,))
    if acts == {"REQUEST"}:
        intents = _mark_questions(marker, exchange, table)
        if _names_a_cell(marker, evidence):
            raise UnsureError
        return Labelled(exchange.text, intents, marker.marks)
    begins = "INFORM_INTENT" in acts
    if exchange.intent not in service.lookups or exchange.intent in _NOT_SEARCHES or "REQUEST" in acts:
        raise UnsureError
    if begins and (exchange.intent in _ASKS_FOR_CELLS or "SELECT" in acts):
        raise UnsureError
    _mark_search(marker, exchange, table)
    restart = None if begins and state.constraints else False
    complete = not _names_a_cell(marker, evidence) and not marker.first(r"\d+")
    return Labelled(exchange.text, _search_intents(marker, exchange, state), marker.marks, restart, complete)


def _after(exchange: Exchange, service: Service, evidence: Evidence, state: State) -> State:
    """The state that the agent would hold once it had absorbed the exchange."""
    table = evidence.profile.table
    constraints = {constraint.column: constraint for constraint in state.constraints}
    for action in exchange.actions("INFORM") if exchange.intent in service.lookups else ():
        slot, value = action["slot"], action["canonical_values"][0]
        constraints.pop(slot, None)
        if slot in table.by_name and value != DONT_CARE:
            match = Match.CELL if table.by_name[slot].kind.worded else Match.NUMBER
            constraints[slot] = Constraint(slot, Op.IS, (Term(value, match),))
    asked = tuple(action["slot"] for action in exchange.actions("REQUEST"))
    offers = any(action["act"] == "OFFER" for action in exchange.reply_frame["actions"])
    shown = (evidence.values[0].row.id,) if offers else state.focus  # only whether there is a row matters
    return State(
        turns=state.turns + 1,
        table=table.name,
        constraints=tuple(constraints.values()),
        listing=Listing(rows=shown, seen=len(shown)),
        focus=shown,
        last=Request(table.name, Intent.ASK if asked else Intent.FIND, columns=asked),
        previous=BotTurn(text=exchange.reply),
    )


def _table_examples(service: Service, dialogues: Sequence[Dialogue], rng: random.Random) -> Iterator[Example]:
    rows = service.rows(dialogues, _ROWS_PER_SEARCH)
    if not rows or _NOT_SEARCHES.issuperset(service.lookups):
        return
    evidence = evidence_of(service.noun, rows, _kinds(service, rows[0]))
    for dialogue in dialogues:
        state = State()
        for exchange in dialogue:
            if not exchange.acts <= _COURTESIES or rng.random() < _COURTESY_SHARE:
                with suppress(UnsureError):
                    yield Example(_label(exchange, service, evidence, state), evidence, state, NOW)
            state = _after(exchange, service, evidence, state)


def examples(data: Path, split: str, rng: random.Random) -> Iterator[Example]:
    """A few dialogues of one service share a table, which holds what their searches found."""
    groups = [
        (service, service.dialogues[start : start + _DIALOGUES_PER_TABLE])
        for service in services(data, split)
        for start in range(0, len(service.dialogues), _DIALOGUES_PER_TABLE)
    ]
    rng.shuffle(groups)
    for service, dialogues in groups:
        yield from _table_examples(service, dialogues, rng)
