"""The share of turns that the agent gets right, on every suite in a folder. Each suite's table is the CSV beside it."""

import argparse
import asyncio
from pathlib import Path
from typing import Any

import numpy as np

from felicity.agent import Act, Agent
from felicity.agent.suites import Outcome, failure_lines, load_suite, play, score_lines, scores
from felicity.components.detector.features import Reading
from felicity.components.detector.gat import GatDetector
from felicity.components.detector.lexical import LexicalDetector
from felicity.components.gat.spec import Arrays
from felicity.components.runtime import Floats

PLAIN = {"mapper": "template", "filler": "lookup", "style": "none"}


class ForgetfulDetector(GatDetector):
    """The GAT with its memory emptied."""

    def inputs(self, reading: Reading, vectors: Floats) -> Arrays:
        inputs = super().inputs(reading, vectors)
        return {**inputs, **{name: np.zeros_like(inputs[name]) for name in ("memory", "pairs")}}


DETECTORS = {"gat": GatDetector, "forgetful": ForgetfulDetector, "lexical": lambda model: LexicalDetector()}


async def play_file(path: Path, stages: dict[str, Any]) -> list[Outcome]:
    async with Agent.from_table(path.with_suffix(".csv"), **stages) as agent:
        return await play(agent, load_suite(path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--detector", choices=DETECTORS, default="gat")
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="the detector's weights")
    parser.add_argument("--plain", action="store_true", help="the template mapper, the lookup filler and no style")
    parser.add_argument("--failures", action="store_true", help="print each wrong turn")
    parser.add_argument("--traces", action="store_true", help="with --failures, print their traces too")
    options = parser.parse_args()
    stages = {"detector": DETECTORS[options.detector](options.model), **(PLAIN if options.plain else {})}
    paths = sorted(options.folder.glob("*.yaml"))
    outcomes = [outcome for path in paths for outcome in asyncio.run(play_file(path, stages))]
    if not outcomes:
        parser.error(f"{options.folder} holds no .yaml file")
    if options.failures:
        print(*failure_lines(outcomes, traces=options.traces), sep="\n")
    for group in (lambda outcome: outcome.kind, lambda outcome: outcome.table, lambda outcome: "all"):
        print(*score_lines(scores(outcomes, group)), "", sep="\n")
    counts = {
        "wrong, given as an answer": sum(bool(o.faults) and o.reply.act is Act.ANSWER for o in outcomes),
        "with a fallback": sum(any(step.stage == "fallback" for step in o.reply.trace) for o in outcomes),
    }
    for name, count in counts.items():
        print(f"{name:<25}{count:>4}/{len(outcomes):<5}{count / len(outcomes):>7.1%}")


if __name__ == "__main__":
    main()
