"""Walks through every page of a fight, for the tests that hold for all of them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from ui.widgets import Button
from ui.widgets.item import flattened


def tour(gm):
    """Yields at each stop."""
    for keys in (["A"], ["R"], ["B"], ["M"], ["Esc", "Esc", "T"], ["Esc", "A"]):
        gm.press(*keys)
        yield
    gm.roll(4, -4)
    yield
    gm.press("2")
    yield
    gm.press("Return", "P", "G")
    yield
    for page in ("sheet", "aspects", "notes", "library"):
        gm.click(f"tab.{page}")
        yield
    gm.press("Ctrl+U")
    yield
    for detail in ("sheet.gear", "add_stunt"):
        gm.click(detail)
        yield
        gm.click("sheet.close")
    gm.menu("sheet.more", "companion")
    yield
    gm.click("sheet.back")
    gm.menu("scene", "house_rules")
    yield
    gm.press("Ctrl+3")
    yield
    gm.menu("scene", "end_scene")
    gm.press("Ctrl+2")
    yield
    gm.click("go_on")
    gm.window.session.do({"type": "party_roll", "skill": "cazar"})
    yield
    gm.click("skill.lirael.arco")
    yield
    gm.press("Esc", "Esc", "Ctrl+1")
    for key in [tool.key for tool in gm.screen.editor.tools.values() if tool.key]:
        gm.press(key)
        yield
    gm.press("V")
    for spot in (gm.zone("camp"), gm.border("camp", "ruins")):
        gm.click_at(spot)
        yield
    for key in ("Ctrl+H", "Ctrl+K", "F1", "Ctrl+N"):
        gm.press(key)
        yield
        gm.press("Esc")


def showing(gm):
    return [widget for widget in gm.window.findChildren(QWidget) if widget.isVisible()]


def controls(gm):
    return [
        w for w in showing(gm) if w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
    ]


def items(gm):
    """Of every button, every key and every menu, submenus included."""
    buttons = [widget.item for widget in showing(gm) if isinstance(widget, Button)]
    return list(flattened([*buttons, *gm.screen.key_items(), *gm.screen.subjects()[:1]]))


def words(gm):
    found = {text for item in items(gm) for text in (item.text, item.tip, item.detail)}
    for widget in showing(gm):
        found.add(widget.accessibleName())
        if isinstance(widget, QLabel | QLineEdit):
            found.add(widget.text() if isinstance(widget, QLabel) else widget.placeholderText())
    return found
