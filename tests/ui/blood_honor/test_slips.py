"""A stray key plays nothing, no control moves under the hand, and nothing masked shows."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from bosque import Table
from tests.ui.blood_honor.hands import click, edit, reveal, sheet, start, text
from tests.ui.blood_honor.test_keys import enter, focused
from ui.widgets import Button, Field, Stepper, TextBox

#: As hotkeys, these would start risks, roll dice and pick rollers.
ENTRIES = ("Road 15", "A quarry")


def told(gm):
    return [line.text for line in gm.chronicle]


def three_way(gm):
    gm.press("C", "1", "2", "5", "V", "V", "Return")


def spending(gm, wagers):
    click(gm, "start.simple", "pick.tomoe", "virtue.courage", "begin", "giri.tomoe")
    reveal(gm, tomoe=(wagers, "6" * (8 - wagers)))


@pytest.mark.parametrize(
    ("way", "box", "held"),
    [
        ("", "scene.tag", lambda gm: gm.table.state.tags),
        ("", "detail", lambda gm: [event.get("text") for event in gm.table.log()]),
        ("mode.clan", "add_counter", lambda gm: gm.table.state.counters),
        ("mode.clan", "add_house", lambda gm: gm.table.state.houses),
        ("who.genzo", "sheet.tag", lambda gm: sheet(gm, "genzo").tags),
        ("who.genzo", "sheet.aspect", lambda gm: sheet(gm, "genzo").aspects),
        ("who.genzo", "sheet.meaning", lambda gm: vars(sheet(gm, "genzo")).values()),
    ],
)
def test_a_box_takes_one_entry_after_another(gm, way, box, held):
    click(gm, *way.split(), box)
    enter(gm, *ENTRIES)
    assert all(entry in list(held(gm)) for entry in ENTRIES)
    assert isinstance(QApplication.focusWidget(), Field)
    assert (gm.shown("begin"), gm.table.state.last_risk) == ([], None)


def test_a_reputation_too_many_is_refused_in_its_box(gm):
    click(gm, "who.genzo", "sheet.reputation")
    enter(gm, *ENTRIES)
    assert "only 2 Reputations" in gm.warning and focused() == "sheet.reputation"


def test_facts_follow_each_other_and_one_too_many_is_narrated(gm):
    spending(gm, 2)
    gm.press("F")
    enter(gm, *ENTRIES, "Dusk came")
    assert told(gm)[-3:] == [*(f"Tomoe adds a fact. “{e}”" for e in ENTRIES), "“Dusk came”"]
    gm.press("Return")
    assert gm.table.state.risk is None


def test_a_second_enter_leaves_the_fact_box_and_spends_nothing(gm):
    spending(gm, 2)
    gm.press("F")
    enter(gm, "Rain", "")
    assert (gm.table.state.risk.entrants[0].kept, gm.find("fact").hasFocus()) == (1, False)


def test_real_dice_follow_each_other_as_faces_or_totals(gm):
    three_way(gm)
    gm.press("W")
    enter(gm, "0", "2", "0")
    gm.press("D")
    enter(gm, "14", "[6, 4]", "total 9", "")
    assert [text(gm, f"total.{who}") for who in ("isamu", "tomoe", "genzo")] == ["14", "10", "9"]


def test_quick_rolls_follow_each_other_and_spare_dice_are_told(gm):
    gm.click("quick.dice")
    enter(gm, "=14", "6")
    assert [line.rolls[0].roll.total for line in gm.chronicle if line.rolls] == [14, 6]
    enter(gm, "1 2 3 4 5 6")
    assert gm.warning.startswith("Dice are left over")


def test_dice_typed_where_none_is_rolled_are_left_over(gm):
    click(gm, "start.simple", "pick.isamu", "virtue.courage", "begin")
    gm.fill("wager.isamu", "4")
    gm.fill("dice.isamu", "6 4")
    assert gm.warning.startswith("Dice are left over")
    assert not gm.table.state.risk.entrants[0].rolled


def test_the_boxes_of_a_name_lead_on_to_the_last(gm):
    gm.click("add_samurai")
    enter(gm, "Kaede", "Maple", "Poet", "Rare wit", "=4")
    assert gm.table.state.drafts.texts == {"add_samurai.die": "=4"}
    click(gm, "roll_one", "finish")
    assert sheet(gm, "kaede").age == 4


@pytest.mark.parametrize(
    "typed",
    ["3", "6 5 4", *(pytest.param(each, marks=pytest.mark.soak) for each in ("1", "0", "654"))],
)
@pytest.mark.parametrize("wagered", [False, True])
def test_digits_and_enter_outside_a_box_play_nothing(gm, typed, wagered):
    three_way(gm)
    if wagered:
        gm.press("W")
        enter(gm, "0", "0", "0")
    before = gm.table.state
    enter(gm, typed)
    assert gm.table.state == before and "W types the wagers" in gm.warning


def test_a_bare_key_never_throws_work_away(gm):
    three_way(gm)
    gm.click("giri.isamu")
    gm.press("X")
    assert gm.table.state.risk
    gm.press("Alt+X")
    spending(gm, 2)
    gm.press("E")
    assert gm.table.state.risk
    gm.press("Alt+E")
    assert gm.table.state.risk is None


def test_r_rolls_a_clan_only_until_something_is_chosen(open_window):
    gm = open_window(Table.new({"game": "blood-honor"}))
    click(gm, "make_clan", "daimyo.cruel")
    gm.press("R")
    assert gm.table.state.drafts.clan.virtue is None
    gm.press("Ctrl+Z", "R")
    assert gm.table.state.drafts.clan.virtue


def places(gm):
    controls = gm.screen.findChildren(QWidget)
    return {
        each.objectName(): each.mapTo(gm.window, QPoint())
        for each in controls
        if isinstance(each, Button | Field | Stepper | TextBox) and each.isVisible()
    }


def moved(gm, before, but=("who.", "menu.", "mark.", "luck.")):
    """A name's marks in the roster may take another line. No hand is there meanwhile."""
    now = places(gm)
    return [name for name in before if now.get(name) != before[name] and not name.startswith(but)]


