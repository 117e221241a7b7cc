"""The frozen sentence encoder that gives the detector and the mapper their sense of words."""

import logging
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from felicity.components.runtime import Floats, open_session
from felicity.kb.errors import UnavailableError, UsageError

WIDTH = 384
FOLDER_VARIABLE = "FELICITY_ENCODER"
_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # the weights were trained on this revision's outputs
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_PHRASE_LENGTH = 80

logger = logging.getLogger(__name__)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled


class Encoder:
    """Texts run one at a time: int8 scales are set per batch, so a batch would make them depend on each other."""

    def __init__(self, tokenizer: Path, model: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(512)
        self._session = open_session(model)
        self.phrase = lru_cache(maxsize=1 << 15)(self._phrase)

    def words(self, words: Sequence[str]) -> tuple[Floats, list[int]]:
        """A vector for the whole text and then for each word, and how many word pieces each took."""
        encoding = self._tokenizer.encode(list(words), is_pretokenized=True)
        owners = np.array([-1 if word is None else word for word in encoding.word_ids])
        shares = (owners == np.arange(-1, len(words))[:, None]).astype(np.float32)
        shares[0] = 1
        return unit(shares @ self._run(encoding.ids)), shares.sum(1).astype(int).tolist()

    def _phrase(self, text: str) -> Floats:
        return unit(self._run(self._tokenizer.encode(text[:_PHRASE_LENGTH]).ids).mean(0))

    def _run(self, pieces: Sequence[int]) -> Floats:
        ids = np.array([pieces], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Floats = self._session.run(None, feed)[0][0]
        return states


def load_encoder() -> Encoder:
    """The process's one encoder: from the folder in FELICITY_ENCODER, the hub's cache or, once, the hub."""
    return _load(os.environ.get(FOLDER_VARIABLE))


@cache
def _load(folder: str | None) -> Encoder:
    if not folder:
        return Encoder(*map(_fetch, _FILES))
    paths = [Path(folder, name) for name in _FILES]
    if not all(path.is_file() for path in paths):
        raise UsageError(f"{FOLDER_VARIABLE} is {folder}. Put {' and '.join(_FILES)} from {_REPOSITORY} there.")
    return Encoder(*paths)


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
