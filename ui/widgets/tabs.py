"""Pages under a row of titles."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.widgets.button import Strip
from ui.widgets.item import Item
from ui.widgets.layout import column, row


class Page(NamedTuple):
    title: str
    #: The page or, for one that can wait until it is opened, what gives the same one each time.
    widget: QWidget | Callable[[], QWidget]
    #: Runs when the page comes forward, and on `Tabs.refresh` while it is there.
    refresh: Callable[[], object]
    #: Shown in place of the title.
    icon: str = ""


class Tabs(QWidget):
    """A page with no title has no tab, and is reached with `open`."""

    def __init__(self, pages: Mapping[str, Page]) -> None:
        super().__init__()
        self._pages = pages
        self._offered = [key for key, page in pages.items() if page.title]
        self._titles, self._stack = Strip(32, gap=2), QStackedWidget()
        for page in pages.values():
            if isinstance(page.widget, QWidget):
                self._stack.addWidget(page.widget)
        self.setLayout(column(row(self._titles, margins=(8, 0, 4, 0)), (self._stack, 1), gap=8))
        self._bring_forward(self._offered[0])

    def offer(self, ids: list[str]) -> None:
        self._offered = ids
        self.open(ids[0])

    def open(self, page: str) -> None:
        self._bring_forward(page)
        self.refresh()

    def refresh(self) -> None:
        self._pages[self.current].refresh()

    def _bring_forward(self, page: str) -> None:
        self.current = page
        given = self._pages[page].widget
        widget = given if isinstance(given, QWidget) else given()
        if self._stack.indexOf(widget) < 0:
            self._stack.addWidget(widget)
        self._stack.setCurrentWidget(widget)
        self._titles.present(self.items())

    def items(self) -> list[Item]:
        return [self._tab(key) for key in self._offered]

    def _tab(self, key: str) -> Item:
        title, icon = self._pages[key].title, self._pages[key].icon
        text, tip = ("", title) if icon else (title, "")
        return Item(
            f"tab.{key}",
            text,
            partial(self.open, key),
            icon,
            on=key == self.current,
            tip=tip,
            look="tab",
        )
