"""What the story has established, beside the plates."""

import textwrap
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ui import theme

PADDING, TITLE, GAP, REST = 9, 26, 6, 16
#: A longer fact is cut short, so that it leaves room for others.
LONGEST = 160
WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def paint_facts(painter: QPainter, title: str, facts: Sequence[str], room: QRectF) -> None:
    """As many as fit, from the first, and how many more there are."""
    inside, face = room.adjusted(PADDING, TITLE + 2, -PADDING, -REST), theme.pixel_font(14)
    painter.setFont(face)
    placed, top = list[tuple[QRectF, str]](), inside.top()
    for fact in facts:
        text = textwrap.wrap(fact, LONGEST, max_lines=1, placeholder="…")[0]
        height = painter.boundingRect(inside, WRAPPED, text).height()
        if top + height > inside.bottom():
            break
        placed.append((QRectF(inside.left(), top, inside.width(), height), text))
        top += height + GAP
    left = len(facts) - len(placed)
    bottom = top + REST - GAP if left else top
    card = QRectF(room.left(), room.top(), room.width(), bottom - room.top())
    theme.draw_box(painter, card, theme.CARD, 7)
    painter.setPen(theme.qcolor(theme.TEXT))
    for rect, text in placed:
        painter.drawText(rect, WRAPPED, text)
    head = QRectF(inside.left(), room.top() + 2, inside.width(), TITLE - 2)
    theme.draw_text(painter, head, title, theme.ACCENT, theme.pixel_font(15, bold=True))
    if left:
        rest = QRectF(inside.left(), top - GAP, inside.width(), REST)
        theme.draw_text(painter, rest, f"+{left}", theme.DIM, theme.pixel_font(12), theme.RIGHT)
