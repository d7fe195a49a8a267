"""The bar across the top: the menu, the game's name, the screen's own control, and undo."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ui import theme
from ui.translation import _
from ui.widgets import STRETCH, Button, Field, Item, Panel, Text, row

#: In a narrower bar, Undo, Redo and Saved give up their words so that the modes can keep theirs.
ROOM_FOR_WORDS = 1100


class TopBar(Panel):
    def __init__(
        self, header: QWidget, rename: Callable[[str], object], menu: Callable[[], Sequence[Item]]
    ) -> None:
        self._title = Field("title", _("Name of the game"), rename, look="title")
        self._title.setFont(theme.font(21, serif=True))
        self._title.setFixedHeight(theme.px(36))
        self._undo, self._redo, self._players, self._saved = (Button(Item("")) for _n in range(4))
        self._items = (Item(""), Item(""), Item(""))
        self.menu = Button(Item("menu", _("Menu"), look="flat", menu=menu))
        leaf = QLabel(pixmap=theme.icon("leaf", theme.GOOD).pixmap(theme.px(20)))
        self._no_title = Text("Bosque", face=theme.font(21, serif=True))
        self._no_title.setIndent(theme.px(8))
        left = Panel(row(leaf, (self._title, 1), (self._no_title, 1), gap=2))
        right = Panel(
            row(STRETCH, self._undo, self._redo, self._players, self.menu, self._saved, gap=2)
        )
        right.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        super().__init__(
            row((left, 1), header, (right, 1), gap=12, margins=(10, 0, 10, 0)), theme.PANEL
        )
        self.setFixedHeight(theme.px(46))

    def present(self, name: str, undo: Item, redo: Item, players: Item, saved: Item) -> None:
        self._title.present(name)
        self._title.setVisible(bool(name))
        self._no_title.setVisible(not name)
        self._items = (undo, redo, saved)
        self._players.present(players)
        self._players.setVisible(players.enabled)
        self._show_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_buttons()

    def _show_buttons(self) -> None:
        undo, redo, saved = self._items
        is_cramped = self.width() < theme.px(ROOM_FOR_WORDS)
        for button, item in ((self._undo, undo), (self._redo, redo)):
            tip = f"{item.text} {item.detail}".strip()
            brief = replace(item, text="") if is_cramped else replace(item, icon="")
            button.present(replace(brief, detail="", tip=tip, look="flat"))
        is_a_warning = saved.colour == theme.HARM
        self._saved.present(replace(saved, text="") if is_cramped and not is_a_warning else saved)
