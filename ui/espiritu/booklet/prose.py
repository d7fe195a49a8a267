"""Markdown as pieces of paper. A quotation is set apart, for reading aloud."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from markdown_it.tree import SyntaxTreeNode
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from ui.espiritu.paper.marks import rule
from ui.espiritu.paper.pieces import (
    BODY,
    GREEN,
    Piece,
    Span,
    Style,
    in_a_row,
    lines,
    overlaid,
    stacked,
    words,
)
from ui.markdown import in_place_of_picture, tokens_of

ALOUD, WASH = Style(14, serif=True), "#eef3ec"
GAP, INDENT, PADDING, LEADING = 7, 16, 9, 1.5
TALLEST_PICTURE = 420
#: Nothing is indented further once the column is this narrow.
NARROWEST = 120


def picture(image: QImage, room: QSizeF) -> Piece:
    """In the middle of the room's width."""
    size = image.size().toSizeF().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF((room.width() - size.width()) / 2, 0, size.width(), size.height())
    return Piece(size.height(), lambda painter: painter.drawImage(place, image))


def heading(width: float, text: str, size: int) -> Piece:
    title = words(width, (text, Style(size, GREEN, serif=True)))
    return stacked([Piece(GAP / 2), title, Piece(2)])._replace(stays_with_next=True)


def _spans(node: SyntaxTreeNode, style: Style) -> Iterator[Span]:
    for each in node.children:
        match each.type:
            case "strong":
                yield from _spans(each, style._replace(bold=True))
            case "em":
                yield from _spans(each, style._replace(italic=True))
            case "s":
                yield from _spans(each, style._replace(struck=True))
            case "link":
                yield from _spans(each, style._replace(bold=True, colour=GREEN))
            case "inline":
                yield from _spans(each, style)
            case "hardbreak":
                yield "\n", style
            case "image":
                yield in_place_of_picture(each.content), style
            case _:
                yield each.content, style


@dataclass(frozen=True)
class Prose:
    width: float
    #: It gives a picture by its address, or None if the game has no such picture.
    picture_at: Callable[[str], QImage | None]
    style: Style = BODY

    def pieces(self, markdown: str) -> list[Piece]:
        return self._blocks(SyntaxTreeNode(tokens_of(markdown)))

    def _blocks(self, parent: SyntaxTreeNode) -> list[Piece]:
        return [piece for node in parent.children for piece in self._block(node)]

    def _block(self, node: SyntaxTreeNode) -> Sequence[Piece]:
        match node.type:
            case "heading":
                text = "".join(text for text, _style in _spans(node, self.style))
                return [heading(self.width, text, 19 if node.tag in ("h1", "h2") else 16)]
            case "paragraph":
                return [*self._paragraph(node), Piece(GAP / 2 if node.hidden else GAP)]
            case "blockquote":
                return [*self._quotation(node), Piece(PADDING)]
            case "bullet_list" | "ordered_list":
                return [*self._list(node), Piece(GAP / 2)]
            case "table":
                return [*self._table(node), Piece(GAP)]
            case "hr":
                return [rule(self.width), Piece(GAP)]
        return [*self._lines([(node.content.rstrip("\n"), self.style)]), Piece(GAP)]

    def _lines(self, spans: Sequence[Span]) -> list[Piece]:
        """Neither the first line nor the last is left alone in a column."""
        found = [each._replace(height=each.height + LEADING) for each in lines(self.width, *spans)]
        bound = (0, len(found) - 2) if len(found) > 1 else ()
        return [each._replace(stays_with_next=n in bound) for n, each in enumerate(found)]

    def _paragraph(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        """Its pictures come after its words."""
        images = []
        for each in [each for each in node.walk() if each.type == "image"]:
            if each.parent and (image := self.picture_at(str(each.attrs["src"]))):
                images.append(image)
                each.parent.children.remove(each)
        yield from self._lines([span for span in _spans(node, self.style) if span[0]])
        for image in images:
            room = QSizeF(self.width, min(image.height(), TALLEST_PICTURE))
            yield picture(image, room)

    def _narrower(self, by: float) -> tuple["Prose", float]:
        """Also gives how much narrower it could be made."""
        taken = by if self.width - by >= NARROWEST else 0
        return replace(self, width=self.width - taken), taken

    def _quotation(self, node: SyntaxTreeNode) -> list[Piece]:
        inner, margins = self._narrower(2 * PADDING + 3)

        def washed(piece: Piece) -> Piece:
            def paint(painter: QPainter) -> None:
                # Each strip reaches a little under the next, or a viewer would show the seams.
                painter.fillRect(QRectF(0, 0, self.width, piece.height + 0.5), QColor(WASH))
                painter.fillRect(QRectF(0, 0, 3, piece.height + 0.5), QColor(GREEN))

            return overlaid((0, 0, Piece(0, paint)), (margins / 2 + 1.5, 0, piece))

        parts = [Piece(GAP - 1), *replace(inner, style=ALOUD)._blocks(node)]
        # It is read in one breath, so it is parted only if no column can hold it.
        strips = [washed(each)._replace(stays_with_next=True) for each in parts]
        return [*strips[:-1], strips[-1]._replace(stays_with_next=False)]

    def _list(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        inner, indent = self._narrower(INDENT)
        for number, item in enumerate(node.children, start=int(node.attrs.get("start", 1))):
            sign = f"{number}." if node.type == "ordered_list" else "•"
            mark = words(3 * INDENT, (sign, self.style._replace(colour=GREEN)))
            for n, piece in enumerate(inner._blocks(item) or [Piece(0)]):
                placed = overlaid((0, 0, Piece(0) if n else mark), (indent, 0, piece))
                yield placed._replace(stays_with_next=piece.stays_with_next)

    def _table(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        for row in (row for part in node.children for row in part.children):
            step = self.width / len(row.children)
            cells = (lines(max(step - GAP, 1), *self._cell(cell)) for cell in row.children)
            for abreast in zip_longest(*cells, fillvalue=Piece(0)):
                line = in_a_row(*((n * step, each) for n, each in enumerate(abreast)))
                yield line._replace(stays_with_next=True)
            yield stacked([Piece(2), rule(self.width), Piece(2)])

    def _cell(self, cell: SyntaxTreeNode) -> Iterator[Span]:
        return _spans(cell, self.style._replace(bold=cell.type == "th"))
