"""The first-start campaign, played as a GM would: a council, a ford and a mine."""

import shutil
from pathlib import Path

import pytest

from bosque import RuleError, Table
from bosque.plugins import find_game
from rules.espiritu.campaign.travel import going_with_the_party
from tests.campaigns import kill, move_party, removed, scenes_of, send, wound, wounds
from tests.scenes import do, elf, orc, refused, scenario

DAY = 24 * 60
COUNCIL, FORD, MINE = range(3)


@pytest.fixture
def table():
    horn = next(each for each in find_game("espiritu").examples() if each.featured)
    return Table.new(horn.scenario, seed=1)


def sheet(table, who):
    return table.campaign()["characters"][who]


def days(table):
    return table.campaign()["minutes"] / DAY


def capture(table, who, fate="captured"):
    do(table, "set_out", fighter=who, out=True)
    do(table, "decide_fate", fighter=who, fate=fate)


# Travel


def test_an_awaited_foe_stays_in_his_fight_with_another_elf(table):
    send(table, FORD, "lirael")
    do(table.at_scene(FORD), "pass")
    going = going_with_the_party(table.as_campaign(), MINE)
    assert {who.id for who in going} == {"nariel", "thalion", "aerin"}


@pytest.mark.parametrize(
    ("fate", "then"), [("captured", (FORD, "captured")), ("fled", (MINE, None))]
)
def test_a_captured_foe_stays_and_one_who_fled_turns_up(table, fate, then):
    move_party(table, FORD)
    capture(table, "gruk", fate)
    move_party(table, MINE)
    assert (sheet(table, "gruk")["scene"], sheet(table, "gruk")["fate"]) == then
    send(table, MINE, "gruk")
    assert scenes_of(table)["gruk"] == MINE


# Restart


def lose_lirael_at_the_ford(table):
    move_party(table, FORD)
    do(table, "pass")
    do(table, "narrate", text="They cross")
    wound(table, "gruk", "One eye")
    capture(table, "gruk")
    kill(table, "lirael")
    do(table, "end_scene")
    do(table, "rest", length="days")
    move_party(table, MINE)


@pytest.mark.parametrize("comes_back", [False, True])
def test_restarting_a_scene_that_was_left_touches_nobodys_sheet(table, comes_back):
    lose_lirael_at_the_ford(table)
    if comes_back:
        move_party(table, FORD)
    for _twice in range(2):
        table.at_scene(FORD).restart()
        assert (sheet(table, "lirael")["fate"], days(table)) == ("dead", 3)
        assert (sheet(table, "gruk")["fate"], wounds(table, "gruk")) == ("captured", ["One eye"])


def test_a_party_that_fell_can_start_again_though_one_had_gone_ahead(table):
    move_party(table, FORD)
    send(table, MINE, "nariel", "thalion", "aerin")
    do(table, "pass")
    kill(table, "lirael")
    table.restart()
    assert sheet(table, "lirael")["fate"] is None


def test_a_restart_takes_back_a_rests_days_with_its_healing(table):
    wound(table, "lirael", "Cut", "moderate")
    do(table, "pass_time", minutes=DAY)
    move_party(table, FORD)
    do(table, "pass")
    do(table, "end_scene")
    do(table, "rest", length="days")
    assert (wounds(table, "lirael"), days(table)) == ([], 4)
    table.restart()
    assert (wounds(table, "lirael"), days(table)) == (["Cut"], 1)


def test_a_restart_keeps_the_time_that_a_latecomer_brought(table):
    send(table, FORD, "lirael")
    do(table.at_scene(FORD), "pass")
    do(table, "rest", length="days")
    move_party(table, FORD)
    table.restart()
    assert table.state.minutes == 3 * DAY


def test_an_old_files_chronicle_lacks_what_another_did_in_a_scene_that_was_left(tmp_path):
    """The party went to the ford, and Bel went back."""
    old = Path(__file__).parents[2] / "fixtures" / "format-2" / "travel" / "one-goes-back.bosque"
    with Table.open(shutil.copy(old, tmp_path)) as table:
        events = [e for _step, seen in table.seen_by("ana", earlier_scenes=True) for e in seen]
    narrated = [event.name for event in reversed(events) if event.type == "narrated"]
    assert narrated == ["The council meets.", "They cross."]
