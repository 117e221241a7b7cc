"""A detector that only tags spans, on any Hugging Face token classifier.

Felicity links each span to a column and a value, and supplies the operators, the request and what carries over.
"""

import asyncio

from transformers import pipeline


class EntityTagger:
    def __init__(self, model: str, threshold: float = 0.5) -> None:
        self._model, self._threshold = model, threshold
        self._busy = asyncio.Lock()  # a pipeline is not safe to share between threads

    async def open(self) -> None:
        """The agent calls this once, before the first turn."""
        self._classify = await asyncio.to_thread(
            pipeline, "token-classification", model=self._model, aggregation_strategy="first"
        )

    async def tag(self, text: str) -> list[tuple[int, int]]:
        async with self._busy:
            entities = await asyncio.to_thread(self._classify, text)
        return [(entity["start"], entity["end"]) for entity in entities if entity["score"] >= self._threshold]
