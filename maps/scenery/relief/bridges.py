"""A rope bridge, a wooden deck, and a span of stone."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely import MultiLineString, affinity

from maps.model import Point, Zone
from maps.scenery import barriers
from maps.scenery.chance import Array, luck_at, luck_of
from maps.scenery.figures import Figure, Layer, lines_in, on_layer, outlined, patch, stroke
from maps.scenery.relief import parts
from maps.scenery.relief.cliffs import DRESSED, ROCK, SHADOW
from maps.scenery.relief.frame import Frame, frame_of
from maps.scenery.site import Site
from maps.scenery.surface.floors import floor
from maps.scenery.surface.props import standing_things
from maps.scenery.tints import darker, lighter
from maps.shapes import zone_at

Figures = Iterator[Figure]

#: A bridge rests this far on each bank.
RESTS = 9
#: The side of a deck or of a slab shows this much beneath it.
THICKNESS = 6


def can_hang(site: Site) -> bool:
    """Only what is long and straight can be a rope bridge."""
    frame = frame_of(site.area)
    return frame.length > 1.5 * frame.width and site.area.area > 0.8 * frame.length * frame.width


def rope_bridge(site: Site) -> Figures:
    frame, timber = frame_of(site.area), lighter(parts.timber_of(site), 0.1)
    frame = frame._replace(length=frame.length + 2 * RESTS)
    half, end = frame.width / 2, frame.length / 2
    boards = list(_loose_boards(frame))
    yield from _sagging_shadow(site, frame, boards)
    bearers = [frame.line((-end, side * half * 0.7), (end, side * half * 0.7)) for side in (-1, 1)]
    yield stroke(MultiLineString(bearers), parts.TAR, 2.4, Layer.OVERHEAD)
    yield from parts.planks([frame.shape(*board) for board in boards], timber)
    grain = [_grain(frame, board) for board in boards]
    yield stroke(MultiLineString(grain), darker(timber, 0.45), 0.5, Layer.OVERHEAD, 0.55)
    for side in (-1, 1):
        yield from _hand_rope(site, frame, side, timber)


def _loose_boards(frame: Frame) -> Iterator[list[Point]]:
    """Each one's corners, in the frame. No two lie quite alike."""
    for start, end in pairwise(frame.steps(parts.PLANK)):
        chance = luck_at(*frame.at(start, 0))
        half = frame.width / 2 - 2 - 2 * frame.sag(start)
        near, far = -half + chance * 10 % 1 * 3, half - chance * 100 % 1 * 3
        skew, start, end = (chance - 0.5) * 1.4, start + 0.7, end - 0.7
        yield [(start + skew, near), (end + skew, near), (end - skew, far), (start - skew, far)]


def _grain(frame: Frame, board: list[Point]) -> shapely.LineString:
    (start, near), (end, _near), (_end, far) = board[:3]
    chance = luck_at(*frame.at(start, near))
    along, first = start + (end - start) * (0.3 + chance * 0.4), near + (far - near) * chance * 0.5
    return frame.line((along, first + 2), (along, first + (far - near) * 0.4))


def _rope_line(frame: Frame, side: int) -> list[Point]:
    """The weight draws it in towards the middle."""
    half = frame.width / 2
    return [(at, side * (half + 5 - 6 * frame.sag(at))) for at in frame.steps(2 * parts.PLANK)]


def _hand_rope(site: Site, frame: Frame, side: int, timber: str) -> Figures:
    line = _rope_line(frame, side)
    foot = side * (frame.width / 2 - 9)
    ties = [frame.line((at - 4, foot), (at, out), (at + 4, foot)) for at, out in line[1:-1]]
    yield from parts.rope(MultiLineString(ties), 0.8)
    yield from parts.rope(frame.line(*line), 2.8)
    for way, (at, out) in ((-1, line[0]), (1, line[-1])):
        peg = (at + way * 17, out + side * 7)
        # A guy rope needs ground to be pegged in.
        beneath = zone_at(site.land.map, frame.at(*peg))
        if beneath and _is_a_bank(site, beneath):
            yield from parts.rope(frame.line((at, out), peg), 1.6)
            yield parts.post(*frame.at(*peg), 2.3, darker(timber, 0.4))
        yield parts.post(*frame.at(at, out), 6, timber)


def _is_a_bank(site: Site, zone: Zone) -> bool:
    return zone.level == site.zone.level and not site.land.grounds[zone.id].is_raised


def _sagging_shadow(site: Site, frame: Frame, boards: list[list[Point]]) -> Figures:
    """Its own planks and ropes, which fall farthest away at mid-span."""
    length, lower = parts.shadow_length(site), parts.lower_ground(site)
    farthest = min(length * 1.55, length + frame.width * 0.5, 80)

    def cast(spots: list[Point]) -> list[Point]:
        return [(at, aside * 0.8 + farthest * (0.25 + 0.75 * frame.sag(at))) for at, aside in spots]

    slats = [frame.shape(*cast(board)).buffer(-0.4, quad_segs=1) for board in boards]
    ropes = [
        frame.line(*cast(_rope_line(frame, side))).buffer(1.2, quad_segs=1) for side in (-1, 1)
    ]
    shadow = shapely.union_all([*slats, *ropes])
    blur = shadow.buffer(2.5, quad_segs=1).simplify(0.5)
    yield patch(blur.intersection(lower), SHADOW, Layer.UNDERSIDE, 0.14)
    yield patch(shadow.intersection(lower), SHADOW, Layer.UNDERSIDE, 0.48)


def side_of(site: Site, colour: str) -> Figure:
    """Its thickness shows on the south, except where it rests on something."""
    lowered = affinity.translate(site.area, 0, THICKNESS)
    side = lowered.difference(site.ground_where(lambda level: level >= site.ground.level))
    return outlined(side, colour, barriers.OUTLINE, 1.2, Layer.UNDERSIDE)


def deck(site: Site) -> Figures:
    timber = parts.timber_of(site)
    yield from parts.shadow_of(site, site.area)
    yield side_of(site, darker(timber, 0.55))
    yield from parts.decking(site.area, frame_of(site.area), timber)
    yield from parts.railing(parts.open_edge(site), timber)


def _weathered(points: Array) -> Array:
    return points + (np.column_stack([luck_of(points, axis) for axis in "xy"]) - 0.5) * 5


def slab(site: Site) -> Figures:
    """It has its terrain's own floor. A built one has a parapet, and a natural one a bare lip."""
    is_built = site.ground.is_built or site.ground.texture == "ruin"
    stone, edge = DRESSED if is_built else ROCK, parts.open_edge(site)
    yield from parts.shadow_of(site, site.area)
    yield side_of(site, darker(stone.plain, 0.3))
    top = [*floor(site), *standing_things(site, edge.buffer(6, quad_segs=1))]
    if is_built:
        draw = barriers.wall if site.ground.is_built else barriers.low_wall
        top += [figure for line in lines_in(edge) for figure in draw(line)]
    else:
        ragged = shapely.transform(shapely.segmentize(edge, 11), _weathered)
        top.append(stroke(ragged, barriers.OUTLINE, 9, Layer.BARRIER))
        top.append(stroke(ragged, stone.lip, 6, Layer.CREST))
    for figure in sorted(top, key=lambda figure: figure.layer):
        if figure.layer not in (Layer.UNDER, Layer.SHADE):
            yield on_layer(figure, Layer.OVERHEAD)
