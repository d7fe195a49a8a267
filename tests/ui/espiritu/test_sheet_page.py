"""A sheet as a whole page, by mouse and by keys."""

from PySide6.QtTest import QTest

from tests.scenes import elf, marked, orc
from tests.ui.gm import LEFT, PLAIN, settle
from tests.ui.tour import words


def drag(gm, source, target):
    tile, goal = gm.find(source), gm.find(target)
    there = tile.mapFromGlobal(goal.mapToGlobal(goal.rect().center()))
    QTest.mousePress(tile, LEFT, PLAIN, tile.rect().center())
    QTest.mouseMove(tile, there)
    QTest.mouseRelease(tile, LEFT, PLAIN, there)
    settle()


def test_the_pyramid_is_the_editor(fight):
    gm = fight(elf(), orc())
    gm.window.session.do({"type": "edit_fighter", "fighter": "elf", "changes": {"skills": {}}})

    def skills():
        return gm.table.state.fighter("elf").skills

    gm.click("tab.sheet")
    assert "Still to place: 1 at +4, 2 at +3, 3 at +2, 4 at +1." in words(gm)
    gm.click("sheet.open")
    gm.click("skill.arco")
    gm.click("skill.cazar")
    gm.menu("slot.1", "musica")
    assert skills() == {"arco": 4, "cazar": 3, "musica": 1} and "3 of 10 placed" in words(gm)
    drag(gm, "skill.musica", "skill.arco")
    drag(gm, "skill.sigilo", "slot.2")
    drag(gm, "skill.cazar", "skill.intriga")
    drag(gm, "skill.sigilo", "sheet.name")
    assert skills() == {"musica": 4, "arco": 1, "sigilo": 2}

    gm.find("skill.sigilo").setFocus()
    gm.press("4")
    assert "There are 2 skills at +4, and an elf usually starts with 1." in words(gm)
    gm.press("Up")
    assert "An elf usually starts with no skill at +5." in words(gm)
    gm.press("Del")
    gm.menu("skill.arco", "rank.-1")
    gm.fill("sheet.new_skill", "Dance")
    assert skills() == {"musica": 4, "arco": -1, "Dance": 3}
    gm.press("Ctrl+Z", "Esc", "Esc")
    assert (gm.mode, gm.screen.tabs.current, "Dance" in skills()) == ("play", "sheet", False)


def test_an_elfs_gear_wounds_and_companion(fight):
    wound = {"moderate": {"name": "Sprain", "rested": 80}}
    gm = fight(elf(arco=4, sheet={"consequences": wound}), orc())
    gm.press("Ctrl+U")
    assert any(text.startswith("80 minutes of") for text in words(gm))
    assert any(text.startswith("It heals with") for text in words(gm))
    gm.fill("sheet.epithet", "Archer")
    gm.fill("sheet.aspect.1", "Stubborn")
    for thing in ("Yew bow", "spear", "Forest cloak", "Rope"):
        gm.fill("sheet.new_gear", thing)
    gm.click("sheet.physical.2")
    gm.fill("sheet.mild", "Graze")
    gm.click("sheet.gear")
    gm.fill("sheet.weapon.0.note", "Her brother's")
    gm.click("sheet.weapon.1.water")
    gm.fill("sheet.mount", "Ciervo")
    gm.fill("sheet.belonging.1", "Flute")
    gm.menu("sheet.more", "companion")
    gm.type("Ithil")
    gm.press("Return")
    gm.menu("companion.new_skill", "alerta")
    gm.set_number("companion.quality", 4)
    assert "4 of 3 advances" in words(gm) and any("goes up to +3" in text for text in words(gm))
    gm.click("companion.box.1")
    sheet = gm.table.state.fighter("elf")
    bow, spear = sheet.weapons
    assert (sheet.epithet, sheet.aspects) == ("Archer", ("", "Stubborn"))
    assert (bow.is_a_bow, bow.note) == (True, "Her brother's")
    assert (spear.suits, sheet.armour.name) == (("clearing", "path", "water"), "Forest cloak")
    assert (sheet.mount.speed, sheet.belongings) == (2, ("Rope", "Flute"))
    assert (marked(gm.table, "elf"), sheet.consequences["mild"].name) == ([2], "Graze")
    assert (sheet.companion.ranks, sheet.companion_stress) == ({"alerta": 4}, (1,))

    gm.click("companion.acts_alone")
    gm.menu("sheet.others", "sheet.of.ithil")
    assert (gm.find("sheet.name").text(), gm.find("companion.name").text()) == ("Elf", "Ithil")
    gm.menu("sheet.compel", "compel.sheet:elf:stubborn")
    assert (gm.mode, gm.screen.turn.situation.draft.compel) == ("play", "sheet:elf:stubborn")


