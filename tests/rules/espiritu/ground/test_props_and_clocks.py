"""Small deeds, props, clocks and chases: G-11 to G-14."""

import json

import pytest

from bosque import FileError, Table
from rules.espiritu.prompts.ground.zones import countdowns
from tests.ravine import FIRE, HORN, chief, on_the_ravine, ravine, tarion, waiting, where
from tests.scenes import do, elf, passes, refused, scenario, shifts, strike, told

TAKE = {"kind": "take", "prop": "horn"}
FALLS = [
    {"type": "collapse", "zone": "bridge"},
    {"type": "add_hazard", "hazard": FIRE | {"zone": "west"}},
]
ROPES = {"id": "ropes", "name": "The ropes", "size": 2, "ticks": "round", "then": FALLS}


def horn(table, seat=None):
    return next(((p["zone"], p["carrier"]) for p in table.view(seat)["props"]), None)


def filled(table):
    return [clock["filled"] for clock in table.view()["clocks"]]


def test_g_11_a_small_deed_is_minus_1_on_the_roll():
    table = on_the_ravine(tarion(combate=5), chief(), props=[HORN])
    strike(table, "chief", deed=TAKE)
    assert (shifts(table), horn(table)) == (2, ("bridge", "tarion"))


def test_g_12_a_prop_is_carried_handed_over_and_dropped():
    table = on_the_ravine(tarion(), elf("ilwen", "west", alerta=2), chief("east"), props=[HORN])
    table.do({"type": "pass", "deed": TAKE, "step_after": "west"}, seat="tarion")
    assert horn(table) == ("west", "tarion")
    do(table, "pass", deed=TAKE)
    passes(table)
    refused(table, "doesn't have", "pass", deed={"kind": "drop", "prop": "horn"})
    passes(table)
    do(table, "pass", deed={"kind": "give", "prop": "horn", "to": "tarion"})
    refused(table, "not in Chief's zone", "pass", deed=TAKE)
    do(table, "set_out", fighter="tarion", out=True)
    assert (horn(table), told(table)[-1]) == (("west", None), "Tarion drops “Horn”")


def test_g_12_taking_it_from_a_foe_is_a_manoeuvre():
    table = on_the_ravine(props=[HORN | {"carrier": "chief"}])
    refused(table, "from Chief is a manoeuvre", "pass", deed=TAKE)
    do(table, "manoeuvre", 0, 0, skill="fuerza", target="chief", defence="atletismo", seize="horn")
    assert horn(table) == ("bridge", "tarion")


@pytest.mark.parametrize(("dice", "carrier"), [(0, None), (1, "tarion")])
def test_g_12_a_guarded_prop_is_seized_against_the_block(dice, carrier):
    table = on_the_ravine(chief(alerta=5, combate=3), tarion(), props=[HORN])
    do(table, "block", 0, object="Horn")
    refused(table, "is a manoeuvre", "pass", deed=TAKE)
    do(table, "manoeuvre", dice, skill="fuerza", seize="horn")
    assert horn(table) == ("bridge", carrier)


def test_g_12_bringing_it_to_a_zone_can_be_the_aim():
    table = on_the_ravine(props=[HORN], aim={"kind": "bring", "prop": "horn", "zone": "west"})
    assert table.game.verdict(table.state) is None
    do(table, "run", 0, to="west", deed=TAKE)
    assert table.game.verdict(table.state).winner == "elfos"


def test_the_players_see_no_hidden_prop_nor_one_that_a_hidden_foe_has():
    assert horn(on_the_ravine(props=[HORN | {"hidden": True}]), "tarion") is None
    lurker = chief(sheet={"hidden": True})
    assert (
        horn(on_the_ravine(tarion(), lurker, props=[HORN | {"carrier": "chief"}]), "tarion") is None
    )


def test_a_prop_goes_to_the_next_scene_with_its_carrier_and_outlasts_a_restart_there():
    table = on_the_ravine(props=[HORN | {"carrier": "tarion"}])
    table.add_scene(scenario(chief("z1")))
    table.go_to(0)
    do(table, "send", characters=["tarion"], to=1)
    assert horn(table) is None
    table.go_to(1)
    passes(table)
    table.restart()
    assert horn(table) == ("z0", "tarion")


def test_g_13_a_full_clock_offers_what_it_holds_and_that_is_one_step():
    table = on_the_ravine(clocks=[ROPES])
    passes(table, 2)
    assert filled(table) == [1]
    refused(table, "is not full", "set_off_clock", clock="ropes")
    passes(table, 2)
    assert (filled(table), where(table)) == ([2], "bridge")
    do(table, "set_off_clock", clock="ropes")
    assert (where(table), waiting(table), len(table.state.hazards)) == ("river", ("tarion", 2), 1)
    table.undo()
    assert (where(table), table.state.hazards, table.state.clocks[0].is_due) == ("bridge", (), True)


