"""G-27 to G-29: several risks open at once, as in a forum's threads."""

import random
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from bosque import PLAYERS, RuleError, Table
from bosque.prompting.answering import Answering
from bosque.prompting.prompts import every_option
from bosque.testing import seat_checks
from rules.blood_honor.actions import InRisk
from rules.blood_honor.model.state import MOST_OPEN
from rules.blood_honor.risk import threads
from tests.rules.blood_honor.meddling import Meddler, check_whole, opening
from tests.rules.blood_honor.story import Story, samurai

SIXES = [[6, 6]]


@pytest.fixture
def story():
    """A contests B in risk 1, and rolls alone in risk 2."""
    stranger = samurai("x", player=False, injuries=[{"rank": 1}], notes="A spy")
    story = Story(*map(samurai, "abc"), stranger, honour=1)
    story.declare("contested", "ab", virtue="prowess", about="The gate")
    story.declare("simple", "a", virtue="courage", about="The river")
    return story


def risks(story, seat=None):
    return {each["number"]: each for each in story.table.view(seat)["risks"]}


def stakes(story, number):
    return [e.wagers for e in threads.turned_to(story.state, number).risk.entrants]


def awaited(story):
    return [who for who in "abc" if (story.table.prompt(who) or {}).get("awaited")]


def summary(story, seat):
    return story.table.game.summary(story.state, seat)


def shoot(story, who):
    story.do("hit", target=who, weapon="firearm", risk=0)
    story.do("answer", choice="take")


def test_each_risk_has_its_own_wagers_and_an_action_with_no_number_is_for_the_newest(story):
    story.do("wager", who="a", wagers=2, risk=1)
    story.do("wager", who="a", wagers=1)
    assert (stakes(story, 1), stakes(story, 2)) == ([2, None], [1])
    assert (story.table.view()["risk"]["about"], story.pools) == ("The river", {"a": 3})
    story.do("end_risk")
    assert story.table.view()["risk"]["about"] == "The gate"


def test_a_number_is_never_given_again(story):
    story.do("end_risk", risk=2)
    story.declare("simple", "a")
    assert list(risks(story)) == [1, 3]
    story.refuses("Risk 2 is not open", "wager", who="a", wagers=0, risk=2)


@pytest.mark.parametrize("ending", ["end_scene", "end_day", "end_season", "new_chapter"])
def test_time_goes_on_past_open_risks_and_a_waiting_blow(story, ending):
    story.do("wager", who="b", wagers=2, risk=1)
    story.do("hit", target="c", weapon="katana", risk=0)
    before = risks(story)
    story.do(ending)
    assert (risks(story), stakes(story, 1)) == (before, [None, 2])


@pytest.mark.parametrize(("named", "left"), [({}, []), ({"risk": 1}, [1]), ({"risk": 0}, [1])])
def test_a_lone_risks_unspent_wagers_lapse_only_for_a_script_that_names_none(named, left):
    story = Story(samurai("a"))
    story.roll("simple", a=(1, [6, 6]))
    story.do("end_day", **named)
    assert list(risks(story)) == left


def test_a_point_of_honour_is_promised_to_one_risk_alone(story):
    story.do("gather", who="b", sources={"ticked": ["honour"]}, risk=1)
    story.refuses("not enough Honour", "gather", who="a", sources={"ticked": ["honour"]}, risk=2)


def test_a_wager_is_made_again_when_the_night_heals_the_injury_that_it_counted_on(story):
    story.declare("strike", "cx")
    story.gather("c", injuries={"x": [1]}, ticked=["giri"])
    story.do("stance", who="x", surprised=True)
    story.do("wager", who="c", wagers=9)
    told = [story.table.tell(event).text for event in story.do("end_day")]
    assert told[-1] == "No. 3 · The dice have changed: C must wager again."
    assert (story.pools, stakes(story, 3)) == ({"c": 8, "x": 0}, [None, None])


def test_a_duel_that_is_half_rolled_holds_nothing_up(story):
    story.declare("duel", "cx")
    story.gather("c", injuries={"x": [1]})
    story.do("wager", who="c", wagers=1)
    story.do("roll", SIXES, who="x")
    story.do("end_day")
    story.do("reveal", [[1, 1]])
    assert story.risk.victor == "x"


def test_whoever_dies_elsewhere_drops_out_and_undo_brings_it_all_back(story):
    story.declare("cooperative", "abc", virtue="prowess")
    story.do("wager", who="b", wagers=1, risk=3)
    story.do("hit", target="a", weapon="katana", risk=0)
    before = risks(story)
    shoot(story, "a")
    assert (list(risks(story)), story.risk.ids, stakes(story, 3)) == ([3], ("b", "c"), [1, None])
    for _step in range(2):
        story.table.undo()
    assert risks(story) == before


