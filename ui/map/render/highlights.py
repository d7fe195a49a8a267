"""What tools draw over the map."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely import LineString

from maps import Point
from maps.model import Pair
from ui import theme
from ui.map.render import marks
from ui.map.render.outlines import extent, seam
from ui.map.render.painter import MapPainter
from ui.map.render.style import DASHED, SOOT
from ui.map.render.things import draw_thing, lying
from ui.map.render.tokens import draw_token
from ui.map.tool import Spot

SHADE = 0.5


def zones(
    painter: QPainter,
    drawn: MapPainter,
    ids: Iterable[str | None],
    colour: str = theme.ACCENT,
    width: float = 2.2,
) -> None:
    for key in ids:
        if key and drawn.map.has(key):
            path = drawn.path_of(drawn.map.zone(key))
            painter.fillPath(path, theme.faded(colour, 0.12))
            painter.strokePath(path, marks.pen(theme.faded(SOOT, 0.5), width + 2))
            painter.strokePath(path, marks.pen(QColor(colour), width))


def shade_all_but(painter: QPainter, drawn: MapPainter, lit: Iterable[str]) -> None:
    """With no smoothing, which is several times quicker and doesn't show in so faint a colour."""
    rest = QPainterPath()
    rest.addRect(drawn.to_pixels.mapRect(extent(drawn.map)).adjusted(-20, -20, 20, 20))
    for key in filter(drawn.map.has, lit):
        rest.addPath(drawn.path_of(drawn.map.zone(key)))
    painter.setRenderHint(theme.SMOOTH, False)
    painter.fillPath(rest, theme.faded(theme.GROUND, SHADE))
    painter.setRenderHint(theme.SMOOTH)


def borders(
    painter: QPainter, drawn: MapPainter, keys: Iterable[Pair | None], opacity: float = 0.55
) -> None:
    for key in keys:
        if key and all(map(drawn.map.has, key)):
            path = drawn.line_of(seam(drawn.map, key).line)
            painter.strokePath(path, marks.pen(theme.faded(theme.ACCENT, opacity), 10))


def line(
    painter: QPainter,
    drawn: MapPainter,
    points: Sequence[Point],
    closed: bool = False,
    colour: str = theme.ACCENT,
) -> None:
    if len(points) > 1:
        path = drawn.line_of(LineString([*points, points[0]] if closed else points))
        if closed:
            painter.fillPath(path, theme.faded(colour, 0.15))
        dashed(painter, path, colour)


def dashed(painter: QPainter, path: QPainterPath, colour: str = theme.ACCENT) -> None:
    """The dashes lie on a dark casing, so that they show on any ground."""
    painter.strokePath(path, marks.pen(theme.faded(SOOT, 0.6), 4.4))
    painter.strokePath(path, marks.pen(QColor(colour), 2.2, DASHED))


def note(painter: QPainter, at: QPointF, text: str) -> None:
    marks.draw_pill(painter, marks.pill_at(at, text), text, theme.ACCENT)


def carried_token(painter: QPainter, drawn: MapPainter, trail: Sequence[Spot]) -> None:
    if trail[0].token in drawn.tokens:
        token, rect = drawn.tokens[trail[0].token or ""]
        zones(painter, drawn, [trail[-1].zone], theme.TEXT)
        draw_token(painter, token, theme.square(trail[-1].pixel, rect.width() + 4))


def carried_thing(painter: QPainter, drawn: MapPainter, trail: Sequence[Spot]) -> None:
    for thing in (each for each in drawn.picture.things if each.id == trail[0].prop):
        zones(painter, drawn, [trail[-1].zone], theme.TEXT)
        held = lying(thing, drawn.scale)
        rect = held.rect.translated(trail[-1].pixel - held.rect.center())
        draw_thing(painter, replace(held, rect=rect), drawn.style)
