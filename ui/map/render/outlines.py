"""A map's shapes as Qt paths, in the map's own units. Each is made once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from maps import Link, Point, Zone, ZoneMap, shapes
from maps.height import is_a_plain_slope
from maps.model import Pair, links_by_pair, per_linked_layout, per_map
from maps.scenery.figures import lines_in, middle, rings_of
from maps.shapes import Border, Outline, polygon
from maps.spans import REACH, open_border, span_between, stretches_on, zones_over_either

GAP = 2.0
CORNER = 7.0
LINE_INSET = 7.0
#: Walls and trees stand this far outside a painted map's zones.
FRINGE = 10


def path_through(points: Iterable[Point], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    first, *others = points
    path.moveTo(*first)
    for x, y in others:
        path.lineTo(x, y)
    if closed:
        path.closeSubpath()
    return path


def path_round(area: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for ring in rings_of(area):
        path.addPath(path_through(ring, closed=True))
    return path


def path_along(lines: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for line in lines_in(lines):
        path.addPath(path_through(shapely.get_coordinates(line).tolist()))
    return path


def zone_path(zone: Zone) -> QPainterPath:
    """Drawn a little inside the real shape, with round corners, so that borders show as gaps."""
    return _zone_path((zone.shape, zone.holes))


@lru_cache(maxsize=8192)
def _zone_path(outline: Outline) -> QPainterPath:
    shape = shapes.polygon_of(outline)
    rounded = shape.buffer(-GAP - CORNER, quad_segs=3).buffer(CORNER, quad_segs=3)
    return path_round(rounded if rounded.area > 0.6 * shape.area else shape)


@dataclass(frozen=True)
class Seam:
    """A border or a link between two zones, before any bending. With no link it is a wall."""

    pair: Pair
    link: Link | None
    touching: bool
    line: BaseGeometry
    #: The middle of the border, or of its door if that has a stretch of its own.
    middle: QPointF
    #: One unit long, from the middle towards the link's `b`.
    towards_b: QPointF
    extent: QRectF
    #: The walls, doors and windows along it.
    stretches: tuple[tuple[str, shapely.LineString], ...] = ()
    is_a_plain_slope: bool = False


def _short_of_corners(border: Border) -> BaseGeometry:
    lines = (shapely.LineString(run) for run in border)
    insets = ((line, 0 if line.is_closed else min(LINE_INSET, line.length / 4)) for line in lines)
    return shapely.MultiLineString([substring(x, n, x.length - n).coords for x, n in insets])


def seam(zone_map: ZoneMap, key: Pair) -> Seam:
    link = zone_map.link(*key)
    a, b = map(zone_map.zone, (link.a, link.b) if link else key)
    return _seam(key, link, a, b, open_border(zone_map, key), zones_over_either(zone_map, a, b))


@lru_cache(maxsize=8192)
def _seam(
    key: Pair, link: Link | None, a: Zone, b: Zone, border: Border, above: tuple[Zone, ...]
) -> Seam:
    stretches = tuple(stretches_on(border, link)) if link else ()
    if border:
        doors = (
            line for kind, line in stretches if kind == "door" and link and link.door != "none"
        )
        line, at = _short_of_corners(border), middle(next(doors, shapely.LineString(border[0])))
        beyond = shapely.Point(at.off(4))
        way = 1 if polygon(b).distance(beyond) < polygon(a).distance(beyond) else -1
        towards = QPointF(-at.dy, at.dx) * way
    else:
        line = span = shapely.LineString(span_between(a, b, above))
        at = middle(span)
        towards = QPointF(at.dx, at.dy)
    reach = box_of(line.bounds).adjusted(-REACH, -REACH, REACH, REACH)
    centre, is_a_slope = QPointF(at.x, at.y), link is not None and is_a_plain_slope(link, a, b)
    return Seam(key, link, bool(border), line, centre, towards, reach, stretches, is_a_slope)


@per_linked_layout
def marked_seams(zone_map: ZoneMap) -> list[Seam]:
    """All but the ordinary borders, which are not drawn."""
    shared, linked = shapes.touching(zone_map), links_by_pair(zone_map)
    walls = (key for key in shared if key not in linked)
    links = (key for key, link in linked.items() if key not in shared or not link.is_plain)
    return [seam(zone_map, key) for key in (*walls, *links)]


@per_linked_layout
def seams_by_zone(zone_map: ZoneMap) -> dict[str, list[Seam]]:
    found: dict[str, list[Seam]] = {}
    for each in marked_seams(zone_map):
        for end in each.pair:
            found.setdefault(end, []).append(each)
    return found


def box_of(bounds: tuple[float, ...]) -> QRectF:
    return QRectF(QPointF(*bounds[:2]), QPointF(*bounds[2:]))


def background_rect(zone_map: ZoneMap) -> QRectF:
    picture = zone_map.background
    return QRectF(picture.x, picture.y, picture.width, picture.height) if picture else QRectF()


@per_map
def extent(zone_map: ZoneMap) -> QRectF:
    bounds = shapes.bounds(zone_map)
    fringe = FRINGE if zone_map.is_painted else 0
    zones = box_of(bounds).adjusted(-fringe, -fringe, fringe, fringe) if bounds else QRectF()
    return zones.united(background_rect(zone_map))
