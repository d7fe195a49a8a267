"""A whole map's scenery. It is made a zone at a time, when asked for, and outlasts an edit."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from operator import attrgetter

import numpy as np
import shapely

from maps import shapes
from maps.effects import Effect
from maps.model import Zone, ZoneMap, links_by_pair, links_by_zone
from maps.scenery.bend import STRAIGHT_MARGIN
from maps.scenery.borders import between_zones, borders, passages
from maps.scenery.chance import Array
from maps.scenery.effects.painted import PAINTED
from maps.scenery.effects.stage import EFFECT_REACH, Stage
from maps.scenery.figures import Figure, Shape
from maps.scenery.grounds import grounds
from maps.scenery.relief.cliffs import relief
from maps.scenery.relief.overhead import overhead
from maps.scenery.relief.plain import plain_relief
from maps.scenery.relief.ways_up import ways_up
from maps.scenery.site import REACH, RELIEF_REACH, Land, Site
from maps.scenery.surface.floors import floor
from maps.scenery.surface.props import standing_things
from maps.scenery.surface.roads import HALF_WIDTH, ON_THE_ROAD, course, road
from maps.scenery.surface.water import water

#: Left, top, right and bottom.
Box = tuple[float, float, float, float]

#: On a map of more zones, trees stand twice as far apart, and there is no grass.
THINS_PAST = 500
#: How far outside its zone a figure may reach.
OVERHANG = 36

_what_shows = attrgetter("shape", "holes", "cover", "light", "fixtures", "over")


def _figures(site: Site) -> Iterator[Figure]:
    if site.ground.is_raised:
        yield from overhead(site)
        yield from between_zones(site)
    else:
        yield from _on_the_ground(site)
    if site.land.has_relief:
        yield from ways_up(site)


def _on_the_ground(site: Site) -> Iterator[Figure]:
    track = course(site)
    yield from floor(site)
    yield from relief(site)
    if site.ground.is_wet:
        yield from water(site)
    if track:
        yield from road(site, track)
    yield from borders(site)
    yield from standing_things(
        site, passages(site).union(track.buffer(HALF_WIDTH + 3, quad_segs=2))
    )


def _without_blanks(figures: Iterable[Figure]) -> list[Figure]:
    return [each for each in figures if not isinstance(each, Shape) or each.lines]


class Scenery:
    def __init__(self, zone_map: ZoneMap, earlier: "Scenery | None" = None) -> None:
        """What `earlier`, of another version of the map, has made is kept where it still holds."""
        self.map, self.land = zone_map, Land(zone_map, grounds(zone_map))
        self._thinning = 2 if len(zone_map.zones) > THINS_PAST else 1
        self._plots: dict[str, list[Figure]] = {}
        self._effects: dict[tuple[str, Effect], list[Figure]] = {}
        #: The zones that look different from the earlier one's, or None if any may.
        self.changed: set[str] | None = None
        if earlier and earlier.map.zones and self._settings == earlier._settings:
            self.changed = changed = self._changed_since(earlier)
            self._plots = {k: plot for k, plot in earlier._plots.items() if k not in changed}
            self._effects = {
                k: e for k, e in earlier._effects.items() if not self.is_near_a_change(k[0])
            }
            self.land.areas = {k: a for k, a in earlier.land.areas.items() if k not in changed}

    @property
    def _settings(self) -> tuple[bool, int]:
        return self.map.is_painted, self._thinning

    def _changed_since(self, earlier: "Scenery") -> set[str]:
        was, now = (
            {z.id: (_what_shows(z), each.land.grounds[z.id]) for z in each.map.zones}
            for each in (earlier, self)
        )
        edited = {key for key in was.keys() | now.keys() if was.get(key) != now.get(key)}
        old, new = links_by_pair(earlier.map), links_by_pair(self.map)
        replaced = (key for key in old.keys() | new.keys() if old.get(key) is not new.get(key))
        relinked = {end for key in replaced if old.get(key) != new.get(key) for end in key}
        return (
            edited | relinked | earlier._around(edited, relinked) | self._around(edited, relinked)
        )

    def _around(self, edited: set[str], relinked: set[str]) -> set[str]:
        """The zones whose scenery these bear on. A link matters to others only on a road."""
        found, links = set[str](), links_by_zone(self.map)
        for key in filter(self.map.has, edited | relinked):
            ground = self.land.grounds[key]
            if key in edited or ground.texture in ON_THE_ROAD:
                reach = RELIEF_REACH if self.land.has_relief else REACH
                found |= self._near(key, reach + STRAIGHT_MARGIN if ground.is_straight else reach)
        # A cliff that has changed bears on the water and the trees beside it.
        for key in [key for key in found if self.land.cliffs(self.map.zone(key))]:
            found |= self._near(key, REACH)
        return found | {
            link.pair[0]
            for key in found
            for link in links.get(key, ())
            if link.pair not in shapes.touching(self.map)
        }

    def _near(self, key: str, reach: float) -> set[str]:
        area = shapes.polygon(self.map.zone(key))
        return {zone.id for zone in shapes.zones_meeting(self.map, area, reach)}

    @cached_property
    def boxes(self) -> dict[str, Box]:
        """For each zone, one that holds all of its scenery."""
        areas = {zone.id: shapes.polygon(zone) for zone in self.map.zones}
        touch, reached = shapes.touching(self.map), dict[str, shapely.Geometry](areas)
        for a, b in (link.pair for link in self.map.links if link.pair not in touch):
            reached[a] = shapely.GeometryCollection([reached[a], areas[b]])
        corners = shapely.bounds(list(reached.values())).reshape(-1, 4)
        overhang = RELIEF_REACH if self.land.has_relief else OVERHANG
        boxes = (corners + overhang * np.array([-1, -1, 1, 1])).tolist()
        return dict(zip(reached, map(tuple, boxes), strict=True))

    @cached_property
    def _edges(self) -> Array:
        return np.array(list(self.boxes.values())).reshape(-1, 4).T

    def zones_in(self, box: Box) -> list[Zone]:
        """Those with scenery that may show there."""
        left, top, right, bottom = box
        x0, y0, x1, y1 = self._edges
        meet = (x0 < right) & (left < x1) & (y0 < bottom) & (top < y1)
        return [self.map.zones[n] for n in np.flatnonzero(meet).tolist()]

    def plot(self, zone: Zone) -> list[Figure]:
        """A map that isn't painted has only its heights marked."""
        if zone.id not in self._plots:
            site = Site(self.land, zone, self._thinning)
            made = _figures(site) if self.map.is_painted else plain_relief(site)
            self._plots[zone.id] = _without_blanks(made)
        return self._plots[zone.id]

    def figures(self, zones: Iterable[Zone]) -> list[Figure]:
        """In the order in which to paint them."""
        plots = map(self.plot, sorted(zones, key=shapes.stacking))
        return sorted(chain.from_iterable(plots), key=attrgetter("layer"))

    def is_near_a_change(self, zone_id: str) -> bool:
        """If so, its effects may look different. One that is gone has changed."""
        if self.changed is None or zone_id in self.changed:
            return True
        return bool(self.changed) and not self.changed.isdisjoint(self._near(zone_id, EFFECT_REACH))

    def effect(self, zone_id: str, effect: Effect) -> list[Figure]:
        """It is no part of the zone's plot, which stays as it is when a fire starts."""
        if (zone_id, effect) not in self._effects:
            stage = Stage(Site(self.land, self.map.zone(zone_id)))
            made = PAINTED[effect](stage) if stage.area else ()
            self._effects[zone_id, effect] = _without_blanks(made)
        return self._effects[zone_id, effect]

    def effects(self, by_zone: Mapping[str, Iterable[Effect]]) -> list[Figure]:
        """In the order in which to paint them."""
        made = (self.effect(key, effect) for key in sorted(by_zone) for effect in by_zone[key])
        return sorted(chain.from_iterable(made), key=attrgetter("layer"))
