"""The aspects in play, under the players' map."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from ui import theme
from ui.players.board import AspectPill

LINES, LINE, GAP, PADDING = 2, 22, 4, 8
HEIGHT = LINES * (LINE + GAP)
WIDEST_NAME, WIDEST_ASIDE = 200, 110
#: Kept free on the last line, to say how many more there are.
REST = 34


def _parts(tag: AspectPill, for_the_name: float) -> list[tuple[str, str, QFont, float]]:
    name, small = theme.pixel_font(13, bold=True), theme.pixel_font(11)
    parts = (
        (tag.name, theme.TEXT, name, for_the_name),
        (tag.holder, theme.DIM, small, WIDEST_ASIDE),
        (tag.free, tag.colour, theme.pixel_font(11, bold=True), WIDEST_ASIDE),
    )
    return [
        (text, ink, face, min(theme.text_width(text, face) + 1, widest))
        for text, ink, face, widest in parts
        if text
    ]


def _width(tag: AspectPill, for_the_name: float) -> float:
    return sum(part[3] + PADDING for part in _parts(tag, for_the_name)) + PADDING


def widest_name(tags: Sequence[AspectPill], room: float) -> float:
    """Names are shortened only if the whole ones would not all fit."""
    x, lines = 0.0, 1
    for tag in tags:
        width = _width(tag, room)
        if x + width > room - REST:
            x, lines = 0, lines + 1
        if lines > LINES or width > room - REST:
            return WIDEST_NAME
        x += width + GAP
    return room


def paint_tags(painter: QPainter, tags: Sequence[AspectPill], room: QRectF) -> None:
    x, line, widest = room.left(), 0, widest_name(tags, room.width())
    for shown, tag in enumerate(tags):
        parts, width = _parts(tag, widest), _width(tag, widest)
        if x + width > room.right() and line < LINES - 1:
            x, line = room.left(), line + 1
        pill = QRectF(x, room.top() + GAP + line * (LINE + GAP), width, LINE)
        limit = room.right() if tag is tags[-1] else room.right() - REST
        if line == LINES - 1 and pill.right() > limit:
            theme.draw_text(painter, pill, f"+{len(tags) - shown}", theme.DIM, theme.pixel_font())
            return
        theme.draw_box(painter, pill, theme.CARD, LINE / 2, tag.colour if tag.free else None, 1.5)
        for text, ink, face, wide in parts:
            theme.draw_text(painter, QRectF(x + PADDING, pill.top(), wide, LINE), text, ink, face)
            x += wide + PADDING
        x = pill.right() + GAP
