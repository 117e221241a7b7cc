"""Reads KVRET as exchanges: a driver's turn and the assistant's reply, both aligned with the knowledge bases."""

import json
import re
import zipfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from benchmarks.gat_paper.alignment import Utterance, Value, align, normalise, spellings

ARCHIVE = "kvret_dataset_public.zip"
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_RENAMED = {"poi_type": "type", "traffic_info": "traffic", "weather_attribute": "weather"}
_FORECAST = re.compile(r"(.+), low of (\w+), high of (\w+)")
# The paper's templates read "poievent activity", so these words are not part of a value.
_FRAMING = re.compile(r"^(?:the (?=\d)|taking )| (?:activity|appointment)$")

Row = tuple[Value, ...]


@dataclass(frozen=True)
class Exchange:
    question: Utterance
    reply: Utterance
    earlier: Sequence["Exchange"]
    rows: Sequence[Row]
    annotated: Sequence[Value]  # what the corpus's annotators took the driver to have asked for

    @property
    def heard(self) -> list[Value]:
        """The values that the driver has given so far, oldest first."""
        return [value for exchange in (*self.earlier, self) for value in exchange.question.values]


def _value(column: str, text: str) -> Value:
    return Value(_RENAMED.get(column, column), _FRAMING.sub("", normalise(text)))


def _rows(dialogue: Mapping[str, Any]) -> Iterator[Row]:
    """A city's forecast becomes a row for each day."""
    for item in dialogue["scenario"]["kb"]["items"] or ():
        if "location" not in item:
            yield tuple(_value(column, cell) for column, cell in item.items() if normalise(cell))
        for day in _DAYS:
            if forecast := _FORECAST.fullmatch(item.get(day, "")):
                columns = ("location", "date", "weather", "temperature", "temperature")
                yield tuple(map(_value, columns, (item["location"], day, *forecast.groups())))


def _exchanges(turns: Sequence[Mapping[str, Any]], rows: Sequence[Row], known: Mapping[str, Value]) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for asked, answered in pairwise(turns):
        texts = [normalise(turn["data"]["utterance"]).split() for turn in (asked, answered)]
        if (asked["turn"], answered["turn"]) == ("driver", "assistant") and all(texts):
            question, reply = (Utterance(words, align(words, known)) for words in texts)
            annotated = [_value(*slot) for slot in answered["data"]["slots"].items()]
            exchanges.append(Exchange(question, reply, tuple(exchanges), rows, annotated))
    return exchanges


def read_exchanges(data: Path) -> list[Exchange]:
    """All three of the corpus's files, which the paper pools before it makes its own split."""
    with zipfile.ZipFile(data / ARCHIVE) as archive:
        files = [json.loads(archive.read(f"kvret_{part}_public.json")) for part in ("train", "dev", "test")]
    dialogues = [(dialogue["dialogue"], list(_rows(dialogue))) for file in files for dialogue in file]
    cells = Counter(value for _, rows in dialogues for row in rows for value in row)
    known = spellings(value for value, _ in cells.most_common())
    return [exchange for turns, rows in dialogues for exchange in _exchanges(turns, rows, known)]
