"""The worked examples of strikes, duels and mass murder."""

import pytest

from rules.blood_honor.moves.mass_murder import upcoming
from tests.rules.blood_honor.story import Story, samurai

WINS, FAILS = (0, [6, 6]), (0, [1])


def test_example_14_a_strike():
    story = Story(samurai("a", 7), samurai("b", 6))
    story.declare("strike", "ab")
    assert story.pools == {"a": 9, "b": 6}
    story.do("stance", who="b", surprised=True)
    assert story.pools == {"a": 9, "b": 0}
    story.do("stance", who="b", on_guard=True)
    assert story.pools == {"a": 7, "b": 6}
    story.do("stance", who="b", on_guard=False)
    story.reveal(a=(5, [6, 5, 3, 2]), b=(3, [4, 4, 3]))
    assert story.kept == [5, 2]
    story.do("outcome", struck=["b"])
    story.refuses("needs an answer", "end_day")
    story.do("answer", choice="take")
    assert story["b"].dead
    story.table.undo()
    story.do("answer", choice="honour")
    assert (story.injuries("b"), story.honour, story["b"].dead) == ([5], 3, False)
    story.refuses("not helpless", "finish", target="a")
    story.do("finish", target="b")
    assert story["b"].dead


def test_example_15_a_spear_and_a_yojimbo():
    story = Story(
        samurai("a", 2, player=False), samurai("b"), samurai("c", giri="yojimbo", giri_rank=2)
    )
    story.roll("strike", a=(4, [6, 6]), b=FAILS)
    story.do("arm", who="a", weapon="other")
    story.do("outcome", struck=["b"])
    story.do("raise_injury")
    story.do("raise_injury")
    story.refuses("Prowess", "raise_injury")
    assert (story.state.blows[0].rank, story.kept) == (3, [2, 0])
    story.do("answer", choice="yojimbo")
    assert (story.injuries("b"), story.injuries("c")) == ([], [1])


def test_g_14_a_yojimbo_needs_honour_first_and_stops_no_bullet():
    story = Story(samurai("a"), samurai("c", giri="yojimbo"))
    story.do("guard", who="c", protect="a")
    story.do("hit", target="a", weapon="katana")
    story.refuses("Honour first", "answer", choice="yojimbo")
    story.do("answer", choice="honour")
    story.do("answer", choice="yojimbo")
    assert story.injuries("c") == [4]
    story.do("hit", target="a", weapon="firearm")
    for choice in ("honour", "troops", "yojimbo"):
        story.refuses("bullet", "answer", choice=choice)


def test_bh_37_a_peasant_carries_only_a_gun():
    story = Story(samurai("a"), samurai("p", player=False, samurai=False))
    story.declare("strike", "pa")
    assert story.risk.entrant("p").weapon == "firearm"
    story.refuses("Only samurai", "arm", who="p", weapon="katana")


@pytest.mark.parametrize(
    ("wagers", "dice", "victor", "glory"),
    [(3, [1, 2, 2, 3, 3, 4, 6, 5, 4, 2], "b", [3, 3]), (5, [3, 3, 3, 3, 6, 4], "a", [0, 5])],
)
def test_example_17_a_duel(wagers, dice, victor, glory):
    story = Story(samurai("a", 9), samurai("b", 7))
    story.declare("duel", "ba")
    story.refuses("A is the first duellist", "wager", who="b", wagers=1)
    story.refuses("from 0 to 7", "wager", who="a", wagers=8)
    story.do("wager", who="a", wagers=wagers)
    story.do("reveal", dice[9 - wagers :] + dice[: 9 - wagers])
    assert story.risk.victor == victor
    story.do("offer_draw")
    story.do("answer_draw", accepted=True)
    story.do("name_duel", name="The ford")
    assert [story[who].reputation("The ford").points for who in "ab"] == glory


def test_a_refused_draw_no_troops_and_no_room_for_the_reputation():
    full = [{"name": "One"}, {"name": "Two"}]
    story = Story(
        samurai("a", 5, reputations=full), samurai("b", 5, reputations=full, giri="hatamoto")
    )
    story.declare("duel", "ab")
    story.do("wager", who="a", wagers=1)
    story.do("reveal", [6, 6, 6, 6, 3, 3, 3, 3])
    story.do("offer_draw")
    story.do("answer_draw", accepted=False)
    story.refuses("only once", "offer_draw")
    story.do("outcome", struck=["b"])
    story.refuses("never enter a duel", "answer", choice="troops")
    story.do("answer", choice="take")
    story.do("name_duel", name="Dawn", claims={"a": {"reputation": "One", "erase": True}})
    assert [[r.name for r in story[who].reputations] for who in "ab"] == [
        ["Two", "Dawn"],
        ["One", "Two"],
    ]


