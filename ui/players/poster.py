"""A page as Qt lays it out, beside the map or on the TV, with no picture but the game's own."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QImage,
    QPainter,
    QPalette,
    QTextDocument,
)

from bosque import FileError
from bosque.formats.markdown import escaped
from ui import theme
from ui.handouts import Handout
from ui.map import images

TV, TV_MARGIN = QSizeF(1920, 1080), 60
#: The size of the type and the number of columns, tried in turn until the page fits the TV.
TV_SETTINGS = ((44, 1), (36, 1), (30, 2), (24, 2), (19, 3), (15, 3), (11, 4))


#: It gives a picture by its id, or None if there is no such picture.
PictureLookup = Callable[[str], bytes | None]


def stored_picture(pictures: PictureLookup, address: str) -> QImage | None:
    scheme, _colon, key = address.partition(":")
    with suppress(FileError):
        if scheme == "picture" and (data := pictures(key)):
            return images.decoded(data)
    return None


def document_of(markdown: str, pictures: PictureLookup, font: QFont, room: QSizeF) -> QTextDocument:
    from ui.widgets.markdown import laid_out  # Its parser would slow every start.

    return laid_out(
        markdown,
        font,
        room,
        partial(stored_picture, pictures),
        lambda link: link.startswith("note:"),
    )


def poster(handout: Handout, pictures: PictureLookup) -> QImage:
    if handout.picture and (picture := stored_picture(pictures, f"picture:{handout.picture}")):
        return picture
    for size, columns in TV_SETTINGS:
        room = QSizeF((TV.width() - TV_MARGIN) / columns - TV_MARGIN, TV.height() - 2 * TV_MARGIN)
        for_pictures = QSizeF(room.width() - size, room.height() - 5 * size)
        text = f"# {escaped(handout.title)}\n\n{handout.markdown}"
        document = document_of(text, pictures, theme.pixel_font(size), for_pictures)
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
