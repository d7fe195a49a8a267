"""What stands on the ground: trees and stones, the cover that the rules know, and fixtures."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from maps.scenery import symbols
from maps.scenery.chance import luck, luck_at, scattered
from maps.scenery.figures import Figure, Layer, Prop, patch, stations, stroke
from maps.scenery.site import Site
from maps.scenery.textures import STONE, Sowing
from maps.scenery.tints import mixed
from maps.shapes import largest

#: Half the width and height of the glade that a zone's name and tokens stand in.
GLADE = (33, 17)
#: How much of a thing's radius has to be inside its zone.
INSIDE = 0.6
#: How many clumps of cover a zone has, and their size.
COVER = {"light": (4, 7.5), "heavy": (6, 10.5)}
FLOOD = "#3f7f92"


def sown(site: Site, sowing: Sowing, bed: BaseGeometry) -> Iterator[Prop]:
    """Each kind has its own spots all over the world. Those that are well inside the bed grow."""
    if bed.is_empty:
        return
    kind, (smallest, largest_size) = sowing.drawing.__name__, sowing.sizes
    x, y = scattered(bed.bounds, sowing.spacing * site.thinning, kind)
    grows = shapely.contains_xy(bed, x, y) & (luck(x, y, "grows") < sowing.share)
    x, y = x[grows], y[grows]
    size = (smallest + (largest_size - smallest) * luck(x, y, "size")) * math.sqrt(site.thinning)
    room = shapely.distance(shapely.points(x, y), bed.boundary)
    if sowing.layer == Layer.BLEND:
        size = np.minimum(size, room * 1.3 + 4)
    for spot in np.column_stack([x, y, size, luck(x, y, "look")])[room >= size * INSIDE].tolist():
        yield _prop(site, sowing, *spot)


def _prop(site: Site, sowing: Sowing, x: float, y: float, size: float, look: float) -> Prop:
    colour, ground = sowing.colours[int(look * len(sowing.colours))], site.ground
    if ground.colour != ground.look.colour:
        colour = mixed(colour, ground.colour, 0.7)
    drawn = symbols.symbol(sowing.drawing, colour, look * 100 % 1)
    return Prop(drawn, x, y, size, sowing.layer, look * 36000 % 360 * sowing.is_turned)


def growth(site: Site, kept_clear: BaseGeometry) -> Iterator[Figure]:
    """Nothing grows on `kept_clear`, and nothing tall where names and tokens stand."""
    standing = [*_cover(site, kept_clear), *_hearth(site)]
    glade = affinity.scale(shapely.Point(site.centre).buffer(1, quad_segs=4), *GLADE)
    spots = [
        shapely.Point(prop.x, prop.y).buffer(min(prop.size, 9), quad_segs=2) for prop in standing
    ]
    low_bed = site.area.difference(kept_clear)
    beds = {
        Layer.BLEND: site.area,
        Layer.TALL: low_bed.difference(shapely.unary_union([glade, *spots])),
    }
    for sowing in site.ground.look.sowings:
        if site.thinning == 1 or sowing.layer == Layer.TALL:
            yield from sown(site, sowing, beds.get(sowing.layer, low_bed))
    yield from standing
    yield from _fixtures(site)


def _cover(site: Site, kept_clear: BaseGeometry) -> Iterator[Prop]:
    """In clumps round the zone, so that even the smallest shows it."""
    if site.zone.cover not in COVER:
        return
    count, size = COVER[site.zone.cover]
    drawing, colour = site.ground.look.shelter
    if site.zone.cover == "heavy" and drawing is symbols.bush:
        drawing, colour = symbols.boulder, STONE
    ring = (largest(site.area.buffer(-size * 1.9)) or site.area).exterior
    spots = list(stations(ring, min(ring.length / count, 120)))
    free = [at for at in spots if not kept_clear.dwithin(shapely.Point(at.x, at.y), size)]
    for at in free or spots[:1]:
        for along, share in ((size, 0.7), (-size * 1.1, 0.55), (0, 1)):
            x, y = at.off((luck_at(at.x, at.y + along) - 0.5) * size, along)
            drawn = symbols.symbol(drawing, colour, luck_at(x, y))
            yield Prop(drawn, x, y, size * share, Layer.TALL)


def _hearth(site: Site) -> Iterator[Prop]:
    x, y = site.centre[0], site.centre[1] + 14
    if site.ground.texture == "camp" and shapely.contains_xy(site.area, x, y):
        yield Prop(symbols.symbol(symbols.campfire, "#ffb050"), x, y, 22, Layer.TALL)


def _fixtures(site: Site) -> Iterator[Figure]:
    """Columns and floods. Doors and stairs go with the walls."""
    flooded = []
    for each in site.zone.fixtures:
        if each.kind == "water":
            flooded.append(shapely.Point(each.at).buffer(each.size / 2 + 0.1, cap_style="square"))
        elif each.kind == "column" and shapely.contains_xy(site.area, *each.at):
            yield Prop(
                symbols.symbol(symbols.column, "#b9b4a3"), *each.at, each.size / 5, Layer.TALL
            )
    if flooded:
        # Run on under the walls, so that only its open shores are worn round.
        cells = shapely.unary_union(flooded)
        under_walls = cells.buffer(16, join_style="mitre").difference(site.area)
        pool = cells.union(under_walls).buffer(-14).buffer(24).buffer(-10)
        yield patch(pool.intersection(site.area), FLOOD, Layer.LOW, 0.72)
        yield patch(pool.buffer(-9).intersection(site.area), "#245a78", Layer.LOW, 0.4)
        yield stroke(pool.boundary.intersection(site.area), "#bfe0dc", 1.4, Layer.LOW, 0.7)
