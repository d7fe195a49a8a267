"""Where a GM would divide a floor: at archways, and at the mouths of corridors.

The floor is cut into triangles between its walls. These are joined across their widest edges first,
so that each place grows from its middle, and what is left between two places is their neck.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from maps.importers.grid import CELL, JOIN
from maps.model import Point

#: An opening is a neck if it is no wider than this, and this much narrower than the place beside.
WIDEST_NECK, NARROWING = 3.2 * CELL, 0.6
#: Anything smaller is part of the place beside it.
SMALLEST_PASSAGE, SMALLEST_DEAD_END = 1.5 * CELL**2, 3.5 * CELL**2
#: A pillar doesn't divide a hall.
LARGEST_PILLAR = 3 * CELL**2
#: The corners of the triangles are this far apart along a wall, or as few as this in all.
SPACING, MOST_CORNERS = 2 * JOIN, 20_000


class _Edge(NamedTuple):
    width: float
    ends: tuple[Point, Point]
    triangles: tuple[int, int]


@dataclass
class _Place:
    area: float
    width: float = 0
    has_a_door: bool = False


class _Places:
    """Triangles, joined into ever fewer places."""

    def __init__(self, triangles: Sequence[Polygon]) -> None:
        self._of = [_Place(area) for area in shapely.area(triangles).tolist()]
        self._joined_to = list(range(len(triangles)))

    def number(self, triangle: int) -> int:
        joined_to = self._joined_to
        while joined_to[triangle] != triangle:
            joined_to[triangle] = joined_to[joined_to[triangle]]
            triangle = joined_to[triangle]
        return triangle

    def __getitem__(self, triangle: int) -> _Place:
        return self._of[self.number(triangle)]

    def divided_by(self, edge: _Edge) -> bool:
        return self.number(edge.triangles[0]) != self.number(edge.triangles[1])

    def join(self, edge: _Edge) -> None:
        first, second = map(self.number, edge.triangles)
        if first != second:
            a, b = self._of[first], self._of[second]
            self._joined_to[second] = first
            a.area, a.width = a.area + b.area, max(a.width, b.width, edge.width)
            a.has_a_door |= b.has_a_door


def necks(floor: Polygon, doorsteps: Sequence[Point]) -> list[LineString]:
    """Lines from wall to wall. A passage that ends at a door is no dead end."""
    holes = [hole for hole in floor.interiors if Polygon(hole).area > LARGEST_PILLAR]
    triangles = _triangles(Polygon(floor.exterior, holes))
    places, edges = _Places(triangles), sorted(_inner_edges(triangles), reverse=True)
    tree = shapely.STRtree(triangles)
    for doorstep in doorsteps:
        for triangle in tree.query(shapely.Point(doorstep), "intersects"):
            places[triangle].has_a_door = True
    for edge in edges:
        beside = max(places[triangle].width for triangle in edge.triangles)
        if edge.width > min(WIDEST_NECK, NARROWING * beside):
            places.join(edge)
    while True:
        edges = list(filter(places.divided_by, edges))
        if not _join_nooks(places, edges):
            break
    return [LineString(edge.ends) for edge in edges]


def _triangles(floor: Polygon) -> list[Polygon]:
    outline = floor.simplify(JOIN / 10).segmentize(max(SPACING, floor.length / MOST_CORNERS))
    every = shapely.get_parts(shapely.delaunay_triangles(outline))
    shapely.prepare(outline)
    return list(every[shapely.contains(outline, shapely.centroid(every))])


def _inner_edges(triangles: Sequence[Polygon]) -> Iterator[_Edge]:
    first_seen: dict[tuple[Point, Point], int] = {}
    for number, corners in enumerate(shapely.get_coordinates(triangles).reshape(-1, 4, 2).tolist()):
        for start, end in pairwise((x, y) for x, y in corners):
            ends = min(start, end), max(start, end)
            if (other := first_seen.setdefault(ends, number)) != number:
                # The floor stops short of each wall's middle.
                yield _Edge(math.dist(start, end) + 2 * JOIN, ends, (other, number))


def _join_nooks(places: _Places, edges: Sequence[_Edge]) -> bool:
    """Join what is too small or too shallow to be a place, by its widest mouth."""
    mouths = defaultdict[int, list[_Edge]](list)
    for edge in edges:
        for triangle in edge.triangles:
            mouths[places.number(triangle)].append(edge)
    changed: set[int] = set()
    for number in sorted(mouths, key=lambda number: places[number].area):
        place, own = places[number], mouths[number]
        least = SMALLEST_PASSAGE if len(own) > 1 or place.has_a_door else SMALLEST_DEAD_END
        if number not in changed and place.area < max(least, own[0].width ** 2):
            places.join(own[0])
            changed.add(places.number(number))
    return bool(changed)
