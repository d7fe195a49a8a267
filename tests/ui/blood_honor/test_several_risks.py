"""A forum's game in the window: several risks, wagers by private message, and the facts."""

import pytest
from PySide6.QtWidgets import QLineEdit

from rules.blood_honor.risk import threads
from tests.ui.blood_honor.hands import click, reveal, start, text
from tests.ui.blood_honor.test_pages import ODD, check_page
from tests.ui.gm import settle


def stakes(gm):
    return [[e.wagers for e in each.risk.entrants] for each in threads.all_open(gm.table.state)]


@pytest.fixture
def forum(gm):
    """Isamu is in both risks, and the second is on screen."""
    start(gm, "strike", "isamu", "genzo")
    click(gm, "another_risk", "start.simple", "pick.isamu", "virtue.courage")
    gm.fill("about", ODD)
    return gm


def test_the_gm_goes_between_risks_and_ends_the_day(forum):
    gm = forum
    gm.fill("wager.isamu", "1")
    gm.click("risk.1")
    gm.fill("wager.isamu", "2")
    check_page(gm)
    gm.press("Ctrl+3")
    check_page(gm)
    gm.click("time.day")
    gm.press("Return")
    assert (gm.table.state.date.day, stakes(gm)) == (2, [[2, None], [1]])
    gm.press("Ctrl+4", "Ctrl+4")
    reveal(gm, isamu=(None, "444"))
    assert text(gm, "total.isamu") == "12"
    gm.click("end_risk")
    assert gm.shown("wager.genzo") and not gm.shown("risk.1")


def test_a_half_typed_wager_stays_with_its_risk_and_undo_goes_back_there(forum):
    gm = forum
    gm.click("wager.isamu")
    gm.type("2")
    gm.press("Ctrl+4")
    assert stakes(gm) == [[None, None], [2]] and gm.shown("wager.genzo")
    gm.press("Ctrl+Z")
    assert stakes(gm) == [[None, None], [None]] and not gm.shown("wager.genzo")


def test_a_players_move_in_another_risk_leaves_the_gm_where_they_are(forum):
    gm = forum
    gm.click("risk.1")
    wager = {"type": "wager", "who": "isamu", "wagers": 1, "risk": 2}
    gm.window.session.attempt(lambda: gm.table.do(wager, seat="isamu"))
    settle()
    assert gm.shown("wager.genzo") and "Waits for the GM" in gm.find("risk.2").toolTip()


def test_the_gm_chooses_to_see_a_wager_and_corrects_it(forum):
    gm = forum
    gm.fill("wager.isamu", "2")
    assert text(gm, "wager.isamu") == ""
    gm.press("F5")
    gm.window.activateWindow()
    masked = gm.window.players.board
    gm.click("show_wagers")
    box = gm.find("wager.isamu")
    assert (box.text(), box.echoMode()) == ("2", QLineEdit.EchoMode.Normal)
    gm.fill("wager.isamu", "1")
    assert stakes(gm)[1] == [1] and gm.window.players.board == masked
    gm.click("show_wagers")
    assert text(gm, "wager.isamu") == ""


def test_the_players_window_has_each_risk_and_the_facts(forum):
    gm = forum
    reveal(gm, isamu=("1", "444"))
    gm.fill("fact", ODD)
    gm.press("F5")
    gm.window.activateWindow()
    board = gm.window.players.board
    assert board.facts == (f"{ODD} (Isamu)",)
    notes = {plate.name: plate.notes for plate in board.plates}
    assert notes["No. 1 · Strike"][-1] == "Waits for Isamu, Genzo"
    assert notes["No. 2 · Simple risk"] == (ODD, "Isamu: 12 · Privilege", "Waits for the GM")
    gm.click("another_risk")
    check_page(gm)
    gm.click("fact.0")
    assert gm.window.players.board.facts == ()
