"""A push button that shows an Item."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QFont,
    QIcon,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QSizePolicy, QStyleOptionButton

from ui import theme
from ui.theme import px
from ui.widgets.flags import without
from ui.widgets.half_typed import keeps_what_is_typed
from ui.widgets.item import Item, fill_menu, is_on_wayland, key_name, show_menu
from ui.widgets.layout import STRETCH, paint_text_in, restyle, row, tooltip

HEIGHTS = {"button": 34, "chip": 24, "primary": 34, "flat": 30, "tab": 32, "outline": 30}
ICON, GAP, PADDING = 16, 5, 8
WIDEST, WIDEST_CHIP = 400, 210
#: A text that is longer may be cut short, so it goes in the tooltip too.
ALWAYS_FITS = 14


class Button(QPushButton):
    """The game decides whether a button is on, so a click doesn't toggle it."""

    def __init__(self, item: Item, height: int | None = None) -> None:
        super().__init__()
        self._height = height
        #: After the text, and quieter: a key, a cost, or a menu's arrow.
        self._aside = QLabel(textFormat=Qt.TextFormat.PlainText)
        self._aside.setFont(theme.font(theme.SMALL))
        self.setLayout(row(STRETCH, self._aside, margins=(0, 0, PADDING - 2, 0)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._run)
        self.item = item
        self._show(item)
        self.toggled.connect(self._toggled)

    def present(self, item: Item) -> None:
        was, self.item = self.item, item
        if item != was or bool(item.menu) != bool(was.menu):
            self._show(item)

    def _show(self, item: Item) -> None:
        is_filled = item.enabled and (item.look == "primary" or (item.look == "chip" and item.on))
        tip = item.tip or (f"{item.text} {item.detail}" if len(item.text) > ALWAYS_FITS else "")
        self.setObjectName(item.id)
        self.setAccessibleName(item.name)
        self.setAccessibleDescription(" ".join(filter(None, [item.detail, item.text and item.tip])))
        self.setToolTip(tooltip(f"{tip} ({item.key_label})" if tip and item.keys else tip))
        self.setEnabled(item.enabled)
        self.setCheckable(item.on is not None)
        self.setChecked(bool(item.on))
        ink = (
            theme.GROUND if is_filled else item.colour or (theme.ACCENT if item.on else theme.TEXT)
        )
        self.setIcon(theme.icon(item.icon, ink, px(ICON)) if item.icon else QIcon())
        self.setIconSize(QSize(px(ICON + 2 if item.text else ICON), px(ICON)))
        self._aside.setText(_aside(item))
        paint_text_in(self._aside, theme.GROUND if is_filled else theme.DIM)
        restyle(self, look=item.look, aside=bool(_aside(item)))
        is_tinted = item.colour and item.enabled and not (item.icon or is_filled)
        tint = f"Button {{ color: {theme.qcolor(item.colour).name()}; }}" if is_tinted else ""
        if tint != self.styleSheet():
            self.setStyleSheet(tint)
        # The font is set last, since a change of style puts the old one back.
        self.setFont(_font(item))
        self._wanted_width = wanted_width(item)
        self._give_menu()
        self._fit_text()
        self.updateGeometry()

    def _give_menu(self) -> None:
        if self.item.menu and not self.menu():
            self.setMenu(menu := QMenu(self))
            menu.aboutToShow.connect(self._fill_menu)
        elif self.menu() and not self.item.menu:
            self.menu().deleteLater()
            self.setMenu(None)  # type: ignore[arg-type]

    def _fill_menu(self) -> None:
        for submenu in self.menu().findChildren(QMenu):
            submenu.deleteLater()
        self.menu().clear()
        fill_menu(self.menu(), self.item.menu() if self.item.menu else ())

    def _run(self) -> None:
        if self.item.run and not self.item.menu:
            self.item.run()

    def nextCheckState(self) -> None: ...

    def _toggled(self, is_checked: bool) -> None:
        """A screen reader toggles it, and doesn't click."""
        if is_checked != bool(self.item.on):
            self.setChecked(bool(self.item.on))
            self.click()

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        # The menu's arrow is already in the aside, so Qt must not draw another.
        option.features = without(option.features, option.ButtonFeature.HasMenu)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not keeps_what_is_typed():
            return
        if self.item.menu and is_on_wayland():  # Under Wayland, Qt can't place a button's own menu.
            show_menu(self.item.menu(), self, self.mapToGlobal(self.rect().bottomLeft()))
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) in ("Return", "Space"):
            self.click()
        else:
            event.ignore()  # Keys such as the arrows are left for the game.

    def _fit_text(self) -> None:
        """Qt would cut a long text off at both ends."""
        item, face = self.item, self.font()
        room = self.width() - whole_width(item) + _text_width(item) + px(PADDING)
        shown = (theme.elided(line, face, room) for line in _lines(item))
        self.setText("\n".join(shown).replace("&", "&&"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def wanted_width(self) -> int:
        return self._wanted_width

    def sizeHint(self) -> QSize:
        return QSize(self.wanted_width(), px(self._height or HEIGHTS[self.item.look]))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(2 * ICON), px(WIDEST)))


def _font(item: Item) -> QFont:
    if item.look == "primary":
        return theme.font(14, bold=True)
    return theme.font(12 if item.look == "chip" or item.detail else theme.BODY)


def _key(item: Item) -> str:
    """Only a key of one sign is shown, and only where there is room for it."""
    has_room = item.look not in ("flat", "outline") and not (item.look == "chip" and item.detail)
    return item.key_label if has_room and len(item.key_label) == 1 else ""


def _lines(item: Item) -> list[str]:
    if item.look == "primary":
        return [*filter(None, [f"{item.text} {_key(item)}".strip(), item.detail])]
    return [item.text, item.detail] if item.detail and item.look != "chip" else [item.text]


def _aside(item: Item) -> str:
    if item.look == "primary":
        return ""
    detail = item.detail if item.look == "chip" else ""
    arrow = "▾" if item.menu and item.text else ""
    return " ".join(filter(None, (detail, _key(item), arrow)))


def _text_width(item: Item) -> float:
    return max((theme.text_width(line, _font(item)) for line in _lines(item)), default=0)


def wanted_width(item: Item) -> int:
    return min(whole_width(item), px(WIDEST_CHIP if item.look == "chip" else WIDEST))


def whole_width(item: Item) -> int:
    aside = theme.text_width(_aside(item), theme.font(theme.SMALL))
    icon = px(ICON) if item.icon else 0
    parts = [width for width in (icon, _text_width(item), aside) if width]
    padding = PADDING - 2 if item.look != "chip" and aside else PADDING
    return round(sum(parts)) + px(GAP * (len(parts) - 1) + 2 * padding)
