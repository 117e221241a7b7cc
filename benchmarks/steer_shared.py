"""What the steering benchmarks have in common."""

import json
import lzma
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from felicity.components.rsa.causal import CausalModel
from felicity.components.rsa.decoder import Decoding
from felicity.components.rsa.speaker import Tokens


def read_shuffled(path: Path, seed: int) -> list[dict[str, Any]]:
    """The records of a JSON Lines file, which may be xz-compressed."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as file:
        records = [json.loads(line) for line in file]
    return random.Random(seed).sample(records, len(records))


def generate_plainly(
    model: CausalModel, prompts: Sequence[Tokens], decoding: Decoding, max_tokens: int, batch: int
) -> list[str]:
    """The baselines use transformers' own decoder, which can take many prompts at once."""
    sampling = {"temperature": decoding.temperature, "top_k": decoding.top_k, "top_p": decoding.top_p}
    pad, texts = model.tokenizer.eos_token_id, []
    for start in range(0, len(prompts), batch):
        some = prompts[start : start + batch]
        width = max(map(len, some))
        output = model.network.generate(
            torch.tensor([[pad] * (width - len(p)) + list(p) for p in some], device=model.device),
            attention_mask=torch.tensor([[0] * (width - len(p)) + [1] * len(p) for p in some], device=model.device),
            max_new_tokens=max_tokens,
            pad_token_id=pad,
            do_sample=bool(decoding.temperature),
            **(sampling if decoding.temperature else {}),
        )
        texts += model.tokenizer.batch_decode(output[:, width:], skip_special_tokens=True)
    return texts


def log_likelihoods(model: CausalModel, prompts: Sequence[Tokens], text: str) -> list[float]:
    """Of the text after each prompt."""
    totals: list[float] = model.speaker(None, prompts, model.encode(text)).heard.sum(0).tolist()
    return totals
