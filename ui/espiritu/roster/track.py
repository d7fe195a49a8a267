"""A row of stress boxes. A click, or its digit, marks or clears one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.sprites import stamp, stamp_widget
from ui.widgets.item import key_name


class Boxes(NamedTuple):
    """All that a track shows."""

    marked: tuple[bool, ...]
    size: int
    pitch: float
    can_toggle: bool = False
    has_focus: bool = False

    @classmethod
    def fitted(
        cls, marked: Sequence[bool], size: int, widest: int, can_toggle: bool = False
    ) -> Self:
        pitch = min(size + (3 if can_toggle else 1), widest / max(len(marked), 1))
        return cls(tuple(marked), size, pitch, can_toggle)

    @property
    def width(self) -> int:
        return round(self.pitch * len(self.marked))

    def rect(self, index: int, whole: QRectF) -> QRectF:
        width = min(self.size, self.pitch - 1)
        return QRectF(whole.x() + index * self.pitch, whole.y(), width, whole.height())

    def paint(self, painter: QPainter, whole: QRectF) -> None:
        for n, marked in enumerate(self.marked):
            rect = self.rect(n, whole)
            paint = partial(self._paint_box, n + 1, marked)
            if self.pitch % 1:  # Between pixels, where a sprite can't go.
                paint(painter, rect)
            else:
                stamp(painter, rect, ("box", n, marked, self[1:]), paint)

    def _paint_box(self, number: int, marked: bool, painter: QPainter, rect: QRectF) -> None:
        edge = theme.LINE if self.can_toggle and not marked else None
        edge = theme.TEXT if self.has_focus else edge
        fill, ink = (theme.HARM, theme.TEXT) if marked else (theme.GROUND, theme.DIM)
        theme.draw_box(painter, rect, fill, 4 if self.can_toggle else 3, edge)
        if rect.width() >= 6 * len(str(number)) + 2:
            face = theme.font(theme.SMALL if self.pitch > 16 else 9, bold=True)
            theme.draw_text(painter, rect, str(number), ink, face, theme.CENTRE)


def marked_in_words(boxes: Sequence[bool]) -> str:
    return ", ".join(str(n) for n, box in enumerate(boxes, 1) if box)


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
    def _look(self) -> Boxes:
        return Boxes.fitted(self.boxes, self._box, self._widest, bool(self._toggle))

    def box_rect(self, number: int) -> QRectF:
        return self._look.rect(number - 1, QRectF(self.rect()))

    def present(self, boxes: Sequence[bool]) -> None:
        if boxes == self.boxes and boxes:
            return
        self.boxes = boxes
        self.setAccessibleDescription(marked_in_words(boxes))
        self.setFixedSize(self._look.width, max(self._box, 15))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().x() / self._look.pitch)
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
        look = self._look._replace(has_focus=self.hasFocus())
        stamp_widget(self, look, look.paint)
