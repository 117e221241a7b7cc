"""Runs the adversarial trainer over a list of examples, with progress and checkpoints."""

import logging
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean

import torch
from tqdm import tqdm

from felicity.components.gat.adversarial import Trainer, collate
from felicity.components.gat.conditions import Condition
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import IGNORED, Arrays

logger = logging.getLogger(__name__)

_REPORT_EVERY = 1000


def _batches(examples: Sequence[Arrays], size: int, seed: int) -> Iterator[list[Arrays]]:
    """Endless shuffled batches, each of examples of like size so that little of it is padding."""
    rng = random.Random(seed)
    while True:
        shuffled = rng.sample(examples, len(examples))
        for start in range(0, len(shuffled), size * 100):
            pool = sorted(shuffled[start : start + size * 100], key=lambda e: (len(e["tokens"]), len(e["memory"])))
            batches = [pool[first : first + size] for first in range(0, len(pool), size)]
            yield from rng.sample(batches, len(batches))


def with_vectors(bank: torch.Tensor, batch: Batch) -> Batch:
    """Put the vectors that `phrases` indexes in the bank before each memory item's traits."""
    return batch | {"memory": torch.cat([bank[batch["phrases"]].flatten(2), batch["memory"]], -1)}


def accuracy(
    generator: Generator, examples: Sequence[Arrays], prepare: Callable[[Batch], Batch] = dict
) -> dict[str, float]:
    """The share of examples in which a head, and in which every head, is right throughout."""
    generator.eval()
    right: dict[str, list[bool]] = defaultdict(list)
    with torch.no_grad():
        for start in range(0, len(examples), 64):
            batch = prepare(collate(examples[start : start + 64], generator.spec))
            heads = {
                name: ((logits.argmax(-1) == batch[name]) | (batch[name] == IGNORED)).all(1)
                for name, logits in generator.predict(batch).items()
            }
            for name, hits in (heads | {"all": torch.stack(list(heads.values())).all(0)}).items():
                right[name] += hits.tolist()
    return {name: round(fmean(hits), 4) for name, hits in right.items()}


def fit(
    generator: Generator,
    examples: Sequence[Arrays],
    held_out: Sequence[Arrays],
    *,
    steps: int,
    seed: int,
    conditions: Sequence[Condition] = (),
    batch_size: int = 48,
    learning_rate: float = 2e-3,
    muon: bool = False,
    prepare: Callable[[Batch], Batch] = dict,
    augment: Callable[[Batch], Batch] = dict,
    checkpoint: Path | None = None,
) -> None:
    """Train in place. `prepare` finishes every batch, and `augment` then disturbs those that are trained on."""
    trainer = Trainer(generator, steps, conditions, learning_rate, muon=muon)
    losses = defaultdict(list)
    for step, chosen in enumerate(
        tqdm(islice(_batches(examples, batch_size, seed), steps), total=steps, disable=None), 1
    ):
        for name, loss in trainer.step(augment(prepare(collate(chosen, generator.spec)))).items():
            losses[name].append(loss)
        if step % _REPORT_EVERY == 0 or step == steps:
            means = {name: round(fmean(values), 4) for name, values in losses.items()}
            logger.info("step %d: losses %s, held out %s", step, means, accuracy(generator, held_out, prepare))
            losses.clear()
            if checkpoint:
                torch.save(generator.state_dict(), checkpoint)
