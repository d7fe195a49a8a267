"""Pages under a row of titles."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.widgets.button import Strip
from ui.widgets.item import Item
from ui.widgets.layout import column, row


class Tabs(QWidget):
    """`pages` gives each id its title and its widget. `opened` runs when another comes forward."""

    def __init__(
        self, pages: Mapping[str, tuple[str, QWidget]], opened: Callable[[], object]
    ) -> None:
        super().__init__()
        self._pages, self._opened = pages, opened
        self._offered = list(pages)
        self.current = self._offered[0]
        self._titles, self._stack = Strip(32, gap=2), QStackedWidget()
        for _title, page in pages.values():
            self._stack.addWidget(page)
        self.setLayout(column(row(self._titles, margins=(8, 0, 4, 0)), (self._stack, 1), gap=8))
        self._present()

    def offer(self, ids: list[str]) -> None:
        self._offered = ids
        self.open(ids[0])

    def open(self, page: str) -> None:
        self.current = page
        self._present()
        self._opened()

    def _present(self) -> None:
        self._stack.setCurrentWidget(self._pages[self.current][1])
        self._titles.present(
            [
                Item(
                    f"tab.{page}",
                    self._pages[page][0],
                    partial(self.open, page),
                    on=page == self.current,
                    look="tab",
                )
                for page in self._offered
            ]
        )
