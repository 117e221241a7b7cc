"""The generator and the discriminator: two memory-augmented Transformers (GAT paper, figures 1 and 2)."""

from typing import NamedTuple, TypeAlias

import torch
from torch import Tensor, nn

from felicity.components.gat.spec import INPUTS, Spec

Batch: TypeAlias = dict[str, Tensor]
"""Padded `Arrays`, with the examples along a new first axis."""

_MASKED = -1e4
_REACH = 12  # tokens further apart than this share a position bias
_POSITIONS = 160


class Memory(NamedTuple):
    items: Tensor  # [B, M, D]
    bias: Tensor  # [B, 1, 1, M], masking the padding
    relations: Tensor  # [B, T, M, R], between input tokens and items


def _padding_bias(present: Tensor) -> Tensor:
    return (~present)[:, None, None, :] * _MASKED


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Attention(nn.Module):
    """Multi-head attention that may also attend to nothing, and so gives nothing when all keys are masked."""

    def __init__(self, spec: Spec, related: bool = False) -> None:
        super().__init__()
        self.heads, self.size = spec.attention_heads, spec.width // spec.attention_heads
        self.query = nn.Linear(spec.width, spec.width)
        self.key_value = nn.Linear(spec.width, 2 * spec.width)
        self.out = nn.Linear(spec.width, spec.width)
        if related:
            self.relation_bias = nn.Linear(spec.relations, self.heads)
            self.relation_out = nn.Linear(self.heads * spec.relations, spec.width)

    def forward(self, x: Tensor, source: Tensor, bias: Tensor, relations: Tensor | None = None) -> Tensor:
        query = self.query(x).unflatten(-1, (self.heads, self.size)).transpose(1, 2)
        both = self.key_value(source).unflatten(-1, (2 * self.heads, self.size)).transpose(1, 2)
        key, value = both[:, : self.heads], both[:, self.heads :]
        scores = query @ key.transpose(2, 3) * self.size**-0.5 + bias
        if relations is not None:
            scores = scores + self.relation_bias(relations).permute(0, 3, 1, 2)
        weights = nn.functional.pad(scores, (0, 1)).softmax(-1)[..., :-1]
        attended: Tensor = self.out((weights @ value).transpose(1, 2).flatten(2))
        if relations is not None:
            attended = attended + self.relation_out((weights.transpose(1, 2) @ relations).flatten(2))
        return attended


class Block(nn.Module):
    """An encoder or decoder block. Its attention over the memory is summed with its attention over the input."""

    def __init__(self, spec: Spec, decodes: bool) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.LayerNorm(spec.width) for _ in range(3 if decodes else 2))
        self.distance_bias = nn.Embedding(2 * _REACH + 1, spec.attention_heads)
        self.own = Attention(spec)
        self.encoded = Attention(spec) if decodes else None
        self.memory = Attention(spec, related=not decodes)
        self.feed = _mlp(spec.width, 2 * spec.width, spec.width)
        self.dropout = nn.Dropout(spec.dropout)
        with torch.no_grad():  # heads begin by looking near, each less so than the last
            slopes = 0.5 ** torch.arange(spec.attention_heads).mul(1.5)
            self.distance_bias.weight.copy_(-torch.arange(-_REACH, _REACH + 1).abs()[:, None] * slopes)

    def forward(
        self,
        x: Tensor,
        bias: Tensor,
        memory: Memory,
        encoded: tuple[Tensor, Tensor] | None = None,
        only_last: bool = False,
    ) -> Tensor:
        places = torch.arange(x.shape[1], device=x.device)
        distances = (places[None] - places[:, None]).clamp(-_REACH, _REACH) + _REACH
        h = source = self.norms[0](x)
        if only_last:
            x, h, distances = x[:, -1:], h[:, -1:], distances[-1:]
        attended = self.own(h, source, bias + self.distance_bias(distances).permute(2, 0, 1))
        if self.encoded is not None and encoded is not None:
            x = x + self.dropout(attended)
            h = self.norms[2](x)
            attended = self.encoded(h, *encoded) + self.memory(h, memory.items, memory.bias)
        else:
            attended = attended + self.memory(h, memory.items, memory.bias, memory.relations)
        x = x + self.dropout(attended)
        return x + self.dropout(self.feed(self.norms[1](x)))  # type: ignore[no-any-return]


