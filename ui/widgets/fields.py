"""Places to type. A change is committed when the user leaves the field or presses Enter."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from bosque.text import plain, signed
from ui import theme
from ui.sprites import stamp_widget
from ui.widgets.button import finish_typing
from ui.widgets.item import Item, key_name, show_menu
from ui.widgets.layout import tooltip
from ui.widgets.refusals import is_refused

LONGEST_NAME = 200
#: Windows gives AltGr as both.
COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
#: Digits typed within this many seconds of each other make one number.
TYPING_PAUSE = 0.8


class Field(QLineEdit):
    """One line. `submit` runs on Enter, after any commit.

    A box that takes one entry after another `keeps_focus`, or the next would run as hotkeys.
    """

    left = Signal()

    def __init__(
        self,
        id: str,
        placeholder: str = "",
        commit: Callable[[str], object] | None = None,
        submit: Callable[[], object] | None = None,
        look: str = "",
        keeps_focus: bool = False,
    ) -> None:
        super().__init__()
        self.keeps_focus = keeps_focus
        #: In a list of boxes, the one that Enter goes on to.
        self.following: Field | None = None
        self.setObjectName(id)
        self.prompt(placeholder)
        self.setProperty("look", look)
        self.setMaxLength(LONGEST_NAME)
        self.setFixedHeight(26)
        self._commit, self._submit, self._shown = commit, submit, ""

    def prompt(self, text: str) -> None:
        """What it shows while empty, which is also its name for a screen reader."""
        self.setPlaceholderText(text)
        self.setAccessibleName(text)

    def present(self, text: str) -> None:
        """Show a value, unless the user is in the middle of typing another."""
        if not (self.hasFocus() and self.text() != self._shown) and self.text() != text:
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)
        self._shown = text

    def offer(self, suggestions: Callable[[], Sequence[str]]) -> None:
        """Add a list to pick from, which the Down key opens too."""

        def pick(text: str) -> None:
            self.setText(text)
            self._finish()

        def drop_down() -> None:
            items = [Item(text, text, partial(pick, text)) for text in suggestions()]
            show_menu(items, self, self.mapToGlobal(self.rect().bottomLeft()))

        action = self.addAction(theme.icon("menu-down"), QLineEdit.ActionPosition.TrailingPosition)
        action.triggered.connect(drop_down)

    def start_typing(self) -> None:
        self.setFocus()
        self.selectAll()

    def _finish(self) -> None:
        if self._commit and self.text() != self._shown:
            typed = self.text().strip()
            self.setText(self._shown)  # If it is refused, the field shows what still holds.
            self._commit(typed)

    def _enter(self) -> None:
        """A typo stays to be mended. Were the focus to go, retyping it would play moves."""
        typed = self.text()
        if is_refused(self._finish):
            self.setText(typed)
            self.start_typing()
            return
        if self.following and self.following.isVisible():
            self.following.start_typing()
        elif not self.keeps_focus:
            self.clearFocus()
        if self._submit:
            self._submit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._finish()
            self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key == "Esc":
            self.setText(self._shown)
            self.clearFocus()
        elif key == "Return":
            self._enter()
        elif key == "Down" and self.actions():
            self.actions()[0].trigger()
        elif key == "Ctrl+Z" and self.text() == self._shown:
            event.ignore()  # With nothing typed, undo is the game's.
        else:
            super().keyPressEvent(event)
            _keep_from_the_game(event)


def _keep_from_the_game(event: QKeyEvent) -> None:
    """A key that the box has no use for is still no command, unless it couldn't be typing."""
    is_command = event.modifiers() & COMMAND_KEYS == Qt.KeyboardModifier.ControlModifier
    if not (is_command or Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F12):
        event.accept()


class TextBox(QPlainTextEdit):
    """Several lines."""

    def __init__(
        self, id: str, placeholder: str, commit: Callable[[str], object], lines: int = 3
    ) -> None:
        super().__init__()
        self.setObjectName(id)
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.setTabChangesFocus(True)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + 14)
        self._commit, self._shown = commit, ""

    def present(self, text: str) -> None:
        if (
            not (self.hasFocus() and self.toPlainText() != self._shown)
            and self.toPlainText() != text
        ):
            self.setPlainText(text)
        self._shown = text

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason and self.toPlainText() != self._shown:
            self._commit(self.toPlainText())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Esc":
            self.clearFocus()
        else:
            super().keyPressEvent(event)
            _keep_from_the_game(event)


def in_turn(fields: Sequence[Field]) -> None:
    """Enter goes from each of a list of boxes to the next, and stays in the last."""
    for field, following in zip_longest(fields, fields[1:]):
        field.following, field.keeps_focus = following, True


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


class Stepper(QWidget):
    """A small number: click − or +, or click the middle and type."""

    def __init__(
        self,
        id: str,
        name: str,
        limits: tuple[int, int],
        change: Callable[[int], object],
        icon: str = "",
        with_sign: bool = False,
    ) -> None:
        super().__init__()
        self.setObjectName(id)
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedSize(QSize(58 + 12 * bool(icon), 22))
        self.value = 0
        self._limits, self._change, self._icon, self._with_sign = limits, change, icon, with_sign
        self._typed, self._typed_at = "", 0.0

    def present(self, value: int) -> None:
        if value != self.value:
            self.value = value
            self.update()

    def _ask_for(self, value: int) -> None:
        value = min(max(value, self._limits[0]), self._limits[1])
        if value != self.value:
            self._change(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing()
        x = event.position().x()
        if 18 <= x <= self.width() - 18:
            self.setFocus()
        else:
            self._ask_for(self.value + (1 if x > 18 else -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key in ("Up", "Down", "+"):
            self._ask_for(self.value + (-1 if key == "Down" else 1))
        elif key == "-" or key.isdecimal():
            goes_on = time.monotonic() - self._typed_at < TYPING_PAUSE and key != "-"
            self._typed, self._typed_at = (self._typed + key if goes_on else key), time.monotonic()
            if self._typed != "-":
                if not self._limits[0] <= int(self._typed) <= self._limits[1]:
                    self._typed = key
                self._ask_for(int(self._typed))
        elif key in ("Return", "Esc"):
            self.clearFocus()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._typed = ""
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        stamp_widget(self, (self.value, self._icon, self._with_sign, self.hasFocus()), self._paint)

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        rect, middle = whole, self.height() / 2
        theme.draw_box(painter, rect, theme.GROUND, 6, theme.ACCENT if self.hasFocus() else None)
        theme.draw_glyph(painter, "minus", QPointF(10, middle), 13, theme.DIM)
        theme.draw_glyph(painter, "plus", QPointF(rect.right() - 10, middle), 13, theme.DIM)
        ink = theme.ACCENT if self._icon else theme.TEXT if self.value else theme.DIM
        if self._icon:
            theme.draw_glyph(painter, self._icon, QPointF(25, middle), 13, ink)
            rect.setLeft(14)
        text = signed(self.value) if self._with_sign else plain(self.value)
        theme.draw_text(painter, rect, text, ink, theme.font(bold=bool(self.value)), theme.CENTRE)
