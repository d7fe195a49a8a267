"""Blood & Honor, played through the window with the mouse and the keys."""

import json

import pytest
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from bosque import Table
from bosque.testing.conformance import play
from bosque.words.language import set_language
from tests.ui.blood_honor.hands import click, edit, reveal, sheet, start, text

CLAN_ASPECTS = ("dig-two-graves", "nail-and-hammer", "a-fan-cannot-clear-fog")


def make_samurai(gm, name, giri, advantage):
    gm.fill("samurai.name", name)
    gm.fill("samurai.reputation", "Steady")
    click(gm, "next", f"giri.{giri}", "next", "prowess.4", "courage.4", "cunning.3")
    click(gm, "strength.2", "wisdom.2", "beauty.0")
    assert "not 4, 4, 3, 2, 2, 0" in gm.screen.hint.text()
    click(gm, "courage.3", "next", *(f"aspect.{aspect}" for aspect in CLAN_ASPECTS))
    click(gm, "next", f"advantage.{advantage}", "finish")


def test_a_clan_and_two_samurai_play_a_contest_a_duel_and_a_mass_murder(open_window):
    gm = open_window(Table.new({"game": "blood-honor"}, seed=1))
    click(gm, "make_clan", "daimyo.cruel", "next", "virtue.prowess", "next", "holding.dojo", "next")
    click(gm, *(f"aspect.{aspect}" for aspect in CLAN_ASPECTS), "next")
    gm.click("finish")
    assert gm.warning == "Give the clan a name."
    gm.window.toast.hide()
    gm.click("clan.name")
    gm.type("Ishi")
    gm.click("finish")
    make_samurai(gm, "Aki", "takumi", "quick")
    gm.click("add_samurai")
    make_samurai(gm, "Ben", "karo", "style")
    assert (text(gm, "honour"), sheet(gm, "aki").virtues["prowess"]) == ("4", 5)

    click(gm, "start.contested", "pick.aki", "pick.ben", "virtue.cunning", "begin")
    click(gm, "giri.aki", "honour.ben")
    assert (text(gm, "pool.aki"), text(gm, "pool.ben")) == ("6 dice", "7 dice")
    reveal(gm, aki=(3, "654"), ben=(4, "4 4 3"))
    assert (text(gm, "verdict.aki"), text(gm, "verdict.ben")) == ("Privilege", "Defeated")
    click(gm, "earn.aki.serves-clan", "first.ben")
    gm.fill("fact", "The seal is forged")
    click(gm, "glory.0", "pass", "add_fact", "add_fact", "end_risk")
    assert sheet(gm, "aki").reputations[0].points == 1
    assert any("The seal is forged" in line.text for line in gm.chronicle)

    start(gm, "duel", "aki", "ben")
    gm.click("giri.ben")
    gm.fill("wager.ben", "2")
    reveal(gm, aki=(None, "334"), ben=(None, "222333"))
    click(gm, "offer_draw", "accept_draw")
    gm.fill("duel_name", "The ford")
    gm.click("end_risk")
    assert [sheet(gm, who).reputation("The ford").points for who in ("aki", "ben")] == [2, 2]

    gm.click("add_other")
    gm.type("Ronin")
    gm.press("Return", "Esc", "Esc")
    start(gm, "mass_murder", "aki", "ben", "stranger")
    for who, target in (("aki", "stranger"), ("ben", "aki"), ("stranger", "aki")):
        gm.menu(f"target.{who}", target)
    reveal(gm, aki=(1, "6652"), ben=(0, "33322"), stranger=(0, "21"))
    gm.click("attack")
    reveal(gm, aki=(0, "66666"), stranger=(0, "1 1"))
    click(gm, "struck.stranger", "answer.take", "attack")
    reveal(gm, ben=(0, "66666"), aki=(0, "22222"))
    click(gm, "struck.aki", "answer.honour", "end_fight")
    assert (sheet(gm, "stranger").name, sheet(gm, "stranger").dead) == ("Ronin", True)
    assert sheet(gm, "aki").helpless
    assert (text(gm, "honour"), gm.table.state.mass_murder) == ("3", None)
    with Table.open(gm.table.autosave.path) as again:
        assert again.view() == gm.table.view()


