"""What `Table.prompt` gives the GM, who needs nothing else to play."""

import json

import pytest

from bosque import Table
from bosque.plugins import find_game
from bosque.testing.random_play import play
from tests.rules.blood_honor.story import Story, samurai


def offered(table, *picks):
    asked = table.prompt(None, *picks)
    confirm = [asked["confirm"]] if "confirm" in asked else []
    return {each["id"]: each for each in (*asked["moves"], *asked["choices"], *confirm)}


@pytest.fixture
def table():
    return Story(samurai("a"), samurai("b")).table


def test_between_risks_it_offers_each_kind_in_the_games_words(table):
    asked = table.prompt()
    assert asked["question"] == "Between risks"
    assert [each["text"] for each in asked["moves"]][:3] == ["Risk", "Contest", "Together"]


def test_a_contest_is_played_from_the_prompt_alone(table):
    picks = "start.contested", "pick.a", "pick.b", "virtue.prowess"
    table.do(offered(table, *picks)["begin"]["action"])
    assert offered(table)["reveal"]["closed"].endswith("the wagers of: A, B.")
    for blank, dice in (("wager.a", 1), ("wager.b", 0)):
        table.do(offered(table, {blank: dice})[blank]["action"])
    table.do(offered(table)["reveal"]["action"])
    risk = table.state.risk
    assert [(each.who, each.wagers) for each in risk.entrants] == [("a", 1), ("b", 0)]
    assert risk.stage != "staking"


def test_a_pick_inside_a_move_has_the_action_with_that_pick(table):
    inside = {each["id"]: each for each in offered(table)["start.simple"]["options"]}
    assert inside["pick.b"]["action"]["who"] == ["b"] and "closed" not in inside["pick.b"]


def test_a_quick_risk_wagers_no_more_than_its_pool(table):
    action = offered(table, {"quick.pool": 3, "quick.wagers": 9})["quick.roll"]["action"]
    assert (action["pool"], action["wagers"]) == (3, 3)


def test_words_are_saved_and_then_played(table):
    assert "detail.play" not in offered(table)
    table.do(offered(table, {"detail": "It rains"})["detail"]["action"])
    assert offered(table)["detail.play"]["action"]["text"] == "It rains"


def test_another_risk_is_begun_beside_an_open_one(table):
    table.do(offered(table, "start.simple", "pick.a")["begin"]["action"])
    table.do(offered(table, "another_risk", "start.simple", "pick.b")["begin"]["action"])
    assert "wager.b" in offered(table) and "wager.a" in offered(table, "risk.1")
    assert offered(table, "risk.1")["call_off"]["action"] == {"type": "end_risk", "risk": 1}


def test_in_random_play_it_always_asks_and_each_open_move_can_be_played():
    table = Table.new(find_game("blood-honor").examples()[0].scenario, seed=3)
    for _move in play(table, seed=3, steps=30):
        asked = json.loads(json.dumps(table.prompt()))
        assert asked["question"] and asked["hint"]
        for move in (*asked["moves"], asked.get("confirm", {})):
            if "action" in move and "closed" not in move:
                table.preview(move["action"])
