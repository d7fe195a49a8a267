"""Fog by sight, on a road of zones z0 to z6."""

import json

import pytest

from bosque import BosqueError, Table
from tests.scenes import aspects, do, elf, orc, passes, scenario, scene, shoot, told

FOG = {"options": {"fog": 2}}


def known(table):
    """Each zone that the players know, and whether they only remember it."""
    return {z["id"]: z["remembered"] for z in table.view("players")["map"]["zones"]}


def in_sight(table):
    return [key for key, is_remembered in known(table).items() if not is_remembered]


def test_without_fog_they_see_it_all():
    assert len(in_sight(scene(elf(), orc(zone="z6")))) == 7


def test_they_see_as_far_as_the_fog_lets_them():
    view = scene(elf(), orc("near", "z2"), orc("far", "z3"), **FOG).view("players")
    assert [zone["id"] for zone in view["map"]["zones"]] == ["z0", "z1", "z2"]
    assert (len(view["map"]["links"]), view["order"]) == (2, ["elf", "near"])


def test_what_they_leave_is_remembered_with_no_foe_in_it_and_undo_takes_a_sighting_back():
    table = scene(elf(), orc(), **FOG)
    do(table, "move_token", fighter="elf", to="z4")
    assert [key for key, was in known(table).items() if was] == ["z0", "z1"]
    assert list(table.view("players")["fighters"]) == ["elf"]
    table.undo()
    assert known(table) == {"z0": False, "z1": False, "z2": False}


def test_a_run_sees_what_it_passes():
    table = scene(elf(atletismo=6), options={"fog": 1})
    do(table, "run", 0, to="z6")
    assert (len(known(table)), in_sight(table)) == (7, ["z5", "z6"])


def test_opening_a_door_reveals_and_tells_who_is_there():
    table = scene(elf(), elf("other"), orc(zone="z1"), **FOG)
    do(table, "set_links", links=[["z0", "z1"]], door="shut")
    do(table, "forget_map")
    passes(table)
    assert list(known(table)) == ["z0"]
    do(table, "set_links", links=[["z0", "z1"]], door="open")
    assert (in_sight(table), told(table, "players")[-1]) == (["z0", "z1", "z2"], "In sight: Orc")


def test_a_door_out_of_sight_stays_as_it_was_last_seen():
    table = scene(elf(), **FOG)
    do(table, "set_links", links=[["z0", "z1"]], door="open")
    do(table, "move_token", fighter="elf", to="z6")
    before = table.view("players")
    do(table, "set_links", links=[["z0", "z1"]], door="shut")
    assert table.view("players") == before


def test_an_elf_who_is_out_sees_nothing():
    table = scene(elf(), elf("scout", "z6"), **FOG)
    do(table, "set_out", fighter="scout", out=True)
    assert in_sight(table) == ["z0", "z1", "z2"]


def test_the_gm_shows_and_covers_by_hand():
    table = scene(elf(), orc(zone="z6"), **FOG)
    do(table, "edit_zones", zones=["z6"], shown=True)
    do(table, "edit_zones", zones=["z1"], hidden=True)
    assert (in_sight(table), table.view("players")["order"]) == (["z0", "z2", "z6"], ["elf", "orc"])


def test_an_arrow_from_the_fog_comes_from_someone_unseen():
    table = scene(elf(), orc(zone="z3", arco=4, alerta=5), **FOG)
    shoot(table, "elf")
    assert told(table, "players")[0] == "Someone unseen shoots at Elf"
    assert "orc" not in json.dumps([table.view("players"), table.log("players")]).lower()


def test_memory_is_saved(tmp_path):
    table = scene(elf(), **FOG)
    do(table, "move_token", fighter="elf", to="z6")
    table.save_copy(tmp_path / "a.bosque")
    with Table.open(tmp_path / "a.bosque") as again:
        assert known(again) == known(table)
    assert known(table)["z0"]


@pytest.mark.parametrize("fog", [-1, 100, "much", True])
def test_a_fog_that_is_no_distance_is_refused(fog):
    with pytest.raises(BosqueError, match=r"options\.fog"):
        scene(elf(), options={"fog": fog})


def test_two_scenes_that_differ_only_under_the_fog_give_the_players_the_same_data():
    near = Table.new(scenario()).export()["map"]
    other = near | {"zones": near["zones"][:5], "links": near["links"][:4]}
    other["zones"][4] = other["zones"][4] | {"terrain": "water", "aspects": ["Deep"]}
    hidden = (orc("first", "z4", alerta=9, sheet={"side": "arañas"}), orc("last", "z3", alerta=-1))
    trap = {"aspects": [{"name": "Trap", "zone": "z4"}]}
    tables = [
        scene(elf(), orc(zone="z2"), map=near, **FOG),
        scene(hidden[0], elf(), hidden[1], orc(zone="z2"), map=other, **FOG, **trap),
    ]
    seen = [[], []]
    for table, moments in zip(tables, seen, strict=True):
        for _turn in range(5):
            while table.state.turn in ("first", "last"):
                passes(table)
            moments.append((table.view("players"), table.log("players"), table.options("players")))
            do(table, "skill_roll", "+0-+", skill="arco")
    assert seen[0] == seen[1]
    assert "Trap" in aspects(tables[1])
