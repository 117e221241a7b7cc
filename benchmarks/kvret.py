"""Writes the car's reply to each KVRET turn, given the earlier turns' text and the dialogue's KB."""

import argparse
import asyncio
import json
from collections import Counter
from datetime import datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from kvret_corpus import SCOPE, exchanges, load, tables_of, write_config
from kvret_renaming import renamed, restored
from tqdm import tqdm

from felicity.agent import Agent

MONDAY = datetime(2025, 6, 9, 12)


async def predict(dialogues: list[Any], weights: Path | None) -> list[dict[str, Any]]:
    predictions, times, counts = [], [], Counter[str]()
    with TemporaryDirectory() as folder:
        config = write_config({str(n): tables_of(dialogue) for n, dialogue in enumerate(dialogues)}, Path(folder))
        stages = {stage: {"type": "gat", "model": weights / stage} for stage in ("detector", "mapper") if weights}
        async with Agent.from_config(config, clock=lambda: MONDAY, mapper_timeout=60, **stages) as agent:
            for number, dialogue in enumerate(tqdm(dialogues, disable=None)):
                history: list[tuple[str, str]] = []
                for place, text, answer in exchanges(dialogue):
                    reply = await agent.respond_after(history, text or "...", scope={SCOPE: str(number)})
                    predictions.append({"dialogue": number, "turn": place, "text": reply.text})
                    history.append((text, answer["utterance"]))
                    counts.update(step.stage for step in reply.trace)
                    times.append(sum(step.milliseconds for step in reply.trace))
    print(f"{len(predictions)} replies, {counts['fallback']} from the plain template, median {median(times):.0f} ms")
    return predictions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="kvret_dataset_public.zip")
    parser.add_argument("--predictions", type=Path, required=True, help="gets one JSON object for each reply")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--weights", type=Path, help="a folder from `felicity train`, in place of the car's own")
    parser.add_argument("--rename", action="store_true", help="give every place, address, city and person a new name")
    arguments = parser.parse_args()
    dialogues = load(arguments.data, arguments.split)
    if arguments.rename:
        dialogues, names = renamed(dialogues)
    predictions = asyncio.run(predict(dialogues, arguments.weights))
    if arguments.rename:
        predictions = [own | {"text": restored(own["text"], names), "renamed": own["text"]} for own in predictions]
    arguments.predictions.write_text("".join(json.dumps(own) + "\n" for own in predictions), encoding="utf-8")


if __name__ == "__main__":
    main()
