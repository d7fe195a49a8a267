"""Roads run through path zones. They cross a border at its middle, and square to it."""

import math
from collections.abc import Iterator
from itertools import chain

import numpy as np
import shapely
from shapely import LineString, MultiLineString
from shapely.ops import nearest_points

from maps import shapes
from maps.model import Point, pair
from maps.scenery import symbols
from maps.scenery.chance import luck_at
from maps.scenery.figures import (
    Figure,
    Layer,
    LinePoint,
    Prop,
    lines_in,
    middle,
    patch,
    points_along,
    stroke,
)
from maps.scenery.site import Side, Site
from maps.scenery.textures import STONE
from maps.scenery.tints import darker, mixed

ON_THE_ROAD = ("path", "ford", "camp")
HALF_WIDTH = 10
EARTH = "#c0a070"


def course(site: Site) -> MultiLineString:
    """The middle of the road in this zone, if it has one."""
    if site.ground.texture not in ON_THE_ROAD:
        return MultiLineString()
    mouths = [middle(side.line) for side in site.sides if _carries_road(site, side)]
    mouths += _bridgeheads(site)
    if site.ground.texture == "camp" and not mouths:
        return MultiLineString()
    mouths = mouths or [_way_on(site, None)]
    if len(mouths) == 1:
        mouths.append(_way_on(site, mouths[0]))
    if len(mouths) == 2:
        return MultiLineString([_curve(mouths[0], mouths[1], site.centre)])
    return MultiLineString([_spur(mouth, site.centre) for mouth in mouths])


def _bridgeheads(site: Site) -> Iterator[LinePoint]:
    """Where a bridge that is linked to this zone comes to rest on it."""
    for bridge in site.near:
        link = site.land.map.link(site.zone.id, bridge.id)
        is_level = site.land.grounds[bridge.id].is_raised and bridge.level == site.zone.level
        if is_level and link and not link.secret:
            deck = site.land.area(bridge)
            if rests := deck.buffer(shapes.SNAP).intersection(site.area):
                x, y = nearest_points(deck, rests.centroid)[0].coords[0]
                far = math.hypot(x - deck.centroid.x, y - deck.centroid.y) or 1
                dx, dy = (y - deck.centroid.y) / far, (deck.centroid.x - x) / far
                yield LinePoint(x, y, dx, dy)


def _carries_road(site: Site, side: Side) -> bool:
    textures = {site.ground.texture, side.ground.texture}
    is_open = side.link and side.link.walkable and side.is_longest
    if side.ground.level != site.ground.level and not (side.link and side.link.way == "stair"):
        return False
    if not (is_open and "path" in textures and textures <= {*ON_THE_ROAD}):
        return False
    return not any(_is_better_way_round(site, side, other) for other in site.sides)


def _is_better_way_round(site: Site, side: Side, other: Side) -> bool:
    """Where three zones of road meet, it would make a ring. The shortest border carries none."""
    zone_map, beyond = site.land.map, pair(side.other.id, other.other.id)
    onward = zone_map.link(*beyond)
    if other.ground.texture not in ON_THE_ROAD or not (other.link and other.link.walkable):
        return False
    if not (onward and onward.walkable and not onward.secret and shapes.border(zone_map, beyond)):
        return False
    three = (pair(site.zone.id, side.other.id), pair(site.zone.id, other.other.id), beyond)
    lengths = [(LineString(shapes.border(zone_map, key)[0]).length, key) for key in three]
    return min(lengths) == lengths[0]


def _way_on(site: Site, mouth: LinePoint | None) -> LinePoint:
    """Where a road with no next zone goes: off the map if it can, and else to the far side."""
    x, y = site.centre
    ahead = np.array([x - mouth.x, y - mouth.y] if mouth else [1, 0.1])

    def straightness(at: LinePoint) -> float:
        way = np.array([at.x - x, at.y - y])
        return float(way @ ahead / (np.hypot(*way) * np.hypot(*ahead) or 1))

    ways_out = [
        at
        for line in lines_in(site.rim)
        for at in points_along(line, 22)
        if straightness(at) > 0.45
    ]
    end = max(ways_out or points_along(site.area.exterior, 22), key=straightness)
    distance = math.dist(site.centre, end[:2]) or 1
    facing = LinePoint(end.x, end.y, (y - end.y) / distance, (end.x - x) / distance)
    return (
        facing
        if ways_out
        else LinePoint(*facing.off(min(2 * HALF_WIDTH, distance / 2)), *facing[2:])
    )


def _bezier(*controls: Point) -> LineString:
    t = np.linspace(0, 1, 17)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    return LineString(weights @ np.array(controls))


def _inward(mouth: LinePoint, hub: Point, share: float) -> Point:
    return mouth.off(math.dist(mouth[:2], hub) * share)


def _curve(a: LinePoint, b: LinePoint, hub: Point) -> LineString:
    return _bezier(a[:2], _inward(a, hub, 0.75), _inward(b, hub, 0.75), b[:2])


def _spur(mouth: LinePoint, hub: Point) -> LineString:
    return _bezier(mouth[:2], _inward(mouth, hub, 0.45), hub, hub)


def road(site: Site, line: MultiLineString) -> Iterator[Figure]:
    if site.ground.is_wet:
        for at in chain.from_iterable(points_along(each, 14) for each in lines_in(line)):
            luck = luck_at(at.x, at.y)
            stone = symbols.symbol(symbols.boulder, STONE, luck)
            yield Prop(stone, *at.off((luck - 0.5) * 7), 4 + luck * 100 % 1.6, Layer.LOW)
        return
    earth = EARTH
    if site.ground.colour != site.ground.look.colour:
        # A terrain with a colour of the GM's own tints its road.
        earth = mixed(EARTH, site.ground.colour, 0.5)
    verge = line.buffer(HALF_WIDTH + 2.5, quad_segs=4)
    yield patch(
        verge.intersection(site.area_with_overlap),
        mixed(darker(earth, 0.14), site.ground.colour, 0.35),
        Layer.VERGE,
    )
    yield patch(
        line.buffer(HALF_WIDTH, quad_segs=4).intersection(site.area_with_overlap), earth, Layer.ROAD
    )
    ruts = line.buffer(HALF_WIDTH / 2.4, quad_segs=3).boundary.intersection(site.area)
    yield stroke(shapely.line_merge(ruts), darker(earth, 0.2), 1.6, Layer.LOW, 0.55, (17, 6))
