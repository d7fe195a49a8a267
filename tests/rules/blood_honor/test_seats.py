"""What a player may do and know."""

import pytest

from bosque import RuleError, Table
from bosque.plugins import find_game


@pytest.fixture
def contest():
    table = Table.new(find_game("blood-honor").examples()[0].scenario, seed=1)
    who = ["isamu", "tomoe"]
    table.do({"type": "declare", "kind": "contested", "who": who, "virtue": "courage"})
    return table


def wager(who, wagers):
    return {"type": "wager", "who": who, "wagers": wagers}


def test_a_seat_is_offered_its_own_wagers_alone(contest):
    offered = [each for each in contest.options("isamu") if each["type"] == "wager"]
    assert {each["who"] for each in offered} == {"isamu"}
    assert not [each for each in contest.options("shizuka") if each["type"] == "wager"]
    with pytest.raises(RuleError, match="not yours"):
        contest.do(wager("tomoe", 1), seat="isamu")


def test_a_sealed_wager_is_seen_by_its_owner_alone_and_stands(contest):
    other, asked = contest.fork(), contest.prompt("tomoe")["id"]
    contest.do(wager("isamu", 2), seat="isamu")
    other.do(wager("isamu", 1), seat="isamu")
    assert contest.view("isamu") != other.view("isamu")
    for part in (Table.view, Table.prompt, Table.options, Table.log):
        assert part(contest, "tomoe") == part(other, "tomoe")
    assert contest.prompt("tomoe")["id"] == asked
    with pytest.raises(RuleError):
        contest.do(wager("isamu", 0), seat="isamu")


@pytest.mark.parametrize(
    "action",
    [{"type": "reveal"}, {"type": "end_day"}, {"type": "set_honour", "honour": 99}],
)
def test_the_gm_still_reveals_awards_and_moves_time(contest, action):
    for who in ("isamu", "tomoe"):
        contest.do(wager(who, 1), seat=who)
    with pytest.raises(RuleError, match="not yours"):
        contest.do(action, seat="isamu")
