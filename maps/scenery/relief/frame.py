"""A zone's own directions: along its length, and across it."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from maps.model import Point
from maps.scenery.figures import MOST_ALONG


class Frame(NamedTuple):
    """The smallest rectangle round an area. Across is towards the south-east, as shadows are."""

    centre: Point
    along: Point
    across: Point
    length: float
    width: float

    def at(self, along: float, across: float) -> Point:
        """Both are measured from the centre."""
        (x, y), (ax, ay), (bx, by) = self.centre, self.along, self.across
        return x + ax * along + bx * across, y + ay * along + by * across

    def line(self, *spots: Point) -> LineString:
        return LineString([self.at(*spot) for spot in spots])

    def shape(self, *spots: Point) -> Polygon:
        return Polygon([self.at(*spot) for spot in spots])

    def steps(self, step: float) -> list[float]:
        """Evenly along it, from end to end."""
        count = min(max(round(self.length / step), 1), MOST_ALONG)
        found: list[float] = np.linspace(-self.length / 2, self.length / 2, count + 1).tolist()
        return found

    def sag(self, along: float) -> float:
        """1 in the middle, and 0 at the ends."""
        return max(1 - (2 * along / self.length) ** 2, 0)

    def turned(self) -> "Frame":
        return Frame(self.centre, self.across, self.along, self.width, self.length)


def frame_of(area: BaseGeometry) -> Frame:
    box = shapely.oriented_envelope(area)
    a, b, c = shapely.get_coordinates(box)[:3]
    short, long = sorted((b - a, c - b), key=lambda side: math.hypot(*side))
    x, y = (long / math.hypot(*long)).tolist()
    across = (-y, x) if x - y > 0 else (y, -x)
    centre = box.centroid.x, box.centroid.y
    return Frame(centre, (x, y), across, math.hypot(*long), math.hypot(*short))
