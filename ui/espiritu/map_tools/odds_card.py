"""The odds, as a card beside whoever a roll is aimed at."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bosque.text import percent
from rules.espiritu.rolling.odds import Chances
from rules.espiritu.views.rule_names import chance_name
from ui import theme
from ui.theme import px

WIDTH, LINE, HEAD, BAR = 246, 17, 27, 56


def place_card(lines: int, beside: QRectF, within: QRectF, tokens: Sequence[QRectF]) -> QRectF:
    """On the side of `beside` that hides the fewest tokens, and below it if they are all alike."""
    width, height, middle = px(WIDTH), px(HEAD + LINE * lines + 6), beside.center()

    def in_view(left: float, top: float) -> QRectF:
        left = min(max(left, within.left() + 2), within.right() - width - 2)
        top = min(max(top, within.top() + 2), within.bottom() - height - 2)
        return QRectF(left, top, width, height)

    above, below = beside.top() - 8 - height, beside.bottom() + 8
    left, right = beside.left() - width - 4, beside.right() + 4
    places = [in_view(middle.x() - width / 2, top) for top in (below, above)]
    places += [
        in_view(x, top) for top in (below, above, middle.y() - height / 2) for x in (left, right)
    ]
    return min(
        places, key=lambda card: (card.intersects(beside), sum(map(card.intersects, tokens)))
    )


def paint_odds(painter: QPainter, card: QRectF, title: str, chances: Chances) -> None:
    theme.draw_box(painter, card, theme.faded(theme.GROUND, 0.93), 8, theme.LINE)
    inside = card.adjusted(px(10), 0, -px(10), 0)
    line = QRectF(inside.left(), card.top() + px(6), inside.width(), px(LINE))
    theme.draw_text(painter, line, title, face=theme.font(12, bold=True))
    for n, (key, chance) in enumerate(chances.items()):
        line.moveTop(card.top() + px(HEAD + n * LINE))
        bar = QRectF(line.right() - px(BAR + 42), line.center().y() - px(3), px(BAR), px(6))
        name = line.adjusted(0, 0, -px(BAR + 46), 0)
        theme.draw_text(painter, name, chance_name(key), theme.DIM, theme.font(theme.SMALL))
        theme.draw_box(painter, bar, theme.RAISED, 3)
        if chance:
            bar.setWidth(max(3, bar.width() * float(chance)))
            theme.draw_box(painter, bar, theme.HARM if key == "parried" else theme.ACCENT, 3)
        theme.draw_text(painter, line, percent(chance), face=theme.font(12), align=theme.RIGHT)
