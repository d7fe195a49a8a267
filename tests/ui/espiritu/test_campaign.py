import json

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.maps.foreign import png
from tests.rules.espiritu.test_wider_examples import having, minions
from tests.scenes import aspects, elf, marked, orc, seen, shifts, told, turn
from tests.ui.gm import LEFT, PLAIN, RIGHT, settle
from ui.settings import home

RICH = {"fate_points": 3, "aspects": ["Valiente"]}


def on_token(gm, fighter, *path):
    gm.click_at(gm.token(fighter), button=RIGHT)
    gm.choose(*path)


def from_library(gm, query, to):
    gm.click("tab.library")
    gm.click("library.search")
    gm.press("Ctrl+A")
    gm.type(query)
    shelf = gm.screen.tabs.library().list.viewport()
    there = shelf.mapFromGlobal(gm.canvas.viewport().mapToGlobal(to))
    QTest.mousePress(shelf, LEFT, PLAIN, QPoint(60, 15))
    QTest.mouseMove(shelf, there)
    QTest.mouseRelease(shelf, LEFT, PLAIN, there)
    settle()


def test_two_scenes_with_a_rest_and_a_healer_between_them(fight, answer_file_dialog, tmp_path):
    healer = elf(
        "healer",
        alerta=2,
        erudicion=3,
        sheet=having("sanador", consequences={"severe": "Vieja herida"}),
    )
    gm = fight(orc(alerta=9, combate=5), elf(sheet=RICH), healer, title="El vado")
    gm.click_at(gm.token("elf"))
    gm.roll(4, 0)
    gm.menu("more_moves", "way.mild+moderate+severe")
    gm.press("Return")

    gm.menu("scene", "new_scene", "blank")
    gm.fill("title", "La cueva")
    gm.click("generate")
    gm.fill("quick_foes", "Orco x3: Combate 3, Alerta 1")
    gm.menu("scenes", "scene.0")
    assert (turn(gm.table), marked(gm.table, "elf")) == ("elf", [2])

    gm.click("mode.party")
    gm.click("party.end_scene")
    assert (
        gm.find("about.elf.severe").text()
        == "Taken in “El vado” · Heals with: weeks · Healer: difficulty +4"
    )
    gm.click("treat.elf.severe")
    gm.roll("+000")
    gm.click("rest.days")
    assert (gm.find("take_rest").item.text, "Fatigued" in aspects(gm.table)) == (
        "Rest, and heal 2 consequences",
        True,
    )
    gm.click("rest.hours")
    gm.click("take_rest")
    gm.menu("move_party", "scene.1")

    assert (gm.table.name, [f["name"] for f in gm.table.view()["fighters"].values()]) == (
        "La cueva",
        ["Orco 1", "Orco 2", "Orco 3", "Elf", "Healer"],
    )
    assert seen(gm.table, "elf")["consequences"] == {
        "mild": None,
        "moderate": None,
        "severe": "Heavy Bleeding",
    }
    assert (
        seen(gm.table, "healer")["consequences"]["severe"],
        seen(gm.table, "elf")["fate_points"],
    ) == ("Vieja herida", 3)
    gm.click("mode.play")
    gm.drag(gm.token("orco-1"), gm.token("elf"))
    gm.click_at(gm.token("orco-1"))
    gm.roll(4, -2)
    gm.press("Return")
    assert marked(gm.table, "orco-1") == [3]
    path = answer_file_dialog(tmp_path / "chronicle.md")
    gm.menu("scene", "export_chronicle")
    assert all(
        text in path.read_text("utf-8")
        for text in ("# El vado", "# La cueva", "**Healer treats Elf: Heavy Bleeding**")
    )


def test_the_add_box_keeps_a_line_that_it_did_not_understand(fight):
    gm = fight(elf())
    gm.fill("quick_foes", "Orco: Cobmate 3")
    assert (
        "Cobmate" in gm.warning,
        gm.find("quick_foes").text(),
        len(gm.table.state.fighters),
    ) == (True, "Orco: Cobmate 3", 1)


