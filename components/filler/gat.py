"""The default filler: a GAT that points each slot of a template at one fact of the brief."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from felicity.components.facts import Brief, Draft
from felicity.components.filler.features import Item, arrays, items, slot_places
from felicity.components.filler.lookup import candidates, draft
from felicity.components.gat.stage import GatStage, Memo
from felicity.components.mapper.tokens import Vocabulary

HEAD = "fact"


class GatFiller(GatStage):
    stage = "filler"

    def __init__(self, model: Path | None = None) -> None:
        super().__init__(model)
        self._chosen: Memo[tuple[str, tuple[Item, ...]], list[int]] = Memo()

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
        memory = items(brief)
        places = await self._chosen.get((template, memory), lambda: self._choose(template, memory, choices))
        return draft(template, brief, places)

    def _choose(self, template: str, memory: tuple[Item, ...], choices: Sequence[list[int]]) -> list[int]:
        logits = self._model.run(arrays(template, memory, self._vocabulary))[HEAD]
        scores = logits[slot_places(template), -len(memory) :]
        return [own[row[own].argmax()] for own, row in zip(choices, scores, strict=True)]
