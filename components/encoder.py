"""The frozen sentence encoder that gives the detector and the mapper their sense of words."""

import logging
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from felicity.components.runtime import Array, Floats, open_session
from felicity.kb.errors import UnavailableError, UsageError

WIDTH = 384
FOLDER_VARIABLE = "FELICITY_ENCODER"
_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # the weights were trained on this revision's outputs
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_PHRASE_LENGTH = 80
_MAX_PIECES = 512

logger = logging.getLogger(__name__)


class Pieces(NamedTuple):
    ids: list[int]
    shares: NDArray[np.bool_]  # which pieces make up the whole text, and then each word


def unit(vectors: Array) -> Array:
    scaled: Array = vectors / ((vectors * vectors).sum(-1)[..., None] + 1e-12) ** 0.5
    return scaled


class Encoder:
    """Texts run one at a time: int8 scales are set per batch, so a batch would make them depend on each other."""

    def __init__(self, tokenizer: Tokenizer, model: Path) -> None:
        self._tokenizer = tokenizer
        self._session = open_session(model)
        self._inputs = [taken.name for taken in self._session.get_inputs()]
        self.phrase = lru_cache(maxsize=1 << 15)(self._phrase)
        self._start, self._end = tokenizer.encode("").ids
        self._pieces = lru_cache(maxsize=1 << 15)(lambda word: tokenizer.encode(word).ids[1:-1])

    def tuned(self, model: Path) -> "Encoder":
        """An encoder with the same word pieces and other weights."""
        return Encoder(self._tokenizer, model)

    def split(self, words: Sequence[str]) -> Pieces:
        owned = [(owner, piece) for owner, word in enumerate(words) for piece in self._pieces(word)]
        owners, ids = zip((-1, self._start), *owned[: _MAX_PIECES - 2], (-1, self._end), strict=True)
        shares = np.equal(owners, np.arange(-1, len(words))[:, None])
        shares[0] = True
        return Pieces(list(ids), shares)

    def words(self, pieces: Pieces) -> Floats:
        """A vector for the whole text and then for each word."""
        return unit(pieces.shares.astype(np.float32) @ self._run(pieces.ids))

    def _phrase(self, text: str) -> Floats:
        mean: Floats = self._run(self._tokenizer.encode(text[:_PHRASE_LENGTH]).ids).mean(0)
        return unit(mean)

    def _run(self, pieces: Sequence[int]) -> Floats:
        ids = np.array([pieces], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Floats = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0]
        return states


def load_encoder() -> Encoder:
    """The process's one encoder: from the folder in FELICITY_ENCODER, the hub's cache or, once, the hub."""
    return _load(os.environ.get(FOLDER_VARIABLE))


def load_reader(model: Path | None) -> Encoder:
    """The encoder that reads utterances for a detector: its own tuned copy, if it has one."""
    return load_encoder().tuned(model) if model else load_encoder()


@cache
def _load(folder: str | None) -> Encoder:
    pieces, model = (Path(folder, name) if folder else _fetch(name) for name in _FILES)
    if not (pieces.is_file() and model.is_file()):
        raise UsageError(f"{FOLDER_VARIABLE} is {folder}. Put {' and '.join(_FILES)} from {_REPOSITORY} there.")
    tokenizer = Tokenizer.from_file(str(pieces))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_PIECES)
    return Encoder(tokenizer, model)


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(_REPOSITORY, name, revision=_REVISION), str):
        return Path(cached)
    logger.info("Downloading %s of %s. This happens once.", name, _REPOSITORY)
    try:
        return Path(hf_hub_download(_REPOSITORY, name, revision=_REVISION))
    except Exception as error:  # the hub client raises its HTTP library's errors as well as its own
        raise UnavailableError(
            f"Could not download the encoder {_REPOSITORY} from the Hugging Face hub. "
            f"Check the network, or set {FOLDER_VARIABLE} to a folder that holds a copy."
        ) from error
