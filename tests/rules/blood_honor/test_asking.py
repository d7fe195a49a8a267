"""What a player's seat is asked, and what each reply does. No window and no browser."""

import pytest

from bosque import Blank, RuleError
from bosque.prompting.answering import Answering
from bosque.prompting.asking import asking_of
from bosque.prompting.prompts import every_option
from rules.blood_honor.content import lore
from tests.rules.blood_honor.story import CLAN, Story, samurai

FULL = [{"name": "Steady"}, {"name": "Old"}]


class Player:
    def __init__(self, story, seat):
        self.table, self.seat, self.answering = story.table, seat, Answering(story.table, seat)

    @property
    def prompt(self):
        return self.answering.prompt

    @property
    def offered(self):
        return {each.id: each for each in every_option(self.prompt.options)}

    def reply(self, reply):
        response = self.answering.response_to(reply)
        for move in response.moves:
            move.play(self.table, self.seat)
        self.answering.go_on(response)

    def pick(self, *ids):
        for id in ids:
            assert not self.offered[id].closed
            self.reply(self.offered[id].reply)

    def fill(self, id, value):
        self.reply(self.offered[id].answered(value))


def players(story, seats):
    return [Player(story, seat) for seat in seats]


def test_both_duellists_gather_before_either_wagers():
    story = Story(samurai("a", prowess=4), samurai("b"))
    story.declare("duel", "ab")
    a, b = players(story, "ab")
    assert "wager.a" not in a.offered
    with pytest.raises(RuleError, match="not yours"):
        story.table.do({"type": "wager", "who": "a", "wagers": 1}, seat="a")
    a.pick("gathered")
    assert a.prompt.hint == "Waits for B"
    b.pick("giri.b")
    assert a.prompt.confirm.id == "gathered", "a changed pool is answered"
    a.pick("gathered")
    b.pick("gathered")
    assert a.prompt.confirm is None
    b.fill("wager.b", 1)
    b.pick("seal")
    assert [each.wagers for each in story.risk.entrants] == [1, 1]


def test_a_duel_with_one_of_the_gms_characters_waits_for_no_gathering_and_warns_of_no_glory():
    story = Story(samurai("a", prowess=5), samurai("b", prowess=4, player=False))
    story.declare("duel", "ab")
    a = Player(story, "a")
    a.fill("wager.a", 1)
    assert a.prompt.warning == "" and "A wager of 2 or more" in " ".join(a.prompt.notes)
    a.fill("wager.a", 2)
    assert a.prompt.warning == "B is left with 2 dice or fewer: A will gain no Glory."


@pytest.mark.parametrize(
    ("choice", "left"),
    [
        ("Add it to “Old”", [("Steady", 0), ("Old", 1)]),
        ("Erase “Steady”", [("Old", 0), ("The bridge", 1)]),
        ("Forgo it", [("Steady", 0), ("Old", 0)]),
    ],
)
def test_a_loser_with_no_room_chooses_and_then_the_victor_names_the_duel(choice, left):
    story = Story(samurai("a", prowess=5), samurai("b", prowess=4, reputations=FULL))
    story.declare("duel", "ab")
    story.do("wager", who="a", wagers=1)
    story.do("reveal", ["6666", "444"])
    story.do("outcome")
    a, b = players(story, "ab")
    assert (a.prompt.confirm, a.prompt.hint) == (None, "Waits for B")
    assert story.table.prompt("b")["awaited"]
    b.pick(next(id for id, each in b.offered.items() if each.text == choice))
    assert (a.prompt.question, b.prompt.question) == ("Name the duel", "The duel is over")
    a.fill("duel_name", "The bridge")
    a.pick("name_duel")
    assert [(each.name, each.points) for each in story["b"].reputations] == left
    assert story["a"].reputation("The bridge").points == 1


def test_a_claim_is_refused_where_there_is_room_or_no_such_reputation():
    story = Story(samurai("a"), samurai("b", reputations=FULL))
    story.declare("duel", "ab")
    story.do("wager", who="a", wagers=0)
    story.do("reveal", ["666", "111"])
    story.do("outcome")
    story.refuses("has room", "claim", who="a")
    story.refuses("no Reputation “New”", "claim", who="b", claim={"reputation": "New"})
    with pytest.raises(RuleError, match="not yours"):
        story.table.do({"type": "claim", "who": "b"}, seat="a")


def test_the_seal_is_of_the_roller_whose_wager_is_shown():
    story = Story(samurai("a", giri="hatamoto"), samurai("b", player=False))
    story.declare("mass_murder", ["a", "a+troops", "b"])
    a = Player(story, "a")
    a.fill("wager.a", 1)
    a.pick("roller.a+troops")
    assert "wager.a" not in a.offered
    a.fill("wager.a+troops", 2)
    assert a.prompt.confirm.cost == "Ashigaru of A: 2 wagers"
    a.pick("seal")
    assert [each.wagers for each in story.risk.entrants] == [None, 2, None]
    a.pick("seal")
    assert [each.wagers for each in story.risk.entrants] == [1, 2, None]


