"""The ground itself: its colour, its paving, its edge, and the light on it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from maps.scenery.chance import Array, luck, spaced
from maps.scenery.figures import Figure, Layer, patch, stroke
from maps.scenery.site import Site
from maps.scenery.tints import darker, lighter

SHADES = {"poor": 0.24, "dark": 0.5}
GLOOM = "#0b1024"


class Paving(NamedTuple):
    """The stones or the boards of a floor."""

    length: float
    breadth: float
    #: How far every other row is shifted, as a share of the length.
    shift: float
    #: The share of them that is still in place.
    share: float


PAVINGS = {
    "masonry": Paving(length=22, breadth=22, shift=0, share=1),
    "ruin": Paving(length=22, breadth=15, shift=0.5, share=0.5),
    "planks": Paving(length=66, breadth=9, shift=0.5, share=1),
    "platform": Paving(length=48, breadth=8, shift=0.5, share=1),
}


def floor(site: Site) -> Iterator[Figure]:
    ground = site.ground
    yield patch(site.area_with_overlap, ground.colour, Layer.PRIMER)
    yield patch(site.area, ground.colour, Layer.GROUND)
    yield from _blends(site)
    if ground.texture in PAVINGS:
        yield from _paving(site)
    if ground.texture == "rock" and not (ground.is_walled or ground.is_raised):
        yield from _terraces(site)
    if not ground.is_walled:
        yield stroke(site.rim, darker(ground.colour, 0.7), 4, Layer.UNDER)
    if site.zone.light in SHADES:
        yield patch(site.area, GLOOM, Layer.SHADE, SHADES[site.zone.light])


def _blends(site: Site) -> Iterator[Figure]:
    """Its colour runs a little way into other kinds of open ground."""
    own = site.ground
    for side in site.sides:
        is_soft = not any(each.is_built or each.is_wet for each in (own, side.ground))
        if is_soft and side.ground.colour != own.colour and side.ground.level == own.level:
            line = side.line.simplify(0.7)  # So faint a band shows no detail.
            for width in (22, 14, 7):
                yield stroke(line, own.colour, width, Layer.BLEND, 0.2, is_blunt=True)


def _steps(start: float, end: float, step: float) -> Array:
    return np.arange(start // step - 1, end // step + 1)


def _paving(site: Site) -> Iterator[Figure]:
    length, breadth, shift, share = PAVINGS[site.ground.texture]
    left, top, right, bottom = bounds = site.area.bounds
    coarser, colour = spaced(bounds, breadth) / breadth, site.ground.colour
    length, breadth = length * coarser, breadth * coarser
    grid = np.meshgrid(_steps(left, right, length), _steps(top, bottom, breadth))
    i, j = (axis.ravel() for axis in grid)
    x, y, wear = (i + j % 2 * shift) * length, j * breadth, luck(i, j, "paving")
    stones = shapely.box(x + 0.5, y + 0.5, x + length - 0.5, y + breadth - 0.5)
    if share == 1:
        yield patch(site.area, darker(colour, 0.3), Layer.GROUND)
    for n, tone in enumerate((darker(colour, 0.06), colour, lighter(colour, 0.07))):
        laid = shapely.MultiPolygon(list(stones[(wear * 3 // share) == n]))
        yield patch(
            laid.intersection(site.area), tone if share == 1 else lighter(tone, 0.16), Layer.GROUND
        )


def _terraces(site: Site) -> Iterator[Figure]:
    """High ground grows lighter away from the land around it."""
    lower = [z for z in site.near_ground if site.land.grounds[z.id].texture != "rock"]
    lowland = shapely.GeometryCollection([site.land.area(zone).simplify(1) for zone in lower])
    for inset in (14, 32):
        terrace = site.area.difference(lowland.buffer(inset, quad_segs=3))
        yield patch(terrace, lighter(site.ground.colour, 0.6), Layer.BLEND, 0.13)
