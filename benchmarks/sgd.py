"""The share of SGD's human turns after which the constraints in force are all right, on services never trained on.

Method:
- A service's table holds every row that its searches return in the dev dialogues, and the agent gets no settings.
  Rows that nothing names, such as flights, gain a reference. Today is SGD's 1 March 2019.
- The agent absorbs each exchange with SGD's own reply. It keeps its own state, so an error counts until it is mended.
- A dialogue is scored up to its first turn whose intent is not a lookup. A service whose lookups take no slots
  is left out.
- The right constraints are the lookup's slots in SGD's dialogue state, with the values that the user stated. That
  leaves out "dontcare", and what the state copies from an offer when the user accepts it.
- A turn is right if there is one constraint for each of those slots and no other, each with the one right value: the
  cell's text, or the same number, date or flag. For a value that no row holds, the agent must say that the column
  lacks it. SGD's state has no operators, so a bound is judged by its number; a negation is wrong.

Turns that state nothing new are easier, so those that state a value are also reported apart.
"""

import argparse
import asyncio
import random
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from felicity.agent import Agent
from felicity.components.messages import Constraint, Match, Op
from felicity.kb.cells import parse_amount, parse_date, parse_flag, parse_time
from felicity.kb.text import key
from felicity.training.corpora.sgd_archive import DONT_CARE, NOW, Dialogue, Exchange, Service, service_names, services


@dataclass(frozen=True)
class Outcome:
    history: Dialogue  # ends with the turn judged
    expected: dict[str, str]
    held: tuple[Constraint, ...]
    right: bool

    def __str__(self) -> str:
        before = [f"  bot:      {exchange.reply}" for exchange in self.history[-2:-1]]
        held = [f"{c.column} {c.op} {' or '.join(f'{t.text} ({t.match})' for t in c.terms)}" for c in self.held]
        judged = [f"  user:     {self.history[-1].text}", f"  expected: {self.expected}", f"  held:     {held}"]
        return "\n".join([*before, *judged])


def takes_constraints(service: Service) -> bool:
    return any(lookup["required_slots"] or lookup["optional_slots"] for lookup in service.lookups.values())


def expectations(service: Service, dialogue: Dialogue) -> Iterator[tuple[Exchange, dict[str, str]]]:
    stated: dict[str, str] = {}
    for exchange in takewhile(lambda exchange: exchange.intent in service.lookups, dialogue):
        stated |= {action["slot"]: exchange.slots[action["slot"]] for action in exchange.actions("INFORM")}
        lookup = service.lookups[exchange.intent]
        slots = {*lookup["required_slots"], *lookup["optional_slots"]} & exchange.slots.keys()
        yield exchange, {slot: value for slot, value in stated.items() if slot in slots and value != DONT_CARE}


def as_number(value: str) -> float | None:
    amount = parse_amount(value)
    readings = (parse_date(value), parse_time(value), amount.number if amount else None, parse_flag(value))
    return next((number for number in readings if number is not None), None)


def agrees(constraint: Constraint, value: str, cells: set[tuple[str, str]]) -> bool:
    if len(constraint.terms) != 1 or constraint.op is Op.NOT:
        return False
    [term] = constraint.terms
    if term.match is Match.NUMBER:
        return term.number == as_number(value)
    if term.match is Match.LACKED:
        return (constraint.column, key(value)) not in cells
    return key(term.text) == key(value)


def all_right(held: Sequence[Constraint], expected: dict[str, str], cells: set[tuple[str, str]]) -> bool:
    if sorted(constraint.column or "" for constraint in held) != sorted(expected):
        return False
    return all(agrees(constraint, expected[constraint.column or ""], cells) for constraint in held)


async def outcomes(service: Service) -> AsyncIterator[Outcome]:
    rows = service.rows(service.dialogues)
    cells = {(slot, key(cell)) for row in rows for slot, cell in row.items()}
    async with Agent.from_table(rows, name=service.noun, clock=lambda: NOW) as agent:
        for number, dialogue in enumerate(service.dialogues):
            for length, (exchange, expected) in enumerate(expectations(service, dialogue), 1):
                held = (await agent.absorb(exchange.text, exchange.reply, conversation=str(number))).constraints
                yield Outcome(dialogue[:length], expected, held, all_right(held, expected, cells))


def report(name: str, judged: Sequence[Outcome]) -> None:
    stating = [outcome for outcome in judged if "INFORM" in outcome.history[-1].acts]
    shares = [
        f"{sum(outcome.right for outcome in group) / len(group):>7.1%} of {len(group):<6}" if group else ""
        for group in (judged, stating)
    ]
    print(f"{name:<16}", *shares)


async def run(chosen: Sequence[Service]) -> list[Outcome]:
    """Prints the scores, and returns the failures that follow a right turn, since the rest mostly repeat them."""
    print(f"{'service':<19}{'all turns':<18}turns that state a value")
    judged: list[Outcome] = []
    for service in chosen:
        own = [outcome async for outcome in outcomes(service)]
        report(service.name, own)
        judged += own
    report("all", judged)
    return [o for n, o in enumerate(judged) if not o.right and (len(o.history) == 1 or judged[n - 1].right)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds sgd.tar.xz")
    parser.add_argument("--train-services", action="store_true", help="score the services in train, for choosing")
    parser.add_argument("--failures", type=int, default=0, metavar="N", help="print N turns where an error began")
    options = parser.parse_args()
    trained = service_names(options.data, "train")
    chosen = [s for s in services(options.data, "dev") if (s.name in trained) == options.train_services]
    failures = asyncio.run(run([service for service in chosen if takes_constraints(service)]))
    for failure in random.Random(0).sample(failures, min(options.failures, len(failures))):
        print(f"\n{failure}")


if __name__ == "__main__":
    main()
