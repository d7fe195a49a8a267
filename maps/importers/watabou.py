"""Watabou's One Page Dungeon: rooms become zones, and doors become links."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import Annotated

import networkx as nx
import shapely
from pydantic import Field, TypeAdapter
from shapely import Polygon, affinity

from bosque import FileError
from bosque.formats.validation import validate
from maps.importers.imported import Foreign, Imported, Spot, check_zone_count
from maps.model import Link, Pair, Point, Zone, ZoneMap
from maps.shapes import largest, shaped
from maps.translation import N_, _

CELL = 44.0

Whole = Annotated[int, Field(ge=-5000, le=5000)]
Size = Annotated[int, Field(ge=1, le=500)]

ORDINARY_DOOR, MAIN_ENTRANCE = 1, 3
#: What each type of door becomes. The file has no difficulties, so the barriers are ours.
DOORS: dict[int, dict[str, object]] = {
    0: {},
    1: {"door": "shut", "barrier": 1},
    2: {},
    3: {},
    4: {"barrier": 3, "name": N_("Portcullis")},
    5: {"door": "shut", "barrier": 4, "name": N_("Locked gate")},
    6: {"door": "shut", "barrier": 1, "secret": True, "name": N_("Secret door")},
    7: {"door": "shut", "barrier": 3, "name": N_("Barred door")},
    8: {"name": N_("Stairs")},
    9: {"name": N_("Steps")},
}


class Rect(Foreign):
    x: Whole
    y: Whole
    w: Size
    h: Size
    rotunda: bool = False

    @property
    def is_corridor(self) -> bool:
        return min(self.w, self.h) == 1

    def covers(self, x: float, y: float) -> bool:
        return (
            self.x <= math.floor(x) < self.x + self.w and self.y <= math.floor(y) < self.y + self.h
        )

    def shape(self) -> Polygon:
        box = shapely.box(self.x, self.y, self.x + self.w, self.y + self.h)
        return box.centroid.buffer(min(self.w, self.h) / 2, quad_segs=8) if self.rotunda else box


class Direction(Foreign):
    x: Annotated[int, Field(ge=-1, le=1)]
    y: Annotated[int, Field(ge=-1, le=1)]


class Door(Foreign):
    x: Whole
    y: Whole
    dir: Direction
    type: int = ORDINARY_DOOR

    def half(self, side: int) -> Polygon:
        """The half of the door's cell on one side, reaching far enough to meet a round room."""
        x, y = self.x + 0.5, self.y + 0.5
        way = shapely.LineString(
            [(x, y), (x + side * self.dir.x * 1.2, y + side * self.dir.y * 1.2)]
        )
        return way.buffer(0.5, cap_style="flat")


class Note(Foreign):
    text: str
    ref: str = ""
    pos: Spot


class Dungeon(Foreign):
    title: str = ""
    story: str = ""
    rects: Annotated[list[Rect], Field(min_length=1, max_length=6000)]
    doors: Annotated[list[Door], Field(max_length=6000)]
    notes: Annotated[tuple[Note, ...], Field(max_length=2000)] = ()
    columns: Annotated[tuple[Spot, ...], Field(max_length=20000)] = ()
    water: Annotated[tuple[Spot, ...], Field(max_length=50000)] = ()


class _Rooms:
    """The dungeon's rooms by number, with a quick way to find the one at a place."""

    def __init__(self, dungeon: Dungeon) -> None:
        doors = {(door.x, door.y) for door in dungeon.doors}
        self.rects = [r for r in dungeon.rects if (r.w, r.h) != (1, 1) or (r.x, r.y) not in doors]
        if not self.rects:
            raise FileError(_("The dungeon has no rooms."))
        check_zone_count(len(self.rects))
        self._tree = shapely.STRtree(
            [shapely.box(r.x, r.y, r.x + r.w, r.y + r.h) for r in self.rects]
        )

    def at(self, x: float, y: float) -> int | None:
        near = sorted(self._tree.query(shapely.Point(x, y)).tolist())
        return next((n for n in near if self.rects[n].covers(x, y)), None)

    def beside(self, door: Door) -> tuple[int | None, int | None]:
        return (
            self.at(door.x - door.dir.x, door.y - door.dir.y),
            self.at(door.x + door.dir.x, door.y + door.dir.y),
        )


