"""Height, pushes, jumps and collapses: G-4 and G-8 to G-10."""

import pytest

from tests.ravine import FIRE, HORN, chief, on_the_ravine, push, ravine, tarion, waiting, where
from tests.scenes import do, elf, orc, passes, refused, road, scene, shifts, shoot, told, turn

STAG = {"mount": {"name": "Stag", "speed": 2}}


def test_example_1_a_push_off_the_bridge_and_a_hit_of_1():
    table = on_the_ravine()
    push(table, "river", +1, 0)
    assert (where(table), waiting(table)) == ("river", ("chief", 2))
    do(table, "resist", -1)
    assert (shifts(table), table.view()["pending"]["attacker"]) == (1, "tarion")
    do(table, "absorb")
    assert turn(table) == "chief"


def test_example_2_one_shift_is_not_enough_at_an_edge():
    table = on_the_ravine()
    push(table, "river", 0, 0)
    assert (where(table), waiting(table)) == ("bridge", None)
    assert told(table)[-1] == "It falls short: it took 2 shifts"


def test_example_4_a_collapse_over_rock():
    table = on_the_ravine(map=ravine("rock"), hazards=[FIRE], props=[HORN])
    do(table, "collapse", zone="bridge")
    view = table.view()
    assert told(table, "tarion")[-1] == "The bridge falls, with Tarion and Chief"
    assert "bridge" not in str([view["map"], view["hazards"]])
    assert (where(table), view["props"][0]["zone"], waiting(table)) == (
        "river",
        "river",
        ("tarion", 4),
    )
    do(table, "resist", 0)
    assert shifts(table) == 2
    do(table, "absorb")
    assert waiting(table) == ("chief", 4)


def test_example_5_a_shot_from_above():
    table = on_the_ravine(tarion(arco=3), chief("river"))
    shoot(table, "chief")
    assert shifts(table) == 4


def test_g_4_a_shot_upwards_has_no_bonus():
    table = on_the_ravine(tarion("river", arco=3), chief())
    shoot(table, "chief")
    assert shifts(table) == 3


def test_g_4_a_rider_dismounts_to_climb():
    table = on_the_ravine(tarion("west", STAG), chief())
    refused(table, "rides a ladder", "run", to="lookout")
    table = on_the_ravine(tarion("lookout", STAG), chief())
    refused(table, "rides a ladder", "pass", step="west")
    table = on_the_ravine(tarion("west", STAG | {"mounted": False}), chief())
    do(table, "run", 0, to="lookout")
    assert where(table, "tarion") == "lookout"


@pytest.mark.parametrize(
    ("level", "bed", "strength"),
    [(-1, "rock", 2), (-5, "rock", 8), (-5, "marsh", 6), (-2, "snow", 2), (-1, "water", None)],
)
def test_g_8_a_falls_strength(level, bed, strength):
    ground = ravine(bed)
    ground["zones"][1]["level"] = level
    table = on_the_ravine(map=ground)
    do(table, "jump", to="river")
    assert waiting(table) == (("tarion", strength) if strength else None)


def test_g_8_an_acrobat_lands_better_and_a_jump_is_the_step_after_the_action():
    table = on_the_ravine(
        tarion(sheet={"stunts": ["acrobata"]}, combate=3), chief(), map=ravine("rock")
    )
    refused(table, "no edge", "pass", jump="east")
    do(table, "attack", +1, 0, target="chief", skill="combate", jump="river")
    assert (shifts(table), where(table, "tarion")) == (1, "river")
    do(table, "absorb")
    do(table, "resist", -1)
    assert shifts(table) == 1


@pytest.mark.parametrize(("cover", "needed"), [("none", 2), ("light", 3), ("heavy", 4)])
def test_g_9_cover_is_something_to_hold_on_to(cover, needed):
    for dice, zone in ((needed - 2, "bridge"), (needed - 1, "river")):
        table = on_the_ravine(map=ravine(cover=cover))
        push(table, "river", dice, 0)
        assert where(table) == zone
    table = on_the_ravine(map=ravine(cover=cover))
    push(table, "east", 0, 0)
    assert where(table) == "east"


def test_g_9_a_push_down_a_cliff_takes_2_and_up_it_takes_the_barrier():
    table = on_the_ravine(tarion("west"), chief("west"))
    push(table, "river", +1, 0)
    assert where(table) == "river"
    for dice, zone in ((3, "river"), (4, "west")):
        table = on_the_ravine(tarion("river"), chief("river"))
        push(table, "west", dice, 0)
        assert (where(table), waiting(table)) == (zone, None)


@pytest.mark.parametrize("link", [{"door": "shut"}, {"passable": False}])
def test_g_9_nobody_is_pushed_through_a_wall_or_a_shut_door(link):
    ground = road(0)
    ground["links"][0] |= link
    table = scene(elf(), orc(), map=ground)
    fields = {"skill": "fuerza", "defence": "atletismo", "target": "orc", "push": "z1"}
    refused(table, "no wall or shut door", "manoeuvre", **fields)


def test_a_late_tag_in_defence_takes_the_fall_back():
    table = on_the_ravine(tarion(), chief(sheet={"aspects": ["Heavy"], "fate_points": 1}))
    push(table, "river", +1, 0)
    again = {"skill": "fuerza", "defence": "atletismo", "target": "chief", "push": "river"}
    table.amend({"type": "manoeuvre", "defence_tags": ["sheet:chief:heavy"], **again})
    assert (where(table), waiting(table)) == ("bridge", None)


def test_g_10_only_a_zone_over_another_collapses():
    refused(on_the_ravine(), "lies over no zone", "collapse", zone="west")


def test_a_collapse_names_no_hidden_fighter_to_the_players():
    table = on_the_ravine(tarion(), chief(sheet={"hidden": True}))
    do(table, "collapse", zone="bridge")
    assert told(table, "tarion") == ["The bridge falls, with Tarion"]
    assert told(table)[-1] == "Chief falls too"


def test_a_restart_puts_back_what_fell_and_what_was_cut():
    table = on_the_ravine(map=ravine(note="Rotten"), hazards=[FIRE], props=[HORN])
    before = table.view()
    passes(table)
    do(table, "cut_link", a="west", b="lookout")
    assert told(table)[-1] == "The way between West rim and Lookout is cut"
    assert not (link := table.state.map.link("west", "lookout")) or not link.walkable
    do(table, "collapse", zone="bridge")
    table.restart()
    after = table.view()
    for part in ("zones", "links"):
        assert sorted(after["map"][part], key=str) == sorted(before["map"][part], key=str)
    assert after | {"map": None} == before | {"map": None}
