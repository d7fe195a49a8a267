"""Walls that stand free in a room or a field. A wall is kept only on a border, so one is laid."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from maps import shapes
from maps.importers.grid import CELL, JOIN, LONGEST_ROOM

#: A shorter wall is furniture.
SHORTEST_WALL, SHORTEST_TAIL = 2 * CELL, CELL / 2
#: What a wall cuts off joins the zone beside it, if it is smaller than this.
SMALLEST_PART = 3 * CELL**2
#: In picking that zone, a length of wall counts against it this many times.
WALLS_WORTH = 4
#: A cut goes this far past the edge that it ends on, so that it is sure to cross it.
OVERSHOOT = 0.1


def runs_of(lines: Sequence[LineString]) -> list[list[int]]:
    """The places of the lines that meet each other, run by run."""
    bands = shapes.pieces(shapely.unary_union(shapely.buffer(lines, JOIN)))
    runs = defaultdict[int, list[int]](list)
    for place, band in shapely.STRtree(bands).query(lines, "intersects").T.tolist():
        runs[band].append(place)
    return list(runs.values())


def standing_in(room: Polygon, lines: Sequence[LineString]) -> list[LineString]:
    """The long walls inside the room, and the tails of those that go on along its edge."""
    # Growing it first closes the crack that each such wall has left.
    inside = room.buffer(1).buffer(-2 * JOIN)
    clipped = [
        (part, wall.length)
        for wall in _merged(lines)
        for part in shapely.get_parts(wall.intersection(inside))
        if part.length
    ]
    kept: list[LineString] = []
    for run in runs_of([part for part, _whole in clipped]) if clipped else ():
        parts, wholes = zip(*(clipped[place] for place in run), strict=True)
        length = sum(part.length for part in parts)
        if length >= SHORTEST_TAIL and max(length, *wholes) >= SHORTEST_WALL:
            kept += parts
    return _merged(kept)


def _merged(lines: Sequence[LineString]) -> list[LineString]:
    """Each as far as it goes without meeting a third."""
    return list(shapely.get_parts(shapely.line_merge(shapely.unary_union(lines))))


def parted_by(walls: Sequence[LineString], zones: Sequence[Polygon]) -> list[Polygon]:
    """The zones, cut along each wall and straight on from its ends to the next edge."""
    edges = shapely.unary_union([*walls, *(zone.boundary for zone in zones)])
    cuts = shapely.STRtree([*walls, *(cut for wall in walls for cut in _onward(wall, edges))])
    parts = [
        part
        for zone in zones
        for part in _faces(zone, list(cuts.geometries[cuts.query(zone, "intersects")]))
    ]
    joined = _without_scraps(parts, shapely.MultiLineString(list(walls)).buffer(1))
    return sorted(joined, key=lambda zone: (round(zone.bounds[1]), zone.bounds[0])) or list(zones)


def _onward(wall: LineString, edges: BaseGeometry) -> Iterator[LineString]:
    points = shapely.get_coordinates(wall)
    for before, end in () if wall.is_closed else (points[1::-1], points[-2:]):
        step = (end - before) / math.dist(before, end)
        met = LineString([end + step * OVERSHOOT, end + step * LONGEST_ROOM]).intersection(edges)
        if not met.is_empty:
            yield LineString([end, end + step * (met.distance(shapely.Point(end)) + OVERSHOOT)])


def _faces(zone: Polygon, cuts: Sequence[LineString]) -> list[Polygon]:
    faces = shapes.pieces(shapely.polygonize([shapely.unary_union([zone.boundary, *cuts])]))
    return [face for face in faces if zone.contains(face.point_on_surface())]


def _without_scraps(parts: Sequence[Polygon], walls: BaseGeometry) -> list[Polygon]:
    """Each scrap joins a neighbour on its own side of the wall.

    With no such neighbour it stays, unless it is smaller than a cell.
    """
    zones, scraps = list(parts), sorted(parts, key=lambda part: part.area)
    while scraps and (scrap := scraps.pop(0)).area < SMALLEST_PART:
        halo = scrap.buffer(2 * shapes.PRECISION, join_style="bevel")
        beside = [zone for zone in zones if zone is not scrap and halo.intersects(zone)]
        merit, best = max(
            ((_merit(halo.intersection(zone), walls), place) for place, zone in enumerate(beside)),
            default=(0, None),
        )
        if best is not None and (merit > 0 or scrap.area < CELL**2):
            joined, old = shapes.largest(beside[best].union(halo)), (scrap, beside[best])
            zones = [*(zone for zone in zones if zone not in old), joined]
            scraps = sorted([*(s for s in scraps if s not in old), joined], key=lambda s: s.area)
    return list(filter(shapes.is_roomy, zones))


def _merit(shared: BaseGeometry, walls: BaseGeometry) -> float:
    return float(shared.area - WALLS_WORTH * shared.intersection(walls).area)