def test_a_wager_with_no_virtue_is_warned_of():
    story = Story(samurai("a"))
    story.declare("simple", "a")
    a = Player(story, "a")
    a.pick("giri.a")
    assert a.prompt.warning == "No Virtue is chosen for: A."
    assert a.prompt.confirm.cost == "0 wagers, with no Virtue"
    a.pick("courage")
    assert (a.prompt.warning, a.prompt.confirm.cost) == ("", "0 wagers")


@pytest.fixture
def spending():
    story = Story(samurai("a", giri="oniwaban"), samurai("b", giri="oniwaban"))
    story.roll("simple", a=(4, [6, 6]))
    return story


@pytest.mark.parametrize(
    ("seat", "id"), [("a", "add_fact"), ("a", "new_glory"), ("b", "detail"), ("b", "use.truths")]
)
def test_nothing_is_spent_on_no_words(spending, seat, id):
    before, player = spending.state, Player(spending, seat)
    assert player.offered[id].cost
    player.fill("fact" if seat == "a" else "words", "  ")
    with pytest.raises(RuleError, match="Write it in the box first"):
        player.pick(id)
    assert spending.state == before


def test_the_last_fact_is_in_view_and_no_words_are_left_for_the_next_move(spending):
    a, b = players(spending, "ab")
    a.fill("fact", "The bridge holds")
    a.fill("new_reputation", "Unused")
    a.pick("add_fact")
    assert "Last fact: The bridge holds (A)" in a.prompt.notes
    assert a.offered["fact"].value == a.offered["new_reputation"].value == ""
    a.fill("fact", "Never said")
    spending.do("end_risk")
    spending.roll("simple", a=(4, [6, 6]))
    assert a.offered["fact"].value == ""
    b.fill("words", "He lies")
    b.pick("use.truths")
    assert (b.offered["words"].value, spending["b"].uses_left("truths")) == ("", 0)


def test_a_massacres_queue_is_shown_and_another_target_only_once_the_first_has_fallen():
    story = Story(samurai("a"), *(samurai(who, player=False) for who in "bcd"))
    story.declare("mass_murder", "abcd")
    for who, target in ("ab", "ba", "ca", "da"):
        story.do("aim", who=who, target=target)
    story.reveal(a=(0, [6, 6]), b=(0, [1]), c=(0, [5, 5]), d=(0, [1]))
    a = Player(story, "a")
    assert a.prompt.notes == ("1. A → B", "2. C → A")
    assert "attack" in a.offered and "retarget" not in a.offered
    story.do("edit_character", character=story["b"].model_dump() | {"dead": True})
    assert [each.id for each in a.offered["retarget"].options] == ["c", "d"]
    a.pick("d")
    assert story.risk.ids == ("a", "d")


def test_ticks_alone_can_be_taken_back_and_every_source_is_explained():
    own = samurai("a", advantage="quick", aspects=["dig-two-graves", "Patience"])
    foe = samurai("b", player=False, injuries=[{"rank": 2}], tags=["Lame"])
    story = Story(own, foe)
    story.declare("strike", "ba")
    offered = Player(story, "a").offered
    assert {"injury0.b", "speed.a", "Steady", "Patience"} <= offered.keys()
    seal = offered.pop("seal")
    assert not seal.can_be_taken_back
    assert all(each.about for each in offered.values())
    ticks = [each for each in offered.values() if each.reply and not isinstance(each, Blank)]
    assert all(each.can_be_taken_back for each in ticks)
    assert all(lore.about(listed, key) for listed in (lore.SOURCES, lore.USES) for key in listed)


def test_a_samurai_takes_dice_from_the_hatamotos_study():
    story = Story(samurai("a", giri="hatamoto"), samurai("b"))
    story.roll("study", a=(2, [6, 6]))
    story.declare("simple", "b", virtue="courage")
    b = Player(story, "b")
    assert b.offered["shared.b"].limits == (0, 2)
    b.fill("shared.b", 2)
    assert story.pools["b"] == 5


def test_a_half_made_samurai_reopens_where_they_were_and_a_concept_has_a_limit():
    story = Story()
    story.do("draft_recruit", seat="new", samurai={})
    player = Player(story, "new")
    player.fill("samurai.name", "Kaede")
    player.fill("samurai.reputation", "Patient")
    assert player.prompt.question == "Make your samurai: Name (1/5)"
    with pytest.raises(RuleError, match="“Concept” holds 200 characters at most"):
        player.fill("samurai.concept", "x" * 201)
    player.pick("next", "giri.karo")
    player = Player(story, "new")
    assert player.prompt.question == "Make your samurai: Virtues (3/5)"
    ranks = zip(lore.VIRTUES, (4, 3, 3, 2, 2, 0), strict=True)
    player.pick(*(f"{virtue}.{rank}" for virtue, rank in ranks), "next")
    player.pick(*(f"aspect.{each}" for each in CLAN["aspects"][:3]), "next")
    player.pick("advantage.large", "finish")
    assert story["new"].name == "Kaede"


def test_the_usual_answer_is_the_least_that_lets_a_duel_go_on():
    story = Story(samurai("a", prowess=4), samurai("b"))
    story.declare("duel", "ab")
    for seat in "aba":
        story.table.do(asking_of(story.table.game).usual_answer(story.table, seat), seat=seat)
    assert [each.wagers for each in story.risk.entrants] == [0, 0]
