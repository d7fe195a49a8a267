"""Slips at the table: stray keys, work replaced, a poor default, and notices that linger."""

import json
import shutil

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from bosque import Table
from rules.espiritu.library.shelves import stock_library
from tests.maps.foreign import dungeon
from tests.maps.importers.test_floor_plans import IN_ROCK, WAY_ROUND
from tests.scenes import aspects, crowded_ford, elf, orc, scenario, seen, told
from tests.ui.tour import showing


def enter(gm, *entries):
    for entry in entries:
        gm.type(entry)
        gm.press("Return")


def test_foes_are_typed_one_after_another_in_draw(fight):
    gm = fight(elf())
    gm.press("Ctrl+1", "Q")
    before = gm.map
    enter(gm, "Troll: Combate 3", "Goblin chief: Combate 2", "")
    gm.press("Up", "Del", "Backspace")
    assert (list(gm.table.state.fighters), gm.map) == (["elf", "troll", "goblin-chief"], before)
    gm.press("Esc", "C")
    assert len(gm.map.zones) == 48


@pytest.mark.parametrize(
    ("tab", "box", "entries", "result"),
    [
        ("aspects", "new_aspect", ["Damp", "Pitch dark"], lambda table: aspects(table)),
        ("sheet", "sheet.aspect.0", ["Damp", "Pitch dark"], lambda table: aspects(table)),
        (
            "sheet",
            "sheet.new_skill",
            ["Dance", "Poetry"],
            lambda t: [*seen(t, "elf")["skills"]][1:],
        ),
    ],
)
def test_a_box_for_several_entries_keeps_the_keys(fight, tab, box, entries, result):
    gm = fight(elf(), orc())
    gm.click(f"tab.{tab}")
    if tab == "sheet":
        gm.click("sheet.open")
    gm.click(box)
    enter(gm, *entries)
    assert (result(gm.table), gm.table.state.begun) == (entries, False)


def test_a_name_too_many_runs_no_keys(blank):
    blank.window.session.do({"type": "add_grid", "columns": 2, "rows": 1})
    blank.press("N")
    enter(blank, "Ford", "Hill", "Grove camp")
    assert [zone.name for zone in blank.map.zones] == ["Ford", "Hill"]
    blank.press("Esc")
    assert (blank.screen.editor.tool_id, blank.shown("name_on_map")) == ("select", [])


@pytest.fixture
def drawn(fight):
    gm = fight(elf(), orc())
    gm.window.session.do({"type": "set_map_note", "note": "Ambush at dusk."})
    gm.press("Ctrl+1")
    return gm


def test_generating_over_a_map_asks_and_offers_a_new_scene(drawn):
    before = drawn.map
    drawn.press("G", "G", "Return", "Esc")
    assert (drawn.map, drawn.shown("offer.replace")) == (before, [])
    drawn.press("G", "Ctrl+Return")
    first = drawn.map
    drawn.press("G")
    assert (drawn.table.scene, drawn.table.state_in(0).map) == (1, before)
    assert (len(first.zones) > 12, drawn.map != first) == (True, True)


def test_a_map_that_is_replaced_leaves_the_note(drawn, tmp_path):
    drawn.press("G")
    drawn.click("offer.replace")
    assert (len(drawn.map.zones) > 12, drawn.map.note) == (True, "Ambush at dusk.")
    (tmp_path / "vault.json").write_text(json.dumps(dungeon()))
    drawn.drop(tmp_path / "vault.json")
    drawn.click("offer.replace")
    assert drawn.map.note == "Ambush at dusk.\n\nLong ago."


def test_an_import_goes_to_a_scene_of_its_name_and_rock_can_be_asked_back(drawn, tmp_path):
    (tmp_path / "Crypt.uvtt").write_text(json.dumps(IN_ROCK))
    drawn.drop(tmp_path / "Crypt.uvtt")
    drawn.click("offer.new_scene")
    assert (drawn.table.name, len(drawn.map.zones)) == ("Crypt", 2)
    assert "24 zones that can't be reached" in drawn.warning
    drawn.click("restore_zones")
    assert (len(drawn.map.zones), drawn.shown("restore_zones")) == (26, [])


def test_a_way_round_shows_its_wall_and_its_door(blank, tmp_path):
    (tmp_path / "a.uvtt").write_text(json.dumps(WAY_ROUND | {"image": ""}))
    blank.drop(tmp_path / "a.uvtt")
    blank.click("flat.True")
    shot = blank.canvas.grab().toImage()
    door, wall, gap = (shot.pixelColor(blank.canvas.pixel_of((200, y))) for y in (50, 110, 180))
    assert (door.name(), wall.name(), gap.lightness() < 110) == ("#d09a58", "#8f968f", True)


