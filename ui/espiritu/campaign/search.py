"""What Ctrl+K finds in the campaign, and where each find leads."""

from functools import partial

from PySide6.QtCore import QObject

from rules.espiritu.campaign.writing.finder import Finder, Found
from ui.espiritu.pages.side_pages import SidePages
from ui.idle_task import IdleTask
from ui.session import Session
from ui.widgets import Item

#: The scenery is painted first.
READ_AFTER_MS = 4000


class Search(QObject):
    def __init__(self, session: Session, tabs: SidePages) -> None:
        super().__init__(tabs)
        self._session, self._tabs, self._finder = session, tabs, Finder(session.table)
        self.reading = IdleTask(self)
        self.reading.start(self._finder.reading(), READ_AFTER_MS)

    def items(self, query: str) -> list[Item]:
        return [
            Item(
                f"found.{n}", each.title, partial(self._open, each), _icon(each), detail=each.about
            )
            for n, each in enumerate(self._finder.find(query))
        ]

    def _open(self, found: Found) -> None:
        table = self._session.table
        if found.note:
            self._tabs.read(found.note)
        elif found.scene is None:
            self._session.informed.emit(f"{found.title}\n{found.text}")
        else:
            if found.scene != table.scene:
                self._session.attempt(partial(table.go_to, found.scene))
            if found.is_a_line:
                self._tabs.look_up(found.title)


def _icon(found: Found) -> str:
    if found.note:
        return "notebook-outline"
    if found.scene is None:
        return "gavel"
    return "history" if found.is_a_line else "flag-outline"
