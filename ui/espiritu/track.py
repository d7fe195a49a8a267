"""A row of stress boxes. A click, or its digit, marks or clears one."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.sprites import stamp_widget
from ui.widgets.item import key_name


class Track(QWidget):
    """With no `toggle` it only shows, and clicks go to whatever is under it."""

    def __init__(
        self,
        id: str,
        name: str,
        box: int,
        widest: int,
        toggle: Callable[[int, bool], object] | None = None,
    ) -> None:
        super().__init__()
        self.setObjectName(id)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, toggle is None)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if toggle else Qt.FocusPolicy.NoFocus)
        self.boxes: Sequence[bool] = ()
        self._box, self._widest, self._toggle = box, widest, toggle

    @property
    def _pitch(self) -> float:
        return min(self._box + (3 if self._toggle else 1), self._widest / max(len(self.boxes), 1))

    def box_rect(self, number: int) -> QRectF:
        return QRectF((number - 1) * self._pitch, 0, min(self._box, self._pitch - 1), self.height())

    def present(self, boxes: Sequence[bool]) -> None:
        if boxes == self.boxes and boxes:
            return
        self.boxes = boxes
        self.setAccessibleDescription(", ".join(str(n) for n, box in enumerate(boxes, 1) if box))
        self.setFixedSize(round(self._pitch * len(boxes)), max(self._box, 15))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().x() / self._pitch)
        if self._toggle and event.button() == Qt.MouseButton.LeftButton and index < len(self.boxes):
            self._toggle(index + 1, not self.boxes[index])
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = int(key) if (key := key_name(event)).isdecimal() else 0
        if self._toggle and 0 < number <= len(self.boxes):
            self._toggle(number, not self.boxes[number - 1])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        stamp_widget(
            self, (tuple(self.boxes), self._pitch, bool(self._toggle), self.hasFocus()), self._paint
        )

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        face = theme.font(theme.SMALL if self._pitch > 16 else 9, bold=True)
        for number, marked in enumerate(self.boxes, start=1):
            rect = self.box_rect(number)
            edge = theme.LINE if self._toggle and not marked else None
            edge = theme.TEXT if self.hasFocus() else edge
            theme.draw_box(
                painter,
                rect,
                theme.HARM if marked else theme.GROUND,
                4 if self._toggle else 3,
                edge,
            )
            if rect.width() >= 6 * len(str(number)) + 2:
                theme.draw_text(
                    painter,
                    rect,
                    str(number),
                    theme.TEXT if marked else theme.DIM,
                    face,
                    theme.CENTRE,
                )