@pytest.mark.parametrize(
    ("stroke", "tool"),
    [
        ([(100, 100), (300, 250)], "rectangle"),
        ([(100, 100), (300, 100), (300, 250), (110, 120)], "freehand"),
    ],
)
def test_a_drag_on_the_blank_map_draws(blank, stroke, tool):
    blank.drag(*stroke)
    assert (len(blank.map.zones), blank.screen.editor.tool_id) == (1, tool)


def test_a_new_elf_has_its_refresh_in_fate_points(blank):
    blank.click("add_elf")
    blank.click("sheet.back")
    blank.click("add_foe")
    assert [fighter.fate_points for fighter in blank.table.state.fighters.values()] == [7, 0]


def test_a_far_foe_shows_the_way_that_was_not_chosen(fight):
    gm = fight(elf(atletismo=3), orc(zone="4"))
    gm.click_at(gm.token("orc"))
    assert gm.find("shoot_instead").item.detail == "19 %"
    gm.press("W", "Return")
    assert told(gm.table)[0].startswith("Elf shoots")


def test_a_hopeless_run_is_never_the_default_and_a_closed_shot_says_why(fight):
    gm = fight(elf(), orc(zone="6"))
    gm.window.session.do({"type": "set_links", "links": [["1", "2"], ["1", "7"]], "barrier": 2})
    gm.click_at(gm.token("orc"))
    gm.press("Return")
    said = {widget.text() for widget in showing(gm) if isinstance(widget, QLabel)}
    assert "Orc is 5 zones away, and Elf's bow reaches 3." in said
    assert (gm.table.log(), gm.find("run_instead").item.detail) == ([], "0 %")


def test_a_library_sheet_is_announced_and_agrees_with_the_ford(open_window):
    gm = open_window(crowded_ford())
    gm.press("Q")
    enter(gm, "Orc")
    assert "library's “Orc”" in gm.warning
    stock, ford = {s.name: s for s in stock_library().fighters}, gm.table.state.fighters.values()
    for name, alike in (("Orc", "Orc 1"), ("Orc archer", "Archer")):
        theirs = next(fighter for fighter in ford if fighter.name == alike)
        assert (stock[name].boxes, stock[name].skills) == (theirs.boxes, theirs.skills)


def test_a_refusal_goes_once_it_is_put_right(fight):
    gm = fight(elf(), orc())
    gm.press("Q")
    enter(gm, "Troll: Combate")
    assert "needs one rank" in gm.warning
    enter(gm, " 3")
    assert gm.warning == ""


def test_dice_that_are_left_over_are_told(fight):
    gm = fight(elf(), orc())
    gm.window.session.do({"type": "run", "to": "2"}, ["+1", "+2"])
    assert gm.warning == "1 typed die was left over: +2."


@pytest.mark.parametrize("change", [("light_theme",), ("language", "es")])
def test_a_new_theme_or_language_keeps_the_zoom_and_the_tool(drawn, change):
    drawn.press("+", "+", "K")
    before = drawn.canvas.drawn.scale, drawn.canvas.in_view.center().toTuple()
    drawn.menu("menu", *change)
    assert (drawn.mode == "draw", drawn.screen.editor.tool_id) == (True, "knife")
    assert drawn.canvas.drawn.scale == before[0]
    assert drawn.canvas.in_view.center().toTuple() == pytest.approx(before[1], abs=3)
    if "light_theme" in change:
        drawn.menu("menu", *change)


def test_the_start_button_shows_no_key_to_take_for_a_number(blank):
    blank.press("Ctrl+N")
    assert blank.find("new.samurai-sword.0.start").item.keys == ()


def test_a_save_copied_over_the_open_one_leaves_both_games(fight, tmp_path):
    gm = fight(elf(), orc())
    Table.new(scenario(elf(), title="Theirs"), path=tmp_path / "theirs.bosque").close()
    first = gm.table.autosave.path
    shutil.copyfile(tmp_path / "theirs.bosque", first)
    gm.press("Q")
    enter(gm, "Troll", "Wolf")
    assert (gm.window.unsaved, first.name in gm.window.trouble.message) == (None, True)
    assert QApplication.focusWidget().objectName() == "quick_foes"
    ours = gm.table.autosave.path
    gm.click("open_other")
    with Table.open(ours) as saved:
        assert (gm.table.name, len(saved.state.fighters)) == ("Theirs", 4)


def test_the_menus_mark_where_the_party_is(fight):
    gm = fight(elf(), orc())
    gm.menu("scene", "new_scene", "blank")
    for path in (("fetch_party", "scene.0"), ()):
        gm.click("scene")
        texts = {a.objectName(): a.text() for a in QApplication.activePopupWidget().actions()}
        marked = [key for key, text in texts.items() if "party here" in text]
        assert marked == ["scene.0" if path else "scene.1"]
        gm.choose(*path) if path else gm.press("Esc")
