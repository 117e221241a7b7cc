"""`felicity test`: plays a conversations file, and reports what went wrong."""

import asyncio
import json
from argparse import Namespace
from pathlib import Path

from pydantic_core import to_jsonable_python

from felicity.agent.suites import Outcome, Suite, failure_lines, load_suite, play, score_lines, scores
from felicity.agent.targets import load_target


async def _play(target: Path, suite: Suite) -> list[Outcome]:
    async with load_target(target) as agent:
        return await play(agent, suite)


def run(arguments: Namespace) -> int:
    outcomes = asyncio.run(_play(arguments.target, load_suite(arguments.conversations)))
    failures = [outcome for outcome in outcomes if outcome.faults]
    right = len(outcomes) - len(failures)
    kinds = scores(outcomes, lambda outcome: outcome.kind)
    if arguments.json:
        left_out = {"__all__": {"reply": {"trace"}}} if arguments.brief else None
        report = {"right": right, "turns": len(outcomes), "kinds": to_jsonable_python(kinds)}
        print(json.dumps(report | {"failures": to_jsonable_python(failures, exclude=left_out)}))
    else:
        print(*failure_lines(failures, traces=not arguments.brief), *score_lines(kinds), sep="\n")
        print(f"\n{right} of {len(outcomes)} turns right ({right / len(outcomes):.1%})")
    return int(right / len(outcomes) < arguments.min)
