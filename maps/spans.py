"""Where a link is drawn: its walls and doors along a border, or its way between two zones."""

import shapely
from shapely import LineString
from shapely.ops import nearest_points

from maps.label_space import room
from maps.model import Link, Point, Zone
from maps.shapes import Border, polygon

#: How far from its border a wall or a door is still drawn.
REACH = 12.0


def stretches_on(border: Border, link: Link) -> list[tuple[str, LineString]]:
    """Each with its kind, as far as it still lies on the border: zones may have moved since."""
    if not (link.stretches and border):
        return []
    near = shapely.MultiLineString(border).buffer(REACH)
    return [
        (stretch.kind, line)
        for stretch in link.stretches
        for line in shapely.get_parts(LineString(stretch.line).intersection(near))
        if isinstance(line, LineString) and line.length
    ]


def span_between(a: Zone, b: Zone) -> tuple[Point, Point]:
    """From just inside one zone to just inside the other."""

    def end_in(zone: Zone, other: Zone) -> Point:
        inner = polygon(zone).buffer(-REACH) or polygon(zone)
        spot = nearest_points(inner, shapely.Point(room(other).centre))[0]
        return spot.x, spot.y

    return end_in(a, b), end_in(b, a)
