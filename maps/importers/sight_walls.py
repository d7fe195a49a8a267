"""Some authors draw a building with walls that stop only sight. Others use those for curtains."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from shapely import LineString, Polygon

from maps.importers.floor_plan import DOORSTEP, FloorPlan, either_side
from maps.importers.grid import JOIN
from maps.importers.loose_walls import runs_of
from maps.importers.necks import WIDEST_NECK


def enclosing_a_room(plan: FloorPlan, lines: Sequence[LineString]) -> list[int]:
    """The places, among `lines`, of those without which a door would shut nothing in.

    A run of them that is no wider than an archway, and meets no door, is a curtain.
    """
    doors = [each.line for each in plan.openings if not each.is_window and each.line.length]
    if not (lines and doors):
        return []
    walled = replace(plan, walls=[*plan.walls, *lines])
    rooms = shapely.MultiLineString([room.exterior.coords for room in _gained(plan, walled, doors)])
    doorways, places = shapely.MultiLineString(doors), []
    for run in runs_of(lines):
        whole = shapely.MultiLineString([lines[place] for place in run])
        is_a_curtain = whole.length <= WIDEST_NECK and not whole.dwithin(doorways, 2 * JOIN)
        if not is_a_curtain and whole.dwithin(rooms, 2 * JOIN):
            places += run
    return places


def _gained(plan: FloorPlan, walled: FloorPlan, doors: Sequence[LineString]) -> Iterator[Polygon]:
    """The smaller side of each door that parts two floors only in the walled plan."""
    for door in doors:
        if len(_floors_at(plan, door)) < 2 and len(sides := _floors_at(walled, door)) == 2:
            yield min(sides, key=lambda floor: floor.area)


def _floors_at(plan: FloorPlan, door: LineString) -> list[Polygon]:
    doorsteps = shapely.MultiPoint(either_side(door, DOORSTEP))
    return [floor for floor in plan.floors if floor.intersects(doorsteps)]
