"""Paints a clock as a dial of segments."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from ui import theme

#: Qt's angles are in sixteenths of a degree, anticlockwise from three o'clock.
WHOLE_TURN, NOON = 360 * 16, 90 * 16


def paint_dial(painter: QPainter, rect: QRectF, filled: int, size: int) -> None:
    painter.save()
    painter.setRenderHint(theme.SMOOTH)
    ink = theme.HARM if filled == size else theme.ACCENT
    for segment in range(size):
        is_filled = segment < filled
        painter.setBrush(theme.qcolor(ink if is_filled else theme.GROUND))
        painter.setPen(QPen(theme.qcolor(theme.CARD if is_filled else theme.FAINT), 1.4))
        start, end = (NOON - n * WHOLE_TURN // size for n in (segment, segment + 1))
        painter.drawPie(rect, start, end - start)
    painter.restore()
