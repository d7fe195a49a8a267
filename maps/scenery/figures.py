"""What scenery is made of: painted paths, and small drawings that are placed many times."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from maps.model import Point
from maps.shapes import parts_of, pieces

#: However long a line is, no more things than this stand along it.
MOST_ALONG = 400


class Layer(IntEnum):
    """All zones' figures on one layer are painted before any on the next."""

    UNDER = auto()
    #: Each ground once more, a little larger, so that no hairline shows between two zones.
    PRIMER = auto()
    GROUND = auto()
    BLEND = auto()
    SHORE = auto()
    SHALLOWS = auto()
    WADING = auto()
    DEEP = auto()
    DEEPEST = auto()
    GRAIN = auto()
    VERGE = auto()
    ROAD = auto()
    LOW = auto()
    SHADOW = auto()
    FACE = auto()
    LIP = auto()
    FOOT = auto()
    BARRIER = auto()
    CREST = auto()
    CROSSING = auto()
    TALL = auto()
    ALOFT = auto()
    SHADE = auto()
    BORDER = auto()
    #: The shadow, the trunk and the crown of a zone that lies over another.
    UNDERSIDE = auto()
    OVERHEAD = auto()
    WAY_UP = auto()
    #: These four are the effects'.
    STAIN = auto()
    STREWN = auto()
    SMOKE = auto()
    FLAME = auto()


class Paint(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    #: The lengths of a dash and of the gap after it.
    dashes: tuple[float, ...] = ()
    is_blunt: bool = False
    #: In a symbol: the fill dies away from the origin to a radius of one.
    fades: bool = False


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Shape:
    """A line that ends where it began is closed. Fills follow the even-odd rule."""

    lines: Sequence[Sequence[Point]]
    paint: Paint
    layer: Layer = Layer.LOW


@dataclass(frozen=True, eq=False)
class Symbol:
    """A drawing about the origin, with a radius of about one."""

    shapes: tuple[Shape, ...]


class Prop(NamedTuple):
    symbol: Symbol
    x: float
    y: float
    size: float
    layer: Layer
    #: In degrees, clockwise.
    turn: float = 0


Figure = Shape | Prop


def _points(line: BaseGeometry) -> list[Point]:
    points: list[Point] = shapely.get_coordinates(line).round(2).tolist()
    return points


def lines_in(geometry: BaseGeometry) -> list[LineString]:
    return [part for part in parts_of(geometry) if isinstance(part, LineString) and part.length]


def areas_of(geometry: BaseGeometry) -> shapely.MultiPolygon:
    """Without any stray lines and points."""
    return shapely.MultiPolygon(
        [each for part in shapely.get_parts(geometry) for each in pieces(part)]
    )


def rings_of(area: BaseGeometry) -> list[list[Point]]:
    """Its outlines, and those of its holes."""
    outlines = (piece.boundary for piece in pieces(area) if piece.area)
    return [_points(ring) for outline in outlines for ring in parts_of(outline)]


def patch(area: BaseGeometry, colour: str, layer: Layer, opacity: float = 1) -> Shape:
    return Shape(rings_of(area), Paint(colour, opacity=opacity), layer)


def outlined(area: BaseGeometry, colour: str, edge: str, width: float, layer: Layer) -> Shape:
    return Shape(rings_of(area), Paint(colour, edge, width), layer)


def on_layer(figure: Figure, layer: Layer) -> Figure:
    if isinstance(figure, Prop):
        return figure._replace(layer=layer)
    return replace(figure, layer=layer)


def stroke(
    lines: BaseGeometry,
    colour: str,
    width: float,
    layer: Layer,
    opacity: float = 1,
    dashes: tuple[float, ...] = (),
    is_blunt: bool = False,
) -> Shape:
    paint = Paint(
        stroke=colour,
        width=width,
        opacity=opacity,
        dashes=dashes,
        is_blunt=is_blunt or bool(dashes),
    )
    return Shape(list(map(_points, lines_in(lines))), paint, layer)


class LinePoint(NamedTuple):
    """A spot on a line, and the line's direction there."""

    x: float
    y: float
    dx: float
    dy: float

    @property
    def turn(self) -> float:
        return math.degrees(math.atan2(self.dy, self.dx))

    def off(self, across: float, along: float = 0) -> Point:
        """Across is towards the side that a positive `offset_curve` is on."""
        x, y, dx, dy = self
        return x - dy * across + dx * along, y + dx * across + dy * along


def points_along(line: LineString, step: float) -> Iterator[LinePoint]:
    """Evenly along it, and half a step from its ends. A long step gives its middle."""
    count = min(max(round(line.length / step), 1), MOST_ALONG)
    reached = (np.arange(count) + 0.5) * line.length / count
    before, at, after = (
        shapely.get_coordinates(shapely.line_interpolate_point(line, np.maximum(reached + d, 0)))
        for d in (-2, 0, 2)
    )
    way = (after - before) / np.maximum(np.hypot(*(after - before).T), 1e-9)[:, None]
    return map(LinePoint._make, np.hstack([at, way]).tolist())


def middle(line: LineString) -> LinePoint:
    return next(points_along(line, math.inf))
