"""Each kind of barrier, drawn along a line. Its high or its dry side is at a positive offset."""

from collections.abc import Callable, Iterator

from shapely import LineString

from maps.scenery import symbols
from maps.scenery.chance import luck_at
from maps.scenery.figures import Figure, Layer, Prop, points_along, stroke
from maps.scenery.kinds import BarrierKind
from maps.scenery.textures import STONE

Figures = Iterator[Figure]

OUTLINE, LIP = "#26221c", "#eadfba"
BEDROCKS = ("#3d3833", "#4a443c", "#34302b")


# A prop has one random number, `luck`. Its later digits, as in `luck * 100 % 1`, serve as others.


def _row(
    line: LineString, drawing: symbols.Drawing, colours: tuple[str, ...], size: float
) -> Iterator[Prop]:
    for at in points_along(line, size * 1.25):
        luck = luck_at(at.x, at.y)
        drawn = symbols.symbol(drawing, colours[int(luck * len(colours))], luck * 100 % 1)
        x, y = at.off((luck * 1000 % 1 - 0.5) * size * 0.5)
        yield Prop(drawn, x, y, size * (0.8 + luck * 10 % 0.4), Layer.CREST)


def bank(line: LineString) -> Figures:
    yield stroke(line.offset_curve(-3), "#10242c", 7, Layer.FOOT, 0.3, is_blunt=True)
    yield stroke(line, "#43331f", 6.5, Layer.BARRIER)
    yield stroke(line.offset_curve(-0.6), "#8d6a3e", 3.4, Layer.CREST)
    yield stroke(line.offset_curve(1.3), LIP, 2, Layer.CREST)


def cliff(line: LineString) -> Figures:
    yield stroke(line.offset_curve(-9), "#0a0e0c", 16, Layer.FOOT, 0.26, is_blunt=True)
    for at in points_along(line, 7):
        luck = luck_at(at.x, at.y)
        crag = symbols.symbol(
            symbols.crag, ("#6b665c", "#57534b", "#7b7569")[int(luck * 3)], luck * 100 % 1
        )
        yield Prop(crag, at.x, at.y, 9 + luck * 10 % 1 * 5, Layer.BARRIER, at.turn)
    yield stroke(line, OUTLINE, 4.4, Layer.CREST)
    yield stroke(line.offset_curve(0.8), LIP, 2.6, Layer.CREST)


def wall(line: LineString) -> Figures:
    yield stroke(line, "#000000", 17, Layer.FOOT, 0.2, is_blunt=True)
    yield stroke(line, OUTLINE, 9, Layer.BARRIER)
    yield stroke(line, "#c2baa4", 6, Layer.CREST)
    yield stroke(line, "#6f695c", 6, Layer.CREST, dashes=(0.9, 8))


def low_wall(line: LineString) -> Figures:
    """One that can be climbed is of loose stones."""
    for at in points_along(line, 8.5):
        luck = luck_at(at.x, at.y)
        stone = symbols.symbol(symbols.block, "#cfc7b0", luck)
        turn = at.turn + (luck * 100 % 1 - 0.5) * 36
        yield Prop(stone, *at.off((luck - 0.5) * 2.5), 4.6, Layer.CREST, turn)


def rock(line: LineString) -> Figures:
    yield stroke(line, "#000000", 24, Layer.FOOT, 0.22)
    yield stroke(line, "#1f1c19", 9, Layer.BARRIER)
    for at in points_along(line, 11):
        luck = luck_at(at.x, at.y)
        stone = symbols.symbol(symbols.boulder, BEDROCKS[int(luck * 3)], luck * 100 % 1)
        size = 4.5 + 8 * (luck * 10 % 1) ** 2
        yield Prop(stone, *at.off((luck * 1000 % 1 - 0.6) * 9), size, Layer.CREST)


def hedge(line: LineString) -> Figures:
    yield stroke(line, "#1b2c16", 10, Layer.BARRIER)
    yield from _row(line, symbols.bramble, ("#8aa843", "#9bb04c", "#7a9c3f"), 6.5)


def rubble(line: LineString) -> Figures:
    yield from _row(line, symbols.boulder, ("#c0b9a6", STONE), 5.5)


def bars(line: LineString) -> Figures:
    yield stroke(line, OUTLINE, 2.4, Layer.BARRIER)
    for at in points_along(line, 7):
        yield Prop(symbols.symbol(symbols.column, "#77736c"), at.x, at.y, 2.4, Layer.CREST)


def log(line: LineString) -> Figures:
    trunk = LineString(line.simplify(5).coords)
    yield stroke(trunk, OUTLINE, 10, Layer.BARRIER)
    yield stroke(trunk, "#96693c", 7.6, Layer.CREST)
    yield stroke(trunk.offset_curve(1.2), "#c79c66", 1.6, Layer.CREST, dashes=(14, 5))


def rapids(line: LineString) -> Figures:
    yield stroke(line, "#f0fafa", 4, Layer.BARRIER, 0.85)
    for offset in (-3.5, 3.5):
        yield stroke(line.offset_curve(offset), "#f0fafa", 2.2, Layer.BARRIER, 0.6, (7, 4))


BARRIERS: dict[BarrierKind, Callable[[LineString], Figures]] = {
    "bank": bank,
    "cliff": cliff,
    "wall": low_wall,
    "hedge": hedge,
    "rubble": rubble,
    "bars": bars,
    "log": log,
    "rapids": rapids,
    "rock": rock,
}
