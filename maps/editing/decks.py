"""The outlines of raised zones: a platform about a spot, and a bridge along a line."""

import math
from collections.abc import Sequence

from shapely import LineString, Polygon

from maps.model import Point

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
