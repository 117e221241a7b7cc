"""Draws one table from a description, leaving out some of the columns and values that users will ask about."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from random import Random

from felicity.kb.inference import infer, profile
from felicity.kb.labels import label, split_unit
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Kind, Row, Value
from felicity.kb.settings import ColumnSettings, TableSettings
from felicity.training.simulator.catalogue import (
    ColumnSketch,
    TableSketch,
    opposed_columns,
    sketches,
    spare_columns,
    stems,
)

_VAGUE_FILE_NAMES = ("data", "export", "table", "sheet1", "items", "records", "list", "catalog")
_SENTENCES = ("{} and {}", "{}, {} and {}", "Known for {}, with {}", "Features {} as well as {} and {}", "{}. {}. {}.")


@dataclass(frozen=True)
class Option:
    cell: str
    synonyms: tuple[str, ...] = ()


@dataclass(eq=False)
class Topic:
    """A column that users may speak of, whether or not the table has it."""

    sketch: ColumnSketch
    header: str | None
    held: list[Option] = field(default_factory=list)
    lacked: list[Option] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return self.sketch.kind

    @property
    def label(self) -> str:
        header = self.header or self.sketch.headers[0]
        return split_unit(header)[0] if self.kind is Kind.NUMBER else label(header)


@dataclass(eq=False)
class Scene:
    sketch: TableSketch
    topics: dict[str, Topic]
    rows: list[Row]
    evidence: Evidence
    now: datetime

    @property
    def naming(self) -> Topic:
        return next(iter(self.topics.values()))

    @cached_property
    def present(self) -> list[Topic]:
        return [topic for topic in self.topics.values() if topic.header and topic is not self.naming]

    @cached_property
    def absent(self) -> list[Topic]:
        return [topic for topic in self.topics.values() if not topic.header]

    @cached_property
    def route(self) -> list[Topic]:
        """The origin and the destination, if the table has both."""
        ends = [next((t for t in self.present if t.sketch.reply == end), None) for end in ("from", "to")]
        return [end for end in ends if end] if all(ends) else []

    @cached_property
    def value_stems(self) -> frozenset[str]:
        options = [option for topic in self.present if topic.kind is Kind.CATEGORY for option in topic.held]
        return stems(*(text for option in options for text in (option.cell, *option.synonyms)))


def _options(sketch: ColumnSketch, rng: Random) -> list[Option]:
    def fill(found: re.Match[str]) -> str:
        return rng.choice(string.digits if found[0] == "#" else string.ascii_uppercase)

    texts = sketch.options
    patterns = [text for text in texts if "#" in text or "@@" in text]
    if 2 * len(patterns) > len(texts):
        pattern = rng.choice(patterns)
        texts = sorted({re.sub("[#@]", fill, pattern) for _ in range(24)})
    return [Option(cell, tuple(synonyms)) for cell, *synonyms in (text.split("=") for text in texts)]


def _number(sketch: ColumnSketch, rng: Random) -> float:
    low, high = sketch.range
    return round(low + (high - low) * rng.random() ** (2 if 0 <= low * 20 < high else 1), sketch.decimals)


def _numbered_cells(topic: Topic, size: int, today: date, rng: Random) -> list[str]:
    if topic.kind is Kind.FLAG:
        return [("yes", "no")[place % 2] for place in rng.sample(range(size), size)]
    if topic.kind is Kind.TIME:
        first = rng.choice((0, 5, 5, 6, 7, 8, 11, 16))
        topic.numbers = [rng.randrange(first * 60, rng.choice((19, 22, 24)) * 60, 5) for _ in range(size)]
        return ["{:02}:{:02}".format(*divmod(minutes, 60)) for minutes in topic.numbers]
    if topic.kind is Kind.DATE:
        back, ahead = rng.choice(((30, 60), (0, 200), (400, 0), (1500, 0), (1500, -500), (9000, 0)))
        topic.numbers = [today.toordinal() + rng.randint(-back, ahead) for _ in range(size)]
        return [date.fromordinal(int(day)).isoformat() for day in topic.numbers]
    topic.numbers = [_number(topic.sketch, rng) for _ in range(size)]
    if 0 <= topic.sketch.range[0] <= 1 and rng.random() < (0.15 if topic.sketch.range[0] else 0.9):
        topic.numbers[0] = 0
    shape = rng.choice(topic.sketch.cells)
    return [shape.replace("{}", f"{number:.{topic.sketch.decimals}f}") for number in topic.numbers]


def _split(topic: Topic, size: int, rng: Random) -> None:
    options = _options(topic.sketch, rng)
    options = rng.sample(options, len(options))
    most = min(size, 14) if topic.kind is Kind.CATEGORY else size
    count = min(most, max(2, len(options) - rng.choice((0, 1, 1, 2, 3)))) if topic.header else 0
    topic.held, topic.lacked = options[:count], options[count:]


def _worded_cells(topic: Topic, size: int, rng: Random) -> list[str]:
    cells = [topic.held[place % len(topic.held)].cell for place in range(size)]
    if topic.kind is Kind.TEXT:
        keywords = [option.cell for option in topic.held]
        cells = [rng.choice(_SENTENCES).format(cell, *rng.choices(keywords, k=2)) for cell in cells]
    case = rng.choice((str, str, str, str.lower, str.title if topic.kind is Kind.CATEGORY else str))
    return [case(cell) for cell in rng.sample(cells, size)]


def _strangers(sketch: TableSketch, rng: Random) -> Iterator[ColumnSketch]:
    """Columns from elsewhere that none of the table's own could be taken for."""
    own = sketch.columns.values()
    taken = stems(*sketch.nouns).union(*(column.vocabulary | column.value_stems for column in own))
    barred = {Kind.NAME, Kind.TEXT} | ({column.kind for column in own} & {Kind.TIME, Kind.DATE})
    borrowed = rng.sample(list(rng.choice(sketches()).columns.values()), 2)
    for stranger in (rng.choice(opposed_columns()), *rng.sample(spare_columns(), 7), *borrowed):
        if stranger.kind not in barred and taken.isdisjoint(stranger.vocabulary | stranger.value_stems):
            taken |= stranger.vocabulary | stranger.value_stems
            yield stranger


