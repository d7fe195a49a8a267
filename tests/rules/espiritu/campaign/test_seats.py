"""A scene is in play for whoever is in it."""

import pytest

from bosque import PLAYERS, RuleError
from tests.campaigns import move_party, send
from tests.scenes import do, elf, orc, scenario, told


def story(table, seat):
    steps = reversed(list(table.history.seen_by(seat, earlier_scenes=True)))
    events = (event for _step, seen in steps for event in seen)
    return [event.name for event in events if event.type == "narrated"]


def narrate(table, scene, text):
    table.do_in(scene, {"type": "narrate", "text": text})


def test_each_half_of_a_split_party_plays_in_its_own_scene(campaign):
    campaign.do_in(1, {"type": "add_fighter", "fighter": orc("troll")})
    send(campaign, 1, "bel")
    campaign.go_to(2)
    assert [campaign.view(seat)["title"] for seat in ("ana", "bel")] == ["Ford", "Mine"]
    shot = {"type": "attack", "target": "troll", "skill": "arco"}
    assert (campaign.prompt("bel")["question"], bool(campaign.options("bel"))) == (
        "Your turn",
        True,
    )
    events = campaign.do(shot, seat="bel")
    campaign.amend(shot, seat="bel")
    assert events[0]["type"] == "shoots" and "Bel shoots at Troll" in told(campaign, "bel")
    assert (campaign.scene, campaign.can_undo) == (2, False)
    assert "Troll" not in str([campaign.view("ana"), campaign.log("ana"), campaign.campaign("ana")])


@pytest.mark.parametrize("opened_by", ["an arrival", "the GM"])
def test_a_newcomer_in_a_closed_scene_has_only_their_sheet_and_pages(campaign, opened_by):
    lair = campaign.add_scene(scenario(elf("late"), orc("dragon"), title="Lair"))
    narrate(campaign, lair, "The dragon stirs")
    do(campaign, "write_page", id="rumour", page={"title": "Rumour", "shared": True})
    campaign.go_to(lair)
    campaign.do({"type": "write_notes", "fighter": "late", "text": "Where am I?"}, seat="late")
    known = campaign.view("late"), campaign.log("late"), campaign.campaign("late")
    assert not any(word in str(known).lower() for word in ("lair", "dragon", "z0"))
    assert (known[0]["fighters"]["late"]["own_notes"], list(known[2]["pages"])) == (
        "Where am I?",
        ["rumour"],
    )
    assert (campaign.prompt("late"), campaign.options("late"), story(campaign, "late")) == (
        None,
        [],
        [],
    )
    with pytest.raises(RuleError, match="not yours"):
        campaign.do({"type": "skill_roll", "skill": "alerta", "fighter": "late"}, seat="late")
    send(campaign, lair, "ana") if opened_by == "an arrival" else campaign.bring_players()
    assert campaign.view("late")["title"] == "Lair"


def test_a_scene_closes_again_when_the_move_there_is_undone(campaign):
    lair = campaign.add_scene(scenario(elf("late"), title="Lair"))
    move_party(campaign, lair)
    campaign.undo()
    campaign.at_scene(0).bring_players()
    assert campaign.view("late")["title"] == ""


def test_a_players_story_goes_on_from_scene_to_scene_without_what_they_missed(campaign):
    narrate(campaign, 0, "Together")
    narrate(campaign, 1, "Prepared")
    send(campaign, 1, "bel")
    narrate(campaign, 0, "Ana alone")
    narrate(campaign, 1, "Bel alone")
    send(campaign, None, "bel")
    narrate(campaign, 1, "Nobody")
    assert story(campaign, "bel") == ["Together", "Prepared", "Bel alone"]
    send(campaign, 0, "bel")
    narrate(campaign, 0, "Again")
    assert story(campaign, "bel") == ["Together", "Prepared", "Bel alone", "Again"]
    assert story(campaign, "ana") == ["Together", "Ana alone", "Again"]


def test_a_seat_is_told_only_what_it_may_know_of_the_campaign(campaign):
    campaign.add_scene(scenario(orc("lich", sheet={"kept": True}), elf("late")))
    do(campaign, "write_notes", fighter="bel", text="Secret")
    do(campaign, "write_page", id="plan", page={"title": "Plan", "text": "Secret"})
    send(campaign, 1, "bel")
    for seat in ("ana", PLAYERS):
        known = campaign.campaign(seat)
        assert {id: each["scene"] for id, each in known["characters"].items()} == {
            "ana": 0,
            "bel": 1,
            "chief": 0,
        }
        assert (known["characters"]["chief"]["skills"], "Secret" in str(known)) == ({}, False)
    whole = campaign.campaign()
    assert (whole["title"], len(whole["characters"])) == ("Ford", 5)
    assert whole["pages"] == {"plan": {"title": "Plan", "text": "Secret", "shared": False}}
    assert whole["characters"]["chief"] == {"scene": 0} | campaign.view()["fighters"]["chief"]
    with pytest.raises(RuleError, match="no seat"):
        campaign.campaign("chief")
