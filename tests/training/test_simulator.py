from itertools import islice
from random import Random

from felicity.components.detector.labels import Use
from felicity.components.encoder import load_encoder
from felicity.components.messages import Intent
from felicity.training.simulator.catalogue import sketches
from felicity.training.simulator.turns import simulate
from felicity.training.targets import study


def simulated(count, seed=0):
    return list(islice(simulate(Random(seed)), count))


def test_it_covers_every_intent_on_over_a_hundred_tables_and_leaks_no_markup():
    turns = [example.turn for example in simulated(3000)]
    assert len(sketches()) > 100
    assert {intent for turn in turns for intent in turn.intents} == set(Intent)
    assert not [turn.text for turn in turns if set(turn.text) & set("{}[]")]
    assert all(turn.text[mark.start : mark.end].strip() for turn in turns for mark in turn.marks)


def test_a_seed_fixes_the_turns():
    assert [example.turn for example in simulated(200)] == [example.turn for example in simulated(200)]


def test_values_link_to_themselves_or_to_the_column_that_lacks_them():
    held = lacked = 0
    for example in simulated(300):
        reading, targets = study(example, load_encoder())
        links = [int(link) for link, use in zip(targets["link"], targets["use"], strict=True) if use == Use.VALUE]
        items = [reading.items[link - 1] for link in links if link > 0]
        assert {item.column.name for item in items} <= {mark.meaning.column for mark in example.turn.marks}
        held += sum(item.candidate is not None for item in items)
        lacked += sum(item.candidate is None and item.column.kind.worded for item in items)
    assert held > 4 * lacked > 0
