"""Pages under a row of titles."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from ui import theme
from ui.translation import _
from ui.widgets.half_typed import finish_typing
from ui.widgets.item import Item
from ui.widgets.layout import Panel, column


class Page(NamedTuple):
    title: str
    #: The page or, for one that can wait until it is opened, what gives the same one each time.
    widget: QWidget | Callable[[], QWidget]
    #: Runs when the page comes forward, and on `Tabs.refresh` while it is there.
    refresh: Callable[[], object]
    #: Shown in place of the title.
    icon: str = ""


class Tabs(QTabWidget):
    """A page with no title has no tab, and is reached with `open`."""

    def __init__(self, pages: Mapping[str, Page]) -> None:
        super().__init__(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self._pages, self._keys = pages, list(pages)
        self.setIconSize(QSize(theme.px(16), theme.px(16)))
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabBar().setAccessibleName(_("Pages"))
        for page in pages.values():
            place = self.addTab(Panel(column()), "" if page.icon else page.title.replace("&", "&&"))
            self.tabBar().setAccessibleTabName(place, page.title)
            if page.icon:
                self.setTabIcon(place, theme.icon(page.icon))
                self.setTabToolTip(place, page.title)
        self._show_tabs([key for key, page in pages.items() if page.title])
        self._fill()
        self.tabBarClicked.connect(finish_typing)
        self.currentChanged.connect(self.refresh)

    @property
    def current(self) -> str:
        return self._keys[self.currentIndex()]

    def offer(self, ids: list[str]) -> None:
        self._show_tabs(ids)
        self.open(ids[0])

    def _show_tabs(self, ids: list[str]) -> None:
        self._offered = ids
        with QSignalBlocker(self):
            for place, key in enumerate(self._keys):
                self.setTabVisible(place, key in ids)

    def open(self, page: str) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self._keys.index(page))
        self.refresh()

    def refresh(self) -> None:
        self._fill()
        self._pages[self.current].refresh()

    def _fill(self) -> None:
        given, holder = self._pages[self.current].widget, self.currentWidget().layout()
        if holder and not holder.count():
            holder.addWidget(given if isinstance(given, QWidget) else given())

    def items(self) -> list[Item]:
        return [
            Item(
                f"tab.{key}",
                self._pages[key].title,
                partial(self.open, key),
                on=key == self.current,
            )
            for key in self._offered
        ]
