"""The room inside a zone, where its label and its tokens go."""

import math
from dataclasses import dataclass
from functools import lru_cache

import shapely

from maps.model import Point, Zone
from maps.shapes import Outline

BANDS = 20

Span = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Room:
    """Level bands that lie wholly inside the zone, around its largest upright rectangle."""

    centre: Point
    top: float
    band_height: float
    spans: tuple[Span, ...]

    @property
    def bottom(self) -> float:
        return self.top + self.band_height * len(self.spans)

    def span(self, top: float, bottom: float) -> Span:
        """The left and right of what is free between two heights. They are equal if nothing is."""
        first = math.floor((top - self.top) / self.band_height + 1e-6)
        last = math.ceil((bottom - self.top) / self.band_height - 1e-6)
        if first < 0 or last > len(self.spans) or first >= last:
            return self.centre[0], self.centre[0]
        lefts, rights = zip(*self.spans[first:last], strict=True)
        return max(lefts), max(min(rights), max(lefts))


def room(zone: Zone) -> Room:
    return _room((zone.shape, zone.holes))


@lru_cache(maxsize=8192)
def _room(outline: Outline) -> Room:
    shape = shapely.Polygon(*outline)
    left, top, right, bottom = shape.bounds
    step = (bottom - top) / BANDS
    heights = [top + n * step for n in range(BANDS + 1)]
    bands = shapely.box([left], heights[:-1], [right], heights[1:])
    # Grown a hair, so that an edge lying along a band's own edge doesn't block it.
    outside = shapely.difference(bands, shape.buffer(0.05, join_style="mitre"))
    parts, band_of = shapely.get_parts(outside, return_index=True)
    blocked: list[list[Span]] = [[] for _n in range(BANDS)]
    for band, (start, _top, end, _bottom) in zip(
        band_of, shapely.bounds(parts).tolist(), strict=True
    ):
        if not math.isnan(start):
            blocked[band].append((start, end))
    free = [_gaps(left, right, spans) for spans in blocked]
    if not any(free):
        spot = shape.point_on_surface()
        return Room((spot.x, spot.y), spot.y, step, ())
    (start, end), first, last = _largest_rectangle(free)
    x = (start + end) / 2
    spans = [next(((a, b) for a, b in band if a <= x <= b), (x, x)) for band in free]
    return Room((x, top + (first + last + 1) * step / 2), top, step, tuple(spans))


def _gaps(left: float, right: float, blocked: list[Span]) -> list[Span]:
    gaps, start = [], left
    for begins, ends in sorted(blocked):
        if begins > start:
            gaps.append((start, begins))
        start = max(start, ends)
    return [*gaps, (start, right)] if start < right else gaps


def _largest_rectangle(free: list[list[Span]]) -> tuple[Span, int, int]:
    """Its left and right, and its first and last band."""
    best, most = ((0.0, 0.0), 0, 0), -1.0
    growing: dict[Span, int] = {}
    for band, gaps in enumerate(free):
        continued = dict.fromkeys(gaps, band)
        for (start, end), first in growing.items():
            for gap_start, gap_end in gaps:
                span = (max(start, gap_start), min(end, gap_end))
                if span[0] < span[1]:
                    continued[span] = min(first, continued.get(span, band))
        growing = continued
        for (start, end), first in growing.items():
            if (area := (end - start) * (band + 1 - first)) > most:
                best, most = ((start, end), first, band), area
    return best
