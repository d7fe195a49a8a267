"""Ways over and through: bridges, ladders, stairs, doors and windows."""

from collections.abc import Callable, Iterator

from shapely import LineString, MultiLineString

from maps.scenery import symbols
from maps.scenery.barriers import OUTLINE
from maps.scenery.figures import Figure, Layer, Prop, middle, points_along, stroke
from maps.scenery.kinds import CrossingKind
from maps.scenery.textures import HEMP, WOOD
from maps.scenery.tints import darker, lighter

Figures = Iterator[Figure]

LONGEST_LEAF = 30


def _band(way: LineString, colour: str, width: float, opacity: float = 1) -> Figure:
    return stroke(way, colour, width, Layer.CROSSING, opacity, is_blunt=True)


def _rungs(way: LineString, step: float, width: float) -> MultiLineString:
    return MultiLineString(
        [[at.off(-width / 2), at.off(width / 2)] for at in points_along(way, step)]
    )


def _rails(way: LineString, width: float) -> Figures:
    for offset in (-width / 2, width / 2):
        yield stroke(way.offset_curve(offset), OUTLINE, 3.6, Layer.CROSSING)
        yield stroke(way.offset_curve(offset), lighter(WOOD, 0.3), 2, Layer.CROSSING)


def bridge(way: LineString, width: float = 20) -> Figures:
    yield _band(way, "#000000", width + 8, 0.25)
    yield _band(way, lighter(WOOD, 0.12), width)
    yield stroke(_rungs(way, 5, width), darker(WOOD, 0.45), 0.8, Layer.CROSSING)
    yield from _rails(way, width)


def ladder(way: LineString, width: float = 11) -> Figures:
    yield stroke(_rungs(way, 6.5, width), OUTLINE, 3.2, Layer.CROSSING)
    yield stroke(_rungs(way, 6.5, width), lighter(WOOD, 0.4), 1.8, Layer.CROSSING)
    yield from _rails(way, width)


def rope(way: LineString) -> Figures:
    """It is knotted, and hangs from a stake at its start."""
    yield stroke(way, OUTLINE, 4.2, Layer.CROSSING)
    yield stroke(way, HEMP, 2.2, Layer.CROSSING)
    for at in points_along(way, 10):
        yield Prop(symbols.symbol(symbols.post, HEMP), at.x, at.y, 2.5, Layer.CROSSING)
    x, y = way.coords[0]
    yield Prop(symbols.symbol(symbols.post, WOOD), x, y, 4.4, Layer.CROSSING)


def stair(way: LineString, width: float = 26) -> Figures:
    """It darkens as it goes down."""
    yield _band(way, OUTLINE, width + 2)
    steps = list(points_along(way, 7))
    for n, at in enumerate(steps):
        tread = LineString([at.off(-width / 2), at.off(width / 2)])
        yield _band(tread, darker("#d2cab4", 0.55 * n / len(steps)), way.length / len(steps) - 1.2)


def door(span: LineString, is_open: bool) -> Figures:
    """An open one has swung back on its hinge."""
    leaf = span
    if is_open:
        at, length = middle(span), min(span.length, LONGEST_LEAF)
        hinge = -span.length / 2 + 3
        leaf = LineString([at.off(0, hinge), at.off(length * 0.85, hinge + length * 0.3)])
    yield _band(leaf, OUTLINE, 8 if is_open else 11)
    yield _band(leaf, "#c07f38", 5.4 if is_open else 8.4)
    yield stroke(
        _rungs(leaf, leaf.length / 4, 5.4 if is_open else 8.4), "#5a3818", 1, Layer.CROSSING
    )


def window(span: LineString) -> Figures:
    yield _band(span, OUTLINE, 6)
    yield _band(span, "#a9d8e6", 3.2)


CROSSINGS: dict[CrossingKind, Callable[[LineString], Figures]] = {
    "bridge": bridge,
    "ladder": ladder,
    "stair": stair,
    "rope": rope,
}
