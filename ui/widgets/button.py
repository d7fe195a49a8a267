"""A button drawn from an Item, and rows of them."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget

from ui import theme
from ui.sprites import stamp_widget
from ui.translation import _
from ui.widgets.item import Item, key_name, show_menu
from ui.widgets.layout import Flow, tooltip
from ui.widgets.refusals import is_refused

HEIGHTS = {"button": 34, "chip": 24, "primary": 34, "flat": 30, "tab": 32, "outline": 30}
ICON = 16
GAP = 5
WIDEST_CHIP, MORE_WIDTH = 210, 32
MOST_WIDTHS = 4096

_widths: dict[object, int] = {}


def finish_typing() -> None:
    """Buttons don't take the focus, so the field that has it must be told to commit."""
    if typing := QApplication.focusWidget():
        typing.clearFocus()


def keeps_what_is_typed() -> bool:
    """`finish_typing`. After a typo, a click or a key must not go ahead as if all were well."""
    typing = QApplication.focusWidget()
    if is_refused(finish_typing) and typing:
        typing.setFocus()
        return False
    return True


@lru_cache(maxsize=1024)
def _tooltip(text: str, detail: str, tip: str, key: str) -> str:
    tip = tip or (f"{text} {detail}" if len(text) > 14 else "")
    return tooltip(f"{tip} ({key})" if tip and key else tip)


