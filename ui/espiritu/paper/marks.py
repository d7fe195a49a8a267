"""The small things that sheets and cards are drawn with: rules, headings, boxes and faces."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from ui import theme
from ui.espiritu.paper.pieces import (
    BLACK,
    GREEN,
    GREY,
    PALE,
    TINY,
    Piece,
    Style,
    in_a_row,
    kept_together,
    overlaid,
    stacked,
    words,
)
from ui.espiritu.sheet.ornaments import draw_face, draw_leaf, draw_vine, draw_wreath

HEADING = Style(18, GREEN, serif=True)
BOX, BOX_GAP = 23, 4


class Likeness(NamedTuple):
    emblem: str
    portrait: QImage | None = None


def rule(width: float) -> Piece:
    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(PALE), 0.7))
        painter.drawLine(QLineF(0, 0.5, width, 0.5))

    return Piece(1, paint)


def ruled(width: float, piece: Piece) -> Piece:
    return stacked([piece, rule(width)])


def vines(width: float, gap: float) -> Piece:
    """Two, which grow inward and leave a gap in the middle."""

    def paint(painter: QPainter) -> None:
        for start, way in ((0, 1), (width, -1)):
            draw_vine(painter, QPointF(start, 12), way * (width - gap) / 2, QColor(GREEN))

    return Piece(24, paint)


def section(width: float, title: str, body: Sequence[Piece]) -> list[Piece]:
    """Its heading is never left alone at the foot of a page. With no body it is left out."""
    if not body:
        return []
    start = theme.text_width(title, theme.pixel_font(HEADING.size, serif=True)) + 10

    def leaf(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(GREEN), 0.7))
        painter.setBrush(theme.NO_BRUSH)
        draw_leaf(painter, QPointF(), 0, 14)

    heading = in_a_row(
        (0, words(width, (title, HEADING))),
        (start, rule(width - start - 14)),
        (width - 14, Piece(0, leaf)),
    )
    return [*kept_together([Piece(8), heading, Piece(2), body[0]]), *body[1:]]


def box(is_marked: bool, side: float) -> Piece:
    def paint(painter: QPainter) -> None:
        square = QRectF(0, 0, side, side)
        theme.draw_box(painter, square, None, side / 6, GREY, 0.9)
        if is_marked:
            cross = square.adjusted(side / 4, side / 4, -side / 4, -side / 4)
            painter.setPen(QPen(QColor(BLACK), 1.3))
            painter.drawLine(cross.topLeft(), cross.bottomRight())
            painter.drawLine(cross.bottomLeft(), cross.topRight())

    return Piece(side, paint)


def box_rows(width: float, marks: Sequence[bool], side: float = BOX) -> Piece:
    """Numbered, in as many rows as they need."""
    step, placed = side + BOX_GAP, list[tuple[float, float, Piece]]()
    across = max(int((width + BOX_GAP) // step), 1)
    for n, is_marked in enumerate(marks):
        x, y = step * (n % across), step * (n // across) + BOX_GAP / 2
        number = words(side, (str(n + 1), TINY._replace(size=8)))
        placed += [(x, y, box(is_marked, side)), (x + 2.5, y + 1, number)]
    return stacked([overlaid(*placed), Piece(BOX_GAP / 2)])


def face(likeness: Likeness, side: float, *, has_a_wreath: bool = False) -> Piece:
    def paint(painter: QPainter) -> None:
        square, ink = QRectF(0, 0, side, side), QColor(GREEN)
        if has_a_wreath:
            square = draw_wreath(painter, square, ink, QColor("#e9efe8"))
        draw_face(painter, square, likeness.emblem, likeness.portrait, ink)

    return Piece(side, paint)
