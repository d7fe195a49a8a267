"""A Foundry scene as a map, with a count of whatever in it has no place on ours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import shapely
from shapely import LineString

from bosque import FileError
from bosque.formats.validation import validate
from bosque.model import LONGEST_NAME, LONGEST_PROSE, Json
from bosque.words.text import tidied
from maps import shapes
from maps.game import Figure
from maps.importers.floor_plan import FloorPlan, Opening
from maps.importers.foundry_scene import FRIENDLY, NEUTRAL, Floors, Scene, Wall
from maps.importers.grid import CELL, JOIN
from maps.importers.imported import Imported
from maps.importers.pictured_plan import from_plan
from maps.importers.room_names import is_fit_for_a_name
from maps.importers.sight_walls import enclosing_a_room
from maps.model import ZoneMap
from maps.translation import _, ngettext

MOST_CELLS = 2000
SECRET_DOOR, OPEN, LOCKED = 2, 1, 2


def floors_of(data: Json, title: str) -> list[tuple[str, Json]]:
    """Each floor's name, and the scene as it would be with that floor alone."""
    scene = validate(Floors, data, FileError)
    name = scene.name.strip() or title
    if len(scene.levels) < 2:
        return [(name, data)]
    names = (f"{name} · {scene.name_of(floor)}" for floor in scene.levels)
    return [
        (each, data | {"name": each, "levels": [floor]})
        for each, floor in zip(names, data["levels"], strict=True)
    ]


def read(data: object, title: str, folder: Path | None = None) -> Imported:
    scene = validate(Scene, data, FileError)
    across, down = scene.width / scene.cell, scene.height / scene.cell
    if not 1 <= min(across, down) <= max(across, down) <= MOST_CELLS:
        raise FileError(_("A scene is from 1 to {most} cells long and wide.", most=MOST_CELLS))
    frame = shapely.box(0, 0, across * CELL, down * CELL)
    walls = [
        wall for wall in scene.walls if wall.is_on(scene.floor.id) and wall.c[:2] != wall.c[2:]
    ]
    solid = [wall for wall in walls if wall.door or wall.move]
    airy = [wall for wall in walls if not (wall.door or wall.move)]
    places = enclosing_a_room(_plan(scene, frame, solid), [scene.line(wall) for wall in airy])
    solid += [airy[place] for place in places]
    plan = _plan(scene, frame, solid)
    imported = from_plan(scene.name.strip() or title, plan, scene.picture, folder)
    zone_map, unused_pins = _with_pins(imported.map, scene)
    figures = tuple(_figures(zone_map, scene))
    left_out = [
        *_lost_walls(zone_map, plan, len(walls) - len(solid)),
        *_lost_pins_and_tokens(scene, unused_pins, len(figures)),
        *_trimmings(scene),
    ]
    remarks = (*_remarks(scene, len(places), left_out), *imported.remarks)
    return replace(imported, map=zone_map, remarks=remarks, figures=figures)


def _plan(scene: Scene, frame: shapely.Polygon, walls: Sequence[Wall]) -> FloorPlan:
    return FloorPlan(
        frame,
        [scene.line(wall) for wall in walls if wall.is_opaque and not wall.door],
        [_opening(scene.line(wall), wall) for wall in walls if wall.door or not wall.is_opaque],
    )


def _opening(line: LineString, wall: Wall) -> Opening:
    if not wall.door:
        return Opening(line, is_shut=False, is_window=True)
    if wall.ds == OPEN:
        return Opening(line, is_shut=False)
    return Opening(
        line, is_shut=True, is_secret=wall.door == SECRET_DOOR, is_locked=wall.ds == LOCKED
    )


def _with_pins(zone_map: ZoneMap, scene: Scene) -> tuple[ZoneMap, int]:
    """A zone's first pin names it, and the others are its note. Also how many were of no use."""
    unused = 0
    for pin in (pin for pin in scene.notes if pin.is_on(scene.floor.id)):
        zone, text = (
            shapes.zone_at(zone_map, scene.point(pin.x, pin.y)),
            " ".join(tidied(pin.text).split()),
        )
        if zone is None or not text or len(zone.note) + len(text) >= LONGEST_PROSE:
            unused += 1
        elif zone.name or not is_fit_for_a_name(text):
            zone_map = zone_map.with_zones([zone.but(note=f"{zone.note}\n{text}".strip())])
        else:
            zone_map = zone_map.with_zones([zone.but(name=text)])
    return zone_map, unused


