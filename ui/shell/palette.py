"""The command palette: type a few letters of anything that the menus or the keys can do."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from bosque.text import fold, matches
from ui import theme
from ui.translation import _
from ui.widgets import Field, Item
from ui.widgets.item import key_name
from ui.widgets.layout import smooth_painter

WIDTH, TOP, ROW, MOST_ROWS = 560, 52, 30, 12


def _commands(items: Iterable[Item], path: str = "") -> Iterator[Item]:
    """Submenus are spelt out, as in "Scene › End scene"."""
    for item in items:
        if not (item.enabled and item.name) or item.id == "palette":
            continue
        if item.menu:
            yield from _commands(item.menu(), f"{path}{item.name} › ")
        elif item.run:
            yield replace(item, text=path + item.name)


class Palette(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._all: list[Item] = []
        self.found: list[Item] = []
        self._chosen = self._first = 0
        self._search = Field("palette.search")
        self._search.setParent(self)
        self._search.setFixedHeight(32)
        self._search.setGeometry(10, 10, WIDTH - 20, 32)
        self._search.textEdited.connect(self._narrow)
        self._search.left.connect(self.hide)
        self._search.installEventFilter(self)
        self.setMouseTracking(True)

    def open(
        self, commands: Iterable[Item], subjects: Sequence[Item] = (), about: str = ""
    ) -> None:
        """Picking one of the `subjects` opens its own menu in the palette."""
        named: dict[str, Item] = {}
        for item in _commands(commands):
            named.setdefault(item.text, item)
        self._all = sorted([*named.values(), *subjects], key=lambda item: " › " in item.text)
        self._search.clear()
        self._search.prompt(about or _("Type a command, or a name"))
        self._narrow("")
        self.show()
        self.raise_()
        self._search.setFocus()

    def _narrow(self, typed: str) -> None:
        found = (item for item in self._all if matches(typed, item.text, item.detail, item.tip))
        start = fold(typed)
        self.found = sorted(found, key=lambda item: not fold(item.text).startswith(start))
        rows = min(max(len(self.found), 1), MOST_ROWS)
        self.setGeometry((self._window.width() - WIDTH) // 2, 56, WIDTH, TOP + ROW * rows + 8)
        self._choose(0)

    def _choose(self, place: int) -> None:
        self._chosen = max(0, min(place, len(self.found) - 1))
        self._first = max(min(self._first, self._chosen), self._chosen - MOST_ROWS + 1)
        self._search.setAccessibleDescription(self.found[self._chosen].text if self.found else "")
        self.update()

    def _pick(self) -> None:
        if not self.found:
            return
        item = self.found[self._chosen]
        if item.menu:
            self.open(item.menu(), about=item.text)
        elif item.run:
            self._window.setFocus()
            item.run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        key = key_name(event)
        if by := {"Up": -1, "Down": 1, "Tab": 1, "PgUp": -MOST_ROWS, "PgDown": MOST_ROWS}.get(key):
            self._choose(self._chosen + by)
        elif key == "Return":
            self._pick()
        elif key == "Esc":
            self._window.setFocus()
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()  # The game's keys wait while the palette is open.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row = int(event.position().y() - TOP) // ROW
        if 0 <= row < MOST_ROWS:
            self._choose(self._first + row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.position().y() >= TOP:
            self._pick()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._choose(self._chosen - round(event.angleDelta().y() / 40))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            theme.draw_box(painter, QRectF(self.rect()), theme.CARD, 10, theme.ACCENT)
            line = QRectF(10, TOP, WIDTH - 20, ROW)
            if not self.found:
                theme.draw_text(painter, line, _("Nothing matches."), theme.DIM, align=theme.CENTRE)
            for place in range(self._first, min(self._first + MOST_ROWS, len(self.found))):
                item = self.found[place]
                if place == self._chosen:
                    theme.draw_box(painter, line, theme.ACCENT_WASH, 6)
                if glyph := "check" if item.on else item.icon:
                    theme.draw_glyph(painter, glyph, QPointF(27, line.center().y()), 16, theme.DIM)
                text = f"{item.text}  {item.detail}"
                theme.draw_text(painter, line.adjusted(36, 0, -100, 0), text)
                key = "›" if item.menu else item.key_label
                theme.draw_text(
                    painter, line.adjusted(0, 0, -8, 0), key, theme.DIM, align=theme.RIGHT
                )
                line.translate(0, ROW)
