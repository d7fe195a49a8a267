"""How each effect is painted."""

from collections.abc import Callable, Iterator
from functools import partial

import shapely

from maps.effects import Effect
from maps.scenery.effects import drawings
from maps.scenery.effects.fire import FIRE, INFERNO, SMOKE, burning
from maps.scenery.effects.stage import Stage, far_apart, strewn
from maps.scenery.figures import Figure, Layer, patch, stroke
from maps.scenery.relief.cliffs import FOAM
from maps.scenery.surface.water import flow

Figures = Iterator[Figure]

MIST, ICE, SILK, CANE, DREAD = "#eef3f4", "#cdeaf6", "#f2f2ea", "#8a5a3c", "#1d0f30"


def _haze(stage: Stage, colour: str, opacity: float) -> Figures:
    """It thins out towards the zone's edge."""
    for inset in (1, 6, 12):
        inner = stage.area.buffer(-inset - 8, quad_segs=2).buffer(8, quad_segs=3)
        yield patch(inner, colour, Layer.STAIN, opacity / 3)


def smoke(stage: Stage) -> Figures:
    yield from _haze(stage, "#5c5a60", 0.7)
    spots = stage.clear_spots(22 * stage.scale, "smoke", inset=9, size=15 * stage.scale)
    yield from strewn(spots, drawings.puff, SMOKE, 22 * stage.scale, Layer.SMOKE, 360)


def mist(stage: Stage) -> Figures:
    yield from _haze(stage, MIST, 0.3)
    spots = stage.clear_spots(34 * stage.scale, "mist", inset=14, size=2)
    yield from strewn(spots, drawings.wisp, MIST, 34 * stage.scale, Layer.SMOKE)


def ice(stage: Stage) -> Figures:
    """A sheet that has cracked into floes."""
    sheet = stage.area.buffer(-12, quad_segs=2).buffer(9, quad_segs=2) or stage.area
    yield patch(sheet, ICE, Layer.STAIN, 0.55)
    seeds = shapely.MultiPoint(stage.spots(36, "floe"))
    floes = [cell & sheet for cell in shapely.voronoi_polygons(seeds, extend_to=sheet).geoms]
    for first, colour in enumerate(("#ffffff", "#8ec4e4")):
        yield patch(shapely.union_all(floes[first::3]), colour, Layer.STAIN, 0.24)
    cracks = shapely.voronoi_polygons(seeds, extend_to=sheet, only_edges=True).intersection(sheet)
    yield stroke(cracks, "#ffffff", 0.9, Layer.STAIN, 0.75)
    yield stroke(sheet.boundary, "#ffffff", 1.8, Layer.STAIN, 0.85)
    spots = stage.clear_spots(38, "glint", inset=9, size=4)
    yield from strewn(spots, drawings.glint, "#ffffff", 6, Layer.STREWN)


def webs(stage: Stage) -> Figures:
    count = min(max(round(stage.area.area / 4200), 3), 14)
    spots = far_apart(stage.clear_spots(12, "web", inset=14, size=8), count, stage.site.label_spot)
    yield from strewn(spots, drawings.web, SILK, 23 * stage.scale, Layer.STREWN, 360)


def thorns(stage: Stage) -> Figures:
    yield from _haze(stage, "#2a1c10", 0.24)
    spots = stage.clear_spots(33 * stage.scale, "briar", inset=13, size=6)
    yield from strewn(spots, drawings.briar, CANE, 18 * stage.scale, Layer.STREWN, 360)


def current(stage: Stage) -> Figures:
    turn, spots = flow(stage.site), stage.clear_spots(38 * stage.scale, "rush", inset=16, size=6)
    for each in strewn(spots, drawings.rush, FOAM, 23 * stage.scale, Layer.STREWN):
        yield each._replace(turn=turn)
    spots = stage.clear_spots(90, "eddy", inset=11, size=6)
    yield from strewn(spots, drawings.eddy, FOAM, 10, Layer.STREWN)


def dread(stage: Stage) -> Figures:
    yield from _haze(stage, DREAD, 0.45)
    spots = stage.clear_spots(33, "dread", inset=10, size=8)
    yield from strewn(spots, drawings.gloom, DREAD, 27, Layer.STREWN, 360)


PAINTED: dict[Effect, Callable[[Stage], Figures]] = {
    "fire": partial(burning, blaze=FIRE),
    "inferno": partial(burning, blaze=INFERNO),
    "smoke": smoke,
    "mist": mist,
    "ice": ice,
    "webs": webs,
    "thorns": thorns,
    "current": current,
    "dread": dread,
}
