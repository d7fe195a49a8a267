"""A fighter's portrait."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent

from bosque import FileError, Table
from rules.espiritu.character.sheet import Sheet
from ui import theme
from ui.map import images
from ui.widgets import Button, Item
from ui.widgets.layout import smooth_painter

STORED_SIDE = 384


def portrait_to_store(data: bytes) -> bytes:
    """A small square from the picture's middle or, if it is tall, from near its top."""
    image = images.fit_to_store(data)[1]
    side = min(image.width(), image.height())
    square = image.copy((image.width() - side) // 2, (image.height() - side) // 5, side, side)
    return images.encoded(
        square.scaledToWidth(min(side, STORED_SIDE), Qt.TransformationMode.SmoothTransformation)
    )


def portrait_of(table: Table, sheet: Sheet) -> QImage | None:
    try:
        return images.decoded(table.image(sheet.portrait)) if sheet.portrait else None
    except FileError:
        return None


class Portrait(Button):
    def __init__(self, table: Table, side: int) -> None:
        super().__init__(Item(""))
        self.setFixedSize(side, side)
        self._table = table
        self._key: str | None = None
        self.image: QImage | None = None

    def show_fighter(self, sheet: Sheet, item: Item) -> None:
        self.present(item)
        if sheet.portrait != self._key:
            self._key, self.image = sheet.portrait, portrait_of(self._table, sheet)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            theme.draw_box(
                painter, rect, theme.GROUND, 8, theme.ACCENT if self.hasFocus() else theme.LINE
            )
            if self.image is None:
                theme.draw_glyph(painter, "account", rect.center(), rect.width() * 0.7, theme.FAINT)
                return
            frame = QPainterPath()
            frame.addRoundedRect(rect.adjusted(1, 1, -1, -1), 7, 7)
            painter.setClipPath(frame)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(rect, self.image)
