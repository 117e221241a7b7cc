"""Sets a user's own table up as a scene for the dialogue simulator."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from random import Random

from felicity.components.builder.labels import row_noun
from felicity.components.detector.labels import Use
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Column, Kind, Profile, Row, Value
from felicity.kb.text import key, words
from felicity.training.labelled import Example
from felicity.training.simulator.catalogue import ColumnSketch, TableSketch, sketches, spare_columns
from felicity.training.simulator.scene import Option, Scene, Topic

_MARKUP = set("()[]{}|")


def _nicknames(examples: Iterable[Example], profile: Profile, column: Column) -> list[str]:
    """What the dialogues call a column when they ask for it."""
    own = [example.turn for example in examples if example.evidence.profile.table.name == profile.table.name]
    asked = ((turn, mark) for turn in own for mark in turn.marks if mark.meaning.use is Use.ASK)
    return sorted({turn.text[m.start : m.end].casefold() for turn, m in asked if m.meaning.column == column.name})


def _sketch(column: Column, nicknames: Sequence[str], rng: Random) -> ColumnSketch:
    """A column borrows the phrases of one of the simulator's that has its label, such as "cheapest" for a price."""
    known = (*spare_columns(), *(own for table in sketches() for own in table.columns.values()))
    alike = [own for own in known if own.kind is column.kind and words(column.label) == words(own.called[0])]
    own = {"headers": [column.name], "called": [column.label, *nicknames]}
    if alike and column.kind is not Kind.NAME:
        united = column.unit and _MARKUP.isdisjoint(column.unit)
        return rng.choice(alike).model_copy(update=own | {"amounts": [f"{{}} {column.unit}"] if united else []})
    valued = column.kind is Kind.CATEGORY
    return ColumnSketch.model_validate(own | {"kind": column.kind, "before": ["{v}"] * valued})


def _options(column: Column, values: Iterable[Value]) -> list[Option]:
    synonyms = {key(cell): own for cell, own in column.synonyms.items()}
    texts = [value.text for value in values if value.column == column.name and words(value.text)]
    if column.kind is Kind.TEXT:
        return [Option(max(words(text), key=len)) for text in texts]
    return [Option(text, synonyms.get(key(text), ())) for text in texts]


def scene_of(
    profile: Profile, rows: Sequence[Row], examples: Sequence[Example], now: datetime, rng: Random
) -> Scene | None:
    """`rows` are a sample of the table's. A table with no named rows gives no scene."""
    table = profile.table
    cells = [(column, row) for column in table.columns if column.kind.worded for row in rows]
    values = {(c.name, text): Value(c.name, text, row) for c, row in cells if (text := row.cells[c.name])}
    topics = {}
    for column in (table.naming, *(c for c in table.columns if c is not table.naming and not c.computed)):
        options = _options(column, values.values())
        numbers = [row.numbers[column.name] for row in rows if column.name in row.numbers]
        if options or numbers:
            sketch = _sketch(column, _nicknames(examples, profile, column), rng)
            topics[column.name] = Topic(sketch, column.name, options, numbers=numbers)
    if table.naming.name not in topics or len(topics) < 2:
        return None
    noun = f"{row_noun(profile, False) or 'one'}/{row_noun(profile, True) or 'ones'}"
    columns = {name: topic.sketch for name, topic in topics.items()}
    described = TableSketch(names=[table.name], nouns=[noun], reply_noun="result", columns=columns, says=[])
    return Scene(described, topics, list(rows), Evidence(profile, tuple(values.values())), now)
