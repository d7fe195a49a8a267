"""The odds, as a card beside whoever a roll is aimed at."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from bosque.text import percent
from rules.espiritu.names import chance_name
from rules.espiritu.odds import Chances
from ui import theme

WIDTH, LINE, HEAD, BAR = 246, 17, 27, 56


def paint_odds(
    painter: QPainter, beside: QRectF, within: QRectF, title: str, chances: Chances
) -> None:
    """Below `beside`, or above it where the view ends."""
    card = QRectF(0, 0, WIDTH, HEAD + LINE * len(chances) + 6)
    below = beside.bottom() + 8
    top = below if below + card.height() < within.bottom() else beside.top() - 8 - card.height()
    left = min(max(beside.center().x() - WIDTH / 2, within.left() + 2), within.right() - WIDTH - 2)
    card.moveTopLeft(QPointF(left, top))
    theme.draw_box(painter, card, theme.faded(theme.GROUND, 0.93), 8, theme.LINE)
    line = QRectF(left + 10, top + 5, WIDTH - 20, LINE + 2)
    theme.draw_text(painter, line, title, face=theme.font(12, bold=True))
    for n, (key, chance) in enumerate(chances.items()):
        line = QRectF(left + 10, top + HEAD + n * LINE, WIDTH - 20, LINE)
        bar = QRectF(line.right() - BAR - 42, line.center().y() - 3, BAR, 6)
        theme.draw_text(
            painter,
            line.adjusted(0, 0, -BAR - 46, 0),
            chance_name(key),
            theme.DIM,
            theme.font(theme.SMALL),
        )
        theme.draw_box(painter, bar, theme.RAISED, 3)
        if chance:
            bar.setWidth(max(3, BAR * float(chance)))
            theme.draw_box(painter, bar, theme.HARM if key == "parried" else theme.ACCENT, 3)
        theme.draw_text(painter, line, percent(chance), face=theme.font(12), align=theme.RIGHT)
