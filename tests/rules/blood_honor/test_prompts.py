"""What is offered, what it costs and why it is closed, with no window."""

import json
import random
from dataclasses import fields, is_dataclass, replace

import pytest

from bosque import Action, Dice, Option, RuleError, Table
from rules.blood_honor.prompts import declaring, endings, fight, incidents, making, outcome, stakes
from rules.blood_honor.prompts.options import ActionBlank
from tests.rules.blood_honor.meddling import Meddler, opening
from tests.rules.blood_honor.story import Story, samurai


def within(thing):
    """Every part of a prompt, however deep. What a closed option holds is out of reach."""
    yield thing
    if is_dataclass(thing) and not getattr(thing, "closed", ""):
        for field in fields(thing):
            yield from within(getattr(thing, field.name))
    elif isinstance(thing, list | tuple):
        for part in thing:
            yield from within(part)


def option(prompt, id):
    return next(part for part in within(prompt) if getattr(part, "id", None) == id)


def staked(story):
    return stakes.stakes(story.state, story.risk)


def all_that_is_asked(state):
    risk = state.risk
    yield fight.queue(state)
    yield fight.blow(state) if state.blows else None
    if risk and risk.stage == "staking":
        asked = stakes.stakes(state, risk)
        # The box for real dice stays open whatever was rolled, and whatever a ruling has undone.
        yield replace(asked, rollers=tuple(replace(each, roll=None) for each in asked.rollers))
    elif risk:
        yield outcome.what_next(state, risk)
        for entrant in risk.entrants:
            yield [*outcome.honour_earned(state, entrant), *outcome.rulings(state, risk, entrant)]
    for start in declaring.starts(state):
        everyone = replace(start.reply, who=tuple(state.characters), virtue="prowess")
        yield declaring.declaring(state, declaring.settled(state, everyone))
    yield [incidents.incidents(state, character) for character in state.characters.values()]
    yield [endings.preview(state, endings.Ending(span)) for span in ("day", "season", "chapter")]


def open_actions(prompts):
    parts = [part for part in within(list(prompts)) if not getattr(part, "closed", "")]
    assert not any(callable(part) for part in parts)
    replies = [part.reply for part in parts if isinstance(part, Option)]
    replies += [part.plays for part in parts if isinstance(part, ActionBlank)]
    return [reply for reply in replies if isinstance(reply, Action)]


def accepts(table, action):
    """As JSON, the way that it would come from a phone."""
    try:
        table.preview(json.loads(json.dumps(action.as_data())))
    except RuleError as error:
        pytest.fail(f"{action!r}: {error}")
    return True


@pytest.mark.parametrize(
    ("seed", "steps"), [(0, 40), *(pytest.param(n, 80, marks=pytest.mark.soak) for n in range(4))]
)
def test_every_open_option_is_accepted_whatever_the_gm_has_tried(seed, steps):
    meddler, types = Meddler(opening(), seed), set()
    for _step in range(steps):
        meddler.step()
        offered = open_actions(all_that_is_asked(meddler.table.state))
        assert all(accepts(meddler.table, action) for action in offered)
        types |= {action.type for action in offered}
    assert {"declare", "gather", "hit", "end_day"} <= types


@pytest.mark.parametrize("kind", ["contested", "cooperative", "strike", "duel", "mass_murder"])
@pytest.mark.parametrize("steps", [20, pytest.param(60, marks=pytest.mark.soak)])
def test_every_open_option_is_accepted_as_a_risk_is_played_out(kind, steps):
    table, chance, stages = opening(), random.Random(kind), set()
    who = ["a", "d", "b"][: 2 if kind in ("strike", "duel") else 3]
    for _step in range(steps):
        stages.add(table.state.risk and table.state.risk.stage)
        if len(declaring.starts(table.state)) > 1:
            table = opening()
            table.do({"type": "declare", "kind": kind, "who": who, "virtue": "prowess"})
        assert all(accepts(table, each) for each in open_actions(all_that_is_asked(table.state)))
        moves = table.options()
        type = chance.choice(sorted({move["type"] for move in moves}))
        table.do(chance.choice([move for move in moves if move["type"] == type][:3]))
    assert {"staking", "done"} <= stages


@pytest.mark.parametrize("subject", ["clan", "samurai"])
def test_every_choice_of_a_guide_is_accepted_and_a_rolled_draft_can_be_finished(subject):
    table, chance = opening(), random.Random(1)
    guide = making.clan_guide if subject == "clan" else making.samurai_guide
    for _step in range(12):
        offered = open_actions([guide(table.state).steps])
        assert all(accepts(table, action) for action in offered)
        table.do(chance.choice(offered))
    table.do(making.rolled(table.state, subject, Dice(1)))
    assert (guide(table.state).mistakes, guide(table.state).finish.closed) == ((), "")
    table.do(guide(table.state).finish.reply)
    assert list(making.unfinished(table.state)) == []