def test_nobody_is_removed_from_a_risk_that_lies_aside(story):
    story.refuses("in the middle of a risk", "remove_character", who="b")


def test_a_mass_murder_goes_on_beside_other_risks(story):
    story.declare("mass_murder", "bcx")
    for who, target in ("bx", "cx", "xb"):
        story.do("aim", who=who, target=target)
    story.reveal(b=(0, [6, 6]), c=(0, [1]), x=(0, [1]))
    story.do("end_day")
    story.declare("simple", "c")
    story.table.do({"type": "attack"}, seat="b")
    assert [each["risk"]["kind"] for each in risks(story).values()][2:] == ["attack", "simple"]


def test_a_restart_goes_back_to_the_risks_that_came_into_the_day(story):
    story.do("wager", who="b", wagers=2, risk=1)
    story.do("end_day")
    dawn = story.state
    story.do("detail", text="It rains")
    story.do("end_risk", risk=1)
    story.declare("simple", "c")
    story.table.restart()
    assert story.state == dawn


def test_a_restart_leaves_out_a_risk_whose_roller_has_left(story):
    story.do("end_day")
    story.do("end_risk", risk=1)
    story.do("remove_character", who="b")
    story.table.restart()
    assert list(risks(story)) == [2]


def test_each_risk_keeps_what_was_typed_for_it(story):
    story.do("draft_text", key="narrate", text="It creaks", risk=1)
    story.do("draft_text", key="narrate", text="It is cold", risk=2)
    assert story.do("end_risk", risk=1)[-1]["text"] == "It creaks"
    assert story.state.drafts.texts == {"narrate": "It is cold"}


def test_there_is_a_limit(story):
    for _n in range(MOST_OPEN - 2):
        story.declare("simple", "c")
    story.refuses("At most 20", "declare", kind="simple", who=["c"])


def test_a_seat_is_awaited_until_it_has_answered_in_every_risk(story):
    assert awaited(story) == ["a", "b"]
    story.table.do({"type": "wager", "who": "a", "wagers": 1}, seat="a")
    story.table.do({"type": "wager", "who": "b", "wagers": 1}, seat="b")
    assert (awaited(story), risks(story)[1]["awaited"]) == (["a"], ["a"])
    story.table.do({"type": "wager", "who": "a", "wagers": 0}, seat="a")
    assert (awaited(story), stakes(story, 1), stakes(story, 2)) == ([], [0, 1], [1])
    story.do("reveal", SIXES, risk=2)
    assert awaited(story) == ["a"]
    with pytest.raises(RuleError, match="not yours"):
        story.table.do({"type": "fact", "risk": 2}, seat="b")


def test_a_prompts_id_changes_with_the_seats_own_risks_alone(story):
    ids = [story.table.seating.prompt_id(who) for who in "ab"]
    story.do("wager", who="a", wagers=1, risk=2)
    story.declare("simple", "c")
    assert (
        story.table.seating.prompt_id("a") != ids[0]
        and story.table.seating.prompt_id("b") == ids[1]
    )


def test_a_prompt_names_the_risk_of_each_move(story):
    answering = Answering(story.table, "a")
    for number in (1, 2):
        switch = next(each for each in answering.prompt.options if each.id == f"risk.{number}")
        answering.go_on(answering.response_to(switch.reply))
        replies = [each.reply for each in every_option(answering.prompt.options)]
        played = [
            answering.response_to(x).moves[0].action for x in replies if isinstance(x, InRisk)
        ]
        assert {each.risk for each in played} == {number}


def test_revealing_one_risk_tells_nothing_of_another(story):
    other = story.table.fork()
    for table, wagers in ((story.table, 1), (other, 2)):
        table.do({"type": "wager", "who": "a", "wagers": wagers, "risk": 1})
        table.do({"type": "wager", "who": "a", "wagers": 1})
        table.do({"type": "reveal"})
    for seat in (None, PLAYERS, "b"):
        for part in (Table.view, Table.prompt, Table.options, Table.log):
            assert part(story.table, seat) == part(other, seat)
        assert summary(story, seat) == other.game.summary(other.state, seat)


