"""What a screen reader is told, and text of any size."""

import pytest
from PySide6.QtGui import QAccessible, QFontInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QLabel,
    QLineEdit,
    QListView,
    QTabBar,
)

from tests.scenes import crowded_ford, elf, marked, orc, turn
from tests.ui.gm import settle
from tests.ui.tour import showing, tour
from ui import theme
from ui.settings import Settings

Role, NAME, DESCRIPTION = QAccessible.Role, QAccessible.Text.Name, QAccessible.Text.Description
CONTROLS = {
    *(Role.Button, Role.ButtonMenu, Role.CheckBox, Role.EditableText, Role.SpinBox),
    *(Role.List, Role.ListItem, Role.PageTab, Role.PageTabList, Role.Tree),
}


def told(part):
    """All that a screen reader finds under a widget or an interface."""
    part = part if hasattr(part, "childCount") else QAccessible.queryAccessibleInterface(part)
    if not part.state().invisible or part.role() == Role.ListItem:
        yield part
        for n in range(part.childCount() if part.role() != Role.SpinBox else 0):
            yield from told(part.child(n))


def forget_lists(gm):
    """Qt tells a list's interface of changes only while a real screen reader runs."""
    for view in (*gm.window.findChildren(QListView), *gm.window.findChildren(QTabBar)):
        known = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(view))
        QAccessible.deleteAccessibleInterface(known)


def called(gm, name):
    return next(part for part in told(gm.window) if part.text(NAME) == name)


def test_every_control_on_every_page_has_a_role_and_a_name(open_window):
    gm, roles, unnamed = open_window(crowded_ford()), set(), set()
    for _stop in tour(gm):
        forget_lists(gm)
        for part in (part for part in told(gm.window) if part.role() in CONTROLS):
            roles.add(part.role())
            unnamed |= (
                set()
                if part.text(NAME)
                else {(part.role().name, repr(part.object() or part.parent().object()))}
            )
    assert (unnamed, CONTROLS - roles) == (set(), set())


def test_a_chip_says_whether_it_is_checked(fight):
    gm = fight(elf(sheet={"aspects": ["Brave"], "fate_points": 1}), orc())
    gm.press("A")
    before = bool(called(gm, "Brave").state().checked)
    gm.press("1")
    assert (before, bool(called(gm, "Brave").state().checked)) == (False, True)
    assert (called(gm, "Brave").role(), called(gm, "Roll").role()) == (Role.CheckBox, Role.Button)
    assert "+2 · 1 FP" in called(gm, "Brave").text(DESCRIPTION)


def test_a_stress_box_is_a_check_box_that_a_screen_reader_can_mark(fight):
    gm = fight(elf(), orc())
    box = called(gm, "Elf, Physical, box 3")
    assert (box.role(), bool(box.state().checked)) == (Role.CheckBox, False)
    box.actionInterface().doAction(box.actionInterface().toggleAction())
    settle()
    assert marked(gm.table, "elf") == [3]
    gm.press("Ctrl+Z")
    assert not called(gm, "Elf, Physical, box 3").state().checked


def test_the_turn_order_and_the_chronicle_are_lists(fight):
    gm = fight(elf(), orc(sheet={"stress": {"physical": [2]}}))
    gm.press("D")
    rows = [(row.text(NAME), row.text(DESCRIPTION)) for row in told(called(gm, "Turn order"))]
    assert rows[2] == ("Orc", "It is their turn. Marked boxes: 2")
    cards = [card.text(NAME) for card in told(gm.find("chronicle"))]
    assert cards == ["Chronicle", "Elf takes total defence (+2)"]


def test_the_map_is_a_list_of_zones_with_their_fighters_and_borders(fight):
    gm = fight(elf(atletismo=8), orc(zone="6"))
    gm.window.session.do({"type": "set_links", "links": [["1", "2"]], "barrier": 2})
    _list, *zones = (part.text(NAME) for part in told(called(gm, "Zones")))
    assert (len(zones), zones[0]) == (
        12,
        "Zone 1. Clearing. Here: Elf. Borders: Zone 2 (Barrier 2), Zone 7",
    )
    gm.press("Ctrl+M", "Down", "Return", "Return")
    assert (gm.table.state.fighter("elf").zone, turn(gm.table)) == ("2", "orc")


def is_clipped(widget):
    holder = widget.parentWidget()
    is_folded = holder.size().isNull()
    if isinstance(widget, QAbstractScrollArea) or is_folded or not holder.parentWidget():
        return False
    scrolls = isinstance(holder.parentWidget(), QAbstractScrollArea)
    if not (scrolls or holder.rect().contains(widget.geometry())):
        return True
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    has_text = isinstance(widget, QLabel | QAbstractButton | QLineEdit) and widget.text()
    return bool(has_text) and widget.height() < widget.fontMetrics().height()


@pytest.mark.parametrize(("percent", "size"), [(80, 10), (200, 26)])
def test_text_takes_any_size_with_nothing_clipped(open_window, percent, size):
    gm = open_window(crowded_ford())
    gm.window.resize(1920, 1080)
    gm.menu("menu", "text_size", f"text.{percent}")
    assert (QFontInfo(gm.find("menu").font()).pixelSize(), Settings.load().text_percent) == (
        size,
        percent,
    )
    clipped = {
        (type(widget).__name__, widget.objectName() or widget.accessibleName())
        for _stop in tour(gm)
        for widget in showing(gm)
        if is_clipped(widget)
    }
    assert clipped == set()


def test_text_follows_the_systems_size(open_window, monkeypatch):
    with monkeypatch.context() as system:
        system.setattr(theme, "_system_text", lambda: 18)
        theme.apply_theme(False)
        assert QFontInfo(open_window().find("menu").font()).pixelSize() == 20


def test_with_large_text_undo_gives_up_its_word_before_the_modes_do(open_window):
    gm = open_window(crowded_ford())
    gm.window.resize(1440, 900)
    settle()
    assert gm.find("undo").text() == "Undo"
    gm.menu("menu", "text_size", "text.150")
    undo = gm.find("undo")
    assert (undo.text(), undo.icon().isNull(), undo.accessibleName()) == ("", False, "Undo")
    assert gm.find("mode.forecast").text() == "Forecast"
