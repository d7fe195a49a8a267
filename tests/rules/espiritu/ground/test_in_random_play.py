"""The checks that every game must pass, on a scene where the ground is never quiet."""

import pytest

from bosque.testing.conformance import CHECKS
from tests.ravine import FIRE, HORN, chief, ravine, tarion
from tests.scenes import do, elf, orc, road, scenario, scene

STORM = {"spells": [{"name": "Storm", "area": True}], "aspects": ["Wise"], "fate_points": 3}
RIDER = {"mount": {"speed": 2, "sheet": "stag"}, "aspects": ["Proud"], "fate_points": 3}


def restless_ravine(fog):
    return scenario(
        tarion(sheet=RIDER, combate=3),
        elf("stag", "bridge", {"player": False}),
        elf("ilwen", "lookout", STORM, arco=3, erudicion=3),
        chief(combate=3),
        orc("goblins", "bridge", {"minions": {"count": 5}, "leader": "chief"}),
        orc("lurker", "river", {"hidden": True}),
        map=ravine(),
        options={"fog": fog},
        hazards=[
            FIRE | {"strength": 1, "spreads": True},
            FIRE | {"id": "current", "name": "Current", "zone": "river", "carries_to": "pool"},
            FIRE | {"id": "gas", "name": "Gas", "zone": "west", "strength": 1, "hidden": True},
        ],
        props=[HORN, {"id": "key", "name": "Key", "carrier": "lurker"}],
        clocks=[
            {"id": "ropes", "name": "Ropes", "size": 2, "ticks": "round"}
            | {"then": [{"type": "collapse", "zone": "bridge"}]}
        ],
    )


@pytest.mark.parametrize(
    ("fog", "seed"), [(1, 1), *(pytest.param(n % 2, n, marks=pytest.mark.soak) for n in (2, 3))]
)
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_ground_passes_every_check(check, fog, seed):
    check(restless_ravine(fog), seed)


def test_a_round_that_begins_early_for_the_players_ticks_its_clocks_once():
    clock = {"id": "ropes", "name": "Ropes", "size": 4, "ticks": "round"}
    table = scene(elf(alerta=3), orc("lurker", "z0", {"hidden": True}), clocks=[clock])
    told = [event["type"] for event in table.do({"type": "pass"}, seat="elf")]
    assert told == ["passes", "round", "clock_marked"]
    do(table, "pass")
    assert [event["type"] for event in table.log("elf")].count("clock_marked") == 1


def test_a_player_can_run_back_to_a_zone_that_is_only_remembered():
    table = scene(elf(alerta=3), orc(zone="z5"), options={"fog": 1})
    do(table, "move_token", fighter="elf", to="z3")
    table.do({"type": "run", "to": "z0"}, seat="elf")
    assert any(event["type"] == "runs" for event in table.log("elf"))


@pytest.mark.parametrize(
    "action",
    [{"type": "collapse", "zone": "bridge"}, {"type": "cut_link", "a": "bridge", "b": "east"}],
)
def test_what_falls_out_of_sight_is_remembered_as_standing_until_it_is_seen(action):
    far = road(0, 0)
    zone_map = ravine()
    zone_map["zones"] += far["zones"]
    zone_map["links"] += [*far["links"], {"a": "west", "b": "z0"}]
    table = scene(tarion(), orc(zone="z2"), map=zone_map, options={"fog": 1})
    do(table, "move_token", fighter="tarion", to="z2")

    def known_links():
        return {(x["a"], x["b"]): x for x in table.view("tarion")["map"]["links"]}

    before = known_links()
    table.do(action)
    assert known_links() == before and table.prompt("tarion")
    do(table, "move_token", fighter="tarion", to="east")
    assert not known_links().get(("bridge", "east"), {}).get("passable")


def test_a_hazard_can_be_resisted_with_a_skill_that_nobody_has():
    table = scene(elf(), orc(zone="z1"))
    do(table, "strike_zone", zone="z0", strength=2, defence="Swimming")
    do(table, "resist", 0)
    assert table.view()["pending"]["shifts"] == 2