def all_that_shows(gm):
    shown = [
        (
            w.objectName(),
            w.accessibleName(),
            w.toolTip(),
            w.isEnabled(),
            w.text() if isinstance(w, QLabel | QLineEdit) else "",
        )
        for w in gm.screen.findChildren(QWidget)
        if w.isVisible()
    ]
    return json.dumps([sorted(shown), [line.text for line in gm.chronicle]])


def test_a_wager_is_masked_and_the_screen_is_the_same_whatever_it_was(gm):
    click(gm, "start.contested", "pick.tomoe", "pick.genzo", "virtue.courage", "begin")
    gm.press("W")
    gm.type("1")
    assert gm.find("wager.tomoe").echoMode() == QLineEdit.EchoMode.Password
    gm.press("Return")
    assert gm.find("wager.genzo").hasFocus()
    gm.press("Esc")
    after_one = all_that_shows(gm)
    gm.fill("wager.tomoe", "3")
    gm.press("Esc")
    assert gm.table.state.risk.entrant("tomoe").wagers == 3
    assert all_that_shows(gm) == after_one


def test_a_strike_by_the_keys_alone_and_its_undo(gm):
    gm.press("A", "5", "1", "Return")
    assert text(gm, "pool.genzo") == "6 dice"
    gm.press("W")
    for wagers in "03":
        gm.type(wagers)
        gm.press("Return")
    gm.press("Return", "1")
    assert gm.table.state.blows[0].target == "isamu"
    gm.press("1")
    assert sheet(gm, "isamu").troop_rank == 0
    gm.press("Ctrl+Z")
    assert gm.shown("answer.troops")


def test_a_spear_wound_is_raised_and_the_yojimbo_takes_it(gm):
    start(gm, "strike", "genzo", "shizuka")
    gm.menu("weapon.genzo", "other")
    gm.click("surprised.shizuka")
    reveal(gm, genzo=(3, "666"))
    click(gm, "struck.shizuka", "raise", "answer.yojimbo", "raise")
    assert [injury.rank for injury in sheet(gm, "tomoe").injuries] == [2]


def test_wrong_dice_are_refused_and_luck_rerolls(gm):
    click(gm, "start.simple", "pick.tomoe", "virtue.courage", "begin")
    gm.fill("wager.tomoe", "2")
    gm.fill("dice.tomoe", "1 1")
    assert "one face for each die" in gm.warning
    gm.fill("dice.tomoe", "115")
    gm.fill("dice.tomoe", "62")
    gm.click("reveal")
    assert (text(gm, "total.tomoe"), sheet(gm, "tomoe").uses_left("luck")) == ("13", 2)


def test_healing_is_shown_before_it_is_applied(gm):
    gm.click("who.isamu")
    gm.menu("add_injury", "2")
    gm.click("time.day")
    told = [label.text() for label in gm.screen.findChildren(QLabel) if label.isVisible()]
    assert "Isamu: an injury drops from rank 2 to 1." in told
    assert sheet(gm, "isamu").injuries[0].rank == 2
    click(gm, "apply", "time.season", "apply", "time.chapter")
    gm.fill("prediction.satoru", "An ambush")
    gm.click("apply")
    assert (sheet(gm, "isamu").injuries, sheet(gm, "satoru").prediction) == ((), "An ambush")


def test_compels_details_quick_risks_and_the_clan_page(gm):
    gm.menu("menu.isamu", "compel", "the-mountain-never-falls", "refuses")
    gm.fill("detail", "It rains")
    gm.set_number("quick.wagers", 2)
    gm.fill("quick.dice", "6,4,1")
    assert gm.table.view()["last_risk"] == {"total": 11, "success": True, "wagers": 2}
    click(gm, "tab.honour", "tab.rules", "mode.clan")
    gm.fill("add_counter", "Timber")
    gm.set_number("counter.1", 3)
    assert (text(gm, "honour"), gm.table.state.counters["Timber"]) == ("4", 3)


def test_a_rolled_clan_and_samurai_are_ready_in_spanish(open_window):
    set_language("es")
    gm = open_window(Table.new({"game": "blood-honor"}))
    click(gm, "make_clan", "roll_one", "finish", "roll_one")
    assert gm.screen.hint.text() == "Todo está en orden."
    gm.click("finish")
    assert len(gm.table.state.characters) == 1
    gm.press("Ctrl+1", "Ctrl+Z")
    assert (gm.screen.navigation.page.subject, gm.table.state.characters) == ("samurai", {})
    gm.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+2")
    assert gm.shown("make_clan")


