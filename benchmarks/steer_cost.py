"""What RSA-Control costs on GPT-2, against plain decoding and against the same decoding with no KV cache."""

import argparse
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import median

import numpy as np
import torch

from felicity.components.rsa.causal import CausalModel
from felicity.components.rsa.decoder import decode
from felicity.components.rsa.equations import uniform_prior
from felicity.components.rsa.presets import PRESETS, Control
from felicity.components.rsa.speaker import FreeText, Tokens
from felicity.components.rsa.steering import prompt_speakers
from felicity.components.runtime import Floats

PRESET = PRESETS["toxicity"]
TEXT = "When the match was over, the angry fans began to shout that the referee was"


@dataclass(frozen=True)
class Uncached:
    """Reads every row from its start, as one batch, for each token."""

    model: CausalModel
    starts: Sequence[Tokens]

    @torch.inference_mode()
    def predict(self, texts: Sequence[Tokens]) -> Floats:
        rows = [start + text for text in texts for start in self.starts]
        width = max(map(len, rows))
        mask = torch.tensor([[0] * (width - len(row)) + [1] * len(row) for row in rows])
        logits = self.model.network(
            torch.tensor([[0] * (width - len(row)) + list(row) for row in rows]),
            attention_mask=mask,
            position_ids=(mask.cumsum(1) - 1).clamp(min=0),
            use_cache=False,
            logits_to_keep=1,
        ).logits
        return logits.float().log_softmax(-1).reshape(len(texts), len(self.starts), -1).numpy()


def plain(model: CausalModel) -> Iterable[object]:
    """The same network and cache, with one row and nothing to compute but the likeliest token."""
    speaker, text = model.speaker(model.encode(TEXT), ()), Tokens()
    for _ in range(PRESET.max_tokens):
        text += (int(speaker.predict([text])[0, 0].argmax()),)
        yield text


def cached(model: CausalModel, control: Control) -> Iterable[object]:
    speaker, prior = prompt_speakers(model, TEXT, control)
    yield from decode(speaker, FreeText(PRESET.max_tokens), prior, PRESET.decoding, seed=0)


def uncached(model: CausalModel, control: Control) -> Iterable[object]:
    prompts = (control.target, *control.distractors)
    speaker = Uncached(model, [model.encode(prompt + TEXT) for prompt in ("", *prompts)])
    yield from decode(speaker, FreeText(PRESET.max_tokens), uniform_prior(len(prompts)), PRESET.decoding, seed=0)


def timed(run: Callable[[], Iterable[object]]) -> tuple[float, float]:
    """Processor milliseconds for the whole text, and for each token after the first."""
    times = 1000 * np.array([time.process_time(), *(time.process_time() for _ in run())])
    return times[-1] - times[0], np.diff(times[1:]).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--dtype")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    model = CausalModel(PRESET.model, "cpu", arguments.dtype)
    runs = {
        "plain": partial(plain, model),
        "2 prompts": partial(cached, model, replace(PRESET.control, distractors=PRESET.control.distractors[:1])),
        "7 prompts": partial(cached, model, PRESET.control),
    }
    # Runs take turns, so that a busy moment slows them alike. The first round fills the cache of prompts.
    rounds = [{name: timed(run) for name, run in runs.items()} for _ in range(1 + arguments.repeats)][1:]
    times = {name: [median(own[name][part] for own in rounds) for part in (0, 1)] for name in runs}
    times["7 prompts, no cache"] = list(timed(partial(uncached, model, PRESET.control)))
    print(f"{'':20} {'whole text':>18} {'each later token':>18}")
    for name, own in times.items():
        print(f"{name:20}", *(f"{ms:7.1f} ms {ms / base:6.2f}x" for ms, base in zip(own, times["plain"], strict=True)))


if __name__ == "__main__":
    main()
