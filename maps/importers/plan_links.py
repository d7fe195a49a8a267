"""A floor plan as a map: the ways between its zones, and which of them anyone can get to."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from maps import shapes
from maps.importers.floor_plan import Cell, FloorPlan, Opening, either_side
from maps.importers.grid import CELL, JOIN
from maps.model import LeftOut, Link, Pair, Stretch, Zone, ZoneMap, pair

#: An open portal that lies this far under a shut one is its frame.
FRAMED = 0.5
#: With no door to go by, rooms are told from a boulder by being at least this large.
SMALLEST_ROOM = 6 * CELL**2

#: A locked door's barrier. The files have no difficulties, so Bosque picks one.
LOCKED = 4

CellsById = dict[str, Cell]


def as_map(plan: FloorPlan) -> ZoneMap:
    cells = {str(number): cell for number, cell in enumerate(plan.cells(), start=1)}
    zone_map = ZoneMap(
        zones=tuple(shapes.shaped(Zone(id=k, terrain="masonry"), c.shape) for k, c in cells.items())
    )
    links = list(_links(plan, zone_map, cells))
    return _leaving_out(zone_map.with_links(links), cells, _reached(plan, cells, links))


def _links(plan: FloorPlan, zone_map: ZoneMap, cells: CellsById) -> Iterator[Link]:
    def floors(key: Pair) -> frozenset[int]:
        return frozenset(cells[zone].floor for zone in key)

    between = _openings_between(zone_map, _without_frames(plan.openings))
    with_a_door = {floors(key) for key, found in between.items() if any(o.is_shut for o in found)}
    for a, b in dict.fromkeys([*between, *shapes.touching(zone_map)]):
        openings = between.get((a, b), [])
        border = shapely.MultiLineString(shapes.border(zone_map, (a, b)))
        gap = plan.open_part_of(border)
        if len(floors((a, b))) == 1 and gap.length > JOIN / 2:
            yield Link(a=a, b=b, stretches=_stretches(border, gap, openings))
        elif any(opening.is_shut for opening in openings):
            yield _shut_door(a, b, openings)
        elif openings and (floors((a, b)) in with_a_door or _are_all("window", openings)):
            yield Link(a=a, b=b, passable=False, window=True, stretches=_spans(openings))
        elif openings:
            yield Link(a=a, b=b, barrier=1, door="open", stretches=_spans(openings, "door"))


def _are_all(kind: str, openings: Sequence[Opening]) -> bool:
    return all(opening.kind == kind for opening in openings)


def _shut_door(a: str, b: str, openings: Sequence[Opening]) -> Link:
    """Of several doors, the easiest counts."""
    doors = [opening for opening in openings if opening.is_shut]
    is_secret = _are_all("secret", doors)
    shown = [each for each in openings if is_secret or each.kind != "secret"]
    return Link(
        a=a,
        b=b,
        barrier=LOCKED if _are_all("locked", doors) else 1,
        door="shut",
        secret=is_secret,
        window=len(doors) < len(openings),
        stretches=_spans(shown),
    )


def _without_frames(openings: Sequence[Opening]) -> list[Opening]:
    doors = shapely.unary_union([each.line.buffer(JOIN) for each in openings if each.is_shut])
    return [
        each
        for each in openings
        if each.is_shut or each.line.intersection(doors).length < FRAMED * each.line.length
    ]


def _openings_between(zone_map: ZoneMap, openings: Sequence[Opening]) -> dict[Pair, list[Opening]]:
    found = defaultdict[Pair, list[Opening]](list)
    for opening in openings:
        a, b = (_zone_beside(zone_map, opening.line, side) for side in (0, 1))
        if a and b and a is not b:
            found[pair(a.id, b.id)].append(opening)
    return dict(found)


def _zone_beside(zone_map: ZoneMap, line: LineString, side: int) -> Zone | None:
    reaches = (0.3 * CELL, 0.6 * CELL, CELL)  # Thick walls leave a gap between rooms.
    zones = (shapes.zone_at(zone_map, either_side(line, reach)[side]) for reach in reaches)
    return next(filter(None, zones), None)


def _stretches(
    border: BaseGeometry, gap: BaseGeometry, openings: Sequence[Opening]
) -> tuple[Stretch, ...]:
    """What stands along a border that is open for only part of its length."""
    spans = shapely.unary_union([each.line.buffer(JOIN, cap_style="flat") for each in openings])
    walls = shapely.line_merge(border.difference(gap.buffer(JOIN)).difference(spans))
    runs = (wall.simplify(1) for wall in shapely.get_parts(walls) if wall.length > JOIN)
    return (*(Stretch(kind="wall", line=shapes.points_of(run)) for run in runs), *_spans(openings))


def _spans(
    openings: Sequence[Opening], open_ones: Literal["door", "window"] = "window"
) -> tuple[Stretch, ...]:
    return tuple(
        Stretch(kind="door" if each.is_shut else open_ones, line=shapes.points_of(each.line))
        for each in openings
    )


def _reached(plan: FloorPlan, cells: CellsById, links: Sequence[Link]) -> set[int]:
    """The floors that are rooms, or lie beyond a room's door. The rest is rock, or deep water."""
    with_doors = (link for link in links if link.door != "none" or link.window)
    through = (link for link in links if any(part.kind != "wall" for part in link.stretches))
    found = {cells[zone].floor for link in (*with_doors, *through) for zone in link.pair}
    return found or _caves(plan, cells) or {cell.floor for cell in cells.values()}


def _caves(plan: FloorPlan, cells: CellsById) -> set[int]:
    """With no doors: each floor of several rooms that one piece of rock goes all the way round."""
    rim = plan.frame.exterior
    rock = next((floor for floor in plan.floors if floor.buffer(1).covers(rim)), None)
    areas = defaultdict[tuple[int, int], float](float)
    for cell in cells.values():
        areas[cell.floor, cell.room] += cell.shape.area
    rooms = Counter(floor for (floor, _room), area in areas.items() if area >= SMALLEST_ROOM)
    return {
        number
        for number, floor in enumerate(plan.floors)
        if rock and floor is not rock and rooms[number] > 1 and floor.dwithin(rock, 3 * JOIN)
    }


def _leaving_out(zone_map: ZoneMap, cells: CellsById, reached: set[int]) -> ZoneMap:
    """The zones that stay are numbered first."""
    kept = {key for key, cell in cells.items() if cell.floor in reached}
    ids = {key: str(n) for n, key in enumerate(sorted(cells, key=lambda k: k not in kept), start=1)}

    def part(is_kept: bool) -> dict[str, object]:
        zones = (zone for zone in zone_map.zones if (zone.id in kept) == is_kept)
        links = (link for link in zone_map.links if (link.a in kept) == is_kept)
        return {
            "zones": tuple(zone.but(id=ids[zone.id]) for zone in zones),
            "links": tuple(link.but(a=ids[link.a], b=ids[link.b]) for link in links),
        }

    return zone_map.but(**part(is_kept=True), left_out=LeftOut().but(**part(is_kept=False)))
