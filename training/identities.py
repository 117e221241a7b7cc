"""The ids by which the conditions tell slots and values apart."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray


def ids_of(things: Iterable[object]) -> NDArray[np.int16]:
    """Equal things get equal ids, from 1."""
    ids: dict[object, int] = {}
    return np.array([ids.setdefault(thing, len(ids) + 1) for thing in things], np.int16)
