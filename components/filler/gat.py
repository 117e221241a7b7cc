"""The default filler: a GAT that points each slot of a template at one fact of the brief."""

import asyncio
from functools import cached_property, lru_cache
from pathlib import Path

from felicity.components.facts import Brief, Draft
from felicity.components.filler.features import Item, arrays, items, slot_places
from felicity.components.filler.lookup import candidates, draft
from felicity.components.gat.model import Model
from felicity.components.mapper.tokens import Vocabulary
from felicity.components.runtime import Floats

HEAD = "fact"

_REMEMBERED_TEMPLATES = 1024


class GatFiller:
    def __init__(self, model: Path | None = None) -> None:
        self._folder = model
        self._scores = lru_cache(_REMEMBERED_TEMPLATES)(self._score)

    @cached_property
    def _model(self) -> Model:
        return Model("filler", self._folder)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._model.manifest.vocabularies["forms"])

    async def open(self) -> None:
        await asyncio.to_thread(lambda: self._vocabulary)

    async def fill(self, template: str, brief: Brief) -> Draft:
        """The network chooses among the facts that go by a slot's name, and so is not run if none has a rival."""
        choices = candidates(template, brief)
        if all(len(fitting) == 1 for fitting in choices):
            return draft(template, brief, [fitting[0] for fitting in choices])
        scores = await asyncio.to_thread(self._scores, template, items(brief))
        return draft(template, brief, [own[row[own].argmax()] for own, row in zip(choices, scores, strict=True)])

    def _score(self, template: str, memory: tuple[Item, ...]) -> Floats:
        """For each slot, the logit of each fact."""
        logits = self._model.run(arrays(template, memory, self._vocabulary))[HEAD]
        return logits[slot_places(template), -len(memory) :]
