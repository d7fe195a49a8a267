"""Finds the nearest gap for a box in a zone that already has things in it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, QSizeF

Edges = tuple[float, float, float, float]

#: So many places are tried each way, and boxes keep this far apart.
TRIES, GAP = 25, 2
#: Each corner that stands outside the zone counts as so many pixels of distance.
OVERHANG = 14
#: A box whose middle is outside the zone might be taken for the neighbour's.
ASTRAY = 90
COVERING = 10_000


class Gap(NamedTuple):
    #: The less, the better.
    cost: float
    corner: QPointF
    #: Its middle is outside the zone.
    is_astray: bool

    @property
    def is_free(self) -> bool:
        return self.cost < COVERING


def gap_for(
    size: QSizeF, near: QPointF, area: shapely.Polygon, scale: float, taken: list[QRectF]
) -> Gap:
    """`area` is in the map's units. With no free gap, it gives the place that covers least."""
    edges = tuple((r.left(), r.top(), r.right(), r.bottom()) for r in taken)
    return _gap_for((size.width(), size.height()), (near.x(), near.y()), area, scale, edges)


@lru_cache(maxsize=2048)
def _gap_for(
    size: tuple[float, float],
    near: tuple[float, float],
    area: shapely.Polygon,
    scale: float,
    taken: tuple[Edges, ...],
) -> Gap:
    half, boxes = np.array(size) / 2, np.array(taken).reshape(-1, 2, 2)
    low, high = np.array(area.bounds).reshape(2, 2) * scale
    # Beside an even grid, it tries where it is wanted, and snug against all that is in the way.
    snug = np.vstack([boxes[:, 0] - half - GAP, boxes[:, 1] + half + GAP])
    tried = np.vstack([np.linspace(low, high, TRIES), [near], snug])
    tried = np.clip(tried, low - half, high + half)
    centres = np.stack(np.meshgrid(*map(np.unique, tried.T)), axis=-1).reshape(-1, 2)

    def is_outside(offset: tuple[int, int]) -> np.ndarray:
        points = (centres + (half - 1) * offset) / scale
        return ~np.asarray(shapely.contains_xy(area, points[:, 0], points[:, 1]))

    corners_out = np.sum([is_outside((x, y)) for x in (-1, 1) for y in (-1, 1)], axis=0)
    is_astray = is_outside((0, 0))
    starts = np.maximum(centres[:, None] - half - GAP / 2, boxes[:, 0])
    ends = np.minimum(centres[:, None] + half + GAP / 2, boxes[:, 1])
    covered = np.maximum(ends - starts, 0).prod(axis=2).sum(axis=1)
    cost = np.hypot(*(centres - near).T) + OVERHANG * corners_out + np.where(is_astray, ASTRAY, 0)
    cost += np.where(covered > 0, COVERING + covered, 0)
    cost += np.where(is_astray & (corners_out == 4), 2 * COVERING, 0)
    best = int(np.argmin(cost))
    return Gap(float(cost[best]), QPointF(*(centres[best] - half)), bool(is_astray[best]))
