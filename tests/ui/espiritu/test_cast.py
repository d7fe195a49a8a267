"""Who is where, as the GM moves them about in the window."""

import json

import pytest

from tests.campaigns import removed, scenes_of, standing
from tests.scenes import elf, fighter, orc, scenario
from tests.ui.gm import RIGHT

ELVES = ["nariel", "lirael", "thalion", "aerin"]


@pytest.fixture
def gm(open_window):
    return open_window()


def notice(gm):
    return gm.find("scene_notice").message


def test_a_move_is_undone_and_redone_with_the_gm_and_the_tv(gm):
    gm.menu("move_party", "scene.1")
    gm.press("Ctrl+Z")
    assert (gm.table.scene, gm.table.scene_in_play, standing(gm.table, 0)[:4]) == (0, 0, ELVES)
    gm.press("Ctrl+Y")
    assert (gm.table.scene, gm.table.scene_in_play, scenes_of(gm.table)["aerin"]) == (1, 1, 1)


def test_an_undo_that_would_reach_into_the_present_says_what_is_in_the_way(gm):
    gm.menu("move_party", "scene.1")
    gm.press("P")
    gm.menu("scenes", "scene.0")
    gm.press("Ctrl+Z")
    assert "in “The crossing”" in gm.warning and "passes. Undo that first" in gm.warning


def test_a_scene_that_was_left_says_where_everyone_is_and_fetches_them(gm):
    gm.click("skill.lirael.cazar")
    gm.roll()
    gm.menu("move_party", "scene.1")
    assert not gm.shown("scene_notice")
    gm.menu("scenes", "scene.0")
    assert notice(gm) == "They have left: Nariel, Lirael, Thalion, Aerin (The crossing)."
    assert not gm.shown("menu.lirael")
    gm.click("go_there")
    assert gm.table.scene == 1
    gm.menu("scenes", "scene.0")
    gm.menu("fetch_party", "scene.1")
    assert standing(gm.table, 0)[2:] == ELVES


def test_one_elf_is_sent_ahead_and_one_undo_brings_her_back(gm):
    gm.menu("menu.lirael", "send", "scene.2")
    assert (gm.table.scene, scenes_of(gm.table)["lirael"], scenes_of(gm.table)["aerin"]) == (
        0,
        2,
        0,
    )
    gm.press("Ctrl+Z")
    assert (scenes_of(gm.table)["lirael"], "lirael" in standing(gm.table, 2)) == (0, False)


def test_a_move_between_two_other_scenes_is_offered_its_own_undo(gm):
    gm.press("Ctrl+3")
    gm.menu("send.5", "off_stage")
    assert (gm.warning, scenes_of(gm.table)["gruk"]) == ("Gruk is off stage.", None)
    gm.press("Ctrl+Z")
    assert scenes_of(gm.table)["gruk"] == 1


@pytest.mark.parametrize(("answer", "comes"), [("friends_come", True), ("friends_stay", False)])
def test_the_gm_is_asked_about_a_friend_of_the_party(fight, answer, comes):
    gm = fight(elf(), fighter("guide", "elfos"), orc())
    gm.table.add_scene(scenario())
    gm.menu("scene", "move_party", "scene.1")
    assert (gm.warning, gm.table.scene) == ("Guide is on the party's side. Take them along?", 0)
    gm.click(answer)
    assert (gm.table.scene, "guide" in gm.table.state.fighters) == (1, comes)


def test_a_place_is_seen_dragged_and_hidden_on_the_map(gm):
    gm.menu("scenes", "scene.2")
    assert notice(gm) == "Awaited here: Gruk (The crossing)."
    gm.click_at(gm.token("place:gruk"))
    gm.drag(gm.token("place:gruk"), gm.zone("mine-yard"))
    gm.click_at(gm.token("place:gruk"), button=RIGHT)
    gm.choose("hidden")
    gm.menu("scenes", "fetch_party", "scene.0")
    gruk = gm.table.state.fighter("gruk")
    assert (gruk.zone, gruk.hidden, "place:gruk" in gm.canvas.drawn.tokens) == (
        "mine-yard",
        True,
        False,
    )


def test_a_foe_becomes_the_place_of_one_of_the_cast_and_another_is_awaited(gm):
    gm.menu("scenes", "scene.1")
    gm.click_at(gm.token("sentry"), button=RIGHT)
    gm.choose("stand_in", "stand_in.eiluned")
    gm.click("keep_sheet")
    gm.menu("scene", "await", "await.aerin")
    assert notice(gm) == "Awaited here: Eiluned, Aerin (The council in the oak)."
    assert [who.id for who in removed(gm.table)] == ["sentry"]


@pytest.mark.parametrize(("answer", "ranks"), [("keep_sheet", [5, 7]), ("take_sheet", [7, 5])])
def test_the_window_asks_which_of_two_sheets_stands(
    gm, answer, ranks, answer_file_dialog, tmp_path
):
    finale = scenario(orc("gruk", sheet={"kept": True}, combate=7), elf("pregen"))
    (tmp_path / "finale.json").write_text(json.dumps(finale))
    answer_file_dialog(tmp_path / "finale.json")
    gm.menu("scenes", "new_scene", "file")
    assert "another sheet for Gruk" in notice(gm) and "among the removed: Pregen" in gm.warning
    gm.click(answer)
    other = next(who.sheet for who in removed(gm.table) if who.name == "Gruk")
    own = gm.table.campaign()["characters"]["gruk"]
    assert ([own["skills"]["combate"], other.skills["combate"]], len(gm.table.seats())) == (
        ranks,
        4,
    )


def test_a_ready_scene_prepared_far_from_the_party_brings_no_elves(gm):
    gm.menu("scenes", "scene.2")
    gm.menu("scenes", "new_scene", "ready.0")
    assert [seat["id"] for seat in gm.table.seats()] == ELVES
    assert gm.table.state.fighters and not any(f.player for f in gm.table.state.fighters.values())


def test_an_elf_made_in_a_closed_scene_waits_until_the_gm_shows_it(gm):
    gm.menu("scenes", "scene.1")
    gm.press("Ctrl+L", "Esc", "Esc")
    assert "don't see this scene yet" in notice(gm)
    gm.click("open_scene")
    assert gm.table.view("elf")["title"] == "The crossing"


def test_ctrl_k_and_a_scenes_name_go_to_that_scene(gm, qtbot):
    gm.menu("scenes", "scene.1")
    gm.window.files.watchdog._back_up(present_too=True)
    gm.menu("scenes", "scene.0")
    path = gm.table.autosave.path
    gm.press("Ctrl+K")
    gm.type("The crossing")
    assert any(item.text.startswith("Backups") for item in gm.window.commands.found)
    gm.press("Return")
    assert (gm.table.autosave.path, gm.table.scene, gm.table.scene_in_play) == (path, 1, 0)


def test_every_scene_is_exported_from_the_window(gm, answer_file_dialog, tmp_path):
    path = answer_file_dialog(tmp_path / "horn.json")
    gm.menu("scene", "export_campaign")
    assert len(json.loads(path.read_text("utf-8"))["later_scenes"]) == 4
