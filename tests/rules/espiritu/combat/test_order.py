import pytest

from bosque import Table
from tests.scenes import (
    do,
    elf,
    hit,
    orc,
    passes,
    refused,
    scene,
    seen,
    strike,
    turn,
)


@pytest.fixture
def three():
    return scene(elf("a", alerta=4), orc("b", alerta=3), elf("c", alerta=2))


def next_turns(table, count):
    order = []
    for _ in range(count):
        order.append(turn(table))
        passes(table)
    return "".join(order)


def test_eb_7_ties_go_to_voluntad_then_to_whoever_joined_first():
    table = scene(orc("a", alerta=2), orc("b", alerta=2), orc("c", alerta=2, voluntad=1))
    assert next_turns(table, 3) == "cab"


def test_eb_7_those_who_are_out_are_skipped(three):
    hit(three, 9, "b")
    assert next_turns(three, 4) == "acac"


def test_eb_8_only_someone_waiting_steps_in_and_never_inside_an_action(three):
    refused(three, "not waiting", "step_in", fighter="c")
    do(three, "wait")
    strike(three, "c", (2, 0))
    refused(three, "must first absorb", "step_in", fighter="a")


def test_eb_8_turns_go_back_through_two_steps_in(three):
    do(three, "wait")
    do(three, "wait")
    do(three, "step_in", fighter="b")
    do(three, "step_in", fighter="a")
    assert next_turns(three, 3) == "abc"


def test_eb_9_waiters_come_up_in_order_and_cannot_wait_again(three):
    do(three, "wait")
    do(three, "wait")
    passes(three)
    refused(three, "already waited", "wait")
    assert next_turns(three, 2) == "ab"
    do(three, "wait")
    assert (three.view()["round"], turn(three)) == (2, "b")


def test_eb_10_before_anyone_acts_the_turn_follows_the_order(three):
    do(three, "add_fighter", fighter=orc("d", alerta=9))
    assert turn(three) == "d"


def test_eb_10_a_newcomer_whose_place_has_gone_by_acts_next_round(three):
    passes(three)
    do(three, "add_fighter", fighter=orc("d", alerta=9))
    do(three, "add_fighter", fighter=orc("e", alerta=0))
    assert next_turns(three, 5) == "bceda"


def test_eb_10_editing_never_moves_the_turn_nor_gives_a_second_one(three):
    passes(three)
    do(three, "edit_fighter", fighter="c", changes={"skills": {"alerta": 9}})
    do(three, "edit_fighter", fighter="a", changes={"skills": {"alerta": 0}})
    assert next_turns(three, 5) == "bccba"


def test_eb_10_removing_moves_the_turn_only_off_the_one_removed(three):
    passes(three)
    do(three, "remove_fighter", fighter="a")
    assert turn(three) == "b"
    do(three, "remove_fighter", fighter="b")
    assert turn(three) == "c"


def test_a_scene_with_nobody_in_it_waits_for_fighters():
    table = Table.new({"game": "espiritu"})
    assert (turn(table), table.options()) == (None, [])
    refused(table, "Nobody is left", "pass")
    do(table, "add_fighter", fighter=elf(zone=None))
    do(table, "add_grid", columns=2, rows=1)
    assert (turn(table), seen(table, "elf")["zone"]) == ("elf", "1")
