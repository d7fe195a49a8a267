"""What the window says to a screen reader."""

from PySide6.QtGui import QAccessible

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
