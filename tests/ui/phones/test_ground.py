"""The ground on a phone."""

from tests.ravine import FIRE, HORN, chief, on_the_ravine, tarion, waiting, where
from tools.browser import until

ROPES = {"id": "ropes", "name": "The ropes", "filled": 1}
PROUD = {"aspects": ["Proud"], "fate_points": 2}


def is_on_the_map(player, id):
    frame, box = player.page.locator(".map").bounding_box(), player.control(id).bounding_box()
    return frame["y"] <= box["y"] + box["height"] / 2 <= frame["y"] + frame["height"]


def test_a_player_pushes_with_a_prop_in_hand_and_then_resists_a_fire(open_window, join):
    clocks = [ROPES, ROPES | {"id": "doom", "name": "Doom", "hidden": True}]
    elf = tarion(sheet=PROUD, fuerza=8)
    table = on_the_ravine(elf, chief(atletismo=-2), hazards=[FIRE], props=[HORN], clocks=clocks)
    gm = open_window(table)
    table = gm.table
    player = join(gm, "tarion")
    player.sees("The ropes", ".dials")
    assert player.text(".dials").split() == ["The", "ropes", "1/4"]
    player.tap("more_moves", "push")
    player.sees("Falls 2 levels", ".map")
    until(lambda: is_on_the_map(player, "zone.river") and is_on_the_map(player, "token.tarion"))
    player.tap("deed", "deed.take.horn")
    player.sees("Take “Horn”")
    player.tap("confirm")
    until(lambda: where(table) == "river")
    assert table.state.prop("horn").carrier == "tarion"

    player.sees("Chief must resist a fall of 2")
    gm.click("spare")
    gm.press("P")
    player.sees("Resist Fire 3")
    player.tap("resist", "tags.sheet:tarion:proud")
    player.tap("confirm")
    until(lambda: waiting(table) is None)
    assert table.state.fighter("tarion").fate_points == 1