@pytest.mark.parametrize(
    "kind",
    [
        "duel",
        "mass_murder",
        *(
            pytest.param(each, marks=pytest.mark.soak)
            for each in ("contested", "cooperative", "strike")
        ),
    ],
)
def test_whatever_the_rules_wait_for_the_screen_offers_a_way_on(gm, kind):
    who = ["isamu", "genzo", "tomoe"][: 2 if kind in ("strike", "duel") else 3]
    gm.table.do({"type": "declare", "kind": kind, "who": who, "virtue": "prowess"})
    for _move in play(gm.table, seed=2, steps=30):
        gm.screen.refresh()
        bar = gm.screen.bar
        assert bar.hint
        assert any(item.enabled for item in bar.moves + bar.keys)
    assert "revealed" in {event["type"] for event in gm.table.log()}


def test_enter_reveals_after_real_dice_are_typed(gm):
    start(gm, "strike", "isamu", "genzo")
    for who in ("isamu", "genzo"):
        gm.fill(f"wager.{who}", "2")
    gm.fill("dice.isamu", "666")
    assert gm.find("dice.genzo").hasFocus()
    gm.press("Return")
    assert text(gm, "total.isamu") == "18"


@pytest.mark.parametrize(("tomoe_aims_at", "goes_on"), [("genzo", False), ("isamu", True)])
def test_with_the_last_foe_dead_enter_ends_a_mass_murder(gm, tomoe_aims_at, goes_on):
    start(gm, "mass_murder", "isamu", "tomoe", "genzo")
    for who, target in (("isamu", "genzo"), ("tomoe", tomoe_aims_at), ("genzo", "isamu")):
        gm.menu(f"target.{who}", target)
    reveal(gm, isamu=(1, "666"), tomoe=(0, "444"), genzo=(0, "1111"))
    gm.click("attack")
    reveal(gm, isamu=(0, "666"), genzo=(0, "1111"))
    click(gm, "struck.genzo", "answer.take", "add_fact")
    gm.press("Return")
    assert (gm.table.state.mass_murder is not None) == goes_on
    assert gm.table.state.risk.kind == ("attack" if goes_on else "mass_murder")


def test_a_blood_oath_is_recalled_before_seppuku_and_a_finishing_blow(gm):
    edit(gm, "isamu", advantage="blood-oath", injuries=[{"rank": 5}])
    menu = {item.id: item for item in gm.find("menu.isamu").item.menu()}
    assert "blood oath" in menu["finish"].detail
    gm.menu("menu.isamu", "seppuku")
    assert "Blood oath: Isamu" in all_that_shows(gm)


def test_a_seppukus_wagers_can_become_glory(gm):
    gm.menu("menu.isamu", "seppuku")
    reveal(gm, isamu=(3, "6666"))
    gm.click("glory.0")
    assert (text(gm, "honour"), sheet(gm, "isamu").reputations[0].points) == ("13", 1)
    assert not gm.shown("glory.0")


def test_a_click_on_reveal_seals_the_wager_being_typed(gm):
    click(gm, "start.simple", "pick.isamu", "virtue.courage", "begin", "wager.isamu")
    gm.type("1")
    gm.click("reveal")
    assert (gm.table.state.risk.entrants[0].wagers, bool(gm.shown("total.isamu"))) == (1, True)


def test_a_sheet_shrugs_off_an_empty_name_and_what_it_already_has(gm):
    before = sheet(gm, "genzo")
    gm.click("who.genzo")
    for field, typed in (("name", ""), ("aspect", "dig two graves"), ("tag", "ONE EYE")):
        gm.fill(f"sheet.{field}", typed)
    assert (sheet(gm, "genzo"), gm.warning) == (before, "")


def test_the_rolls_are_not_clipped_as_a_mass_murders_last_wagers_are_spent(gm, qtbot):
    start(gm, "mass_murder", "isamu", "tomoe", "genzo")
    for who, target in (("isamu", "genzo"), ("tomoe", "genzo"), ("genzo", "isamu")):
        gm.menu(f"target.{who}", target)
    reveal(gm, isamu=(2, "66"), tomoe=(1, "55"), genzo=(0, "1111"))
    gm.click("end_fight")
    qtbot.wait(50)
    card = gm.find("total.isamu").parentWidget().parentWidget()
    height = card.height()
    gm.click("first.isamu")
    qtbot.wait(50)
    assert card.height() == height
