"""Which numbers satisfy a `Within`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from felicity.kb.query import Within


def within(condition: Within, numbers: NDArray[np.floating[Any]]) -> NDArray[np.bool_]:
    """NaN stands for an empty cell."""
    inside = np.zeros(len(numbers), np.bool_)
    for bounds in condition.ranges:
        low, high = -np.inf if bounds.low is None else bounds.low, np.inf if bounds.high is None else bounds.high
        above = numbers > low if bounds.low_open else numbers >= low
        inside |= above & (numbers < high if bounds.high_open else numbers <= high)
    return ~(inside | np.isnan(numbers)) if condition.negated else inside
