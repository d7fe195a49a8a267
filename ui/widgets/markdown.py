"""Markdown as Qt lays it out, in the theme's colours, and with no picture but those it is given."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
)

from ui import theme

Feature = QTextDocument.MarkdownFeature


def blocks_of(document: QTextDocument) -> list[QTextBlock]:
    return [document.findBlockByNumber(n) for n in range(document.blockCount())]


def _runs(document: QTextDocument) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
    """Each stretch of one format, selected."""
    for block in blocks_of(document):
        for run in block.textFormats():
            cursor = QTextCursor(document)
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
            yield cursor, QTextCharFormat(run.format)


def _space_out(document: QTextDocument, gap: float) -> None:
    for block in blocks_of(document):
        is_code = (look := block.blockFormat()).hasProperty(QTextFormat.Property.BlockCodeLanguage)
        if not (is_code or QTextCursor(block).currentTable()):
            look.setTopMargin(gap * bool(look.headingLevel() and block.blockNumber()))
            look.setBottomMargin(gap)
            QTextCursor(block).setBlockFormat(look)


def _rule_the_tables(document: QTextDocument, gap: float) -> None:
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            look = table.format()
            look.setBorderBrush(theme.qcolor(theme.LINE))
            look.setCellPadding(gap / 2)
            look.setBottomMargin(gap)
            table.setFormat(look)


def _place_picture(cursor: QTextCursor, look: QTextCharFormat, image: QImage, room: QSizeF) -> None:
    whole, sized = image.size().toSizeF(), look.toImageFormat()
    size = whole.scaled(room.boundedTo(whole), Qt.AspectRatioMode.KeepAspectRatio)
    sized.setWidth(size.width())
    sized.setHeight(size.height())
    cursor.setCharFormat(sized)
    cursor.document().addResource(
        QTextDocument.ResourceType.ImageResource, QUrl(sized.name()), image
    )


def laid_out(
    markdown: str,
    font: QFont,
    room: QSizeF,
    picture_at: Callable[[str], QImage | None],
    leads_somewhere: Callable[[str], bool],
) -> QTextDocument:
    """Qt would read any other picture from the disk, so those give way to their descriptions."""
    document, gap = QTextDocument(), theme.text_width("n", font)
    document.setDefaultFont(font)
    document.setIndentWidth(3 * gap)
    described = markdown.replace("![](", "![…](")  # Qt drops a picture with no description.
    document.setMarkdown(described, Feature.MarkdownDialectGitHub | Feature.MarkdownNoHTML)
    _space_out(document, gap)
    _rule_the_tables(document, gap)
    for cursor, look in reversed(list(_runs(document))):
        if look.isImageFormat() and (image := picture_at(look.toImageFormat().name())):
            _place_picture(cursor, look, image, room)
        elif look.isImageFormat():
            words = look.stringProperty(QTextFormat.Property.ImageAltText)
            cursor.insertText(f"[{words}]", QTextCharFormat())
        elif look.isAnchor():
            is_live = leads_somewhere(look.anchorHref())
            look.setForeground(theme.qcolor(theme.ACCENT if is_live else theme.DIM))
            cursor.setCharFormat(look)
    return document
