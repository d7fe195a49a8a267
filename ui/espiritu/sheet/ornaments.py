"""The leaves that a sheet is dressed in, on screen and on paper."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from ui import theme
from ui.map.render.emblems import draw_emblem

#: Along a vine: the distance between two leaves, and the length of one of its waves.
LEAF_GAP, WAVE = 22, 110
#: How far round from the bottom each pair of a wreath's leaves grows, in degrees.
WREATH = range(14, 150, 16)


def draw_leaf(painter: QPainter, stalk: QPointF, degrees: float, length: float) -> None:
    """With the painter's pen and brush. At 0 degrees it points right."""
    leaf = QPainterPath()
    leaf.quadTo(0.4 * length, -0.42 * length, length, 0)
    leaf.quadTo(0.4 * length, 0.42 * length, 0, 0)
    leaf.lineTo(0.7 * length, 0)
    painter.save()
    painter.translate(stalk)
    painter.rotate(degrees)
    painter.drawPath(leaf)
    painter.restore()


def draw_vine(painter: QPainter, start: QPointF, length: float, ink: QColor) -> None:
    """It grows to the right or, with a negative length, to the left."""

    def along(x: float) -> QPointF:
        return QPointF(x, 3 * math.sin(2 * math.pi * x / WAVE))

    stem = round(abs(length)) - 14
    painter.save()
    painter.translate(start)
    painter.scale(math.copysign(1, length), 1)
    painter.setPen(QPen(ink, 0.8))
    painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 28))
    painter.drawPolyline(QPolygonF([along(x) for x in range(0, stem + 1, 2)]))
    for n, x in enumerate(range(8, stem - 10, LEAF_GAP)):
        draw_leaf(painter, along(x), 38 if n % 2 else -38, 12 + 2 * (n % 3))
    draw_leaf(painter, along(stem), 0, 14)
    painter.restore()


def draw_wreath(painter: QPainter, square: QRectF, ink: QColor, fill: QColor) -> QRectF:
    """Gives the square that is left inside it for a face."""
    radius = 0.41 * square.width()
    for side in (1, -1):
        painter.save()
        painter.translate(square.center())
        painter.scale(side, 1)
        painter.setPen(QPen(ink, 0.7))
        painter.setBrush(fill)
        for degrees in WREATH:
            turn = math.radians(degrees)
            stalk = QPointF(radius * math.sin(turn), radius * math.cos(turn))
            draw_leaf(painter, stalk, 42 - degrees, 0.3 * radius)
            draw_leaf(painter, stalk, -degrees - 14, 0.27 * radius)
        painter.restore()
    return theme.square(square.center(), 0.7 * square.width())


def draw_face(
    painter: QPainter, square: QRectF, emblem: str, portrait: QImage | None, ink: QColor
) -> None:
    """A ring round a portrait or, with none, an emblem."""
    if portrait is None:
        draw_emblem(painter, emblem, theme.square(square.center(), 0.66 * square.width()), ink)
    else:
        disc = QPainterPath()
        disc.addEllipse(square)
        painter.save()
        painter.setClipPath(disc, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(square, portrait)
        painter.restore()
    painter.setPen(QPen(ink, 1.4))
    painter.setBrush(theme.NO_BRUSH)
    painter.drawEllipse(square)
