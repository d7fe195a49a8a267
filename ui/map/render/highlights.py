"""What tools draw over the map."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from maps import Point
from maps.model import Pair
from ui import theme
from ui.map.render import marks
from ui.map.render.outlines import path_through, seam
from ui.map.render.painter import MapPainter
from ui.map.render.style import DASHED
from ui.map.tool import Spot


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
            painter.fillPath(path, theme.faded(colour, 0.1))
            painter.strokePath(path, marks.pen(colour, width))


def dotted(painter: QPainter, drawn: MapPainter, keys: Iterable[str]) -> None:
    """One device pixel wide, which Qt draws many times as fast as anything wider."""
    density = painter.device().devicePixelRatioF()
    dots = marks.pen(theme.faded(theme.ACCENT, min(0.72 * density, 1)), 1)
    dots.setCosmetic(True)
    dots.setDashPattern([2 * density - 1, 2 * density])
    for key in keys:
        painter.strokePath(drawn.path_of(drawn.map.zone(key)), dots)


def tinted(painter: QPainter, drawn: MapPainter, keys: Iterable[str], opacity: float) -> None:
    """With no smoothing, which is several times quicker and doesn't show in so faint a colour."""
    whole = QPainterPath()
    for key in keys:
        whole.addPath(drawn.path_of(drawn.map.zone(key)))
    painter.setRenderHint(theme.SMOOTH, False)
    painter.fillPath(whole, theme.faded(theme.ACCENT, opacity))
    painter.setRenderHint(theme.SMOOTH)


def borders(
    painter: QPainter, drawn: MapPainter, keys: Iterable[Pair | None], opacity: float = 0.55
) -> None:
    for key in keys:
        if key and all(map(drawn.map.has, key)):
            path = drawn.to_pixels.map(seam(drawn.map, key).path)
            painter.strokePath(path, marks.pen(theme.faded(theme.ACCENT, opacity), 10))


def line(
    painter: QPainter,
    drawn: MapPainter,
    points: Sequence[Point],
    closed: bool = False,
    colour: str = theme.ACCENT,
) -> None:
    if len(points) > 1:
        path = drawn.to_pixels.map(path_through(points, closed))
        if closed:
            painter.fillPath(path, theme.faded(colour, 0.15))
        painter.strokePath(path, marks.pen(colour, 2, DASHED))


def note(painter: QPainter, at: QPointF, text: str) -> None:
    marks.draw_pill(painter, marks.pill_at(at, text), text, theme.ACCENT)


def carried_token(painter: QPainter, drawn: MapPainter, trail: Sequence[Spot]) -> None:
    if trail[0].token in drawn.tokens:
        token, rect = drawn.tokens[trail[0].token or ""]
        zones(painter, drawn, [trail[-1].zone], theme.TEXT)
        marks.draw_token(painter, token, theme.square(trail[-1].pixel, rect.width() + 4))
