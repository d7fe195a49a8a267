"""Height where there is no scenery: on a flat map, and over a picture of the GM's own."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import LineString, affinity

from maps.scenery.borders import between_zones
from maps.scenery.brinks import Cliff, unit
from maps.scenery.figures import Figure, Layer, Shape, patch, stroke
from maps.scenery.relief.ways_up import ways_up
from maps.scenery.site import Site

DARK, PALE = "#10140f", "#f4f0dc"
#: Hachures are this long for a drop of one level, of two, and of more.
HACHURES = (10, 15, 20)
#: A raised zone's shadow is moved this far to the east and to the south.
DROP_SHADOW = (4, 7)


def plain_relief(site: Site) -> Iterator[Shape]:
    """Dark beside pale, which shows on any colour."""
    land = site.land
    for cliff in site.cliffs:
        yield from _hachures(cliff, land.open_area(site.zone))
    if site.ground.is_raised:
        others = [land.area(z) for z in site.near if z.level >= site.zone.level]
        shadow = affinity.translate(site.area, *DROP_SHADOW)
        yield patch(
            shadow.difference(shapely.union_all([site.area, *others])), DARK, Layer.UNDERSIDE, 0.45
        )
        edge = site.area.boundary.intersection(land.open_area(site.zone).buffer(1))
        yield stroke(shapely.line_merge(edge), DARK, 3.6, Layer.OVERHEAD, 0.8)
        yield stroke(shapely.line_merge(edge), PALE, 1.6, Layer.OVERHEAD, 0.9)


def _hachures(cliff: Cliff, within: shapely.Geometry) -> Iterator[Shape]:
    """As on a survey map, they run down from the brink, long and short by turns."""
    length = HACHURES[min(cliff.drop, len(HACHURES)) - 1]
    top, down = cliff.brink, unit(cliff.fall) * length
    between = (top[:-1] + top[1:]) / 2
    long = np.stack([top, top + down], axis=1)[1:-1]
    short = np.stack([between, between + down[1:] * 0.55], axis=1)
    lines = shapely.MultiLineString([*long, *short]).intersection(within)
    band = LineString(top).buffer(length, cap_style="flat")
    yield patch(band.intersection(within), DARK, Layer.SHADOW, 0.24)
    yield stroke(lines, DARK, 2.8, Layer.FACE, 0.45)
    yield stroke(lines, PALE, 1.2, Layer.FACE, 0.85)


def on_a_picture(site: Site) -> Iterator[Figure]:
    """With no ground of its own: borders, heights, and the ways between zones."""
    yield from plain_relief(site)
    yield from between_zones(site)
    yield from ways_up(site)
