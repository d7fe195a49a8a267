"""Cliffs as they are painted: a shadow, a face of lit facets, and a pale lip along the top."""

from collections.abc import Iterator
from functools import partial
from operator import eq
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from maps.scenery import symbols
from maps.scenery.barriers import OUTLINE
from maps.scenery.brinks import RUGGEDNESS, TIERS, Cliff, unit
from maps.scenery.chance import Array, luck, luck_at, luck_of
from maps.scenery.figures import Figure, Layer, Prop, areas_of, outlined, patch, stroke
from maps.scenery.site import OVERLAP, Site
from maps.scenery.textures import LEAVES
from maps.scenery.tints import darker, mixed
from maps.terrain import Texture

Figures = Iterator[Figure]

#: The light is in the north-west. These are the way to it, and the way that shadows fall.
TO_THE_LIGHT, SOUTH_EAST = np.array([-0.92, -0.39]), np.array([0.82, 0.57])
SHADOW, DEPTHS, SUNLIGHT = "#0a1024", "#0c0e14", "#fff6d8"
#: A shadow is filled once at each of these sizes, which softens its edge.
SHADOW_SIZES = (0.7, 0.85, 1, 1.15)
#: A face has this many tones, from full shade to full light.
TONES = 9
#: How much darker the ground is for each level below 0, and lighter for each above.
SHADE_A_LEVEL, LIGHT_A_LEVEL = 0.035, 0.075


class Stone(NamedTuple):
    shaded: str
    plain: str
    lit: str
    lip: str


ROCK = Stone("#403f48", "#7f7062", "#d8bc8e", "#cfc3a2")
DRESSED = Stone("#45433f", "#7d786b", "#bdb59f", "#cbc3ac")
FOAM = "#eef9f8"
#: By the ground at the top.
STONES: dict[Texture, Stone] = {
    "snow": Stone("#46536a", "#8293a6", "#dbe6ee", "#f4f8fa"),
    "sand": Stone("#5a4034", "#a87c50", "#ecc88c", "#ead9ab"),
    "tunnel": Stone("#2c2829", "#5c5147", "#a08d74", "#a3947c"),
    "masonry": DRESSED,
    "planks": DRESSED,
}


def relief(site: Site) -> Figures:
    yield from _height_tint(site)
    if not site.cliffs:
        return
    level = site.ground.level
    floor = site.ground_where(partial(eq, level)).buffer(OVERLAP, join_style="bevel")
    for cliff in site.cliffs:
        stone = STONES.get(cliff.ground.texture, ROCK)
        top = site.ground_where(partial(eq, cliff.ground.level))
        # A gully cuts a little way into the high ground.
        gullies = LineString(cliff.brink).buffer(RUGGEDNESS * 0.6, quad_segs=1)
        reached = floor.union(gullies.intersection(top))
        if cliff.ground.is_wet:
            yield from _waterfall(cliff, reached, site.ground.is_bottomless)
            continue
        yield from _shadow(cliff, floor)
        yield from _face(cliff, stone, reached, site.ground.is_bottomless)
        yield from _lip(cliff, stone, floor.union(top))
        if not (site.ground.is_bottomless or cliff.ground.is_built):
            yield from _foot(cliff, floor)


def _height_tint(site: Site) -> Figures:
    level = site.ground.level
    if level > 0:
        yield patch(site.area, SUNLIGHT, Layer.SHADOW, min(level, 4) * LIGHT_A_LEVEL)
    elif level < 0 and not site.ground.is_bottomless:
        yield patch(site.area, SHADOW, Layer.SHADOW, -level * SHADE_A_LEVEL)


def _quads(upper: Array, lower: Array) -> NDArray[np.object_]:
    """The four-sided pieces of the strip between two lines."""
    corners = np.stack([upper[:-1], upper[1:], lower[1:], lower[:-1]], axis=1)
    return np.asarray(shapely.make_valid(shapely.polygons(corners)))


def _shadow(cliff: Cliff, floor: BaseGeometry) -> Figures:
    """Its foot, moved south-east. A face that is turned to the light hides most of its own."""
    top, foot = cliff.tiers[0], cliff.tiers[-1]
    length = np.hypot(*(foot - top).T)[:, None]
    cast = SOUTH_EAST * length * 0.55 + unit(foot - top) * 4
    for size in SHADOW_SIZES:
        shadow = areas_of(shapely.union_all(_quads(cliff.tiers[-2], foot + cast * size)))
        yield patch(shadow.intersection(floor), SHADOW, Layer.SHADOW, 0.125)


def _tone(stone: Stone, light: float, depth: float) -> str:
    """The light is from -1 to 1, and the depth from 0 to 1."""
    colour = mixed(stone.plain, stone.lit if light > 0 else stone.shaded, abs(light))
    return mixed(colour, DEPTHS, depth)


