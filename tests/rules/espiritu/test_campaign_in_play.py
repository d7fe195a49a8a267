"""The first-start campaign, played as a GM would: a council, a ford and a mine."""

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
