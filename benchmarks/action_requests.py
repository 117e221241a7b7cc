"""How often a request starts its action, and how often anything else does.

Requests are CLINC150's. Look-ups are the turns of the validation suites, each on its own table. The agent has all three
actions throughout. Choose on `--split val`, and report `test`, which also takes the other half of the suites.
"""

import argparse
import asyncio
from collections.abc import Sequence
from pathlib import Path
from uuid import uuid4

from felicity.agent import Agent
from felicity.agent.actions import Action, Row
from felicity.agent.actions.recognition import THRESHOLD
from felicity.agent.suites import load_suite
from felicity.training.corpora.clinc import requests

ROOT = Path(__file__).parents[1]
NEIGHBOURS = (
    *("accept_reservations", "cancel_reservation", "confirm_reservation", "how_busy", "restaurant_reviews"),
    *("restaurant_suggestion", "meal_suggestion", "reminder", "order_status"),
)


async def restaurant_reservation(restaurant: Row, people: int) -> None: ...
async def reminder_update(task: str) -> None: ...
async def order(item: Row, quantity: int) -> None: ...


ACTIONS = [
    Action(
        restaurant_reservation,
        ["book a table", "I'd like to make a reservation", "reserve it for two at 7pm", "can you get us a table there"],
    ),
    Action(reminder_update, ["set a reminder", "remind me to {task}", "add a reminder for tomorrow"]),
    Action(order, ["I want to order it", "buy two of those", "place an order", "please order some more for me"]),
]


async def started(table: Path, conversations: Sequence[Sequence[str]]) -> list[tuple[str, str | None]]:
    """Each utterance, with the action that it started."""
    found = []
    async with Agent.from_table(table, actions=ACTIONS, mapper="template", filler="lookup") as agent:
        for texts in conversations:
            conversation = uuid4().hex
            for text in texts:
                reply = await agent.respond(text, conversation=conversation)
                (readings,) = (step.output for step in reply.trace if step.stage == "action")
                likeness, name = max((reading["likeness"], name) for name, reading in readings.items())
                found.append((text, name if likeness >= THRESHOLD else None))
    return found


def report(title: str, found: Sequence[tuple[str, str | None]], wanted: str | None, failures: int) -> None:
    wrong = [f"    {text} -> {name}" for text, name in found if name != wanted]
    print(f"{title:<28}{len(found) - len(wrong):>5} of {len(found)} right", *wrong[:failures], sep="\n")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds clinc150.json.xz")
    parser.add_argument("--split", choices=("val", "test"), default="test")
    parser.add_argument("--failures", type=int, default=0, metavar="N", help="print up to N failures in each group")
    options = parser.parse_args()
    labelled, restaurants = requests(options.data, options.split), ROOT / "examples/booking/restaurants.csv"
    groups = [
        (action.name, [[t] for t, intent in labelled if intent == action.name], action.name) for action in ACTIONS
    ]
    groups.append(("neighbouring intents", [[text] for text, intent in labelled if intent in NEIGHBOURS], None))
    groups.append(("out of scope", [[text] for text, _ in requests(options.data, f"oos_{options.split}")], None))
    for title, conversations, wanted in groups:
        report(title, await started(restaurants, conversations), wanted, options.failures)
    found = []
    for path in sorted((ROOT / "benchmarks/suites/validation").glob("*.yaml"))[options.split == "test" :: 2]:
        conversations = [[turn.user for turn in turns] for turns in load_suite(path).conversations]
        found += await started(path.with_suffix(".csv"), conversations)
    report("look-ups", found, None, options.failures)


if __name__ == "__main__":
    asyncio.run(main())
