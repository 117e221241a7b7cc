"""Trains the filler, on the grammar's templates and on such as other mappers might write."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch

from felicity.components.facts import SLOT, Brief, Role
from felicity.components.filler.features import (
    ITEM_TRAITS,
    PAIR_TRAITS,
    TOKEN_TRAITS,
    arrays,
    forms,
    items,
    slot_places,
)
from felicity.components.filler.gat import HEAD
from felicity.components.filler.lookup import look_up
from felicity.components.gat.conditions import SlotNames, SlotValues
from felicity.components.gat.export import export
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import IGNORED, Arrays, Head, Spec
from felicity.components.mapper.grammar import compose
from felicity.components.mapper.tokens import Vocabulary
from felicity.training.briefs import Case, cases
from felicity.training.fitting import fit
from felicity.training.identities import ids_of
from felicity.training.mapper import vocabulary

CONDITIONS = (SlotNames(HEAD, 0.2), SlotValues(HEAD, 0.5))

_LONGEST = 120  # tokens
_NAMED_CELL = (
    "the {label} of {name} is {cell}",
    "{name} has {label} {cell}",
    "{name}'s {label} is {cell}",
    "{cell} for {name}",
    "{cell} is the {label} at {name}",
    "{name}: {cell}",
    "{name} - {cell}",
    "for {name} it is {cell}",
    "{cell} ({name})",
)
_FURTHER_CELL = ("its {label} is {cell}", "{label}: {cell}", "{cell}", "with {cell}", "it has {cell} as its {label}")
_CELL_JOINTS = (", ", " and ", ", and ", " / ", ". ")
_ROW_JOINTS = (". ", "; ", ", ", ", while ", " and ", "\n- ", " or ", ". Then ")
_OPENINGS = ("", "", "Here you go:", "Sure!", "Have a look at these.", "We have", "Try")
_WINNERS = ("{name} wins.", "{name} has the {rank} {rank_label}.", "The {rank} {rank_label} is at {name}.")
_WINNERS_WITH_CELL = ("{name} comes first, at {cell_1}.", "At {cell_1}, {name} is the {rank}.")

Filled = tuple[str, list[int]]
"""A template, and the place in the brief of each slot's fact."""


def _joined(parts: Sequence[Filled], joint: str) -> Filled:
    return joint.join(text for text, _ in parts), [place for _, places in parts for place in places]


def _framed(frame: str, brief: Brief, **places: int | None) -> Filled:
    """The frame with these facts' slots for its own. A slot that has no fact is left out."""
    text = frame.format(**{key: "" if at is None else f"{{{brief.facts[at].slot}}}" for key, at in places.items()})
    return text, [place for key in SLOT.findall(frame) if (place := places[key]) is not None]


def _foreign(brief: Brief, rng: Random) -> Filled:
    """The rows in wording that the grammar never uses: cells before names, names repeated, cells in another order."""
    at = {(fact.slot, fact.row): place for place, fact in enumerate(brief.facts)}
    named, further = rng.choice(_NAMED_CELL), rng.choice(_FURTHER_CELL)
    renames, backwards, cell_joint = rng.random() < 0.25, rng.random() < 0.2, rng.choice(_CELL_JOINTS)
    rows = []
    for row in range(sum(fact.role is Role.NAME for fact in brief.facts)):
        cells = [place for place, fact in enumerate(brief.facts) if fact.row == row and fact.role is not Role.NAME]
        clauses = [
            _framed(
                named if renames or not step else further,
                brief,
                name=at["name", row],
                label=at.get((f"label_{brief.facts[cell].index}", None)),
                cell=cell,
            )
            for step, cell in enumerate(cells[::-1] if backwards else cells)
        ]
        rows.append(_joined(clauses or [("{name}", [at["name", row]])], cell_joint))
    others = [(f"{{{f.slot}}}", [place]) for place, f in enumerate(brief.facts) if f.row is None and f.owed]
    parts = [(rng.choice(_OPENINGS), []), _joined(others, " "), _joined(rows, rng.choice(_ROW_JOINTS))]
    if ("rank", None) in at and rng.random() < 0.7:
        winner = {slot: at.get((slot, 0), at.get((slot, None))) for slot in ("name", "rank", "rank_label", "cell_1")}
        parts.insert(0, _framed(rng.choice((*_WINNERS, *_WINNERS_WITH_CELL)), brief, **winner))
    return _joined(parts, " ")


def fillings(given: Sequence[Case], rng: Random) -> Iterator[tuple[Brief, Filled]]:
    """For each brief with several rows, which are those that leave a choice: the grammar's template and two others."""
    for case in given:
        if any(fact.row for fact in case.brief.facts):
            template = compose(case.brief, case.phrasing)
            yield case.brief, (template, look_up(template, case.brief))
            yield from ((case.brief, _foreign(case.brief, rng)) for _ in range(2))


def encode(brief: Brief, filled: Filled, known: Vocabulary) -> Arrays:
    template, places = filled
    inputs = arrays(template, items(brief), known)
    targets = np.full(len(inputs["tokens"]), IGNORED, np.int16)
    targets[slot_places(template)] = np.add(places, 1)
    slots, values = ids_of(fact.slot for fact in brief.facts), ids_of(fact.parts for fact in brief.facts)
    return inputs | {HEAD: targets, "slots": slots, "values": values}


def hide_words(batch: Batch) -> Batch:
    """Hide some words, since another mapper's will be unfamiliar."""
    tokens = batch["tokens"]
    tokens[(tokens > 0) & (batch[HEAD] == IGNORED) & (torch.rand(tokens.shape) < 0.15).to(tokens.device)] = 1
    return batch


def train(out: Path, seed: int, tables: int = 200, steps: int = 1000) -> None:
    rng = Random(seed)
    lessons = [lesson for lesson in fillings(cases(tables, seed), rng) if len(forms(lesson[1][0])) <= _LONGEST]
    known = Vocabulary(vocabulary(form for _, (template, _) in lessons for form in forms(template)))
    torch.manual_seed(seed)
    spec = Spec(
        input_vocabulary=len(known),
        output_vocabulary=2,
        features=TOKEN_TRAITS,
        memory_features=ITEM_TRAITS,
        pair_features=PAIR_TRAITS,
        heads={HEAD: Head(side="input", classes=1, points=True)},
        width=32,
        encoder_blocks=2,
        decoder_blocks=0,
    )
    generator = Generator(spec)
    fit(
        generator,
        [encode(*lesson, known) for lesson in lessons],
        [encode(*lesson, known) for lesson in fillings(cases(15, seed, held_out=True), rng)],
        steps=steps,
        seed=seed,
        conditions=CONDITIONS,
        batch_size=24,
        learning_rate=5e-3,
        augment=hide_words,
    )
    export(generator, out, "filler", {"forms": known.forms})
