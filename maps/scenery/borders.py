"""What stands between zones and round them. Of two neighbours, the first draws their border."""

import math
from collections.abc import Iterator

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from maps import shapes
from maps.model import Fixture, Link
from maps.scenery import barriers, crossings, symbols
from maps.scenery.chance import luck_at
from maps.scenery.figures import (
    Figure,
    Layer,
    LinePoint,
    Prop,
    lines_in,
    middle,
    on_layer,
    points_along,
    stroke,
)
from maps.scenery.kinds import barrier_of, crossing_of, hinders, named_barrier, wall_between
from maps.scenery.site import Side, Site
from maps.scenery.textures import LEAVES, WOOD
from maps.scenery.tints import darker
from maps.spans import span_between, stretches_on

Figures = Iterator[Figure]

#: A door that has no stretch of its own is this wide, or else fills a border of up to twice that.
DOOR = 28
CROSSING_LENGTH = 44
BEDROCK = "#2b2824"


def borders(site: Site) -> Figures:
    yield from between_zones(site)
    yield from _rim(site)


def between_zones(site: Site) -> Figures:
    for side in site.sides:
        if site.zone.id < side.other.id:
            yield from _border(site, side)
    for link in site.spans:
        yield from _span(site, link)


def passages(site: Site) -> BaseGeometry:
    """Where no tree may stand, since it would hide a barrier or a way across."""
    marked = [side for side in site.sides if not (side.link and side.link.is_plain)]
    marked += [side for side in site.sides if side.ground.level != site.ground.level]
    named = [side for side in marked if side.link and _has_a_way(side.link)]
    return shapely.unary_union(
        [
            *(side.line.buffer(6, quad_segs=1) for side in marked),
            *(shapely.Point(middle(side.line)[:2]).buffer(22, quad_segs=2) for side in named),
            *(cliff.face for cliff in site.cliffs_in_sight),
        ]
    )


def _has_a_way(link: Link) -> bool:
    return bool(link.name or link.way or link.door != "none")


def _wall(site: Site, side: Side, line: BaseGeometry) -> Figures:
    draw = barriers.rock if wall_between(site.ground, side.ground) == "rock" else barriers.wall
    for run in lines_in(line):
        yield from draw(run)


def _border(site: Site, side: Side) -> Figures:
    link, line = side.link, side.line
    if link is None:
        yield from _wall(site, side, line)
    elif link.door != "none" or link.window or link.stretches:
        yield from _wall_with_openings(site, side, link)
    elif side.ground.level != site.ground.level:
        yield from _along_a_cliff(side, link)
    else:
        yield from _open_border(site, side, link)
        if side.is_longest and (kind := crossing_of(link, site.ground, side.ground, touching=True)):
            at, reach = middle(line), CROSSING_LENGTH / 2
            yield from crossings.CROSSINGS[kind](LineString([at.off(reach), at.off(-reach)]))


def _along_a_cliff(side: Side, link: Link) -> Figures:
    """The cliff is the barrier, unless the link names another."""
    if (kind := named_barrier(link)) and kind not in ("cliff", "bank"):
        yield from barriers.BARRIERS[kind](side.line)


def _open_border(site: Site, side: Side, link: Link) -> Figures:
    if hinders(link):
        return _barrier(site, side, link)
    faces = [cliff.face for cliff in site.cliffs_in_sight]
    return _dashes(side.line.difference(shapely.union_all(faces)) if faces else side.line)


def _dashes(line: BaseGeometry) -> Figures:
    yield stroke(line, "#10180f", 2.6, Layer.BORDER, 0.3, (5, 4.5))
    yield stroke(line, "#f4f0dc", 1.1, Layer.BORDER, 0.65, (5, 4.5))


def _barrier(site: Site, side: Side, link: Link) -> Figures:
    """The high side is the one that is harder to get to, or else rock, or else dry land."""
    climb = link.barrier_from(link.b) - link.barrier_from(link.a)
    own, theirs = (
        (each.texture == "platform", each.texture == "rock", not each.is_wet)
        for each in (site.ground, side.ground)
    )
    is_above = climb > 0 if climb else own >= theirs
    draw = barriers.BARRIERS[barrier_of(link, site.ground, side.ground)]
    return draw(side.line if is_above else side.line.reverse())


