"""The default mapper: a GAT that writes words, and points at its memory for each slot."""

import asyncio
import warnings
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from felicity.components.detector.memory import embed
from felicity.components.encoder import load_encoder
from felicity.components.facts import Brief
from felicity.components.gat.spec import Arrays
from felicity.components.gat.stage import GatStage, Memo
from felicity.components.mapper.choosing import choose
from felicity.components.mapper.decoding import decode
from felicity.components.mapper.features import HEAD, OCCASIONS, SCALE, Codec, View, occasion, served_view, view
from felicity.components.mapper.guessing import Guesser
from felicity.components.mapper.searching import search
from felicity.components.mapper.tokens import join_template
from felicity.components.state import BotTurn
from felicity.kb.errors import UsageError

_SPARE_TOKENS = 40


class GatMapper(GatStage):
    """For a free brief, it writes `beams` replies and chooses among those that pass the fact check."""

    stage = "mapper"

    def __init__(self, model: Path | None = None, beams: int = 16) -> None:
        if beams < 1:
            raise UsageError(f"mapper.beams: {beams} is too few. Give 1 or more.")
        super().__init__(model)
        self._beams = beams
        self._guesser = Guesser()
        self._written: Memo[View, str] = Memo()

    @cached_property
    def _codec(self) -> Codec:
        return Codec.of(self._model.manifest.vocabularies)

    @cached_property
    def _occasions(self) -> frozenset[str]:
        return frozenset(self._model.manifest.vocabularies.get(OCCASIONS, ()))

    async def open(self) -> None:
        await asyncio.to_thread(lambda: (self._codec, self._occasions, load_encoder()))

    async def map(self, brief: Brief, utterance: str, previous: BotTurn | None) -> str:
        if brief.free:
            return await asyncio.to_thread(self._compose, view(brief, utterance, previous), brief)
        if self._model.manifest.members:
            raise UsageError("This mapper was made with a free builder. Give it `builder: {type: open, free: true}`.")
        if brief.leeway is None and self._occasions:
            warnings.warn("The mapper is tuned, but speaks in your words only with `builder: open`.", stacklevel=1)
        elif brief.leeway and occasion(brief) not in self._occasions:
            brief = brief.plain
        shown = served_view(brief, utterance, previous)
        return await self._written.get(shown, lambda: self._write(shown, brief))

    def inputs(self, shown: View) -> Arrays:
        """What the network is shown. An ablation overrides this."""
        arrays = self._codec.arrays(shown)
        vectors = embed((text for item in shown.memory for text in item.texts), load_encoder())
        return arrays | {"memory": np.hstack([vectors.reshape(len(shown.memory), -1) * SCALE, arrays["memory"]])}

    def _write(self, shown: View, brief: Brief) -> str:
        inputs, boundary = self.inputs(shown), self._codec.boundary

        def predict(tokens: Sequence[int]) -> list[int]:
            logits = self._model.run(inputs | {"prefix": np.array([boundary, *tokens])})[HEAD]
            chosen: list[int] = (logits[:, 2:-1].argmax(-1) + 2).tolist()  # never padding, a rare word or the table
            return chosen

        guess = self._codec.outputs(self._guesser.guess(brief), brief.plain)
        outputs = decode(predict, guess, boundary, limit=2 * len(guess) + _SPARE_TOKENS)
        template = join_template(self._codec.tokens(outputs, brief))
        self._guesser.observe(brief.plain, template)
        return template

    def _compose(self, shown: View, brief: Brief) -> str:
        if not self._model.manifest.members:
            raise UsageError("A free builder needs a mapper that `felicity train` made with it.")
        return choose(search(self._model, self.inputs(shown), self._codec, brief, self._beams), self._codec, brief)
