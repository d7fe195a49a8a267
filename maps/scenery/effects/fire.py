"""Fire burns at a few hearths: a glow, charred ground, flames, and smoke that drifts north-east."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from maps.scenery import symbols
from maps.scenery.bend import MOST_BENT
from maps.scenery.chance import luck_at, scattered
from maps.scenery.effects import drawings
from maps.scenery.effects.stage import EFFECT_REACH, Stage, far_apart
from maps.scenery.figures import Figure, Layer, Prop, patch

Figures = Iterator[Figure]

CHAR, EMBER, EDGE, SPARK, SMOKE = "#1c0f08", "#ff7a1e", "#a3260e", "#ffc04a", "#d2cfcf"


class Blaze(NamedTuple):
    #: There is a hearth for each so much of the zone's area.
    area_a_hearth: float
    hearths: range
    radius: float
    flame: float
    #: How much the whole zone is blackened.
    scorch: float


FIRE = Blaze(area_a_hearth=11_000, hearths=range(2, 7), radius=31, flame=18, scorch=0.06)
INFERNO = Blaze(area_a_hearth=4200, hearths=range(4, 15), radius=36, flame=25, scorch=0.45)


def burning(stage: Stage, blaze: Blaze) -> Figures:
    blaze = blaze._replace(radius=blaze.radius * stage.scale, flame=blaze.flame * stage.scale)
    hearths = _hearths(stage, blaze)
    yield patch(stage.area, CHAR, Layer.STAIN, blaze.scorch)
    yield patch(stage.area, EMBER, Layer.STAIN, 0.1)
    flames = []
    for x, y in hearths:
        own = list(_flames(stage, x, y, blaze))
        yield from _embers(stage, x, y, own, blaze)
        flames += own
    for x, y in hearths[: 1 + len(hearths) // 3]:
        yield from _plume(stage, x, y - blaze.radius, min(blaze.flame, FIRE.flame))
    # Two hearths may have a flame on the same spot.
    yield from sorted({flame.x: flame for flame in flames}.values(), key=lambda flame: flame.y)


def _hearths(stage: Stage, blaze: Blaze) -> list[list[float]]:
    """They keep off the northern edge if they can, or the next zone would seem to burn."""
    wanted = stage.area.area // blaze.area_a_hearth
    count = int(np.clip(wanted, blaze.hearths[0], blaze.hearths[-1]))
    spots = stage.clear_spots(7, "hearth", inset=blaze.radius * 0.8, size=5)
    x, y = spots.T
    has_headroom = shapely.contains_xy(stage.area, x, y - blaze.radius - blaze.flame * 0.6)
    spots = spots[has_headroom] if has_headroom.sum() >= count else spots
    found: list[list[float]] = far_apart(spots, count, stage.site.label_spot).tolist()
    return found


def _flames(stage: Stage, x: float, y: float, blaze: Blaze) -> Iterator[Prop]:
    """They are tallest in the middle."""
    reach = blaze.radius
    around = scattered((x - reach, y - reach, x + reach, y + reach), blaze.flame * 0.98, "flame")
    for foot in [(x, y), *np.column_stack(around).tolist()]:
        off_centre, luck = math.dist(foot, (x, y)) / reach, luck_at(*foot)
        size = blaze.flame * (1.15 - 0.68 * off_centre) * (0.85 + 0.3 * luck)
        body = shapely.Point(foot[0], foot[1] - size)
        has_room = off_centre < 0.2 or not stage.lettering.dwithin(body, size * 0.4)
        if off_centre < 1.1 and has_room and shapely.contains_xy(stage.area, *foot):
            drawn = symbols.symbol(drawings.flame, EDGE, luck * 100 % 1)
            yield Prop(drawn, foot[0], foot[1] - size * drawings.FLAME_FOOT, size, Layer.FLAME)


def _embers(stage: Stage, x: float, y: float, flames: list[Prop], blaze: Blaze) -> Figures:
    feet = shapely.MultiPoint(
        [(each.x, each.y + each.size * drawings.FLAME_FOOT) for each in flames]
    )
    for reach in (9, 15):
        charred = feet.buffer(reach, quad_segs=2).intersection(stage.area)
        yield patch(charred, CHAR, Layer.STAIN, 0.4)
    yield Prop(symbols.symbol(drawings.glow, EMBER), x, y - 6, blaze.radius * 2.2, Layer.STREWN)
    specks = symbols.symbol(drawings.sparks, SPARK, luck_at(x, y))
    yield Prop(specks, x + 3, y - blaze.radius * 1.1, blaze.radius * 0.8, Layer.FLAME)


def _plume(stage: Stage, x: float, y: float, size: float) -> Figures:
    """It ends before it would reach any lettering."""
    for n in range(10):
        luck = luck_at(x, y)
        spot, grown = shapely.Point(x + (luck - 0.5) * 9, y), size * (0.9 + 0.06 * n)
        is_in_reach = stage.area.dwithin(spot, EFFECT_REACH - grown * 1.3 - MOST_BENT)
        if stage.lettering.dwithin(spot, grown * 0.8) or not is_in_reach:
            return
        yield Prop(symbols.symbol(drawings.puff, SMOKE, luck), spot.x, y, grown, Layer.SMOKE)
        x, y = x + 1 + n * 0.7, y - size * 0.55
