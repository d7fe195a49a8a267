"""One smooth field bends every outline, so straight borders wander and shared ones stay shared."""

import math
from typing import TypeVar

import numpy as np
import shapely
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


def _wave_offset(points: Array, turned: float) -> Array:
    length, height, direction = WAVES.T
    ways = np.array([np.cos(direction + turned), np.sin(direction + turned)]) * math.tau / length
    offset: Array = np.sin(points @ ways + length * turned) @ height
    return offset


class Bend:
    def __init__(self, built: list[shapely.Polygon] | None) -> None:
        """With None, nothing is bent."""
        self._is_straight = built is None
        self._built = shapely.STRtree(built) if built else None

    def _shift(self, points: Array) -> Array:
        if self._is_straight:
            return np.zeros_like(points)
        strength = np.ones(len(points))
        if self._built is not None:
            (near, _which), distance = self._built.query_nearest(
                shapely.points(points), STRAIGHT_MARGIN, return_distance=True, all_matches=False
            )
            strength[near] = distance / STRAIGHT_MARGIN
        return (
            np.column_stack([_wave_offset(points, 0), _wave_offset(points, 1.9)])
            * strength[:, None]
        )

    def shape(self, geometry: G) -> G:
        if self._is_straight or not geometry.length:
            return geometry
        dense = shapely.segmentize(geometry, max(STEP, geometry.length / MOST_STEPS))
        return shapely.transform(dense, self.points)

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
