"""Risks, duels and mass murders with no mouse."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.blood_honor.hands import sheet, text
from tests.ui.gm import settle


def focused():
    return QApplication.focusWidget().objectName()


def tab_to(gm, name):
    passed = []
    while focused() != name:
        passed.append(focused())
        assert len(passed) < 16, passed
        gm.press("Tab")


def enter(gm, *words):
    for each in words:
        gm.type(each)
        gm.press("Return")


def pick(gm, place):
    """From the open menu."""
    gm.press(*["Down"] * place, "Return")
    gm.window.activateWindow()
    settle()


def roll(gm, *faces):
    for each in faces:
        gm.press("D")
        enter(gm, each)
    gm.press("Return")


def in_sight(gm, name):
    return gm.find(name).visibleRegion().boundingRect() == gm.find(name).rect()


def test_a_contest_from_its_sources_to_its_glory(gm):
    gm.press("C", "1", "5", "V", "V", "N")
    enter(gm, "The toll")
    gm.press("1")
    tab_to(gm, "giri.isamu")
    gm.press("Space")
    tab_to(gm, "aspect.isamu")
    gm.press("Space")
    pick(gm, 2)
    assert text(gm, "pool.isamu") == "9 dice"
    gm.press("W")
    enter(gm, "5", "0")
    roll(gm, "6666", "111")
    gm.press("O", "Space", "F")
    enter(gm, "He blinks")
    gm.press("Esc", "G", "Space", "G")
    tab_to(gm, "new_reputation")
    enter(gm, "Fearless")
    gm.press("Return")
    assert [each.points for each in sheet(gm, "isamu").reputations] == [1, 1]
    assert (text(gm, "honour"), gm.table.state.risk) == ("9", None)


def test_tab_reads_a_card_in_order_even_with_a_part_that_came_later(gm):
    gm.press("R", "2", "V", "Return", "W")
    enter(gm, "0")
    gm.press("1")
    tab_to(gm, "luck.tomoe")
    gm.press("Space", "Ctrl+Z", "1")  # Rolling takes the chips away, and undo makes new ones.
    tab_to(gm, "extra.tomoe")
    gm.press("Tab", "Tab")
    assert focused() == "wager.tomoe"


def test_a_duel_to_a_named_draw(gm):
    gm.press("D", "1", "5", "Return", "W")
    enter(gm, "1")
    roll(gm, "66", "555")
    gm.press("5", "1", "N")
    enter(gm, "The ford")
    gm.press("1", "F")
    enter(gm, "Rain falls")
    gm.press("Esc", "Alt+E")
    assert sheet(gm, "isamu").reputation("The ford").points == 1
    assert gm.table.state.risk is None


def test_a_mass_murder_of_five_keeps_what_is_asked_in_sight(gm):
    gm.press("M", "1", "2", "3", "5", "6", "Return", "W")
    enter(gm, "1", "0", "0", "0")
    assert in_sight(gm, "wager.isamu+troops")
    enter(gm, "0")
    for place in (3, 3, 3, 1, 3):
        gm.press("T")
        pick(gm, place)
    roll(gm, "666", "222", "1 1", "1111", "11111")
    page = gm.screen.findChildren(type(gm.screen.hint))
    assert next(each for each in page if each.text().startswith("2.  Isamu")).visibleRegion()
    gm.press("T")
    pick(gm, 2)
    assert gm.table.state.risk.ids == ("isamu", "shizuka")
    gm.press("W")
    enter(gm, "1", "0")
    roll(gm, "666", "1 1")
    gm.press("1", "S")
    assert (in_sight(gm, "hold"), in_sight(gm, "end_fight")) == (True, True)
    gm.press("H", "H", "A")
    assert gm.table.state.mass_murder.round == 2
    gm.press("X")
    assert gm.table.state.mass_murder is None


@pytest.mark.parametrize("finish", ["key", "click"])
def test_a_typo_in_real_dice_never_has_the_program_roll_instead(gm, finish):
    gm.press("C", "1", "5", "V", "V", "Return", "W")
    enter(gm, "0", "0")
    gm.press("D")
    gm.type("66")
    gm.press("Return") if finish == "key" else gm.click("reveal")
    assert gm.warning and (focused(), gm.table.state.risk.stage) == ("dice.isamu", "staking")
    enter(gm, "665")
    gm.press("Return")
    assert text(gm, "total.isamu") == "17"


def test_a_typo_in_a_quick_risks_dice_keeps_the_keyboard(gm):
    gm.fill("quick.dice", "66")
    assert gm.warning and focused() == "quick.dice"
    enter(gm, "66111")
    assert gm.table.view()["last_risk"]["total"] == 15
