"""The adversarial training loop (GAT paper, equation 5)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.lr_scheduler import LambdaLR

from felicity.components.gat.conditions import Condition
from felicity.components.gat.network import Batch, Discriminator, Generator
from felicity.components.gat.spec import IGNORED, Arrays, Spec

ADVERSARIAL_WEIGHT = 0.05
_UPSTREAM_RATE = 1e-4


def collate(examples: Sequence[Arrays], spec: Spec, device: torch.device | None = None) -> Batch:
    """Pad and stack examples."""
    batch = {}
    for name, first in examples[0].items():
        arrays = [example[name] for example in examples]
        shape = map(max, zip(*(array.shape for array in arrays), strict=True))
        padded = np.full((len(arrays), *shape), IGNORED if name in spec.heads else 0, first.dtype)
        for place, array in enumerate(arrays):
            padded[place][tuple(slice(size) for size in array.shape)] = array
        tensor = torch.as_tensor(padded, device=device)
        batch[name] = tensor.float() if tensor.is_floating_point() else tensor.long()
    return batch


def likelihood_loss(logits: Batch, batch: Batch) -> Tensor:
    """Cross-entropy, as a mean over each head's labelled tokens, summed over the heads."""
    losses = [
        functional.cross_entropy(scores.flatten(0, 1), batch[name].flatten(), ignore_index=IGNORED, reduction="sum")
        / (batch[name] != IGNORED).sum().clamp(min=1)
        for name, scores in logits.items()
    ]
    return torch.stack(losses).sum()


def sample(logits: Batch, batch: Batch) -> Batch:
    """One-hot samples with a straight-through gradient. Soft ones would give themselves away to the discriminator."""
    return {
        name: functional.gumbel_softmax(scores, hard=True) * (batch[name] != IGNORED)[..., None]
        for name, scores in logits.items()
    }


def discriminator_loss(real: Tensor, fake: Tensor) -> Tensor:
    """-V(D, G), from the logits of D(x, m) and D(G(z, m), m)."""
    return -(functional.logsigmoid(real) + functional.logsigmoid(-fake)).mean()


def generator_loss(fake: Tensor) -> Tensor:
    """The non-saturating form of log(1 - D(G(z, m), m))."""
    return -functional.logsigmoid(fake).mean()


class Trainer:
    """Trains a generator on likelihood, its conditions and a discriminator's judgement."""

    def __init__(
        self,
        generator: Generator,
        steps: int,
        conditions: Sequence[Condition] = (),
        learning_rate: float = 2e-3,
        adversarial_weight: float = ADVERSARIAL_WEIGHT,
        adversarial_every: int = 8,  # steps; the game costs about as much as the rest of a step
        muon: bool = False,  # for the blocks' matrices; a step costs more, and learns more
        upstream: nn.Module | None = None,  # a pretrained network that makes the batches' inputs, and learns gently
    ) -> None:
        self.generator, self.conditions = generator, conditions
        self.discriminator = Discriminator(generator.spec).to(generator.device)
        self.learners = nn.ModuleList([generator, *([upstream] if upstream else [])])
        self.adversarial_weight, self.adversarial_every = adversarial_weight, adversarial_every
        layers = (layer for layer in generator.body.modules() if muon and isinstance(layer, torch.nn.Linear))
        matrices = [layer.weight for layer in layers if min(layer.weight.shape) >= generator.spec.width]
        others = [weight for weight in generator.parameters() if all(weight is not matrix for matrix in matrices)]
        self.optimizers: list[torch.optim.Optimizer] = [
            torch.optim.AdamW(others, learning_rate, (0.9, 0.98), 1e-8, 0.05, fused=True)
        ]
        if matrices:
            self.optimizers.append(torch.optim.Muon(matrices, learning_rate, 0.05, adjust_lr_fn="match_rms_adamw"))
        if upstream:
            tuned = [weight for weight in upstream.parameters() if weight.requires_grad]
            self.optimizers.append(torch.optim.AdamW(tuned, _UPSTREAM_RATE, (0.9, 0.98), 1e-8, 0, fused=True))
        self.rival_optimizer = torch.optim.AdamW(self.discriminator.parameters(), 1e-3, fused=True)
        warmup = max(1, steps // 30)
        self.schedules = [
            LambdaLR(optimizer, lambda step: min((step + 1) / warmup, 1, (steps - step) / (0.7 * steps)))
            for optimizer in self.optimizers
        ]

    def _parts(self) -> list[Any]:
        return [self.learners, self.discriminator, self.rival_optimizer, *self.optimizers, *self.schedules]

    def state_dict(self) -> list[Any]:
        return [part.state_dict() for part in self._parts()]

    def load_state_dict(self, states: list[Any]) -> None:
        for part, state in zip(self._parts(), states, strict=True):
            part.load_state_dict(state)

    def step(self, batch: Batch) -> dict[str, float]:
        """Learn from one batch, and return its losses."""
        self.generator.train()
        logits = self.generator.predict(batch)
        losses = {"likelihood": likelihood_loss(logits, batch)}
        losses |= {type(condition).__name__: condition(logits, batch) for condition in self.conditions}
        if self.adversarial_weight and self.schedules[0].last_epoch % self.adversarial_every == 0:
            fake, shown = sample(logits, batch), {name: tensor.detach() for name, tensor in batch.items()}
            self._train_discriminator(shown, fake)
            losses["adversarial"] = self.adversarial_weight * generator_loss(self.discriminator(shown, fake))
        self.learners.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        torch.nn.utils.clip_grad_norm_(self.learners.parameters(), 1.0, foreach=True)
        for optimizer, schedule in zip(self.optimizers, self.schedules, strict=True):
            optimizer.step()
            schedule.step()
        return {name: loss.item() for name, loss in losses.items()}

    def _train_discriminator(self, batch: Batch, fake: Batch) -> None:
        real = {name: (batch[name][..., None] == torch.arange(f.shape[-1]).to(f)).to(f) for name, f in fake.items()}
        fixed = {name: drawn.detach() for name, drawn in fake.items()}
        self.rival_optimizer.zero_grad()
        torch.autograd.backward(discriminator_loss(self.discriminator(batch, real), self.discriminator(batch, fixed)))
        self.rival_optimizer.step()
