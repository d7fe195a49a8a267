"""What a GM does in the window to keep a secret, or to tell it to some."""

import pytest
from PySide6.QtWidgets import QLabel, QTextBrowser

from bosque import PLAYERS
from tests.campaigns import readable
from tests.scenes import elf, orc, passes, told
from ui.widgets import Button


@pytest.fixture
def gm(open_window):
    return open_window()


def test_newcomers_in_mid_fight_wait_hidden_for_one_key(fight):
    gm = fight(elf(), orc())
    gm.window.session.attempt(lambda: passes(gm.table))
    gm.press("Q")
    gm.type("Wolf x2: Melee 2")
    gm.press("Return", "Esc")
    gm.drag(gm.token("wolf-1"), gm.zone("4"))
    assert list(gm.table.view(PLAYERS)["fighters"]) == ["elf", "orc"]
    assert "Wolf 1, Wolf 2" in gm.screen.notice.message
    gm.press("U")
    assert gm.table.view(PLAYERS)["fighters"]["wolf-1"]["zone"] == "4"
    assert gm.screen.notice.message == "" and "is moved" not in " ".join(told(gm.table, PLAYERS))


def test_a_roll_is_made_in_secret_and_can_be_told_afterwards(gm):
    before = told(gm.table, PLAYERS)
    gm.click("skill.maelor.intriga")
    gm.type("lie about the letter")
    gm.menu("adjust", "about_shared")
    gm.menu("adjust", "secret")
    gm.press("Return")
    assert told(gm.table, PLAYERS) == before and "lie about" in " ".join(told(gm.table))
    gm.menu("adjust", "secret")
    assert told(gm.table, PLAYERS)[len(before)] == "Maelor makes a roll — lie about the letter"


def test_the_gms_note_on_a_scene_has_no_way_to_be_shared(gm):
    assert gm.shown("note.edit") and not (gm.shown("note.share") or gm.shown("note.show"))
    gm.click("note.theirs")
    assert not gm.find("note.show").isEnabled()


def test_a_page_that_is_unshared_leaves_the_tv_at_once_and_for_good(gm):
    gm.click("note.theirs")
    gm.click("note.edit")
    gm.type("A hall of oak")
    gm.press("Esc")
    gm.menu("note.share", "everyone")
    gm.click("note.show")
    assert gm.window.players.handout is not None
    gm.press("F6")
    gm.menu("note.share", "seat.lirael")
    assert gm.window.players.handout is None
    assert "A hall of oak" in readable(gm.table, "lirael").values()
    assert "A hall of oak" not in readable(gm.table, "nariel").values()
    gm.menu("note.share", "nobody")
    gm.menu("note.share", "everyone")
    assert gm.window.players.handout is None


def test_see_as_shows_what_one_player_has_and_follows_the_game(gm):
    def on_the_page():
        labels = gm.window.page.findChildren(QLabel)
        return " ".join(label.text() for label in labels if label.isVisible())

    gm.press("N")
    gm.menu("narrate.audience", "seat.lirael")
    gm.fill("narrate", "You smell smoke")
    gm.menu("players", "see_as", "see_as.lirael")
    assert "For Lirael alone: You smell smoke" in on_the_page()
    (horn,) = (each for each in gm.window.page.findChildren(Button) if each.text() == "The horn")
    gm.click(horn.objectName())
    assert "nine hundred years" in gm.window.page.findChild(QTextBrowser).toPlainText()
    gm.click("see_as.nariel")
    assert "smoke" not in on_the_page()
    gm.window.session.do({"type": "narrate", "text": "A bell rings"})
    assert "A bell rings" in on_the_page()
