"""Walls and doors become rooms, and rooms become zones."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from maps import shapes
from maps.importers.grid import CELL, JOIN, LARGEST_ROOM, LONGEST_ROOM, MOST_ACROSS, ZONE_SIDE
from maps.importers.imported import check_zone_count
from maps.importers.loose_walls import parted_by, standing_in
from maps.importers.necks import necks
from maps.model import Point

#: This far from a door is on the floor beside it.
DOORSTEP = 1.5 * JOIN


class Opening(NamedTuple):
    """A door or a window."""

    line: LineString
    is_shut: bool
    # A Universal VTT file says none of these.
    is_window: bool = False
    is_secret: bool = False
    is_locked: bool = False


class Cell(NamedTuple):
    """A zone's shape, with the numbers of its room and of the floor that the room is part of."""

    shape: Polygon
    room: int
    floor: int


def either_side(line: LineString, reach: float) -> tuple[Point, Point]:
    (x0, y0), (x1, y1) = line.coords
    x, y, scale = (x0 + x1) / 2, (y0 + y1) / 2, reach / math.dist((x0, y0), (x1, y1))
    dx, dy = (y1 - y0) * scale, (x1 - x0) * scale
    return (x + dx, y - dy), (x - dx, y + dy)


def _thickened(lines: Sequence[LineString]) -> BaseGeometry:
    return shapely.unary_union(
        [line.buffer(JOIN, cap_style="square", join_style="mitre") for line in lines]
    )


@dataclass(frozen=True)
class FloorPlan:
    frame: Polygon
    walls: Sequence[LineString]
    openings: Sequence[Opening]

    @cached_property
    def _lines(self) -> list[LineString]:
        return [*self.walls, *(opening.line for opening in self.openings)]

    @cached_property
    def floors(self) -> list[Polygon]:
        """Each stretch of ground that can be walked without passing a door."""
        ground = self.frame.difference(_thickened(self._lines))
        found = list(filter(shapes.is_roomy, shapes.pieces(ground)))
        check_zone_count(len(found))
        return found

    def open_part_of(self, line: BaseGeometry) -> BaseGeometry:
        near = self._edges.geometries[self._edges.query(line, "dwithin", 3 * JOIN)]
        return line.difference(_thickened([wall for wall in near if not wall.is_ring]))

    def cells(self) -> list[Cell]:
        """The zones' shapes, from the top of the plan down."""
        left, top, right, bottom = self.frame.bounds
        side = max(ZONE_SIDE, max(right - left, bottom - top) / MOST_ACROSS)
        rooms = self._rooms() if self._lines else [(self.frame, 0)]
        cells = [
            Cell(shape, number, floor)
            for number, (room, floor) in enumerate(rooms)
            for shape in self._zones_in(room, side)
        ]
        check_zone_count(len(cells))
        return cells

    def _zones_in(self, room: Polygon, side: float) -> list[Polygon]:
        zones = list(_cut_by_size(room, side, always=not self._lines))
        near = self._edges.geometries[self._edges.query(room, "dwithin", 1)]
        loose = standing_in(room, [wall for wall in near if not wall.is_ring])
        return parted_by(loose, zones) if loose else zones

    def _rooms(self) -> list[tuple[Polygon, int]]:
        """What the walls and the necks enclose, grown back to their middles."""
        faces = [(face, n) for n, floor in enumerate(self.floors) for face in self._divided(floor)]
        check_zone_count(len(faces))
        rooms: list[tuple[Polygon, int]] = []
        for face, floor in sorted(faces, key=lambda each: each[0].area):
            room = shapes.grown(face, JOIN).intersection(self.frame)
            taken = shapely.unary_union([other for other, _n in rooms if other.intersects(room)])
            rooms.append((shapes.largest(room.difference(taken)), floor))
        return sorted(rooms, key=lambda each: (round(each[0].bounds[1] / CELL), each[0].bounds[0]))

    def _divided(self, floor: Polygon) -> list[Polygon]:
        shut = (opening.line for opening in self.openings if opening.is_shut)
        doors = [line for line in shut if floor.dwithin(line, 2 * JOIN)]
        doorsteps = [point for door in doors for point in either_side(door, DOORSTEP)]
        faces = _cut(floor, [self._reaching_the_walls(neck) for neck in necks(floor, doorsteps)])
        for door in doors:
            faces = [part for face in faces for part in _parted_at(door, face)]
        return faces

    @cached_property
    def _edges(self) -> shapely.STRtree:
        """Every straight piece of wall, and last the frame's rim."""
        pieces = (LineString(ends) for line in self._lines for ends in pairwise(line.coords))
        return shapely.STRtree([*pieces, self.frame.exterior])

    def _reaching_the_walls(self, neck: LineString) -> LineString:
        ends = [shapely.Point(end) for end in neck.coords]
        first, second = self._edges.geometries[self._edges.nearest(ends)]
        start, end = nearest_points(first, ends[0])[0], nearest_points(second, ends[1])[0]
        # Square to one of the two walls, whichever is shorter.
        squared = (LineString(nearest_points(*each)) for each in ((start, second), (end, first)))
        return min(squared, key=lambda line: line.length)


def _cut(floor: Polygon, lines: Sequence[LineString]) -> list[Polygon]:
    return list(filter(shapes.is_roomy, shapes.pieces(floor.difference(_thickened(lines)))))


def _parted_at(door: LineString, face: Polygon) -> list[Polygon]:
    """Where there is a wide way round a door, the line of its wall goes on across the gap."""
    sides = shapely.MultiPoint(either_side(door, DOORSTEP))
    if not face.contains(sides):
        return [face]
    stretch = 2 * LONGEST_ROOM / door.length
    crossings = shapely.get_parts(affinity.scale(door, stretch, stretch).intersection(face))
    nearest = sorted(crossings, key=door.distance)
    for count in (1, 2):
        parts = _cut(face, nearest[:count])
        if not any(part.contains(sides) for part in parts):
            return parts
    return [face]


def _cut_by_size(room: Polygon, side: float, always: bool) -> Iterator[Polygon]:
    left, top, right, bottom = room.bounds
    shorter, longer = sorted((right - left, bottom - top))
    if room.area <= LARGEST_ROOM and longer <= LONGEST_ROOM and not always:
        yield room
        return
    least = 3 if always and shorter >= 6 * CELL else 1

    def cuts(start: float, end: float) -> list[float]:
        parts = max(least, round((end - start) / side))
        return [start + (end - start) * n / parts for n in range(parts + 1)]

    boxes = (
        shapely.box(x0, y0, x1, y1)
        for y0, y1 in pairwise(cuts(top, bottom))
        for x0, x1 in pairwise(cuts(left, right))
    )
    cells = [piece for box in boxes for piece in shapes.pieces(room.intersection(box))]
    whole = shapes.absorb_scraps(cells, smallest=min(side**2, max(c.area for c in cells)) / 4)
    yield from sorted(whole, key=lambda cell: (round(cell.bounds[1]), cell.bounds[0])) or [room]