def test_a_guide_says_what_is_wrong_in_each_step_and_a_choice_made_twice_is_no_step():
    table = Table.new({"game": "blood-honor"})
    table.do(option(making.clan_guide(table.state), "daimyo.cruel").reply)
    guide = making.clan_guide(table.state)
    assert [bool(guide.mistakes_in(step)) for step in guide.steps] == [0, 1, 0, 1, 1]
    assert guide.finish.closed and option(guide, "daimyo.cruel").reply is None


def test_an_aspect_of_ones_own_can_be_typed_and_rubbed_out():
    story = Story()
    story.do("draft_samurai", samurai={"advantage": "extra-aspect"})
    for words, kept in (("Patience", "Patience"), ("", None)):
        blank = option(making.samurai_guide(story.state), "samurai.extra_aspect")
        story.table.do(blank.filled(words))
        assert story.state.drafts.samurai.extra_aspect == kept


def test_a_source_gives_its_dice_or_says_why_not():
    story = Story(samurai("a"), samurai("b", player=False, injuries=[{"rank": 2}]), honour=0)
    story.declare("contested", "ab", virtue="cunning")
    honour, injury = (option(staked(story), id) for id in ("honour.a", "injury0.b"))
    assert (honour.cost, honour.closed) == ("+4", "There is not enough Honour in the pool.")
    assert (injury.cost, "Prowess or Strength" in injury.closed) == ("+2", True)
    for id in ("prowess", "injury0.b", "giri.a"):
        story.table.do(option(staked(story), id).reply)
    assert (story.pools["a"], option(staked(story), "giri.a").is_chosen) == (8, True)
    story.table.do(option(staked(story), "beauty").reply)
    assert story.risk.entrant("a").sources.injuries == {}


def test_the_reveal_says_whom_it_waits_for():
    story = Story(samurai("a"), samurai("b"))
    story.declare("contested", "ab")
    assert option(staked(story), "reveal").closed == "Choose a Virtue for: A, B."
    for who in "ab":
        story.gather(who, virtue="courage")
    story.table.do(option(staked(story), "wager.a").filled(1))
    assert option(staked(story), "reveal").closed.endswith("the wagers of: B.")
    assert (staked(story).is_ready_once([]), staked(story).is_ready_once(["b"])) == (False, True)


def test_the_stakes_are_the_same_whatever_the_secret_wager_target_and_roll():
    def asked(wagers, target):
        story = Story(samurai("a"), samurai("b"), samurai("c", player=False))
        story.declare("mass_murder", "abc")
        story.do("wager", who="a", wagers=wagers)
        story.do("aim", who="a", target=target)
        story.do("roll", who="a")
        return staked(story)

    assert asked(0, "b") == asked(2, "c")


def test_a_blow_lists_the_answers_that_the_rules_allow():
    story = Story(samurai("a", giri="yojimbo"), samurai("b"))
    story.do("hit", target="a", weapon="katana")
    answers = [each.reply.choice for each in fight.blow(story.state).choices]
    assert answers == ["troops", "honour", "take"]
    story.do("answer", choice="spare")
    story.do("hit", target="a", weapon="firearm")
    assert [each.text for each in fight.blow(story.state).choices] == ["Dies"]


def test_a_duellist_with_no_room_adds_to_a_reputation_unless_told_otherwise():
    full = [{"name": "Steady"}, {"name": "Old"}]
    story = Story(samurai("a", reputations=full), samurai("b", prowess=2))
    story.declare("duel", "ab")
    story.do("wager", who="a", wagers=0)
    story.do("reveal", ["666", "1 1"])
    story.do("outcome")
    asked = outcome.what_next(story.state, story.risk)
    assert asked.confirm.reply.claims["a"].reputation == "Steady"
    story.table.do(option(asked, "claim.a").options[-1].reply)
    asked = outcome.what_next(story.state, story.risk)
    assert (option(asked, "claim.a").text, asked.confirm.reply.claims) == ("Forgo it", {})
    assert "reputation_forgone" in [each["type"] for each in story.table.do(asked.confirm.reply)]


def test_the_end_of_a_day_is_told_for_the_injury_that_a_fast_healer_picks():
    story = Story(samurai("a", advantage="fast-healing", injuries=[{"rank": 2}, {"rank": 4}]))
    before, worst = story.state, endings.preview(story.state, endings.Ending("day"))
    assert worst.lines[-1].text == "A: an injury drops from rank 4 to 3."
    other = endings.preview(story.state, option(worst, "2").reply)
    assert story.state == before
    story.table.do(other.confirm.reply)
    assert story.injuries("a") == [4]


def test_of_too_many_rollers_the_last_stay_and_the_dead_never_do():
    story = Story(samurai("a"), samurai("b"), samurai("c"), samurai("d", dead=True))
    picking = declaring.settled(story.state, declaring.Picking("duel", tuple("abcd")))
    assert picking.who == ("b", "c")
    alone = declaring.declaring(story.state, picking.toggling("b"))
    assert alone.confirm.closed == "This risk needs at least 2 characters."
