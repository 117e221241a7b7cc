"""The default detector."""

import asyncio
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from felicity.components.detector.assembly import assemble
from felicity.components.detector.clues import Clues, clues_by_table
from felicity.components.detector.decoding import Decoded, decode
from felicity.components.detector.features import Reading, read, shortlist
from felicity.components.detector.jargon import Jargon
from felicity.components.detector.tokens import covering, tokenize
from felicity.components.encoder import Encoder, load_encoder, load_reader
from felicity.components.gat.spec import Arrays
from felicity.components.gat.stage import GatStage
from felicity.components.mapper.tokens import Vocabulary
from felicity.components.messages import Detection
from felicity.components.protocols import Closes, Opens, SpanTagger, Turn
from felicity.components.runtime import Floats

_STAYING = 0.5  # how much better another table must fit than the one under discussion


class GatDetector(GatStage):
    stage = "detector"

    def __init__(self, model: Path | None = None, tagger: SpanTagger | None = None) -> None:
        super().__init__(model)
        self.tagger = tagger
        self._aside = ThreadPoolExecutor(thread_name_prefix="felicity-reader")
        self._begun: dict[str, Future[Floats]] = {}

    @cached_property
    def jargon(self) -> Jargon:
        return Jargon.read(self._model.manifest.vocabularies)

    @cached_property
    def forms(self) -> Vocabulary:
        return Vocabulary(self._model.manifest.vocabularies["forms"])

    @cached_property
    def _reader(self) -> Encoder:
        return load_reader(self._model.reader)

    async def open(self) -> None:
        await asyncio.gather(asyncio.to_thread(load_encoder), asyncio.to_thread(lambda: self.forms))
        await asyncio.to_thread(lambda: self._reader)
        if isinstance(self.tagger, Opens):
            await self.tagger.open()

    async def close(self) -> None:
        if isinstance(self.tagger, Closes):
            await self.tagger.close()

    @contextmanager
    def anticipating(self, text: str) -> Iterator[None]:
        """The reader needs no GIL, so the look-up and the features are made meanwhile."""
        self._begun[text] = self._aside.submit(self._read, text)
        try:
            yield
        finally:
            self._begun.pop(text, None)

    async def detect(self, turn: Turn) -> Detection:
        tagged = await self.tagger.tag(turn.text) if self.tagger else ()
        begun = self._begun.get(turn.text) or self._aside.submit(self._read, turn.text)
        return await asyncio.to_thread(self._detect, turn, tagged, begun)

    def inputs(self, reading: Reading, vectors: Floats) -> Arrays:
        """What the network is shown. An ablation overrides this."""
        return reading.inputs(self.forms, vectors)

    def _read(self, text: str) -> Floats:
        return self._reader.words(load_encoder().split([token.text for token in tokenize(text)]))

    def _detect(self, turn: Turn, tagged: Sequence[tuple[int, int]], in_context: Future[Floats]) -> Detection:
        encoder, tables = load_encoder(), clues_by_table(self.jargon.hear(turn))
        pieces = encoder.split([token.text for token in tables[0].tokens])
        readings = [read(clues, encoder, pieces) for clues in shortlist(tables, encoder)]
        vectors, values = in_context.result(), [covering(tables[0].tokens, *span) for span in tagged]

        def understand(reading: Reading) -> tuple[Clues, Decoded]:
            return reading.clues, decode(reading, self._model.run(self.inputs(reading, vectors)), values)

        def merit(understood: tuple[Clues, Decoded]) -> float:
            clues, decoded = understood
            return decoded.fit + _STAYING * (clues.profile.table.name == turn.state.table)

        clues, decoded = max(map(understand, readings), key=merit)
        return assemble(clues, decoded.spans, decoded.intents, decoded.restart)
