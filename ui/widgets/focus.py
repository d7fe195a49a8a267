"""Where the keyboard goes on a page that is redrawn after every step."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from ui.widgets.fields import Field


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _laid_out(inner)


def controls(widget: QWidget) -> Iterator[QWidget]:
    """All that Tab stops at, in reading order."""
    if not (widget.isVisible() and widget.isEnabled()):
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
        return
    layout = widget.layout()
    children = [
        child for child in widget.children() if isinstance(child, QWidget) and not child.isWindow()
    ]
    children.sort(key=lambda child: (child.geometry().center().y() // 16, child.x()))
    for child in dict.fromkeys([*(_laid_out(layout) if layout else ()), *children]):
        yield from controls(child)


def order_tabs(page: QWidget) -> None:
    """Qt's own order is that of creation, which puts a chip that came later at the very end."""
    for one, following in pairwise(list(controls(page))):
        QWidget.setTabOrder(one, following)


def go_to(page: QWidget, name: str) -> QWidget | None:
    """Focus the control with this name, or the first one in the card that has it."""
    found = (control for named in page.findChildren(QWidget, name) for control in controls(named))
    control = next(found, None)
    if isinstance(control, Field):
        control.start_typing()
    elif control:
        control.setFocus(Qt.FocusReason.ShortcutFocusReason)
    return control
