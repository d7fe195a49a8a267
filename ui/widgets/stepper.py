"""A small number: click − or +, or type it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QLabel, QSpinBox, QToolButton

from ui import theme
from ui.theme import px
from ui.translation import _
from ui.widgets.fields import keep_from_the_game
from ui.widgets.half_typed import finish_typing
from ui.widgets.item import key_name
from ui.widgets.layout import Panel, restyle, row, tooltip

WIDTH, HEIGHT, SIGN = 62, 22, 16


class _Number(QSpinBox):
    """What is typed counts once it is entered or left, so that 12 is one change and not two."""

    def __init__(self, with_sign: bool) -> None:
        self._with_sign = with_sign
        super().__init__()
        self.setKeyboardTracking(False)
        self.setAlignment(theme.CENTRE)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def textFromValue(self, value: int) -> str:
        return f"{value:+d}" if self._with_sign and value else str(value)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()
        # The click would clear the selection, so it is made again afterwards.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the page, and never changes the number.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key == "Esc":
            self.lineEdit().setText(self.textFromValue(self.value()))
        if key in ("Return", "Esc"):
            self.clearFocus()
        elif key in ("Ctrl+Z", "Ctrl+Y") and self.text() == self.textFromValue(self.value()):
            event.ignore()  # With nothing typed, undo is the game's.
        else:
            super().keyPressEvent(event)
            keep_from_the_game(event)


class Stepper(Panel):
    def __init__(
        self,
        id: str,
        name: str,
        limits: tuple[int, int],
        change: Callable[[int], object],
        icon: str = "",
        with_sign: bool = False,
    ) -> None:
        self.value, self._change, self._has_icon = 0, change, bool(icon)
        self._number = _Number(with_sign)
        self._number.setRange(*limits)
        self._number.setAccessibleName(name)
        self._number.setMinimumWidth(1)
        self._number.valueChanged.connect(self._ask_for)
        less = self._sign("−", _("{name}: one less", name=name), -1)
        more = self._sign("+", _("{name}: one more", name=name), +1)
        mark = [QLabel(pixmap=theme.icon(icon, theme.ACCENT).pixmap(px(12)))] if icon else []
        super().__init__(row(less, *mark, (self._number, 1), more, gap=0), theme.GROUND, 6)
        self.identify(id)
        self.setToolTip(tooltip(name))
        self.setFocusProxy(self._number)
        self.setFixedSize(px(WIDTH + 12 if icon else WIDTH), px(HEIGHT))
        self._show()

    def identify(self, id: str) -> None:
        self.setObjectName(id)
        self._number.setObjectName(id)

    def _sign(self, text: str, name: str, by: int) -> QToolButton:
        button = QToolButton()
        button.setText(text)
        button.setAccessibleName(name)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setFixedSize(px(SIGN), px(HEIGHT))
        button.pressed.connect(finish_typing)
        button.clicked.connect(partial(self._step, by))
        return button

    def _step(self, by: int) -> None:
        self._number.setValue(self.value + by)

    def present(self, value: int) -> None:
        if value != self.value:
            self.value = value
            self._show()

    def _ask_for(self, value: int) -> None:
        if value != self.value:
            self._change(value)
            self._show()  # If it is refused, this shows what still holds.

    def _show(self) -> None:
        with QSignalBlocker(self._number):
            self._number.setValue(self.value)
        restyle(self._number, tone="points" if self._has_icon else "" if self.value else "zero")
