"""A condition of your own: a loss that favours short replies."""

from dataclasses import dataclass

from torch import Tensor

from felicity.components.gat.network import Batch
from felicity.components.gat.spec import IGNORED


@dataclass(frozen=True)
class Brevity:
    """Past so many tokens, it costs the mapper to give any chance to going on."""

    tokens: int = 12
    weight: float = 0.1

    def __call__(self, logits: Batch, batch: Batch) -> Tensor:
        end = batch["prefix"][0, 0]  # the same token starts and ends a template
        going_on = 1 - logits["template"].softmax(-1)[..., end]
        late = (going_on * (batch["template"] != IGNORED))[:, self.tokens :]
        return self.weight * late.sum() / len(going_on)
