"""The default voice: a GAT that rewords a template, with the audience in its memory."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from felicity.components.facts import Act
from felicity.components.gat.model import Model
from felicity.components.gat.spec import Arrays
from felicity.components.rsa.equations import normalise
from felicity.components.rsa.speaker import Speaker, Tokens
from felicity.components.runtime import Floats

STAGE, HEAD = "stylist", "word"
RESERVED = ("<pad>", "<start>", "<end>", "<unknown>", "<nothing>", "<unseen>", *(f"<{act}>" for act in Act))
_PAD, START, END, UNKNOWN, _NOTHING, _UNSEEN = range(6)
_WORD = re.compile(r"\s*(?:\{\w+\}|[\w'’]+|\S)")


def split(wording: str) -> list[str]:
    return _WORD.findall(wording)


class Vocabulary:
    """Turns text and audiences into the network's arrays, for training and serving alike."""

    def __init__(self, words: Sequence[str], audiences: Sequence[str]) -> None:
        self.words, self.audiences = list(words), list(audiences)
        self._ids = {word: number for number, word in enumerate(words)}

    def tokenize(self, wording: str) -> list[tuple[int, str]]:
        """Saying nothing has a token, or it would be judged by the word after it, which may be unknown."""
        return [(self._ids.get(word.strip(), UNKNOWN), word) for word in split(wording)] or [(_NOTHING, "")]

    def source(self, template: str, act: Act) -> list[int]:
        return [self._ids[f"<{act}>"], *(token for token, _ in self.tokenize(template))]

    def inputs(self, source: Sequence[int] | None, audience: str, length: int = 1) -> Arrays:
        """A literal speaker has no source, as the listener who imagines it has not seen the draft."""
        tokens = list(source or [_UNSEEN])
        tokens += [_PAD] * (length - len(tokens))
        return {
            "tokens": np.array(tokens),
            "features": np.zeros((len(tokens), 1), np.float32),
            "memory": np.array([[name == audience for name in self.audiences]], np.float32),
            "pairs": np.zeros((len(tokens), 1, 1), np.float32),
        }


@dataclass(frozen=True)
class _Speaker:
    model: Model
    rows: Arrays

    def predict(self, texts: Sequence[Tokens]) -> Floats:
        count = len(self.rows["tokens"])
        batch = {name: np.concatenate([rows] * len(texts)) for name, rows in self.rows.items()}
        batch["prefix"] = np.array([(START, *text) for text in texts]).repeat(count, 0)
        return normalise(self.model.run_batch(batch)[HEAD][:, -1]).reshape(len(texts), count, -1)


class Stylist:
    end = END

    def __init__(self, folder: Path | None = None) -> None:
        self._model = Model(STAGE, folder)
        self._vocabulary = Vocabulary(**self._model.manifest.vocabularies)

    def tokenize(self, wording: str) -> list[tuple[int, str]]:
        return self._vocabulary.tokenize(wording)

    def speaker(self, template: str, act: Act, audiences: Sequence[str]) -> Speaker:
        source = self._vocabulary.source(template, act)
        rows = [self._vocabulary.inputs(source, audiences[0])]
        rows += [self._vocabulary.inputs(None, audience, len(source)) for audience in audiences]
        return _Speaker(self._model, {name: np.stack([row[name] for row in rows]) for name in rows[0]})