class Button(QAbstractButton):
    def __init__(self, item: Item, height: int | None = None) -> None:
        super().__init__()
        self._height = height
        #: Where a row is short of room, 1 drops the icon, 2 tightens, and 3 drops the key.
        self.squeeze = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._activate)
        self.item, self._looks = Item(""), tuple[object, ...]()
        self.present(item)

    def present(self, item: Item) -> None:
        was, self.item = self.item, item
        looks = item.looks
        if (was.id, was.tip, self._looks) == (item.id, item.tip, looks):
            return
        self._looks = looks
        self.setObjectName(item.id)
        self.setAccessibleName(item.name)
        self.setEnabled(item.enabled)
        self.setToolTip(_tooltip(item.text, item.detail, item.tip, item.key_label))
        self.updateGeometry()
        self.update()

    def _activate(self) -> None:
        if self.item.menu:
            show_menu(self.item.menu(), self, self.mapToGlobal(self.rect().bottomLeft()))
        elif self.item.run:
            self.item.run()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if keeps_what_is_typed():
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Return":
            self.click()
        else:
            super().keyPressEvent(event)

    def _face(self) -> QFont:
        item = self.item
        if item.look == "chip":
            return theme.font(12)
        return (
            theme.font(14, bold=True)
            if item.look == "primary"
            else theme.font(bold=item.on and item.look == "tab")
        )

    def _parts(self) -> list[tuple[str, str, float]]:
        """From left to right: each part's kind, its content and its width."""
        item, small = self.item, theme.font(theme.SMALL)
        parts: list[tuple[str, str, float]] = []
        if item.icon and not (self.squeeze and item.text):
            parts.append(("icon", item.icon, ICON - 2 * (item.look == "chip")))
        if item.text:
            below = theme.text_width(item.detail, small) if item.look != "chip" else 0
            parts.append(("text", item.text, max(theme.text_width(item.text, self._face()), below)))
        if item.detail and item.look == "chip":
            parts.append(("aside", item.detail, theme.text_width(item.detail, small)))
        shows_key = item.look not in ("flat", "outline") and not (
            item.look == "chip" and item.detail
        )
        if item.keys and shows_key and self.squeeze < 3:
            if item.key_label == "↵":
                parts.append(("icon", "keyboard-return", 14))
            elif len(item.key_label) == 1:
                parts.append(("aside", item.key_label, theme.text_width(item.key_label, small)))
        if item.menu and item.text:
            parts.append(("icon", "menu-down", 9))
        return parts

    def _padding(self) -> int:
        if self.squeeze == 2:
            return 4
        return 7 if self.squeeze or not self.item.text or self.item.look == "tab" else 9

    def wanted_width(self) -> int:
        key = (self._looks, self.squeeze)
        if key not in _widths:
            if len(_widths) > MOST_WIDTHS:
                _widths.clear()
            width = math.ceil(
                sum(part[2] + GAP for part in self._parts()) - GAP + 2 * self._padding()
            )
            _widths[key] = min(width, WIDEST_CHIP if self.item.look == "chip" else 400)
        return _widths[key]

    def sizeHint(self) -> QSize:
        return QSize(self.wanted_width(), self._height or HEIGHTS[self.item.look])

    def _colours(self) -> tuple[str | None, str | None, str]:
        """Fill, edge and ink."""
        item, hover = self.item, self.underMouse() and self.isEnabled()
        ink = theme.TEXT if self.isEnabled() else theme.FAINT
        if item.look == "primary" and self.isEnabled():
            return theme.ACCENT_HOVER if hover else theme.ACCENT, None, theme.GROUND
        if item.look == "chip" and item.on:
            return theme.ACCENT, None, theme.GROUND
        if item.look == "tab":
            return None, None, ink if item.on or hover else theme.DIM
        if item.look == "flat":
            return theme.RAISED if hover or item.on else None, None, ink
        if item.look == "outline":
            return theme.CARD if hover else None, theme.LINE, ink
        if item.on:
            return theme.ACCENT_WASH, theme.ACCENT, ink
        return (
            theme.RAISED if hover else theme.CARD,
            theme.RAISED if item.look == "chip" else None,
            ink,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        state = (self.squeeze, self.underMouse(), self.hasFocus(), self.isEnabled())
        stamp_widget(self, (self._looks, state), self._paint)

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        item, (fill, edge, ink) = self.item, self._colours()
        radius = rect.height() / 2 if item.look == "chip" else 7
        theme.draw_box(painter, rect, fill, radius, edge)
        if self.hasFocus():  # Two rings, so that one shows on any fill.
            theme.draw_box(painter, rect, None, radius, theme.GROUND, 3)
            theme.draw_box(painter, rect, None, radius, theme.TEXT, 1.5)
        if item.look == "tab" and item.on:
            theme.draw_box(
                painter, QRectF(6, rect.bottom() - 2, rect.width() - 12, 2), theme.ACCENT, 1
            )
        self._paint_parts(painter, rect, ink)

    def _paint_parts(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        item, parts = self.item, self._parts()
        spare = rect.width() - (sum(part[2] + GAP for part in parts) - GAP)
        shortfall = max(0.0, 2 * min(self._padding(), 5) - spare) if item.text else 0
        x = (spare + shortfall) / 2
        plain = ink != theme.TEXT
        quiet = ink if plain else theme.DIM
        for kind, content, width in parts:
            if kind == "icon":
                colour = ink if plain else item.colour or (theme.ACCENT if item.on else ink)
                size = ICON if content == "menu-down" else width + 2
                theme.draw_glyph(
                    painter, content, QPointF(x + width / 2, rect.center().y()), size, colour
                )
            elif kind == "aside":
                theme.draw_text(
                    painter,
                    QRectF(x, 0, width, rect.height()),
                    content,
                    quiet,
                    theme.font(theme.SMALL),
                )
            else:
                width -= shortfall
                self._paint_text(painter, QRectF(x, 0, width, rect.height()), ink, quiet)
            x += width + GAP

    def _paint_text(self, painter: QPainter, rect: QRectF, ink: str, quiet: str) -> None:
        item = self.item
        if item.colour and not item.icon and ink == theme.TEXT:
            ink = item.colour
        if item.detail and item.look != "chip":
            theme.draw_text(
                painter, rect.translated(0, 8), item.detail, quiet, theme.font(theme.SMALL)
            )
            rect = rect.translated(0, -7)
        theme.draw_text(painter, rect, item.text, ink, self._face())


def _pooled(
    pool: list[Button], items: Sequence[Item], parent: QWidget, height: int | None
) -> list[Button]:
    """Buttons are reused, which is quick and keeps the keyboard's focus where it was."""
    while len(pool) < len(items):
        pool.append(Button(items[len(pool)], height))
        pool[-1].setParent(parent)
        pool[-1].hide()
    for button, item in zip(pool, items, strict=False):
        button.present(item)
    return pool[: len(items)]


class Strip(QWidget):
    """One line of buttons. Those that don't fit go into a menu at its end."""

    def __init__(self, height: int, gap: int = 5, more: str = "more") -> None:
        super().__init__()
        self._more_id = more
        self.items: Sequence[Item] = ()
        self.extra: Callable[[], Sequence[Item]] | None = None
        self._pool: list[Button] = []
        self._gap = gap
        #: The left edge and width of each button that shows.
        self._places: list[tuple[int, int]] = []
        self._more = Button(Item("more"), min(height, HEIGHTS["button"]))
        self._more.setParent(self)
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(
        self, items: Sequence[Item], extra: Callable[[], Sequence[Item]] | None = None
    ) -> None:
        """`extra` goes in the menu however much room there is."""
        self.items, self.extra = items, extra
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _fit(self, buttons: list[Button]) -> list[tuple[int, int]]:
        """Places for as many as there is room for, squeezed as little as may be."""
        gap, whole, widths = self._gap, self.width(), list[int]()
        can_squeeze = [button for button in buttons if button.item.look != "chip"]
        for button in buttons:
            button.squeeze = 0
        # If they overflow even with no keys, the keys stay.
        for squeeze in (0, 1, 2, 3, 2) if can_squeeze else (0,):
            for button in can_squeeze:
                button.squeeze = squeeze
            widths = [button.wanted_width() + gap for button in buttons]
            if sum(widths) - gap <= whole:
                break
        overflows = bool(self.extra) or sum(widths) - gap > whole
        room, x, places = whole + gap - overflows * (MORE_WIDTH + gap), 0, []
        for width in widths:
            if room - x < min(width, 110):
                break
            places.append((x, min(width, room - x) - gap))
            x += min(width, room - x)
        return places

    def _arrange(self) -> None:
        buttons = _pooled(self._pool, self.items, self, self.height())
        places = self._fit(buttons)
        for button, place, was in zip_longest(self._pool, places, self._places):
            if place and place != was:
                button.setGeometry(place[0], 0, place[1], self.height())
            if bool(place) != bool(was):
                button.setVisible(bool(place))
        self._places, shown = places, len(places)
        x = sum(places[-1]) + self._gap if places else 0
        rest, extra = self.items[shown:], self.extra
        if rest or extra:
            self._more.present(
                Item(
                    self._more_id,
                    icon="dots-horizontal",
                    tip=_("More"),
                    look="chip",
                    on=any(item.on for item in rest),
                    menu=lambda: [*rest, *(extra() if extra else ())],
                )
            )
            self._more.setGeometry(x, 0, MORE_WIDTH, self.height())
        self._more.setVisible(bool(rest or extra))


class Chips(Flow):
    """Buttons wrapped into as many lines as they need."""

    def __init__(self) -> None:
        super().__init__()
        self._pool: list[Button] = []

    def present(self, items: Sequence[Item]) -> None:
        self.show_only(_pooled(self._pool, items, self, None))
