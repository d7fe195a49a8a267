"""What a screen reader is told, and what shows at every size of text."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from tests.ui.blood_honor.hands import click, reveal, start

Role, Says = QAccessible.Role, QAccessible.Text


def heard(gm, name):
    return QAccessible.queryAccessibleInterface(gm.find(name))


def everything_said(reader):
    said = [reader.text(part) for part in (Says.Name, Says.Description, Says.Value, Says.Help)]
    children = (reader.child(n) for n in range(reader.childCount()))
    return [said, *(everything_said(each) for each in children if not each.state().invisible)]


def test_a_tick_has_a_checked_state_and_a_plain_button_has_none(gm):
    click(gm, "start.contested", "pick.isamu", "pick.genzo", "virtue.courage")
    assert [bool(heard(gm, n).state().checked) for n in ("who.isamu", "pick.tomoe")] == [1, 0]
    click(gm, "begin", "giri.isamu")
    giri, honour, call_off = (heard(gm, n) for n in ("giri.isamu", "honour.isamu", "call_off"))
    assert (giri.role(), giri.text(Says.Name), giri.state().checked) == (Role.CheckBox, "Giri", 1)
    assert (honour.state().checkable, honour.state().checked) == (1, 0)
    assert (call_off.role(), call_off.state().checkable) == (Role.Button, 0)
    assert heard(gm, "card.isamu").text(Says.Name) == "Isamu"


def test_a_button_that_adds_or_removes_is_no_tick(gm):
    click(gm, "mode.clan", "edit_clan", "step.2", "holding.dojo")
    assert not any(heard(gm, name).state().checkable for name in ("holding.dojo", "held.0"))
    gm.click("mode.play")
    assert not heard(gm, "resume.new_clan").state().checkable


def test_an_icon_says_what_it_acts_on_and_dice_say_their_faces(gm):
    gm.click("who.genzo")
    assert heard(gm, "drop_aspect.0").text(Says.Name) == "Remove Dig Two Graves"
    start(gm, "strike", "isamu")
    reveal(gm, genzo=(3, "654"), isamu=(0, "111"))
    assert heard(gm, "faces.genzo").text(Says.Name) == "6 5 4"


@pytest.mark.parametrize(
    ("box", "one", "other"), [("wager", "1", "10"), ("wager", "0", "7"), ("dice", "66", "54321")]
)
def test_nothing_that_is_masked_is_read_out(gm, box, one, other):
    click(gm, "start.contested", "pick.isamu", "pick.genzo", "virtue.courage", "begin")
    click(gm, "giri.isamu", "honour.isamu")
    if box == "dice":
        gm.fill("wager.isamu", "1")

    def said(typed):
        gm.click(f"{box}.isamu")
        gm.type(typed)
        assert heard(gm, f"{box}.isamu").state().passwordEdit
        whole = everything_said(QAccessible.queryAccessibleInterface(gm.screen))
        gm.press("Esc")
        return whole

    assert said(one) == said(other)


def test_a_wager_is_not_read_out_as_it_is_typed_or_once_it_is_sealed(gm):
    click(gm, "start.contested", "pick.isamu", "pick.genzo", "virtue.courage", "begin")

    def said(typed):
        gm.click("wager.isamu")
        gm.type(typed)
        assert typed not in heard(gm, "wager.isamu").text(Says.Value)
        gm.press("Return", "Esc")
        return everything_said(QAccessible.queryAccessibleInterface(gm.screen))

    assert said("1") == said("3")


@pytest.fixture(params=[(80, 1280, 720), (200, 1920, 1080)], ids=["80", "200"])
def resized(request, gm):
    percent, *size = request.param
    gm.window.resize(*size)
    gm.menu("menu", "text_size", f"text.{percent}")
    return gm


def cut_off(gm):
    """Pages wider than their room, which never scrolls sideways, and words that are shortened."""
    areas = filter(QWidget.isVisible, gm.screen.findChildren(QScrollArea))
    wide = [area for area in areas if area.widget().width() > area.viewport().width()]
    labels = filter(QWidget.isVisible, gm.screen.findChildren(QLabel))
    return wide + [each.text() for each in labels if QLabel.text(each) != each.text()]


def test_no_page_is_cut_off_at_the_smallest_or_the_largest_text(resized):
    gm = resized
    pages = "who.satoru mode.clan edit_clan step.3 add_samurai step.2 step.4 mode.play who.satoru"
    rollers = "pick.isamu pick.tomoe pick.genzo"
    for name in f"{pages} start.contested {rollers} virtue.courage begin giri.isamu".split():
        gm.click(name)
        assert cut_off(gm) == [], name
    reveal(gm, isamu=(2, "6666"), tomoe=(1, "555"), genzo=(0, "111"))
    gm.click("first.isamu")
    assert gm.shown("new_reputation") and cut_off(gm) == []


def test_a_screen_that_is_made_again_goes_on_with_what_was_picked(gm):
    click(gm, "tab.rules", "start.contested", "pick.isamu", "virtue.courage")
    old = gm.screen
    gm.menu("menu", "language", "es")
    assert gm.screen is not old and gm.screen.tabs.current == "rules"
    click(gm, "pick.genzo", "begin")
    assert (gm.table.state.risk.ids, gm.find("pool.isamu").text()) == (
        ("isamu", "genzo"),
        "3 dados",
    )
