"""A trained GAT, served without torch."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from felicity.components.gat.spec import FORMAT, INPUTS, Arrays, Manifest
from felicity.components.runtime import Floats, open_session
from felicity.kb.errors import UsageError

BASE_WEIGHTS = Path(__file__).parent.parent / "weights"
GRAPH, MANIFEST, READER = "model.onnx", "model.json", "reader.onnx"


def read_manifest(folder: Path, stage: str) -> Manifest:
    try:
        saved = json.loads((folder / MANIFEST).read_bytes())
        if saved["format"] > FORMAT:
            raise UsageError(f"The model in {folder} has format {saved['format']}, not {FORMAT}. Upgrade Felicity.")
        manifest = Manifest.model_validate(saved)
    except UsageError:
        raise
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{folder} has no readable {MANIFEST}. Give the folder of a trained model.") from error
    if manifest.stage != stage:
        raise UsageError(f"The model in {folder} is a {manifest.stage}. Give the folder of a {stage}.")
    return manifest


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Floats = raised / raised.sum(-1, keepdims=True)
    return chances


class Model:
    def __init__(self, stage: str, folder: Path | None = None) -> None:
        folder = folder or BASE_WEIGHTS
        folder = folder / stage if (folder / stage).is_dir() else folder  # one that holds several stages
        self.manifest = read_manifest(folder, stage)
        self.reader = folder / READER if self.manifest.reader else None
        self._session = open_session(folder / GRAPH)
        self._heads = list(self.manifest.spec.heads)

    def run_batch(self, batch: Arrays) -> dict[str, Floats]:
        """The logits of each head."""
        feed = {name: _widen(batch[name]) for name in INPUTS}
        return dict(zip(self._heads, self._session.run(self._heads, feed), strict=True))

    def run(self, example: Arrays) -> dict[str, Floats]:
        batch: Arrays = {name: example[name][None] for name in INPUTS}
        return {name: logits[0] for name, logits in self.run_batch(batch).items()}


def _widen(array: NDArray[np.generic]) -> NDArray[np.generic]:
    return array.astype(np.float32 if array.dtype.kind == "f" else np.int64, copy=False)
