"""Plausible rows for the corpora that have questions and headers but no cells."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from string import capwords

from felicity.kb import labels
from felicity.kb.cells import parse_amount, parse_date, parse_time
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Kind
from felicity.kb.text import key
from felicity.training.corpora.tables import evidence_of

_LEFT_OUT = 0.07
_NAME = re.compile(r"(?!(first|last|middle) )(.* )?(name|title)")
_ENTITY = re.compile(
    "player|driver|rider|athlete|school|club|song|film|album|episode|ship|airport|station|company|institution|model|"
    "nation|team|incumbent|member|tournament|event|race|circuit|county|district|city"
)
_CODE_HEADERS = ("id", "ref", "code", "entry", "record")
_SYLLABLES = ("al", "ber", "cor", "dan", "el", "fen", "gor", "hal", "is", "ka", "lin", "mor", "nel", "os", "ra", "tan")


@dataclass
class Sketch:
    """What the questions about a table reveal of one of its columns."""

    header: str
    label: str
    numeric: bool | None = None  # None if only its values can tell
    values: list[str] = field(default_factory=list)


def number_in(text: str) -> float | None:
    amount = parse_amount(text.strip())
    return amount.number if amount and (amount.unit is None or not amount.unit.isalpha()) else None


def _all_numbers(cells: Sequence[str]) -> bool:
    return all(number_in(cell) is not None for cell in cells)


def _topics(sketch: Sketch) -> tuple[str, str]:
    label = key(sketch.label)
    return label, label.rpartition(" ")[2]


def _form(cell: str) -> tuple[bool, ...]:
    """Cells of one form leave no doubt about their column's kind."""
    return tuple(reading is not None for reading in (number_in(cell), parse_date(cell, "mdy"), parse_time(cell)))


def _naming(table: str | None, worded: Sequence[Sketch]) -> str | None:
    """The column that a question would call the rows by, if any."""
    headers = {key(sketch.label): sketch.header for sketch in worded}
    if table is None:
        nouns = [label for label in headers if _ENTITY.fullmatch(label)]
    else:
        nouns = [label for label in headers if key(table).startswith(label) or label == "last name"]
    return next((headers[label] for label in (*filter(_NAME.fullmatch, headers), *nouns)), None)


class Inventor:
    """Fills each column with its own values, and with those that the corpus holds under similar headers."""

    def __init__(self, sketches: Iterable[Sketch], rng: random.Random) -> None:
        self._rng = rng
        self._pools: dict[str, list[str]] = defaultdict(list)
        for sketch in sketches:
            for topic in dict.fromkeys(_topics(sketch)):
                self._pools[topic] += dict.fromkeys(sketch.values)

    def evidence(self, name: str | None, sketches: Sequence[Sketch]) -> Evidence:
        size = max(self._rng.randint(8, 16), *(len(set(sketch.values)) for sketch in sketches))
        numeric = {sketch.header for sketch in sketches if self._is_numeric(sketch)}
        naming = _naming(name, [sketch for sketch in sketches if sketch.header not in numeric])
        columns = {
            s.header: self._numbers(s, size) if s.header in numeric else self._words(s, size, s.header == naming)
            for s in sketches
        }
        if naming is None:
            taken = {key(sketch.label) for sketch in sketches} | set(map(key, columns))
            naming = self._rng.choice([header for header in _CODE_HEADERS if header not in taken])
            columns = {naming: [f"R{number}" for number in self._rng.sample(range(1000, 9999), size)], **columns}
        rows = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
        noun = labels.label(naming).removesuffix(" name")
        name = name or ("records" if naming in _CODE_HEADERS or noun == "name" else f"{noun}s")
        return evidence_of(name, rows, dict.fromkeys(numeric, Kind.NUMBER) | {naming: Kind.NAME})

    def _borrowed(self, sketch: Sketch, count: int) -> Iterator[str]:
        pools = [self._pools[topic] for topic in _topics(sketch)]
        pool = next((pool for pool in pools if len(pool) > len(sketch.values) + 3), pools[-1])
        yield from self._rng.sample(pool, min(count, len(pool)))

    def _is_numeric(self, sketch: Sketch) -> bool:
        if sketch.numeric is not None:
            return sketch.numeric
        cells = sketch.values or list(self._borrowed(sketch, 2))
        return bool(cells) and _all_numbers(cells)

    def _numbers(self, sketch: Sketch, size: int) -> list[str]:
        models = [cell for cell in sketch.values or self._borrowed(sketch, 3) if number_in(cell) is not None]
        models = models or ["2005" if "year" in key(sketch.label) else self._rng.choice(("8", "40", "300", "5000"))]
        return [self._near(self._rng.choice(models)) for _ in range(size)]

    def _near(self, model: str) -> str:
        number = number_in(model) or 0
        if re.fullmatch(r"(1[89]|20)\d\d", model):
            return str(int(number) + self._rng.randint(-12, 8))
        number = (number or 3) * self._rng.uniform(0.3, 1.9) + self._rng.uniform(0, 2) * (abs(number) >= 1)
        digits = f"{number:.{len(re.findall(r'[0-9]', model.partition('.')[2]))}f}"
        return re.sub(r"-?[\d.,]*\d", digits, model, count=1)

    def _words(self, sketch: Sketch, size: int, unique: bool) -> list[str]:
        own = {key(value): value for value in sketch.values}
        cells = [value for value in own.values() if self._rng.random() >= _LEFT_OUT]
        wanted = size if unique or self._rng.random() < 0.35 else max(self._rng.randint(3, 6), len(cells) + 1)
        borrowed = [cell for cell in self._borrowed(sketch, 2 * size) if number_in(cell) is None]
        forms = set(map(_form, sketch.values or borrowed[:1]))
        fillers = {key(cell): cell for cell in borrowed if _form(cell) in forms}
        cells += [cell for spelling, cell in fillers.items() if spelling not in own][: wanted - len(cells)]
        while len(cells) < (wanted if unique else 3):
            cells.append("".join(self._rng.sample(_SYLLABLES, 3)))
        cells = [capwords(cell) if cell.islower() else cell for cell in cells]
        cells += self._rng.choices(cells, k=max(size - len(cells), 0))
        return self._rng.sample(cells[:size], size)
