"""What bridges, decks and platforms have in common: planks, rails, ropes and a shadow."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from maps.scenery import symbols
from maps.scenery.bend import MOST_BENT
from maps.scenery.chance import luck_at
from maps.scenery.figures import (
    Figure,
    Layer,
    Prop,
    areas_of,
    lines_in,
    outlined,
    patch,
    points_along,
    stroke,
)
from maps.scenery.relief.cliffs import SHADOW, SOUTH_EAST
from maps.scenery.relief.frame import Frame
from maps.scenery.site import RELIEF_REACH, Site
from maps.scenery.textures import HEMP
from maps.scenery.tints import darker, lighter, mixed

Figures = Iterator[Figure]

TIMBER, TAR = "#c3935a", "#33220f"
PLANK = 9
#: How far a shadow falls from what casts it: at the least, for each level more, and at the most.
NEAREST_SHADOW, SHADOW_A_LEVEL, FARTHEST_SHADOW = 22, 16, 58


def shadow_length(site: Site) -> float:
    beneath = site.land.grounds.get(site.zone.over or "", site.ground)
    drop = max(site.ground.level - beneath.level, 1)
    return min(NEAREST_SHADOW + SHADOW_A_LEVEL * drop, FARTHEST_SHADOW)


def lower_ground(site: Site) -> BaseGeometry:
    """As much of it as a shadow may reach."""
    reach = site.area.buffer(RELIEF_REACH - MOST_BENT, quad_segs=3)
    return site.ground_where(lambda level: level < site.ground.level).intersection(reach)


def shadow_of(site: Site, shape: BaseGeometry) -> Figures:
    """The shape, moved south-east by its drop, where that is on lower ground."""
    moved = affinity.translate(shape, *(SOUTH_EAST * shadow_length(site)))
    lower = lower_ground(site)
    for grown in (-3, -1, 1, 3):
        soft = moved.buffer(grown, quad_segs=2)
        yield patch(soft.intersection(lower), SHADOW, Layer.UNDERSIDE, 0.12)


def timber_of(site: Site) -> str:
    """A terrain with a colour of the GM's own stains it."""
    ground = site.ground
    return TIMBER if ground.colour == ground.look.colour else mixed(TIMBER, ground.colour, 0.7)


def planks(boards: Sequence[BaseGeometry], timber: str) -> Figures:
    tones = (darker(timber, 0.13), darker(timber, 0.05), timber, lighter(timber, 0.14))
    laid: dict[str, list[BaseGeometry]] = {tone: [] for tone in tones}
    for board in filter(None, boards):
        laid[tones[int(luck_at(*board.bounds[:2]) * len(tones))]].append(board)
    for tone, alike in laid.items():
        area = areas_of(shapely.GeometryCollection(alike))
        yield outlined(area, tone, darker(timber, 0.62), 0.7, Layer.OVERHEAD)


def decking(area: Polygon, frame: Frame, timber: str) -> Figures:
    """Boards that lie across the frame, cut to the area, with a joint in each."""
    half, boards = frame.width / 2, []
    for start, end in pairwise(frame.steps(PLANK)):
        joint = (luck_at(*frame.at(start, 0)) - 0.5) * frame.width * 0.8
        for a, b in pairwise((-half, joint, half) if frame.width > 60 else (-half, half)):
            boards.append(frame.shape((start, a), (end, a), (end, b), (start, b)))
    return planks(list(shapely.intersection(boards, area)), timber)


def open_edge(site: Site) -> BaseGeometry:
    """Its outline, less where one can step off it onto a zone of the same level."""
    land, own = site.land, site.zone
    links = ((zone, land.map.link(own.id, zone.id)) for zone in site.near)
    landings = [
        land.area(zone).buffer(3, quad_segs=1)
        for zone, link in links
        if link and link.walkable and not link.secret and zone.level == own.level
    ]
    edge = site.area.boundary.difference(shapely.union_all(landings)) if landings else site.rim
    return shapely.line_merge(shapely.MultiLineString(lines_in(edge)))


def post(x: float, y: float, size: float, timber: str) -> Prop:
    return Prop(symbols.symbol(symbols.post, timber), x, y, size, Layer.OVERHEAD)


def railing(edge: BaseGeometry, timber: str) -> Figures:
    yield stroke(edge, TAR, 5.4, Layer.OVERHEAD)
    yield stroke(edge, darker(timber, 0.12), 3, Layer.OVERHEAD)
    for line in lines_in(edge):
        corners = line.simplify(4).coords
        for side in map(shapely.LineString, pairwise(corners)):
            spots = [at[:2] for at in points_along(side, 60)] if side.length > 90 else []
            for x, y in spots:
                yield post(x, y, 3.4, timber)
        yield from (post(x, y, 4.2, timber) for x, y in dict.fromkeys(corners))


def rope(lines: BaseGeometry, width: float, layer: Layer = Layer.OVERHEAD) -> Figures:
    yield stroke(lines, TAR, width + 1.8, layer)
    yield stroke(lines, HEMP, width, layer)
    if width > 2:
        yield stroke(lines, darker(HEMP, 0.45), width, layer, dashes=(0.9, 3))
