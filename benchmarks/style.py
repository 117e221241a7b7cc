"""The default style adapter, on the replies that an agent gives in conversation suites."""

import argparse
import asyncio
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np
import textstat
import torch
from steer_shared import log_likelihoods

from felicity.agent import Agent, Interlocutor
from felicity.agent.suites import load_suite, play
from felicity.components.checking import keeps_facts
from felicity.components.facts import Draft
from felicity.components.gat.model import BASE_WEIGHTS
from felicity.components.gat.stage import Memo
from felicity.components.rsa.causal import CausalModel
from felicity.components.style.rsa import RsaStyle
from felicity.components.style.wordings import VARIANTS, Wordings

PLAIN = {"mapper": "template", "filler": "lookup"}
LISTENERS = {
    "child": Interlocutor(age=8),
    "young": Interlocutor(age=20),
    "middle-aged": Interlocutor(age=45),
    "elderly": Interlocutor(age=75),
}
LADY = Interlocutor(age=75, gender="female")
JUDGE = "HuggingFaceTB/SmolLM2-360M-Instruct"
JUDGE_PROMPTS = (
    "Reply to a young friend, in a relaxed and casual way.",
    "Reply to an elderly guest, in a courteous and formal way.",
)
NEGATION = re.compile(r"\b(?:no|not|none|nothing|never|nope|neither|nor|without|cannot)\b|n['’]t\b", re.IGNORECASE)

Turns = Sequence[tuple[Draft, int]]


class Recording:
    """Restyles every draft for one listener, and keeps the drafts."""

    def __init__(self, listener: Interlocutor) -> None:
        self._listener, self._style = listener, RsaStyle()
        self.turns: list[tuple[Draft, int]] = []

    async def adapt(self, draft: Draft, listener: Interlocutor, turn_number: int) -> Draft:
        self.turns.append((draft, turn_number))
        return await self._style.adapt(draft, self._listener, turn_number)


async def play_suites(paths: Sequence[Path], stages: dict[str, str]) -> Turns:
    neutral: list[bool] = []
    for listener in (Interlocutor(), LISTENERS["child"], LISTENERS["young"], LADY):
        style, right = Recording(listener), []
        for path in paths:
            async with Agent.from_table(path.with_suffix(".csv"), style=style, **stages) as agent:
                right += [not outcome.faults for outcome in await play(agent, load_suite(path))]
        neutral = neutral or right
        differ = sum(one != other for one, other in zip(neutral, right, strict=True))
        print(f"{listener}: {sum(right)} of {len(right)} turns right; {differ} judged otherwise than with no profile")
    return style.turns


def meaning(text: str) -> tuple[object, ...]:
    verdict = re.match(r"(yes|yep|yeah)\b|(no|nope)\b", text, re.IGNORECASE)
    return len(NEGATION.findall(text)), text.count("?"), re.findall(r"\d+", text), verdict and verdict.lastindex


async def measure_meaning(turns: Turns, count: int) -> None:
    drafts = list({draft.text: draft for draft, _ in turns}.values())
    listeners = [Interlocutor(age=a.age, gender=g) for a in LISTENERS.values() for g in (None, "female", "male")]
    cases = [(draft, listener, turn) for draft in drafts for listener in listeners for turn in range(VARIANTS)]
    style, changed, reworded = RsaStyle(), 0, 0
    for draft, listener, turn in (cases := random.Random(0).sample(cases, min(count, len(cases)))):
        styled = await style.adapt(draft, listener, turn)
        changed += not keeps_facts(styled, draft) or meaning(styled.text) != meaning(draft.text)
        reworded += styled.text != draft.text
    print(f"{len(cases)} restylings of {len(drafts)} replies: {reworded} reworded, {changed} changed in meaning")


async def measure_flourishes(turns: Turns) -> None:
    wordings, style = Wordings.read(BASE_WEIGHTS / "stylist"), RsaStyle()
    dealt = (*wordings.verdicts.values(), *wordings.openers.values(), *wordings.closers.values())
    flourishes = ["madam", *(option for hands in dealt for hand in hands for option in hand)]
    for listener in (LISTENERS["young"], LADY):
        texts = [(await style.adapt(draft, listener, turn)).text for draft, turn in turns]
        heard = Counter(flourish for text in texts for flourish in flourishes if flourish in text)
        print(f"{listener}: most heard", *(f"{text!r} {n / len(texts):.1%}" for text, n in heard.most_common(2)))


async def measure_time(turns: Turns) -> None:
    style, times = RsaStyle(), {"new": [], "seen": []}
    await style.open()
    for draft, turn in turns:
        style._cache = Memo()
        for own in times.values():
            clock, processor = time.perf_counter(), time.process_time()
            await style.adapt(draft, LADY, turn)
            own.append((time.perf_counter() - clock, time.process_time() - processor))
    for name, own in times.items():
        clock, processor = (1000 * np.percentile(own, (50, 95, 99), axis=0)).round(2).T
        print(f"{name} template, ms at the median, 95% and 99%: {clock} by the clock, {processor} of processor time")


def casualness_judge(dtype: str | None) -> Callable[[str], float]:
    """A model that chose no word: how much likelier it finds a text under one prompt than under the other."""
    model = CausalModel(JUDGE, dtype=dtype)
    prompts = [model.instruct(prompt, "") for prompt in JUDGE_PROMPTS]
    return cache(lambda text: float(np.subtract(*log_likelihoods(model, prompts, text))))


async def measure_audiences(turns: Turns, judged: int, dtype: str | None) -> None:
    long = [
        (draft, turn) for draft, turn in {d.text: (d, t) for d, t in turns}.values() if len(draft.text.split()) >= 12
    ]
    random.Random(0).shuffle(long)
    casualness = casualness_judge(dtype)
    unstyled = fmean(textstat.flesch_reading_ease(draft.text) for draft, _ in long)
    print(f"{len(long)} replies of 12 words or more, with a reading ease of {unstyled:.1f} as drafted")
    for name, decoding in (("default", {}), ("alpha = 0", {"alpha0": 0, "alpha1": 0})):
        style = RsaStyle(decoding=decoding)
        texts = {
            audience: [(await style.adapt(draft, listener, turn)).text for draft, turn in long]
            for audience, listener in LISTENERS.items()
        }
        pairs = list(zip(texts["young"], texts["elderly"], strict=True))
        told = [casualness(young) > casualness(elderly) for young, elderly in pairs[:judged]]
        print(f"{name}: young and elderly differ in {fmean(young != elderly for young, elderly in pairs):.1%}")
        print(f"  the judge orders {sum(told)} of {len(told)} pairs rightly")
        for audience, own in texts.items():
            ease, words = fmean(map(textstat.flesch_reading_ease, own)), fmean(len(text.split()) for text in own)
            print(f"  {audience:12} reading ease {ease:5.1f}, words {words:4.1f}")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, nargs="+", help="each with its CSV beside it")
    parser.add_argument("--plain", action="store_true", help="draft with the template mapper and the lookup filler")
    parser.add_argument("--restylings", type=int, default=10_000)
    parser.add_argument("--judged", type=int, default=100, help="how many pairs the judge reads")
    parser.add_argument("--dtype", help="the judge's")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    turns = await play_suites(arguments.suites, PLAIN if arguments.plain else {})
    await measure_meaning(turns, arguments.restylings)
    await measure_flourishes(turns)
    await measure_time(turns)
    await measure_audiences(turns, arguments.judged, arguments.dtype)


if __name__ == "__main__":
    asyncio.run(main())
