"""The 13 worked examples of the wider rules."""

import pytest

from tests.scenes import (
    aspect,
    do,
    elf,
    hit,
    marked,
    orc,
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

LONG = {"options": {"long_shots": True}}
HORN = {
    "name": "Cuerno",
    "effects": [
        {"kind": "set-rank", "skill": "resistencia", "n": 3},
        {"kind": "bonus", "skill": "intimidacion", "n": 2, "when": "horn blown"},
    ],
}


def having(*stunts, **more):
    return {"stunts": list(stunts)} | more


def minions(quality, count, **more):
    return {"minions": {"quality": quality, "count": count}} | more


def road_to(far, **there):
    zone_map = road(*[0] * far)
    zone_map["zones"][far] |= there
    return zone_map


@pytest.mark.parametrize(("stunts", "physical"), [([], 5), ([HORN], 7)])
def test_1_boxes(stunts, physical):
    stress = seen(scene(elf(voluntad=1, sheet=having(*stunts))), "elf")["stress"]
    assert (len(stress["physical"]), len(stress["mental"])) == (physical, 6)


def test_2_bow():
    table = scene(elf(arco=3), orc(zone="z3"), map=road_to(3, cover="light"), **LONG)
    shoot(table, dice="++0-")
    assert shifts(table) == 2


@pytest.mark.parametrize(("alerta", "stress"), [(2, 0), (3, 1)])
def test_3_darkness(alerta, stress):
    table = scene(elf(arco=3, alerta=alerta), orc(zone="z1"), map=road_to(1, light="dark"), **LONG)
    do(table, "total_defence", fighter="orc")
    shoot(table, dice="++00")
    assert shifts(table) == stress


def test_4_tirolargo():
    table = scene(
        elf(arco=4, sheet=having("tirolargo")), orc(zone="z4"), orc("far", zone="z5"), **LONG
    )
    refused(table, "reaches 4", "attack", target="far", skill="arco")
    shoot(table, dice="+000")
    assert (shifts(table), seen(table, "elf")["critical"]) == (4, True)
    assert "(Long Shot)" in told(table)[1]


@pytest.mark.parametrize(
    ("stunts", "order"), [(["anticipacion", "siempre-listo"], "cba"), ([], "bac")]
)
def test_5_ties(stunts, order):
    table = scene(
        orc("a", alerta=2, voluntad=1),
        orc("b", alerta=2, voluntad=3),
        orc("c", alerta=1, sheet=having(*stunts)),
    )
    assert table.view()["order"] == list(order)


def test_6_fate():
    table = scene(elf(combate=2, sheet={"fate_points": 2, "aspects": ["A", "B"]}))
    roll = {"type": "skill_roll", "skill": "combate", "rerolls": [{"aspect": aspect(table, "A")}]}
    do(table, "skill_roll", "---0", skill="combate")
    table.amend(roll, [None, "++00"])
    table.amend(roll | {"tags": [aspect(table, "B")]})
    assert told(table)[1].startswith(
        "Melee 2 + 2 dice + 2 “B” (1 FP) = 6 (“A” (1 FP) rerolls a −3)"
    )
    refused(table, "can't refuse", "compel", aspect=aspect(table, "A"), accepted=False)
    do(table, "compel", aspect=aspect(table, "A"), accepted=True)
    assert seen(table, "elf")["fate_points"] == 1


def test_7_minions():
    table = scene(elf(combate=4), orc(sheet=minions(2, 5)))
    strike(table, dice=("+++0", "--00"))
    assert (seen(table)["minions_standing"], table.state.fighter("orc").minion_stress) == (3, 5)
    strike(table, "elf")
    assert "Orc: Melee 2 + 0 dice + 1 group = 3" in told(table)


def test_8_leader():
    table = scene(elf(combate=4), orc(combate=3), orc("mob", sheet=minions(1, 3, leader="orc")))
    strike(table, dice=("++++", "-000"))
    do(table, "absorb")
    assert (seen(table, "mob")["out"], marked(table)) == (True, [1])


def test_9_replica():
    table = scene(elf(combate=2), orc(combate=3, sheet=having("parada-perfecta", "replica")))
    do(table, "total_defence", fighter="orc")
    strike(table, dice=("+000", "0000"))
    do(table, "use_stunt", fighter="orc", stunt="replica")
    do(table, "absorb")
    assert (marked(table, "elf"), seen(table)["critical"]) == ([1], False)


@pytest.mark.parametrize(("stunts", "stress"), [([], 2), (["manos-libres"], 3)])
def test_10_horse(stunts, stress):
    table = scene(
        elf(cabalgar=1, arco=3, sheet=having(*stunts, mount={"speed": 2})), orc(zone="z4"), **LONG
    )
    do(table, "run", "+-00", to="z6")
    assert seen(table, "elf")["zone"] == "z3"
    table.undo()
    shoot(table, step="z2")
    assert shifts(table) == stress


@pytest.mark.parametrize(
    ("stunts", "asked", "left"),
    [
        ([], None, [1, 4]),
        ([], 1, [2, 4]),
        ([], 4, [1, 4]),
        (["medico", "medico-de-campana"], 4, [1, 2]),
    ],
)
def test_11_first_aid(stunts, asked, left):
    table = scene(
        elf(erudicion=3, sheet=having("sanador", *stunts)),
        elf("hurt", sheet={"stress": {"physical": [1, 2, 4]}}),
    )
    do(table, "first_aid", "0000", patient="hurt", box=asked)
    assert marked(table, "hurt") == left


def test_11_treatment():
    hurt = elf("hurt", sheet={"consequences": {"moderate": "Cojo", "severe": "Roto"}})
    table = scene(elf(erudicion=3, sheet=having("sanador")), hurt)
    for slot in ("moderate", "severe"):
        do(table, "treat", "-000", fighter="elf", patient="hurt", slot=slot)
    assert seen(table, "hurt")["consequences"] == {"mild": None, "moderate": None, "severe": "Roto"}
    refused(table, "one try", "treat", fighter="elf", patient="hurt", slot="severe")


@pytest.mark.parametrize(("stunts", "box"), [([], 3), (["entereza", "imperturbable"], 1)])
def test_12_fear(stunts, box):
    table = scene(elf(intimidacion=3), orc(zone="z5", voluntad=1, sheet=having(*stunts)))
    strike(table, dice=("+000", "0000"), skill="intimidacion")
    do(table, "absorb")
    assert (marked(table, track="mental"), seen(table, "elf")["critical"]) == ([box], box == 3)


def test_13_spell():
    table = scene(
        elf(erudicion=5, sheet={"spells": [{"name": "Ascua", "mental_cost": 1}]}),
        orc(zone="z2", atletismo=2),
    )
    hit(table, 1, "elf", "mental")
    do(table, "attack", "-000", "0000", target="orc", spell="ascua")
    do(table, "absorb")
    assert (marked(table, "elf", "mental"), marked(table), turn(table)) == ([1, 2], [2], "orc")
