"""Runs the adversarial trainer over a list of examples, with progress and checkpoints."""

import logging
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from time import monotonic

import torch
from tqdm import tqdm

from felicity.components.gat.adversarial import ADVERSARIAL_WEIGHT, Trainer, collate
from felicity.components.gat.conditions import Condition
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import IGNORED, Arrays

logger = logging.getLogger(__name__)

_REPORT_EVERY = 1000
_SAVE_SECONDS = 30
_POOL = 400  # batches whose examples are sorted together


def _size(example: Arrays) -> tuple[int, int]:
    return len(example.get("pieces", example["tokens"])), len(example["memory"])


def _batches(examples: Sequence[Arrays], size: int, seed: int) -> Iterator[list[Arrays]]:
    """Endless shuffled batches, each of examples of like size so that little of it is padding."""
    rng = random.Random(seed)
    while True:
        shuffled = rng.sample(examples, len(examples))
        for start in range(0, len(shuffled), size * _POOL):
            pool = sorted(shuffled[start : start + size * _POOL], key=_size)
            batches = [pool[first : first + size] for first in range(0, len(pool), size)]
            yield from rng.sample(batches, len(batches))


def with_vectors(bank: torch.Tensor, batch: Batch) -> Batch:
    """Put the vectors that `phrases` indexes in the bank before each memory item's traits."""
    vectors = bank[batch["phrases"].cpu()].to(batch["memory"])
    return batch | {"memory": torch.cat([vectors.flatten(2), batch["memory"]], -1)}


def accuracy(
    generator: Generator, examples: Sequence[Arrays], prepare: Callable[[Batch], Batch] = dict
) -> dict[str, float]:
    """The share of examples in which a head, and in which every head, is right throughout."""
    generator.eval()
    right: dict[str, list[bool]] = defaultdict(list)
    with torch.no_grad():
        for start in range(0, len(examples), 64):
            batch = prepare(collate(examples[start : start + 64], generator.spec, generator.device))
            heads = {
                name: ((logits.argmax(-1) == batch[name]) | (batch[name] == IGNORED)).all(1)
                for name, logits in generator.predict(batch).items()
            }
            for name, hits in (heads | {"all": torch.stack(list(heads.values())).all(0)}).items():
                right[name] += hits.tolist()
    return {name: round(fmean(hits), 4) for name, hits in right.items()}


def _resume(trainer: Trainer, checkpoint: Path | None, run: list[object]) -> int:
    """How many steps of this same run the checkpoint holds."""
    saved = torch.load(checkpoint, map_location="cpu") if checkpoint and checkpoint.exists() else {}
    if saved.get("run") != run:
        return 0
    trainer.load_state_dict(saved["trainer"])
    torch.set_rng_state(saved["random"])
    logger.info("Going on from step %d.", saved["step"])
    return int(saved["step"])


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
    upstream: torch.nn.Module | None = None,
    adversarial_weight: float = ADVERSARIAL_WEIGHT,
) -> None:
    """Train in place, on a GPU if there is one. A killed run goes on from its checkpoint.

    `prepare` finishes every batch, and `augment` then disturbs those that are trained on. `upstream` is a pretrained
    network that `prepare` calls, to be tuned too.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    networks = torch.nn.ModuleList([generator, *([upstream] if upstream else [])]).to(device)
    trainer = Trainer(generator, steps, conditions, learning_rate, adversarial_weight, muon=muon, upstream=upstream)
    run = [steps, seed, batch_size, len(examples), generator.spec.model_dump_json()]
    done, saved_at = _resume(trainer, checkpoint, run), monotonic()
    losses = defaultdict(list)
    batches = islice(_batches(examples, batch_size, seed), done, steps)
    for step, chosen in enumerate(tqdm(batches, initial=done, total=steps, disable=None), done + 1):
        for name, loss in trainer.step(augment(prepare(collate(chosen, generator.spec, device)))).items():
            losses[name].append(loss)
        if step % _REPORT_EVERY == 0 or step == steps:
            means = {name: round(fmean(values), 4) for name, values in losses.items()}
            logger.info("step %d: losses %s, held out %s", step, means, accuracy(generator, held_out, prepare))
            losses.clear()
        if checkpoint and (step == steps or monotonic() > saved_at + _SAVE_SECONDS):
            state = {"run": run, "step": step, "trainer": trainer.state_dict(), "random": torch.get_rng_state()}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            saved_at = monotonic()
    networks.cpu()
