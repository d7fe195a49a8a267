"""The outlines of raised zones: a platform about a spot, and a bridge or a bough along a line."""

import math
from collections.abc import Sequence

import shapely
from shapely import LineString, Polygon
from shapely.ops import nearest_points

from maps.model import Point
from maps.shapes import largest

#: Wide enough for a name above a row of tokens.
BRIDGE_WIDTH = 56.0
#: How far a bridge runs on to the ground at each end.
FOOTING = 14.0


def platform(centre: Point, radius: float) -> Polygon:
    """It has eight sides, and is a little wider than it is deep, as names are."""
    x, y = centre
    angles = (math.tau * (n + 0.5) / 8 for n in range(8))
    return Polygon(
        [(x + 1.1 * radius * math.cos(a), y + 0.95 * radius * math.sin(a)) for a in angles]
    )


def bridge(way: Sequence[Point], width: float = BRIDGE_WIDTH) -> Polygon:
    return LineString(way).buffer(width / 2, cap_style="flat", join_style="mitre", mitre_limit=2)


def platform_in(a: Point, b: Point) -> Polygon:
    """The box between two corners, with its own corners cut off."""
    left, top, right, bottom = LineString([a, b]).bounds
    cut = 0.28 * min(right - left, bottom - top)
    wide = shapely.box(left, top + cut, right, bottom - cut)
    tall = shapely.box(left + cut, top, right - cut, bottom)
    return largest(shapely.GeometryCollection([wide, tall]).convex_hull)


def platform_site(ground: Polygon, radius: float) -> tuple[Point, Point]:
    """Two corners of a platform in the north of a zone, which leaves the south for its tokens."""
    _left, top, _right, bottom = ground.bounds
    north = shapely.Point(ground.centroid.x, top + (bottom - top) * 0.34)
    spot = nearest_points(ground.buffer(-radius * 0.85) or ground.centroid, north)[0]
    wide, deep = radius * 1.1, radius * 0.85
    return (spot.x - wide, spot.y - deep), (spot.x + wide, spot.y + deep)


def bough(trunk: Point, tip: Point) -> Polygon:
    ends = [platform(trunk, BRIDGE_WIDTH * 0.6), platform(tip, BRIDGE_WIDTH * 0.35)]
    return largest(shapely.MultiPolygon(ends).convex_hull)
