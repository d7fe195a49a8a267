"""A zone that lies over another. Its terrain and its shape say what it is."""

from collections.abc import Callable, Iterator

import shapely

from maps.scenery.figures import Figure, Layer, on_layer, patch
from maps.scenery.relief.bridges import can_hang, deck, rope_bridge, slab
from maps.scenery.relief.treetops import bough, platform
from maps.scenery.site import Site
from maps.scenery.surface.floors import GLOOM, SHADES
from maps.scenery.surface.props import cover

Figures = Iterator[Figure]


def structure_of(site: Site) -> Callable[[Site], Figures]:
    match site.ground.texture:
        case "platform":
            return platform
        case "forest" | "thicket":
            return bough
        case "planks" | "path" | "clearing" | "camp":
            return rope_bridge if can_hang(site) else deck
    return slab


def fringe_of(site: Site) -> float:
    """How far its leaves, or its ropes, hide the ground outside it."""
    return 28 if structure_of(site) in (platform, bough) else 8


def overhead(site: Site) -> Figures:
    build = structure_of(site)
    yield from build(site)
    if build is not slab:
        yield from (on_layer(each, Layer.OVERHEAD) for each in cover(site, shapely.Polygon()))
    if site.zone.light in SHADES:
        yield patch(site.area, GLOOM, Layer.OVERHEAD, SHADES[site.zone.light])