class MemoryTransformer(nn.Module):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.tokens = nn.Embedding(spec.input_vocabulary, spec.width)
        self.positions = nn.Embedding(_POSITIONS, spec.width)
        self.features = nn.Linear(spec.features, spec.width)
        self.items = _mlp(spec.memory_features, spec.width, spec.width)
        self.relate = nn.Sequential(nn.Linear(spec.pair_features, spec.relations), nn.ReLU())
        self.token_relations = nn.Linear(spec.relations, spec.width)
        self.item_relations = nn.Linear(spec.relations, spec.width)
        self.encoder = nn.ModuleList(Block(spec, decodes=False) for _ in range(spec.encoder_blocks))
        self.decoder = nn.ModuleList(Block(spec, decodes=True) for _ in range(spec.decoder_blocks))
        self.norms = nn.ModuleList(nn.LayerNorm(spec.width) for _ in range(3))
        nn.init.normal_(self.tokens.weight, std=0.2)
        nn.init.normal_(self.positions.weight, std=0.1)

    def remember(self, tokens: Tensor, memory: Tensor, pairs: Tensor) -> Memory:
        present = memory.abs().amax(-1) > 0
        relations = self.relate(pairs) * ((tokens > 0)[:, :, None] & present[:, None])[..., None]
        items = self.norms[0](self.items(memory) + self.item_relations(relations.amax(1)))
        return Memory(items, _padding_bias(present), relations)

    def embed(self, tokens: Tensor, features: Tensor, memory: Memory) -> Tensor:
        x: Tensor = self.tokens(tokens) + self.features(features) + self.token_relations(memory.relations.amax(2))
        return x

    def encode(self, x: Tensor, tokens: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        """The encoded input, and the bias that masks its padding."""
        bias = _padding_bias(tokens > 0)
        x = self._place(x)
        for block in self.encoder:
            x = block(x, bias, memory)
        return self.norms[1](x), bias

    def forward(self, x: Tensor, y: Tensor, tokens: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        """Encode the embedded input x, and decode the embedded output y."""
        x, bias = self.encode(x, tokens, memory)
        y = self._place(y)
        places = torch.arange(y.shape[1], device=y.device)
        causal = (places[None] > places[:, None]) * _MASKED
        for block in self.decoder:
            y = block(y, causal, memory, (x, bias))
        return x, self.norms[2](y)

    def _place(self, x: Tensor) -> Tensor:
        placed: Tensor = x + self.positions(torch.arange(x.shape[1], device=x.device).clamp(max=_POSITIONS - 1))
        return placed


class Pointer(nn.Module):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.query = nn.Linear(spec.width, spec.width)
        self.relation_weights = nn.Linear(spec.width, spec.relations)

    def forward(self, h: Tensor, memory: Memory, related: bool) -> Tensor:
        scores: Tensor = self.query(h) @ memory.items.transpose(1, 2) * h.shape[-1] ** -0.5 + memory.bias[:, 0]
        if related:
            scores = scores + (memory.relations @ self.relation_weights(h)[..., None])[..., 0]
        return scores


class Generator(nn.Module):
    """G(z, m): the logits of each head, over its classes and then the memory's items."""

    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.spec = spec
        self.body = MemoryTransformer(spec)
        self.outputs = nn.Embedding(spec.output_vocabulary, spec.width)
        self.classifiers = nn.ModuleDict({name: nn.Linear(spec.width, h.classes) for name, h in spec.heads.items()})
        self.pointers = nn.ModuleDict({name: Pointer(spec) for name, h in spec.heads.items() if h.points})
        nn.init.normal_(self.outputs.weight, std=0.5)

    def forward(self, tokens: Tensor, features: Tensor, memory: Tensor, pairs: Tensor, prefix: Tensor) -> Batch:
        remembered = self.body.remember(tokens, memory, pairs)
        x = self.body.embed(tokens, features, remembered)
        x, y = self.body(x, self.embed_prefix(prefix, remembered), tokens, remembered)
        return self.read_out(x, y, remembered)

    def read_out(self, x: Tensor, y: Tensor, remembered: Memory) -> Batch:
        logits = {}
        for name, head in self.spec.heads.items():
            h = x if head.side == "input" else y
            logits[name] = self.classifiers[name](h)
            if head.points:
                pointed = self.pointers[name](h, remembered, head.side == "input")
                logits[name] = torch.cat([logits[name], pointed], -1)
        return logits

    @property
    def device(self) -> torch.device:
        return self.outputs.weight.device

    def predict(self, batch: Batch) -> Batch:
        logits: Batch = self(*(batch[name] for name in INPUTS))
        return logits

    def embed_prefix(self, prefix: Tensor, memory: Memory) -> Tensor:
        words = self.spec.output_vocabulary
        items = memory.items.gather(1, (prefix - words).clamp(min=0)[..., None].expand(-1, -1, self.spec.width))
        return torch.where((prefix < words)[..., None], self.outputs(prefix.clamp(max=words - 1)), items)


class Discriminator(nn.Module):
    """D(x, m): the logit that an output is the real one for its input and memory."""

    def __init__(self, generator: Spec) -> None:
        super().__init__()
        self.spec = spec = generator.model_copy(update={"width": 32, "encoder_blocks": 1, "decoder_blocks": 1})
        self.body = MemoryTransformer(spec)
        self.classes = nn.ModuleDict({n: nn.Linear(h.classes, spec.width, bias=False) for n, h in spec.heads.items()})
        self.judge = nn.Linear(spec.width, 1)

    def forward(self, batch: Batch, output: Batch) -> Tensor:
        """`output` holds a distribution for each head and token, or zeros where there is nothing to judge."""
        tokens, prefix = batch["tokens"], batch["prefix"]
        memory = self.body.remember(tokens, batch["memory"], batch["pairs"])
        sides = {
            "input": self.body.embed(tokens, batch["features"], memory),
            "output": memory.items.new_zeros(*prefix.shape, self.spec.width),
        }
        for name, head in self.spec.heads.items():
            embedded = self.classes[name](output[name][..., : head.classes])
            if head.points:
                embedded = embedded + output[name][..., head.classes :] @ memory.items
            sides[head.side] = sides[head.side] + embedded
        _, y = self.body(sides["input"], sides["output"], tokens, memory)
        present = prefix > 0
        judged: Tensor = (self.judge(y)[..., 0] * present).sum(1) / present.sum(1)
        return judged