def _nouns_as_values(sketch: TableSketch, rng: Random) -> ColumnSketch | None:
    """A column that makes constraints of words that elsewhere only name the rows."""
    if any(column.typed for column in sketch.columns.values()):
        return None
    kin = [other for other in sketches() if other.reply_noun == sketch.reply_noun]
    nouns = [*sketch.nouns[:2], *(other.nouns[0] for other in rng.sample(kin, min(3, len(kin))))]
    values = list(dict.fromkeys(noun.split("/")[0] for noun in nouns))
    called = ["type", "kind", "category"]
    return ColumnSketch(
        kind=Kind.CATEGORY, headers=called, called=called, values=values, before=["{v}"], reply="adjective"
    )


def _cast(sketch: TableSketch, rng: Random) -> dict[str, Topic]:
    """The table's own columns and some strangers. One is left out only if no other could stand in for it."""
    columns = sketch.columns | {f"stranger {n}": column for n, column in enumerate(_strangers(sketch, rng))}
    if rng.random() < 0.15 and (kinds := _nouns_as_values(sketch, rng)):
        columns["nouns as values"] = kinds
    topics, headers, strangeness = {}, set(), rng.choice((0.2, 0.5, 0.8))
    for place, (name, column) in enumerate(columns.items()):
        distinct = all(other is column or column.vocabulary.isdisjoint(other.vocabulary) for other in columns.values())
        left_out = place > 0 and distinct and rng.random() < (1 - strangeness if name.startswith("stranger") else 0.07)
        header = rng.choice(column.headers if rng.random() < 0.8 else column.called[:2])
        while header.casefold() in headers:
            header += "_"
        headers.add(header.casefold())
        topics[name] = Topic(column, None if left_out else header)
    return topics


def draw(sketch: TableSketch, rng: Random) -> Scene:
    now = datetime(2024, 1, 1, 10) + timedelta(rng.randrange(1200))
    topics = _cast(sketch, rng)
    naming, *others = topics.values()
    _split(naming, 18, rng)
    size = len(naming.held)
    cells, settings = {}, {}
    for topic in topics.values():
        if topic.kind.worded and topic is not naming:
            _split(topic, size, rng)
            twin = next((t for t in others if t.sketch.values == topic.sketch.values and t.header and t.held), topic)
            if topic.header and topic.kind is Kind.CATEGORY:  # origins are also destinations
                topic.held, topic.lacked = twin.held, twin.lacked
        if not topic.kind.worded:
            column = _numbered_cells(topic, size, now.date(), rng)
        if topic.header:
            cells[topic.header] = _worded_cells(topic, size, rng) if topic.kind.worded else column
            seems_unique = topic.kind is Kind.CATEGORY and len(topic.held) > 12 and rng.random() < 0.3
            settings[topic.header] = ColumnSettings(type=Kind.DETAIL if seems_unique else topic.kind, decimal=".")
    name = rng.choice(sketch.names if rng.random() < 0.9 else _VAGUE_FILE_NAMES)
    table, rows = infer(name, list(cells), list(zip(*cells.values(), strict=True)), TableSettings(columns=settings))
    values = {
        (column.name, text): Value(column.name, text, row)
        for row in reversed(rows)
        for column in table.columns
        if column.kind.worded and (text := row.cells[column.name])
    }
    return Scene(sketch, topics, rows, Evidence(profile(table, rows), tuple(values.values())), now)
