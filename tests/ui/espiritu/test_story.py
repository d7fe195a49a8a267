"""Scenes of talk, the cast and the evening, in the campaign that a new GM opens."""

import pytest
from PySide6.QtGui import QImage

from bosque import Table
from tests.scenes import elf, hit, passes, told


@pytest.fixture
def gm(open_window):
    return open_window()


def last(gm, count=1):
    return [event["type"] for event in gm.table.log()[-count:]]


def aspect_button(gm, name):
    return "compel." + next(a["id"] for a in gm.table.view()["aspects"] if a["name"] == name)


def test_a_new_gm_opens_on_a_council_with_its_notes_and_no_round(gm):
    assert (gm.mode, gm.table.name) == ("talk", "The council in the oak")
    assert "Orcs have stolen The horn" in gm.find("note").toPlainText()
    assert not gm.shown("confirm")


def test_a_roll_against_a_rung_is_three_inputs(gm):
    gm.click("skill.lirael.cazar")
    gm.type("Find the trail")
    gm.click("rung.4")
    gm.roll()
    rolled = gm.table.history.open_roll().action
    assert (rolled.fighter, rolled.difficulty, rolled.about) == ("lirael", 4, "Find the trail")
    assert (gm.inputs, gm.mode) == (3, "talk")
    gm.press("Esc")
    assert not gm.shown("confirm")


def test_a_roll_against_a_character_is_three_inputs(gm):
    gm.click("skill.aerin.voluntad")
    gm.click("oppose.eiluned")
    gm.roll()
    assert (gm.inputs, gm.table.history.open_roll().action.target) == (3, "eiluned")


def test_the_party_rolls_in_two_inputs_and_each_can_tag_afterwards(gm):
    gm.click("skill.lirael.cazar")
    gm.click("party_roll")
    assert {"makes_it", "does_not_make_it"} >= set(last(gm, 4))
    gm.menu("tag.aerin", "boost")
    assert [f.fate_points for f in gm.table.state.fighters.values()][:4] == [3, 3, 3, 2]


def test_a_compel_is_two_inputs_from_the_aspect(gm):
    gm.click(aspect_button(gm, "Let the horn be taken"))
    gm.type("Confess")
    gm.press("Return")
    assert (gm.inputs, gm.table.state.fighter("thalion").fate_points) == (2, 4)
    assert told(gm.table)[-1].endswith("— Confess") and not gm.shown("confirm")
    assert "Thalion" in gm.find("undo").toolTip()


def test_one_key_turns_talk_with_no_map_into_a_fight(open_window):
    gm = open_window(Table.new({"game": "espiritu", "fighters": [elf(zone=None)]}))
    assert gm.mode == "talk"
    gm.press("C")
    assert (gm.mode, len(gm.map.zones)) == ("play", 1)
    gm.press("Ctrl+Z")
    assert gm.mode == "talk"


def test_a_picture_dropped_on_the_story_is_the_scenes_and_the_tvs(gm, tmp_path):
    picture = QImage(300, 200, QImage.Format.Format_RGB32)
    picture.fill("#2040f0")
    picture.save(str(tmp_path / "hall.png"))
    gm.drop(tmp_path / "hall.png")
    gm.press("F5")
    tv = gm.window.players.grab().toImage()
    assert gm.find("scene_picture").pixmap().toImage().pixelColor(9, 9).name() == "#2040f0"
    assert tv.pixelColor(tv.width() // 3, tv.height() // 2).name() == "#2040f0"


def test_a_fight_ends_in_its_toll_and_the_chief_comes_back_with_his_wound(gm):
    gm.menu("move_party", "scene.1")
    passes(gm.table)
    hit(gm.table, 3, "gruk", moderate="Arrow in the thigh")
    gm.window.session.do({"type": "deal_hit", "target": "gruk", "shifts": 9})
    gm.press("C")
    gm.fill("aspect_name", "He keeps the horn")
    gm.press("A")
    assert any("He keeps the horn" in line for line in told(gm.table))
    gm.menu("scene", "end_scene")
    assert gm.mode == "talk" and gm.shown("go_on")
    gm.press("Return")
    assert gm.shown("skill.lirael.arco") and not gm.shown("menu.gruk")
    gm.menu("move_party", "scene.2")
    assert gm.table.state.fighter("gruk").consequences["moderate"].name == "Arrow in the thigh"


def test_a_removed_character_is_restored_alone(gm):
    gm.menu("menu.maelor", "remove")
    gm.press("Ctrl+3")
    gm.click("start_evening")
    gm.menu("restore", "restore.0")
    assert (
        gm.table.state.fighter("maelor").notes and gm.table.state.fighter("aerin").fate_points == 7
    )


def test_rest_shows_how_far_a_wound_has_healed(gm):
    hit(gm.table, 4, "nariel", severe="Broken leg")
    gm.window.session.do({"type": "end_scene"})
    gm.press("Ctrl+3")
    for _rest in range(2):
        gm.click("rest.days")
        gm.click("take_rest")
    assert gm.find("healed.nariel.severe").value() == 43
    assert gm.find("date").text().startswith("Day 7 of spring")


def test_a_milestone_is_granted_and_spent_in_the_window(gm):
    gm.press("Ctrl+3")
    gm.menu("grant", "change")
    gm.fill("new_aspect.nariel", "Wiser now")
    gm.menu("grow.aspect.nariel", "aspect.First into danger.")
    assert gm.table.state.fighter("nariel").aspects[0] == "Wiser now"
    assert not gm.shown("grow.aspect.nariel") and gm.shown("grow.aspect.lirael")


def test_an_evening_ends_with_a_recap_to_edit(gm):
    gm.press("Ctrl+3")
    gm.click("start_evening")
    gm.press("N")
    gm.type("The council gives way")
    gm.press("Return", "Esc")
    gm.click("end_evening")
    gm.click("recap_last")
    assert gm.find("note.text").hasFocus()
    assert "The council gives way" in gm.find("note.text").toPlainText()