def mass_murder(targets, **stakes):
    story = Story(*(samurai(who) for who in stakes))
    story.declare("mass_murder", stakes)
    for who, target in zip(stakes, targets, strict=True):
        story.do("aim", who=who, target=target)
    story.reveal(**stakes)
    return story


def attack(story, kills=False, **fields):
    story.do("attack", **fields)
    attacker, target = story.risk.ids
    story.reveal(**{attacker: WINS, target: FAILS})
    story.do("outcome", struck=[target] * kills)
    if kills:
        story.do("answer", choice="take")
    return attacker


def test_example_18_the_order_of_attacks():
    story = mass_murder("cca", a=(1, [6, 6, 5]), b=(0, [5, 4, 4]), c=(2, [3, 3, 2]))
    story.refuses("only once it has fallen", "attack", target="b")
    story.refuses("still attacks", "new_round")
    assert [attack(story) for _ in range(3)] == ["a", "b", "a"]
    story.refuses("Nobody has an attack", "attack")
    story.do("new_round")
    assert (story.risk.ids, story.state.mass_murder.round) == (("a", "b", "c"), 2)


def test_the_dead_leave_the_queue_and_spare_wagers_become_glory():
    story = mass_murder("baa", a=(3, [6, 6, 5]), b=WINS, c=FAILS)
    attack(story, kills=True)
    story.refuses("still stands", "attack")
    attack(story, kills=True, target="c")
    assert upcoming(story.state) == []
    story.refuses("No foes", "new_round")
    story.do("end_mass_murder")
    story.do("glory", reputation="Steady")
    assert story["a"].reputations[0].points == 1


def test_g_11_tied_attackers_can_kill_each_other():
    story = mass_murder("baa", a=WINS, b=WINS, c=(0, [5, 5]))
    assert [attack(story, kills=True) for _ in range(2)] == ["a", "b"]
    assert [story[who].dead for who in "abc"] == [True, True, False]


def test_the_victor_of_a_strike_brings_two_dice_to_the_mass_murder():
    story = Story(*(samurai(who) for who in "abc"))
    story.refuses("at least 3", "declare", kind="mass_murder", who=["a", "c"])
    story.declare("strike", "ab")
    story.refuses("not revealed", "declare", kind="mass_murder", who=list("abc"))
    for who in "ab":
        story.do("wager", who=who, wagers=0)
    story.do("reveal", [1] * 5 + [6] * 3)
    story.do("outcome")
    story.declare("mass_murder", "abc")
    assert story.pools == {"a": 3, "b": 5, "c": 3}


def test_example_19_troops_and_yowamushi():
    story = Story(samurai("a", 4, giri="hatamoto", giri_rank=3), samurai("b"), samurai("c", 0))
    for hit in range(3):
        story.do("hit", target="a", weapon="katana")
        story.do("answer", choice="troops")
        if hit == 0:
            story.declare("mass_murder", ["a+troops", "b", "c"])
            assert story.pools["a+troops"] == 6
            story.do("end_risk")
    story.do("hit", target="a", weapon="katana")
    story.refuses("No troops", "answer", choice="troops")
    story.do("answer", choice="spare")
    story.do("end_season")
    assert story["a"].troop_rank == 3
    (event,) = story.do("yowamushi", who="b", count=5)
    assert (event["value"], event["now"]) == (3, 2)
    story.refuses("Weakness", "yowamushi", who="c", count=1)


def test_a_duels_pools_are_fixed_once_one_duellist_has_rolled():
    story = Story(samurai("a", 5), samurai("b", 4))
    story.declare("duel", "ab")
    story.do("wager", who="a", wagers=1)
    story.do("roll", who="a")
    story.refuses("neither pool", "gather", who="b", sources={"ticked": ["giri"]})
    story.do("reveal")
    assert [entrant.wagers for entrant in story.risk.entrants] == [1, 1]


def test_whoever_dies_before_the_dice_fall_does_not_roll():
    story = Story(samurai("a"), samurai("b"))
    story.declare("strike", "ab")
    for who in "ab":
        story.do("wager", who=who, wagers=0)
    story.do("hit", target="a", weapon="firearm")
    story.do("answer", choice="take")
    story.refuses("A is dead", "reveal")


def test_an_opening_roll_earns_its_honour_once():
    story = Story(*map(samurai, "abc"), honour=0)
    story.declare("mass_murder", "abc")
    for who, target in ("ab", "bc", "ca"):
        story.do("aim", who=who, target=target)
    story.reveal(a=(1, [6, 6]), b=FAILS, c=FAILS)
    story.do("earn_honour", who="a", conditions=["serves-clan"])
    story.do("end_risk")
    story.do("end_mass_murder")
    story.do("earn_honour", who="a", conditions=["serves-clan"])
    assert story.honour == 1
