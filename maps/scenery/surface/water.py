"""Water deepens away from the land, so its zones make one river that runs on off the map."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from maps.model import Zone
from maps.scenery import symbols
from maps.scenery.figures import Figure, Layer, middle, patch
from maps.scenery.site import Site
from maps.scenery.surface.props import scatter_props
from maps.scenery.textures import Scatter
from maps.scenery.tints import mixed

SHORE, SUNLIT = "#c6ba8c", "#8fc4b8"
#: Each band's layer, its distance from the land, and how much of the sunlit bed shows through.
BANDS = (
    (Layer.SHALLOWS, 4.5, 0.66),
    (Layer.WADING, 11, 0.38),
    (Layer.DEEP, 22, 0.17),
    (Layer.DEEPEST, 36, 0),
)
#: A ford's bed is as shallow as the water this far from the land.
FORD_DEPTH = 9
ROUNDEST = 36
CLIFF_FOOT = 7
RIPPLES = Scatter(symbols.ripple, ("#d8f0f0",), spacing=24, sizes=(5, 10), share=0.7)


def water(site: Site) -> Iterator[Figure]:
    land, colour = site.land, site.ground.colour
    dry = _together([land.area(z) for z in site.near_ground if _is_a_shore(site, z)])
    if faces := [cliff.face for cliff in site.cliffs_in_sight if not cliff.ground.is_wet]:
        # The water comes right up to a cliff's foot.
        dry = dry.union(shapely.union_all([dry.buffer(1), *faces]).buffer(-CLIFF_FOOT, quad_segs=2))
    zones = (site.zone, *site.near_ground)
    fords = [land.area(z) for z in zones if land.grounds[z.id].texture == "ford"]
    shoal = _together(fords).buffer(-FORD_DEPTH * 1.5)
    yield patch(site.area, "#7d7260" if site.ground.is_walled else SHORE, Layer.SHORE)
    is_alone = not any(side.ground.is_wet for side in site.sides)
    pond = min(1.5 * site.area.area / site.area.length, ROUNDEST) if is_alone else 0
    for layer, distance, sunlit in BANDS:
        shallower: BaseGeometry = dry.buffer(distance, quad_segs=3)
        if distance > FORD_DEPTH:
            shallower = shallower.union(shoal.buffer(distance - FORD_DEPTH, quad_segs=3))
        # Where two shores meet at a sharp angle, the water would have worn it round.
        worn = max(distance / 2, pond - distance)
        band = site.area_with_overlap.difference(
            shallower.buffer(worn, quad_segs=4).buffer(-worn, quad_segs=4)
        )
        yield patch(band, mixed(colour, SUNLIT, sunlit), layer)
    open_water, turn = site.area.difference(dry.buffer(8 + pond / 3, quad_segs=1)), flow(site)
    yield from (ripple._replace(turn=turn) for ripple in scatter_props(site, RIPPLES, open_water))


def _is_a_shore(site: Site, zone: Zone) -> bool:
    """Water has none where it pours over an edge."""
    ground = site.land.grounds[zone.id]
    return not (ground.is_wet or ground.is_bottomless)


def _together(areas: list[shapely.Polygon]) -> BaseGeometry:
    return shapely.unary_union([area.simplify(0.3) for area in areas])


def flow(site: Site) -> float:
    """In degrees: from the water upstream to the water downstream, or else along a gorge."""
    ends = [middle(side.line)[:2] for side in site.sides if side.ground.is_wet]
    if not ends and site.cliffs:
        return middle(shapely.LineString(site.cliffs[0].brink)).turn
    (x0, y0), (x1, y1) = (*ends, site.centre, site.centre)[:2]
    return math.degrees(math.atan2(y1 - y0, x1 - x0))
