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
#: The rock round a cave takes up at least this much of the picture's rim.
ROCKS_SHARE = 0.75
#: With no doors, what can be seen into along more than this much of its outline has a fence.
FENCES_SHARE = 0.25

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
        elif openings and (floors((a, b)) in with_a_door or all(o.is_window for o in openings)):
            yield Link(a=a, b=b, passable=False, window=True, stretches=_spans(openings))
        elif openings:
            yield Link(a=a, b=b, barrier=1, door="open", stretches=_spans(openings, "door"))


def _shut_door(a: str, b: str, openings: Sequence[Opening]) -> Link:
    """Of several doors, the easiest that can be seen counts."""
    is_secret = all(opening.is_secret for opening in openings if opening.is_shut)
    shown = [each for each in openings if is_secret or not each.is_secret]
    doors = [opening for opening in shown if opening.is_shut]
    return Link(
        a=a,
        b=b,
        barrier=LOCKED if all(door.is_locked for door in doors) else 1,
        door="shut",
        secret=is_secret,
        window=len(doors) < len(shown),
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
    # The players see such a link, so a secret door in it is drawn as the wall that it looks like.
    openings = [opening for opening in openings if not opening.is_secret]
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
    """The floors that are rooms, or lie beyond a room's door.

    The rest is rock, deep water, or the air outside an upper floor's windows.
    """
    by_doors, by_windows, glazed = set[int](), set[int](), 0.0
    for link in links:
        floors = {cells[zone].floor for zone in link.pair}
        if link.passable and (link.door != "none" or any(s.kind != "wall" for s in link.stretches)):
            by_doors |= floors
        elif link.window:
            by_windows |= floors
            glazed += sum(LineString(part.line).length for part in link.stretches)
    inside = by_windows - _surroundings(plan)
    outline = sum(plan.floors[number].length for number in inside)
    is_a_pen = not by_doors and glazed > FENCES_SHARE * outline
    found = by_doors | (by_windows if is_a_pen else inside)
    return found or _caves(plan, cells) or {cell.floor for cell in cells.values()}


def _surroundings(plan: FloorPlan) -> set[int]:
    """The floors that hold a corner of the picture."""
    corners = shapely.MultiPoint(shapes.points_of(plan.frame))
    return {number for number, floor in enumerate(plan.floors) if floor.dwithin(corners, 1)}


def _caves(plan: FloorPlan, cells: CellsById) -> set[int]:
    """With no doors: each floor of several rooms that has rock all round it, but for its mouths."""
    rim, around = plan.frame.exterior, _surroundings(plan)
    rock = shapely.unary_union([plan.floors[number] for number in around])
    if rim.intersection(rock.buffer(1)).length < ROCKS_SHARE * rim.length:
        return set()
    areas = defaultdict[tuple[int, int], float](float)
    for cell in cells.values():
        areas[cell.floor, cell.room] += cell.shape.area
    rooms = Counter(floor for (floor, _room), area in areas.items() if area >= SMALLEST_ROOM)
    return {
        number
        for number, floor in enumerate(plan.floors)
        if number not in around and rooms[number] > 1 and floor.dwithin(rock, 3 * JOIN)
    }


def _leaving_out(zone_map: ZoneMap, cells: CellsById, reached: set[int]) -> ZoneMap:
    """The zones that stay are numbered first."""
    kept = {key for key, cell in cells.items() if cell.floor in reached}
    ids = {key: str(n) for n, key in enumerate(sorted(cells, key=lambda k: k not in kept), start=1)}

    def part(is_kept: bool) -> dict[str, object]:
        zones = (zone for zone in zone_map.zones if (zone.id in kept) == is_kept)
        links = (link for link in zone_map.links if {end in kept for end in link.pair} == {is_kept})
        return {
            "zones": tuple(zone.but(id=ids[zone.id]) for zone in zones),
            "links": tuple(link.but(a=ids[link.a], b=ids[link.b]) for link in links),
        }

    return zone_map.but(**part(is_kept=True), left_out=LeftOut().but(**part(is_kept=False)))
