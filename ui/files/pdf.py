"""An A4 PDF, made in memory."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from bosque.words.text import fit_for_xml
from ui import theme

MARGIN_MM = 10


class Pdf:
    """Its units are the pixels of a usual screen."""

    def __init__(self, title: str, is_wide: bool = False) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self.writer = QPdfWriter(self._buffer)
        self.writer.setTitle(fit_for_xml(title))  # A PDF's metadata is XML.
        self.writer.setCreator("Bosque")
        self.writer.setResolution(96)
        self.writer.setPageSize(QPageSize.PageSizeId.A4)
        if is_wide:
            self.writer.setPageOrientation(QPageLayout.Orientation.Landscape)
        self.writer.setPageMargins(QMarginsF() + MARGIN_MM, QPageLayout.Unit.Millimeter)
        self.size = QSizeF(self.writer.width(), self.writer.height())

    def flow(self, painter: QPainter, text: QTextDocument, font: QFont | None = None) -> None:
        """Black text, from the top of this page over as many as it needs."""
        text.setDefaultFont(font or theme.pixel_font(14))
        text.setPageSize(self.size)
        context = QAbstractTextDocumentLayout.PaintContext()
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Text, QColor("black"))
        context.palette = palette
        for page in range(text.pageCount()):
            if page:
                self.writer.newPage()
            top = page * self.size.height()
            context.clip = QRectF(0, top, self.size.width(), self.size.height())
            painter.save()
            painter.translate(0, -top)
            painter.setClipRect(context.clip)
            text.documentLayout().draw(painter, context)
            painter.restore()

    def data(self) -> bytes:
        return bytes(self._buffer.data().data())
