"""A page's Markdown as Qt lays it out, with no picture but those in the game file."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QImage,
    QPainter,
    QPalette,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from bosque import FileError, Table
from bosque.formats.markdown import escaped
from ui import theme
from ui.map import images

Feature = QTextDocument.MarkdownFeature
TV, TV_MARGIN = QSizeF(1920, 1080), 60
#: The size of the type and the number of columns, tried in turn until the page fits the TV.
TV_SETTINGS = ((44, 1), (36, 1), (30, 2), (24, 2), (19, 3), (15, 3), (11, 4))


def _blocks(document: QTextDocument) -> list[QTextBlock]:
    return [document.findBlockByNumber(n) for n in range(document.blockCount())]


def _runs(document: QTextDocument) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
    """Each stretch of one format, selected."""
    for block in _blocks(document):
        for run in block.textFormats():
            cursor = QTextCursor(document)
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
            yield cursor, QTextCharFormat(run.format)


def _space_out(document: QTextDocument, gap: float) -> None:
    for block in _blocks(document):
        if not (look := block.blockFormat()).hasProperty(QTextFormat.Property.BlockCodeLanguage):
            look.setTopMargin(0)
            look.setBottomMargin(gap)
            QTextCursor(block).setBlockFormat(look)


def _stored(table: Table, address: str) -> QImage | None:
    scheme, _colon, key = address.partition(":")
    with suppress(FileError):
        if scheme == "picture" and table.has_image(key):
            return images.decoded(table.image(key))
    return None


def document_of(markdown: str, table: Table, font: QFont, room: QSizeF) -> QTextDocument:
    """Qt would read any other picture from the disk, so those give way to their descriptions."""
    document = QTextDocument()
    document.setDefaultFont(font)
    document.setIndentWidth(theme.text_width("MM", font))
    described = markdown.replace("![](", "![…](")  # Qt drops a picture with no description.
    document.setMarkdown(described, Feature.MarkdownDialectGitHub | Feature.MarkdownNoHTML)
    _space_out(document, theme.text_width("n", font))
    for cursor, look in reversed(list(_runs(document))):
        if look.isImageFormat():
            _place_picture(cursor, look, table, room)
        elif look.isAnchor():
            is_page = look.anchorHref().startswith("note:")
            look.setForeground(theme.qcolor(theme.ACCENT if is_page else theme.DIM))
            cursor.setCharFormat(look)
    return document


def _place_picture(cursor: QTextCursor, look: QTextCharFormat, table: Table, room: QSizeF) -> None:
    address = look.toImageFormat().name()
    if (image := _stored(table, address)) is None:
        words = look.stringProperty(QTextFormat.Property.ImageAltText)
        cursor.insertText(f"[{words or address}]", QTextCharFormat())
        return
    whole, sized = image.size().toSizeF(), look.toImageFormat()
    size = whole.scaled(room.boundedTo(whole), Qt.AspectRatioMode.KeepAspectRatio)
    sized.setWidth(size.width())
    sized.setHeight(size.height())
    cursor.setCharFormat(sized)
    cursor.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), image)


def poster(title: str, markdown: str, table: Table) -> QImage:
    """The page as a handout for the TV."""
    for size, columns in TV_SETTINGS:
        room = QSizeF((TV.width() - TV_MARGIN) / columns - TV_MARGIN, TV.height() - 2 * TV_MARGIN)
        for_pictures = QSizeF(room.width() - size, room.height() - 5 * size)
        text = f"# {escaped(title)}\n\n{markdown}"
        document = document_of(text, table, theme.pixel_font(size), for_pictures)
        document.setPageSize(room)
        if document.pageCount() <= columns:
            break
    image = QImage(TV.toSize(), QImage.Format.Format_RGB32)
    image.fill(theme.qcolor(theme.GROUND))
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, theme.qcolor(theme.TEXT))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(TV_MARGIN, TV_MARGIN)
        for column in range(columns):
            context.clip = QRectF(0, column * room.height(), room.width(), room.height())
            painter.setClipRect(context.clip)
            document.documentLayout().draw(painter, context)
            painter.translate(room.width() + TV_MARGIN, -room.height())
    return image