def test_a_foe_has_no_pyramid_to_keep_to_and_what_is_typed_stays_theirs(fight):
    gm = fight(elf(), orc())
    gm.click_row("orc")
    gm.press("Ctrl+U")
    gm.menu("skill.combate", "rank.6")
    gm.fill("sheet.side", "Trolls")
    gm.set_number("sheet.boxes.physical", 3)
    for switch in ("sheet.lesser", "sheet.own_dice", "sheet.hidden"):
        gm.click(switch)
    sheet = gm.table.state.fighter("orc")
    assert (sheet.rank("combate"), sheet.side, sheet.boxes) == (6, "Trolls", {"physical": 3})
    assert (sheet.takes_consequences, sheet.own_dice, sheet.hidden) == (False, True, True)
    assert not any("usually" in text for text in words(gm))

    gm.click("sheet.minions")
    gm.menu("skill.arco", "take_back")
    gm.menu("sheet.minions.quality", "2")
    group = gm.table.state.fighter("orc")
    assert (group.rank("arco"), group.rank("fuerza"), group.rank("combate")) == (0, 2, 6)

    gm.click("sheet.notes")
    gm.type("A coward")
    gm.click("sheet.of.elf")
    assert [each.notes for each in gm.table.state.fighters.values()] == ["", "A coward"]
    gm.screen.tabs.read("scene:0")  # As the palette does, for a note that it has found.
    assert gm.mode == "play"
    gm.press("Ctrl+U")
    gm.menu("sheet.more", "remove")
    assert (list(gm.table.state.fighters), gm.mode) == (["orc"], "play")


def test_what_play_waits_for_is_told_over_the_sheet(fight):
    gm = fight(elf(), orc())
    gm.press("Ctrl+U")
    gm.window.session.do({"type": "deal_hit", "target": "orc", "shifts": 3})
    settle()
    assert "Play waits for a hit of 3 on Orc." in words(gm)
    gm.click("go_to_play")
    assert gm.shown("action_bar") and not gm.shown("scene_notice")
    gm.press("Return")
    gm.window.session.do({"type": "strike_zone", "zone": "1", "strength": 3})
    gm.press("Ctrl+U")
    assert "Play waits for a roll to resist: Elf." in words(gm)


def test_a_long_aspect_is_shown_whole_and_the_number_of_boxes_counts_a_stunts(fight):
    aspects = [
        "Brave",
        "The last of those who held the pass when the Wild Hunt came down in winter",
    ]
    gm = fight(elf(sheet={"aspects": aspects, "stunts": ["piel-dura"]}), orc())
    gm.press("Ctrl+U")
    assert gm.find("sheet.aspect.1").height() > 1.5 * gm.find("sheet.aspect.0").height()
    gm.fill("sheet.aspect.1", "Short")
    assert gm.find("sheet.aspect.1").height() == gm.find("sheet.aspect.0").height()
    gm.set_number("sheet.boxes.physical", 4)
    assert len(gm.table.view()["fighters"]["elf"]["stress"]["physical"]) == 4
