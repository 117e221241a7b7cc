"""Stage 2: from an attenuated question to a template. As in the product, it writes a slot by pointing at the memory."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.gat_paper.alignment import SLOTS, Value, slot_word
from benchmarks.gat_paper.exchanges import Exchange, Row, read_exchanges
from benchmarks.gat_paper.tasks import HEAD, Case, Task, split
from felicity.components.gat.spec import Head, Spec
from felicity.components.mapper.features import BOUNDARY
from felicity.components.mapper.tokens import RARE, Vocabulary
from felicity.training.identities import ids_of
from felicity.training.mapper import vocabulary

SLOT_WORDS = tuple(map(slot_word, SLOTS))
_MANY = 4  # counts are told apart up to this
_PREVIOUS_WORDS = 20
_NARROWING = ("location", "event", "type", "poi", "date", "party", "weather")


class Memory(IntEnum):
    """What the memory says of each slot. Each level adds to the one before."""

    EMPTY = 0  # only its name, which is the same in every case
    QUESTION = 1  # how often the question has it: the paper's memory
    LOOKUP = 2  # who said it earlier, and what a look-up of the driver's values finds
    OWED = 3  # how many values the reply owes for it. This is read from the reference, in place of a query builder


def _look_up(exchange: Exchange) -> tuple[Sequence[Row], list[Value]]:
    """The rows that have the driver's latest values, and the values that no such row has."""
    rows, failed, latest = exchange.rows, [], {value.slot: value for value in exchange.heard}
    for value in (latest[slot] for slot in _NARROWING if slot in latest):
        if having := [row for row in rows if value in row]:
            rows = having
        else:
            failed.append(value)
    return rows, failed


def _counts(values: Iterable[Value]) -> np.ndarray:
    counted = Counter(value.slot for value in values)
    return np.array([counted[slot] for slot in SLOTS])[:, None] > np.arange(_MANY)


def _memory(exchange: Exchange, level: Memory) -> np.ndarray:
    rows, failed = _look_up(exchange)
    sources = (
        (Memory.QUESTION, exchange.question.values),
        (Memory.LOOKUP, set(exchange.heard)),
        (Memory.LOOKUP, {value for earlier in exchange.earlier for value in earlier.reply.values}),
        (Memory.LOOKUP, {value for row in rows for value in row}),
        (Memory.LOOKUP, failed),
        (Memory.OWED, set(exchange.reply.values)),
    )
    traits = [_counts(values) for needed, values in sources if level >= needed]
    return np.hstack([np.eye(len(SLOTS)), *traits]).astype(np.float16)


def _template(forms: Sequence[str], chosen: Sequence[int]) -> str:
    return " ".join(forms[token] for token in chosen)


def _case(exchange: Exchange, level: Memory, history: bool, inputs: Vocabulary, outputs: Vocabulary) -> Case:
    question, template = exchange.question.attenuated.split(), exchange.reply.attenuated
    previous = exchange.earlier[-1].reply.attenuated.split()[-_PREVIOUS_WORDS:] if history and exchange.earlier else []
    words, said = question + previous, outputs.ids([BOUNDARY, *template.split(), BOUNDARY])
    arrays = {
        "tokens": np.array(inputs.ids(words)),
        "features": (np.arange(len(words)) >= len(question))[:, None].astype(np.float16),
        "memory": _memory(exchange, level),
        "pairs": np.zeros((len(words), len(SLOTS), 1), np.float16),
        "slots": ids_of(SLOTS),
        "prefix": np.array(said[:-1]),
        HEAD: np.array(said[1:]),
    }
    return Case(arrays, template, partial(_template, outputs.forms))


def task(data: Path, level: Memory, history: bool) -> Task:
    """With `history`, the input also has the assistant's previous turn."""
    parts = split(read_exchanges(data), lambda exchange: (exchange.question.attenuated, exchange.reply.attenuated))
    asked = [word for exchange in parts["train"] for word in exchange.question.attenuated.split()]
    said = [word for exchange in parts["train"] for word in exchange.reply.attenuated.split()]
    inputs = Vocabulary(vocabulary(asked + said))
    words = vocabulary([BOUNDARY, *(word for word in said if word not in SLOT_WORDS)])
    outputs = Vocabulary([*words, *SLOT_WORDS])  # the ids after the words' are those of the memory's items
    cases = {name: [_case(each, level, history, inputs, outputs) for each in part] for name, part in parts.items()}
    spec = Spec(
        input_vocabulary=len(inputs),
        output_vocabulary=len(words),
        features=1,
        memory_features=cases["train"][0].arrays["memory"].shape[1],
        pair_features=1,
        heads={HEAD: Head(side="output", classes=len(words), points=True)},
        relations=2,
        encoder_blocks=1,
    )
    return Task(spec, cases, *inputs.ids([RARE]), *outputs.ids([BOUNDARY]))
