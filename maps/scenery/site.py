"""One zone and what lies around it: all that its scenery may depend on."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from maps import shapes
from maps.label_space import free_space
from maps.model import Link, Point, Zone, ZoneMap, links_by_zone, pair
from maps.scenery.bend import Bend
from maps.scenery.figures import lines_in
from maps.scenery.grounds import Ground

#: Nothing farther from a zone than this bears on its scenery.
REACH = 48
#: Opaque colours run this far under the next zone's.
OVERLAP = 1.5

Run = tuple[Point, ...]


def _without_end_hooks(run: Run) -> Run:
    """A border that was found by nearness turns a little way round each corner."""
    start, end = 0, len(run)
    if len(run) > 2 and math.dist(*run[:2]) < shapes.TOLERANCE:
        start += 1
    if len(run) > 3 and math.dist(*run[-2:]) < shapes.TOLERANCE:
        end -= 1
    return run[start:end]


class Land:
    """A map with its grounds, and its outlines as they are drawn."""

    def __init__(self, zone_map: ZoneMap, grounds: dict[str, Ground]) -> None:
        self.map, self.grounds = zone_map, grounds
        built = [shapes.polygon(z) for z in zone_map.zones if grounds[z.id].is_built]
        self.bend = Bend(built if zone_map.is_painted else None)
        self.areas: dict[str, Polygon] = {}

    def area(self, zone: Zone) -> Polygon:
        if zone.id not in self.areas:
            bent = self.bend.shape(shapes.polygon(zone))
            self.areas[zone.id] = bent if bent.is_valid else shapes.largest(bent.buffer(0))
        return self.areas[zone.id]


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
    def near(self) -> list[Zone]:
        found = shapes.zones_meeting(self.land.map, shapes.polygon(self.zone), REACH)
        return [zone for zone in found if zone.id != self.zone.id]

    @cached_property
    def sides(self) -> list[Side]:
        land, sides = self.land, []
        for other in self.near:
            link = land.map.link(self.zone.id, other.id)
            link = link.starting_at(self.zone.id) if link and not link.secret else None
            for n, run in enumerate(shapes.border(land.map, pair(self.zone.id, other.id))):
                line = land.bend.shape(self._facing_in(_without_end_hooks(run), other))
                sides.append(Side(other, land.grounds[other.id], link, line, is_longest=n == 0))
        return sides

    def _facing_in(self, run: Run, other: Zone) -> LineString:
        (x0, y0), (x1, y1) = step = max(pairwise(run), key=lambda ends: math.dist(*ends))
        off = 3 / (math.dist(*step) or 1)
        probe = shapely.Point((x0 + x1) / 2 - (y1 - y0) * off, (y0 + y1) / 2 + (x1 - x0) * off)
        own, theirs = (shapes.polygon(zone).distance(probe) for zone in (self.zone, other))
        return LineString(run if own <= theirs else run[::-1])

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
        links, touch = links_by_zone(self.land.map), shapes.touching(self.land.map)
        own = (link for link in links.get(self.zone.id, ()) if link.pair[0] == self.zone.id)
        return [link for link in own if link.pair not in touch and not link.secret]
