"""The command palette: type a few letters of anything that the menus or the keys can do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from bosque.words.text import fold, matches
from ui import theme
from ui.theme import px
from ui.translation import _
from ui.widgets import Field, Item, Panel, Text, column
from ui.widgets.item import key_name
from ui.widgets.layout import restyle

WIDTH, MOST_ROWS = 560, 12


def _commands(items: Iterable[Item], path: str = "") -> Iterator[Item]:
    """Submenus are spelt out, as in "Scene › End scene"."""
    for item in items:
        if not (item.enabled and item.name) or item.id == "palette":
            continue
        if item.menu:
            yield from _commands(item.menu(), f"{path}{item.name} › ")
        elif item.run:
            yield replace(item, text=path + item.name)


def _remoteness(typed: str, item: Item) -> int:
    """An exact name comes first, and what matches only in its small print last."""
    name = fold(item.text)
    if not typed or name == typed:
        return 0
    if name.startswith(typed):
        return 1
    return 2 if matches(typed, item.text) else 3


class Palette(Panel):
    def __init__(self, window: QWidget, search: Callable[[str], Sequence[Item]]) -> None:
        self._search_the_game, self._is_at_the_top = search, True
        self._all: list[Item] = []
        self.found: list[Item] = []
        self._search = Field("palette.search")
        self._nothing = Text(_("Nothing matches."), theme.DIM)
        self._list = QTreeWidget(columnCount=2)
        super().__init__(column(self._search, self._nothing, self._list, margins=8), theme.CARD, 10)
        self.setParent(window)
        restyle(self, edge="accent")
        self._search.setFixedHeight(px(32))
        self._search.textEdited.connect(self._narrow)
        self._search.left.connect(self.hide)
        self._search.installEventFilter(self)
        self._list.setProperty("look", "menu")
        self._list.setAccessibleName(_("Commands"))
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setMouseTracking(True)
        self._list.header().setStretchLastSection(False)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._list.setIconSize(QSize(px(16), px(16)))
        self._list.itemEntered.connect(self._list.setCurrentItem)
        self._list.itemClicked.connect(self._pick)
        self._list.currentItemChanged.connect(self._announce)

    def open(
        self, commands: Iterable[Item], subjects: Sequence[Item] = (), about: str = ""
    ) -> None:
        """Picking one of the `subjects` opens its own menu in the palette."""
        named: dict[str, Item] = {}
        for item in _commands(commands):
            named.setdefault(item.text, item)
        self._all = sorted([*named.values(), *subjects], key=lambda item: " › " in item.text)
        self._is_at_the_top = not about
        self._search.clear()
        self._search.prompt(about or _("Type a command, a name, or words to look for"))
        self._narrow("")
        self.show()
        self.raise_()
        self._search.setFocus()

    def _narrow(self, typed: str) -> None:
        found = (item for item in self._all if matches(typed, item.text, item.detail, item.tip))
        in_the_game = self._search_the_game(typed) if self._is_at_the_top else ()
        self.found = sorted([*found, *in_the_game], key=partial(_remoteness, fold(typed)))
        self._list.clear()
        self._list.addTopLevelItems([_row(item) for item in self.found])
        self._list.setCurrentIndex(self._list.model().index(0, 0))
        self._list.setVisible(bool(self.found))
        self._nothing.setVisible(not self.found)
        row_height, room = max(self._list.sizeHintForRow(0), 0), self.window().width()
        self._list.setFixedHeight(row_height * min(len(self.found), MOST_ROWS))
        width = min(px(WIDTH), room)
        self.setGeometry((room - width) // 2, px(56), width, self.sizeHint().height())

    def _announce(self, row: QTreeWidgetItem | None) -> None:
        self._search.setAccessibleDescription(row.text(0) if row else "")

    def _pick(self) -> None:
        if not self.found:
            return
        item = self.found[self._list.currentIndex().row()]
        if item.menu:
            self.open(item.menu(), about=item.text)
        elif item.run:
            self.window().setFocus()
            item.run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        key = key_name(event)
        if key in ("Up", "Down", "PgUp", "PgDown"):
            QApplication.sendEvent(self._list, event)
        elif key == "Return":
            self._pick()
        elif key == "Esc":
            self.window().setFocus()
        return key in ("Up", "Down", "PgUp", "PgDown", "Return", "Esc", "Tab")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()  # The game's keys wait while the palette is open.


def _row(item: Item) -> QTreeWidgetItem:
    row = QTreeWidgetItem(
        [f"{item.text}  {item.detail}".strip(), "›" if item.menu else item.key_label]
    )
    row.setIcon(0, theme.icon("check" if item.on else item.icon or "circle-small"))
    row.setTextAlignment(1, theme.RIGHT)
    return row