def _openings(site: Site, side: Side, link: Link) -> list[tuple[str, LineString]]:
    """Its own stretches or, with none, a door in the middle and a window beside it."""
    if not side.is_longest:
        return []
    border = shapes.border(site.land.map, link.pair)
    if own := stretches_on(border, link):
        return [(kind, site.land.bend.shape(line)) for kind, line in own]
    length, found = side.line.length, []
    spots = {"door": 0.5} if link.door != "none" else {}
    if link.window:
        spots["window"] = 0.82 if spots else 0.5
    for kind, share in spots.items():
        half = length / 2 if length < 2 * DOOR and len(spots) == 1 else min(DOOR / 2, length / 7)
        found.append((kind, substring(side.line, length * share - half, length * share + half)))
    return [(kind, line) for kind, line in found if isinstance(line, LineString)]


def _wall_with_openings(site: Site, side: Side, link: Link) -> Figures:
    """A wall with a door or a window in it, or an open border that is walled in part."""
    openings = _openings(site, side, link)
    if link.door == "none" and link.passable and link.stretches:
        yield from _open_border(site, side, link)
        for line in (line for kind, line in openings if kind == "wall"):
            yield from _wall(site, side, line)
    else:
        gaps = [line.buffer(5, cap_style="flat") for kind, line in openings if kind != "wall"]
        yield from _wall(site, side, side.line.difference(shapely.unary_union(gaps)))
    for kind, line in openings:
        if kind == "door":
            yield from crossings.door(line, is_open=link.door == "open")
        elif kind == "window":
            yield from crossings.window(line)


def _span(site: Site, link: Link) -> Figures:
    land = site.land
    if kind := crossing_of(link, land.grounds[link.a], land.grounds[link.b], touching=False):
        ends = span_between(land.map.zone(link.a), land.map.zone(link.b))
        if math.dist(*ends) > 1:
            way = LineString(map(land.bend.point, ends))
            # It passes over whatever lies between.
            layer = (
                Layer.WAY_UP
                if any(land.grounds[end].is_raised for end in link.pair)
                else Layer.ALOFT
            )
            yield from (on_layer(figure, layer) for figure in crossings.CROSSINGS[kind](way))


def _facing(fixture: Fixture) -> LinePoint:
    angle = math.radians(fixture.facing)
    return LinePoint(*fixture.at, math.cos(angle), math.sin(angle))


def _rim(site: Site) -> Figures:
    rim, ground = site.rim, site.ground
    for each in site.zone.fixtures:
        at, half = _facing(each), each.size / 2
        threshold = LineString([at.off(-half), at.off(half)])
        if each.kind == "stairs":
            way = LineString([at.off(0, -half), at.off(0, half)])
            yield from crossings.stair(way, each.size - 12)
        elif each.kind in ("door", "arch") and rim.dwithin(shapely.Point(each.at), 2):
            rim = rim.difference(threshold.buffer(3, cap_style="flat"))
            if each.kind == "door":
                yield from crossings.door(threshold, is_open=False)
    for line in lines_in(rim):
        if ground.texture == "platform":
            yield from _treetop(line)
        elif ground.is_walled:
            yield stroke(line, BEDROCK, 26, Layer.UNDER)
            yield from barriers.wall(line) if ground.is_built else barriers.rock(line)
    if ground.texture == "platform":
        for side in site.sides:
            if side.ground.texture != "platform":
                yield from _railing(side.line)


def _railing(line: LineString) -> Figures:
    yield stroke(line, "#000000", 16, Layer.FOOT, 0.25, is_blunt=True)
    yield stroke(line, barriers.OUTLINE, 4.6, Layer.CREST)
    yield stroke(line, darker(WOOD, 0.1), 2.8, Layer.CREST)
    for at in points_along(line, 22):
        yield Prop(symbols.symbol(symbols.column, WOOD), at.x, at.y, 3, Layer.CREST)


def _treetop(line: LineString) -> Figures:
    """The crown of the tree shows all round it."""
    for at in points_along(line, 17):
        luck = luck_at(at.x, at.y)
        leaves = symbols.symbol(symbols.tree, LEAVES[int(luck * len(LEAVES))], luck * 100 % 1)
        yield Prop(leaves, at.x, at.y, 17 + luck * 10 % 1 * 7, Layer.UNDER)
    yield from _railing(line)