def test_g_13_the_shifts_of_a_roll_fill_it_and_an_amendment_counts_once():
    table = on_the_ravine(clocks=[{"id": "gate", "name": "The gate", "size": 6}])
    roll = {"skill": "fuerza", "fighter": "tarion", "difficulty": 1, "towards": "gate"}
    do(table, "skill_roll", 0, **roll)
    assert (filled(table), told(table)[-1]) == ([2], "The gate: 2 of 6")
    table.amend({"type": "skill_roll", "modifier": 1, **roll})
    assert filled(table) == [3]
    do(table, "mark_clock", clock="gate", segments=-9)
    assert filled(table) == [0]


def test_the_players_see_no_hidden_clock_and_nothing_that_a_clock_holds():
    table = on_the_ravine(clocks=[ROPES, ROPES | {"id": "doom", "name": "Doom", "hidden": True}])
    passes(table, 2)
    shown = json.dumps([table.view("tarion"), table.log("tarion")]).lower()
    assert "the ropes" in shown and "doom" not in shown and "collapse" not in shown
    assert table.view()["clocks"][0]["then"] == FALLS


@pytest.mark.parametrize(
    ("clock", "cause"),
    [
        ({"then": [{"type": "colapse"}]}, r"clocks\[0\]: then\[0\].*collapse"),
        ({"then": [{"type": "pass"}]}, "no turn or roll"),
        ({"filled": 3}, "more segments filled"),
        ({"size": 13}, "size"),
    ],
)
def test_a_scenarios_clocks_are_checked(clock, cause):
    with pytest.raises(FileError, match=cause):
        on_the_ravine(clocks=[ROPES | clock])


def test_g_14_a_chase_in_a_scene_of_talk():
    rider = tarion(sheet={"mount": {"speed": 2}}, cabalgar=1)
    table = on_the_ravine(rider, chief(), story=True)
    do(table, "start_chase", fighter="tarion", rival="chief")
    roll = {"fighter": "tarion", "skill": "cabalgar", "towards": table.state.clocks[0].id}
    refused(table, "both sides roll", "skill_roll", **roll)
    for dice, clocks in ((-1, [0, 0]), (0, [1, 0]), (-4, [1, 2]), (2, [3, 2])):
        do(table, "skill_roll", dice, 0, target="chief", **roll)
        assert filled(table) == clocks
    assert (told(table)[-1], table.view()["story"]) == ("The chase is won by Tarion", True)
    refused(table, "run its course", "skill_roll", target="chief", **roll)


def test_the_ground_is_exported_and_saved(tmp_path):
    table = on_the_ravine(map=ravine(), hazards=[FIRE], props=[HORN], clocks=[ROPES])
    passes(table, 2)
    table.save_copy(tmp_path / "game.bosque")
    assert Table.open(tmp_path / "game.bosque").view() == table.view()
    again = Table.new(table.export()).view()
    assert all(again[part] == table.view()[part] for part in ("hazards", "props", "clocks"))


def countdown(table, zone):
    option, *_others = countdowns(table.state, table.state.map.zone(zone))
    table.do(*option.reply.actions)
    return table.state.clocks[-1]


def test_a_countdown_names_no_zone_that_the_players_dont_see_and_no_number():
    table = on_the_ravine(tarion("east"), chief(), map=ravine(name=""), options={"fog": 1})
    assert countdown(table, "lookout").name == "Lookout gives way"
    countdown(table, "bridge")
    assert [each["name"] for each in table.view("tarion")["clocks"]] == ["A wooden floor gives way"]
    assert "Lookout" not in str(told(table, "tarion"))


def test_a_countdown_ends_with_a_bridge_that_falls_early():
    table = on_the_ravine()
    countdown(table, "bridge")
    other = countdown(table, "lookout")
    do(table, "collapse", zone="bridge")
    assert table.state.clocks == (other,)


def test_a_full_clock_plays_what_can_still_happen():
    table = on_the_ravine(tarion("east"), chief("east"), clocks=[ROPES | {"filled": 2}])
    do(table, "collapse", zone="bridge")
    do(table, "set_off_clock", clock="ropes")
    assert [hazard.zone for hazard in table.state.hazards] == ["west"]
    assert "Some of what “The ropes” held could no longer happen" in told(table)
    assert "no longer" not in str(told(table, "tarion"))
    table.undo()
    table.do(FALLS[1])
    refused(table, "can no longer be played", "set_off_clock", clock="ropes")