def test_a_stunt_is_made_in_the_form_and_offered_as_a_toggle(fight):
    gm = fight(elf(), orc())
    gm.press("Ctrl+U")
    gm.click("add_stunt")
    gm.click("new_stunt")
    gm.fill("stunt.name", "Cuerno")
    gm.menu("effect.0.skill", "intimidacion")
    gm.menu("effect.0.n", "2")
    gm.fill("effect.0.own_when", "suena")
    gm.click("add_effect")
    gm.menu("effect.1.kind", "extra-box")
    gm.click("stunt.done")
    gm.press("Esc", "A")
    assert not gm.shown("stunts.cuerno")
    gm.menu("adjust", "mental_attack", "intimidacion")
    gm.click("stunts.cuerno")
    gm.roll(0, 0)
    assert (
        shifts(gm.table),
        gm.table.state.pending.track,
        len(seen(gm.table, "elf")["stress"]["physical"]),
    ) == (2, "mental", 6)


def test_a_spell_is_written_and_cast(fight):
    gm = fight(elf(erudicion=4), orc(zone="4"))
    assert not gm.shown("spell")
    gm.press("Ctrl+U")
    gm.click("add_spell")
    gm.menu("spell.range", "3")
    gm.menu("spell.mental_cost", "2")
    gm.menu("spell.against", "1")
    gm.click("sheet.back")
    gm.press("Z")
    gm.roll(0)
    assert (shifts(gm.table), marked(gm.table, "elf", "mental")) == (3, [2])


def test_fate_points(fight):
    gm = fight(elf(sheet=RICH), orc())
    gm.press("A")
    gm.roll(-4, 0)
    gm.menu("more", "reroll", "sheet:elf:valiente")
    gm.roll(2)
    gm.menu("more", "boost")
    assert (shifts(gm.table), seen(gm.table, "elf")["fate_points"]) == (3, 1)
    on_token(gm, "elf", "compel", "sheet:elf:valiente", "accept")
    assert seen(gm.table, "elf")["fate_points"] == 2
    gm.press("Return")
    gm.menu("scene", "refresh")
    assert seen(gm.table, "elf")["fate_points"] == 7


def test_an_ambush_and_a_roll_out_of_turn(fight):
    gm = fight(elf(sheet={"own_dice": True}), elf("keen"), orc(zone="3", sigilo=3))
    on_token(gm, "orc", "ambush")
    gm.roll(0)
    gm.type("-1, ++00")
    gm.press("Return")
    assert (seen(gm.table, "elf")["surprised"], seen(gm.table, "keen")["surprised"]) == (
        True,
        False,
    )
    on_token(gm, "orc", "roll")
    gm.roll(1)
    assert (told(gm.table)[-1], turn(gm.table)) == ("Success. Shifts: 2", "keen")


def test_first_aid_and_a_change_of_mind(fight):
    hurt = {"stress": {"physical": [1, 2]}, "consequences": {"mild": "Corte"}}
    gm = fight(elf(erudicion=3, sheet=having("sanador")), elf("hurt", sheet=hurt), orc())
    gm.press("H")
    gm.roll(0)
    assert marked(gm.table, "hurt") == [1]
    gm.menu("cure", "0")
    assert (marked(gm.table, "hurt"), aspects(gm.table)) == ([1, 2], [])


def test_a_counter_and_an_interference_are_offered_when_they_can_be_used(fight):
    gm = fight(
        elf("guard", alerta=9, sheet=having("interferir", fate_points=1)),
        elf(),
        orc(sheet=having("replica")),
    )
    gm.press("E", "A")
    gm.roll(-3, 0)
    gm.click("use.orc.replica")
    gm.press("Return")
    gm.click_at(gm.token("elf"))
    gm.roll(2, 0)
    gm.click("interfere.guard")
    gm.roll(2)
    assert (marked(gm.table, "elf"), shifts(gm.table)) == ([1], 0)


