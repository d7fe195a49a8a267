"""One zone and what lies around it: all that its scenery may depend on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from maps import shapes
from maps.label_space import free_space
from maps.model import Link, Point, Zone, ZoneMap, links_by_zone
from maps.scenery.bend import Bend
from maps.scenery.brinks import Cliff, cliffs_in
from maps.scenery.figures import lines_in
from maps.scenery.grounds import Ground
from maps.scenery.runs import runs_between
from maps.seen_from_above import footing

#: Nothing farther from a zone than this bears on its scenery.
REACH = 48
#: On a map with heights, cliffs and shadows reach this far.
RELIEF_REACH = 110
#: Opaque colours run this far under the next zone's.
OVERLAP = 1.5


class Land:
    """A map with its grounds, and its outlines as they are drawn."""

    def __init__(self, zone_map: ZoneMap, grounds: dict[str, Ground]) -> None:
        self.map, self.grounds = zone_map, grounds
        built = [shapes.polygon(z) for z in zone_map.zones if grounds[z.id].is_straight]
        self.bend = Bend(built if zone_map.is_painted else None)
        self.areas: dict[str, Polygon] = {}
        self.has_relief = any(each.level or each.is_raised for each in grounds.values())
        self._cliffs: dict[str, list[Cliff]] = {}

    def area(self, zone: Zone) -> Polygon:
        if zone.id not in self.areas:
            bent = self.bend.shape(shapes.polygon(zone))
            self.areas[zone.id] = bent if bent.is_valid else shapes.largest(bent.buffer(0))
        return self.areas[zone.id]

    def zones_above(self, zone: Zone) -> list[Zone]:
        """Those that hide a part of it."""
        if not self.has_relief:
            return []
        near = shapes.zones_meeting(self.map, shapes.polygon(zone))
        return [z for z in near if shapes.stacking(z) > shapes.stacking(zone)]

    def open_area(self, zone: Zone) -> BaseGeometry:
        """The part of it that is seen from the sky."""
        above = [self.area(each) for each in self.zones_above(zone)]
        return self.area(zone).difference(shapely.union_all(above)) if above else self.area(zone)

    def cliffs(self, zone: Zone) -> list[Cliff]:
        """Those that come down into it."""
        if self.has_relief and zone.id not in self._cliffs:
            self._cliffs[zone.id] = list(cliffs_in(self.map, self.grounds, self.bend, zone))
        return self._cliffs.get(zone.id, [])

    def meet(self, link: Link) -> bool:
        """Whether its ends touch, or one lies over the other."""
        a, b = map(self.map.zone, link.pair)
        return link.pair in shapes.touching(self.map) or bool(
            (a.over or b.over) and shapes.overlap(a, b)
        )


class Side(NamedTuple):
    """A run of border with a neighbour. A positive offset from its line is into the own zone."""

    other: Zone
    ground: Ground
    #: None for a wall. A secret way looks like one.
    link: Link | None
    line: LineString
    is_longest: bool


@dataclass(frozen=True)
class Site:
    land: Land
    zone: Zone
    #: On a very large map, things stand this many times as far apart.
    thinning: float = 1

    @property
    def ground(self) -> Ground:
        return self.land.grounds[self.zone.id]

    @property
    def area(self) -> Polygon:
        return self.land.area(self.zone)

    @cached_property
    def area_with_overlap(self) -> BaseGeometry:
        if self.rim.is_empty:
            return self.area.buffer(OVERLAP, join_style="bevel")
        return self.area.union(self._shared.buffer(OVERLAP, cap_style="flat", join_style="bevel"))

    @cached_property
    def _shared(self) -> BaseGeometry:
        return shapely.MultiLineString([side.line for side in self.sides])

    @cached_property
    def centre(self) -> Point:
        return free_space(self.zone).centre

    @cached_property
    def label_spot(self) -> Point:
        """Where its name and tokens stand: its centre, unless another zone lies over that."""
        return footing(self.land.map, self.zone).centre

    @cached_property
    def near(self) -> list[Zone]:
        found = shapes.zones_meeting(self.land.map, shapes.polygon(self.zone), REACH)
        return [zone for zone in found if zone.id != self.zone.id]

    @cached_property
    def near_ground(self) -> list[Zone]:
        return [zone for zone in self.near if not self.land.grounds[zone.id].is_raised]

    @cached_property
    def sides(self) -> list[Side]:
        """A zone that lies over another has none, and is on nobody's."""
        land, sides = self.land, []
        for other in () if self.ground.is_raised else self.near_ground:
            link = land.map.link(self.zone.id, other.id)
            link = link.starting_at(self.zone.id) if link and not link.secret else None
            for n, run in enumerate(runs_between(land.map, self.zone, other)):
                sides.append(Side(other, land.grounds[other.id], link, run, is_longest=n == 0))
        bent = land.bend.lines([side.line for side in sides])
        return [side._replace(line=line) for side, line in zip(sides, bent, strict=True)]

    @property
    def cliffs(self) -> list[Cliff]:
        return self.land.cliffs(self.zone)

    @cached_property
    def cliffs_in_sight(self) -> list[Cliff]:
        """Its own and its neighbours'."""
        return [cliff for zone in (self.zone, *self.near) for cliff in self.land.cliffs(zone)]

    def ground_where(self, has_level: Callable[[int], bool]) -> BaseGeometry:
        """All the ground around it that is at such a level."""
        land = self.land
        around = shapes.zones_meeting(land.map, shapes.polygon(self.zone), RELIEF_REACH)
        ground = (zone for zone in around if not land.grounds[zone.id].is_raised)
        found = [land.area(z) for z in ground if has_level(land.grounds[z.id].level)]
        # Outlines that were bent apart leave hairline gaps.
        return shapely.union_all([area.buffer(0.2, join_style="bevel") for area in found])

    @cached_property
    def rim(self) -> BaseGeometry:
        """The parts of its outline that have no zone beyond them."""
        if self._shared.length > self.area.length - 2 * shapes.TOLERANCE:
            return shapely.MultiLineString()
        free = self.area.boundary.difference(
            self._shared.buffer(shapes.TOLERANCE + 0.5, quad_segs=1)
        )
        return shapely.line_merge(shapely.MultiLineString(lines_in(free)))

    @property
    def spans(self) -> list[Link]:
        """Its open links to zones that it doesn't touch. Each belongs to one of its ends."""
        links = links_by_zone(self.land.map).get(self.zone.id, ())
        own = (link for link in links if link.pair[0] == self.zone.id)
        return [link for link in own if not (self.land.meet(link) or link.secret)]
