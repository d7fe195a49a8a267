"""Ladders, stairs and ropes: down a cliff's face, or from a zone that lies over another."""

import math
from collections.abc import Iterator

import numpy as np
from shapely import LineString

from maps.model import Link, Zone, links_by_zone
from maps.scenery import crossings
from maps.scenery.brinks import unit
from maps.scenery.figures import Figure, Layer, middle, on_layer
from maps.scenery.kinds import named_crossing
from maps.scenery.site import Site
from maps.spans import open_border, span_between

Figures = Iterator[Figure]

#: A way reaches this far past each end of its climb.
LANDING = 8
SHORTEST_WAY = 50


def ways_up(site: Site) -> Figures:
    """A way up a cliff belongs to the lower zone, and any other to the higher."""
    land, own = site.land, site.zone
    for link in links_by_zone(land.map).get(own.id, ()):
        other = land.map.zone(link.starting_at(own.id).b)
        kind = named_crossing(link)
        if kind and not link.secret and (way := _way_down(site, other, link)):
            yield from (on_layer(each, Layer.WAY_UP) for each in crossings.CROSSINGS[kind](way))


def _way_down(site: Site, other: Zone, link: Link) -> LineString | None:
    if site.zone.over or other.over:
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
    top, foot = np.array(span_between(site.zone, other))
    length = max(math.dist(top, foot), SHORTEST_WAY)
    return LineString([top, top + unit(foot - top) * length])