def read(data: object, fallback_title: str, merge_corridors: bool) -> Imported:
    dungeon = validate(TypeAdapter(Dungeon), data, FileError)
    rooms = _Rooms(dungeon)
    zone_of = _zone_ids(dungeon, rooms, merge_corridors)
    parts: dict[str, list[Polygon]] = defaultdict(list)
    exits: dict[str, list[Point]] = defaultdict(list)
    links: dict[Pair, Link] = {}
    starts = []
    for n, rect in enumerate(rooms.rects):
        parts[zone_of[n]].append(rect.shape())
    for door in dungeon.doors:
        sides = zip((-1, 1), rooms.beside(door), strict=True)
        ends = {side: zone_of[room] for side, room in sides if room is not None}
        for side, zone in ends.items():
            parts[zone].append(door.half(side))
        if len(ends) == 1:
            (zone,) = ends.values()
            parts[zone].append(shapely.box(door.x, door.y, door.x + 1, door.y + 1))
            exits[zone].append(((door.x + 0.5) * CELL, (door.y + 0.5) * CELL))
            starts += [zone] if (door.x, door.y, door.type) == (0, 0, MAIN_ENTRANCE) else []
        elif len(set(ends.values())) == 2:
            link = _link(ends[-1], ends[1], door)
            # Two doors between the same rooms are one link: the easier one.
            links[link.pair] = min(
                link, links.get(link.pair, link), key=lambda x: (x.secret, x.barrier)
            )
    zones = [
        shaped(zone.but(exits=tuple(exits[zone.id])), _outline(parts[zone.id]))
        for zone in _furnished(dungeon, rooms, zone_of)
    ]
    zone_map = ZoneMap(
        zones=tuple(zones),
        links=tuple(links.values()),
        starts=tuple(starts[:1]),
        note=_cut(dungeon.story),
    )
    return Imported(_cut(dungeon.title, 200) or fallback_title, zone_map)


def _cut(text: str, most: int = 20_000) -> str:
    return text.encode(errors="replace").decode().strip()[:most]


def _outline(parts: Sequence[Polygon]) -> Polygon:
    return largest(affinity.scale(shapely.unary_union(parts), CELL, CELL, origin=(0, 0)))


def _link(a: str, b: str, door: Door) -> Link:
    kind = DOORS.get(door.type, DOORS[ORDINARY_DOOR])
    return Link(a=a, b=b).but(**kind | {"name": _(str(kind.get("name", "")))})


def _zone_ids(dungeon: Dungeon, rooms: _Rooms, merge_corridors: bool) -> dict[int, str]:
    """Each room's zone. Merging joins the corridors that have no door between them."""
    joined: nx.Graph[int] = nx.Graph()
    joined.add_nodes_from(range(len(rooms.rects)))
    for door in dungeon.doors if merge_corridors else ():
        a, b = rooms.beside(door)
        if a is None or b is None or DOORS.get(door.type, DOORS[ORDINARY_DOOR]):
            continue
        if rooms.rects[a].is_corridor and rooms.rects[b].is_corridor:
            joined.add_edge(a, b)
    groups = enumerate(sorted(nx.connected_components(joined), key=min), start=1)
    return {room: str(number) for number, group in groups for room in sorted(group)}


def _furnished(dungeon: Dungeon, rooms: _Rooms, zone_of: dict[int, str]) -> list[Zone]:
    """Each zone's name, terrain, aspects and notes. Rooms keep their printed numbers."""

    def zone_at(spot: Spot) -> str | None:
        room = rooms.at(spot.x, spot.y)
        return None if room is None else zone_of[room]

    notes: dict[str | None, list[Note]] = defaultdict(list)
    for note in dungeon.notes:
        notes[zone_at(note.pos)].append(note)
    features = {
        _("Flooded"): {zone_at(spot) for spot in dungeon.water},
        _("Columns"): {zone_at(spot) for spot in dungeon.columns},
    }
    printed = {note.ref for note in dungeon.notes}
    room_numbers = (number for number in map(str, count(1)) if number not in printed)
    corridor_numbers = count(1)
    zones = []
    for zone, rect in {zone: rooms.rects[room] for room, zone in zone_of.items()}.items():
        ref = next((_cut(note.ref, 20) for note in notes[zone] if note.ref), "")
        if rect.is_corridor and not ref:
            name = _("Corridor {number}", number=next(corridor_numbers))
        else:
            name = _("Room {number}", number=ref or next(room_numbers))
        zones.append(
            Zone(
                id=zone,
                name=name,
                terrain="tunnel" if rect.is_corridor else "rock",
                aspects=tuple(aspect for aspect, where in features.items() if zone in where),
                note=_cut("\n".join(note.text for note in notes[zone])),
            )
        )
    return zones
