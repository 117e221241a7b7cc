"""What the style adapter needs from the model that chooses its words."""

from collections.abc import Sequence
from typing import Protocol

from felicity.components.facts import Act
from felicity.components.rsa.speaker import Speaker


class Voice(Protocol):
    @property
    def end(self) -> int:
        """The token that ends a reply."""
        ...

    def tokenize(self, wording: str) -> list[tuple[int, str]]:
        """Each token, with the text that it stands for."""
        ...

    def speaker(self, template: str, act: Act, audiences: Sequence[str]) -> Speaker:
        """A speaker that rewords the template for the first audience, with the others as distractors."""
        ...
