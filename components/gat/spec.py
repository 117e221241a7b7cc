"""The shape of a GAT, as stored beside its weights."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

Arrays: TypeAlias = dict[str, NDArray[np.generic]]
"""Named inputs or targets. For one example, with T input tokens, M memory items and S output tokens:

    tokens    int [T]        ids from 1; 0 pads
    features  float [T, F]
    memory    float [M, G]   an item that is all zeros pads
    pairs     float [T, M, P]
    prefix    int [S]        the decoder's input: ids from 1, or `output_vocabulary + m` for memory item m

A head's targets go by its name: a class, `classes + m` for memory item m, or IGNORED.
"""

IGNORED = -100
INPUTS = ("tokens", "features", "memory", "pairs", "prefix")
FORMAT = 2


class Head(BaseModel):
    """One prediction for each input or output token: a class or, if it points, a memory item."""

    model_config = ConfigDict(frozen=True)

    side: Literal["input", "output"]
    classes: int
    points: bool = False


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True)

    input_vocabulary: int
    output_vocabulary: int
    features: int
    memory_features: int
    pair_features: int
    heads: dict[str, Head]
    width: int = 64
    attention_heads: int = 4
    relations: int = 16  # the size of the vector that relates a token to an item
    encoder_blocks: int = 2
    decoder_blocks: int = 2
    dropout: float = 0.0


class Manifest(BaseModel):
    format: int = FORMAT
    stage: str
    spec: Spec
    vocabularies: dict[str, list[str]] = {}
    reader: bool = False  # since format 2: whether the folder holds a tuned copy of the encoder
    members: int = 0  # since format 2: how many networks it holds that are run a token at a time, if any
