"""Blood & Honor on phones, against the real window."""

import pytest

from bosque import Table
from bosque.plugins import find_game
from tests.ui.blood_honor.hands import click
from tests.ui.phones.conftest import BLEMISHES, news
from tools.browser import until


@pytest.fixture
def gm(open_window):
    return open_window(Table.new(find_game("blood-honor").examples()[0].scenario, seed=1))


def test_a_contested_risk_with_sealed_wagers(gm, join):
    isamu, tomoe = join(gm, "isamu"), join(gm, "tomoe")
    risk = {"kind": "contested", "who": ["isamu", "tomoe"], "virtue": "courage", "about": "Cross"}
    gm.window.session.do({"type": "declare"} | risk)
    news(gm, "Waiting for Isamu, Tomoe.")
    assert isamu.page.evaluate(BLEMISHES) == []
    tomoe.tap("wager.tomoe.more")
    isamu.tap("giri.isamu", "honour.isamu")
    tomoe.sees("11 dice")
    heard = len(tomoe.received)
    isamu.tap(*["wager.isamu.more"] * 7, "confirm")
    isamu.sees("Sealed: 7 wagers")
    tomoe.sees("Wager sealed")
    assert tomoe.text("output") == "1"
    tomoe.tap("confirm")
    assert len(tomoe.received) > heard
    pages = b"".join(each for each in tomoe.received if each.startswith(b"{"))
    assert b"11 dice" in pages and b"7 wagers" not in pages and b'"7"' not in pages
    assert [each.wagers for each in gm.table.state.risk.entrants] == [7, 1]
    gm.window.session.do({"type": "reveal"}, [[6, 6, 6, 6], [1, 1, 1, 1]])
    isamu.field("fact").fill("The bridge holds")
    isamu.tap("confirm")
    tomoe.sees("The bridge holds")
    assert isamu.field("fact").input_value() == ""


def test_narrating_a_compel_and_a_blow(gm, join):
    isamu, session = join(gm, "isamu"), gm.window.session
    isamu.field("words").fill("I bow <script>")
    isamu.tap("narrate", "confirm")
    isamu.sees("I bow <script>", ".story")
    honour = gm.table.state.honour
    session.do({"type": "offer_compel", "who": "isamu", "aspect": "The Mountain"})
    isamu.tap("obeys", "confirm")
    assert gm.table.state.honour > honour
    session.do({"type": "hit", "target": "isamu", "weapon": "katana"})
    news(gm, "Waiting for Isamu.")
    isamu.tap("answer.honour", "confirm", "answer.take", "confirm")
    assert not (gm.table.state.blows or gm.table.state.character("isamu").dead)


def test_a_duel_from_the_gathering_to_the_losers_reputation(gm, join):
    session = gm.window.session
    session.do({"type": "award_glory", "who": "tomoe", "reputation": "Swift"})
    isamu, tomoe = join(gm, "isamu"), join(gm, "tomoe")
    session.do({"type": "declare", "kind": "duel", "who": ["isamu", "tomoe"]})
    isamu.tap("confirm")
    isamu.sees("Waits for Tomoe")
    tomoe.tap("confirm")
    isamu.tap("wager.isamu.more")
    isamu.sees("Isamu will gain no Glory")
    isamu.tap("confirm")
    session.do({"type": "reveal"}, [[6, 6, 6], [5, 5]])
    isamu.sees("Isamu tells how it ends")
    box = isamu.control("struck.tomoe").bounding_box()
    assert 0 < box["y"] < 360 and isamu.page.evaluate(BLEMISHES) == []
    isamu.tap("struck.none", "confirm")
    tomoe.press("Erase “Swift”")
    tomoe.tap("confirm")
    isamu.field("duel_name").fill("The tide")
    isamu.tap("confirm")
    names = [each.name for each in gm.table.state.character("tomoe").reputations]
    assert names == ["Never late", "The tide"]


