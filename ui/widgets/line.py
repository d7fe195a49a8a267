"""A row for controls that change at every step, where Qt's layouts would cost most of a frame."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

#: A widget, or None for a blank, with its width. A width of None takes the room that is left.
Place = tuple[QWidget | None, int | None]


class Line(QWidget):
    def __init__(self, height: int, gap: int = 6) -> None:
        super().__init__()
        self._gap = gap
        self._places: tuple[Place, ...] = ()
        self.setFixedHeight(height)

    def show_only(self, *places: Place) -> None:
        """From left to right. If they are too wide, all shrink alike."""
        if places == self._places:
            return
        was = {widget for widget, _width in self._places if widget}
        self._places = places
        now = {widget for widget, _width in places if widget}
        for widget in was - now:
            widget.hide()
        self._arrange()
        for widget in now - was:
            widget.show()

    def hold(self, *widgets: QWidget) -> None:
        """Take in all the widgets that may be shown."""
        for widget in widgets:
            widget.setParent(self)
            widget.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        room, line = self.width() - self._gap * (len(self._places) - 1), self.height()
        asked = sum(width or 0 for _widget, width in self._places)
        share, x = min(1, max(room, 0) / (asked or 1)), 0
        for widget, wanted in self._places:
            width = max(room - asked, 0) if wanted is None else int(wanted * share)
            if widget:
                height = min(line, widget.maximumHeight())
                widget.setGeometry(x, (line - height) // 2, width, height)
            x += width + self._gap
