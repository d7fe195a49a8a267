"""A move of the party never puts an older sheet over a newer one."""

import pytest

from rules.espiritu.gm.campaign import move_party, next_scene, party_scene, travellers
from tests.scenes import do, elf, marked, orc, passes, scenario, scene, seen


@pytest.fixture
def table():
    """The party has gone from scene 0 to scene 1. Scene 2 is ready."""
    table = scene(elf(arco=1), orc(), title="Ford")
    for title in ("Camp", "Cave"):
        next_scene(table, scenario(orc(), title=title))
    move_party(table, 1)
    return table


def train(table, rank):
    do(table, "edit_fighter", fighter="elf", changes={"skills": {"arco": rank}})


def bow(table):
    return seen(table, "elf")["skills"]["arco"]


@pytest.mark.parametrize("to", [1, 2])
def test_the_newer_sheet_is_kept_wherever_the_party_goes(table, to):
    train(table, 4)
    table.go_to(0)
    assert move_party(table, to) == ["Elf"]
    assert (table.scene, table.scene_in_play, party_scene(table), bow(table)) == (to, to, to, 4)


def test_a_sheet_changed_two_scenes_on_is_kept(table):
    train(table, 4)
    move_party(table, 2)
    table.go_to(0)
    move_party(table, 2)
    assert bow(table) == 4


def test_a_fight_under_way_keeps_its_stress(table):
    passes(table)
    do(table, "set_box", fighter="elf", box=2, marked=True)
    table.go_to(0)
    move_party(table, 1)
    assert marked(table, "elf") == [2]


def test_a_move_made_too_soon_is_brought_up_to_date(table):
    table.go_to(0)
    train(table, 3)
    assert (move_party(table, 1), bow(table)) == ([], 3)


def test_a_newcomer_joins_and_the_others_keep_their_sheets(table):
    train(table, 4)
    table.go_to(0)
    do(table, "add_fighter", fighter=elf("late"))
    move_party(table, 1)
    assert (bow(table), seen(table, "late")["player"]) == (4, True)


def test_the_dead_do_not_come_back_from_an_older_scene(table):
    do(table, "set_out", fighter="elf", out=True)
    do(table, "decide_fate", fighter="elf", fate="dead")
    table.go_to(0)
    move_party(table, 2)
    assert "elf" not in table.view()["fighters"]


def test_going_back_brings_the_newer_sheet_and_undo_takes_the_move_back(table):
    train(table, 4)
    move_party(table, 0)
    assert (bow(table), party_scene(table)) == (4, 0)
    table.undo()
    assert (bow(table), party_scene(table)) == (1, 1)


def test_moves_in_a_released_file_are_followed_by_their_scenes_names():
    table = scene(elf(), orc(), title="Ford")
    next_scene(table, scenario(title="Camp"))
    for to in (1, 0, 1):
        sheets, name = [s.model_dump() for s in travellers(table.state)], table.name
        table.go_to(to)
        do(table, "arrive", fighters=sheets, coming_from=name)
        assert party_scene(table) == to
