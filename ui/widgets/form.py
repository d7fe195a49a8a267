"""A form that is described afresh after every change, and keeps the widgets that it had.

Keeping them keeps the keyboard's focus, and the click that is half made.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, cast

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QBoxLayout, QWidget

from ui import theme
from ui.widgets.button import Button
from ui.widgets.button_rows import Chips
from ui.widgets.fields import Field, TextBox
from ui.widgets.item import Item
from ui.widgets.layout import Margins, Panel, Text, caption, column, row
from ui.widgets.stepper import Stepper

W = TypeVar("W", bound=QWidget)

#: A widget and its stretch. With no widget, it is empty space.
_Part = tuple[QWidget | None, int]


class Form(Panel):
    """Inside `with form.redrawn():`, each call adds one part."""

    def __init__(
        self, box: QBoxLayout | None = None, colour: str | None = None, radius: int = 0
    ) -> None:
        self._box = box or column()
        super().__init__(self._box, colour, radius)
        self._widgets: dict[object, QWidget] = {}
        self._handlers: dict[str, Callable[..., object] | None] = {}
        self._placed: list[_Part] = []
        self._parts: list[_Part] = []
        self._counts: Counter[object] = Counter()

    @contextmanager
    def redrawn(self) -> Iterator[None]:
        self._begin()
        yield
        self._end()

    def _begin(self) -> None:
        self._parts, self._counts, self._handlers = [], Counter(), {}

    def _end(self) -> None:
        used = [widget for widget, _stretch in self._parts if widget]
        for widget in used:
            if isinstance(widget, Form):
                widget._end()
        if self._parts == self._placed:
            return
        self._placed = list(self._parts)
        while item := self._box.takeAt(0):
            shiboken6.delete(item)  # While it lives, Qt keeps its widget's old height.
        for key, widget in list(self._widgets.items()):
            if widget not in used:
                del self._widgets[key]
                retire(widget)
        for part, stretch in self._parts:
            if part is None:
                self._box.addStretch(1)
            else:
                self._box.addWidget(part, stretch)
                part.show()

    def place(self, kind: object, make: Callable[[], W], stretch: int = 0) -> W:
        """The widget of this kind that stood here last time, or a new one."""
        key = (kind, self._counts[kind])
        self._counts[kind] += 1
        if key not in self._widgets:
            self._widgets[key] = make()
            # It gets its parent while it is empty, since Qt restyles all that is inside it whenever
            # the parent changes.
            self._widgets[key].setParent(self)
        self._parts.append((self._widgets[key], stretch))
        return cast(W, self._widgets[key])

    def _handler(self, name: str, run: Callable[..., object] | None) -> Callable[..., object]:
        self._handlers[name] = run
        return partial(self._handle, name)

    def _handle(self, name: str, *values: Any) -> None:
        if run := self._handlers.get(name):
            run(*values)

    def inner(self, kind: object, make: Callable[[], "Form"], stretch: int = 0) -> "Form":
        inner = self.place(kind, make, stretch)
        inner._begin()
        return inner

    def row(self, key: str = "", gap: int = 6, stretch: int = 0) -> "Form":
        return self.inner(("row", key, gap), lambda: Form(row(gap=gap)), stretch)

    def column(self, key: str = "", gap: int = 6, stretch: int = 0) -> "Form":
        return self.inner(("column", key, gap), lambda: Form(column(gap=gap)), stretch)

    def card(
        self, key: str = "", colour: str = theme.PANEL, margins: Margins = 12, stretch: int = 0
    ) -> "Form":
        return self.inner(
            ("card", key, colour), lambda: Form(column(margins=margins), colour, 10), stretch
        )

    def space(self) -> None:
        self._parts.append((None, 1))

    def text(
        self, text: str, colour: str = theme.TEXT, face: QFont | None = None, stretch: int = 0
    ) -> Text:
        label = self.place("text", Text, stretch)
        label.setFont(face or theme.font())
        label.say(text, colour)
        return label

    def title(self, text: str, size: int = 20, stretch: int = 0) -> Text:
        return self.text(text, face=theme.font(size, serif=True), stretch=stretch)

    def prose(self, text: str, colour: str = theme.DIM, size: int = 12, stretch: int = 0) -> None:
        """Wrapped text. Empty text takes no room."""
        if text:
            label = self.place("prose", partial(Text, wrap=True), stretch)
            label.setFont(theme.font(size))
            label.say(text, colour)

    def caption(self, text: str) -> None:
        self.place("caption", partial(caption, text)).say(text)

    def button(self, item: Item, height: int | None = None, stretch: int = 0) -> Button:
        button = self.place(("button", item.id), partial(Button, item, height), stretch)
        button.present(item)
        return button

    def chips(self, items: Sequence[Item], stretch: int = 0) -> None:
        if items:
            self.place("chips", Chips, stretch).present(items)

    def field(
        self,
        id: str,
        placeholder: str,
        value: str = "",
        commit: Callable[[str], object] | None = None,
        submit: Callable[[], object] | None = None,
        stretch: int = 0,
        keeps_focus: bool = False,
        kind: type[Field] = Field,
    ) -> Field:
        on_commit, on_submit = self._handler(id, commit), self._handler(f"{id}/submit", submit)
        field = self.place(("field", id), partial(kind, id, "", on_commit, on_submit), stretch)
        field.keeps_focus = keeps_focus
        field.prompt(placeholder)
        field.present(value)
        return field

    def lines(
        self,
        id: str,
        placeholder: str,
        value: str,
        commit: Callable[[str], object],
        lines: int = 3,
        *,
        saves_as_typed: bool = False,
    ) -> None:
        on_commit = self._handler(id, commit)
        make = partial(TextBox, id, placeholder, on_commit, lines, saves_as_typed=saves_as_typed)
        self.place(("lines", id), make).present(value)

    def stepper(
        self,
        id: str,
        name: str,
        limits: tuple[int, int],
        value: int,
        change: Callable[[int], object],
    ) -> None:
        make = partial(Stepper, id, name, limits, self._handler(id, change))
        self.place(("stepper", id, limits), make).present(value)

    def number(
        self,
        id: str,
        name: str,
        limits: tuple[int, int],
        value: int,
        change: Callable[[int], object],
    ) -> None:
        """A stepper at the end of a line that names it."""
        line = self.row(id)
        line.text(name, theme.DIM, theme.font(12), stretch=1)
        line.stepper(id, name, limits, value, change)


def take_focus_from(widget: QWidget) -> None:
    window = widget.window()
    focused = window.focusWidget()
    if focused and (focused is widget or widget.isAncestorOf(focused)):
        # Qt would otherwise hand the focus to the next field.
        window.setFocus(Qt.FocusReason.OtherFocusReason)


def retire(widget: QWidget) -> None:
    take_focus_from(widget)
    widget.hide()
    widget.deleteLater()
