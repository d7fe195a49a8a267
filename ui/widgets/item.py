"""Something that the user can do, as data. Buttons, menus and keys are all made from these."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, TypeVar

from PySide6.QtCore import QKeyCombination, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bosque import Option
from ui import theme
from ui.widgets.flags import without
from ui.widgets.layout import tooltip

T = TypeVar("T")

Look = Literal["button", "chip", "primary", "flat", "tab", "outline"]
KEY_SIGNS = {"Return": "↵", "Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


@dataclass(frozen=True)
class Item:
    """Two are equal if they look the same, whatever they do."""

    id: str
    text: str = ""
    run: Callable[[], object] | None = field(default=None, compare=False)
    icon: str = ""
    #: As QKeySequence writes them. The first is the one shown.
    keys: tuple[str, ...] = ()
    #: None for one that is done, and not switched on or off.
    on: bool | None = None
    enabled: bool = True
    tip: str = ""
    look: Look = "button"
    #: A second, smaller line, or on a chip a quieter ending.
    detail: str = ""
    colour: str = ""
    menu: "Callable[[], Sequence[Item]] | None" = field(default=None, compare=False)

    def as_icon(self) -> "Item":
        """For a button with no words. They go to its tooltip."""
        return replace(self, text="", tip=self.text, look="flat")

    @property
    def name(self) -> str:
        return self.text or self.tip

    @property
    def key_label(self) -> str:
        if not self.keys:
            return ""
        key = KEY_SIGNS.get(self.keys[0], self.keys[0])
        native = QKeySequence.SequenceFormat.NativeText
        return key if len(key) == 1 else QKeySequence(key).toString(native)


SEPARATOR = Item("-")


def choice(
    id: str, options: Mapping[T, str], chosen: T, pick: Callable[[T], object], **more: Any
) -> Item:
    """A chip that drops down a list of values."""

    def menu() -> list[Item]:
        return [Item(str(v), text, partial(pick, v), on=v == chosen) for v, text in options.items()]

    defaults: dict[str, Any] = {"text": options.get(chosen, ""), "look": "chip"}
    return Item(id, menu=menu, **defaults | more)


def toggle(id: str, text: str, on: bool, switch: Callable[[bool], object], **more: Any) -> Item:
    return Item(id, text, partial(switch, not on), on=on, look="chip", **more)


def offering(options: Iterable[Option[T]], pick: Callable[[T], object], **looks: Any) -> list[Item]:
    """The options of a prompt. `pick` is given the reply of the one that is picked."""
    items: list[Item] = []
    for option in options:
        if option.starts_a_group and items:
            items.append(SEPARATOR)
        item = Item(
            option.id,
            option.text,
            None if option.reply is None else partial(pick, option.reply),
            on=option.is_chosen,
            enabled=not option.closed,
            tip=option.closed or option.about,
            detail=option.cost,
            menu=partial(offering, option.options, pick) if option.options else None,
        )
        items.append(replace(item, **looks))
    return items


def fill_menu(menu: QMenu, items: Iterable[Item]) -> None:
    for item in items:
        text = f"{item.text}  {item.detail}".strip().replace("&", "&&").replace("\t", " ")
        if item is SEPARATOR:
            menu.addSeparator()
            continue
        if item.menu:
            submenu = menu.addMenu(text)
            fill_menu(submenu, item.menu())
            action = submenu.menuAction()
        else:
            action = menu.addAction(f"{text}\t{item.key_label}" if item.keys else text)
        action.setObjectName(item.id)
        action.setEnabled(item.enabled)
        if item.tip:
            menu.setToolTipsVisible(True)
            action.setToolTip(tooltip(item.tip))
        action.setCheckable(item.on is not None and not item.menu)
        action.setChecked(bool(item.on))
        if item.on or item.icon:
            action.setIcon(theme.icon("check", theme.ACCENT) if item.on else theme.icon(item.icon))
        if item.run:
            action.triggered.connect(lambda _checked=False, run=item.run: run())


def is_on_wayland() -> bool:
    return QGuiApplication.platformName() == "wayland"


def show_menu(items: Iterable[Item], parent: QWidget, at: QPoint) -> None:
    menu = QMenu(parent.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill_menu(menu, items)
    if is_on_wayland():  # Only the desktop knows where the screen ends, and Weston doesn't look.
        furthest = parent.window().geometry().right() - menu.sizeHint().width()
        at = QPoint(min(at.x(), furthest), at.y())
    menu.popup(at)


def key_name(event: QKeyEvent) -> str:
    """A key as `Item.keys` names it, whatever the keyboard's layout."""
    modifiers = without(event.modifiers(), Qt.KeyboardModifier.KeypadModifier)
    typed = event.text().strip().upper()
    if not modifiers and len(typed) == 1 and typed.isprintable() and ord(typed) != event.key():
        return typed  # AltGr+2 can arrive as a bare 2 that types “@”.
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else Qt.Key(event.key())
    if 0x20 < event.key() < 0x7F and not chr(event.key()).isalpha():
        # Some keyboard layouts need Shift for digits and signs.
        modifiers = without(modifiers, Qt.KeyboardModifier.ShiftModifier)
    return QKeySequence(QKeyCombination(modifiers, key)).toString()


def flattened(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        if item.menu and item.enabled:
            yield from flattened(item.menu())


def item_for_key(items: Iterable[Item], key: str) -> Item | None:
    return next((item for item in items if key in item.keys and item.enabled and item.run), None)
