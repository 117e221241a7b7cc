"""Small array routines that searching and looking up share."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Mask: TypeAlias = NDArray[np.bool_]
Integers: TypeAlias = NDArray[np.signedinteger[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]


def smallest(values: Integers | Floats, count: int) -> Integers:
    """The indices of the `count` smallest values, in order. Ties keep their order, and NaN comes last."""
    if 0 < count < len(values) // 8:
        cutoff = np.partition(values, count - 1)[count - 1]
        if not np.isnan(cutoff):
            chosen = np.concatenate([np.flatnonzero(values < cutoff), np.flatnonzero(values == cutoff)[:count]])
            return chosen[np.argsort(values[chosen], kind="stable")[:count]]
    return np.argsort(values, kind="stable")[:count]


def marked(size: int, places: Integers) -> Mask:
    mask = np.zeros(size, np.bool_)
    mask[places] = True
    return mask
