"""The part of a zone that an effect is painted on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from maps import shapes
from maps.model import Point
from maps.scenery import symbols
from maps.scenery.chance import Array, luck_at, scattered
from maps.scenery.figures import Layer, Prop
from maps.scenery.relief.overhead import fringe_of
from maps.scenery.site import Site

#: Nothing of an effect lies farther than this from its zone.
EFFECT_REACH = 110
#: A zone's name and plates are written within this box about its centre.
LETTERING = (-44, -32, 44, 10)
#: However large a zone is, an effect has about this many things of a kind at most.
MOST_THINGS = 160


def lettering_at(centre: Point) -> BaseGeometry:
    return affinity.translate(shapely.box(*LETTERING), *centre)


@dataclass(frozen=True)
class Stage:
    site: Site

    @cached_property
    def area(self) -> BaseGeometry:
        """What is under a bridge stays under it, and nothing lies on a cliff's face."""
        site, land = self.site, self.site.land
        seen = land.open_area(site.zone)
        if not land.map.is_painted or site.ground.is_raised:
            return seen
        above = (Site(land, zone) for zone in land.zones_above(site.zone))
        fringes = [each.area.buffer(fringe_of(each), quad_segs=3) for each in above]
        faces = [cliff.face for cliff in site.cliffs_in_sight]
        return seen.difference(shapely.union_all([*fringes, *faces])) or seen

    @cached_property
    def lettering(self) -> BaseGeometry:
        """Its own, and its neighbours'."""
        land = self.site.land
        near = shapes.zones_meeting(land.map, shapes.polygon(self.site.zone), EFFECT_REACH)
        return shapely.union_all([lettering_at(Site(land, zone).label_spot) for zone in near])

    @property
    def scale(self) -> float:
        """Things are drawn smaller in a small zone."""
        return float(np.clip(self.area.area**0.5 / 150, 0.6, 1.15))

    def spots(self, spacing: float, about: str, inset: float = 0) -> Array:
        """Evenly over it, from north to south."""
        inside = self.area.buffer(-inset, quad_segs=2) or self.area
        if inside.is_empty:
            return np.empty((0, 2))
        spacing = max(spacing, (inside.area / MOST_THINGS) ** 0.5)
        x, y = scattered(inside.bounds, spacing, about)
        spots = np.column_stack([x, y])[shapely.contains_xy(inside, x, y)]
        if not len(spots):
            return shapely.get_coordinates(inside.point_on_surface())
        return spots[np.argsort(spots[:, 1])]

    def clear_spots(self, spacing: float, about: str, inset: float, size: float) -> Array:
        """Those where a thing of this size keeps off the lettering, or else the best there is."""
        spots = self.spots(spacing, about, inset)
        room = shapely.distance(shapely.points(spots), self.lettering)
        clear: Array = spots[room >= min(size, room.max(initial=0))]
        return clear


def strewn(
    spots: Array, drawing: symbols.Drawing, colour: str, size: float, layer: Layer, turn: float = 0
) -> Iterator[Prop]:
    """Each differs a little in size, and is turned by up to so many degrees."""
    for x, y in spots.tolist():
        luck = luck_at(x, y)
        drawn = symbols.symbol(drawing, colour, luck)
        yield Prop(drawn, x, y, size * (0.8 + luck * 10 % 0.4), layer, luck * 100 % 1 * turn)


def far_apart(spots: Array, count: int, away_from: Point) -> Array:
    """Each is the farthest from that point and from those before it."""
    chosen: list[int] = []
    distances = np.hypot(*(spots - away_from).T)
    for _n in range(min(count, len(spots))):
        chosen.append(int(distances.argmax()))
        distances = np.minimum(distances, np.hypot(*(spots - spots[chosen[-1]]).T))
    return spots[chosen]
