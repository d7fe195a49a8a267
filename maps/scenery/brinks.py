"""Where the ground drops. A cliff is the brink, stepped into the lower zone in jittered tiers.

Which way a cliff falls depends on the place alone, so one that runs past several zones has no seam.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from maps import shapes
from maps.model import Zone, ZoneMap
from maps.scenery.bend import Bend
from maps.scenery.chance import Array, luck, luck_of
from maps.scenery.figures import MOST_ALONG, areas_of
from maps.scenery.grounds import Ground
from maps.scenery.runs import runs_between

#: How far down the face each tier begins, and the last one ends.
LEDGES = (0, 0.3, 0.52, 0.79, 1)
TIERS = len(LEDGES) - 1
#: How wide a cliff's face is drawn, for a drop of one level, of two, and of more.
WIDTHS = (34, 62, 72)
#: The same, where someone has built it.
BUILT_WIDTHS = (12, 20, 26)
#: A face takes no more of the lower zone's breadth than this.
GREATEST_SHARE = 0.25
#: A cliff turns a corner over this distance on each side of it.
TURNING = 44
#: The cosine of the angle past which two cliffs face each other.
OPPOSITE = -0.7
FACET_WIDTH = 12
#: How far a buttress stands out from the rest of the face.
RUGGEDNESS = 8
SPUR_WIDTH = 26


class Brink(NamedTuple):
    """A run of border with a lower zone on one side, before any bending."""

    high: Zone
    low: Zone
    points: Array
    #: At each point: the way down, one unit long, and the width of the face.
    downhill: Array
    widths: Array


@dataclass(frozen=True)
class Cliff:
    high: Zone
    #: The ground at its top.
    ground: Ground
    drop: int
    #: The points of its border, and from each the way to its foot.
    brink: Array
    fall: Array
    #: Its top edge, and then the lower edge of each tier.
    tiers: Array

    @cached_property
    def face(self) -> BaseGeometry:
        outline = np.vstack([self.brink, self.tiers[-1][::-1]])
        return areas_of(shapely.make_valid(shapely.Polygon(outline), method="structure"))


def unit(vectors: Array) -> Array:
    scaled: Array = vectors / np.maximum(np.hypot(*vectors.T), 1e-9)[..., None]
    return scaled


def _brink(high: Zone, low: Zone, run: LineString, wanted: float) -> Brink:
    count = min(max(round(run.length / FACET_WIDTH), 2), MOST_ALONG)
    shares = np.linspace(0, 1, count + 1)
    even = shapely.get_coordinates(shapely.line_interpolate_point(run, shares, normalized=True))
    shares[1:-1] += (luck_of(even[1:-1], "facet") - 0.5) * 0.6 / count
    points = shapely.get_coordinates(shapely.line_interpolate_point(run, shares, normalized=True))
    downhill = unit(np.gradient(points, axis=0))[:, ::-1] * (-1, 1)
    floor = shapes.polygon(low)
    corners = shapely.get_coordinates(floor.convex_hull)
    breadth = (downhill @ corners.T).max(axis=1) - (downhill * points).sum(axis=1)
    widest = min(wanted, 1.25 * floor.area / floor.length)
    return Brink(high, low, points, downhill, np.clip(breadth * GREATEST_SHARE, 4, max(widest, 4)))


def brinks_round(zone_map: ZoneMap, grounds: dict[str, Ground], low: Zone) -> Iterator[Brink]:
    below = grounds[low.id]
    if below.is_raised:
        return
    for high in shapes.zones_meeting(zone_map, shapes.polygon(low), shapes.TOLERANCE):
        above = grounds[high.id]
        if above.level > below.level and not above.is_raised:
            widths = BUILT_WIDTHS if above.is_built and below.is_built else WIDTHS
            wanted = widths[min(above.level - below.level, len(widths)) - 1]
            for run in runs_between(zone_map, low, high):
                yield _brink(high, low, run, wanted)


def _fall(own: Brink, brinks: list[Brink]) -> Array:
    """From each point to the foot: the mean for the brinks nearby, but for any that face it."""
    points = np.vstack([brink.points for brink in brinks])
    downhill = np.vstack([brink.downhill for brink in brinks])
    nearness = np.maximum(1 - np.hypot(*(own.points[:, None] - points).T).T / TURNING, 0)
    weights = np.where(own.downhill @ downhill.T > OPPOSITE, nearness, 0)
    widths = weights @ np.hstack([brink.widths for brink in brinks]) / weights.sum(axis=1)
    fall: Array = unit(weights @ downhill) * widths[:, None]
    return fall.round(3)


def _goes_on(brink: Brink, end: int, brinks: list[Brink]) -> bool:
    """Whether another brink, or its own other end, meets it there."""
    ends = (each.points[n] for each in brinks for n in (0, -1))
    return sum(math.dist(brink.points[end], other) < 2 * shapes.TOLERANCE for other in ends) > 1


def _swung(fall: Array, quarters: Array) -> Array:
    """The same fall, turned by these shares of a right angle."""
    angles = math.atan2(fall[1], fall[0]) + quarters * math.pi / 2
    swung: Array = np.column_stack([np.cos(angles), np.sin(angles)]) * math.hypot(*fall)
    return swung


def _tiers(points: Array, fall: Array, ruggedness: float) -> Array:
    x, y = points.T
    # The ends stay put, to meet those of the next cliff.
    is_inner = (points != points[0]).any(axis=1) & (points != points[-1]).any(axis=1)
    jitter = np.where(is_inner, ruggedness, 0) * np.minimum(np.hypot(*fall.T) / WIDTHS[0], 1)
    spurs = np.pad(luck(x / SPUR_WIDTH, y / SPUR_WIDTH, "spur"), 1)
    buttress = np.convolve(spurs, (0.4, 0.7, 0.4), "valid") + luck(x, y, "buttress") * 0.6 - 0.6
    tiers = []
    for tier, share in enumerate(LEDGES):
        out = buttress + (luck(x, y, f"tier {tier}") - 0.5) * min(tier, 1) * 0.75
        aside = (luck(x, y, f"lean {tier}") - 0.5) * min(tier, 1) * 0.8
        strayed = unit(fall) * out[:, None] + unit(fall)[:, ::-1] * (-1, 1) * aside[:, None]
        tiers.append(points + fall * share + strayed * jitter[:, None])
    return np.array(tiers)


def cliffs_in(
    zone_map: ZoneMap, grounds: dict[str, Ground], bend: Bend, low: Zone
) -> Iterator[Cliff]:
    """Those that come down into this zone."""
    level = grounds[low.id].level
    if not (own := list(brinks_round(zone_map, grounds, low))):
        return
    near = shapes.zones_meeting(zone_map, shapes.polygon(low), TURNING)
    beside = (zone for zone in near if zone.id != low.id and grounds[zone.id].level == level)
    brinks = own + [brink for zone in beside for brink in brinks_round(zone_map, grounds, zone)]
    for brink in own:
        points, fall = bend.points(brink.points), _fall(brink, brinks)
        # Where it ends, its face swings round the last point.
        fanned, falls, swing = points, fall, np.linspace(0.25, 1, 4)
        if not _goes_on(brink, 0, brinks):
            fanned = np.vstack([[points[0]] * len(swing), fanned])
            falls = np.vstack([_swung(fall[0], swing[::-1]), falls])
        if not _goes_on(brink, -1, brinks):
            fanned = np.vstack([fanned, [points[-1]] * len(swing)])
            falls = np.vstack([falls, _swung(fall[-1], -swing)])
        above = grounds[brink.high.id]
        tiers = _tiers(fanned, falls, 0 if above.is_built else RUGGEDNESS)
        yield Cliff(brink.high, above, above.level - level, points, fall, tiers)
