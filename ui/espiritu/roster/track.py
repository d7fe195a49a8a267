"""A row of stress boxes. A click, or its digit, marks or clears one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from rules.espiritu.character import tracks
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.gm.rulings import SetBox
from ui import theme
from ui.espiritu.translation import _
from ui.session import Session
from ui.theme import px
from ui.widgets import STRETCH, Panel, row
from ui.widgets.item import key_name

BOX = 18


class Boxes(Panel):
    """`toggle` is given a box's number, and whether it is to be marked."""

    def __init__(self, toggle: Callable[[int, bool], object], side: int = BOX) -> None:
        self._toggle, self._side = toggle, side
        self._row, self._boxes = row(STRETCH, gap=3), list[QPushButton]()
        super().__init__(self._row)

    def show_marks(self, id: str, name: str, marks: Sequence[bool]) -> None:
        self.setObjectName(id)
        self._boxes += map(self._new_box, range(len(self._boxes) + 1, len(marks) + 1))
        for number, box in enumerate(self._boxes, start=1):
            box.setVisible(number <= len(marks))
        for number, (box, is_marked) in enumerate(zip(self._boxes, marks, strict=False), start=1):
            box.setObjectName(f"{id}.{number}")
            box.setAccessibleName(_("{track}, box {n}", track=name, n=number))
            with QSignalBlocker(box):
                box.setChecked(is_marked)

    def _new_box(self, number: int) -> QPushButton:
        box = QPushButton(str(number))
        box.setCheckable(True)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.setFont(theme.font(theme.SMALL, bold=True))
        box.setMinimumSize(px(6), px(self._side))
        box.setMaximumSize(px(self._side), px(self._side))
        box.toggled.connect(partial(self._toggle, number))
        self._row.insertWidget(number - 1, box, 100)
        return box

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = int(key) if (key := key_name(event)).isdecimal() else 0
        if 0 < number <= len(self._boxes) and self._boxes[number - 1].isVisible():
            self._boxes[number - 1].click()
        else:
            event.ignore()


class Track(Boxes):
    def __init__(self, session: Session, track: tracks.Track, side: int = BOX) -> None:
        super().__init__(self._set_box, side)
        self._session, self._track, self._fighter = session, track, ""

    def present(self, id: str, fighter: Fighter) -> None:
        self._fighter = fighter.id
        name = f"{fighter.name}, {rule_word(self._track)}"
        self.show_marks(id, name, boxes(fighter, self._track))

    def _set_box(self, box: int, marked: bool) -> None:
        self._session.do(SetBox(fighter=self._fighter, track=self._track, box=box, marked=marked))
