"""A ravine from north to south, with bridges over it and ways down into it."""

import math
import random

import shapely
from shapely import affinity
from shapely.ops import substring

from maps import shapes
from maps.editing import decks
from maps.editing.drawing import merged
from maps.editing.generator.new_map import Cell, NewMap
from maps.editing.generator.starts import with_starts
from maps.editing.place_names import names_for
from maps.editing.raising import with_raised_zone
from maps.model import Climb, Pair, Point, ZoneMap, pair
from maps.translation import _

#: Zones are larger than usual, to leave room beside cliffs and beneath the lookout.
WIDTH, HEIGHT = 185.0, 135.0
#: From rim to rim. The cliffs are painted inside it.
GORGE_WIDTH = 270.0
GORGE_LEVEL = -2
ROWS_A_BRIDGE = 3
LOOKOUT_SIZE = 66.0
WEST, EAST = -1, +1


class _Gorge:
    """Its course, and the zones in it and on either side."""

    def __init__(self, columns: int, rows: int, chance: random.Random) -> None:
        self.columns, self.rows, self._chance = columns, rows, chance
        self.column = (columns - chance.randrange(2)) // 2
        self._width = (columns - 1) * WIDTH + GORGE_WIDTH
        phase, wave = chance.uniform(0, math.tau), chance.uniform(0.7, 1.1)
        middle = self.column * WIDTH + GORGE_WIDTH / 2
        course = [middle + 42 * math.sin(phase + wave * y) for y in range(rows + 1)]
        self._rims = {
            side: shapely.LineString(
                [
                    (x + side * GORGE_WIDTH * chance.uniform(0.44, 0.54), y * HEIGHT)
                    for y, x in enumerate(course)
                ]
            )
            for side in (WEST, EAST)
        }
        self._land = self._side(WEST) | self._side(EAST)

    def areas(self) -> dict[Cell, shapely.Polygon]:
        """Row by row."""
        return dict(sorted((self._land | self._floor()).items(), key=lambda item: item[0][::-1]))

    def brink(self, side: int, row: int) -> Point:
        """The middle of the stretch of rim that belongs to that row's zone."""
        return shapes.points_of(self._stretch(side, row, row).interpolate(0.5, normalized=True))[0]

    def _stretch(self, side: int, first: int, last: int) -> shapely.LineString:
        """The rim from one row's zone to another's."""
        rim = self._rims[side]
        beside = [self._land[self.column + side, row].buffer(0.01) for row in (first, last)]
        corners = shapes.points_of(shapely.GeometryCollection([rim & area for area in beside]))
        along = [rim.project(shapely.Point(corner)) for corner in corners]
        return shapely.LineString(substring(rim, min(along), max(along)).coords)

    def _floor(self) -> dict[Cell, shapely.Polygon]:
        """Each zone is two rows long, so that much of it shows beside a bridge."""
        tops, floor = range(0, self.rows - 1, 2), {}
        for top, next_top in zip(tops, [*tops[1:], self.rows], strict=True):
            west, east = (self._stretch(side, top, next_top - 1) for side in (WEST, EAST))
            floor[self.column, top] = shapely.Polygon([*west.coords, *east.reverse().coords])
        return floor

    def _side(self, side: int) -> dict[Cell, shapely.Polygon]:
        edge, rim = 0 if side == WEST else self._width, self._rims[side].coords
        count = self.column if side == WEST else self.columns - self.column - 1
        sites = {}
        for row in range(self.rows):
            brink = (rim[row][0] + rim[row + 1][0]) / 2
            for n in range(count):
                # Zones on the rim keep to their rows, so that a bridge lands squarely on one.
                across, down = (
                    self._chance.uniform(-1, 1) * (0.27 if n else 0.08) for _n in range(2)
                )
                x = brink + (edge - brink) * (n + 0.5 + across) / count
                sites[self.column + side * (n + 1), row] = x, (row + 0.5 + down) * HEIGHT
        land = shapely.Polygon([(edge, 0), *rim, (edge, self.rows * HEIGHT)])
        return dict(zip(sites, shapes.voronoi(list(sites.values()), land), strict=True))


def ravine(columns: int, rows: int, chance: random.Random) -> ZoneMap:
    gorge = _Gorge(max(columns, 3), max(rows, 2), chance)
    new_map = NewMap(gorge.areas(), chance)
    west = [key for key, (x, _y) in new_map.cell.items() if x < gorge.column]
    floor = [key for key, (x, _y) in new_map.cell.items() if x == gorge.column]
    east = [key for key, (x, _y) in new_map.cell.items() if x > gorge.column]
    crossings = _rows_with_bridges(gorge.rows, chance)
    _lay_the_ground(new_map, gorge, floor, east, crossings[0])
    lookout = _room_for_a_lookout(new_map, gorge, crossings)
    _cut_ways_down(new_map, gorge, floor, crossings)
    _raise_a_crag(new_map, gorge, crossings)
    made = new_map.named()
    for row, name in zip(crossings, names_for("bridge", chance), strict=False):
        ends = shapely.LineString([gorge.brink(WEST, row), gorge.brink(EAST, row)])
        start, end = shapes.points_of(affinity.scale(ends, 1.3, 1.3))
        made = with_raised_zone(made, "bridge", start, end, name)
    if lookout:
        corners = decks.platform_site(shapes.polygon(made.zone(lookout[0])), LOOKOUT_SIZE)
        made = with_raised_zone(merged(made, lookout), "platform", *corners, name=_("Lookout"))
    return with_starts(made, new_map, list(filter(made.has, west)), east)


