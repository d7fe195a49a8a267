"""Rows, columns, panels and plain text."""

import html
import math
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QLayout, QScrollArea, QSizePolicy, QWidget

from ui import theme

STRETCH = None

W = TypeVar("W", bound=QWidget)

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margins = int | tuple[int, int, int, int]


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is always given HTML."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def _box(
    direction: QBoxLayout.Direction, parts: Sequence[Part], gap: int, margins: Margins
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        child, stretch = part if isinstance(part, tuple) else (part, 0)
        if child is None:
            box.addStretch(1)
        elif isinstance(child, QWidget):
            box.addWidget(child, stretch)
        else:
            box.addLayout(child, stretch)
    return box


def row(*parts: Part, gap: int = 6, margins: Margins = 0) -> QBoxLayout:
    """A part is a widget, a layout, STRETCH, or either of the first two with its stretch."""
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap, margins)


def column(*parts: Part, gap: int = 6, margins: Margins = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap, margins)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(theme.SMOOTH)
    return painter


class Panel(QWidget):
    def __init__(
        self, layout: QLayout | None = None, colour: str | None = None, radius: int = 0
    ) -> None:
        super().__init__()
        self._colour, self._radius = colour or "", radius
        if colour:  # A panel that only holds others then costs no call into Python.
            self.paintEvent = self._fill  # type: ignore[method-assign]
        if colour and not radius:  # Nothing behind it need be painted.
            self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if layout:
            self.setLayout(layout)

    def _fill(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._radius:
                painter.setRenderHint(theme.SMOOTH)
                theme.draw_box(painter, QRectF(self.rect()), self._colour, self._radius)
            else:
                painter.fillRect(event.rect(), theme.qcolor(self._colour))


class Deferred(QWidget, Generic[W]):
    """Keeps the place of a widget that is made when it is first asked for."""

    def __init__(self, make: Callable[[], W]) -> None:
        super().__init__()
        self._make = make
        self.made: W | None = None

    @property
    def content(self) -> W:
        if self.made is None:
            self.made = self._make()
            self.setLayout(column(self.made))
            self.made.show()
        return self.made


class Text(QLabel):
    """Plain text. One line is shortened to fit, with all of it in a tooltip."""

    def __init__(
        self,
        text: str = "",
        colour: str = theme.TEXT,
        face: QFont | None = None,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setFont(face or theme.font())
        self._colour = colour
        self.say(text)

    def setFont(self, face: QFont | str | Sequence[str]) -> None:
        """It is kept, since `font` makes a copy that the caches of text are slow to match."""
        self._face = face if isinstance(face, QFont) else QFont(face)
        super().setFont(face)

    def say(self, text: str, colour: str | None = None) -> None:
        if text == self.text() and colour in (None, self._colour):
            return
        self._colour = colour or self._colour
        self.setText(text)
        self.setToolTip(tooltip(text) if len(text) > 24 and not self.wordWrap() else "")
        self.update()

    def text_width(self) -> int:
        return math.ceil(theme.laid_out(self.text(), self._face).size().width())

    def minimumSizeHint(self) -> QSize:
        return QSize(10, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.wordWrap():
                painter.setPen(theme.qcolor(self._colour))
                painter.drawText(
                    self.rect(), self.alignment() | Qt.TextFlag.TextWordWrap, self.text()
                )
            else:
                theme.draw_text(
                    painter,
                    QRectF(self.rect()),
                    self.text(),
                    self._colour,
                    self._face,
                    self.alignment(),
                )


class Flow(QWidget):
    """Its children at their own sizes, wrapped into lines."""

    def __init__(self, gap: int = 4) -> None:
        super().__init__()
        self._gap = gap
        self._shown: list[QWidget] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_only(self, widgets: Sequence[QWidget]) -> None:
        for widget in self._shown:
            if widget not in widgets:
                widget.hide()
        self._shown = list(widgets)
        for widget in widgets:
            if widget.parent() is not self:
                widget.setParent(self)
            widget.show()
        self._wrap()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def _wrap(self) -> None:
        room = self.width()
        x = y = line = 0
        for widget in self._shown:
            size = (
                widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(widget.maximumSize())
            )
            width = min(size.width(), room)
            if x and x + width > room:
                x, y, line = 0, y + line + self._gap, 0
            widget.setGeometry(x, y, width, size.height())
            x, line = x + width + self._gap, max(line, size.height())
        self.setFixedHeight(y + line)


def caption(text: str) -> Text:
    """The small heading over a part of a form."""
    label = Text(text, theme.DIM, theme.font(theme.SMALL, bold=True))
    label.setFixedHeight(20)
    label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
    return label


def swap_content(area: QScrollArea, content: QWidget) -> None:
    scrolled, old = area.verticalScrollBar().value(), area.takeWidget()
    area.setWidget(content)
    area.verticalScrollBar().setValue(scrolled)
    old.deleteLater()  # Not at once: the click that caused this may still be in one of its buttons.
