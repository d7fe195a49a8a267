"""Whatever is accepted exports, loads and restarts, and leaves a move to make."""

import pytest

from bosque import Outcome, Table
from rules.blood_honor.actions import EndScene
from rules.blood_honor.engine import RULES
from tests.rules.blood_honor.meddling import Meddler, check_whole, opening
from tests.rules.blood_honor.story import Story, samurai


@pytest.fixture
def story():
    stranger = samurai("b", player=False, house="Kurogane", injuries=[{"rank": 2}])
    return Story(samurai("a", giri="yojimbo"), stranger, houses={"Kurogane": {"honour": 4}})


def edit(story, who, **fields):
    story.do("edit_character", character=story[who].model_dump() | fields)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_gm_tries(seed):
    meddler = Meddler(opening(), seed)
    assert meddler.actions().keys() == {each.model_fields["type"].default for each in RULES}
    for _step in range(50):
        meddler.step()
        check_whole(meddler.table)


def test_guards_cover_somebody(story):
    story.refuses(
        "no character “nobody”", "add_character", character={"name": "C", "guarding": "nobody"}
    )
    story.refuses(
        "no character “nobody”", "edit_character", character=samurai("a", guarding="nobody")
    )
    edit(story, "a", guarding="B")
    assert story["a"].guarding == "b"


@pytest.mark.parametrize("name", ["Kuroganes", "KUROGANE"])
def test_members_follow_a_clan_that_is_respelt(story, name):
    story.do("set_table", houses={name: {"honour": 4}})
    assert story["b"].house == name
    check_whole(story.table)


def test_no_member_is_left_a_slip_away_from_another_clan(story):
    story.do("set_table", houses={"Kurogane": {}, "Kuroganes": {}})
    story.refuses("B is of the clan “Kurogane”", "set_table", houses={"Kuroganes": {}})
    story.do("set_table", houses={})
    story.refuses("slip for “Kurogame”", "set_table", houses={"Kurogame": {}})


def test_a_clan_named_in_signs_is_no_slip_for_having_none(story):
    story.do("set_table", houses={"!!": {}})
    check_whole(story.table)


def test_a_saved_game_with_dangling_names_exports_and_restarts(story, tmp_path, monkeypatch):
    sheets = {"a": story["a"].but(guarding="nobody"), "b": story["b"].but(house="Kuroganes")}
    with Table.new(story.table.export(), path=tmp_path / "old.bosque") as table:
        saved = Outcome(table.state.but(characters=sheets), ())
        with monkeypatch.context() as lax:
            lax.setattr(table.game, "apply", lambda *_all: saved)
            table.do(EndScene())
    with Table.open(tmp_path / "old.bosque") as table:
        check_whole(table)
        assert Table.new(table.export()).state.characters == story.state.characters


@pytest.mark.parametrize(
    ("sources", "ruling"),
    [
        ({"ticked": ["giri", "honour"]}, lambda story: story.do("set_honour", honour=0)),
        ({"ticked": ["giri"], "injuries": {"b": [2]}}, lambda story: edit(story, "b", injuries=[])),
    ],
)
def test_a_source_that_is_gone_can_be_unticked(story, sources, ruling):
    story.declare("strike", "ab")
    story.gather("a", **sources)
    for who in "ab":
        story.do("wager", who=who, wagers=1)
    ruling(story)
    (move,) = story.table.options()
    assert move["sources"] == {"virtue": "prowess", "ticked": ["giri"]}


def test_a_risk_whose_roller_has_died_can_be_called_off(story):
    story.declare("simple", "a", virtue="prowess")
    story.do("wager", who="a", wagers=1)
    edit(story, "a", dead=True)
    assert story.table.options() == [{"type": "end_risk"}]


def test_no_move_is_offered_that_a_limit_would_refuse(story):
    story.do("set_table", date={"day": 1_000_000})
    assert {"type": "end_day"} not in story.table.options()
    edit(story, "b", injuries=[{"rank": 1}] * 100, reputations=[{"name": "Old", "rank": 1000}])
    story.do("award_glory", who="b", reputation="Old", points=10)
    story.do("hit", target="b", weapon="other")
    assert story.table.options() == [{"type": "answer", "choice": "spare"}]


def test_a_restart_takes_back_the_scenes_play_and_keeps_the_edits(story):
    story.do("lose_honour", who="a")
    story.do("end_scene")
    story.do("set_table", tags=["Mud"])
    before = story.state
    for who in "ab":
        story.do("compel", who=who, obeyed=True)
    story.do("hit", target="b", weapon="firearm")
    story.do("answer", choice="take")
    story.declare("simple", "a")
    edit(story, "a", concept="A poet")
    story.do("draft_samurai", samurai={"name": "Kaede"})
    story.table.restart()
    assert story.state == before.but(
        characters=before.characters | {"a": before.characters["a"].but(concept="A poet")},
        drafts=story.state.drafts,
    )
    assert story.state.drafts.samurai.name == "Kaede"


def test_a_samurai_who_joins_in_mid_scene_stays_with_their_honour(story):
    story.do("lose_honour", who="a")
    story.do("add_character", character=samurai("c"))
    story.do("remove_character", who="b")
    story.table.restart()
    assert list(story.state.characters) == ["a", "c"]
    assert (story.honour, [entry.reason for entry in story.state.ledger]) == (
        4,
        ["start", "joined"],
    )
