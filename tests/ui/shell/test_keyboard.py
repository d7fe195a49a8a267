"""The command palette, the page of shortcuts, and the parts of a fight that have no key."""

import pytest
from PySide6.QtWidgets import QApplication

from bosque import Table
from bosque.plugins import find_game, game_ids
from tests.scenes import elf, marked, orc, seen, shifts, turn


def command(gm, *typed):
    gm.press("Ctrl+K")
    for text in typed:
        gm.type(text)
        gm.press("Return")


def test_the_palette_finds_a_command_by_any_of_its_words(fight):
    gm = fight(elf(), orc())
    gm.press("Ctrl+K")
    gm.type("DEFENCE tot")
    assert [item.text for item in gm.window.commands.found][:2] == [
        "Total defence",
        "EB-18 · Total defence",
    ]
    gm.press("Return")
    assert turn(gm.table) == "orc" and not gm.shown("palette.search")
    command(gm, "nothing like this")
    gm.press("Esc", "P")
    assert gm.table.state.round == 2


def test_the_gms_say_over_a_fighter_needs_no_mouse(fight):
    gm = fight(elf(), orc())
    command(gm, "orc", "move to zone 12")
    command(gm, "orc", "hit 3")
    assert (seen(gm.table)["zone"], shifts(gm.table)) == ("12", 3)


def test_a_defender_tags_by_keyboard(fight):
    gm = fight(elf(combate=3), orc(sheet={"aspects": ["Thick hide"], "fate_points": 1}))
    gm.press("A", "X")
    gm.type("0")
    for _ in range(20):
        if QApplication.focusWidget().objectName() != "defence_dice":
            gm.press("Tab")
    gm.type("0")
    gm.press("Return")
    command(gm, "orc thick")
    assert (shifts(gm.table), seen(gm.table)["fate_points"]) == (1, 0)


def test_tab_reaches_a_track_and_a_digit_marks_its_box(fight):
    gm = fight(elf(), orc())
    for _ in range(40):
        if QApplication.focusWidget().objectName() != "elf.physical.1":
            gm.press("Tab")
    gm.press("3")
    assert marked(gm.table, "elf") == [3]


@pytest.mark.parametrize("game_id", game_ids())
def test_every_game_has_a_palette_and_a_page_of_shortcuts(open_window, game_id):
    gm = open_window(Table.new(find_game(game_id).examples()[0].scenario, 1))
    command(gm, "shortcuts")
    own, *_others, everywhere = gm.window.page.listed.values()
    assert own and everywhere["Undo"] in ("Ctrl+Z", "⌘Z")
    gm.press("Esc")
    assert gm.window.page is None


@pytest.mark.parametrize("page", ["Ctrl+N", "F1"])
def test_the_menus_keys_work_from_a_page_and_the_games_do_not(fight, page):
    gm = fight(elf(), orc())
    gm.press("P", page, "P")
    assert (turn(gm.table), gm.screen.isVisible()) == ("orc", False)
    gm.press("Ctrl+Z")
    assert (turn(gm.table), gm.screen.isVisible()) == ("elf", True)
    gm.press(page, "Ctrl+N", "F1", "Esc")
    assert gm.screen.isVisible()
    gm.press(page, "Ctrl+Q")
    assert not gm.window.isVisible()
