import pytest

from tests.scenes import (
    aspects,
    do,
    elf,
    orc,
    passes,
    refused,
    road,
    scene,
    seen,
    shifts,
    shoot,
    strike,
    told,
    turn,
)

SPEAR = {"name": "Lanza", "suits": ["clearing"], "hampers": ["túnel"]}
SWORD = {"name": "Espada"}
FINE = {"name": "Espada fina", "quality": 1}
HEAVY = {"name": "Pesada", "suits": ["Claro"]}


@pytest.mark.parametrize(
    ("skills", "asked", "used"),
    [
        ({"combate": 1, "atletismo": 2}, None, "atletismo"),
        ({"combate": 2, "atletismo": 2}, None, "combate"),
        ({"combate": 3}, "Atletismo", "atletismo"),
    ],
)
def test_eb_15_the_defender_uses_the_better_skill_unless_told(skills, asked, used):
    events = strike(scene(elf(), orc(**skills)), defence=asked)
    assert events[0]["against"]["skill"] == used


def test_eb_15_other_defences_take_the_gm():
    refused(
        scene(elf(), orc()),
        "Melee or Athletics",
        "attack",
        target="orc",
        skill="combate",
        defence="arco",
    )


@pytest.mark.parametrize(
    ("there", "alerta", "long_shots", "expected"),
    [
        ({}, 3, False, 4),
        ({}, 3, True, 3),
        ({"cover": "light"}, 3, False, 3),
        ({"cover": "heavy"}, 3, False, 2),
        ({"light": "poor"}, 3, False, 3),
        ({"light": "poor"}, 4, False, 4),
        ({"light": "dark"}, 3, False, 1),
    ],
)
def test_eb_16_cover_light_and_long_shots(there, alerta, long_shots, expected):
    zone_map = road(0, 0, 0)
    zone_map["zones"][3] |= there
    table = scene(
        elf(arco=4, alerta=alerta),
        orc(zone="z3", combate=9),
        map=zone_map,
        options={"long_shots": long_shots},
    )
    shoot(table)
    assert shifts(table) == expected


@pytest.mark.parametrize(("step", "expected"), [({}, 2), ({"step": "z1"}, 3)])
def test_eb_18_total_defence_counts_against_arrows(step, expected):
    table = scene(elf(arco=4), orc(alerta=5))
    do(table, "total_defence", **step)
    shoot(table)
    assert shifts(table) == expected


def test_eb_18_out_of_turn_it_spends_the_turn_and_lasts_until_the_next():
    table = scene(elf(combate=2), orc())
    do(table, "total_defence", fighter="orc")
    refused(table, "no turn left", "total_defence", fighter="orc")
    passes(table)
    assert (table.view()["round"], turn(table)) == (2, "elf")
    strike(table)
    assert (shifts(table), turn(table), seen(table)["total_defence"]) == (0, "orc", None)


def test_eb_18_the_manuals_example():
    table, hits = scene(elf(combate=2), orc(combate=4, alerta=4)), []
    do(table, "total_defence", fighter="elf")
    for number in (1, 2, 3):
        passes(table, times=turn(table) == "elf")
        assert table.view()["round"] == number
        strike(table, "elf")
        hits.append(shifts(table))
    assert hits == [0, 0, 2]


def test_eb_18_out_of_turn_it_ends_a_block():
    table = scene(elf(), orc("guard"), orc())
    passes(table)
    do(table, "block", 4, protect="orc")
    passes(table)
    do(table, "total_defence", fighter="guard")
    strike(table, dice=(1, 0))
    assert shifts(table) == 1


def test_eb_19_a_critical_is_not_for_defence_and_waits_for_a_roll():
    table = scene(elf(combate=3), orc())
    strike(table)
    do(table, "absorb", consequences={"severe": "Hueso Roto"})
    strike(table, "elf", (4, 0))
    assert shifts(table) == 1
    do(table, "absorb")
    passes(table, 2)
    do(table, "run", 2, to="z6")
    assert (seen(table, "elf")["zone"], seen(table, "elf")["critical"]) == ("z3", False)


