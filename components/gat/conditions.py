"""Felicity conditions: losses that are added to the generator's (GAT paper, equation 6)."""

from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor
from torch.nn import functional

from felicity.components.gat.network import Batch
from felicity.components.gat.spec import IGNORED


class Condition(Protocol):
    def __call__(self, logits: Batch, batch: Batch) -> Tensor:
        """A scalar loss, already weighted."""
        ...


def poi_loss(predicted: Tensor, wanted: Tensor) -> Tensor:
    """1 - F1 of slot names (equation 11). The counts are expected ones, since a true count has no gradient."""
    hits = (predicted * wanted).sum(-1)
    return 1 - (2 * hits + 1e-6) / (predicted.sum(-1) + wanted.sum(-1) + 1e-6)


def _wanted(head: str, logits: Batch, batch: Batch) -> Tensor:
    """For each token and memory item: whether the target points at it."""
    items, size, targets = batch["memory"].shape[1], logits[head].shape[-1], batch[head][..., None]
    return (targets == torch.arange(size - items, size, device=targets.device)).float()


def _pointing(head: str, logits: Batch, batch: Batch) -> tuple[Tensor, Tensor]:
    """For each token and memory item: the chance of pointing at it, and whether the target does."""
    items = batch["memory"].shape[1]
    chances = logits[head].softmax(-1)[..., -items:] * (batch[head][..., None] != IGNORED)
    return chances, _wanted(head, logits, batch)


def _alike(ids: Tensor) -> Tensor:
    return (ids[:, :, None] == ids[:, None, :]).float()


@dataclass(frozen=True)
class SlotNames:
    """The output names the slots that the target names. `batch["slots"]` gives each memory item's slot as an id."""

    head: str
    weight: float = 1.0

    def __call__(self, logits: Batch, batch: Batch) -> Tensor:
        alike = _alike(batch["slots"])
        first = alike.tril(-1).sum(-1) == 0  # one item stands for each slot
        predicted, wanted = (
            (p.sum(1, keepdim=True) @ alike)[:, 0] * first for p in _pointing(self.head, logits, batch)
        )
        return self.weight * poi_loss(predicted.clamp(max=1), wanted.clamp(max=1)).mean()


@dataclass(frozen=True)
class SlotValues:
    """The value-checking loss that the paper calls for: the chance that a slot gets a value other than its own.

    `batch["values"]` gives each memory item's value as an id, so an equal value from another cell costs nothing.
    """

    head: str
    weight: float = 1.0

    def __call__(self, logits: Batch, batch: Batch) -> Tensor:
        chances, wanted = _pointing(self.head, logits, batch)
        right = (chances * (wanted @ _alike(batch["values"]))).sum()
        return self.weight * (wanted.sum() - right) / wanted.sum().clamp(min=1)


@dataclass(frozen=True)
class Foresight:
    """At each token, the `plan` head tells which memory items the rest of the output points at.

    An item's logit is its score less that of the head's one class. The first token counts as much as all the others.
    """

    head: str
    plan: str
    weight: float = 1.0

    def __call__(self, logits: Batch, batch: Batch) -> Tensor:
        ahead = _wanted(self.head, logits, batch).flip(1).cumsum(1).flip(1).clamp(max=1)
        odds, present = logits[self.plan][..., 1:] - logits[self.plan][..., :1], batch[self.head] != IGNORED
        losses = functional.binary_cross_entropy_with_logits(odds, ahead, reduction="none").sum(-1)
        return self.weight * (losses[:, 0].mean() + losses[present].mean())
