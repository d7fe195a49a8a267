"""Pages under a row of titles."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from ui import theme
from ui.translation import _
from ui.widgets.half_typed import finish_typing
from ui.widgets.item import Item
from ui.widgets.layout import column, row


class Tab(NamedTuple):
    title: str
    #: The page or, for one that can wait until it is opened, what gives the same one each time.
    widget: QWidget | Callable[[], QWidget]
    #: Runs when the page comes forward, and on `Tabs.refresh` while it is there.
    refresh: Callable[[], object]
    #: Shown in place of the title.
    icon: str = ""


class Tabs(QWidget):
    """A page with no title has no tab, and is reached with `open`."""

    #: A page has been asked for, so the panel that it is on must not stay folded.
    called_up = Signal()

    def __init__(self, pages: Mapping[str, Tab]) -> None:
        super().__init__()
        self._pages, self._offered = pages, list[str]()
        self.bar, self._stack = QTabBar(), QStackedWidget()
        self.bar.setAccessibleName(_("Pages"))
        self.bar.setIconSize(QSize(theme.px(16), theme.px(16)))
        self.bar.setDrawBase(False)
        self.bar.setExpanding(False)
        self.bar.setUsesScrollButtons(False)
        self.bar.setElideMode(Qt.TextElideMode.ElideRight)
        self.bar.tabBarClicked.connect(finish_typing)
        self.bar.tabBarClicked.connect(self._open_tab)
        self.bar.currentChanged.connect(self._open_tab)
        self.setLayout(column(row(self.bar, margins=(8, 0, 0, 0)), (self._stack, 1), gap=8))
        self._show_tabs([key for key, page in pages.items() if page.title])
        self._bring_forward(self._offered[0])

    def offer(self, ids: list[str], opened: str = "") -> None:
        self._show_tabs(ids)
        self.open(opened or ids[0])

    def _show_tabs(self, ids: list[str]) -> None:
        self._offered = ids
        with QSignalBlocker(self.bar):
            while self.bar.count():
                self.bar.removeTab(0)
            for page in (self._pages[key] for key in ids):
                place = self.bar.addTab("" if page.icon else page.title.replace("&", "&&"))
                self.bar.setAccessibleTabName(place, page.title)
                if page.icon:
                    self.bar.setTabIcon(place, theme.icon(page.icon))
                    self.bar.setTabToolTip(place, page.title)

    def _open_tab(self, place: int) -> None:
        if place >= 0 and self._offered[place] != self.current:
            self.open(self._offered[place])

    def open(self, page: str) -> None:
        self._bring_forward(page)
        self.refresh()

    def call_up(self, page: str) -> None:
        self.called_up.emit()
        self.open(page)

    def refresh(self) -> None:
        self._pages[self.current].refresh()

    def _bring_forward(self, page: str) -> None:
        self.current, given = page, self._pages[page].widget
        widget = given if isinstance(given, QWidget) else given()
        if self._stack.indexOf(widget) < 0:
            self._stack.addWidget(widget)
        self._stack.setCurrentWidget(widget)
        if page in self._offered:
            self.bar.setCurrentIndex(self._offered.index(page))

    def items(self) -> list[Item]:
        return [
            Item(
                f"tab.{key}",
                self._pages[key].title,
                partial(self.call_up, key),
                on=key == self.current,
            )
            for key in self._offered
        ]
