"""What stands on the ground: trees and stones, the cover that the rules know, and fixtures."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from maps.scenery import symbols
from maps.scenery.chance import luck_at, lucks, scattered
from maps.scenery.figures import Figure, Layer, Prop, patch, points_along, stroke
from maps.scenery.site import Site
from maps.scenery.textures import STONE, Scatter
from maps.scenery.tints import mixed
from maps.shapes import largest

#: The outline of the clear space that a zone's name and tokens stand in, about its middle.
LABEL_SPACE = np.array(symbols.disc(corners=16)) * (33, 17)
#: How much of a thing's radius has to be inside its zone.
INSIDE = 0.6
#: How many clumps of cover a zone has, and their size.
COVER = {"light": (4, 7.5), "heavy": (6, 10.5)}
FLOOD = "#3f7f92"


def scatter_props(site: Site, scatter: Scatter, area: BaseGeometry) -> Iterator[Prop]:
    """Each kind has its own endless grid of spots. Those well inside the area get a prop."""
    if area.is_empty:
        return
    kind, (smallest, largest_size) = scatter.drawing.__name__, scatter.sizes
    x, y = scattered(area.bounds, scatter.spacing * site.thinning, kind)
    chance, growth, look = lucks(x, y, "grows", "size", "look")
    size = (smallest + (largest_size - smallest) * growth) * math.sqrt(site.thinning)
    grows = shapely.contains_xy(area, x, y) & (chance < scatter.share)
    x, y, size, look = np.array([x, y, size, look])[:, grows]
    room = shapely.distance(shapely.points(x, y), area.boundary)
    if scatter.layer == Layer.BLEND:
        size = np.minimum(size, room * 1.3 + 4)
    for spot in np.array([x, y, size, look]).T[room >= size * INSIDE].tolist():
        yield _prop(site, scatter, *spot)


def _prop(site: Site, scatter: Scatter, x: float, y: float, size: float, variation: float) -> Prop:
    colour, ground = scatter.colours[int(variation * len(scatter.colours))], site.ground
    if ground.colour != ground.look.colour:
        colour = mixed(colour, ground.colour, 0.7)
    drawn = symbols.symbol(scatter.drawing, colour, variation * 100 % 1)
    turn = variation * 36000 % 360 if scatter.is_turned else 0
    return Prop(drawn, x, y, size, scatter.layer, turn)


def standing_things(site: Site, kept_clear: BaseGeometry) -> Iterator[Figure]:
    """Nothing grows on `kept_clear`, and nothing tall where names and tokens stand."""
    standing = [*cover(site, kept_clear), *_campfire(site)]
    label_space = shapely.polygons(LABEL_SPACE + site.label_spot)
    spots = [
        shapely.Point(prop.x, prop.y).buffer(min(prop.size, 9), quad_segs=2) for prop in standing
    ]
    low_area = site.area.difference(kept_clear)
    areas = {
        Layer.BLEND: site.area,
        Layer.TALL: low_area.difference(shapely.unary_union([label_space, *spots])),
    }
    for scatter in site.ground.look.scatters:
        if site.thinning == 1 or scatter.layer == Layer.TALL:
            yield from scatter_props(site, scatter, areas.get(scatter.layer, low_area))
    yield from standing
    yield from _fixtures(site)


def cover(site: Site, kept_clear: BaseGeometry) -> Iterator[Prop]:
    """In clumps round the zone, so that even the smallest shows it."""
    if site.zone.cover not in COVER:
        return
    count, size = COVER[site.zone.cover]
    drawing, colour = site.ground.look.cover
    if site.zone.cover == "heavy" and drawing is symbols.bush:
        drawing, colour = symbols.boulder, STONE
    ring = (largest(site.area.buffer(-size * 1.9)) or site.area).exterior
    spots = list(points_along(ring, min(ring.length / count, 120)))
    free = [at for at in spots if not kept_clear.dwithin(shapely.Point(at.x, at.y), size)]
    for at in free or spots[:1]:
        for along, share in ((size, 0.7), (-size * 1.1, 0.55), (0, 1)):
            x, y = at.off((luck_at(at.x, at.y + along) - 0.5) * size, along)
            drawn = symbols.symbol(drawing, colour, luck_at(x, y))
            yield Prop(drawn, x, y, size * share, Layer.TALL)


def _campfire(site: Site) -> Iterator[Prop]:
    x, y = site.label_spot[0], site.label_spot[1] + 14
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