def test_a_gm_who_chooses_to_sees_the_wagers_and_nobody_else_does(story):
    story.table.do({"type": "wager", "who": "b", "wagers": 2}, seat="b")
    story.do("set_table", gm_sees_wagers=True)
    story.do("wager", who="b", wagers=1, risk=1)
    seats = (None, "b", "a", PLAYERS)
    seen = [risks(story, seat)[1]["risk"]["entrants"][1]["wagers"] for seat in seats]
    assert seen == [1, 1, None, None]
    assert story.table.log(PLAYERS)[-1]["type"] == "wagers_shown"
    with pytest.raises(RuleError, match="not yours"):
        story.table.do({"type": "set_table", "gm_sees_wagers": False}, seat="a")


def test_the_summary_has_the_public_state_and_a_seats_own_wagers(story):
    story.do("wager", who="b", wagers=2, risk=1)
    story.do("wager", who="a", wagers=1)
    story.do("reveal", SIXES)
    story.do("fact", text="The ford\nis shallow")
    public = summary(story, PLAYERS)
    assert public[2:] == [
        "Honour: 1",
        "Samurai",
        "  A: Glory 1",
        "  B: Glory 1",
        "  C: Glory 1",
        "Others",
        "  X: Glory 1, Scratch 1",
        "No. 1 · Contested risk: The gate",
        "  A: 3 dice (Prowess 3) · Still to wager",
        "  B: 3 dice (Prowess 3) · Wager sealed",
        "  Waits for A",
        "No. 2 · Simple risk: The river",
        "  A: 12 · Privilege · Holds 0 wagers",
        "  Waits for the GM",
        "Facts established",
        "  The ford is shallow (A)",
    ]
    assert summary(story, "a") == summary(story, None) == public
    assert set(summary(story, "b")) - set(public) == {"  B: 3 dice (Prowess 3) · Sealed: 2 wagers"}


def test_an_export_has_the_facts_and_no_open_risk(story):
    story.do("detail", text="It rains", who="c")
    view = Table.new(story.table.export()).view()
    assert (view["facts"], view["risks"]) == ([{"text": "It rains", "who": "C"}], [])


@pytest.mark.parametrize("format", [1, 2])
def test_an_old_file_takes_more_risks_and_undoes_to_the_start(format, tmp_path):
    old = Path(__file__).parents[2] / "fixtures" / f"format-{format}" / "blood-honor.bosque"
    with Table.open(path := shutil.copy(old, tmp_path)) as table:
        before, who = table.view(), next(filter(table.state.stands, table.state.characters))
        for _n in range(2):
            table.do({"type": "declare", "kind": "simple", "who": [who], "risk": 0})
    with Table.open(path) as table:
        assert table.view()["risks"][:-2] == before["risks"]
        for _n in range(2):
            table.undo()
        assert table.view() == before
        while table.can_undo:
            table.undo()
        assert table.view()["risks"] == []


def forum(table, seed, steps):
    """Random play that keeps a few risks open, and meddles in any of them."""
    meddler, chance = Meddler(table, seed), random.Random(seed)
    for _step in range(steps):
        numbers, actions = threads.numbers(table.state), meddler.actions()
        type = "declare" if len(numbers) < 3 else chance.choice(["end_day", "hit", "gather"])
        for fields in (actions[type], *(meddler.actions()[type] for _try in range(5))):
            with suppress(RuleError):
                table.do({"type": type, **fields, "risk": chance.choice([0, *numbers])})
                break
        for _move in range(3):
            meddler.step()
        yield


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.soak)])
def test_whatever_is_played_in_several_risks(seed):
    table, most = opening(), 0
    for _step in forum(table, seed, 30):
        check_whole(table)
        for option in table.options():
            table.preview(option)
        view = table.view(PLAYERS)
        named = {who.split("+")[0] for each in view["risks"] for who in each["awaited"]}
        for seat in (each["id"] for each in table.seats() if each["id"] in view["characters"]):
            assert table.game.summary(table.state, seat)
            if seat not in view["compels"]:
                assert (table.prompt(seat) or {}).get("awaited", False) == (seat in named)
        most = max(most, len(view["risks"]))
    assert most > 2


@pytest.mark.parametrize(
    "check",
    [seat_checks.a_seat_plays_its_own_options_alone, seat_checks.secrets_change_nothing_for_a_seat],
)
@pytest.mark.parametrize("steps", [8, pytest.param(25, marks=pytest.mark.soak)])
def test_seats_conform_with_several_risks(check, steps, monkeypatch):
    monkeypatch.setattr(seat_checks, "STEPS", steps)
    monkeypatch.setattr(seat_checks, "play", forum)
    check(opening().export(), 1)
