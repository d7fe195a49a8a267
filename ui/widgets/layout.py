"""Rows, columns, panels and plain text. Gaps and margins follow the size of the text."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QScrollArea, QWidget

from ui import theme
from ui.theme import px

STRETCH = None

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margins = int | tuple[int, int, int, int]
Index = QModelIndex | QPersistentModelIndex


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is always given HTML."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def _box(
    direction: QBoxLayout.Direction, parts: Sequence[Part], gap: int, margins: Margins
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(px(gap))
    box.setContentsMargins(*map(px, (margins,) * 4 if isinstance(margins, int) else margins))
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


class _ScrollArea(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys are the game's, unless it says that they scroll this."""
        if self.hasFocus() or event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()


def scrolling(content: QWidget) -> QScrollArea:
    area = _ScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def restyle(widget: QWidget, **properties: object) -> None:
    """Set what the style sheet picks a widget's rules by. Qt doesn't notice that by itself."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()


def keep_its_room(*widgets: QWidget) -> None:
    """While one is hidden, its neighbours stay where they are."""
    for widget in widgets:
        policy = widget.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        widget.setSizePolicy(policy)


def paint_text_in(widget: QWidget, colour: str) -> None:
    palette = widget.palette()
    palette.setColor(widget.foregroundRole(), theme.qcolor(colour))
    widget.setPalette(palette)


class Panel(QFrame):
    def __init__(
        self, layout: QLayout | None = None, colour: str | None = None, radius: int = 0
    ) -> None:
        super().__init__()
        ground = next((name for name, shade in theme.SHADES.items() if shade is colour), "own")
        if colour:
            restyle(self, ground=ground, radius=min(radius, theme.LARGEST_RADIUS))
        if colour and ground == "own":
            self.setStyleSheet(f'[ground="own"] {{ background: {theme.qcolor(colour).name()}; }}')
        if layout:
            self.setLayout(layout)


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
        self._whole = ""
        self.say(text, colour)

    def text(self) -> str:
        return self._whole

    def say(self, text: str, colour: str | None = None) -> None:
        if colour:
            paint_text_in(self, colour)
        if text != self._whole:
            self._whole = text
            self.setAccessibleName(text)
            self.updateGeometry()
        self._fit()

    def _fit(self) -> None:
        whole = self._whole
        shown = whole if self.wordWrap() else theme.elided(whole, self.font(), self.width())
        self.setText(shown)
        self.setToolTip(tooltip(whole) if shown != whole else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def text_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self._whole) + 1

    def sizeHint(self) -> QSize:
        if self.wordWrap():
            return super().sizeHint()
        return QSize(self.text_width(), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(10), self.fontMetrics().height())


def caption(text: str) -> Text:
    """The small heading over a part of a form."""
    label = Text(text, theme.DIM, theme.font(theme.SMALL, bold=True))
    label.setFixedHeight(px(20))
    label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
    return label


def swap_content(area: QScrollArea, content: QWidget) -> None:
    scrolled, old = area.verticalScrollBar().value(), area.takeWidget()
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.verticalScrollBar().setValue(scrolled)
    old.deleteLater()  # Deleting waits, because one of its buttons may still be handling the click.


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(theme.SMOOTH)
    return painter
