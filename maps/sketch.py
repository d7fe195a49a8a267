"""What the GM sketches over a map. It is drawn, and no rule reads it."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Self

import shapely
from pydantic import Field, model_validator

from bosque import Model
from bosque.audience import Public
from maps.graph import cached_per_map
from maps.model import Point, ZoneMap
from maps.shapes import polygon
from maps.translation import _

MOST_POINTS = 500
#: A line whose ends are this share of its length apart is going somewhere.
DIRECT = 0.7
#: A hand's tremor, and how closely a line is followed to a border, in the map's units.
TREMOR, STEP = 1.0, 6.0


class Stroke(Model):
    points: Public[Annotated[tuple[Point, ...], Field(min_length=2, max_length=MOST_POINTS)]]
    #: It has a head at its last point.
    is_arrow: Public[bool] = False

    @model_validator(mode="after")
    def _has_a_length(self) -> Self:
        if len(set(self.points)) < 2:
            raise ValueError(_("A line needs two different points."))
        return self

    @property
    def line(self) -> shapely.LineString:
        return shapely.LineString(self.points)


def _simplified(points: Sequence[Point]) -> tuple[Point, ...]:
    line, tolerance = shapely.LineString(points), TREMOR
    while len(kept := line.simplify(tolerance, preserve_topology=False).coords) > MOST_POINTS:
        tolerance *= 2
    return tuple((round(x, 1), round(y, 1)) for x, y in kept)


def stroke_through(points: Sequence[Point]) -> Stroke | None:
    """A line that goes somewhere is an arrow, and a ring or a zigzag is a scribble."""
    if len(points) < 2 or len(set(kept := _simplified(points))) < 2:
        return None
    stroke = Stroke(points=kept)
    return stroke.but(is_arrow=math.dist(points[0], points[-1]) > DIRECT * stroke.line.length)


def arrowhead(stroke: Stroke, size: float) -> tuple[Point, Point, Point]:
    """A barb, the tip and the other barb. A last twitch of the hand does not turn it."""
    behind, (x, y) = stroke.line.interpolate(-size), stroke.points[-1]
    angle = math.atan2(y - behind.y, x - behind.x)

    def barb(turn: float) -> Point:
        return x - size * math.cos(angle + turn), y - size * math.sin(angle + turn)

    return barb(0.5), (x, y), barb(-0.5)


def _parts_on(land: shapely.Geometry, stroke: Stroke) -> Iterator[Stroke]:
    step = max(STEP, stroke.line.length / MOST_POINTS)
    points = [(x, y) for x, y in shapely.get_coordinates(stroke.line.segmentize(step)).tolist()]
    runs = groupby(points, key=lambda point: bool(shapely.intersects_xy(land, *point)))
    parts = [part for is_on_land, run in runs if is_on_land and len(part := list(run)) > 1]
    for part in parts:
        if len(set(kept := _simplified(part))) > 1:
            yield Stroke(points=kept, is_arrow=stroke.is_arrow and part is parts[-1])


@cached_per_map
def parts_over(zone_map: ZoneMap, sketch: tuple[Stroke, ...]) -> tuple[Stroke, ...]:
    """What is drawn over these zones. The rest could outline a place that isn't known."""
    land = shapely.union_all([polygon(zone) for zone in zone_map.zones]).buffer(TREMOR)
    shapely.prepare(land)
    return tuple(part for stroke in sketch for part in _parts_on(land, stroke))
