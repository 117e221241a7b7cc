"""Writes KVRET's train and dev splits as tables, a config and dialogues for `felicity train`."""

import argparse
import csv
import json
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import yaml

from felicity.components.detector.moments import WEEKDAYS

CAR = Path(__file__).parent.parent / "examples" / "car" / "agent.yaml"
SCOPE = "driver"
TABLES = {"navigate": "places", "weather": "weather", "schedule": "calendar"}

_PLACES = {"name": "poi", "type": "poi_type", "address": "address", "distance": "distance", "traffic": "traffic_info"}
_FORECAST = re.compile(r"(?P<condition>.+), low of (?P<low>\w+), high of (?P<high>\w+)")
_FULL_CARS = 0.4  # the share of training dialogues that also get the tables of other dialogues

Rows = list[dict[str, str]]


def load(data: Path, split: str) -> list[Any]:
    with zipfile.ZipFile(data) as archive:
        return list(json.loads(archive.read(f"kvret_{split}_public.json")))


def tables_of(dialogue: Any) -> dict[str, Rows]:
    """A dialogue's KB, which is told from its keys. The weather gets one row for each city and day."""
    tables: dict[str, Rows] = {name: [] for name in TABLES.values()}
    for item in dialogue["scenario"]["kb"]["items"] or ():
        if "poi" in item:
            tables["places"].append({column: item[own] for column, own in _PLACES.items()})
        elif "event" in item:
            cells = {column: cell.title() if cell in WEEKDAYS else cell for column, cell in item.items()}
            tables["calendar"].append({column: "" if cell == "-" else cell for column, cell in cells.items()})
        else:
            days = ((day, _FORECAST.fullmatch(item[day])) for day in WEEKDAYS)
            tables["weather"] += [
                {"city": item["location"].title(), "day": d.title(), **f.groupdict()} for d, f in days
            ]
    return tables


def exchanges(dialogue: Any) -> Iterator[tuple[int, str, Any]]:
    """Each assistant turn that follows a driver's: its place, the driver's words and its own record."""
    for place, (said, answered) in enumerate(pairwise(dialogue["dialogue"]), 1):
        if (said["turn"], answered["turn"]) == ("driver", "assistant"):
            yield place, said["data"]["utterance"].strip(), answered["data"]


def write_config(scopes: dict[str, dict[str, Rows]], folder: Path) -> Path:
    """The car's own config, with these rows in place of its tables."""
    config = yaml.safe_load(CAR.read_bytes())
    for name, table in config["tables"].items():
        with (folder / table["source"]).open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, [*table["columns"], SCOPE])
            writer.writeheader()
            writer.writerows(row | {SCOPE: scope} for scope, tables in scopes.items() for row in tables[name])
        table["scope"], table["columns"][SCOPE] = SCOPE, {"hidden": True}
    for stage in ("detector", "mapper"):
        config[stage]["model"] = str(CAR.parent.resolve() / config[stage]["model"])
    (folder / CAR.name).write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    return folder / CAR.name


def _marked(text: str, column: str, rows: Rows, everywhere: Sequence[str]) -> str:
    """With markup on any value that other dialogues' tables hold, and this one's lacks."""
    lacked = [value for value in everywhere if not any(value[:4] in row[column] for row in rows)] if rows else []
    return re.sub(rf"(?i)\b({'|'.join(map(re.escape, lacked))})\w*", rf"[\g<0>]({column})", text) if lacked else text


def _turns(dialogue: Any, conditions: Sequence[str], names: Sequence[str]) -> Iterator[dict[str, str]]:
    """Alignment finds the values that a table holds. It cannot find those that it lacks, or tell a reminder."""
    own = tables_of(dialogue)
    for _, text, answer in exchanges(dialogue):
        marked = _marked(_marked(text, "condition", own["weather"], conditions), "name", own["places"], names)
        is_reminder = not any(own.values()) and answer["slots"]  # its day and time are no search
        if text:
            yield {"user": marked, "bot": answer["utterance"]} | ({"intent": "acknowledge"} if is_reminder else {})


def write_corpus(data: Path, folder: Path, seed: int) -> None:
    rng, splits = Random(seed), {split: load(data, split) for split in ("train", "dev")}
    scopes = {f"{split}-{n}": tables_of(d) for split, dialogues in splits.items() for n, d in enumerate(dialogues)}
    learnt = [tables for scope, tables in scopes.items() if scope.startswith("train")]
    spare = {name: [tables[name] for tables in learnt if tables[name]] for name in TABLES.values()}
    conditions = sorted({row["condition"] for rows in spare["weather"] for row in rows})
    names = sorted({row["name"] for rows in spare["places"] for row in rows if not row["name"].islower()})
    for tables in rng.sample(learnt, int(_FULL_CARS * len(learnt))):  # a real car has all three at once
        tables |= {name: rng.choice(spare[name]) for name, rows in tables.items() if not rows}
    folder.mkdir(parents=True, exist_ok=True)
    write_config(scopes, folder)
    for split, dialogues in splits.items():
        with (folder / f"{split}.jsonl").open("w", encoding="utf-8") as file:
            for number, dialogue in enumerate(dialogues):
                about = {"table": TABLES[dialogue["scenario"]["task"]["intent"]], "scope": {SCOPE: f"{split}-{number}"}}
                if turns := list(_turns(dialogue, conditions, names)):
                    print(json.dumps(about | {"turns": turns}), file=file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="kvret_dataset_public.zip")
    parser.add_argument("--out", type=Path, required=True, help="the folder to write")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    write_corpus(arguments.data, arguments.out, arguments.seed)
