"""The players' window."""

import json

import pytest
from shiboken6 import isValid

from bosque import Table
from bosque.plugins import find_game
from tests.maps.foreign import png
from tests.scenes import elf, orc, told
from tests.ui.gm import at_rest, settle
from ui import theme
from ui.players.board import Board, Plate
from ui.players.view import BoardView
from ui.shell.window import Window

SECRETS = [
    {
        "type": "add_zone",
        "shape": [[-300, -200], [0, -200], [0, 100], [-300, 100]],
        "name": "Cueva",
    },
    {"type": "edit_zones", "zones": ["13"], "hidden": True},
    {"type": "set_links", "links": [["1", "6"]], "secret": True, "name": "Túnel"},
    {
        "type": "add_fighter",
        "fighter": orc(
            "first", zone="2", alerta=9, sheet={"hidden": True, "name": "Orca", "side": "arañas"}
        ),
    },
    {"type": "add_fighter", "fighter": orc("last", zone="13", alerta=-3)},
    {"type": "add_aspect", "aspect": {"name": "Trampa", "zone": "3", "hidden": True}},
]


def shown(gm):
    settle()
    players = gm.window.players
    players.dice.hide()
    if players.map_view.isVisible():
        at_rest(players.map_view)
    return players.grab().toImage()


def with_players(gm):
    gm.press("F5")
    gm.window.activateWindow()
    settle()
    return gm


def test_what_is_hidden_changes_neither_the_view_nor_one_pixel(fight):
    seen = []
    for secrets in ([], SECRETS):
        gm = with_players(fight(elf(), orc(zone="5")))
        for action in secrets:
            assert gm.window.session.do(action)
        seen.append([])
        for _ in range(5):
            seen[-1].append((json.dumps(gm.table.view("players")), shown(gm)))
            while gm.table.state.turn in ("first", "last"):
                gm.window.session.do({"type": "pass"})
                assert (json.dumps(gm.table.view("players")), shown(gm)) == seen[-1][-1]
            gm.window.session.do({"type": "skill_roll", "skill": "arco"}, ["+0-+"])
    assert seen[0] == seen[1]
    assert seen[0][0][1] != seen[0][1][1]


def test_one_click_hides_and_reveals_and_the_window_can_be_frozen(fight):
    gm = with_players(fight(elf(), orc(zone="5"), aspects=[{"name": "Noche"}]))
    whole = shown(gm)
    gm.press("O")
    for place in (gm.token("orc"), gm.zone("9"), gm.border("2", "3")):
        gm.click_at(place)
        assert shown(gm) != whole
        gm.click_at(place)
        assert shown(gm) == whole
    gm.click("tab.aspects")
    gm.click("reveal.scene:noche")
    assert gm.table.view("players")["aspects"] == []
    whole = shown(gm)
    gm.press("F6")
    gm.click_at(gm.zone("9"))
    assert shown(gm) == whole
    gm.press("F6")
    assert shown(gm) != whole


def test_a_foes_sheet_is_private_until_it_is_shared(fight):
    gm = fight(elf(arco=2), orc(combate=3, sheet={"stunts": ["pendenciero"]}))
    gm.press("W", "A", "W")
    gm.roll(0)
    gm.press("Return")
    orc_seen = gm.table.view("players")["fighters"]["orc"]
    assert (orc_seen["skills"], orc_seen["stunts"], orc_seen["stress"]["physical"]) == ({}, [], [])
    assert "Orc marks box 2" in set(told(gm.table)) - set(told(gm.table, "players"))
    gm.click("tab.sheet")
    gm.click("sheet.shared")
    assert gm.table.view("players")["fighters"]["orc"]["skills"] == {"combate": 3}


def test_the_picture_under_a_hidden_zone_is_unexplored(fight, tmp_path):
    pictures = []
    for grey in (90, 250):
        gm = with_players(fight(elf()))
        (tmp_path / "a.png").write_bytes(png(90, 22, grey))
        gm.drop(tmp_path / "a.png")
        gm.window.session.do({"type": "edit_zones", "zones": ["3", "4", "9", "10"], "hidden": True})
        pictures.append(shown(gm))
    dark, light = pictures
    assert dark.copy(300, 230, 80, 120) == light.copy(300, 230, 80, 120)
    assert dark.copy(60, 230, 80, 120) != light.copy(60, 230, 80, 120)


@pytest.mark.parametrize("game", ["samurai-sword", "blood-honor"])
def test_the_other_games_have_the_window_too(open_window, game):
    example = next(example for example in find_game(game).examples() if not example.blank)
    gm = with_players(open_window(Table.new(example.scenario, seed=1)))
    before = shown(gm)
    for _ in range(3):
        assert gm.window.session.do(gm.table.options()[0])
    assert (len(gm.window.players.board.plates) > 2, shown(gm) != before) == (True, True)


def test_a_crowd_leaves_the_elves_and_the_turn_readable(fight):
    gm = with_players(fight(*(orc(f"o{n}", zone="3", alerta=5) for n in range(30)), elf()))
    *plates, more = gm.window.players.board.plates
    assert [plate.name for plate in plates] == [*(f"O{n}" for n in range(11)), "Elf"]
    assert (plates[0].is_current, more.name) == (True, "And 19 more")


