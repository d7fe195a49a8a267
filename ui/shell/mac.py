"""What a Mac expects of a program: a menu bar, and files that Finder hands over."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QAction, QFileOpenEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ui.translation import _
from ui.widgets.item import Item, fill_menu

ON_MAC = sys.platform == "darwin"
#: macOS moves these to the menu with the program's name.
ROLES = {"about": QAction.MenuRole.AboutRole, "quit": QAction.MenuRole.QuitRole}


def with_own_keys(text: str) -> str:
    """Keys that a text names, as this keyboard shows them."""
    if not ON_MAC:
        return text
    for name, sign in {"Ctrl+Shift+": "⇧⌘", "Ctrl+Mayús+": "⇧⌘", "Ctrl+": "⌘", "Alt+": "⌥"}.items():
        text = text.replace(name, sign)
    return text


class MenuBar(QMenuBar):
    """With no parent, it serves every window, the players' too."""

    def __init__(self, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__()
        self._items, self.menu = items, self.addMenu("")
        self.menu.aboutToShow.connect(self.fill)
        self.fill()

    def fill(self) -> None:
        self.menu.setTitle(_("Game"))
        self.menu.clear()
        for submenu in self.menu.findChildren(QMenu):
            submenu.deleteLater()
        fill_menu(self.menu, self._items())
        for action in self.menu.findChildren(QAction):
            # Left to itself, Qt guesses from the words: “Quitar…” would become Quit.
            action.setMenuRole(ROLES.get(action.objectName(), QAction.MenuRole.NoRole))
            # The window reads its own keys. A menu's would act while the GM types.
            action.setText(action.text().replace("\t", "    "))


class FilesFromFinder(QObject):
    def __init__(self, parent: QWidget, take: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._take = take
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._take(Path(event.file()))
            return True
        return False
