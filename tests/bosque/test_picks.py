"""A script fills blanks and makes picks with `Table.prompt`."""

import pytest

from bosque import RuleError
from tests.rules.blood_honor.story import Story, samurai
from tests.scenes import elf, orc, scene


def option(options, id):
    return next(each for each in options if each["id"] == id)


@pytest.fixture
def table():
    return scene(elf(), orc())


@pytest.mark.parametrize("seat", [None, "elf"])
def test_a_move_names_the_blank_that_it_needs_and_has_an_action_once_that_is_filled(table, seat):
    move = option(table.prompt(seat)["moves"], "manoeuvre")
    assert "action" not in move
    assert option(move["options"], move["needs"])["blank"]["kind"] == "words"
    confirm = table.prompt(seat, "manoeuvre", {move["needs"]: "Dust"})["confirm"]
    assert not table.can_undo
    table.do(confirm["action"], seat=seat)
    assert (confirm["action"]["aspect"], table.can_undo) == ("Dust", True)


def test_a_players_words_go_into_the_move_that_needs_them():
    story = Story(samurai("a", prowess=4), samurai("b"))
    story.table.do({"type": "declare", "kind": "simple", "who": ["a"], "virtue": "prowess"})
    story.table.do({"type": "wager", "who": "a", "wagers": 2})
    story.table.do({"type": "reveal"}, dice=["66"])
    assert story.table.prompt("a")["confirm"]["needs"] == "fact"
    confirm = story.table.prompt("a", {"fact": "It rains"})["confirm"]
    assert confirm["action"]["text"] == "It rains"


@pytest.mark.parametrize(
    ("picks", "refusal"),
    [
        (["dance"], "has no “dance”. It has: attack"),
        (["pass"], "whole move"),
        ([{"attack": "x"}], "not a blank"),
        (["attack", "target"], "by itself"),
        (["manoeuvre", "aspect"], "give it a value"),
        (["manoeuvre", {"aspect": 3}], "takes text"),
        (["manoeuvre", {"aspect": "x" * 999}], "characters at most"),
    ],
)
def test_a_wrong_pick_is_refused_with_its_cause(table, picks, refusal):
    with pytest.raises(RuleError, match=refusal):
        table.prompt(None, *picks)
