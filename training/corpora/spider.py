"""The single-table turns of Spider, SParC and CoSQL: sorts, counts and aggregates, some of them follow-ups."""

import json
import lzma
import random
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from felicity.components.messages import Constraint, Intent, Match, Request, Term
from felicity.components.state import BotTurn, Listing, State
from felicity.kb.protocol import Evidence
from felicity.training.corpora import sql
from felicity.training.corpora.invented import Inventor, Sketch
from felicity.training.corpora.marking import UnsureError
from felicity.training.corpora.selection import Aligner, Selection
from felicity.training.labelled import Example

_MIN_COLUMNS = 3
_WHAT_ABOUT = re.compile(r"\b(what|how) about\b", re.IGNORECASE)
_Dialogue = list[tuple[str, Selection | None]]  # None for SQL that no request can express


@dataclass
class _Table:
    name: str
    sketches: dict[str, Sketch]
    dialogues: list[_Dialogue] = field(default_factory=list)

    def add(self, record: dict[str, Any]) -> None:
        dialogue: _Dialogue = []
        for turn in record["turns"]:
            selection = None
            with suppress(UnsureError):
                selection = sql.parse(turn["sql"], list(self.sketches))
                for condition in selection.conditions:
                    self.sketches[condition.column].values.append(condition.value)
            # Part of the corpus has a space before each mark.
            dialogue.append((re.sub(r" +(?=[?.,!](?: |$))", "", turn["question"].strip()), selection))
        self.dialogues.append(dialogue)


def _tables(data: Path, split: str) -> list[_Table]:
    tables: dict[tuple[str, str], _Table] = {}
    with lzma.open(data / "single-table-sql.jsonl.xz") as file:
        for record in map(json.loads, file):
            if record["split"] == split and len(record["columns"]) >= _MIN_COLUMNS:
                sketches = {
                    column["name"]: Sketch(column["name"], column["label"], column["type"] == "number" or None)
                    for column in record["columns"]
                }
                tables.setdefault((record["db_id"], record["table"]), _Table(record["table"], sketches)).add(record)
    return list(tables.values())


def _state(earlier: Selection, evidence: Evidence) -> State:
    table = evidence.profile.table
    constraints = tuple(
        Constraint(
            c.column, c.op, (Term(c.value, Match.CELL if table.by_name[c.column].kind.worded else Match.NUMBER),)
        )
        for c in earlier.conditions
    )
    shown = () if earlier.aggregate else (evidence.values[0].row.id,)
    columns = tuple(column for column in earlier.columns if column != table.naming.name)
    intent = earlier.aggregate or (Intent.ASK if columns else Intent.FIND)
    last = Request(table.name, intent, constraints, columns=columns, sort=earlier.order)
    listing = Listing(rows=shown, seen=len(shown))
    return State(
        turns=1, table=table.name, constraints=constraints, listing=listing, focus=shown, last=last, previous=BotTurn()
    )


def _example(text: str, selection: Selection, earlier: Selection | None, table: _Table, evidence: Evidence) -> Example:
    labels = {header: sketch.label for header, sketch in table.sketches.items()}
    aligner = Aligner(text, evidence, labels, _state(earlier, evidence) if earlier else State())
    if earlier is None:
        aligner.mark_conditions(selection)
        return aligner.example(selection)
    # A follow-up's SQL repeats what is in force, though its words do not.
    said = tuple(c for c in selection.conditions if c not in earlier.conditions or aligner.is_said(c))
    stated = replace(selection, conditions=said)
    aligner.mark_conditions(stated)
    if said and selection.columns == earlier.columns and not any(map(aligner.mentions, selection.columns)):
        is_same_request = selection.aggregate == earlier.aggregate
        if is_same_request and _WHAT_ABOUT.search(text):
            example = aligner.example(Selection((), said))
            return replace(example, turn=replace(example.turn, intents=(Intent.AGAIN,)))
        if is_same_request and selection.aggregate is None:
            stated = replace(stated, columns=())
    if _WHAT_ABOUT.search(text):
        raise UnsureError
    keeps_columns = {c.column for c in earlier.conditions} <= {c.column for c in selection.conditions}
    return aligner.example(stated, restart=False if keeps_columns else None)


def examples(data: Path, split: str, rng: random.Random) -> Iterator[Example]:
    """`split` is "train" or "dev", which share no database."""
    tables = _tables(data, split)
    inventor = Inventor((sketch for table in tables for sketch in table.sketches.values()), rng)
    rng.shuffle(tables)
    for table in tables:
        evidence = inventor.evidence(table.name, list(table.sketches.values()))
        seen = set()
        for dialogue in table.dialogues:
            earlier = None
            for text, selection in dialogue:
                if selection is None:
                    break
                if text not in seen:
                    seen.add(text)
                    with suppress(UnsureError):
                        yield _example(text, selection, earlier, table, evidence)
                earlier = selection
