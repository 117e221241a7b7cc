"""Reads the Schema-Guided Dialogue archive, and sees a service's search results as a table."""

import json
import tarfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Any, TypeAlias

NOW = datetime(2019, 3, 1, 9)
DONT_CARE = "dontcare"
REFERENCE = "reference"

Json: TypeAlias = dict[str, Any]

# fmt: off
_NAMING = (
    "restaurant_name", "hotel_name", "place_name", "property_name", "event_name", "movie_name", "song_name",
    "car_name", "stylist_name", "dentist_name", "doctor_name", "therapist_name", "attraction_name", "alarm_name",
    "title",
)
# fmt: on
_NOUNS = {"Media": "movies", "Music": "songs", "RentalCars": "rental cars", "Services": "providers"}


@dataclass(frozen=True)
class Exchange:
    """A user's turn and the reply to it. The frames are SGD's own."""

    text: str
    frame: Json
    reply: str
    reply_frame: Json
    slots: dict[str, str]  # the dialogue state after the user's turn, in the cells' spelling

    def actions(self, act: str) -> list[Json]:
        return [action for action in self.frame["actions"] if action["act"] == act]

    @property
    def acts(self) -> set[str]:
        return {action["act"] for action in self.frame["actions"]}

    @property
    def intent(self) -> str:
        return str(self.frame["state"]["active_intent"])


Dialogue: TypeAlias = list[Exchange]


@dataclass(frozen=True)
class Service:
    name: str
    lookups: dict[str, Json]  # the schema of each intent that only searches
    categories: dict[str, list[str]]  # the values of each slot that has few
    dialogues: list[Dialogue]

    @property
    def noun(self) -> str:
        domain = self.name.partition("_")[0]
        return _NOUNS.get(domain, domain.lower())

    def rows(self, dialogues: Sequence[Dialogue], per_search: int | None = None) -> list[dict[str, str]]:
        """What the searches in these dialogues found. Rows that nothing names, such as flights, gain a reference."""
        found = {
            tuple(result.items()): result
            for dialogue in dialogues
            for exchange in dialogue
            if exchange.reply_frame.get("service_call", {}).get("method") in self.lookups
            for result in exchange.reply_frame["service_results"][:per_search]
        }
        header = sorted({slot for result in found.values() for slot in result})
        rows = [{slot: result.get(slot, "") for slot in header} for result in found.values()]
        if not rows or naming(rows[0]) != REFERENCE:
            return rows
        return [{REFERENCE: f"{self.name[0]}{place}", **row} for place, row in enumerate(rows, 1001)]


def naming(row: dict[str, str]) -> str:
    return next((slot for slot in _NAMING if slot in row), REFERENCE)


def _exchanges(turns: Sequence[Json]) -> Iterator[Exchange]:
    # The state keeps values as they were said, and only the actions give the cells' spelling.
    spellings: dict[str, str] = {}
    for user, system in zip(turns[::2], turns[1::2], strict=False):
        frame, reply_frame = user["frames"][0], system["frames"][0]
        spellings |= _spellings(frame)
        slots = {
            slot: next((spellings[value] for value in reversed(said) if value in spellings), said[0])
            for slot, said in frame["state"]["slot_values"].items()
        }
        yield Exchange(user["utterance"], frame, system["utterance"], reply_frame, slots)
        spellings |= _spellings(reply_frame)


def _spellings(frame: Json) -> dict[str, str]:
    return {
        said: cell
        for action in frame["actions"]
        for said, cell in zip(action["values"], action["canonical_values"], strict=True)
    }


def _files(data: Path, split: str) -> Iterator[tuple[str, list[Json]]]:
    with tarfile.open(data / "sgd.tar.xz", "r|xz") as archive:
        for member in archive:
            path = PurePosixPath(member.name)
            if path.parent.name == split and (file := archive.extractfile(member)):
                yield path.stem, json.load(file)


def service_names(data: Path, split: str) -> set[str]:
    """Those in the split's schema, even if the archive has no dialogue of theirs."""
    return {schema["service_name"] for name, schemas in _files(data, split) if name == "schema" for schema in schemas}


def services(data: Path, split: str) -> list[Service]:
    """The services of "train" or "dev" that have dialogues and can search."""
    files = dict(_files(data, split))
    found = [
        Service(
            schema["service_name"],
            {intent["name"]: intent for intent in schema["intents"] if not intent["is_transactional"]},
            {slot["name"]: slot["possible_values"] for slot in schema["slots"] if slot["is_categorical"]},
            [list(_exchanges(dialogue["turns"])) for dialogue in files.get(schema["service_name"], ())],
        )
        for schema in files["schema"]
    ]
    return [service for service in found if service.lookups and service.dialogues]
