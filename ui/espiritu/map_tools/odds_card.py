"""The odds, as a card beside whoever a roll is aimed at."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bosque.text import percent
from rules.espiritu.rolling.odds import Chances
from rules.espiritu.views.rule_names import chance_name
from ui import theme

WIDTH, LINE, HEAD, BAR = 246, 17, 27, 56


def place_card(lines: int, beside: QRectF, within: QRectF, tokens: Sequence[QRectF]) -> QRectF:
    """On the side of `beside` that hides the fewest tokens, and below it if they are all alike."""
    height, middle = HEAD + LINE * lines + 6, beside.center()

    def in_view(left: float, top: float) -> QRectF:
        left = min(max(left, within.left() + 2), within.right() - WIDTH - 2)
        return QRectF(
            left, min(max(top, within.top() + 2), within.bottom() - height - 2), WIDTH, height
        )

    above, below = beside.top() - 8 - height, beside.bottom() + 8
    left, right = beside.left() - WIDTH - 4, beside.right() + 4
    places = [in_view(middle.x() - WIDTH / 2, top) for top in (below, above)]
    places += [
        in_view(x, top) for top in (below, above, middle.y() - height / 2) for x in (left, right)
    ]
    return min(
        places, key=lambda card: (card.intersects(beside), sum(map(card.intersects, tokens)))
    )


def paint_odds(painter: QPainter, card: QRectF, title: str, chances: Chances) -> None:
    left, top = card.left(), card.top()
    theme.draw_box(painter, card, theme.faded(theme.GROUND, 0.93), 8, theme.LINE)
    line = QRectF(left + 10, top + 5, WIDTH - 20, LINE + 2)
    theme.draw_text(painter, line, title, face=theme.pixel_font(12, bold=True))
    for n, (key, chance) in enumerate(chances.items()):
        line = QRectF(left + 10, top + HEAD + n * LINE, WIDTH - 20, LINE)
        bar = QRectF(line.right() - BAR - 42, line.center().y() - 3, BAR, 6)
        theme.draw_text(
            painter,
            line.adjusted(0, 0, -BAR - 46, 0),
            chance_name(key),
            theme.DIM,
            theme.pixel_font(theme.SMALL),
        )
        theme.draw_box(painter, bar, theme.RAISED, 3)
        if chance:
            bar.setWidth(max(3, BAR * float(chance)))
            theme.draw_box(painter, bar, theme.HARM if key == "parried" else theme.ACCENT, 3)
        theme.draw_text(
            painter, line, percent(chance), face=theme.pixel_font(12), align=theme.RIGHT
        )
