"""ONNX Runtime, as every network is served on it."""

from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from felicity.kb.errors import UsageError

Floats: TypeAlias = NDArray[np.float32]


def open_session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the inputs are short, so cores are better spent on other conversations
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise UsageError(f"{path} is missing or is not an ONNX model. Copy or download it again.") from error