def test_its_title_follows_the_language(fight):
    gm = fight(elf(), orc())
    gm.menu("menu", "language", "es")
    assert gm.window.players.windowTitle() == "Bosque: la ventana de los jugadores"


def test_they_stay_in_the_scene_in_play_until_they_are_taken_to_another(fight):
    gm = with_players(fight(elf(), orc()))
    before = shown(gm)
    gm.menu("scene", "new_scene", "ready.0")
    gm.press("P")
    assert (shown(gm), gm.find("players").item.text) == (before, "Elsewhere")
    with Table.open(gm.table.autosave.path) as saved:
        assert (saved.scene, saved.scene_in_play) == (1, 0)
    gm.press("F7")
    assert gm.window.players.board.title == gm.table.name
    gm.menu("scene", "scene.0")
    gm.menu("scene", "new_scene", "blank")
    gm.menu("scene", "fetch_party", "scene.0")
    assert gm.window.players.board.title == "Scene 3"


def test_the_top_bar_learns_that_their_window_was_closed(fight):
    gm = fight(elf(), orc())
    gm.press("F5")
    gm.window.session.attempt(lambda: gm.table.go_to(gm.table.add_scene({"game": "espiritu"})))
    before = gm.find("players").item.text
    gm.window.players.close()
    assert (before, gm.find("players").item.text) == ("Elsewhere", "Players")


def test_another_game_is_not_shown_unasked(fight):
    gm = with_players(fight(elf(), orc()))
    before = shown(gm)
    gm.press("Ctrl+N", "1")
    assert (shown(gm), "F6" in gm.warning) == (before, True)


def test_the_window_waits_for_a_tv_that_is_unplugged(fight, qapp, qtbot, monkeypatch):
    """There is one screen here, so it stands for the TV while `plugged` holds it."""
    gm, tv = fight(elf(), orc()), qapp.primaryScreen()
    players, plugged = gm.window.players, [tv]
    monkeypatch.setattr(players, "_other_screen", lambda: next(iter(plugged), None))
    with_players(gm)
    qapp.screenRemoved.emit(plugged.pop())
    gm.press("P")
    assert (players.isVisible(), gm.find("players").item.text) == (False, "No TV")
    plugged.append(tv)
    qapp.screenAdded.emit(tv)
    qtbot.waitUntil(players.isVisible)
    assert (players.isFullScreen(), players.board.plates[1].is_current) == (True, True)


def test_the_size_of_the_gms_text_changes_no_plate(qtbot):
    qtbot.addWidget(view := BoardView())
    view.show_board(Board("Vado", plates=(Plate("Elf", figure="3 FP"),)), (), bytes)
    view.resize(960, 540)
    theme.apply_theme(light=False, text_percent=200)
    large = view.grab().toImage()
    theme.apply_theme(light=False)
    assert view.grab().toImage() == large


def test_the_aspects_in_play_are_listed_with_their_free_tags(fight):
    secret = {"name": "Trampa", "hidden": True}
    gm = with_players(fight(elf(combate=5), orc(), aspects=[{"name": "Noche"}, secret]))
    gm.press("M")
    gm.type("Cegado")
    gm.roll(2, 0)
    tags = [(tag.name, tag.holder, tag.free) for tag in gm.window.players.board.tags]
    assert tags == [("Cegado", "Orc", "free: Elfos"), ("Noche", "", "")]


def test_a_zones_aspect_is_on_the_map_and_is_listed_too_only_for_its_free_tag(fight):
    aspects = [{"name": "Barro", "zone": "2"}, {"name": "Zanja", "zone": "3", "free_for": "elfos"}]
    gm = with_players(fight(elf(), orc()))
    for aspect in aspects:
        gm.window.session.do({"type": "add_aspect", "aspect": aspect})
    board = gm.window.players.board
    assert ([*board.picture.captions], [tag.name for tag in board.tags]) == (["2", "3"], ["Zanja"])


def test_a_rolls_dice_are_large_for_a_moment_and_not_after_an_undo(fight, qtbot):
    gm = with_players(fight(elf(), orc()))
    dice = gm.window.players.dice
    gm.press("A")
    gm.roll("--0+", "++00")
    assert dice.isVisible()
    assert [told.roll.faces for told in dice.rolls] == [(-1, -1, 0, 1), (1, 1, 0, 0)]
    qtbot.waitUntil(dice.isHidden, timeout=10_000)
    gm.press("P", "Ctrl+Z")
    assert dice.isHidden()


def test_a_handout_covers_the_game_until_it_is_put_away(fight, answer_file_dialog, tmp_path):
    gm = with_players(fight(elf(), orc()))
    before = shown(gm)
    answer_file_dialog(tmp_path / "letter.png").write_bytes(png(40, 30, 200))
    gm.menu("players", "handout")
    assert (shown(gm).pixelColor(480, 270).name(), gm.find("players").item.text) == (
        "#c8c8c8",
        "Handout",
    )
    gm.press("F4")
    assert shown(gm) == before
    answer_file_dialog(tmp_path / "letter.png").write_text("no picture")
    gm.menu("players", "handout")
    assert ("not a picture" in gm.warning, shown(gm)) == (True, before)


def test_the_players_window_does_not_outlive_the_gms(open_window):
    window = Window(None)
    players = window.players
    window.shut_down()
    window.deleteLater()
    settle()
    assert not isValid(players)
