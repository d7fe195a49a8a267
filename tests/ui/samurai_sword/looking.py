"""What the window says to the eye, and to a screen reader."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

from ui.widgets import Button, Text

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description


def heard(widget):
    return QAccessible.queryAccessibleInterface(widget)


def parts(interface):
    """It and all that is inside it, on screen or not."""
    yield interface
    for n in range(interface.childCount()):
        yield from parts(interface.child(n))


def said(gm, name):
    return heard(gm.find(name)).text(DESCRIPTION)


def read(gm, name):
    """The labels of a panel, one after another."""
    labels = (p for p in parts(heard(gm.find(name))) if p.role() == QAccessible.Role.StaticText)
    return " | ".join(filter(None, (label.text(NAME) for label in labels)))


def cards_shown(gm):
    names = (w.objectName() for w in gm.window.findChildren(QWidget) if w.isVisible())
    return {name.removeprefix("card.") for name in names if name.startswith("card.")}


def all_words(gm):
    """Everything that the window could say, in hidden widgets and tooltips too.

    The rules are left out, since they name every card.
    """
    words = [line.text for line in gm.chronicle]
    listed = gm.window.findChild(QWidget, "reference")
    for widget in gm.window.findChildren(QWidget):
        if listed and listed.isAncestorOf(widget):
            continue
        words += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        words += [widget.objectName(), str(widget.property("text"))]
    return " ".join(words).lower()


def cut(widget):
    """The labels and buttons on screen that are shortened, or too small for their text."""
    found = set()
    for label in (each for each in widget.findChildren(Text) if each.isVisible() and each.text()):
        widest = max(map(label.fontMetrics().horizontalAdvance, label.text().split()))
        needed = label.heightForWidth(label.width()) if label.wordWrap() else 0
        is_inside = label.parentWidget().rect().contains(label.geometry())
        is_whole = QLabel.text(label) == label.text() and widest <= label.width() + 1
        if not (is_whole and is_inside and needed <= label.height()):
            found.add(label.text())
    buttons = (each for each in widget.findChildren(Button) if each.isVisible())
    return found | {button.item.text for button in buttons if "…" in button.text()}
