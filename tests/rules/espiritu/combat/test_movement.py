import pytest

from tests.scenes import (
    do,
    elf,
    orc,
    refused,
    road,
    scene,
    seen,
    shifts,
    shoot,
    strike,
)

RIDER = {"mount": {"name": "Ciervo", "speed": 2}}


def zone(table):
    return seen(table, "elf")["zone"]


def with_link(*barriers, **link):
    zone_map = road(*barriers)
    zone_map["links"][0] |= link
    return zone_map


def test_eb_5_arrows_cross_a_gorge_and_feet_do_not():
    table = scene(elf(arco=1), orc(zone="z1"), map=with_link(0, passable=False))
    refused(table, "no way", "run", to="z1")
    refused(table, "can't step", "pass", step="z1")
    shoot(table)
    assert shifts(table) == 1


@pytest.mark.parametrize("link", [{"blocks_sight": True}, {"door": "shut"}])
def test_eb_6_range_needs_links_that_do_not_block_sight(link):
    table = scene(elf(), orc(zone="z2"), map=with_link(0, 0, **link))
    refused(table, "no line of sight", "attack", target="orc", skill="arco")


def test_an_open_door_is_no_barrier_and_hides_nothing():
    table = scene(elf(arco=2), orc(zone="z1"), map=with_link(3, door="shut"))
    do(table, "set_links", links=[["z0", "z1"]], door="open")
    shoot(table, step_after="z1")
    assert (shifts(table), zone(table)) == (1, "z1")


def test_eb_5_a_cliff_is_easy_one_way():
    table = scene(elf(zone="z1"), map=with_link(3, barrier_back=0))
    do(table, "pass", step="z0")
    do(table, "run", 3, to="z1")
    assert zone(table) == "z0"
    do(table, "run", 4, to="z1")
    assert zone(table) == "z1"


def test_eb_6_barriers_add_nothing_to_range():
    table = scene(elf(arco=1), orc(zone="z2"), map=road(9, 9, 9))
    shoot(table)
    assert shifts(table) == 1


def test_eb_11_a_step_after_comes_after_the_reach_is_checked():
    table = scene(elf(combate=2), orc(), orc("far", zone="z1"))
    refused(table, "same zone", "attack", target="far", skill="combate", step_after="z1")
    refused(table, "not both", "pass", step="z1", step_after="z2")
    strike(table, step_after="z1")
    assert (shifts(table), zone(table)) == (1, "z1")


@pytest.mark.parametrize(
    ("sheet", "barriers", "to"),
    [({}, (0, 0), "z2"), ({}, (1,), "z1"), (RIDER, (0, 1), "z2"), (RIDER, (0, 0, 0), "z3")],
)
def test_eb_11_a_step_is_short_and_crosses_no_barrier(sheet, barriers, to):
    refused(scene(elf(sheet=sheet), map=road(*barriers)), "can't step", "pass", step=to)


def test_eb_14_a_rider_steps_speed_zones_for_the_same_penalty():
    table = scene(elf(combate=3, sheet=RIDER), orc(zone="z2"))
    strike(table, step="z2")
    assert shifts(table) == 2


@pytest.mark.parametrize(
    ("sheet", "barriers", "ends_in"),
    [({}, (1, 0, 0), "z0"), (RIDER, (0, 0, 0), "z2"), (RIDER, (0, 1, 0), "z1")],
)
def test_eb_13_the_worst_roll_goes_as_far_as_a_step(sheet, barriers, ends_in):
    table = scene(elf(sheet=sheet), map=road(*barriers))
    do(table, "run", -4, to="z3")
    assert zone(table) == ends_in


@pytest.mark.parametrize(("dice", "ends_in"), [(3, "z3"), (2, "z2"), (1, "z1"), (-4, "z1")])
def test_eb_13_the_manuals_example(dice, ends_in):
    table = scene(elf(atletismo=2), map=road(0, 2, 0))
    do(table, "run", dice, to="z3")
    assert zone(table) == ends_in


@pytest.mark.parametrize("order", [1, -1])
def test_eb_13_of_equal_paths_the_runner_takes_that_with_the_later_barrier(order):
    ways = [("z0", "early", 2), ("early", "goal", 0), ("z0", "late", 0), ("late", "goal", 2)]
    zone_map = {
        "zones": [{"id": key} for key in ["z0", "early", "late", "goal"][::order]],
        "links": [{"a": a, "b": b, "barrier": n} for a, b, n in ways[::order]],
    }
    table = scene(elf(), map=zone_map)
    do(table, "run", 3, to="goal")
    assert zone(table) == "late"


def test_deleting_an_occupied_zone_needs_a_place_for_its_fighters():
    table = scene(elf(), orc(zone="z1"))
    refused(table, "Say which zone.*Elf", "delete_zones", zones=["z0"])
    do(table, "delete_zones", zones=["z0"], move_to="z3")
    assert (zone(table), seen(table)["zone"]) == ("z3", "z1")


def test_a_generated_map_puts_each_side_in_its_starting_area():
    table = scene(elf(), orc())
    do(table, "generate_map", style="river", seed=3)
    assert [zone(table), seen(table)["zone"]] == table.view()["map"]["starts"]
