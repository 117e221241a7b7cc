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
from felicity.components.gat.model import softmax
from felicity.components.gat.spec import Arrays
from felicity.components.gat.stage import GatStage, Memo
from felicity.components.mapper.choosing import Merger, consensus
from felicity.components.mapper.decoding import decode, search
from felicity.components.mapper.features import EARLIER, OCCASIONS, SCALE, Codec, View, occasion, served_view, view
from felicity.components.mapper.guessing import Guesser
from felicity.components.mapper.tokens import join_template
from felicity.components.runtime import Floats
from felicity.components.state import BotTurn
from felicity.kb.errors import UsageError

HEAD = "template"
LONGEST_FREE = 64  # tokens

_SPARE_TOKENS = 40


class GatMapper(GatStage):
    """For a free brief, it writes `beams` replies and chooses among those that pass the fact check."""

    stage = "mapper"

    def __init__(self, model: Path | None = None, beams: int = 24) -> None:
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
            return await asyncio.to_thread(
                lambda: consensus(self._proposals(view(brief, utterance, previous), brief), brief)
            )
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

    def _proposals(self, shown: View, brief: Brief) -> list[tuple[float, str]]:
        """Likely templates for a free brief, with their log chances."""
        if EARLIER not in self._codec.inputs.forms:
            raise UsageError("A free builder needs a mapper that `felicity train` made with it.")
        inputs, boundary, merger = self.inputs(shown), self._codec.boundary, Merger(self._codec, brief)

        def predict(prefixes: list[list[int]]) -> Floats:
            batch = {name: np.repeat(array[None], len(prefixes), 0) for name, array in inputs.items()}
            logits = self._model.run_batch(batch | {"prefix": np.array([[boundary, *said] for said in prefixes])})
            return merger.merged(softmax(logits[HEAD][:, -1]))

        found = search(predict, boundary, self._beams, LONGEST_FREE)
        return [(score, join_template(self._codec.tokens(outputs, brief))) for score, outputs in found]
