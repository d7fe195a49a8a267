"""A row of stress boxes. A click, or its digit, marks or clears one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from ui import theme
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import STRETCH, Panel, row
from ui.widgets.item import key_name

BOX = 18


class Track(Panel):
    def __init__(self, toggle: Callable[[int, bool], object]) -> None:
        self._row, self._toggle = row(STRETCH, gap=3), toggle
        super().__init__(self._row)
        self._made: list[QPushButton] = []
        self.boxes: list[QPushButton] = []

    def present(self, id: str, name: str, marks: Sequence[bool]) -> None:
        self.setObjectName(id)
        self._made += map(self._new_box, range(len(self._made) + 1, len(marks) + 1))
        self.boxes = self._made[: len(marks)]
        for box in self._made:
            box.setVisible(box in self.boxes)
        for number, (box, is_marked) in enumerate(zip(self.boxes, marks, strict=True), start=1):
            box.setObjectName(f"{id}.{number}")
            box.setAccessibleName(_("{track}, box {n}", track=name, n=number))
            with QSignalBlocker(box):
                box.setChecked(is_marked)

    def _new_box(self, number: int) -> QPushButton:
        box = QPushButton(str(number))
        box.setCheckable(True)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.setFont(theme.font(theme.SMALL, bold=True))
        box.setMinimumSize(px(6), px(BOX))
        box.setMaximumSize(px(BOX), px(BOX))
        box.toggled.connect(partial(self._toggle, number))
        self._row.insertWidget(number - 1, box, 100)
        return box

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = int(key) if (key := key_name(event)).isdecimal() else 0
        if 0 < number <= len(self.boxes):
            self.boxes[number - 1].click()
        else:
            event.ignore()
