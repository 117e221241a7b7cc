"""How often a turn's party size, day and time are all heard rightly, in SGD's restaurant bookings.

It also counts how answers to a confirmation are read. Each turn is heard after the question that SGD's assistant
had asked. Choose on `--split train`, and report `dev`.
"""

import argparse
import asyncio
from collections.abc import Iterator
from datetime import date, datetime, time
from itertools import pairwise
from pathlib import Path

from felicity.agent import Agent
from felicity.agent.actions import Action
from felicity.agent.actions.hearing import hear
from felicity.agent.actions.language import agrees
from felicity.agent.actions.phrases import Phrases, own_words
from felicity.components.builder.wording import USER
from felicity.components.detector.clues import Clues
from felicity.components.protocols import Turn
from felicity.components.state import Argument, Errand, State
from felicity.training.corpora.sgd_archive import Dialogue, services

TODAY = datetime(2019, 3, 1)  # in every dialogue of SGD
SLOTS = {"party_size": "people", "number_of_seats": "people", "date": "day", "time": "time"}


async def book_a_table(people: int, day: date, time: time) -> None: ...


ACTION = Action(book_a_table, ["book a table", "I'd like to make a reservation"])


def cases(dialogue: Dialogue) -> Iterator[tuple[str, Errand, dict[str, str]]]:
    """Each turn of a booking, the errand before it, and the arguments that it gives."""
    held: dict[str, str] = {}
    asked = None
    for exchange in dialogue:
        given = {SLOTS[a["slot"]]: a["canonical_values"][0] for a in exchange.actions("INFORM") if a["slot"] in SLOTS}
        if exchange.intent == "ReserveRestaurant":
            arguments = {name: Argument(value=value, text=value, source=USER) for name, value in held.items()}
            yield exchange.text, Errand(action=ACTION.name, arguments=arguments, asked=asked), given
        ours = [action for action in exchange.reply_frame["actions"] if action["slot"] in SLOTS]
        held |= given | {SLOTS[a["slot"]]: a["canonical_values"][0] for a in ours if a["act"] == "CONFIRM"}
        asked = next((SLOTS[a["slot"]] for a in ours if a["act"] == "REQUEST"), None)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds sgd.tar.xz")
    parser.add_argument("--split", choices=("train", "dev"), default="dev")
    parser.add_argument("--failures", type=int, default=0, metavar="N", help="print up to N failures in each group")
    options = parser.parse_args()
    (service,) = (found for found in services(options.data, options.split) if found.name.startswith("Restaurants"))
    table = Path(__file__).parents[1] / "examples/booking/restaurants.csv"
    async with Agent.from_table(table, detector="lexical", mapper="template", filler="lookup") as agent:
        (evidence,) = await agent.kb.lookup((), {})
    groups: dict[str, list[str]] = {"turns that give arguments": [], "turns that give none": []}
    for text, errand, given in (case for dialogue in service.dialogues for case in cases(dialogue)):
        asked = next((slot for slot in ACTION.slots if slot.name == errand.asked), None)
        phrases = Phrases(Clues(Turn(text, State(), [evidence], TODAY), evidence), ACTION, asked)
        heard = {name: argument.value for name, argument in hear(phrases, errand).arguments.items()}
        held = {name: argument.value for name, argument in errand.arguments.items()}
        fault = "" if held | heard == held | given else f"    {text}\n      heard {heard}, not {given}"
        groups["turns that give arguments" if given else "turns that give none"].append(fault)
    for before, answer in (pair for dialogue in service.dialogues for pair in pairwise(dialogue)):
        confirms, is_yes = before.reply_frame["actions"][0]["act"] == "CONFIRM", answer.acts == {"AFFIRM"}
        if confirms and (is_yes or "NEGATE" in answer.acts):
            right = agrees(answer.text, own_words(ACTION)) == is_yes
            groups.setdefault("yeses" if is_yes else "noes", []).append("" if right else f"    {answer.text}")
    for title, faults in groups.items():
        wrong = list(filter(None, faults))
        print(f"{title:<28}{len(faults) - len(wrong):>5} of {len(faults)} right", *wrong[: options.failures], sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
