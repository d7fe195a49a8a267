"""Places to type. A change is committed when the user leaves the field or presses Enter."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QToolButton

from bosque.model import LONGEST_PROSE
from ui import theme
from ui.theme import px
from ui.translation import _
from ui.widgets.half_typed import is_refused
from ui.widgets.item import Item, key_name, show_menu

LONGEST_NAME = 200
#: A box that saves as it is typed does so after this long a pause.
PAUSE_MS = 1000
#: Windows gives AltGr as both.
COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
#: From a field's edge to its text, as the style sheet has it.
INDENT = 8
MOST_LINES = 10
WRAPPED = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value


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
        self.setFixedHeight(px(26))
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
        for button in self.findChildren(QToolButton):
            button.setAccessibleName(_("Suggestions"))

    def set_line_height(self, height: int) -> None:
        self.setFixedHeight(height)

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
            keep_from_the_game(event)


class WrappingField(Field):
    """It is typed in as one line. At rest, a long text takes as many lines as it needs."""

    def set_line_height(self, height: int) -> None:
        policy = QSizePolicy(self.sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMaximumHeight(height * MOST_LINES)
        self.setMinimumHeight(height)
        self.updateGeometry()

    def _height_of_the_other_lines(self, width: int) -> int:
        metrics, room = self.fontMetrics(), QRect(0, 0, width - 2 * px(INDENT), 0)
        lines = round(metrics.boundingRect(room, WRAPPED, self._shown).height() / metrics.height())
        return max(lines - 1, 0) * metrics.lineSpacing()

    def heightForWidth(self, width: int) -> int:
        return self.minimumHeight() + self._height_of_the_other_lines(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or not self._height_of_the_other_lines(self.width()):
            super().paintEvent(event)
            return
        room = self.rect().adjusted(px(INDENT), 0, -px(INDENT), 0)
        with QPainter(self) as painter:
            painter.setPen(self.palette().text().color())
            painter.drawText(room, WRAPPED, self._shown)


def keep_from_the_game(event: QKeyEvent) -> None:
    """A key that the box has no use for is still no command, unless it couldn't be typing."""
    is_command = event.modifiers() & COMMAND_KEYS == Qt.KeyboardModifier.ControlModifier
    if not (is_command or Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F12):
        event.accept()


class TextBox(QPlainTextEdit):
    """Several lines. One that `saves_as_typed` also commits at each pause in the typing."""

    left = Signal()

    def __init__(
        self,
        id: str,
        placeholder: str,
        commit: Callable[[str], object],
        lines: int = 3,
        *,
        saves_as_typed: bool = False,
    ) -> None:
        super().__init__()
        self.setObjectName(id)
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.setTabChangesFocus(True)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + px(14))
        self._commit, self._shown, self._saves_as_typed = commit, "", saves_as_typed
        self._last_that_fitted = "", 0
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._save)
        if saves_as_typed:
            self.textChanged.connect(self._on_typing)

    def _on_typing(self) -> None:
        if len(typed := self.toPlainText()) <= LONGEST_PROSE:
            self._last_that_fitted = typed, self.textCursor().position()
        self._pause.start(PAUSE_MS if len(typed) <= LONGEST_PROSE else 0)

    def _take_back_what_does_not_fit(self) -> None:
        """It has been refused. Left in the box, it would look as if it were saved."""
        text, position = self._last_that_fitted
        self.setPlainText(text)
        cursor = self.textCursor()
        cursor.setPosition(min(position, len(text)))
        self.setTextCursor(cursor)

    @property
    def is_changed(self) -> bool:
        return not self._holds(self._shown)

    def _holds(self, text: str) -> bool:
        """Text is stored without the spaces round it, which the typist may be about to use."""
        typed = self.toPlainText()
        return typed == text or (self._saves_as_typed and typed.strip() == text)

    def present(self, text: str) -> None:
        if not (self.hasFocus() and self.is_changed) and not self._holds(text):
            self.setPlainText(text)
            self._pause.stop()
        self._shown = text

    def _save(self) -> None:
        self._pause.stop()
        if not self.is_changed:
            return
        typed, fitted = self.toPlainText(), self._last_that_fitted[0]
        is_too_long = self._saves_as_typed and len(typed) > LONGEST_PROSE
        if is_too_long and fitted.strip() != self._shown:
            self._commit(fitted)
        self._commit(typed)
        if is_too_long and len(self.toPlainText()) > LONGEST_PROSE:
            self._take_back_what_does_not_fit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._save()
            self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Esc":
            self.clearFocus()
        else:
            super().keyPressEvent(event)
            keep_from_the_game(event)


def in_turn(fields: Sequence[Field]) -> None:
    """Enter goes from each of a list of boxes to the next, and stays in the last."""
    for field, following in zip_longest(fields, fields[1:]):
        field.following, field.keeps_focus = following, True


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
