"""Gathers the detector's examples from the simulator and the corpora, as compact arrays."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from felicity.components.detector.features import MAX_REQUESTS, SCALE
from felicity.components.detector.memory import embed
from felicity.components.encoder import load_encoder
from felicity.components.gat.spec import Arrays
from felicity.components.runtime import Floats
from felicity.training.corpora import clinc, kvret, sgd, spider, wikisql
from felicity.training.labelled import Example
from felicity.training.simulator.turns import scenes, simulate, staged
from felicity.training.targets import study


def _small_talk(data: Path, split: str, rng: Random) -> Iterator[Example]:
    turns = list(clinc.turns(data, split))
    rng.shuffle(turns)
    for start, scene in zip(range(0, len(turns), 20), scenes(rng), strict=False):
        yield from (staged(turn, scene, rng) for turn in turns[start : start + 20])


SOURCES: dict[str, Callable[[Path, str, Random], Iterator[Example]]] = {
    "simulator": lambda data, split, rng: simulate(rng),
    "sgd": sgd.examples,
    "wikisql": wikisql.examples,
    "spider": spider.examples,
    "kvret": kvret.examples,
    "clinc": _small_talk,
}


@dataclass(frozen=True)
class Order:
    """So many examples from one source."""

    source: str
    count: int
    seed: int
    split: str = "train"


@dataclass
class Lessons:
    """`features` and `memory` hold only traits. The reader makes the words' vectors from `pieces` and `shares`.

    The items' vectors repeat, so `phrases` indexes them in `bank`.
    """

    examples: list[Arrays]
    forms: list[list[str]]
    bank: Floats


def _prepare(order: Order, data: Path) -> Lessons:
    encoder, phrases = load_encoder(), {"": 0}
    examples, forms = [], []
    for example in islice(SOURCES[order.source](data, order.split, Random(f"{order}")), order.count):
        reading, targets = study(example, encoder)
        places = [[phrases.setdefault(text, len(phrases)) for text in item.texts] for item in reading.items]
        inputs: Arrays = {
            "pieces": np.array(reading.pieces.ids, np.int16),
            "shares": reading.pieces.shares,
            "features": reading.token_traits.astype(np.float16),
            "memory": reading.item_traits.astype(np.float16),
            "phrases": np.array(places, np.int32),
            "pairs": reading.pairs.astype(np.float16),
            "prefix": np.arange(1, MAX_REQUESTS + 1),
        }
        examples.append(inputs | targets)
        forms.append(reading.forms)
    return Lessons(examples, forms, embed(phrases, encoder) * SCALE)


def _keep(order: Order, data: Path, work: Path) -> Path:
    path = work / f"{order.source}-{order.split}-{order.count}-{order.seed}.pickle"
    if not path.exists():
        path.with_suffix(".part").write_bytes(pickle.dumps(_prepare(order, data)))
        path.with_suffix(".part").rename(path)
    return path


def gather(orders: Sequence[Order], data: Path, work: Path) -> list[Lessons]:
    """Prepared side by side, and kept in `work` for the next run."""
    work.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        paths = tqdm(pool.map(partial(_keep, data=data, work=work), orders), total=len(orders), disable=None)
        return [pickle.loads(path.read_bytes()) for path in paths]