def test_nothing_moves_while_a_contest_is_staked(gm):
    edit(gm, "genzo", injuries=[{"rank": 2}])
    three_way(gm)
    before = places(gm)
    steps = [
        lambda: click(gm, "surprised.genzo"),
        lambda: click(gm, "surprised.genzo", "honour.tomoe"),
        lambda: gm.menu("virtue.isamu", "prowess"),
        lambda: gm.menu("aspect.isamu", "the-best-sword-stays-sheathed"),
        lambda: gm.menu("reputation.genzo", "Feared by bandits"),
        lambda: gm.menu("tags.tomoe", "tag0.tomoe"),
        lambda: (gm.press("W"), enter(gm, "0", "0", "0")),
        lambda: (gm.press("D"), enter(gm, "=20", "=20", "=20")),
    ]
    for step in steps:
        step()
        assert moved(gm, before) == []
    assert all(entrant.rolled for entrant in gm.table.state.risk.entrants)


def test_spare_never_slides_under_a_hand_that_is_raising_an_injury(gm):
    start(gm, "strike", "genzo", "shizuka")
    gm.menu("weapon.genzo", "other")
    gm.click("surprised.shizuka")
    reveal(gm, genzo=(1, "66666"))
    gm.click("struck.shizuka")
    spare = places(gm)["answer.spare"]
    gm.click("raise")
    assert (places(gm)["answer.spare"], gm.shown("raise")) == (spare, [])


@pytest.mark.parametrize(
    ("way", "box"),
    [
        ("time.season", "season.notes"),
        ("time.chapter", "prediction.satoru"),
        ("mode.clan", "add_counter"),
        ("mode.play", "scene.tag"),
    ],
)
def test_a_box_stays_where_it_is_typed_in(gm, way, box):
    gm.click(way)
    before = places(gm)[box]
    gm.fill(box, "A name that is long enough to need a line", finish="Tab")
    assert gm.table.can_undo and places(gm)[box] == before


def test_the_names_stay_put_as_the_ledger_grows(gm):
    before = places(gm)
    gm.set_number("set_honour", 3)
    assert text(gm, "honour") == "3" and moved(gm, before, but=()) == []


@pytest.mark.parametrize(
    ("box", "one", "other"), [("wager", "1", "10"), ("wager", "0", "99"), ("dice", "66", "66666")]
)
def test_the_screen_is_the_same_whatever_is_being_typed_in_secret(gm, box, one, other):
    three_way(gm)
    click(gm, "giri.isamu", "honour.isamu")
    if box == "dice":
        gm.fill("wager.isamu", "1")

    def picture(typed):
        gm.click(f"{box}.isamu")
        gm.type(typed)
        assert gm.find(f"{box}.isamu").echoMode() != QLineEdit.EchoMode.Normal
        assert text(gm, "chance.isamu") == "Typing…"
        taken = gm.screen.grab().toImage()
        gm.press("Esc")
        return taken

    flash = QApplication.cursorFlashTime()
    QApplication.setCursorFlashTime(0)
    try:
        assert picture(one) == picture(other)
    finally:
        QApplication.setCursorFlashTime(flash)


def test_a_small_masked_wager_shows_no_odds_and_an_open_one_does(gm):
    three_way(gm)
    gm.press("W")
    gm.type("1")
    assert text(gm, "chance.isamu") == "Typing…"
    gm.press("Esc", "X", "J", "1", "2", "V", "V", "Return", "W")
    gm.type("1")
    assert text(gm, "chance.isamu") == "62.5 %  (5/8)"


@pytest.mark.parametrize("finish", ["key", "click"])
def test_a_typed_fact_is_one_undo(gm, finish):
    spending(gm, 2)
    before = gm.table.state
    gm.click("fact")
    gm.type("A torn sleeve")
    gm.press("Return") if finish == "key" else gm.click("add_fact")
    assert "A torn sleeve" in told(gm)[-1]
    gm.press("Ctrl+Z")
    assert (gm.table.state, text(gm, "fact")) == (before, "")


def test_a_detail_and_a_stake_are_one_undo_each_and_a_refusal_keeps_the_words(gm):
    gm.fill("detail", "It rains")
    gm.press("Esc", "R", "1", "N")
    enter(gm, "The toll")
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert not gm.table.can_undo
    gm.set_number("set_honour", 0)
    gm.fill("detail", "It snows")
    assert gm.warning and gm.table.state.drafts.texts == {"detail": "It snows"}


def test_starting_over_puts_back_the_pool_and_its_ledger(gm):
    gm.menu("menu.isamu", "shame")
    gm.click("time.scene")
    before = gm.table.state.ledger
    gm.set_number("set_honour", 7)
    gm.press("Ctrl+R")
    assert (text(gm, "honour"), gm.table.state.ledger) == ("5", before)
