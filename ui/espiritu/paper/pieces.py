"""Paper is laid out in pieces, each of a known height. A page never ends inside one."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from ui import theme

BLACK, GREY, GREEN, PALE = "#1c211d", "#5c665f", "#2f5238", "#b9c4ba"
#: Pieces that belong together may part at the end of a page if they are taller than this.
TALLEST_WHOLE = 260


class Piece(NamedTuple):
    height: float
    #: Paints it with its top left corner at the origin.
    paint: Callable[[QPainter], object] = lambda _painter: None
    #: All that is written on it.
    text: str = ""
    #: A booklet puts it in the same column as the one that follows it.
    stays_with_next: bool = False


class Style(NamedTuple):
    size: int
    colour: str = BLACK
    bold: bool = False
    serif: bool = False
    italic: bool = False
    struck: bool = False


BODY, STRONG, QUIET, TINY = Style(12), Style(12, bold=True), Style(11, GREY), Style(9, GREY)
#: The bold serif is an italic.
ASPECT = Style(16, bold=True, serif=True)

Span = tuple[str, Style]


@cache
def _format(style: Style) -> QTextCharFormat:
    font = QFont(theme.pixel_font(style.size, style.bold, style.serif))
    font.setItalic(style.italic or (style.bold and style.serif))
    font.setStrikeOut(style.struck)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result = QTextCharFormat()
    result.setFont(font)
    result.setForeground(QColor(style.colour))
    return result


def _length_in_qt(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def lines(width: float, *spans: Span, align: Qt.AlignmentFlag = theme.LEFT) -> list[Piece]:
    """Plain text, wrapped, with a piece for each line. Empty text has none."""
    whole, formats, start = "".join(text for text, _style in spans), [], 0
    if not whole:
        return []
    for text, style in spans:
        part = QTextLayout.FormatRange()
        part.start, part.length, part.format = start, _length_in_qt(text), _format(style)
        formats.append(part)
        start += part.length
    layout = QTextLayout(whole.replace("\n", "\u2028"), _format(spans[0][1]).font())
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setFormats(formats)
    layout.beginLayout()
    found: list[Piece] = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        paint = partial(_paint_line, layout, len(found))
        found.append(Piece(line.height(), paint, "" if found else whole))
    layout.endLayout()
    return found


def _paint_line(layout: QTextLayout, number: int, painter: QPainter) -> None:
    layout.lineAt(number).draw(painter, QPointF())


def words(width: float, *spans: Span, align: Qt.AlignmentFlag = theme.LEFT) -> Piece:
    return stacked(lines(width, *spans, align=align))


def paint_at(painter: QPainter, piece: Piece, x: float, y: float) -> None:
    painter.save()
    painter.translate(x, y)
    piece.paint(painter)
    painter.restore()


def overlaid(*placed: tuple[float, float, Piece], height: float = 0) -> Piece:
    """Each piece comes after its x and y. The whole is at least as tall as `height`."""

    def paint(painter: QPainter) -> None:
        for x, y, piece in placed:
            paint_at(painter, piece, x, y)

    tallest = max([height, *(y + piece.height for _x, y, piece in placed)])
    return Piece(tallest, paint, "\n".join(piece.text for _x, _y, piece in placed if piece.text))


def in_a_row(*placed: tuple[float, Piece], height: float = 0) -> Piece:
    """Each piece comes after its x, and their middles are level."""
    tallest = max([height, *(piece.height for _x, piece in placed)])
    centred = ((x, (tallest - piece.height) / 2, piece) for x, piece in placed)
    return overlaid(*centred, height=tallest)


def stacked(pieces: Iterable[Piece]) -> Piece:
    placed, top = [], 0.0
    for piece in pieces:
        placed.append((0.0, top, piece))
        top += piece.height
    return overlaid(*placed)


def kept_together(pieces: Sequence[Piece]) -> list[Piece]:
    whole = stacked(pieces)
    return [whole] if whole.height <= TALLEST_WHOLE else list(pieces)


def in_parts(pieces: Iterable[Piece], first_room: float, room: float) -> list[Piece]:
    """Stacked into one part for each page. The first is empty if nothing fits in its room."""
    parts: list[list[Piece]] = [[]]
    left = first_room
    for piece in pieces:
        if piece.height > left and (parts[-1] or left < room):
            parts.append([])
            left = room
        parts[-1].append(piece)
        left -= piece.height
    return [stacked(part) for part in parts]