def test_a_player_makes_their_own_samurai(gm, join):
    gm.press("Ctrl+J")
    gm.click("new_seat")
    until(lambda: gm.shown("standing.samurai-1"))
    player = join(gm, "samurai-1")
    fields = player.page.locator("#play input")
    for n, text in enumerate(["Akemi", "Bright beauty", "A poet", "Patient"]):
        fields.nth(n).fill(text)
    player.tap("confirm")
    player.sees("2/5")
    assert gm.table.state.drafts.recruits["samurai-1"].name == "Akemi"
    player.tap("giri.karo", "confirm")
    ranks = {"beauty": 4, "courage": 3, "cunning": 3, "prowess": 2, "strength": 2, "wisdom": 0}
    player.tap(*(f"{virtue}.{rank}" for virtue, rank in ranks.items()), "confirm")
    player.tap("aspect.none*", "aspect.the-best*", "aspect.a-fan*", "confirm")
    player.tap("advantage.large", "confirm")
    player.press("Sheet")
    player.sees("Patient")
    assert gm.table.state.character("samurai-1").name == "Akemi"


def test_a_samurai_answers_in_two_risks(gm, join):
    isamu, session = join(gm, "isamu"), gm.window.session
    risk = {"type": "declare", "virtue": "courage"}
    session.do(risk | {"kind": "contested", "who": ["isamu", "tomoe"], "about": "The gate"})
    isamu.tap("wager.isamu.more", "wager.isamu.more")
    session.do(risk | {"kind": "simple", "who": ["isamu"], "about": "The <b>river"})
    isamu.sees("No. 2")
    assert isamu.page.evaluate(BLEMISHES) == []
    isamu.tap("risk.2", "wager.isamu.more", "confirm")
    isamu.sees("Sealed: 1 wager")
    isamu.sees("The <b>river")
    news(gm, "Waiting for Isamu.")
    isamu.tap("risk.1", "confirm")
    isamu.sees("Sealed: 2 wagers")
    session.do({"type": "end_day"})
    session.do({"type": "reveal", "risk": 2}, [[4, 4, 4]])
    isamu.field("fact").fill("The ford is shallow")
    isamu.tap("confirm")
    isamu.press("Clan")
    isamu.sees("The ford is shallow", "#clan")
    first, second = gm.table.view("isamu")["risks"]
    assert (first["risk"]["entrants"][0]["wagers"], second["risk"]["stage"]) == (2, "done")


def test_the_gms_undo_leaves_a_players_samurai_alone_and_the_player_leaves_redo(gm, join):
    session = gm.window.session
    session.do({"type": "lose_honour", "who": "isamu"})
    gm.press("Ctrl+J")
    click(gm, "new_seat", "back")
    player = join(gm, "samurai-1")
    fields = player.page.locator("#play input")
    fields.nth(0).fill("Akemi")
    fields.nth(1).click()
    until(lambda: gm.table.state.drafts.recruits["samurai-1"].name == "Akemi")
    gm.click("undo")
    fields.nth(2).fill("A poet")
    player.tap("confirm")
    player.sees("2/5")
    assert gm.find("redo").isEnabled() and not gm.table.can_undo
    session.do({"type": "end_day"})
    player.tap("back")
    player.sees("1/5")
    assert [fields.nth(n).input_value() for n in (0, 2)] == ["Akemi", "A poet"]


def test_a_new_seat_has_neither_the_link_nor_the_words_of_one_that_was_taken_away(gm, join):
    gm.press("Ctrl+J")
    gm.click("new_seat")
    first = join(gm, "samurai-1")
    first.page.locator("#play input").nth(0).fill("Akemi")
    first.tap("confirm")
    first.sees("2/5")
    gm.click("drop_seat.samurai-1")
    until(lambda: not gm.shown("standing.samurai-1"))
    gm.click("new_seat")
    until(lambda: gm.shown("standing.samurai-1+2"))
    assert gm.find("standing.samurai-1+2").text() == "Free"
    second = join(gm, "samurai-1")
    second.page.locator("#play input").nth(0).fill("Kaede")
    second.tap("confirm")
    second.sees("2/5")
    click(gm, "back", "undo")
    first.sees("Akemi")
    second.sees("Kaede")
