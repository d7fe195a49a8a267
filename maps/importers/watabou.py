"""Watabou's One Page Dungeon: rooms become zones, and doors become links."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated

import networkx as nx
import shapely
from pydantic import Field, TypeAdapter
from shapely import Polygon, affinity

from bosque import FileError
from bosque.formats.validation import validate
from maps.editing.place_names import names_for
from maps.importers.imported import Foreign, Imported, Spot, check_zone_count
from maps.importers.room_names import name_from
from maps.model import Fixture, Link, Pair, Point, Zone, ZoneMap
from maps.shapes import largest, shaped
from maps.translation import N_, _

CELL = 44.0

Whole = Annotated[int, Field(ge=-5000, le=5000)]
Size = Annotated[int, Field(ge=1, le=500)]

ORDINARY_DOOR, MAIN_ENTRANCE, SECRET_DOOR = 1, 3, 6
WITH_STAIRS = (3, 8, 9)
#: What each type of door becomes. The file has no difficulties, so Bosque picks the barriers.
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

    @property
    def link_fields(self) -> dict[str, object]:
        return DOORS.get(self.type, DOORS[ORDINARY_DOOR])

    def fixture(self, kind: str, along: float = 0) -> Fixture:
        at = (
            (self.x + 0.5 + self.dir.x * along) * CELL,
            (self.y + 0.5 + self.dir.y * along) * CELL,
        )
        facing = math.degrees(math.atan2(self.dir.y, self.dir.x))
        return Fixture.model_validate({"kind": kind, "at": at, "facing": facing})

    def fixtures(self, sides: Sequence[int]) -> Iterator[Fixture]:
        """What shows of it from a room. With a room on one side only, it leads off the map."""
        if self.type != SECRET_DOOR:
            along = 0 if len(sides) == 2 else -sides[0] / 2
            yield self.fixture("door" if "door" in self.link_fields else "arch", along)
        if len(sides) == 1 and self.type in WITH_STAIRS:
            yield self.fixture("stairs")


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
    fixtures = _columns_and_water(dungeon, rooms, zone_of)
    links: dict[Pair, Link] = {}
    starts = []
    for n, rect in enumerate(rooms.rects):
        parts[zone_of[n]].append(rect.shape())
    for door in dungeon.doors:
        sides = zip((-1, 1), rooms.beside(door), strict=True)
        ends = {side: zone_of[room] for side, room in sides if room is not None}
        for side, zone in ends.items():
            parts[zone].append(_share_of(door, side, rooms))
            fixtures[zone] += door.fixtures(list(ends))
        if len(ends) == 1:
            (zone,) = ends.values()
            parts[zone].append(shapely.box(door.x, door.y, door.x + 1, door.y + 1))
            exits[zone].append(((door.x + 0.5) * CELL, (door.y + 0.5) * CELL))
            if (door.x, door.y, door.type) == (0, 0, MAIN_ENTRANCE):
                starts.append(zone)
        elif len(set(ends.values())) == 2:
            link = _link(ends[-1], ends[1], door)
            # Two doors between the same rooms are one link: the easier one.
            links[link.pair] = min(
                link, links.get(link.pair, link), key=lambda x: (x.secret, x.barrier)
            )
    zones = [
        shaped(
            zone.but(exits=tuple(exits[zone.id]), fixtures=tuple(fixtures[zone.id])),
            _outline(parts[zone.id]),
        )
        for zone in _described_zones(dungeon, rooms, zone_of)
    ]
    zone_map = ZoneMap(
        zones=tuple(zones),
        links=tuple(links.values()),
        starts=tuple(starts[:1]),
        note=_clipped(dungeon.story),
    )
    return Imported(_clipped(dungeon.title, 200) or fallback_title, zone_map)


def _share_of(door: Door, side: int, rooms: _Rooms) -> Polygon:
    """A secret door is flush with the wall that it is hidden in, or the notch would show it."""
    before, beyond = rooms.beside(door)
    if door.type != SECRET_DOOR or before is None or beyond is None:
        return door.half(side)
    passage = door.half(1).union(door.half(-1)).difference(rooms.rects[before].shape())
    return largest(passage) if side == 1 else Polygon()


def _columns_and_water(
    dungeon: Dungeon, rooms: _Rooms, zone_of: dict[int, str]
) -> defaultdict[str, list[Fixture]]:
    doorways = {(door.x, door.y): rooms.beside(door) for door in dungeon.doors}
    found = defaultdict[str, list[Fixture]](list)
    for spot in dungeon.columns:
        if (room := rooms.at(spot.x, spot.y)) is not None:
            found[zone_of[room]].append(Fixture(kind="column", at=(spot.x * CELL, spot.y * CELL)))
    for x, y in ((math.floor(spot.x), math.floor(spot.y)) for spot in dungeon.water):
        for room in doorways.get((x, y)) or [rooms.at(x, y)]:
            if room is not None:
                middle = ((x + 0.5) * CELL, (y + 0.5) * CELL)
                found[zone_of[room]].append(Fixture(kind="water", at=middle))
    return found


def _clipped(text: str, most: int = 20_000) -> str:
    return text.encode(errors="replace").decode().strip()[:most]


def _outline(parts: Sequence[Polygon]) -> Polygon:
    return largest(affinity.scale(shapely.unary_union(parts), CELL, CELL, origin=(0, 0)))


def _link(a: str, b: str, door: Door) -> Link:
    kind = door.link_fields
    return Link(a=a, b=b).but(**kind | {"name": _(str(kind.get("name", "")))})


def _zone_ids(dungeon: Dungeon, rooms: _Rooms, merge_corridors: bool) -> dict[int, str]:
    """Each room's zone. Merging joins the corridors that have no door between them."""
    joined: nx.Graph[int] = nx.Graph()
    joined.add_nodes_from(range(len(rooms.rects)))
    for door in dungeon.doors if merge_corridors else ():
        a, b = rooms.beside(door)
        if a is None or b is None or door.link_fields:
            continue
        if rooms.rects[a].is_corridor and rooms.rects[b].is_corridor:
            joined.add_edge(a, b)
    groups = enumerate(sorted(nx.connected_components(joined), key=min), start=1)
    return {room: str(number) for number, group in groups for room in sorted(group)}


def _described_zones(dungeon: Dungeon, rooms: _Rooms, zone_of: dict[int, str]) -> list[Zone]:
    """Each zone's name, terrain, aspects and notes. A note keeps its printed number."""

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
    chance = random.Random(_clipped(dungeon.title))
    spare_names = {kind: names_for(kind, chance) for kind in ("room", "corridor")}
    zones, used = [], {""}
    for zone, rect in {zone: rooms.rects[room] for room, zone in zone_of.items()}.items():
        own = (name_from(_clipped(note.text, 500)) for note in notes[zone])
        names = chain(own, spare_names["corridor" if rect.is_corridor else "room"])
        name = next(name for name in names if name not in used)
        used.add(name)
        texts = (f"{note.ref}. {note.text}" if note.ref else note.text for note in notes[zone])
        zones.append(
            Zone(
                id=zone,
                name=name,
                terrain="masonry",
                aspects=tuple(aspect for aspect, where in features.items() if zone in where),
                note=_clipped("\n".join(texts)),
            )
        )
    return zones
