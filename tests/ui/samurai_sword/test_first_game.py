"""From the new-game page to a first move, for someone who has never played."""

import pytest
from PySide6.QtWidgets import QScrollArea

from bosque.words.language import set_language
from tests.rules.samurai_sword.tables import A, B, C, of, seat
from tests.ui.samurai_sword.looking import all_words, cards_shown, cut, read
from ui.settings import Settings

NEW = "new.samurai-sword.0"


def scrolls(widget):
    areas = (area for area in widget.findChildren(QScrollArea) if area.isVisible())
    return any(area.verticalScrollBar().maximum() for area in areas)


def chosen(gm, *names):
    return [gm.find(f"{NEW}.{name}").isChecked() for name in names]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_new_game_page_offers_the_source_text_first_and_fits(open_window, language):
    set_language(language)
    gm = open_window()
    gm.press("Ctrl+N")
    first, second = (gm.find(f"{NEW}.variant.{each}") for each in ("summary", "published"))
    assert first.isChecked() and first.x() < second.x()
    assert not scrolls(gm.window.page)
    choices = gm.find(f"{NEW}.start").parentWidget()
    assert not cut(choices)
    gm.window.resize(950, 600)
    gm.click(f"{NEW}.players.4")
    assert not cut(choices)


def test_names_and_rules_are_dealt_with_and_remembered(open_window):
    gm = open_window()
    gm.press("Ctrl+N")
    for name in ("players.3", "left_out.daimyo", "left_out.sword-master", "left_out.daimyo"):
        gm.click(f"{NEW}.{name}")
    gm.click(f"{NEW}.names")
    gm.type("Ana, <b>2</b>,, Eva , Luis")
    gm.click(f"{NEW}.start")
    assert sorted(of(gm.table, "name")) == ["<b>2</b>", "Ana", "Eva", "Luis"]
    assert (gm.table.state.left_out, any(of(gm.table, "bot"))) == (("sword-master",), False)
    shogun = of(gm.table, "name")[0]
    assert any(f"({shogun})’s turn" in line.text for line in gm.chronicle)
    gm.window.close()
    gm = open_window()
    gm.press("Ctrl+N")
    assert all(chosen(gm, "players.4", "people.4", "left_out.sword-master"))
    assert gm.find(f"{NEW}.names").text() == "Ana, <b>2</b>, Eva, Luis"
    gm.click(f"{NEW}.variant.published")
    assert not gm.find(f"{NEW}.left_out.sword-master").isEnabled()
    gm.click(f"{NEW}.start")
    assert (gm.table.state.variant, gm.table.state.left_out) == ("published", ())


def test_what_can_no_longer_be_chosen_is_forgotten(open_window):
    stale = {"players": 9, "people": 2, "names": 3, "variant": [], "left_out": ["x"], "game": "x"}
    Settings().change(choices={NEW: stale})
    gm = open_window()
    gm.press("Ctrl+N")
    gm.click(f"{NEW}.start")
    assert (len(of(gm.table, "bot")), of(gm.table, "bot").count(False)) == (5, 2)


def test_bots_wait_until_the_role_has_been_read(sit, qtbot):
    gm = sit(people=(B,), briefing=True)
    gm.menu("pace", "0")
    assert (gm.table.can_undo, gm.screen.bar.question.text()) == (False, "Your role: Samurai")
    assert gm.shown("primer") and not gm.shown("seat.0")
    gm.press("Return")
    qtbot.waitUntil(lambda: gm.screen.hot_seat.playing)
    assert gm.shown("seat.0") and not gm.shown("primer")


def test_people_read_their_roles_one_at_a_time_behind_the_curtain(sit):
    gm = sit(seat(), seat(hand="katana"), seat(hand="nodachi"), people=(B, C), briefing=True)
    gm.press("Return")
    assert (cards_shown(gm), gm.table.state.reading) == (set(), (B, C))
    gm.press("Space")
    assert cards_shown(gm) == {"katana"}
    gm.click("ready")
    assert gm.screen.curtain.call.text() == "Pass the computer to Goemon"
    assert "your role" not in all_words(gm) and "katana" not in all_words(gm)
    gm.click("skip_reading")
    assert gm.screen.hot_seat.bot_decides


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("players", [3, 7])
def test_the_primer_takes_one_screen(sit, language, players):
    set_language(language)
    gm = sit(players=players, briefing=True)
    for key in ("1", "Ctrl+5"):
        gm.press(key)
        assert gm.shown("primer") and not (scrolls(gm.screen) or cut(gm.screen))


def test_a_hint_picks_the_card_up_and_leaves_the_move_to_the_player(sit):
    gm = sit(seat("tomoe", "bo parry"), seat("goemon", resilience=1), players=3, people=(A, B))
    gm.press("I")
    assert "unless parried" not in all_words(gm)
    gm.press("Space")
    gm.click("hint")
    assert gm.screen.bar.question.text() == "Attack Goemon with Bō"
    assert "wins you 1 Honor" in gm.screen.bar.hint.text()
    assert gm.find("card.bo").isChecked() and not gm.table.can_undo
    gm.press("B")
    assert "unless parried" not in all_words(gm)
    gm.press("Space", "I")
    assert gm.screen.bar.hint.text() == "You hold nothing that answers it."
    gm.press("Esc")
    assert "nothing that answers" not in all_words(gm)


def test_the_rules_tab_has_whole_effects_under_this_tables_rules(sit):
    gm = sit(seat(hand="daimyo tanegashima"), variant="summary", left_out=["daimyo"])
    assert "Short bow" in read(gm, "card.tanegashima")
    gm.click("card.daimyo"), gm.click("play"), gm.click("tab.rules")
    rules = read(gm, "reference")
    assert "Daimyo | 1 / 3 | Draw 2 cards. |" in rules
    assert "discard a Weapon and pass Bushido on" in rules and "Ginchiyo | ♥ 5" in rules


def test_the_calculator_leaves_out_what_the_table_does(sit):
    gm = sit(variant="summary", left_out=["daimyo", "deadly-strike"])
    gm.press("Ctrl+3")
    gm.set_number("calc.daimyo.0", 2)
    assert "Shogun | 5 | 5 Honor × 1 |" in read(gm, "calc.score")
    endings = {item.id.split(".")[0] for item in gm.find("calc.ending").item.menu()}
    assert endings == {"plain", "master"}
