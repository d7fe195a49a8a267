from pathlib import Path
from shutil import copy

import pytest

from bosque import RuleError, Table
from rules.espiritu.campaign import travel
from rules.espiritu.campaign.cast import cast, characters, elsewhere, removed, whereabouts
from rules.espiritu.gm.campaign import move_party, next_scene
from tests.scenes import do, hit, orc, scenario


def who(table, name):
    return next(each for each in characters(table) if each.name == name)


def places(table):
    return {each.name: whereabouts(table, each) for each in cast(table)}


def wounds(table, name):
    return [taken.name for taken in who(table, name).now.sheet.consequences.values()]


def test_a_chief_who_fled_with_an_arrow_comes_back_with_it(campaign):
    lair = next_scene(campaign, scenario(orc("chief", "z3", {"kept": True}), title="Lair"))
    hit(campaign, 3, "chief", moderate="Arrow in the thigh")
    do(campaign, "set_out", fighter="chief", out=True)
    do(campaign, "decide_fate", fighter="chief", fate="fled")
    move_party(campaign, lair)
    chief = campaign.state.fighter("chief")
    assert (chief.zone, chief.out, chief.stress) == ("z3", False, {})
    assert wounds(campaign, "Chief") == ["Arrow in the thigh"]
    assert places(campaign) == dict.fromkeys(["Ana", "Bel", "Chief"], "Lair")


def test_the_party_can_split_and_meet_again(campaign):
    travel.send(campaign, [who(campaign, "Bel")], 1)
    assert places(campaign) == {"Ana": "Ford", "Bel": "Mine", "Chief": "Ford"}
    assert list(campaign.state.fighters) == ["ana", "chief"]
    campaign.do_in(1, {"type": "set_fate_points", "fighter": "bel", "points": 9})
    travel.send(campaign, [who(campaign, "Bel")], 0)
    assert campaign.state.fighter("bel").fate_points == 9
    assert len(cast(campaign)) == 3


def test_nothing_done_or_undone_in_a_past_scene_changes_a_present_sheet(campaign):
    hit(campaign, 3, "ana", moderate="Cut")
    move_party(campaign, 1)
    move_party(campaign, 2)
    for scene in (1, 0):
        campaign.go_to(scene)
        assert [each.name for each in elsewhere(campaign)] == ["Ana", "Bel"]
        while campaign.can_undo:
            campaign.undo()
    do(campaign, "set_fate_points", fighter="ana", points=9)
    assert (wounds(campaign, "Ana"), who(campaign, "Ana").now.sheet.fate_points) == (["Cut"], 0)
    assert places(campaign)["Ana"] == "Tower"


def test_the_gm_can_choose_to_go_on_from_a_past_scene(campaign):
    move_party(campaign, 1)
    campaign.go_to(0)
    travel.go_on_from_here(campaign, elsewhere(campaign))
    assert places(campaign)["Ana"] == "Ford"
    campaign.undo()
    assert places(campaign)["Ana"] == "Mine"


def test_someone_removed_last_week_is_restored_alone(campaign, tmp_path):
    hit(campaign, 3, "bel", moderate="Cut")
    do(campaign, "remove_fighter", fighter="bel")
    do(campaign, "set_fate_points", fighter="ana", points=4)
    move_party(campaign, 1)
    campaign.save_copy(tmp_path / "game.bosque")
    with Table.open(tmp_path / "game.bosque") as table:
        travel.restore(table, *removed(table))
        assert (wounds(table, "Bel"), places(table)["Bel"], removed(table)) == (["Cut"], "Mine", [])
        assert table.state.fighter("ana").fate_points == 4


def test_a_newcomer_with_a_removed_ones_id_is_someone_else(campaign):
    do(campaign, "remove_fighter", fighter="chief")
    do(campaign, "add_fighter", fighter=orc("chief") | {"name": "Heir"})
    travel.restore(campaign, *removed(campaign))
    assert [f.name for f in campaign.state.fighters.values()] == ["Ana", "Bel", "Heir", "Chief"]


def test_the_dead_are_sent_nowhere(campaign):
    do(campaign, "set_out", fighter="chief", out=True)
    do(campaign, "decide_fate", fighter="chief", fate="dead")
    with pytest.raises(RuleError, match="Chief is dead"):
        travel.send(campaign, [who(campaign, "Chief")], 1)


def test_a_released_file_has_each_elf_once(tmp_path):
    games = [Table.open(copy(f, tmp_path)) for f in Path("tests").rglob("*.bosque")]
    casts = [[each.name for each in cast(t)] for t in games if t.game.id == "espiritu"]
    for table in games:
        table.close()
    assert casts and all(names and len(set(names)) == len(names) for names in casts)