def _face(cliff: Cliff, stone: Stone, within: BaseGeometry, is_bottomless: bool) -> Figures:
    deepest = 0.88 if is_bottomless else min(0.2 + 0.14 * cliff.drop, 0.6)
    yield patch(cliff.face.intersection(within), _tone(stone, -1, deepest), Layer.FACE)
    lit = _lighting(cliff)
    for tier in reversed(range(TIERS)):
        upper, lower = cliff.tiers[tier : tier + 2]
        facets = shapely.intersection(_quads(upper, lower), within)
        worn = (luck_of(lower[1:], "facet") - 0.5) * 0.3
        light = np.clip(lit + worn, -1, 1)
        tones = np.rint((light + 1) / 2 * (TONES - 1))
        depth = deepest * tier / (TIERS - 1)
        for tone in np.unique(tones).tolist():
            colour = _tone(stone, tone / (TONES - 1) * 2 - 1, depth)
            alike = shapely.GeometryCollection(list(facets[tones == tone]))
            yield outlined(areas_of(alike), colour, darker(colour, 0.24), 0.6, Layer.FACE)
        if tier:
            ledge = LineString(upper).intersection(within)
            yield stroke(ledge, stone.lit, 0.7, Layer.FACE, 0.55 * (1 - depth))


def _lighting(cliff: Cliff) -> Array:
    """For each buttress: how the cliff there faces the light, and how it is turned from that."""
    down = unit(cliff.tiers[-1] - cliff.tiers[0])
    facing, step = unit(down[:-1] + down[1:]), unit(np.diff(cliff.tiers.mean(axis=0), axis=0))
    turned = (facing * step).sum(axis=1) * np.where(step @ TO_THE_LIGHT > 0, -1, 1)
    light: Array = facing @ TO_THE_LIGHT * 0.72 + turned * 0.75
    return light


def _waterfall(cliff: Cliff, within: BaseGeometry, is_bottomless: bool) -> Figures:
    """Streaks that whiten as they fall, and foam where they land."""
    water = mixed(cliff.ground.colour, FOAM, 0.22)
    for tier in range(TIERS):
        sheet = areas_of(shapely.union_all(_quads(cliff.tiers[tier], cliff.tiers[-1])))
        colour = mixed(water, DEPTHS if is_bottomless else FOAM, tier * 0.2)
        yield patch(sheet.intersection(within), colour, Layer.FACE)
    top, foot = cliff.tiers[0], cliff.tiers[-1]
    for aside in (0, 0.35, 0.7):
        start, end = (line[:-1] + np.diff(line, axis=0) * aside for line in (top, foot))
        first = luck_of(start, "streak")[:, None] * 0.45
        streaks = np.stack([start + (end - start) * share for share in (first, first + 0.5)], 1)
        lines = shapely.MultiLineString(list(streaks)).intersection(within)
        yield stroke(lines, FOAM, 1.5 - aside, Layer.FACE, 0.7)
    yield stroke(LineString(top).intersection(within), FOAM, 2.2, Layer.LIP, 0.8)
    for x, y in () if is_bottomless else foot.tolist():
        if shapely.contains_xy(within, x, y):
            spray = symbols.symbol(symbols.foam, FOAM, luck_at(x, y))
            yield Prop(spray, x, y, 6 + 4 * luck_at(y, x), Layer.LIP)


def _lip(cliff: Cliff, stone: Stone, within: BaseGeometry) -> Figures:
    edge, (x, y) = cliff.tiers[0], cliff.brink.T
    broad = np.full(len(x), 8.0)
    if cliff.ground.is_built:
        broad /= 2
    else:
        broad[1:-1] += (luck(x, y, "lip")[1:-1] - 0.3) * 8
    back = cliff.brink - unit(cliff.fall) * broad[:, None]
    outline = shapely.make_valid(shapely.Polygon(np.vstack([edge, back[::-1]])))
    lip, line = areas_of(outline).intersection(within), LineString(edge).intersection(within)
    colour = mixed(stone.lip, cliff.ground.colour, 0.18)
    yield patch(lip, colour, Layer.LIP)
    yield stroke(LineString(back).intersection(within), darker(colour, 0.4), 1, Layer.LIP, 0.5)
    cracked = luck(x, y, "crack") < 0.4
    cracks = np.stack([cliff.brink, (cliff.brink + back * 3) / 4 + 1.5], axis=1)[cracked]
    lines = shapely.MultiLineString(list(cracks)).intersection(lip)
    yield stroke(lines, darker(colour, 0.5), 0.6, Layer.LIP, 0.6)
    yield stroke(line, "#f6efd4", 5, Layer.LIP, 0.75, is_blunt=True)
    below = LineString(edge + unit(cliff.tiers[1] - edge) * 1.6).intersection(within)
    yield stroke(below, OUTLINE, 2.4, Layer.LIP)


def _foot(cliff: Cliff, floor: BaseGeometry) -> Figures:
    """Fallen stones lie at its foot, and a bush clings to it here and there."""
    for ledge, (x, y) in zip(cliff.tiers[2].tolist(), cliff.tiers[-1].tolist(), strict=True):
        chance = luck_at(x, y)
        if not floor.contains(shapely.Point(x, y).buffer(5, quad_segs=1)):
            continue
        if chance < 0.55:
            stone = symbols.symbol(symbols.boulder, "#77746f", chance * 100 % 1)
            yield Prop(stone, x, y, 1.6 + 3.4 * (chance * 10 % 1) ** 2, Layer.LIP)
        elif chance > 0.965 and not cliff.ground.is_walled:
            yield Prop(
                symbols.symbol(symbols.bush, LEAVES[1], chance), ledge[0], ledge[1], 4.5, Layer.LIP
            )
