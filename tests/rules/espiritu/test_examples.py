"""The 17 worked examples of the combat rules."""

import pytest

from tests.scenes import (
    aspect,
    do,
    elf,
    hit,
    marked,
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

#: The examples are of the combat rules alone, without W-11.
NO_LONG_SHOTS = {"options": {"long_shots": False}}


@pytest.fixture
def duel():
    return scene(elf(), orc())


def test_1_three_hits_of_four_roll_up_and_out(duel):
    hit(duel, 4)
    assert marked(duel) == [4]
    hit(duel, 4)
    assert (marked(duel), seen(duel)["out"]) == ([4, 5], False)
    hit(duel, 4)
    assert (marked(duel), seen(duel)["out"]) == ([4, 5], True)


def test_2_a_hit_past_the_last_box_takes_out(duel):
    hit(duel, 6)
    assert (marked(duel), seen(duel)["out"]) == ([], True)


def test_3_a_mild_consequence_brings_six_to_five(duel):
    hit(duel, 6, mild="Confuso")
    assert (marked(duel), seen(duel)["out"]) == ([5], False)


def test_4_consequences_come_off_before_the_roll_up(duel):
    hit(duel, 2)
    hit(duel, 6, severe="Hueso Roto")
    assert marked(duel) == [2, 3]


def test_5_a_hit_brought_to_nothing_marks_no_box(duel):
    hit(duel, 3, mild="Confuso", moderate="Fatigado")
    assert marked(duel) == []
    assert seen(duel)["consequences"] == {"mild": "Confuso", "moderate": "Fatigado", "severe": None}


@pytest.mark.parametrize(
    ("atletismo", "dice", "barriers", "ends_in"),
    [(3, +1, (0, 2, 0), "z2"), (3, 0, (0, 2, 0), "z1"), (1, -3, (0, 0, 0), "z1")],
    ids=["6", "7", "8"],
)
def test_6_to_8_running(atletismo, dice, barriers, ends_in):
    table = scene(elf(atletismo=atletismo), map=road(*barriers))
    do(table, "run", dice, to="z3")
    assert seen(table, "elf")["zone"] == ends_in


def test_9_a_rider_adds_speed():
    table = scene(elf(cabalgar=2, atletismo=5, sheet={"mount": {"name": "Ciervo", "speed": 2}}))
    do(table, "run", +1, to="z6")
    assert seen(table, "elf")["zone"] == "z5"


def test_10_range_four_takes_tirolargo():
    refused(
        scene(elf(arco=4), orc(zone="z4")), "4 zones away", "attack", target="orc", skill="arco"
    )
    table = scene(elf(arco=4, sheet={"stunts": ["tirolargo"]}), orc(zone="z4"), **NO_LONG_SHOTS)
    shoot(table)
    assert (shifts(table), seen(table, "elf")["critical"]) == (4, True)


def test_11_stepping_into_range_costs_one():
    table = scene(elf(arco=4), orc(zone="z4"), **NO_LONG_SHOTS)
    shoot(table, step="z1")
    assert (shifts(table), seen(table, "elf")["critical"]) == (3, True)


def test_12_a_tie_with_total_defence_is_no_hit():
    table = scene(elf(combate=3), orc(combate=2))
    do(table, "total_defence", fighter="orc")
    strike(table, dice=(+1, 0))
    assert "Orc: Melee 2 + 0 dice + 2 total defence = 4" in told(table)
    assert shifts(table) == 0


def test_13_a_defence_that_wins_by_three_is_a_critical():
    table = scene(elf(combate=1), orc(atletismo=2))
    strike(table, dice=(-2, 0))
    assert (shifts(table), seen(table)["critical"], seen(table, "elf")["critical"]) == (
        0,
        True,
        False,
    )


def test_14_shifts_count_from_the_block():
    table = scene(orc("guard", alerta=5, combate=4), elf(combate=5), orc(combate=2))
    do(table, "block", 0, protect="orc")
    strike(table)
    assert shifts(table) == 1


@pytest.fixture
def tagged_twice():
    table = scene(elf("a"), elf("b"), elf("c", combate=2), orc(combate=2))
    for name in ("Cegado", "Rodeado"):
        do(table, "manoeuvre", 4, 0, skill="combate", aspect=name, target="orc", defence="combate")
    strike(table, tags=[aspect(table, "Cegado"), aspect(table, "Rodeado")])
    return table


def test_15_two_free_tags_add_four(tagged_twice):
    assert (shifts(tagged_twice), seen(tagged_twice, "c")["fate_points"]) == (4, 0)


def test_16_a_second_tag_needs_a_fate_point(tagged_twice):
    do(tagged_twice, "absorb")
    passes(tagged_twice)
    tags = [aspect(tagged_twice, "Cegado")]
    refused(tagged_twice, "no fate point", "attack", target="orc", skill="combate", tags=tags)


def test_17_waiting_and_stepping_in():
    table = scene(elf("c", alerta=2), elf("a", alerta=4), orc("b", alerta=3))
    do(table, "wait")
    passes(table)
    do(table, "step_in", fighter="a")
    order = []
    for _ in range(5):
        order.append((table.view()["round"], turn(table)))
        passes(table)
    assert order == [(1, "a"), (1, "c"), (2, "a"), (2, "b"), (2, "c")]
