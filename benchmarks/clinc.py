"""The share of CLINC150's out-of-scope requests that the agent declines, on each table given.

Each request opens a conversation of its own. Choose on `--split oos_val`, and report `oos_test`.
"""

import argparse
import asyncio
from collections.abc import Sequence
from pathlib import Path

from felicity.agent import Agent
from felicity.components.facts import Act
from felicity.training.corpora.clinc import requests


async def undeclined(table: Path, texts: Sequence[str]) -> list[str]:
    """A line for each request that got another act."""
    lines = []
    async with Agent.from_table(table) as agent:
        for number, text in enumerate(texts):
            reply = await agent.respond(text, conversation=str(number))
            if reply.act != Act.DECLINE:
                lines.append(f"  {text}\n    {reply.act}: {reply.text}")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", type=Path, metavar="TABLE")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds clinc150.json.xz")
    parser.add_argument("--split", choices=("oos_test", "oos_val"), default="oos_test")
    parser.add_argument("--failures", type=int, default=0, metavar="N", help="print up to N failures for each table")
    options = parser.parse_args()
    texts = [text for text, _ in requests(options.data, options.split)]
    shares = []
    for table in options.tables:
        failures = asyncio.run(undeclined(table, texts))
        shares.append(1 - len(failures) / len(texts))
        print(f"{table.stem:<24}{shares[-1]:>7.1%} of {len(texts)}", *failures[: options.failures], sep="\n")
    print(f"{'all':<24}{sum(shares) / len(shares):>7.1%} of {len(texts) * len(shares)}")


if __name__ == "__main__":
    main()