def test_eb_19_only_attacks_and_the_defenders_own_roll_make_criticals():
    table = scene(orc("guard", alerta=5), elf("a"), elf("b"), elf("c"), orc())
    do(table, "block", 4, protect="orc")
    strike(table)
    shoot(table, "guard", -4)
    do(table, "manoeuvre", 4, -4, skill="combate", aspect="X", target="guard", defence="combate")
    assert not any(each["critical"] for each in table.view()["fighters"].values())


@pytest.mark.parametrize(
    ("terrain", "own", "other", "edge"),
    [
        ("clearing", {"weapon": SPEAR, "armour": HEAVY}, {"weapon": SPEAR}, +1),
        ("tunnel", {"weapon": SPEAR}, {"weapon": SWORD}, -1),
        ("forest", {"weapon": FINE}, {"weapon": SWORD}, +1),
        ("forest", {"weapon": SWORD}, {"weapon": SWORD}, 0),
        ("tunnel", {"weapon": SPEAR | {"quality": 2}}, {"weapon": SPEAR}, 0),
    ],
)
def test_eb_20_and_21_the_gear_edge(terrain, own, other, edge):
    table = scene(elf(combate=2, sheet=own), orc(sheet=other), map=road(terrain=terrain))
    strike(table)
    assert shifts(table) == 2 + edge


def test_eb_21_the_edge_is_for_combate_only():
    table = scene(elf(combate=4), orc(atletismo=2, sheet={"weapon": FINE}))
    strike(table)
    assert shifts(table) == 2


@pytest.fixture
def guarded():
    table = scene(orc("low", alerta=6), orc("high", alerta=5), elf(combate=6, arco=6), orc())
    do(table, "block", 2, protect="orc")
    do(table, "block", 4, protect="orc")
    return table


def test_eb_23_the_highest_block_stands_against_arrows_and_manoeuvres(guarded):
    shoot(guarded)
    assert shifts(guarded) == 2
    guarded.undo()
    do(guarded, "manoeuvre", -2, -4, skill="combate", aspect="X", target="orc", defence="combate")
    assert aspects(guarded) == []


@pytest.mark.parametrize(
    "ending",
    [
        {"type": "move_token", "to": "z1"},
        {"type": "set_out", "out": True},
        {"type": "remove_fighter"},
    ],
)
def test_eb_24_a_block_ends_when_the_blocker_leaves(guarded, ending):
    guarded.do(ending | {"fighter": "high"})
    strike(guarded)
    assert shifts(guarded) == 4


def test_eb_24_a_block_ends_when_the_blockers_turn_comes_up(guarded):
    passes(guarded, 2)
    assert (seen(guarded, "low")["block"], seen(guarded, "high")["block"]["total"]) == (None, 4)


def test_eb_24_the_blocker_must_be_there():
    refused(scene(elf(), elf("far", zone="z1")), "same zone", "block", protect="far")


def test_eb_25_a_guarded_link_is_a_barrier_for_other_sides_only():
    table = scene(elf("guard", zone="z1", alerta=5), elf(), orc())
    do(table, "block", 3, link="z0")
    do(table, "pass", step="z1")
    refused(table, "can't step", "pass", step="z1")
    do(table, "run", 3, to="z1")
    assert seen(table)["zone"] == "z0"
    table.amend({"type": "run", "to": "z1"}, [4])
    assert seen(table)["zone"] == "z1"


def test_eb_22_an_object_is_behind_its_block():
    table = scene(elf(), orc(combate=3))
    do(table, "block", 2, object="Cáliz")
    do(table, "attack_object", 0, guard="elf", skill="combate")
    assert told(table)[-4:-1] == [
        "Orc goes for Cáliz",
        "Melee 3 + 0 dice = 3, against difficulty 2",
        "A hit of 1",
    ]
