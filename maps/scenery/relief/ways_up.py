"""Ladders, stairs and ropes: down a cliff's face, or from a zone that lies over another."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
import shapely
from shapely import LineString

from maps.model import Link, Zone, links_by_zone, pair
from maps.scenery import crossings
from maps.scenery.brinks import unit
from maps.scenery.figures import Figure, Layer, middle, on_layer
from maps.scenery.kinds import named_crossing
from maps.scenery.site import Site
from maps.spans import open_border, span_between, zones_over_either

Figures = Iterator[Figure]

#: A way reaches this far past each end of its climb.
LANDING = 8
SHORTEST_WAY = 50
#: Between two zones that touch, a way reaches this far into each.
STEP_ACROSS = 17
#: No badge stands by a ladder up a cliff, so it is broad enough to be noticed.
WAYS = crossings.CROSSINGS | {"ladder": partial(crossings.ladder, width=16)}


def ways_up(site: Site) -> Figures:
    """A way up a cliff belongs to the lower zone, and any other to the higher."""
    land, own = site.land, site.zone
    for link in links_by_zone(land.map).get(own.id, ()):
        other = land.map.zone(link.starting_at(own.id).b)
        kind = named_crossing(link)
        if kind and not link.secret and (way := _way_down(site, other, link)):
            yield from (on_layer(each, Layer.WAY_UP) for each in WAYS[kind](way))


def _way_down(site: Site, other: Zone, link: Link) -> LineString | None:
    if site.ground.is_raised or site.land.grounds[other.id].is_raised:
        is_above = site.zone.level > other.level
        return _off_the_edge(site, other) if is_above and site.land.meet(link) else None
    cliffs = [each for each in site.cliffs if each.high.id == other.id]
    if not cliffs:
        return None
    land = site.land
    top = land.bend.point(middle(LineString(open_border(land.map, link.pair)[0]))[:2])
    spots = (spot for each in cliffs for spot in zip(each.brink, each.fall, strict=True))
    _nearest, fall = min(spots, key=lambda spot: math.dist(spot[0], top))
    landing = unit(fall) * LANDING
    return LineString([top - landing, top + fall + landing])


def _off_the_edge(site: Site, other: Zone) -> LineString:
    """From its edge to the other zone. A short way is drawn longer, so that it shows."""
    zone_map = site.land.map
    if border := open_border(zone_map, pair(site.zone.id, other.id)):
        at = middle(LineString(border[0]))
        ends = [at.off(-STEP_ACROSS), at.off(STEP_ACROSS)]
        return LineString(sorted(ends, key=lambda end: site.area.distance(shapely.Point(end))))
    in_the_way = zones_over_either(zone_map, site.zone, other)
    top, foot = np.array(span_between(site.zone, other, in_the_way))
    length = max(math.dist(top, foot), SHORTEST_WAY)
    return LineString([top, top + unit(foot - top) * length])
