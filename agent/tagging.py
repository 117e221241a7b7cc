"""Completes a detector that only tags spans."""

from felicity.components.detector.gat import GatDetector
from felicity.components.protocols import Closes, Opens


class TaggedDetector(GatDetector):
    """The agent sees only this stage, so it opens and closes the tagger too."""

    async def open(self) -> None:
        await super().open()
        if isinstance(self.tagger, Opens):
            await self.tagger.open()

    async def close(self) -> None:
        if isinstance(self.tagger, Closes):
            await self.tagger.close()
