"""What the decoder needs from a language model, and from whatever limits its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np

from felicity.components.runtime import Floats

Tokens: TypeAlias = tuple[int, ...]


class Speaker(Protocol):
    def predict(self, texts: Sequence[Tokens]) -> Floats:
        """Finite log-probabilities of the next token, as [text, row, token].

        Row 0 is P_LM, which alone sees the input. The literal speakers S0 follow, the target attribute's first.
        The texts are of one length, and each extends a text of the call before.
        """
        ...


@dataclass(frozen=True)
class Paired:
    """P_LM from one model, and the literal speakers from another that has the same vocabulary."""

    content: Speaker
    literal: Speaker

    def predict(self, texts: Sequence[Tokens]) -> Floats:
        parts = self.content.predict(texts), self.literal.predict(texts)
        size = min(part.shape[-1] for part in parts)  # models of one family pad their vocabulary differently
        return np.concatenate([part[..., :size] for part in parts], axis=1)


class Language(Protocol):
    def allowed(self, text: Tokens) -> Sequence[int] | None:
        """The tokens that may come next: None if any may, and none once the text is whole."""
        ...


@dataclass(frozen=True)
class FreeText:
    """Any tokens, up to a limit or a stop token."""

    limit: int
    stops: frozenset[int] = frozenset()

    def allowed(self, text: Tokens) -> Sequence[int] | None:
        return () if len(text) >= self.limit or self.stops.intersection(text[-1:]) else None
