"""Real dice as people write them."""

import pytest

from bosque import RuleError
from rules.blood_honor.risk import real_dice
from tests.rules.blood_honor.story import Story, samurai


@pytest.mark.parametrize(
    "typed",
    [
        "641",
        "6 4 1",
        "6,4,1",
        "[6, 4, 1]",
        "(6,4,1)",
        "6+4+1",
        "6-4-1",
        "6–4–1",
        "6, 4 y 1",
        "6+4+1 = 11",
    ],
)
def test_faces(typed):
    assert real_dice.read(typed, 3).faces == (6, 4, 1)
    assert real_dice.read(typed, 3, needs_faces=True).faces == (6, 4, 1)


@pytest.mark.parametrize(
    "typed", ["14", "=14", " = 14", "total 14", "Total: 14", "suma 14", "14 en total"]
)
def test_a_total(typed):
    roll = real_dice.read(typed, 3)
    assert (roll.total, roll.faces) == (14, ())


@pytest.mark.parametrize(
    ("typed", "count", "why"),
    [
        ("12", 2, "faces or a total"),
        ("6 4 1", 2, "left over"),
        ("641", 2, "left over"),
        ("6 4", 3, "missing"),
        ("19", 3, "can’t add up"),
        ("=2", 3, "can’t add up"),
        ("6+4 = 11", 2, "don’t add up"),
        ("-3", 1, "from 1 to 6"),
        ("3d6", 3, "from 1 to 6"),
        ("6 7", 2, "from 1 to 6"),
        ("617", 3, "from 1 to 6"),
    ],
)
def test_a_refusal_names_its_cause(typed, count, why):
    with pytest.raises(RuleError, match=why):
        real_dice.read(typed, count)


@pytest.mark.parametrize(
    "dice", [[6, 4, 1], ["6", 4, 1], ["641"], [641], [[6, 4, 1]], [11], ["=11"]]
)
def test_a_script_gives_faces_or_a_total(dice):
    story = Story()
    story.do("risk", dice, pool=3)
    assert story.state.last_risk.total == 11


def test_in_a_script_a_lone_digit_is_a_face():
    Story().refuses("can't show “7”.*equals sign", "risk", pool=3, dice=[7, 1, 1])
    Story().refuses("missing", "risk", pool=3, dice=[[6]])
    assert Story().do("risk", [5], pool=3)[0]["faces"][0] == 5


def contest(dice):
    story = Story(samurai("a", advantage="lucky"), samurai("b"))
    story.declare("contested", "ab", virtue="prowess")
    for who in "ab":
        story.do("wager", who=who, wagers=0)
    story.do(*dice)
    return story


def test_a_total_changes_nobody_elses_dice():
    rolled, typed = (contest(("reveal", dice)).risk.entrants for dice in (None, ["=18"]))
    assert (typed[0].total, typed[0].kept, typed[1].faces) == (18, 0, rolled[1].faces)


def test_a_total_is_secret_until_the_reveal_and_luck_needs_the_faces():
    story = contest(("draft_clan",))
    story.do("roll", ["=17"], who="a")
    assert "17" not in str([story.table.view(), story.table.log()])
    story.refuses("only the total was typed", "reroll", who="a")
    story.table.undo()
    story.do("roll", ["1 1 6"], who="a")
    story.refuses("A total won’t do", "reroll", who="a", dice=["=9"])
    story.do("reroll", ["12"], who="a")
    assert story.risk.entrant("a").faces == (1, 2, 6)
