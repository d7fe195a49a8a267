"""A map: zones, and the links between them."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal, TypeVar

from pydantic import Field, StringConstraints

from bosque import Model, RuleError
from bosque.audience import Public
from bosque.caching import per_object, per_part
from bosque.model import AS_TYPED, Id, Label, Name, Prose
from bosque.references import Refers
from bosque.words.text import suggestion
from maps.terrain import Terrain, Texture, terrain_name
from maps.translation import _

T = TypeVar("T")

MOST_ZONES = 2500
#: A usual zone, in the map's own units. y grows downwards.
ZONE_WIDTH, ZONE_HEIGHT = 150.0, 110.0

Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
Point = tuple[Coordinate, Coordinate]
Ring = Annotated[tuple[Point, ...], Field(max_length=5000)]
Barrier = Annotated[int, Field(ge=0, le=99), AS_TYPED]
LOWEST_LEVEL, HIGHEST_LEVEL = -5, 5
Level = Annotated[int, Field(ge=LOWEST_LEVEL, le=HIGHEST_LEVEL), AS_TYPED]
Colour = Annotated[str, StringConstraints(pattern="^#[0-9a-fA-F]{6}$")]
ZONE = Refers("zone")
ZoneId = Annotated[Id, ZONE]
Cover = Literal["none", "light", "heavy"]
Light = Literal["good", "poor", "dark"]
Door = Literal["none", "open", "shut"]
Climb = Literal["ladder", "stair", "rope"]
Season = Literal["spring", "summer", "autumn", "winter"]
Hour = Literal["dawn", "day", "dusk", "night"]
#: Two zones' ids in sorted order, which is how a link or a border is looked up.
Pair = tuple[str, str]


def pair(a: str, b: str) -> Pair:
    return (a, b) if a <= b else (b, a)


def place_name(name_or_id: str) -> str:
    """Zones that nobody has named go by a number."""
    return _("Zone {number}", number=name_or_id) if name_or_id.isdecimal() else name_or_id


class Fixture(Model):
    """Something that an imported map has at one spot. It is drawn, and no rule reads it."""

    kind: Public[Literal["column", "water", "stairs", "door", "arch"]]
    at: Public[Point]
    size: Public[Annotated[float, Field(gt=0, le=1000)]] = 44
    #: The way through it, in degrees clockwise from east.
    facing: Public[Annotated[float, Field(ge=-360, le=360)]] = 0


class Zone(Model):
    id: Public[ZoneId]
    name: Public[Label] = ""
    terrain: Public[Terrain] = "clearing"
    shape: Public[Ring] = ()
    holes: Public[tuple[Ring, ...]] = ()
    aspects: Public[tuple[Name, ...]] = ()
    cover: Public[Cover] = "none"
    light: Public[Light] = "good"
    #: G-1: one level is about a storey.
    level: Public[Level] = 0
    #: G-2: the zone beneath a bridge, a platform or a bough. Both stay whole.
    over: Public[ZoneId | None] = None
    note: Prose = ""
    hidden: bool = False
    #: Where one can leave the map.
    exits: Public[tuple[Point, ...]] = ()
    fixtures: Public[Annotated[tuple[Fixture, ...], Field(max_length=70_000)]] = ()
    #: The players see it whatever the fog.
    shown: bool = False
    #: Only in the players' view: they saw it earlier, and don't now.
    remembered: Public[bool] = False
    #: Only in the players' view: its terrain names it, as numbers would betray hidden zones.
    is_unnumbered: Public[bool] = False

    @property
    def label(self) -> str:
        return (
            terrain_name(self.terrain) if self.is_unnumbered else place_name(self.name or self.id)
        )

    @property
    def goes_by_a_number(self) -> bool:
        """It has no name but a number, or none at all. An id is no name for the players."""
        return not self.name or self.name.isdecimal()


class Stretch(Model):
    """A wall, a door or a window along part of a border. It is drawn, and no rule reads it."""

    kind: Public[Literal["wall", "door", "window"]]
    line: Public[Annotated[tuple[Point, ...], Field(min_length=2, max_length=5000)]]


class Link(Model):
    a: Public[ZoneId]
    b: Public[ZoneId]
    barrier: Public[Barrier] = 0
    #: The barrier from b to a, where it differs, as at a cliff.
    barrier_back: Public[Barrier | None] = None
    passable: Public[bool] = True
    blocks_sight: Public[bool] = False
    door: Public[Door] = "none"
    name: Public[Label] = ""
    secret: bool = False
    #: Beside the door, so that sight passes while it is shut.
    window: Public[bool] = False
    stretches: Public[tuple[Stretch, ...]] = ()
    way: Public[Climb | None] = None
    #: G-1: the GM gave its barriers, so a change of level leaves them alone.
    by_hand: Public[bool] = False

    @property
    def pair(self) -> Pair:
        return pair(self.a, self.b)

    @property
    def see_through(self) -> bool:
        """EB-5. A door blocks sight while it is shut, unless it has a window beside it."""
        if self.door == "none":
            return not self.blocks_sight
        return self.door == "open" or self.window

    @property
    def walkable(self) -> bool:
        return self.passable or self.door == "open"

    @property
    def is_plain(self) -> bool:
        return self.__dict__ == _PLAIN | {"a": self.a, "b": self.b, "by_hand": self.by_hand}

    def barrier_from(self, zone: str) -> int:
        """EB-4, EB-5. An open door is no barrier."""
        if self.door == "open":
            return 0
        return self.barrier if zone == self.a or self.barrier_back is None else self.barrier_back

    def starting_at(self, zone: str) -> "Link":
        """The same link, written with this zone as `a`."""
        if zone == self.a:
            return self
        if self.barrier_back is None:
            return self.but(a=self.b, b=self.a)
        return self.but(a=self.b, b=self.a, barrier=self.barrier_back, barrier_back=self.barrier)


_PLAIN = {name: field.default for name, field in Link.model_fields.items()}


class Background(Model):
    """A picture under the zones. `image` is its id in the game file, never a path."""

    image: Public[Id]
    x: Public[Coordinate] = 0
    y: Public[Coordinate] = 0
    width: Public[Annotated[float, Field(gt=0, le=1e6)]]
    height: Public[Annotated[float, Field(gt=0, le=1e6)]]
    dim: Public[Annotated[float, Field(ge=0, le=1)]] = 0.25


Zones = Annotated[tuple[Zone, ...], Field(max_length=MOST_ZONES)]
Links = Annotated[tuple[Link, ...], Field(max_length=MOST_ZONES * 8)]


class LeftOut(Model):
    """What an import found no way to, such as solid rock. The GM may ask for it back."""

    zones: Zones = ()
    links: Links = ()


class ZoneMap(Model):
    zones: Public[Zones] = ()
    links: Public[Links] = ()
    #: The GM's own terrains, with their colours.
    terrains: Public[dict[Name, Colour]] = Field(default_factory=dict)
    textures: Public[dict[Name, Texture]] = Field(default_factory=dict)
    background: Public[Background | None] = None
    #: A diagram, in place of scenery.
    flat: Public[bool] = False
    season: Public[Season] = "summer"
    hour: Public[Hour] = "day"
    #: Where each side begins, the players' first.
    starts: tuple[ZoneId, ...] = ()
    note: Prose = ""
    left_out: LeftOut = LeftOut()

    @property
    def is_blank(self) -> bool:
        return not (self.zones or self.background)

    @property
    def is_painted(self) -> bool:
        return not (self.flat or self.background)

    def zone(self, zone_id: str) -> Zone:
        """Raises RuleError if there is none."""
        zones = zones_by_id(self)
        if zone_id not in zones:
            unknown = _("There is no zone “{zone}”.", zone=zone_id)
            raise RuleError(unknown + suggestion(zone_id, zones))
        return zones[zone_id]

    def has(self, zone_id: str | None) -> bool:
        return zone_id in zones_by_id(self)

    def link(self, a: str, b: str) -> Link | None:
        return links_by_pair(self).get(pair(a, b))

    def part(self, zones: Iterable[Zone], links: Iterable[Link]) -> "ZoneMap":
        """A map of these alone, with the terrains that they use and nothing else of this one."""
        by_id = {zone.id: zone for zone in zones}
        zones = tuple(
            zone.but(over=None) if zone.over and zone.over not in by_id else zone
            for zone in by_id.values()
        )
        used = {zone.terrain for zone in zones}
        return ZoneMap().but(
            zones=zones,
            links=tuple(links),
            terrains={name: colour for name, colour in self.terrains.items() if name in used},
            textures={name: texture for name, texture in self.textures.items() if name in used},
        )

    def with_zones(self, changed: Iterable[Zone]) -> "ZoneMap":
        """These zones in place of those with the same ids. New ones go last."""
        zones = zones_by_id(self) | {zone.id: zone for zone in changed}
        return self.but(zones=tuple(zones.values()))

    def with_links(self, changed: Iterable[Link]) -> "ZoneMap":
        links = links_by_pair(self) | {link.pair: link for link in changed}
        return self.but(links=tuple(links.values()))


def per_map(compute: Callable[[ZoneMap], T]) -> Callable[[ZoneMap], T]:
    """Work something out once for each version of a map."""
    return per_object(compute)


@per_map
def layout_of(zone_map: ZoneMap) -> list[tuple[str, Ring, tuple[Ring, ...], int, str | None]]:
    return [(zone.id, zone.shape, zone.holes, zone.level, zone.over) for zone in zone_map.zones]


def per_layout(compute: Callable[[ZoneMap], T]) -> Callable[[ZoneMap], T]:
    """Caches what depends only on the zones' ids, shapes and heights."""
    return per_part(layout_of, compute)


def per_linked_layout(compute: Callable[[ZoneMap], T]) -> Callable[[ZoneMap], T]:
    """Caches what depends only on the zones' ids, shapes and heights, and on the links."""
    return per_part(lambda zone_map: (layout_of(zone_map), zone_map.links), compute)


@per_map
def zones_by_id(zone_map: ZoneMap) -> dict[str, Zone]:
    return {zone.id: zone for zone in zone_map.zones}


@per_map
def links_by_pair(zone_map: ZoneMap) -> dict[Pair, Link]:
    return {link.pair: link for link in zone_map.links}


@per_map
def links_by_zone(zone_map: ZoneMap) -> dict[str, list[Link]]:
    found: dict[str, list[Link]] = {}
    for link in zone_map.links:
        for end in link.pair:
            found.setdefault(end, []).append(link)
    return found
