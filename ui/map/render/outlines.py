"""A map's shapes as Qt paths, in the map's own units. Each is made once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF
from shapely.ops import nearest_points, substring

from maps import Link, Point, Zone, ZoneMap, shapes
from maps.label_space import room
from maps.model import Pair, Stretch, links_by_pair, per_layout, per_linked_layout, per_map
from maps.shapes import Border, Outline, pieces, polygon

GAP = 2.0
CORNER = 7.0
LINE_INSET = 7.0
#: How far from its border a wall or a door is still drawn.
REACH = 12.0


def path_through(points: Iterable[Point], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    if closed:
        path.closeSubpath()
    return path


def zone_path(zone: Zone) -> QPainterPath:
    """Drawn a little inside the real shape, with round corners, so that borders show as gaps."""
    return _zone_path((zone.shape, zone.holes))


@lru_cache(maxsize=8192)
def _zone_path(outline: Outline) -> QPainterPath:
    shape = shapes.polygon_of(outline)
    rounded = shape.buffer(-GAP - CORNER, quad_segs=3).buffer(CORNER, quad_segs=3)
    drawn = rounded if rounded.area > 0.6 * shape.area else shape
    path = QPainterPath()
    for ring in shapely.get_rings(drawn if isinstance(drawn, shapely.Polygon) else pieces(drawn)):
        path.addPath(path_through(shapely.get_coordinates(ring).tolist(), closed=True))
    return path


@dataclass(frozen=True)
class Seam:
    """A border or a link between two zones, where it is drawn. With no link it is a wall."""

    pair: Pair
    link: Link | None
    touching: bool
    path: QPainterPath
    middle: QPointF
    #: One unit long, from the middle towards the link's `b`.
    towards_b: QPointF
    extent: QRectF
    #: The walls and doors along an open border, as far as they still lie on it.
    stretches: tuple[tuple[Stretch, QPainterPath], ...] = ()


def _along(border: Border) -> tuple[QPainterPath, Point, Point]:
    """The border short of its corners, its middle, and the direction across it there."""
    path = QPainterPath()
    lines = [shapely.LineString(run) for run in border]
    for line in lines:
        inset = 0 if line.is_closed else min(LINE_INSET, line.length / 4)
        short = substring(line, inset, line.length - inset)
        path.addPath(path_through(shapely.get_coordinates(short).tolist()))
    before, middle, after = (lines[0].interpolate(lines[0].length / 2 + d) for d in (-2, 0, 2))
    return path, (middle.x, middle.y), (before.y - after.y, after.x - before.x)


def _across(a: Zone, b: Zone) -> tuple[QPainterPath, Point, Point]:
    """From just inside one zone to just inside the other."""
    ends = []
    for zone, other in ((a, b), (b, a)):
        inner = polygon(zone).buffer(-12)
        spot = nearest_points(inner or polygon(zone), shapely.Point(room(other).centre))[0]
        ends.append((spot.x, spot.y))
    (x0, y0), (x1, y1) = ends
    return path_through(ends), ((x0 + x1) / 2, (y0 + y1) / 2), (x1 - x0, y1 - y0)


def seam(zone_map: ZoneMap, key: Pair) -> Seam:
    link = zone_map.link(*key)
    a, b = map(zone_map.zone, (link.a, link.b) if link else key)
    return _seam(key, link, a, b, shapes.border(zone_map, key))


@lru_cache(maxsize=8192)
def _seam(key: Pair, link: Link | None, a: Zone, b: Zone, border: Border) -> Seam:
    path, (x, y), (dx, dy) = _along(border) if border else _across(a, b)
    length = (dx * dx + dy * dy) ** 0.5 or 1
    towards = QPointF(dx / length, dy / length)
    if border and link and link.barrier_back is not None:
        beyond = shapely.Point(x + towards.x() * 4, y + towards.y() * 4)
        towards *= 1 if polygon(b).distance(beyond) < polygon(a).distance(beyond) else -1
    reach = path.boundingRect().adjusted(-REACH, -REACH, REACH, REACH)
    stretches = tuple(_still_on(border, link.stretches)) if link and border else ()
    return Seam(key, link, bool(border), path, QPointF(x, y), towards, reach, stretches)


def _still_on(
    border: Border, stretches: Iterable[Stretch]
) -> Iterator[tuple[Stretch, QPainterPath]]:
    """The zones may have been moved or reshaped since."""
    for stretch in stretches:
        near = shapely.MultiLineString(border).buffer(REACH)
        for line in shapely.get_parts(shapely.LineString(stretch.line).intersection(near)):
            yield stretch, path_through(shapes.points_of(line))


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


@per_layout
def zone_paths(zone_map: ZoneMap) -> list[tuple[QPainterPath, QRectF]]:
    """Each with its box, in the zones' order."""
    return [(path, path.boundingRect()) for path in map(zone_path, zone_map.zones)]


def background_rect(zone_map: ZoneMap) -> QRectF:
    picture = zone_map.background
    return QRectF(picture.x, picture.y, picture.width, picture.height) if picture else QRectF()


@per_map
def extent(zone_map: ZoneMap) -> QRectF:
    boxes = (box for _path, box in zone_paths(zone_map))
    return reduce(QRectF.united, boxes, background_rect(zone_map))
