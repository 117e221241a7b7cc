"""Trains the detector."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from felicity.components.detector.features import (
    ITEM_TRAITS,
    MAX_REQUESTS,
    PAIR_TRAITS,
    SENTENCE,
    TOKEN_TRAITS,
)
from felicity.components.detector.labels import HEADS, Use
from felicity.components.encoder import WIDTH
from felicity.components.gat.conditions import SlotNames, SlotValues
from felicity.components.gat.export import export, restore
from felicity.components.gat.model import READER, read_manifest
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import Spec
from felicity.components.mapper.tokens import RARE, Vocabulary
from felicity.training.fitting import accuracy, fit, with_vectors
from felicity.training.lessons import Lessons, Order, gather
from felicity.training.reader import Reader

logger = logging.getLogger(__name__)

CONDITIONS = (SlotNames("link", 0.2), SlotValues("link", 0.2))

_SIMULATED, _SHARD, _STEPS = 240_000, 10_000, 8_000
_CORPORA = {"sgd": 18_000, "wikisql": 6_000, "spider": 4_000, "kvret": 1_500, "clinc": 11_000}
_FORMS = 1000


def _vocabulary(parts: Sequence[Lessons]) -> list[str]:
    """The commonest words that are not values, so that the network cannot learn a table by heart."""
    counts: Counter[str] = Counter()
    for part in parts:
        for example, forms in zip(part.examples, part.forms, strict=True):
            uses = zip(forms[1:], example["use"][1:].tolist(), strict=True)
            counts.update(form for form, use in uses if use not in (Use.VALUE, Use.VALUE_REST))
    return ["", RARE, SENTENCE, *(form for form, _ in counts.most_common(_FORMS))]


def _unite(parts: Sequence[Lessons], vocabulary: list[str]) -> torch.Tensor:
    """Give the examples their token ids, and return the one bank that they all now index."""
    known, offset = Vocabulary(vocabulary), 0
    for part in parts:
        for example, forms in zip(part.examples, part.forms, strict=True):
            example["tokens"] = np.array(known.ids(forms), np.int16)
            example["phrases"] = np.add(example["phrases"], offset, dtype=np.int32)
        offset += len(part.bank)
    return torch.from_numpy(np.vstack([part.bank for part in parts]))


def disturb(batch: Batch) -> Batch:
    """Hide some words' ids and some items' vectors, so that the network must also read how they relate."""
    tokens, memory, features = batch["tokens"], batch["memory"], batch["features"]
    tokens[(tokens > 2) & (torch.rand(tokens.shape) < 0.12).to(tokens.device)] = 1
    memory[..., :WIDTH] *= (torch.rand(*memory.shape[:2], 1) > 0.15).to(memory)
    memory[..., WIDTH : 2 * WIDTH] *= (torch.rand(*memory.shape[:2], 1) > 0.2).to(memory)
    features[..., :WIDTH] *= ((torch.rand(len(features), 1, WIDTH) > 0.12) / 0.88).to(features)
    return batch


def _untrained(vocabulary: list[str]) -> Generator:
    spec = Spec(
        input_vocabulary=len(vocabulary),
        output_vocabulary=MAX_REQUESTS + 1,
        features=WIDTH + TOKEN_TRAITS,
        memory_features=2 * WIDTH + ITEM_TRAITS,
        pair_features=PAIR_TRAITS,
        heads=HEADS,
        width=128,
        relations=24,
        encoder_blocks=4,
        decoder_blocks=1,
    )
    return Generator(spec)


def train(out: Path, seed: int, data: Path, work: Path, start: Path | None = None) -> None:
    """`start` is a detector to go on from. The reader always starts as the published encoder."""
    orders = [Order("simulator", _SHARD, seed + shard) for shard in range(_SIMULATED // _SHARD)]
    orders += [Order(source, count, seed) for source, count in _CORPORA.items()]
    checks = [Order(source, 1000, seed, "dev") for source in ("simulator", "sgd", "wikisql", "spider")]
    parts = gather([*orders, *checks], data, work)
    learned, held_out = parts[: len(orders)], parts[len(orders) :]
    vocabulary = read_manifest(start, "detector").vocabularies["forms"] if start else _vocabulary(learned)
    bank = _unite(parts, vocabulary)
    torch.manual_seed(seed)
    generator, reader = restore(start, "detector") if start else _untrained(vocabulary), Reader()

    def prepare(batch: Batch) -> Batch:
        return reader.complete(with_vectors(bank, batch))

    fit(
        generator,
        [example for part in learned for example in part.examples],
        held_out[0].examples,
        steps=_STEPS,
        seed=seed,
        conditions=CONDITIONS,
        batch_size=64,
        learning_rate=1e-3,
        muon=True,
        prepare=prepare,
        augment=disturb,
        checkpoint=work / "detector.pt",
        upstream=reader,
    )
    for order, part in zip(checks, held_out, strict=True):
        logger.info("%s dev: %s", order.source, accuracy(generator, part.examples, prepare))
    out.mkdir(parents=True, exist_ok=True)
    reader.export(out / READER)
    export(generator, out, "detector", {"forms": vocabulary})
