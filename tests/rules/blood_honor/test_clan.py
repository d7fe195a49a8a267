"""Making a clan and its samurai, and the passing of time."""

import random

import pytest

from bosque import Dice, FileError, RuleError, Table
from bosque.testing.conformance import play
from rules.blood_honor import actions
from rules.blood_honor.clan import creation, library
from rules.blood_honor.content import lore
from tests.rules.blood_honor.story import ASPECTS, CLAN, Story, samurai

VIRTUES = {"prowess": 4, "beauty": 3, "courage": 3, "wisdom": 2, "cunning": 2}
RECRUIT = {
    "name": "A",
    "giri": "karo",
    "virtues": VIRTUES,
    "aspects": ASPECTS[:3],
    "advantage": "quick",
    "reputation": "Steady",
}
WEAK_PROWESS = VIRTUES | {"prowess": 0, "strength": 4}


@pytest.mark.parametrize(
    ("choices", "virtues"),
    [
        ({}, {"prowess": 5, "beauty": 3}),
        ({"advantage": "blessed-virtue", "other_virtue": "beauty"}, {"prowess": 6, "beauty": 2}),
        ({"virtues": WEAK_PROWESS}, {"prowess": 0}),
        ({"advantage": "outsider", "other_virtue": "wisdom"}, {"prowess": 4, "wisdom": 3}),
    ],
)
def test_example_12_the_bonuses_of_a_new_samurai(choices, virtues):
    story = Story()
    story.do("add_samurai", [4], samurai=RECRUIT | choices)
    assert virtues.items() <= story["a"].virtues.items()
    assert (story.honour, story["a"].age, story["a"].glory_rank) == (2, 4, 1)


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"virtues": VIRTUES | {"strength": 1}}, "not 4, 3, 3, 2, 2, 1"),
        ({"aspects": [*ASPECTS[:2], "ten-men-ten-colours"]}, "three of the clan’s four"),
        ({"advantage": "outsider", "other_virtue": "strength"}, "Weakness"),
        ({"advantage": "outsider", "other_virtue": "prowess"}, "other than the clan’s"),
        ({"advantage": "blessed-virtue", "virtues": WEAK_PROWESS}, "starts from 5"),
        ({"advantage": "extra-aspect", "extra_aspect": ASPECTS[0]}, "fourth Aspect"),
        ({"giri": "yojinbo"}, "Did you mean “yojimbo”"),
    ],
)
def test_a_mistake_is_explained(choices, why):
    Story().refuses(why, "add_samurai", samurai=RECRUIT | choices)
    with pytest.raises(FileError, match=rf"samurai\[0\].*{why}"):
        Story(samurai=[RECRUIT | choices])


def test_a_clan_has_the_first_aspect_and_three_more():
    for aspects in (ASPECTS[:3], [*ASPECTS[1:], "ten-men-ten-colours"]):
        Story().refuses("four Aspects", "set_clan", clan=CLAN | {"aspects": aspects})


def test_whatever_is_rolled_is_legal():
    advantages = set()
    for seed in range(150):
        clan = library.random_clan(Dice(seed))
        recruit = library.random_samurai(Dice(f"{seed}/samurai"), clan)
        assert not [*creation.clan_mistakes(clan), *creation.samurai_mistakes(recruit, clan)]
        advantages.add(recruit.advantage)
    assert len(advantages) >= len(lore.ADVANTAGES) - 1


def test_example_16_healing():
    story = Story(samurai("a", injuries=[{"rank": rank} for rank in (5, 4, 3, 2, 1)]))
    story.do("end_day")
    assert story.injuries("a") == [5, 4, 3, 1]
    story.do("end_season")
    assert story.injuries("a") == [5, 3, 2]
    for _season in range(3):
        story.do("end_season")
    assert story.injuries("a") == [4]


def test_g_15_fast_healing_takes_one_more_rank_from_one_injury():
    story = Story(samurai("a", advantage="fast-healing", injuries=[{"rank": 5}, {"rank": 2}]))
    story.do("end_day", fast_healing={"a": 2})
    assert story.injuries("a") == [5]
    story.do("end_day")
    assert story.injuries("a") == [4]


def test_uses_come_back_with_their_own_period():
    story = Story(samurai("a", giri="onmyoji", advantage="visions"))
    story.do("use", who="a", use="blessings")
    story.do("use", who="a", use="visions")
    story.do("new_chapter")
    assert story.table.view()["uses_left"]["a"] == {"prediction": 1, "blessings": 0, "visions": 1}
    story.do("end_season")
    assert story["a"].uses_left("blessings") == 1


def test_g_17_a_mad_daimyo_is_rolled_each_season():
    story = Story(samurai("a"), clan=CLAN | {"daimyo": "mad"})
    story.do("end_season", [3])
    story.declare("simple", "a")
    story.gather("a", ticked=["intimidation"])
    assert (story.state.clan.temper, story.pools["a"]) == ("cruel", 2)


def meddling(table, chance):
    """Something that the GM might do at any moment, whether it makes sense or not."""
    everyone = list(table.state.characters) or ["nobody"]
    who, other = chance.choice(everyone), chance.choice(everyone)
    edits = chance.choice(
        [{"injuries": ()}, {"dead": True}, {"dead": False}, {"giri": None}, {"reputations": ()}]
    )
    sheet = table.state.characters.get(who)
    return chance.choice(
        [
            actions.EditCharacter(character=sheet.but(**edits)) if sheet else actions.EndDay(),
            actions.RemoveCharacter(who=who) if chance.random() < 0.1 else actions.EndScene(),
            actions.Hit(target=who, by=other, weapon=chance.choice(list(lore.WEAPONS))),
            actions.Arm(who=who, weapon="other"),
            actions.Stance(who=who, surprised=True),
            actions.SetWagers(who=who, kept=chance.randrange(4)),
            actions.SetHonour(honour=chance.randrange(3)),
            actions.PickVictor(who=who),
            actions.Declare(kind="mass_murder", who=(*everyone[:3], f"{who}+troops")),
            actions.EndRisk(),
        ]
    )


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 6))]
)
def test_no_ruling_at_any_moment_breaks_the_game(seed):
    table, chance, accepted = (
        Table.new(library.examples()[0].scenario, seed),
        random.Random(seed),
        0,
    )
    for step in range(120):
        list(play(table, seed * 1000 + step, 3))
        try:
            accepted += all(table.tell(event).text for event in table.do(meddling(table, chance)))
        except RuleError:
            continue
        assert table.view("players")["honour"] >= 0
    assert accepted > 10
