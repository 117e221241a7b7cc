"""The default mapper: a GAT that writes words, and points at its memory for each slot."""

import asyncio
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from felicity.components.detector.memory import embed
from felicity.components.encoder import load_encoder
from felicity.components.facts import Brief
from felicity.components.gat.model import Model
from felicity.components.gat.spec import Arrays
from felicity.components.mapper.decoding import decode
from felicity.components.mapper.features import SCALE, Codec, Item, View, view
from felicity.components.mapper.guessing import Guesser
from felicity.components.mapper.tokens import join_template
from felicity.components.state import BotTurn

HEAD = "template"

_REMEMBERED_SHAPES = 1024
_REMEMBERED_CONTEXTS = 16
_SPARE_TOKENS = 40


class GatMapper:
    def __init__(self, model: Path | None = None) -> None:
        self._folder = model
        self._guesser = Guesser()
        self._written = lru_cache(_REMEMBERED_SHAPES)(self._nothing_written)

    @cached_property
    def _model(self) -> Model:
        return Model("mapper", self._folder)

    @cached_property
    def _codec(self) -> Codec:
        return Codec.of(self._model.manifest.vocabularies)

    async def open(self) -> None:
        await asyncio.to_thread(lambda: (self._codec, load_encoder()))

    async def map(self, brief: Brief, utterance: str, previous: BotTurn | None) -> str:
        return await asyncio.to_thread(self._map, brief, utterance, previous)

    def inputs(self, shown: View) -> Arrays:
        """What the network is shown. An ablation overrides this."""
        arrays = self._codec.arrays(shown)
        vectors = embed((text for item in shown.memory for text in item.texts), load_encoder())
        return arrays | {"memory": np.hstack([vectors.reshape(len(shown.memory), -1) * SCALE, arrays["memory"]])}

    @staticmethod
    def _nothing_written(heading: tuple[str, str], memory: tuple[Item, ...]) -> dict[tuple[str, ...], list[int]]:
        """Where the outputs for one shape of brief are kept, by their context."""
        return {}

    def _map(self, brief: Brief, utterance: str, previous: BotTurn | None) -> str:
        shown = view(brief, utterance, previous)
        written = self._written(shown.heading, shown.memory)
        if (outputs := written.get(shown.context)) is None:
            earlier = list(written.values())
            guess = earlier[-1] if earlier else self._codec.outputs(self._guesser.guess(brief), brief)
            outputs = self._write(shown, guess)
            if len(written) < _REMEMBERED_CONTEXTS:
                written[shown.context] = outputs
        template = join_template(self._codec.tokens(outputs, brief))
        self._guesser.observe(brief, template)
        return template

    def _write(self, shown: View, guess: Sequence[int]) -> list[int]:
        inputs, boundary = self.inputs(shown), self._codec.boundary

        def predict(tokens: Sequence[int]) -> list[int]:
            logits = self._model.run(inputs | {"prefix": np.array([boundary, *tokens])})[HEAD]
            chosen: list[int] = logits[:, :-1].argmax(-1).tolist()  # the last item is the table, which is no slot
            return chosen

        return decode(predict, guess, boundary, limit=2 * len(guess) + _SPARE_TOKENS)