def test_minions_reserves_and_mounts(fight):
    gm = fight(
        elf(sheet={"mount": {"speed": 2}}), orc(zone="3"), orc("mob", zone="3", sheet=minions(1, 4))
    )
    on_token(gm, "mob", "attach", "orc")
    assert seen(gm.table, "mob")["leader"] == "orc"
    on_token(gm, "orc", "to_reserve", "company")
    assert list(gm.canvas.drawn.tokens) == ["elf"]
    gm.menu("reserve.Reinforcements", "enter_at", "1")
    assert gm.canvas.drawn.tokens["mob"][0].mark == "×4"
    gm.press("A")
    gm.menu("adjust", "step", "mounting")
    gm.press("Return")
    assert not seen(gm.table, "elf")["mounted"]


def test_house_rules_are_edited_in_the_window(fight):
    gm = fight(elf(), orc(sheet=minions(2, 3)))
    gm.menu("scene", "house_rules")
    gm.set_number("house.minion_initiative", 2)
    gm.click("house.long_shots")
    gm.menu("house.mental_attacks", "musica")
    options = gm.table.state.options
    assert (turn(gm.table), options.long_shots, options.house.mental_attacks[-1]) == (
        "orc",
        False,
        "musica",
    )


def test_the_library_is_searched_dragged_from_and_kept_between_games(
    fight, answer_file_dialog, tmp_path
):
    gm = fight(elf(), title="Prado")
    from_library(gm, "TROLL", gm.zone("5"))
    from_library(gm, "steed", gm.token("elf"))
    from_library(gm, "riposte", gm.token("elf"))
    assert (
        seen(gm.table, "cave-troll")["zone"],
        seen(gm.table, "elf")["mount"]["speed"],
        seen(gm.table, "elf")["stunts"],
    ) == ("5", 3, ["replica"])
    gm.menu("library.keep", "maps")
    gm.press("Ctrl+U")
    gm.fill("sheet.name", "Mía")
    (tmp_path / "face.png").write_bytes(png(900, 1200))
    answer_file_dialog(tmp_path / "face.png")
    gm.menu("sheet.portrait", "choose")
    gm.menu("sheet.more", "keep")
    gm.press("Esc")
    gm.click("tab.library")
    exported = answer_file_dialog(tmp_path / "mine.json")
    gm.menu("library.more", "export")

    (home() / "library.json").unlink()
    other = fight(orc())
    other.click("tab.library")
    answer_file_dialog(exported)
    other.menu("library.more", "import")
    from_library(other, "mia", other.zone("2"))
    assert other.table.images.read(other.table.state.fighter("mia").portrait)
    assert [
        each["name"] for each in json.loads((home() / "library.json").read_text("utf-8"))["maps"]
    ] == ["Prado"]


def test_a_library_that_cannot_be_read_is_never_overwritten(fight):
    gm = fight(elf())
    (home() / "library.json").write_text("{oops")
    gm.press("Ctrl+U")
    gm.menu("sheet.more", "keep")
    assert ("not valid JSON" in gm.warning, (home() / "library.json").read_text("utf-8")) == (
        True,
        "{oops",
    )


def test_the_party_is_fetched_into_a_ready_scene(fight):
    gm = fight(elf(), orc())
    gm.menu("scene", "new_scene", "ready.2")
    gm.menu("scenes", "fetch_party", "scene.0")
    elves = [(f.name, f.zone) for f in gm.table.state.fighters.values() if f.player]
    assert (gm.table.name, elves) == ("The goblin mine", [("Elf", "mine-yard")])


def test_an_open_stunt_stays_the_selected_fighters_when_the_turn_passes(fight):
    gm = fight(elf(), elf("next", sheet=having("sanador")), orc(sheet=having("replica")))
    gm.click_row("orc")
    gm.press("Ctrl+U")
    gm.menu("stunt.replica", "edit")
    gm.window.session.do({"type": "pass"})
    assert (turn(gm.table), gm.find("stunt.name").text()) == ("next", "Riposte")
