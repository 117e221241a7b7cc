"""How long each stage takes, over the turns of the suites in a folder. No turn is played twice."""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from felicity.agent import Agent
from felicity.agent.suites import load_suite, play


async def main(suites: list[Path]) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    for path in suites:
        async with Agent.from_table(path.with_suffix(".csv")) as agent:
            for outcome in await play(agent, load_suite(path)):
                for step in outcome.reply.trace:
                    times[step.stage].append(step.milliseconds)
                times["all stages"].append(sum(step.milliseconds for step in outcome.reply.trace))
    print(f"{'ms':<12}{'median':>8}{'p95':>8}")
    for stage, own in times.items():
        if len(own) > 20:
            print(f"{stage:<12}{median(own):>8.1f}{quantiles(own, n=20)[-1]:>8.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    asyncio.run(main(sorted(parser.parse_args().folder.glob("*.yaml"))))
