"""Stage 3: from a template to a reply. It is the product's filler, with more traits for each cell."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.gat_paper.alignment import SLOTS, Utterance, Value, spelt, substitute
from benchmarks.gat_paper.exchanges import Exchange, Row, read_exchanges
from benchmarks.gat_paper.tasks import HEAD, Case, Task, split
from felicity.components.facts import Role
from felicity.components.filler.features import Item, arrays, forms, slot_places
from felicity.components.gat.model import BASE_WEIGHTS, read_manifest
from felicity.components.gat.spec import IGNORED, Head
from felicity.components.mapper.tokens import RARE, Vocabulary
from felicity.training.identities import ids_of
from felicity.training.mapper import vocabulary

_FORM = "form"  # a second head, for how the value is spelt
_ROWS = 7
_NAMING = ("poi", "event", "location")


def _template(reply: Utterance) -> str:
    return substitute(reply.words, reply.spans, (f"{{{value.slot}}}" for value in reply.values))


def _result(exchange: Exchange) -> list[Row]:
    """What a right query would give: few whole rows that hold the reply's cells."""
    said, heard = set(exchange.reply.values), set(exchange.heard)
    mentioned, missing, chosen = said | heard, said - heard, []

    def fit(row: Row) -> tuple[bool, int, int]:
        named = any(value.slot in _NAMING and value in mentioned for value in row)
        return named, len(said.intersection(row)), len(heard.intersection(row))

    for row in sorted(exchange.rows, key=fit, reverse=True):
        if missing.intersection(row):
            chosen.append(row)
            missing.difference_update(row)
    return sorted(chosen, key=exchange.rows.index)


def _memory(exchange: Exchange) -> list[tuple[Value, int | None]]:
    """Each cell with its row, and then the driver's own values."""
    rows = _result(exchange)
    own = [value for value in dict.fromkeys(exchange.heard) if not any(value in row for row in rows)]
    return [*((value, place) for place, row in enumerate(rows) for value in row), *((value, None) for value in own)]


def _traits(exchange: Exchange, values: Sequence[Value]) -> np.ndarray:
    """For each value: its slot, who said it, and whether it is a number and the least or greatest of its slot."""
    previous = exchange.earlier[-1].reply.values if exchange.earlier else []
    figures = {value: int(found[0]) for value in values if (found := re.match(r"\d+", value.text))}
    traits = []
    for value in values:
        rivals = [figure for other, figure in figures.items() if other.slot == value.slot]
        size = [figures[value] == pick(rivals) for pick in (min, max)] if value in figures else [False, False]
        said = [value in source for source in (exchange.heard, exchange.question.values, previous)]
        traits.append([*(value.slot == slot for slot in SLOTS), *said, value in figures, *size])
    return np.array(traits, np.float16)


def _places(memory: Sequence[tuple[Value, int | None]]) -> np.ndarray:
    """For each value: which row it is in, and whether it is the second of its slot there, as a day's high is."""
    cells = [(value.slot, row) for value, row in memory]
    return np.array(
        [[*(c[1] == n for n in range(_ROWS)), c in cells[:place]] for place, c in enumerate(cells)], np.float16
    )


def _fill(reply: Utterance, values: Sequence[Value], chosen: Sequence[int], spellings: Sequence[int]) -> str:
    texts = [("", "", ""), *map(spelt, values)]  # the head's one class leaves a slot empty
    filled = (texts[chosen[place]][spellings[place]] for place in slot_places(_template(reply)))
    said = substitute(reply.words, reply.spans, filled)
    return " ".join(said.split())


def _fill_in_order(reply: Utterance, values: Sequence[Value]) -> str:
    """The rule to beat: a slot's first use takes its first value, its second the second, and so on."""
    used: Counter[str] = Counter()
    texts = []
    for slot, _ in reply.values:
        fitting = [value.text for value in values if value.slot == slot] or [""]
        texts.append(fitting[used[slot] % len(fitting)])
        used[slot] += 1
    return substitute(reply.words, reply.spans, texts)


def _case(exchange: Exchange, known: Vocabulary) -> Case:
    reply, template = exchange.reply, _template(exchange.reply)
    memory = _memory(exchange) or [(Value("", ""), None)]  # the product's features need an item
    values = [value for value, _ in memory]
    items = [Item(value.slot, Role.NAME if value.slot in _NAMING else Role.CELL, row) for value, row in memory]
    inputs = arrays(template, items, known)
    targets = np.full(len(inputs["tokens"]), IGNORED)
    targets[slot_places(template)] = [values.index(value) + 1 if value in values else 0 for value in reply.values]
    spellings = np.full_like(targets, IGNORED)
    typed = ((" ".join(reply.words[start:end]), spelt(value)) for start, end, value in reply.spans)
    spellings[slot_places(template)] = [own.index(text) for text, own in typed]
    inputs |= {
        "memory": np.hstack([inputs["memory"], _traits(exchange, values), _places(memory)]),
        "slots": ids_of(value.slot for value in values),
        "values": ids_of(values),
        HEAD: targets,
        _FORM: spellings,
    }
    given = frozenset(" ".join([template, *(text for value in values for text in spelt(value))]).split())
    return Case(inputs, reply.text, partial(_fill, reply, values), _fill_in_order(reply, values), given)


def task(data: Path) -> Task:
    """Rows come in the knowledge base's order, which need not be the reply's."""
    parts = split((each for each in read_exchanges(data) if each.reply.spans), lambda exchange: exchange.reply.text)
    known = Vocabulary(vocabulary(form for exchange in parts["train"] for form in forms(_template(exchange.reply))))
    cases = {name: [_case(exchange, known) for exchange in part] for name, part in parts.items()}
    changes = {
        "input_vocabulary": len(known),
        "memory_features": cases["train"][0].arrays["memory"].shape[1],
        "heads": {HEAD: Head(side="input", classes=1, points=True), _FORM: Head(side="input", classes=3)},
    }
    spec = read_manifest(BASE_WEIGHTS / "filler", "filler").spec.model_copy(update=changes)
    return Task(spec, cases, *known.ids([RARE]))
