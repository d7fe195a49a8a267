"""Widgets at their own sizes, wrapped into lines. Qt has no layout for that."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QSizePolicy, QWidget

from ui.theme import px


class FlowLayout(QLayout):
    def __init__(self, gap: int = 4) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setSpacing(px(gap))
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _item, place in self._places(width)), default=0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, room: int) -> list[tuple[QLayoutItem, QRect]]:
        places, gap = [], self.spacing()
        x = y = line = 0
        for item in (item for item in self._items if not item.isEmpty()):
            size = item.sizeHint()
            width = min(size.width(), room)
            if x and x + width > room:
                x, y, line = 0, y + line + gap, 0
            places.append((item, QRect(x, y, width, size.height())))
            x, line = x + width + gap, max(line, size.height())
        return places


class Flow(QWidget):
    def __init__(self, gap: int = 4) -> None:
        super().__init__()
        self._flow = FlowLayout(gap)
        self._shown: list[QWidget] = []
        self.setLayout(self._flow)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_only(self, widgets: Sequence[QWidget]) -> None:
        if list(widgets) == self._shown:
            return
        for widget in self._shown:
            self._flow.removeWidget(widget)
            widget.setVisible(widget in widgets)
        self._shown = list(widgets)
        for widget in widgets:
            self._flow.addWidget(widget)
            widget.show()
