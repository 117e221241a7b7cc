"""Trains one network and predicts with it. Examples, weights and predictions are each made once, and kept."""

import hashlib
import json
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch

from benchmarks.gat_paper import detection, filling, mapping, styling
from benchmarks.gat_paper.decoding import Decoding, predict
from benchmarks.gat_paper.mapping import Memory
from benchmarks.gat_paper.tasks import HEAD, Task
from felicity.components.gat.conditions import SlotNames, SlotValues
from felicity.components.gat.network import Batch, Generator
from felicity.training.fitting import fit

TASKS: Mapping[str, Callable[[Path], Task]] = {
    "detect-cells": partial(detection.task, annotations=False),
    "detect-annotations": partial(detection.task, annotations=True),
    **{
        f"map-{level.name.lower()}{'-history' * history}": partial(mapping.task, level=level, history=history)
        for level in Memory
        for history in (False, True)
    },
    "fill": filling.task,
    "style-weighted": partial(styling.task, memory=True, history=False, weighted=True),
    "style-weighted-empty": partial(styling.task, memory=False, history=False, weighted=True),
    "style-history": partial(styling.task, memory=True, history=True, weighted=False),
}


@dataclass(frozen=True)
class Run:
    task: str
    steps: int
    seed: int = 0
    width: int | None = None  # by default, the task's
    dropout: float = 0.0
    hidden_words: float = 0.1  # the share of input words that read as unknown in training
    batch_size: int = 32
    learning_rate: float = 4e-3
    muon: bool = True
    poi_weight: float = 0.0
    value_weight: float = 0.0
    adversarial_weight: float = 0.05


def _hide_words(share: float, unknown: int, batch: Batch) -> Batch:
    tokens = batch["tokens"]
    return batch | {"tokens": tokens.masked_fill((tokens > 0) & (torch.rand(tokens.shape) < share), unknown)}


class Bench:
    def __init__(self, data: Path, work: Path) -> None:
        self._data, self._work = data, work
        self._tasks: dict[str, Task] = {}
        work.mkdir(parents=True, exist_ok=True)

    def task(self, name: str) -> Task:
        if name not in self._tasks:
            path = self._work / f"{name}.pickle"
            if not path.exists():
                path.write_bytes(pickle.dumps(TASKS[name](self._data)))
            self._tasks[name] = pickle.loads(path.read_bytes())
        return self._tasks[name]

    def trained(self, run: Run) -> Generator:
        task, path = self.task(run.task), self._path(run, ".pt")
        torch.manual_seed(run.seed)
        shape = {"width": run.width or task.spec.width, "dropout": run.dropout}
        generator = Generator(task.spec.model_copy(update=shape))
        if path.exists():
            generator.load_state_dict(torch.load(path))
            return generator
        conditions = (SlotNames(HEAD, run.poi_weight), SlotValues(HEAD, run.value_weight))
        fit(
            generator,
            [case.arrays for case in task.parts["train"]],
            [case.arrays for case in task.parts["dev"]],
            steps=run.steps,
            seed=run.seed,
            conditions=[condition for condition in conditions if condition.weight],
            batch_size=run.batch_size,
            learning_rate=run.learning_rate,
            muon=run.muon,
            adversarial_weight=run.adversarial_weight,
            augment=partial(_hide_words, run.hidden_words, task.unknown),
        )
        torch.save(generator.state_dict(), path)
        return generator

    def predictions(self, run: Run, decoding: Decoding, part: str) -> list[str]:
        task, path = self.task(run.task), self._path(run, f"-{decoding.samples}-{decoding.end_penalty}-{part}.json")
        if not path.exists():
            generator = self.trained(run)
            torch.manual_seed(run.seed)
            path.write_text(json.dumps(predict(generator, task.parts[part], task.end, decoding), indent=0))
        predictions: list[str] = json.loads(path.read_text())
        return predictions

    def _path(self, run: Run, suffix: str) -> Path:
        return self._work / f"{run.task}-{hashlib.sha256(repr(run).encode()).hexdigest()[:12]}{suffix}"
