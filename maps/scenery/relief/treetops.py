"""A platform in the crown of a tree, and a bough."""

from collections.abc import Iterator

import shapely
from shapely import MultiLineString, Polygon

from maps.model import Point
from maps.scenery import symbols
from maps.scenery.chance import luck_at
from maps.scenery.figures import Figure, Layer, Prop, outlined, patch, points_along, stroke
from maps.scenery.relief import parts
from maps.scenery.relief.bridges import side_of
from maps.scenery.relief.cliffs import SHADOW
from maps.scenery.relief.frame import Frame, frame_of
from maps.scenery.site import Site
from maps.scenery.tints import darker, lighter
from maps.shapes import largest

Figures = Iterator[Figure]

#: These leaves are in full sun, so they stand out from the wood beneath.
CROWN = ("#7fae3e", "#6a9f3c", "#93b944", "#3f8f52", "#58994a")
BARK = "#7a5634"
TRUNK_SIZE = 25


def _leaves(x: float, y: float, size: float, layer: Layer = Layer.UNDERSIDE) -> Prop:
    luck = luck_at(x, y)
    clump = symbols.symbol(symbols.tree, CROWN[int(luck * len(CROWN))], luck * 100 % 1)
    return Prop(clump, x, y, size * (0.85 + luck * 10 % 1 * 0.35), layer)


def _crown(area: Polygon) -> Iterator[Prop]:
    """It is fullest on the north, and leaves the south open for the trunk to show."""
    _left, top, _right, bottom = area.bounds
    for out, size, lowest in ((15, 19, 0.5), (3, 17, 0.84)):
        for at in points_along(area.buffer(out, quad_segs=3).exterior, size * 1.15):
            if at.y < top + (bottom - top) * lowest:
                yield _leaves(at.x, at.y, size)


def platform(site: Site) -> Figures:
    area, timber = site.area, darker(parts.timber_of(site), 0.06)
    crown = list(_crown(area))
    clumps = [shapely.Point(each.x, each.y).buffer(each.size * 0.9, quad_segs=3) for each in crown]
    yield from parts.shadow_of(site, shapely.union_all([area, *clumps]))
    x = area.point_on_surface().x
    plumb = shapely.LineString([(x, area.bounds[1]), (x, area.bounds[3])])
    foot = area.intersection(plumb).bounds[3]
    yield Prop(symbols.symbol(symbols.blotch, SHADOW), x + 8, foot + 30, 36, Layer.UNDERSIDE)
    yield Prop(symbols.symbol(symbols.trunk, BARK), x, foot + 19, TRUNK_SIZE, Layer.UNDERSIDE)
    yield from crown
    yield side_of(site, darker(timber, 0.55))
    yield from parts.decking(area, frame_of(area.envelope).turned(), timber)
    yield from parts.railing(parts.open_edge(site), timber)


def _branches(wood: Polygon, frame: Frame) -> Iterator[tuple[Polygon, Point]]:
    """Each with its tip. They all lean the same way along the bough."""
    for at in points_along(shapely.orient_polygons(wood).exterior, 44):
        reach = 14 + 12 * luck_at(at.x, at.y)
        x, y = at.off(-reach)
        tip = x + frame.along[0] * reach * 0.7, y + frame.along[1] * reach * 0.7
        yield shapely.MultiPoint([at.off(4, -8), at.off(4, 8), tip]).convex_hull.buffer(1.2), tip


def bough(site: Site) -> Figures:
    frame = frame_of(site.area)
    rounding = min(frame.width / 3, 18)
    wood = largest(site.area.buffer(-rounding).buffer(rounding + 1)) or site.area
    branches = list(_branches(wood, frame))
    limb = largest(
        shapely.union_all([wood, *(shape for shape, _tip in branches)]).buffer(4).buffer(-4)
    )
    leaves = [
        _leaves(x + dx, y + dy, size)
        for _shape, (x, y) in branches
        for dx, dy, size in ((-10, 5, 12), (10, 4, 12), (0, -5, 14))
    ]
    clumps = [shapely.Point(each.x, each.y).buffer(each.size, quad_segs=2) for each in leaves]
    yield from parts.shadow_of(site, shapely.union_all([limb, *clumps]))
    yield from leaves
    yield outlined(limb, darker(BARK, 0.22), parts.TAR, 1.8, Layer.OVERHEAD)
    # It is round, so it grows lighter towards its top.
    for share, colour in ((0.1, BARK), (0.24, lighter(BARK, 0.12))):
        yield patch(limb.buffer(-min(frame.width * share, 60 * share)), colour, Layer.OVERHEAD)
    furrows = [
        frame.line(*((at, out + 3 * luck_at(*frame.at(at, out))) for at in frame.steps(16)))
        for out in frame.turned().steps(6)
    ]
    bark = MultiLineString(furrows).intersection(limb.buffer(-2))
    yield stroke(bark, darker(BARK, 0.55), 0.9, Layer.OVERHEAD, 0.55, (31, 9))
    yield from (_leaves(x, y, 9, Layer.OVERHEAD) for _shape, (x, y) in branches)
