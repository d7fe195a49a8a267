"""Draws the GM's sketch, as chalk on a dark casing, which shows on any ground."""

from PySide6.QtGui import QPainter, QTransform

from maps.sketch import Stroke, arrowhead
from ui import theme
from ui.map.render.marks import pen
from ui.map.render.outlines import path_through
from ui.map.render.style import SOOT

CHALK = "#fff6d6"
WIDTH, HEAD = 3.5, 15


def draw_stroke(painter: QPainter, stroke: Stroke, scale: float, colour: str = CHALK) -> None:
    path = path_through(stroke.points)
    if stroke.is_arrow:
        path.addPath(path_through(arrowhead(stroke, HEAD / scale)))
    path = QTransform.fromScale(scale, scale).map(path)
    painter.strokePath(path, pen(theme.faded(SOOT, 0.8), WIDTH + 3))
    painter.strokePath(path, pen(colour, WIDTH))
