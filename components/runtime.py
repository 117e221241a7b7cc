"""ONNX Runtime, as every network is served on it."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from felicity.kb.errors import UsageError

if TYPE_CHECKING:
    from torch import Tensor

Floats: TypeAlias = NDArray[np.float32]
Array = TypeVar("Array", Floats, "Tensor")  # for arithmetic that is served in NumPy and trained through in torch


def open_session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the inputs are short, so cores are better spent on other conversations
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise UsageError(f"{path} is missing or is not an ONNX model. Copy or download it again.") from error