def _figures(zone_map: ZoneMap, scene: Scene) -> Iterator[Figure]:
    """Friendly tokens are nearly always the other table's party."""
    for token in scene.tokens:
        zone = shapes.zone_at(zone_map, scene.middle(token))
        if zone and token.is_on(scene.floor.id) and token.disposition != FRIENDLY:
            name = " ".join(tidied(token.name).split())[:LONGEST_NAME]
            yield Figure(name, zone.id, token.hidden, is_neutral=token.disposition == NEUTRAL)


def _lost_walls(zone_map: ZoneMap, plan: FloorPlan, airy: int) -> Iterator[str]:
    def is_inside_a_zone(spot: shapely.Point) -> bool:
        near = [shapes.polygon(each) for each in shapes.zones_meeting(zone_map, spot, 2 * JOIN)]
        return bool(near) and not any(zone.boundary.dwithin(spot, 2 * JOIN) for zone in near)

    def is_lost(line: LineString) -> bool:
        spots = (line.interpolate(share, normalized=True) for share in (0.15, 0.5, 0.85))
        return any(map(is_inside_a_zone, spots)) or not line.intersects(plan.frame)

    windows = [opening.line for opening in plan.openings if opening.is_window]
    doors = [opening.line for opening in plan.openings if not opening.is_window]
    drawn = {part.line for link in zone_map.links for part in link.stretches if part.kind != "wall"}
    if airy:
        yield ngettext(
            "{n} wall that can be walked through", "{n} walls that can be walked through", airy
        )
    if count := sum(map(is_lost, [*plan.walls, *windows])):
        yield ngettext("{n} wall that borders no zone", "{n} walls that border no zone", count)
    if count := sum(shapes.points_of(door) not in drawn for door in doors):
        yield ngettext(
            "{n} door that is no way of its own between two zones",
            "{n} doors that are no way of their own between two zones",
            count,
        )


def _lost_pins_and_tokens(scene: Scene, pins: int, figures: int) -> Iterator[str]:
    tokens = [token for token in scene.tokens if token.is_on(scene.floor.id)]
    friends = sum(token.disposition == FRIENDLY for token in tokens)
    if pins:
        yield ngettext("{n} pin with no text or no zone", "{n} pins with no text or no zone", pins)
    if friends:
        yield ngettext("{n} friendly token", "{n} friendly tokens", friends)
    if strays := len(tokens) - friends - figures:
        yield ngettext("{n} token outside the zones", "{n} tokens outside the zones", strays)


def _trimmings(scene: Scene) -> Iterator[str]:
    kinds = (
        scene.lights,
        scene.sounds,
        scene.tiles,
        scene.drawings,
        scene.regions + scene.templates,
    )
    lights, sounds, tiles, drawings, areas = (
        sum(each.is_on(scene.floor.id) for each in kind) for kind in kinds
    )
    if lights:
        yield ngettext("{n} light", "{n} lights", lights)
    if sounds:
        yield ngettext("{n} sound", "{n} sounds", sounds)
    if tiles:
        yield ngettext("{n} picture tile", "{n} picture tiles", tiles)
    if drawings:
        yield ngettext("{n} drawing", "{n} drawings", drawings)
    if areas:
        yield ngettext("{n} region or template", "{n} regions or templates", areas)


def _remarks(scene: Scene, made_solid: int, left_out: Sequence[str]) -> Iterator[str]:
    if others := [scene.name_of(floor) for floor in scene.levels if floor is not scene.floor]:
        yield ngettext(
            "This is the floor “{floor}”. The scene has {n} more: {names}.",
            "This is the floor “{floor}”. The scene has {n} others: {names}.",
            len(others),
            floor=scene.name_of(scene.floor),
            names=", ".join(others),
        )
    if made_solid:
        yield ngettext(
            "{n} wall that can be walked through was made solid, as it closes a room with a door.",
            "{n} walls that can be walked through were made solid, as they close a room with a "
            "door.",
            made_solid,
        )
    if left_out:
        yield _("Left out: {things}.", things=", ".join(left_out))
