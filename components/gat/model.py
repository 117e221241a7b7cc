"""A trained GAT, served without torch."""

import json
from collections.abc import Sequence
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


def member_graph(place: int) -> str:
    return f"model{place + 1}.onnx" if place else GRAPH


class Model:
    def __init__(self, stage: str, folder: Path | None = None) -> None:
        folder = folder or BASE_WEIGHTS
        folder = folder / stage if (folder / stage).is_dir() else folder  # one that holds several stages
        self.manifest = read_manifest(folder, stage)
        self.reader = folder / READER if self.manifest.reader else None
        self._sessions = [open_session(folder / member_graph(place)) for place in range(self.manifest.members or 1)]
        self._heads = list(self.manifest.spec.heads)

    def run_batch(self, batch: Arrays) -> dict[str, Floats]:
        """The logits of each head."""
        feed = {name: _widen(batch[name]) for name in INPUTS}
        return dict(zip(self._heads, self._sessions[0].run(self._heads, feed), strict=True))

    def run(self, example: Arrays) -> dict[str, Floats]:
        batch: Arrays = {name: example[name][None] for name in INPUTS}
        return {name: logits[0] for name, logits in self.run_batch(batch).items()}

    def step(
        self, example: Arrays, last: Sequence[int], past: Floats | None = None
    ) -> tuple[dict[str, Floats], Floats]:
        """The logits after each beam's last token, and the `past` for the next step. All go by member, then beam."""
        if past is None:
            spec = self.manifest.spec
            past = np.zeros((len(self._sessions), len(last), spec.decoder_blocks, 0, spec.width), np.float32)
        feed = {name: _widen(array[None]) for name, array in (example | {"prefix": np.array(last)}).items()}
        runs = [session.run(None, feed | {"past": own}) for session, own in zip(self._sessions, past, strict=True)]
        *logits, seen = zip(*runs, strict=True)
        return dict(zip(self._heads, map(np.concatenate, logits), strict=True)), np.stack(seen)


def _widen(array: NDArray[np.generic]) -> NDArray[np.generic]:
    return array.astype(np.float32 if array.dtype.kind == "f" else np.int64, copy=False)
