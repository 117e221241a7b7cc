"""Hugging Face causal models as speakers. Importing this needs the `lm` extra."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from inspect import signature
from typing import Any

import numpy as np

from felicity.components.rsa.speaker import Tokens
from felicity.components.runtime import Floats
from felicity.kb.errors import UnavailableError, UsageError, suggest

try:
    import torch
    from torch import Tensor
    from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

    from felicity.components.rsa.packing import pack_linear_layers
except ImportError as error:
    raise UsageError(
        'A Hugging Face model needs torch and transformers. In a clone, run: pip install ".[lm]"'
    ) from error

_DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}
_IMPOSSIBLE = -1e4  # stands in for log 0, which would make the listener's ratios undefined
_PREFIXES = 32


@dataclass(slots=True)
class _Batch:
    """What a model has read of each row. Shorter rows are padded on the left."""

    cache: Any
    mask: Tensor  # [row, token]
    following: Tensor  # [row, vocabulary]: log-probabilities of the next token

    def select(self, rows: Sequence[int]) -> None:
        index = torch.tensor(rows, device=self.mask.device)
        self.cache.batch_select_indices(index)
        self.mask, self.following = self.mask[index], self.following[index]


def _stack(batches: Sequence[_Batch]) -> _Batch:
    """A new batch of all the rows, which leaves those that it was made from as they were."""
    length = max(batch.mask.shape[1] for batch in batches)

    def join(parts: Sequence[Tensor], axis: int) -> Tensor:
        joined = parts[0].new_zeros(sum(map(len, parts)), *parts[0].shape[1:axis], length, *parts[0].shape[axis + 1 :])
        for rows, part in zip(joined.split(list(map(len, parts))), parts, strict=True):  # type: ignore[no-untyped-call]
            rows.narrow(axis, length - part.shape[axis], part.shape[axis]).copy_(part)
        return joined

    cache = DynamicCache()
    for number, layers in enumerate(zip(*(batch.cache.layers for batch in batches), strict=True)):
        cache.update(join([layer.keys for layer in layers], 2), join([layer.values for layer in layers], 2), number)
    return _Batch(cache, join([batch.mask for batch in batches], 1), torch.cat([batch.following for batch in batches]))


class CausalModel:
    """A model and its tokenizer, by name or folder. It keeps the KV cache of each literal speaker's prompt."""

    def __init__(self, name: str, device: str | None = None, dtype: str | None = None) -> None:
        if dtype is not None and dtype not in _DTYPES:
            raise UsageError(f"There is no dtype {dtype!r}. {suggest(dtype, _DTYPES)}")
        try:
            self.device = torch.empty(0, device=device or ("cuda" if torch.cuda.is_available() else "cpu")).device
        except (RuntimeError, AssertionError) as error:  # torch asserts that it was built for the device
            raise UsageError(f"torch cannot use the device {device!r}. Give cpu, or a GPU that it sees.") from error
        precision = _DTYPES[dtype] if dtype else torch.float32 if self.device.type == "cpu" else "auto"
        try:
            self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
            self.network: Any = AutoModelForCausalLM.from_pretrained(name, dtype=precision)
        except (OSError, ValueError) as error:
            raise UnavailableError(
                f"Could not load {name} as a causal language model. Check the name and the network, or give a folder."
            ) from error
        self.network.to(self.device).eval()
        if self.device.type == "cpu":
            pack_linear_layers(self.network, trial=torch.zeros(2, 2, dtype=torch.long))
        self.name = name
        # transformers renamed this argument in version 5.
        self._cache_argument = "cache" if "cache" in signature(self.network.forward).parameters else "past_key_values"
        self.window: int | None = getattr(self.network.config, "max_position_embeddings", None)
        stops = self.network.generation_config.eos_token_id
        self.stops = frozenset({*(stops if isinstance(stops, list) else [stops]), self.tokenizer.eos_token_id} - {None})
        self._prefix = lru_cache(_PREFIXES)(self._begin)

    def encode(self, text: str, first: bool = False) -> Tokens:
        """The first text of a sequence takes whatever start token the model expects."""
        return tuple(self.tokenizer.encode(text, add_special_tokens=first))

    def instruct(self, instruction: str, request: str) -> Tokens:
        """A prompt for a reply: in the model's chat format if it has one, and else as plain text."""
        content = "\n\n".join(filter(None, (instruction, request)))
        if not self.tokenizer.chat_template:
            return self.encode(content + "\n\n", first=True)
        messages = [{"role": "user", "content": content}]  # not every chat format has a system role
        return self.encode(self.tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True))

    @cached_property
    def _vocabulary(self) -> int:
        return hash(frozenset(self.tokenizer.get_vocab().items()))

    def check_vocabulary(self, other: "CausalModel") -> None:
        if self._vocabulary != other._vocabulary:
            raise UsageError(f"{self.name} and {other.name} have different vocabularies. Use models of one family.")

    @torch.inference_mode()
    def speaker(self, content: Tokens | None, prompts: Sequence[Tokens], opening: Tokens = ()) -> "CausalSpeaker":
        """Row 0 reads `content`, if there is any. Each prompt is a literal speaker, and goes on to read `opening`."""
        rows = [] if content is None else [self._begin(content)]
        heard = torch.empty(len(prompts), 0)
        if prompts and opening:
            rows.append(literal := _stack([self._prefix(prompt) for prompt in prompts]))
            tokens = torch.tensor([opening] * len(prompts), device=self.device)
            first = literal.following.gather(1, tokens[:, :1])
            rest = self.read(literal, tokens, keep=len(opening))[:, :-1].gather(2, tokens[:, 1:, None])[..., 0]
            heard = torch.cat([first, rest], 1)
        else:
            rows += map(self._prefix, prompts)
        return CausalSpeaker(self, _stack(rows), heard.T.cpu().numpy())

    def read(self, batch: _Batch, tokens: Tensor, keep: int = 1) -> Tensor:
        """Add tokens to each row, and give the log-probabilities after each of the last `keep`."""
        batch.mask = torch.cat([batch.mask, torch.ones_like(tokens)], 1)
        if self.window and batch.mask.shape[1] > self.window:
            raise UsageError(f"{self.name} reads at most {self.window} tokens. Shorten the text or its prompts.")
        output = self.network(
            input_ids=tokens,
            attention_mask=batch.mask,
            position_ids=batch.mask.cumsum(1)[:, -tokens.shape[1] :] - 1,
            use_cache=True,
            logits_to_keep=keep,
            **{self._cache_argument: batch.cache},
        )
        chances: Tensor = output.logits[:, -keep:].log_softmax(-1, dtype=torch.float32).clamp_(min=_IMPOSSIBLE)
        batch.following = chances[:, -1]
        return chances

    def _begin(self, prompt: Tokens) -> _Batch:
        """Each prompt is read alone, so that no time goes on padding."""
        tokens = torch.tensor([prompt], device=self.device)
        batch = _Batch(DynamicCache(), tokens[:, :0], torch.empty(0))
        self.read(batch, tokens)
        if not batch.cache.get_seq_length():
            raise UsageError(f"{self.name} keeps no keys and values. Use a Transformer model.")
        return batch


class CausalSpeaker:
    """Runs every row of every text as one batch, reading only the tokens that are new."""

    def __init__(self, model: CausalModel, batch: _Batch, heard: Floats) -> None:
        self.heard = heard  # [token, prompt]: log P_S0 of each token of the opening
        self._model, self._batch = model, batch
        self._rows = len(batch.mask)
        self._texts: list[Tokens] = [()]

    @torch.inference_mode()
    def predict(self, texts: Sequence[Tokens]) -> Floats:
        known = len(self._texts[0])
        parents = [self._texts.index(text[:known]) for text in texts]
        if parents != list(range(len(self._texts))):
            self._batch.select([parent * self._rows + row for parent in parents for row in range(self._rows)])
        if len(texts[0]) > known:
            new = torch.tensor([text[known:] for text in texts], device=self._model.device)
            self._model.read(self._batch, new.repeat_interleave(self._rows, 0))
        self._texts = list(texts)
        return np.reshape(self._batch.following.cpu().numpy(), (len(texts), self._rows, -1))
