"""The computed distance column."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from felicity.kb.query import Point
from felicity.kb.schema import Column, Kind, Row, Table

DISTANCE = Column("distance", "distance", Kind.NUMBER, unit="km", computed=True)

EARTH_RADIUS_KM = 6371.0087714  # Elasticsearch's


def kilometres(origin: Point, latitude: ArrayLike, longitude: ArrayLike) -> NDArray[np.float64]:
    """The haversine distance."""
    north, east = np.radians(latitude), np.radians(longitude)
    from_north, from_east = np.radians(origin)
    across = np.cos(north) * np.cos(from_north) * np.sin((east - from_east) / 2) ** 2
    haversine = np.minimum(np.sin((north - from_north) / 2) ** 2 + across, 1)
    return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(haversine)))


def locate(table: Table, row: Row) -> Point | None:
    if table.coordinates and all(name in row.numbers for name in table.coordinates):
        return Point(*(row.numbers[name] for name in table.coordinates))
    return None


def with_distance(table: Table, row: Row, origin: Point | None) -> Row:
    if origin is None or (place := locate(table, row)) is None:
        return row
    km = float(kilometres(origin, *place))
    return replace(row, cells={**row.cells, DISTANCE.name: f"{km:.1f}"}, numbers={**row.numbers, DISTANCE.name: km})
