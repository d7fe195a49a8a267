"""The free space inside a zone, where its label and its tokens go."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import itemgetter

import shapely

from maps.model import Point, Zone
from maps.shapes import Outline

BANDS = 20

Span = tuple[float, float]


@dataclass(frozen=True, eq=False)
class FreeSpace:
    """Level bands that lie wholly inside the zone, around its largest upright rectangle."""

    centre: Point
    top: float
    band_height: float
    spans: tuple[Span, ...]

    @property
    def bottom(self) -> float:
        return self.top + self.band_height * len(self.spans)

    @cached_property
    def widest(self) -> float:
        return max((right - left for left, right in self.spans), default=0)

    def span(self, top: float, bottom: float) -> Span:
        """The left and right of what is free between two heights. They are equal if nothing is."""
        first = math.floor((top - self.top) / self.band_height + 1e-6)
        last = math.ceil((bottom - self.top) / self.band_height - 1e-6)
        if first < 0 or last > len(self.spans) or first >= last:
            return self.centre[0], self.centre[0]
        lefts, rights = zip(*self.spans[first:last], strict=True)
        return max(lefts), max(min(rights), max(lefts))


def free_space(zone: Zone) -> FreeSpace:
    return _free_space((zone.shape, zone.holes))


def free_space_in(area: shapely.Polygon) -> FreeSpace:
    shell, *holes = (tuple(ring.coords[:-1]) for ring in (area.exterior, *area.interiors))
    return _free_space((shell, tuple(holes)))


@lru_cache(maxsize=8192)
def _free_space(outline: Outline) -> FreeSpace:
    ys = [y for _x, y in outline[0]]
    top, step = min(ys), (max(ys) - min(ys)) / BANDS
    rings = (outline[0], *outline[1])
    edges = [
        sorted(edge, key=itemgetter(1)) for ring in rings for edge in pairwise((*ring, ring[0]))
    ]
    # Each band is narrowed slightly, so that an edge along its top or bottom doesn't block it.
    inset = min(0.05, step / 4)
    free = [
        _free_in(edges, top + n * step + inset, top + (n + 1) * step - inset) for n in range(BANDS)
    ]
    if not any(free):
        spot = shapely.Polygon(*outline).point_on_surface()
        return FreeSpace((spot.x, spot.y), spot.y, step, ())
    (start, end), first, last = _largest_rectangle(free)
    x = (start + end) / 2
    spans = [next(((a, b) for a, b in band if a <= x <= b), (x, x)) for band in free]
    return FreeSpace((x, top + (first + last + 1) * step / 2), top, step, tuple(spans))


def _free_in(edges: list[list[Point]], top: float, bottom: float) -> list[Span]:
    """The stretches of a band that no edge enters, and that lie inside the zone."""
    crossings = []
    for (x0, y0), (x1, y1) in edges:
        if y0 < bottom and y1 > top:
            slope = (x1 - x0) / (y1 - y0) if y1 > y0 else 0
            a = x0 + slope * (top - y0) if y0 < top else x0
            b = x0 + slope * (bottom - y0) if y1 > bottom else x1
            crossings.append((a, b, y0 <= top) if a < b else (b, a, y0 <= top))
    crossings.sort()
    free, reached, is_inside = [], -math.inf, False
    for start, end, cuts_the_top in crossings:
        if is_inside and start > reached:
            free.append((reached, start))
        reached, is_inside = max(reached, end), is_inside != cuts_the_top
    return free


def _largest_rectangle(free: list[list[Span]]) -> tuple[Span, int, int]:
    """Its left and right, and its first and last band."""
    best, most = ((0.0, 0.0), 0, 0), -1.0
    growing: dict[Span, int] = {}
    for band, gaps in enumerate(free):
        continued: dict[Span, int] = {}
        for gap in gaps:
            left, right = gap
            for (start, end), first in growing.items():
                span = (start if start > left else left, end if end < right else right)
                # One that could not win even by reaching the last band is dropped.
                if (span[1] - span[0]) * (len(free) - first) > max(most, 0):
                    continued.setdefault(span, first)
            continued.setdefault(gap, band)
        growing = dict(sorted(continued.items(), key=itemgetter(1))) if len(gaps) > 1 else continued
        for span, first in growing.items():
            if (area := (span[1] - span[0]) * (band + 1 - first)) > most:
                best, most = (span, first, band), area
    return best
