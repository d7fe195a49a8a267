"""The worked examples of risks, Honour and Glory, and the secrecy of wagers."""

import json
from fractions import Fraction
from itertools import product

import pytest

from bosque import RuleError, Table
from rules.blood_honor.risk.odds import chance
from tests.rules.blood_honor.story import ASPECTS, CLAN, Story, samurai


def four(**more):
    return Story(*(samurai(who, aspects=ASPECTS[:3]) for who in "abcd"), **more)


def test_example_1_a_pool_of_twenty():
    story = four(tags=["Fire", "Rain"])
    story.declare("simple", "a")
    ticked = ["giri", "clan-name", "personal-name", "honour"]
    story.refuses("counts once", "gather", who="a", sources={"ticked": [*ticked, "honour"]})
    story.refuses("aspect", "gather", who="a", sources={"aspect": ASPECTS[:2]})
    story.refuses("can’t take dice", "gather", who="a", sources={"tags": [ASPECTS[1]]})
    story.gather("a", virtue="courage", ticked=ticked, aspect=ASPECTS[0], tags=["Fire", "Rain"])
    assert story.pools == {"a": 20}
    story.do("wager", who="a", wagers=0)
    story.do("reveal")
    assert story.honour == 7


@pytest.mark.parametrize(
    ("risk", "dice", "total", "kept"),
    [
        ({"pool": 5, "wagers": 2}, [6, 4, 1], 11, 2),
        ({"pool": 3}, [4, 3, 3], 10, 0),
        ({"pool": 5, "wagers": 2, "free_wagers": 1}, [4, 3, 2], 9, 0),
        ({"pool": 7, "wagers": 3}, [2, 3, 4, 5], 14, 3),
        ({"pool": 2, "wagers": 2}, [], 0, 0),
    ],
)
def test_examples_2_and_3_quick_risks(risk, dice, total, kept):
    table = Table.new({"game": "blood-honor"})
    table.do({"type": "risk"} | risk, dice)
    assert table.view()["last_risk"] == {"total": total, "success": total >= 10, "wagers": kept}


@pytest.mark.parametrize(
    ("risk", "dice"), [({"pool": 2, "wagers": 3}, []), ({"pool": -1}, []), ({"pool": 2}, [7])]
)
def test_a_quick_risk_that_makes_no_sense_is_refused(risk, dice):
    with pytest.raises(RuleError):
        Table.new({"game": "blood-honor"}).do({"type": "risk"} | risk, dice)


def test_example_4_the_defeated_keep_half():
    story = four()
    story.roll("contested", a=(2, [6, 5, 4]), b=(3, [4, 4, 3]), c=(4, [5, 4]))
    assert (story.risk.victor, story.kept) == ("a", [2, 2, 0])


@pytest.mark.parametrize(("passes", "order"), [(False, "cabab"), (True, "caabb")])
def test_example_5_the_order_of_spending(passes, order):
    story, spent = four(), ""
    story.roll("contested", a=(2, [6, 6, 5]), b=(4, [6, 6, 2]), c=(1, [6, 5]))
    story.do("pick_first", who="c")
    while who := story.risk.turn:
        if passes and who == "b":
            if not story.risk.entrant("b").passed:
                story.do("pass")
                continue
            story.refuses("already passed", "pass")
        story.do("fact", text="So it is")
        spent += who
    assert spent == order


def test_example_6_a_tie_goes_to_the_higher_virtue():
    story = Story(samurai("a", 3), samurai("b", 4))
    story.declare("contested", "ab")
    story.gather("a", virtue="prowess", free_wagers=1)
    story.gather("b", virtue="prowess")
    story.reveal(a=(2, [6, 6]), b=(0, [4, 4, 4]))
    assert (story.risk.victor, story.kept) == ("b", [2, 0])


def test_g_2_the_gm_breaks_a_full_tie():
    story = four()
    story.roll("contested", a=(2, [6, 6]), b=(2, [6, 6]))
    story.refuses("break the tie", "fact")
    story.do("pick_victor", who="b")
    assert story.kept == [1, 2]


def test_example_7_all_who_make_ten_together_have_privilege():
    story = four()
    story.roll("cooperative", a=(3, [6, 6, 4]), b=(3, [5, 4, 3]), c=(1, [2, 2, 4]))
    assert [e["who"]["name"] for e in story.table.log() if e["type"] == "privilege"] == ["A", "B"]
    assert story.kept == [3, 2, 0]


