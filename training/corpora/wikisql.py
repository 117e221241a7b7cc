"""WikiSQL: one-off questions on thousands of tables, which teach the detector to read unfamiliar headers."""

import json
import lzma
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from felicity.components.messages import Intent, Op, Order
from felicity.components.state import State
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Kind
from felicity.training.corpora.invented import Inventor, Sketch
from felicity.training.corpora.marking import UnsureError
from felicity.training.corpora.selection import AGGREGATES, Aligner, Condition, Selection
from felicity.training.labelled import Example

_OPS = (Op.IS, Op.GT, Op.LT)
_AGGREGATES = (None, Intent.EXTREME, Intent.EXTREME, Intent.COUNT, Intent.SUM, Intent.AVERAGE)
_MAX = 1
_MIN_COLUMNS = 4
_MAX_PER_TABLE = 6  # so that the examples spread over many headers
_PLAIN_SHARE = 0.6  # questions with no aggregate would crowd out the rest
_TALLY = re.compile(r"[^s]s\b|attendance|crowd|population|gold|silver|bronze|enrollment|capacity|lost|drawn|played|won")


def _selection(record: dict[str, Any]) -> Selection:
    header, aggregate = record["header"], _AGGREGATES[record["agg"]]
    conditions = tuple(Condition(header[place], _OPS[op], str(value).strip()) for place, op, value in record["conds"])
    column = header[record["sel"]]
    order = Order(column, record["agg"] == _MAX) if aggregate is Intent.EXTREME else None
    return Selection((column,), conditions, aggregate, order)


def _sketches(header: Sequence[str], selections: Sequence[Selection]) -> list[Sketch]:
    sketches = {name: Sketch(name, name) for name in header}
    for selection in selections:
        if selection.aggregate not in (None, Intent.COUNT):
            sketches[selection.columns[0]].numeric = True
        for condition in selection.conditions:
            sketches[condition.column].values.append(condition.value)
    return list(sketches.values())


def _as_worded(selection: Selection, aligner: Aligner, evidence: Evidence) -> Selection:
    """WikiSQL files "how many" under any aggregate, so its meaning has to come from the column."""
    column = evidence.profile.table.by_name[selection.columns[0]]
    marker = aligner.marker
    mentions = aligner.mentions(column.name)
    counting = [s for s in marker.spans(AGGREGATES[Intent.COUNT]) if not any(a <= s[0] < b for a, b in mentions)]
    if not counting or selection.aggregate is Intent.AVERAGE or marker.first("sum"):
        return selection
    if not marker.first("how many"):
        if selection.aggregate is Intent.EXTREME or (selection.aggregate is Intent.COUNT and column.kind.worded):
            return selection
        raise UnsureError
    if column.kind is Kind.NUMBER and _TALLY.search(column.name.lower()):
        if any(condition.op.bounds for condition in selection.conditions):
            raise UnsureError  # several rows match, so it may be a sum or a count
        if not mentions and not marker.first("how many people"):
            raise UnsureError
        return replace(selection, aggregate=None, order=None)
    follows = any(start == counting[0][1] + 1 for start, _ in mentions)
    if selection.aggregate is not Intent.COUNT or not follows or _TALLY.search(column.name.lower()):
        raise UnsureError
    return selection


def examples(data: Path, split: str, rng: random.Random) -> Iterator[Example]:
    """`split` is "train", "dev" or "test"."""
    questions: dict[tuple[str, tuple[str, ...]], dict[str, Selection]] = defaultdict(dict)
    with lzma.open(data / "wikisql.jsonl.xz") as file:
        for record in map(json.loads, file):
            header = tuple(record["header"])
            if record["split"] == split and len(set(header)) == len(header) >= _MIN_COLUMNS:
                questions[record["table_id"], header][record["question"].strip()] = _selection(record)
    tables = [(_sketches(header, list(asked.values())), asked) for (_, header), asked in questions.items()]
    inventor = Inventor((sketch for sketches, _ in tables for sketch in sketches), rng)
    rng.shuffle(tables)
    for sketches, asked in tables:
        evidence = inventor.evidence(None, sketches)
        for text, selection in list(asked.items())[:_MAX_PER_TABLE]:
            if selection.aggregate is None and rng.random() > _PLAIN_SHARE:
                continue
            aligner = Aligner(text, evidence, {sketch.header: sketch.label for sketch in sketches}, State())
            with suppress(UnsureError):
                aligner.mark_conditions(selection)
                yield aligner.example(_as_worded(selection, aligner, evidence))
