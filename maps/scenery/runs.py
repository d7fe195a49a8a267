"""A border as lines that know which zone is on which side."""

import math
from itertools import pairwise

import shapely
from shapely import LineString

from maps import shapes
from maps.model import Point, Zone, ZoneMap, pair

Run = tuple[Point, ...]


def runs_between(zone_map: ZoneMap, own: Zone, other: Zone) -> list[LineString]:
    """Longest first. A positive offset from each is into the own zone."""
    border = shapes.border(zone_map, pair(own.id, other.id))
    return [_facing_in(_without_end_hooks(run), own, other) for run in border]


def _without_end_hooks(run: Run) -> Run:
    """A border that was found by nearness turns a little way round each corner."""
    start, end = 0, len(run)
    if len(run) > 2 and math.dist(*run[:2]) < shapes.TOLERANCE:
        start += 1
    if len(run) > 3 and math.dist(*run[-2:]) < shapes.TOLERANCE:
        end -= 1
    return run[start:end]


def _facing_in(run: Run, own: Zone, other: Zone) -> LineString:
    (x0, y0), (x1, y1) = step = max(pairwise(run), key=lambda ends: math.dist(*ends))
    off = 3 / (math.dist(*step) or 1)
    probe = shapely.Point((x0 + x1) / 2 - (y1 - y0) * off, (y0 + y1) / 2 + (x1 - x0) * off)
    ours, theirs = (shapes.polygon(zone).distance(probe) for zone in (own, other))
    return LineString(run if ours <= theirs else run[::-1])
