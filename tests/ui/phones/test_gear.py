"""Several weapons and a companion, from the quick line to the phone."""

from tests.rules.espiritu.test_companions import HAWK
from tests.scenes import orc, shifts, told
from tools.browser import until


def test_an_elf_from_the_line_picks_a_weapon_and_plays_a_companion(fight, join):
    gm = fight(orc(alerta=-2, combate=-20))
    gm.click("quick_foes")
    gm.type("Lirael: Melee 3, Alertness 4, longbow, club, elven sword, pony, gear: rope")
    gm.click("add_elf")
    table = gm.table
    lirael = table.state.fighter("lirael")
    assert [weapon.name for weapon in lirael.weapons] == ["Longbow", "Club", "Elven sword"]
    assert (lirael.player, lirael.mount.speed, lirael.belongings) == (True, 1, ("Rope",))
    assert gm.find("quick_foes").text() == ""

    gm.window.session.do({"type": "move_token", "fighter": "lirael", "to": "z0"})
    gm.window.session.do(
        {"type": "edit_fighter", "fighter": "lirael", "changes": {"companion": HAWK}}
    )
    gm.click("mode.play")
    gm.click_at(gm.token("orc"))
    gm.menu("weapon", "weapon.0")
    gm.press("Return")
    assert "Lirael uses “Club”" in told(table)
    gm.press("Ctrl+Z")

    player = join(gm, "lirael")
    player.tap("attack", "weapon", "weapon.0")
    player.tap("confirm")
    until(lambda: shifts(table))
    assert "Lirael uses “Club”" in told(table)
    gm.press("Ctrl+Z")
    gm.press("P")
    player.sees("Your turn, as Ithil")
    player.tap("attack")
    player.tap("confirm")
    until(lambda: "Ithil attacks Orc" in told(table))
