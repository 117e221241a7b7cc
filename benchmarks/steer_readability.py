"""Readable and formal summaries of CNN/DailyMail articles, by prompts alone and with RSA-Control."""

import argparse
import re
from pathlib import Path

import numpy as np
import textstat
import torch
from rouge_score.rouge_scorer import RougeScorer
from steer_shared import generate_plainly, read_shuffled

from felicity.components.rsa.causal import CausalModel
from felicity.components.rsa.presets import PRESETS
from felicity.components.rsa.steering import content_prompt, steer

STYLES = ("readable", "formal")


def whole_sentences(summary: str) -> str:
    """A sentence that the token limit cut short would count as a short one."""
    ended = re.match(r".*[.!?]", summary, re.DOTALL)
    return ended[0] if ended else summary


def interval(values: np.ndarray) -> str:
    """The mean, with a 95% bootstrap interval over the articles."""
    means = np.random.default_rng(0).choice(values, (10_000, len(values))).mean(1)
    low, high = np.percentile(means, (2.5, 97.5))
    return f"{values.mean():.1f} ({low:.1f} to {high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="JSON Lines with an `article` and a `reference` in each record")
    parser.add_argument("--articles", type=int, default=50)
    parser.add_argument("--words", type=int, default=400, help="how much of each article the model reads")
    parser.add_argument("--tokens", type=int, default=PRESETS["readable"].max_tokens)
    parser.add_argument("--dtype")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print the summaries")
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    records = read_shuffled(arguments.corpus, seed=0)[: arguments.articles]
    tasks = [f"{' '.join(r['article'].split()[: arguments.words])}\n\nSummarise this news article." for r in records]
    model, rouge = CausalModel(PRESETS["readable"].model, dtype=arguments.dtype), RougeScorer(["rougeL"], True)

    def prompted(style: str) -> list[str]:
        prompts = [content_prompt(model, task, PRESETS[style].control) for task in tasks]
        return generate_plainly(model, prompts, PRESETS[style].decoding, arguments.tokens, batch=16)

    def steered(style: str) -> list[str]:
        preset = PRESETS[style]
        outputs = (steer(model, task, preset.control, preset.decoding, max_tokens=arguments.tokens) for task in tasks)
        return ["".join(piece.text for piece in pieces) for pieces in outputs]

    gaps = []
    for method, summarise in (("prompts alone", prompted), ("RSA-Control", steered)):
        ease = {}
        for style in STYLES:
            summaries = list(map(whole_sentences, summarise(style)))
            ease[style] = np.array([textstat.flesch_reading_ease(summary) for summary in summaries])
            overlap = [
                rouge.score(r["reference"], s)["rougeL"].fmeasure for r, s in zip(records, summaries, strict=True)
            ]
            print(f"{method}, {style}: reading ease {ease[style].mean():.1f}, ROUGE-L {100 * np.mean(overlap):.1f}")
            if arguments.show:
                print(*(f"  {summary!r}" for summary in summaries), sep="\n")
        gaps.append(ease["readable"] - ease["formal"])
        print(f"{method}: gap {interval(gaps[-1])}")
    print(f"On {len(records)} articles, RSA-Control widens the gap by {interval(gaps[1] - gaps[0])}")


if __name__ == "__main__":
    main()