def test_example_8_the_honour_pool():
    story = four(clan=CLAN | {"daimyo": "dangerous"})
    story.roll("simple", a=(0, [1]))
    met = ["serves-clan", "danger-in-duty", "follows-clan-bushido"]
    for _again in range(2):
        story.do("earn_honour", who="a", conditions=met)
    story.do("compel", who="a", obeyed=True)
    story.do("compel", who="a", obeyed=False)
    story.do("lose_honour", who="a", reason="refused-danger")
    story.do("lose_honour", who="a")
    story.do("lose_honour", who="a")
    assert [e.get("now", 0) for e in story.table.log() if e["type"] == "honour"] == [
        11,
        12,
        9,
        5,
        2,
        0,
    ]
    assert sum(entry.change for entry in story.state.ledger) == 0
    story.refuses("not enough Honour", "detail", text="It rains")


def test_beyond_reproach_cancels_one_loss_a_chapter():
    story = Story(samurai("a", advantage="beyond-reproach"))
    story.do("lose_honour", who="a", excused=True)
    story.refuses("no such use", "lose_honour", who="a", excused=True)
    story.do("new_chapter")
    story.do("lose_honour", who="a", excused=True)
    assert story.honour == 2


@pytest.mark.parametrize(("faces", "gain"), [([3, 3, 2, 4], 6), ([1, 2, 2, 4], 0)])
def test_example_9_seppuku(faces, gain):
    story = four()
    story.declare("seppuku", "a")
    assert story.pools == {"a": 6}
    story.reveal(a=(2, faces))
    assert (story.honour, story["a"].dead) == (8 + gain, True)


def test_g_26_a_seppukus_wagers_are_honour_or_glory_and_never_both():
    story = four()
    story.roll("seppuku", a=(5, [6, 6]))
    assert {"type": "glory", "reputation": "Steady"} in story.table.options()
    story.do("glory", reputation="Steady")
    assert (story.honour, story["a"].reputations[0].points) == (8 + 4 + 3, 1)
    story.refuses("takes 4 wagers", "glory", reputation="Steady", points=2)
    story.do("set_honour", honour=1)
    story.refuses("not enough Honour", "glory", reputation="Steady")


def test_g_26_a_studys_wagers_are_dice_or_glory_and_never_both():
    story = Story(samurai("a", giri="hatamoto"))
    story.roll("study", a=(3, [6, 6]))
    story.do("glory", reputation="Steady")
    assert (story.state.study.dice, story["a"].reputations[0].points) == (1, 1)
    story.refuses("takes 2 wagers", "glory", reputation="Steady")


def test_example_10_reputations_give_dice_and_have_a_limit():
    held = [{"name": "Duellist", "rank": 2}, {"name": "Etiquette", "rank": 2}, {"name": "Devout"}]
    story = Story(samurai("a", reputations=held, giri_rank=3), samurai("b"))
    story.declare("duel", "ab")
    story.gather("a", reputation="Duellist")
    assert (story["a"].glory_rank, story.pools["a"]) == (3, 5)
    for who in "ab":
        story.do("award_glory", who=who, reputation="Poet")
        story.refuses("Erase one", "award_glory", who=who, reputation="Monk")
    story.do("award_glory", who="b", reputation="Monk", replace="Steady")
    assert [each.name for each in story["b"].reputations] == ["Poet", "Monk"]


def test_example_11_glory_raises_and_cleans():
    story = Story(samurai("a", reputations=[{"name": "Steady", "points": 9}]))
    story.roll("simple", a=(5, [6, 6]))
    story.do("glory", reputation="Steady", points=2)
    held = story["a"].reputations[0]
    assert (held.rank, held.points, story.kept) == (2, 1, [1])
    story.refuses("takes 2 wagers", "glory", reputation="Steady")
    story.do("stain", who="a", reputation="Steady")
    for points, dice in ((9, 0), (1, 2)):
        story.do("award_glory", who="a", reputation="Steady", points=points)
        assert story["a"].reputations[0].dice == dice


def test_example_13_tagging_injuries():
    story = Story(samurai("a", player=False), samurai("b", injuries=[{"rank": 3}, {"rank": 1}]))
    story.declare("contested", "ab")
    story.refuses(
        "Prowess or Strength",
        "gather",
        who="a",
        sources={"virtue": "beauty", "injuries": {"b": [3]}},
    )
    story.refuses(
        "No opponent has",
        "gather",
        who="a",
        sources={"virtue": "prowess", "injuries": {"b": [3, 3]}},
    )
    story.gather("a", virtue="prowess", injuries={"b": [3, 1]})
    assert story.pools["a"] == 3 + 4
    story.reveal(a=(0, [1] * 7))
    assert story.honour == 2 + 1


def test_bh_14_a_daimyos_tag_pays_his_clan():
    story = Story(
        samurai("a"),
        samurai("b", player=False, house="Oda"),
        houses={"Oda": {"honour": 1, "daimyo": "cruel"}},
    )
    story.declare("contested", "ab")
    story.gather("a", daimyo_tag="b")
    assert story.pools["a"] == 2
    story.reveal(a=(0, [1, 1]))
    assert (story.honour, story.state.houses["Oda"].honour) == (1, 2)


