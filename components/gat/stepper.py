"""A generator as a beam search runs it: one token at a time, for many beams over one input."""

import torch
from torch import Tensor

from felicity.components.gat.network import Batch, Generator


class Stepper(Generator):
    def forward(  # type: ignore[override]
        self, tokens: Tensor, features: Tensor, memory: Tensor, pairs: Tensor, prefix: Tensor, past: Tensor
    ) -> tuple[Batch, Tensor]:
        """`prefix` is [1, beams], with each beam's last token. `past` is [beams, blocks, earlier tokens, width]."""
        body, remembered = self.body, self.body.remember(tokens, memory, pairs)
        x, bias = body.encode(body.embed(tokens, features, remembered), tokens, remembered)
        y = self.embed_prefix(prefix, remembered).transpose(0, 1) + body.positions(torch.arange(past.shape[2] + 1)[-1:])
        seen = []
        for depth, block in enumerate(body.decoder):
            seen.append(torch.cat([past[:, depth], y], 1))
            y = block(seen[-1], torch.zeros(()), remembered, (x, bias), only_last=True)
        return self.read_out(x, body.norms[2](y).transpose(0, 1), remembered), torch.stack(seen, 1)
