"""Rows of buttons. The buttons are used again, which keeps the keyboard's focus where it was."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from ui.theme import px
from ui.translation import _
from ui.widgets.button import HEIGHTS, Button, wanted_width, whole_width
from ui.widgets.flow import Flow
from ui.widgets.item import Item
from ui.widgets.layout import STRETCH, row

#: A button may be cut short to this.
NARROWEST = 100


def _pooled(pool: list[Button], items: Sequence[Item], height: int | None) -> list[Button]:
    pool += [Button(item, height) for item in items[len(pool) :]]
    for button, item in zip(pool, items, strict=False):
        button.present(item)
    return pool[: len(items)]


def _without_icon(item: Item) -> Item:
    return replace(item, icon="") if item.text and item.look != "chip" else item


def _widest(widths: Sequence[int], room: int) -> int:
    """How wide the widest may be, for all of these to fit."""
    for done, width in enumerate(sorted(widths)):
        if width > (share := room // (len(widths) - done)):
            return share
        room -= width
    return room + sum(widths)


class Strip(QWidget):
    """One line of buttons. Short of room they drop their icons, and then go into a menu."""

    def __init__(self, height: int, gap: int = 5, more: str = "more") -> None:
        super().__init__()
        self.items: Sequence[Item] = ()
        self.extra: Callable[[], Sequence[Item]] | None = None
        #: This many buttons always stay on the row, even if they must be cut short.
        self.fewest = 1
        self._height, self._pool = height, list[Button]()
        self._more = Button(
            Item(more, _("More"), look="chip", menu=self._the_rest), min(height, HEIGHTS["button"])
        )
        self._more.setFixedWidth(self._more.wanted_width())
        self._rest: Sequence[Item] = ()
        self._is_arranging = False
        self._row = row(self._more, STRETCH, gap=gap)
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self._more.hide()
        self.setFixedHeight(px(height))
        self.setMinimumWidth(self._more.width())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(
        self, items: Sequence[Item], extra: Callable[[], Sequence[Item]] | None = None
    ) -> None:
        """`extra` goes in the menu however much room there is."""
        self.items, self.extra = items, extra
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._is_arranging:  # A button that is being shown can't be hidden meanwhile.
            self._arrange()

    def _widths(self, items: Sequence[Item]) -> list[int]:
        return [wanted_width(item) + self._row.spacing() for item in items]

    def _fitting(self) -> list[tuple[Item, int]]:
        """The buttons that there is room for, each with its width."""
        room, items = self.width() + self._row.spacing(), self.items
        if sum(widths := self._widths(items)) > room:
            widths = self._widths(items := [*map(_without_icon, items)])
        if self.extra or sum(widths) > room:
            room -= self._more.width() + self._row.spacing()
        fitting, widest = [], max(_widest(widths[: self.fewest], room), px(NARROWEST))
        for item, width in zip(items, (min(each, widest) for each in widths), strict=True):
            if room < min(width, px(NARROWEST)):
                break
            fitting.append((item, min(width, room) - self._row.spacing()))
            room -= width
        return fitting

    def _left_out(self, shown: Sequence[Item]) -> Sequence[Item]:
        return self.items[len(shown) :]

    def _is_more_lit(self) -> bool:
        return any(item.on for item in self._rest)

    def _the_rest(self) -> list[Item]:
        return [*self._rest, *(self.extra() if self.extra else ())]

    def _arrange(self) -> None:
        width, fitting, self._is_arranging = self.width(), self._fitting(), True
        _pooled(self._pool, [item for item, _width in fitting], self._height)
        for place, button in enumerate(self._pool):
            if button.parent() is not self:
                self._row.insertWidget(place, button)
            if place < len(fitting):
                button.setFixedWidth(fitting[place][1])
            button.setVisible(place < len(fitting))
        self._rest = self._left_out([item for item, _width in fitting])
        self._more.present(replace(self._more.item, on=self._is_more_lit() or None))
        self._more.setVisible(bool(self._rest or self.extra))
        self._is_arranging = False
        if self.width() != width:  # Showing a button has Qt lay its neighbours out at once.
            self._arrange()


class WholeStrip(Strip):
    """A strip that never cuts a button short. Those that are on are the last to go in the menu."""

    def __init__(self, height: int, more: Item, gap: int = 5) -> None:
        super().__init__(height, gap, more.id)
        #: No more buttons than this stay on the row, unless they are on.
        self.most = 0
        self.name_the_menu(more)

    def name_the_menu(self, more: Item) -> None:
        """It holds from the next `present`."""
        self._is_named_as_on = bool(more.on)
        self._more.present(replace(more, on=more.on or None, menu=self._the_rest))
        self._more.setFixedWidth(self._more.wanted_width())
        self.setMinimumWidth(self._more.width())

    def _fitting(self) -> list[tuple[Item, int]]:
        items, gap = self.items, self._row.spacing()
        room = self.width() + gap
        widths = [*map(whole_width, items)]
        if self.extra or len(items) > self.most or sum(width + gap for width in widths) > room:
            room -= self._more.width() + gap
        if sum(width + gap for width in widths[: self.most]) > room:
            items = [*map(_without_icon, items)]
            widths = [*map(whole_width, items)]
        places: list[int] = []
        for place, item in sorted(enumerate(items), key=lambda each: not each[1].on):
            if (item.on or len(places) < self.most) and widths[place] + gap <= room:
                places.append(place)
                room -= widths[place] + gap
        return [(items[place], widths[place]) for place in sorted(places)]

    def _left_out(self, shown: Sequence[Item]) -> Sequence[Item]:
        ids = {item.id for item in shown}
        return [item for item in self.items if item.id not in ids]

    def _is_more_lit(self) -> bool:
        return self._is_named_as_on or super()._is_more_lit()


class Chips(Flow):
    """Buttons wrapped into as many lines as they need."""

    def __init__(self) -> None:
        super().__init__()
        self._pool: list[Button] = []

    def present(self, items: Sequence[Item]) -> None:
        self.show_only(_pooled(self._pool, items, None))
