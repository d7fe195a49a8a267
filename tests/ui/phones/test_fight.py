"""Espíritu del Bosque on phones, against the real window."""

import pytest

from tests.scenes import elf, orc, road, scene
from tests.ui.phones.conftest import BLEMISHES, IS_IN_VIEW, news
from tools.browser import TABLET, until

BOLD = {"aspects": ["Bold"], "fate_points": 3}
SECRETS = ("lurker", "Ossuary", "is a spy", "Coward at heart")


def ambush():
    """Three elves and an orc, with a hidden foe, a private sheet, a note and a zone in the fog."""
    zones = road(0, 0, 0, 0, 0, 0)
    zones["zones"][6] |= {"name": "Ossuary"}
    zones["zones"][0] |= {"note": "Twin is a spy"}
    return scene(
        *(elf(id, sheet=BOLD, combate=3, arco=2) for id in ("elf", "twin", "third")),
        orc(sheet={"aspects": ["Coward at heart"]}, combate=4),
        orc("lurker", "z1", {"hidden": True}),
        map=zones,
        options={"fog": 2},
    )


@pytest.mark.soak
def test_a_whole_fight_on_three_phones_tells_them_no_secret(open_window, join):
    gm = open_window(ambush())
    players = {seat["id"]: join(gm, seat["id"]) for seat in gm.table.seats()}
    table, session = gm.table, gm.window.session
    while not table.state.fighter("orc").out:
        state, edits = table.state, table.changes.count
        if state.pending and state.pending.target in players:
            players[state.pending.target].sees("You are hit for")
            players[state.pending.target].tap("way.*", "confirm")
        elif state.pending:
            session.do(table.options()[0])
        elif state.turn in players:
            players[state.turn].sees("Your turn")
            players[state.turn].tap("token.orc", "confirm")
        elif state.turn == "orc":
            session.do({"type": "attack", "target": "twin", "skill": "combate"}, [1, 0])
        else:
            gm.press("P")
        assert table.changes.count != edits
    for player in players.values():
        player.press("Chronicle")
        player.sees("Orc is taken out")
        received = b"".join(player.received).decode(errors="replace").lower()
        assert "taken out" in received and '"outline"' in received
        assert [secret for secret in SECRETS if secret.lower() in received] == []
    assert "Twin takes" in players["elf"].text()


def test_both_sides_tag_after_the_dice_and_a_hit_is_absorbed_with_a_name(open_window, join):
    gm = open_window(scene(orc(alerta=5, combate=9), elf(sheet=BOLD, atletismo=1)))
    player, own = join(gm, "elf"), lambda: gm.table.state.fighter("elf")
    gm.window.session.do({"type": "attack", "target": "elf", "skill": "combate"}, [0, 0])
    player.sees("You are hit for 8")
    player.tap("defence.combate", "confirm")
    player.sees("You are hit for 9")
    player.tap("defence_tags.sheet:elf:bold", "confirm")
    player.sees("You are hit for 7")
    assert player.page.evaluate(BLEMISHES) == []
    player.tap("way.mild+moderate")
    for slot in ("mild", "moderate"):
        assert player.field(f"consequence.{slot}").evaluate(IS_IN_VIEW)
    player.field("consequence.mild").fill("<i>Split</i> lip")
    player.tap("confirm")
    assert (own().consequences["mild"].name, own().fate_points) == ("<i>Split</i> lip", 2)
    player.press("Sheet")
    player.sees("<i>Split</i> lip")
    player.press("Play")
    player.tap("token.orc", "confirm", "more_tags", "reroll", "sheet:elf:bold", "confirm")
    assert own().fate_points == 1 and gm.table.history.open_roll().action.rerolls


def test_waiting_stepping_in_a_compel_and_a_concession(open_window, join):
    gm = open_window(scene(elf(sheet=BOLD), orc(combate=4)))
    player, session = join(gm, "elf"), gm.window.session
    player.tap("more_moves", "wait", "confirm")
    assert gm.table.state.turn == "orc"
    player.tap("step_in", "confirm")
    assert gm.table.state.turn == "elf"
    session.do({"type": "offer_compel", "aspect": "sheet:elf:bold"})
    player.sees("The GM compels “Bold”")
    player.tap("give_in*", "confirm")
    player.sees("4 FP")
    player.tap("more_moves", "pass", "confirm")
    session.do({"type": "attack", "target": "elf", "skill": "combate"}, [0, 0])
    player.tap("concede", "confirm")
    assert gm.table.state.pending.concession_offered


def test_real_dice_a_named_manoeuvre_and_a_run_to_a_tapped_zone(open_window, join):
    gm = open_window(scene(elf(sheet={"own_dice": True}), orc(zone="z5")))
    player = join(gm, "elf", size=TABLET)
    player.tap("manoeuvre")
    player.field("aspect").fill("High ground")
    player.field("dice").fill("++++")
    player.tap("confirm")
    player.sees("High ground", "#chronicle")
    gm.press("P")
    player.tap("zone.z2")
    assert player.field("dice").input_value() == ""
    player.field("dice").fill("+3")
    player.tap("confirm")
    assert gm.table.state.fighter("elf").zone == "z2"


def test_the_map_pans_and_pinches_without_tapping_anything(open_window, join):
    gm = open_window(scene(elf(), orc()))
    player = join(gm, "elf")
    touch = player.context.new_cdp_session(player.page._target)

    def gesture(*moments):
        for n, xs in enumerate([*moments, ()]):
            kind = "touchEnd" if not xs else "touchMove" if n else "touchStart"
            points = [{"x": x, "y": 200, "id": id} for id, x in enumerate(xs)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def places():
        return [player.control(f"zone.z{n}").bounding_box()["x"] for n in (1, 2)]

    first, second = places()
    gesture([300], [250], [200])
    until(lambda: round(places()[0] - first) == -100)
    gesture([150, 210], [135, 225], [120, 240])
    until(lambda: round((places()[1] - places()[0]) / (second - first), 1) == 2)
    assert player.control("confirm").count() == 0


def test_another_players_move_leaves_my_choice_and_my_typing_alone(open_window, join):
    gm = open_window(scene(elf(sheet=BOLD), elf("twin", alerta=2), orc()))
    first, twin = join(gm, "elf"), join(gm, "twin")
    first.tap("manoeuvre", "tags.sheet:elf:bold")
    first.field("aspect").fill("Half a wor")
    twin.press("Notes")
    twin.field("notes").fill("Owes me a bow")
    twin.press("Play")
    until(lambda: gm.table.state.fighter("twin").own_notes == "Owes me a bow")
    gm.window.session.do({"type": "add_fighter", "fighter": orc("another", "z1")})
    first.control("token.another").wait_for()
    first.page.keyboard.type("d")
    assert first.field("aspect").input_value() == "Half a word"
    assert first.control("tags.sheet:elf:bold").get_attribute("aria-pressed") == "true"
    news(gm, "Waiting for Elf.")
    assert b"Owes me" not in b"".join(first.received)