def test_two_samurai_cannot_share_the_last_point_of_honour():
    story = four(honour=1)
    story.declare("cooperative", "ab")
    story.gather("a", ticked=["honour"])
    story.refuses("not enough Honour", "gather", who="b", sources={"ticked": ["honour"]})


def test_example_20_the_kaishaku_and_luck():
    story = Story(samurai("a", 7, advantage="lucky"), samurai("b", 0, giri="kaishaku", giri_rank=2))
    story.declare("contested", "ab", virtue="prowess")
    assert story.pools["a"] == 5
    story.do("wager", who="a", wagers=0)
    story.do("roll", [1, 1, 2, 2, 3], who="a")
    story.do("reroll", [4, 1], who="a")
    story.refuses("once a risk", "reroll", who="a")
    story.do("reveal")
    assert (story.risk.entrant("a").total, story["a"].uses_left("luck")) == (12, 2)


def test_bh_29_the_dice_of_each_giri():
    story = Story(
        samurai("a", giri="hatamoto"),
        samurai("b", giri="karo", giri_rank=2),
        samurai("c", giri="onmyoji", giri_rank=3),
    )
    story.do("new_chapter", predictions={"c": "An ambush"})
    story.roll("study", a=(2, [6, 6]))
    story.declare("simple", "b")
    story.refuses("that many", "gather", who="b", sources={"shared": 3})
    story.gather("b", ticked=["ground", "social", "prediction"], shared=2)
    assert story.pools["b"] == 1 + 2 + 3 + 2
    story.reveal(b=(0, [1] * 8))
    assert (story.state.study.dice, story.state.study.unused) == (0, ("c",))


def test_bh_32_an_advantage_gives_a_free_wager_with_its_virtue_alone():
    story = Story(samurai("a", advantage="style"))
    for virtue, kept in (("beauty", [1]), ("courage", [0])):
        story.declare("simple", "a", virtue=virtue)
        story.reveal(a=(0, [4, 4, 4]))
        assert story.kept == kept


def test_g_4_a_wager_is_made_again_when_its_pool_changes():
    story = four()
    story.declare("simple", "a", virtue="courage")
    story.refuses("from 0 to 3", "wager", who="a", wagers=4)
    story.do("wager", who="a", wagers=3)
    story.gather("a", virtue="courage", extra=-1)
    story.refuses("not wagered", "reveal")


@pytest.mark.parametrize("kind", ["contested", "strike", "mass_murder"])
def test_nothing_that_can_be_seen_depends_on_a_secret(kind):
    def seen(wagers, target):
        story = four()
        story.declare(kind, "ab" if kind == "strike" else "abc", virtue="prowess")
        if kind == "mass_murder":
            story.do("aim", who="a", target=target)
        events = story.do("wager", who="a", wagers=wagers) + story.do("roll", who="a")
        table = story.table
        seats = [[table.view(s), table.log(s), table.options(s)] for s in (None, "players")]
        return json.dumps([events, seats, table.game.describe(table.state), table.export()])

    assert seen(0, "b") == seen(2, "c")


def test_the_players_see_neither_notes_nor_a_strangers_sheet():
    story = Story(
        samurai("a", notes="Traitor"), samurai("b", player=False, giri="oniwaban"), notes="Traitor"
    )
    known = json.dumps(story.table.view("players"))
    assert "Traitor" not in known
    assert "oniwaban" not in known


def test_the_odds_match_counting_every_roll():
    for dice in range(7):
        hits = sum(sum(faces) >= 10 for faces in product(range(1, 7), repeat=dice))
        assert chance(dice) == Fraction(hits, 6**dice)
    assert [1 - chance(n) for n in (7, 8, 9, 10)] == [
        Fraction(1, 7776),
        Fraction(1, 186624),
        Fraction(1, 10077696),
        0,
    ]


def test_bh_14_a_clan_cannot_use_its_own_daimyos_tag():
    story = Story(samurai("a"), samurai("b"))
    story.declare("contested", "ab")
    story.refuses("outside a clan", "gather", who="a", sources={"daimyo_tag": "b"})


def test_bh_29_a_prediction_serves_everyone_in_one_risk_and_no_other():
    story = Story(samurai("a"), samurai("b", giri="onmyoji"))
    story.do("new_chapter", predictions={"b": "An ambush"})
    story.roll("simple", a=(0, [1]))
    story.declare("cooperative", "ab")
    for who in "ab":
        story.gather(who, ticked=["prediction"])
    story.reveal(a=(0, [1]), b=(0, [1]))
    story.declare("simple", "a")
    story.refuses("Foretold", "gather", who="a", sources={"ticked": ["prediction"]})
