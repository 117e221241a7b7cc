"""Reads the simulator's table descriptions and phrases. docs/simulator.md gives their format."""

import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

from felicity.kb.labels import label
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.schema import Kind
from felicity.kb.text import stem, words

_FOLDER = Path(__file__).parent
_Texts = list[str]


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)  # so that "on" and "yes" stay words


def stems(*texts: str) -> frozenset[str]:
    return frozenset(stem(word) for text in texts for word in words(text) if word not in FUNCTION_WORDS)


class ColumnSketch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Kind
    headers: _Texts
    called: _Texts
    values: _Texts | str = []
    range: tuple[float, float] = (0, 100)
    decimals: int = 0
    cells: _Texts = ["{}"]
    amounts: _Texts = []
    ask: _Texts = []
    after: _Texts = []
    before: _Texts = []
    without: _Texts = []
    check: _Texts = []
    low: _Texts = []
    high: _Texts = []
    least: _Texts = []
    most: _Texts = []
    reply: str = "label"
    list: _Texts = []

    @cached_property
    def options(self) -> _Texts:
        if not isinstance(self.values, str):
            return self.values
        return pools()[self.values[1:]] if self.values.startswith("$") else [self.values]

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Columns that share any of these might be taken for each other."""
        signals = [part.split("]")[0] for text in (*self.ask, *self.least, *self.most) for part in text.split("[")[1:]]
        adjectives = [forms.split("/")[0] for forms in (*self.low, *self.high)]
        return stems(*map(label, self.headers), *self.called, *signals, *adjectives)

    @cached_property
    def value_stems(self) -> frozenset[str]:
        return stems(*self.options) if self.kind is Kind.CATEGORY else frozenset()

    @cached_property
    def typed(self) -> bool:
        """Whether its values are sorts of row, and so can stand in the noun's place."""
        sorts = stems("type kind category genre class sort style family species breed role profession")
        return self.kind is Kind.CATEGORY and self.reply != "by" and not sorts.isdisjoint(stems(*self.called))

    @cached_property
    def opposites(self) -> _Texts:
        """A flag's adjectives that mean "no" by themselves, as "[sold out]" does."""
        return [text.removeprefix("that are ") for text in self.without if re.fullmatch(r"that are \[[^]]*\]", text)]

    @property
    def years(self) -> bool:
        return self.kind is Kind.NUMBER and not self.amounts and 1000 <= self.range[1] <= 2100 and self.range[0] > 500


class TableSketch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    names: _Texts
    nouns: _Texts
    reply_noun: str
    columns: dict[str, ColumnSketch]
    says: _Texts


@cache
def pools() -> dict[str, list[str]]:
    return dict(_read(_FOLDER / "pools.yaml"))


@cache
def frames() -> dict[str, list[str]]:
    """Every file's phrases, by kind."""
    merged: dict[str, list[str]] = {}
    for path in sorted(_FOLDER.glob("phrases/*.yaml")):
        for kind, phrases in _read(path).items():
            merged.setdefault(kind, []).extend(phrases)
    return merged


@cache
def sketches() -> list[TableSketch]:
    return [
        TableSketch.model_validate(table) for path in sorted(_FOLDER.glob("tables/*.yaml")) for table in _read(path)
    ]


@cache
def spare_columns() -> list[ColumnSketch]:
    """Columns that suit any table. They widen the vocabulary of synonyms and adjectives."""
    return [ColumnSketch.model_validate(c) for path in sorted(_FOLDER.glob("columns/*.yaml")) for c in _read(path)]


@cache
def opposed_columns() -> list[ColumnSketch]:
    return [column for column in spare_columns() if len(column.opposites) > 1]


@cache
def lexicon() -> list[str]:
    """Real words and names, from which to pick ones that merely look like a value."""
    texts = [text for table in sketches() for column in table.columns.values() for text in column.options]
    texts += [text for column in spare_columns() for text in column.options]
    texts += [phrase for phrases in frames().values() for phrase in phrases]
    return sorted({word for text in texts for word in words(text) if word.isalpha() and len(word) > 3})