def _rows_with_bridges(rows: int, chance: random.Random) -> list[int]:
    """The road's comes first, and is the nearest to the middle."""
    found = range(chance.randint(1, 2) if rows > 2 else 0, rows, ROWS_A_BRIDGE)
    return sorted(found, key=lambda row: abs(row - (rows - 1) / 2 + chance.uniform(-0.6, 0.6)))


def _lay_the_ground(
    new_map: NewMap, gorge: _Gorge, floor: list[str], east: list[str], road_row: int
) -> None:
    """The west is wooded and the east is stony. A road runs from edge to edge."""
    chance = new_map.chance
    new_map.kind |= dict.fromkeys(east, "rock")
    new_map.scatter("clearing", 0.45, over="forest")
    for kind in ("clearing", "forest"):
        new_map.scatter(kind, 0.25, over="rock")
    for edge, side in ((0, WEST), (gorge.columns - 1, EAST)):
        row = min(max(road_row + chance.randint(-1, 1), 0), gorge.rows - 1)
        start = new_map.at(edge, road_row if edge == gorge.column + side else row)
        off_road = [key for key, (x, _y) in new_map.cell.items() if x in (edge, gorge.column)]
        road = new_map.way_between(start, new_map.at(gorge.column + side, road_row), off_road)
        new_map.kind |= dict.fromkeys(road, "path")
    is_dry, dry_names = chance.random() < 0.2, names_for("gorge", chance)
    for key in floor:
        new_map.kind[key] = "rock" if is_dry else "water"
        new_map.change_zone(key, level=GORGE_LEVEL, name=next(dry_names) if is_dry else "")
    for key in new_map.zones:
        if key not in floor and new_map.kind[key] in ("forest", "rock") and chance.random() < 0.2:
            new_map.change_zone(key, cover="light")


def _cut_ways_down(new_map: NewMap, gorge: _Gorge, floor: list[str], crossings: list[int]) -> None:
    """One rim has stairs and the other ladders, away from the bridges."""
    ways: list[Climb] = ["stair", "ladder"]
    new_map.chance.shuffle(ways)
    for side, way in zip((WEST, EAST), ways, strict=True):
        rows = [row for row in range(gorge.rows) if row not in crossings]
        for row in new_map.chance.sample(rows, max(1, gorge.rows // 6)):
            bottom = floor[min(row // 2, len(floor) - 1)]
            new_map.change(pair(new_map.at(gorge.column + side, row), bottom), way=way)


def _raise_a_crag(new_map: NewMap, gorge: _Gorge, crossings: list[int]) -> None:
    """The east's high ground answers the west's lookout. Its cliffs keep off the road."""
    graph = new_map.graph()

    def is_by_the_road(key: str) -> bool:
        return any(new_map.kind[other] == "path" for other in graph[key])

    for key in sorted(_unused(new_map, gorge, EAST, crossings), key=is_by_the_road)[:1]:
        new_map.kind[key] = "rock"
        new_map.change_zone(key, level=1, name=_("High Rock"), cover="light")


def _room_for_a_lookout(new_map: NewMap, gorge: _Gorge, crossings: list[int]) -> Pair | None:
    """It stands on the first of two zones that become one, to leave room for those beneath it."""
    free = _unused(new_map, gorge, WEST, crossings)
    # In the top row its crown would stand out of the map.
    sites = [key for key in free if new_map.cell[key][1]]
    both = ((site, other) for site in sites for other in free)
    return next((x for x in both if new_map.border_length.get(pair(*x), 0) > HEIGHT / 2), None)


def _unused(new_map: NewMap, gorge: _Gorge, side: int, crossings: list[int]) -> list[str]:
    """That side's zones with no road, bridge or way down, nearest to the road's bridge first."""
    heads = [new_map.at(gorge.column + side, row) for row in crossings]
    taken = {*heads, *(end for key, link in new_map.links.items() if link.way for end in key)}
    free = [
        key
        for key, (x, _y) in new_map.cell.items()
        if (x - gorge.column) * side > 0 and new_map.kind[key] != "path" and key not in taken
    ]
    return sorted(free, key=lambda key: math.dist(new_map.cell[key], new_map.cell[heads[0]]))
