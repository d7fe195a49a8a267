"""One smooth field bends every outline, so straight borders wander and shared ones stay shared."""

import math
from typing import TypeVar

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from maps.model import Point
from maps.scenery.chance import Array

G = TypeVar("G", bound=BaseGeometry)

#: Each wave's length, height and direction in radians.
WAVES = np.array([(233, 3.4, 0.9), (101, 2.0, 2.2), (47, 0.9, 4.0), (61, 0.7, 0.2)])
MOST_BENT = float(WAVES[:, 1].sum())
STEP, MOST_STEPS = 7, 2000
#: Built things stay straight, and the field comes to its full strength this far from them.
STRAIGHT_MARGIN = 40


class _Waves:
    """All of the WAVES, turned by an angle."""

    def __init__(self, turned: float) -> None:
        length, self._heights, direction = WAVES.T
        ways = np.array([np.cos(direction + turned), np.sin(direction + turned)])
        self._ways, self._phases = ways * math.tau / length, length * turned

    def at(self, points: Array) -> Array:
        offset: Array = np.sin(points @ self._ways + self._phases) @ self._heights
        return offset


_ACROSS, _DOWN = _Waves(0), _Waves(1.9)


class Bend:
    def __init__(self, built: list[shapely.Polygon] | None) -> None:
        """With None, nothing is bent."""
        self._is_straight = built is None
        self._built = shapely.STRtree(built) if built else None

    def _shift(self, points: Array) -> Array:
        if self._is_straight:
            return np.zeros_like(points)
        shift = np.array([_ACROSS.at(points), _DOWN.at(points)]).T
        if self._built is not None:
            (near, _which), distance = self._built.query_nearest(
                shapely.points(points), STRAIGHT_MARGIN, return_distance=True, all_matches=False
            )
            shift[near] *= (distance / STRAIGHT_MARGIN)[:, None]
        return shift

    def shape(self, geometry: G) -> G:
        if self._is_straight or not geometry.length:
            return geometry
        dense = shapely.segmentize(geometry, max(STEP, geometry.length / MOST_STEPS))
        return shapely.transform(dense, self.points)

    def lines(self, lines: list[LineString]) -> list[LineString]:
        """As `shape` bends each. All at once takes little longer than one."""
        if self._is_straight or not lines:
            return lines
        dense = shapely.segmentize(lines, np.maximum(STEP, shapely.length(lines) / MOST_STEPS))
        return list(shapely.transform(dense, self.points))

    def points(self, points: Array) -> Array:
        return points + self._shift(points)

    def point(self, point: Point) -> Point:
        x, y = (point + self._shift(np.array([point], dtype=float))[0]).tolist()
        return x, y

    def undone(self, seen: Point) -> Point:
        """The point of the map that is drawn here."""
        guess = target = np.array([seen], dtype=float)
        for _round in range(6):
            guess = target - self._shift(guess)
        x, y = guess[0].tolist()
        return x, y
