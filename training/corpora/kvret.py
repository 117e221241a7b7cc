"""KVRET: a driver's terse requests about places nearby and about a calendar. It has no spans, so cues find them."""

import json
import random
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from felicity.components.detector.labels import Use
from felicity.components.messages import Constraint, Intent, Match, Op, Request, Term
from felicity.components.state import BotTurn, Listing, State
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Kind
from felicity.training.corpora.marking import Marker, UnsureError, literally, only
from felicity.training.corpora.social import courtesy
from felicity.training.corpora.tables import evidence_of
from felicity.training.labelled import Example, Labelled, Meaning

_COURTESY_SHARE = 0.25
_TABLES = {
    "navigate": ("places", {"poi": Kind.NAME, "poi_type": Kind.CATEGORY, "traffic_info": Kind.CATEGORY}),
    "schedule": ("calendar", {"event": Kind.NAME, "date": Kind.CATEGORY, "room": Kind.CATEGORY}),
}
# For each column, the words for each of its values.
_VALUES = {
    "poi_type": {
        "pizza restaurant": "pizza(?: restaurants?)?|pizzeria",
        "chinese restaurant": "chinese(?: restaurants?)?",
        "gas station": "gas(?: stations?)?",
        "coffee or tea place": "coffee(?: or tea)?|tea(?: or coffee)?|cafe",
        "shopping center": "shopping (?:cent(?:er|re)|mall)s?|malls?",
        "grocery store": "grocery(?: stores?)?|groceries|supermarket",
        "parking garage": "parking(?: garages?| lots?)?",
        "friends house": "friend'?s'? (?:house|home|place)",
        "rest stop": "rest (?:stop|area)s?|hotels?",
        "hospital": "hospitals?",
    },
    "event": {
        **{f"{sport} activity": f"{sport}(?: activity)?" for sport in ("football", "yoga", "swimming", "tennis")},
        **{
            f"{who} appointment": f"{who}(?:'?s)?(?: appointment)?"
            for who in ("lab", "doctor", "dentist", "optometrist")
        },
        "taking medicine": "medicine|medication",
        "conference": "conference(?! room)",
        "dinner": "dinner",
        "meeting": "meeting",
    },
}
_ASKED = {
    "address": ("address", r"(where)(?:'s| is| are)"),
    "distance": ("how far", "distance"),
    "traffic_info": ("(?:how|what)(?:'s| is) the (traffic)",),
    "time": ("times?",),
    "date": ("dates?|day",),
    "party": ("who|whom|whoever", "part(?:y|ies)|attendees"),
    "agenda": ("agenda",),
    "room": ("room|where|location",),
}
# Routes, reminders and calendar dates have no counterpart in these tables, and "when" may mean the date or the time.
_UNSURE = (
    r"routes?|way|path|traffic|avoid\w*|quick\w*|fast\w*|short\w*|gps|navigat\w+|set|send|pick|remind\w*|add|"
    r"schedule an?|not|\w+n't|other|another|else|\w*\d\w*|\w+day|tomorrow|tonight|week|month|with my|home|house|"
    r"how long|eye|restaurant|or|yes|no|thanks?|let'?s"
)
_VAGUE = "when|next|near|nearby|close|local|around|directions?"


def _mark_values(marker: Marker, evidence: Evidence) -> None:
    for value in sorted(evidence.values, key=lambda value: -len(value.text)):
        if value.column == "poi" and value.text != "home" and (span := marker.first(literally(value.text))):
            marker.mark_value(span, value.column, value.text)
    for column, cues in _VALUES.items():
        found = {span: value for value, cue in cues.items() for span in marker.spans(cue)}
        if column in evidence.profile.table.by_name and found:
            span = only(list(found))
            # One event has two spellings, so the table's own comes first.
            cells = (v.text for v in evidence.values if v.column == column and re.fullmatch(cues[found[span]], v.text))
            marker.mark_value(span, column, next(cells, found[span]))


def _label(text: str, answer: Mapping[str, Any], evidence: Evidence) -> Labelled:
    """`answer` is the assistant's next turn, whose annotations say what the driver asked."""
    marker, columns = Marker(text), evidence.profile.table.by_name
    _mark_values(marker, evidence)
    sought = (answer["slots"].get(slot, "").strip().lower() for slot in ("poi", "poi_type", "event"))
    if not marker.marks and any(words and words in text.lower() for words in sought):
        raise UnsureError
    asked = [(span, column) for column, cues in _ASKED.items() if column in columns and (span := marker.first(*cues))]
    for span, column in asked:
        if not answer["requested"].get(column):
            raise UnsureError
        marker.mark(span, Meaning(Use.ASK, column))
    nearest = marker.first("nearest|closest") if "distance" in columns else None
    if nearest:
        marker.mark(nearest, Meaning(Use.LOW, "distance"))
    if marker.first(_UNSURE) or not marker.marks:
        raise UnsureError
    is_calendar = "event" in columns
    if is_calendar and not asked and not marker.first("when"):
        raise UnsureError
    intent = Intent.BEST if nearest else Intent.ASK if asked or is_calendar else Intent.FIND
    return Labelled(text, (intent,), marker.marks, complete=not (marker.first(_VAGUE) or marker.has_stray_name()))


def _after(turn: Labelled | None, reply: str, evidence: Evidence, state: State) -> State:
    table, shown = evidence.profile.table, (evidence.values[0].row.id,)  # only whether there is a row matters
    stated = tuple(
        Constraint(mark.meaning.column, Op.IS, (Term(mark.meaning.value, Match.CELL),))
        for mark in (turn.marks if turn else ())
        if mark.meaning.value and mark.meaning.column != table.naming.name
    )
    return State(
        turns=state.turns + 1,
        table=table.name,
        constraints=stated or state.constraints,
        listing=Listing(rows=shown, seen=1),
        focus=shown,
        last=Request(table.name, Intent.FIND),
        previous=BotTurn(text=reply),
    )


def _dialogue_examples(dialogue: Mapping[str, Any], rng: random.Random) -> Iterator[Example]:
    name, kinds = _TABLES[dialogue["scenario"]["task"]["intent"]]
    rows = [{k: cell for k, cell in item.items() if cell != "-"} for item in dialogue["scenario"]["kb"]["items"]]
    evidence, state, turns = evidence_of(name, rows, kinds), State(), dialogue["dialogue"]
    for said, answered in pairwise(turns):
        if (said["turn"], answered["turn"]) != ("driver", "assistant"):
            continue
        text, answer, turn = said["data"]["utterance"].strip(), answered["data"], None
        if any(answer["requested"].values()) or answer["slots"]:
            with suppress(UnsureError):
                turn = _label(text, answer, evidence)
        elif len(text.split()) < 7 and rng.random() < _COURTESY_SHARE and (intent := courtesy(text)):
            turn = Labelled(text, (intent,))
        if turn:
            yield Example(turn, evidence, state)
        state = _after(turn, answer["utterance"], evidence, state)


def examples(data: Path, split: str, rng: random.Random) -> Iterator[Example]:
    """`split` is "train", "dev" or "test". Each dialogue has its own table."""
    with zipfile.ZipFile(data / "kvret_dataset_public.zip") as archive:
        dialogues = json.loads(archive.read(f"kvret_{split}_public.json"))
    rng.shuffle(dialogues)
    for dialogue in dialogues:
        if dialogue["scenario"]["task"]["intent"] in _TABLES and dialogue["scenario"]["kb"]["items"]:
            yield from _dialogue_examples(dialogue, rng)
