"""A move is one step in every scene that it touches, so the past can't overwrite the present."""

import pytest

from bosque import RuleError, Table
from rules.espiritu.campaign.travel import friends_left_behind
from tests.campaigns import kill, move_party, scenes_of, send, standing, wound, wounds
from tests.scenes import (
    do,
    elf,
    fighter,
    hit,
    marked,
    orc,
    passes,
    refused,
    road,
    scenario,
    scene,
    seen,
    shoot,
    told,
)

AT_THE_FORD = {"ana": 0, "bel": 0, "chief": 0}


def test_send_leaves_the_gm_where_they_are_and_takes_only_lasting_harm(campaign):
    hit(campaign, 9, "ana", mild="A", moderate="B", severe="C")
    send(campaign, 1)
    assert (campaign.scene, scenes_of(campaign)) == (0, {"ana": 1, "bel": 1, "chief": 0})
    assert (wounds(campaign, "ana"), marked(campaign.at_scene(1), "ana")) == (["B", "C"], [])
    assert told(campaign)[-1] == "The party sets out for “Mine”"
    assert told(campaign.at_scene(1)) == ["The party arrives from “Ford”"]


@pytest.mark.parametrize(("starts", "zone"), [([], "z0"), (["z2", "z1"], "z2")])
def test_an_elf_with_no_place_arrives_at_the_first_start_or_zone(campaign, starts, zone):
    move_party(campaign, campaign.add_scene(scenario(map=road(0, 0) | {"starts": starts})))
    assert seen(campaign, "ana")["zone"] == zone


def test_an_old_move_is_not_redone_over_a_later_wound(campaign):
    send(campaign, 1)
    campaign.undo()
    send(campaign, 2)
    wound(campaign, "ana", "Cut")
    campaign.go_to(1)
    with pytest.raises(RuleError, match="“Ford” went another way: The party sets out for “Tower”"):
        campaign.redo()
    assert (wounds(campaign, "ana"), standing(campaign, 1)) == (["Cut"], [])


@pytest.mark.parametrize("undone_in", [0, 1])
@pytest.mark.parametrize("redone_in", [0, 1])
def test_a_move_is_undone_and_redone_whole_at_either_end(campaign, undone_in, redone_in):
    before = campaign.campaign(), campaign.view("ana"), campaign.log("ana")
    move_party(campaign, 1)
    after = campaign.campaign()
    campaign.undo_in(undone_in)
    assert (campaign.campaign(), campaign.view("ana"), campaign.log("ana")) == before
    assert (standing(campaign, 1), len(campaign.seats())) == ([], 2)
    campaign.at_scene(redone_in).redo()
    assert campaign.campaign() == after


def test_a_refusal_to_undo_names_what_is_in_the_way(campaign):
    send(campaign, 1)
    wound(campaign, "ana", "Cut")
    with pytest.raises(RuleError, match=r"in “Mine”: Ana takes a consequence: Cut .* Undo that"):
        campaign.undo()
    campaign.undo_in(1)
    campaign.undo()
    assert scenes_of(campaign) == AT_THE_FORD


def test_a_refusal_to_redo_names_what_must_come_first(campaign):
    passes(campaign)
    send(campaign, 1)
    campaign.undo()
    campaign.undo()
    with pytest.raises(RuleError, match=r"in “Ford”: Ana passes\. Redo that first"):
        campaign.at_scene(1).redo()


def test_a_discarded_move_can_be_had_back_with_what_followed_it(campaign, tmp_path):
    send(campaign, 1)
    wound(campaign, "ana", "Cut")
    campaign.undo_in(1)
    campaign.undo()
    passes(campaign)
    campaign.do_in(1, {"type": "narrate", "text": "Drip"})
    campaign.save_copy(tmp_path / "game.bosque")
    with Table.open(tmp_path / "game.bosque") as table:
        table.go_to(1)
        (run,) = table.discarded.runs()
        with pytest.raises(RuleError, match="Ana passes"):
            table.discarded.bring_back(run.id)
        assert told(table) == ["Drip"]
        table.undo_in(0)
        table.discarded.bring_back(run.id)
        assert (run.steps, wounds(table, "ana"), scenes_of(table)["ana"]) == (2, ["Cut"], 1)
        assert [each.words for each in table.discarded.runs()] == ["Drip"]


@pytest.mark.parametrize("is_played", [True, False])
def test_only_those_who_came_stand_in_a_scene_that_is_returned_to(campaign, is_played):
    do(campaign, "add_fighter", fighter=elf("cid"))
    passes(campaign, int(is_played))
    move_party(campaign, 1)
    kill(campaign, "bel")
    send(campaign, 2, "cid")
    wound(campaign, "ana", "Cut")
    move_party(campaign, 0)
    assert standing(campaign, 0) == ["chief", "ana"]
    assert scenes_of(campaign) == {"ana": 0, "bel": 1, "chief": 0, "cid": 2}
    assert campaign.view("ana")["fighters"]["ana"]["consequences"]["severe"] == "Cut"
    assert campaign.view("cid")["title"] == "Tower"


def test_a_wound_from_elsewhere_outlasts_a_restart(campaign):
    passes(campaign)
    wound(campaign, "bel", "From this fight")
    send(campaign, 1, "ana")
    wound(campaign, "ana", "From the mine")
    send(campaign, 0, "ana")
    wound(campaign, "ana", "Since her return", "moderate")
    campaign.restart()
    assert (wounds(campaign, "ana"), wounds(campaign, "bel")) == (["From the mine"], [])


def test_a_scene_that_was_left_restarts_at_its_opening_with_places_for_the_departed():
    table = scene(elf(zone="z1"), orc(zone="z2"), later_scenes=[scenario()])
    shoot(table, dice=1)
    do(table, "absorb")
    do(table, "move_token", fighter="orc", to="z5")
    do(table, "move_token", fighter="elf", to="z4")
    wound(table, "elf", "Cut")
    hit(table, 20)
    do(table, "end_scene", beaten_stay_out=True)
    move_party(table, 1)
    present = table.campaign()
    table.go_to(0)
    assert (table.view()["aftermath"] is not None, table.state.places) == (True, {})
    table.restart()
    view = table.view()
    assert (view["story"], view["aftermath"], list(view["fighters"])) == (False, None, ["orc"])
    assert (seen(table)["zone"], seen(table)["out"], table.campaign()) == ("z2", False, present)
    send(table, 0)
    assert (seen(table, "elf")["zone"], wounds(table, "elf")) == ("z1", ["Cut"])


def test_a_restart_in_a_second_fight_keeps_the_wounds_of_the_first(campaign):
    passes(campaign)
    wound(campaign, "ana", "First")
    do(campaign, "end_scene")
    passes(campaign)
    wound(campaign, "bel", "Second")
    campaign.restart()
    assert (wounds(campaign, "ana"), wounds(campaign, "bel")) == (["First"], [])


def test_a_fight_that_the_party_leaves_keeps_how_it_stood(campaign):
    passes(campaign)
    hit(campaign, 2, "ana")
    send(campaign, 1)
    tolls = campaign.view()["aftermath"]["tolls"]
    assert [(toll["name"], toll["boxes"]) for toll in tolls] == [
        ("Ana", 1),
        ("Bel", 0),
        ("Chief", 0),
    ]


def test_one_who_is_off_stage_keeps_their_sheet_and_their_mount():
    rider = elf(sheet={"mount": {"speed": 2, "sheet": "horse"}})
    table = scene(rider, fighter("horse", "elfos"), later_scenes=[scenario(orc("horse", "z5"))])
    wound(table, "elf", "Cut")
    send(table, None)
    assert (scenes_of(table), standing(table, 0)) == ({"elf": None}, [])
    send(table, 1, "elf")
    assert (seen(table.at_scene(1), "elf")["mount"]["sheet"], wounds(table, "elf")) == (
        "horse-2",
        ["Cut"],
    )
    assert table.state_in(1).fighter("horse").zone == "z5"


def test_a_scene_prepared_with_the_same_rider_has_one_horse():
    people = elf(sheet={"mount": {"speed": 2, "sheet": "horse"}}), fighter("horse", "elfos")
    table = scene(*people, later_scenes=[scenario(*people)])
    send(table, 1)
    assert standing(table, 1) == ["elf", "horse"]


def test_a_friend_of_the_party_is_named_and_can_go_along(campaign):
    do(campaign, "add_fighter", fighter=fighter("guide", "elfos", "z3", {"notes": "Honest"}))
    assert [who.id for who in friends_left_behind(campaign.viewpoint.campaign(), 1)] == ["guide"]
    send(campaign, 1, others=["guide"])
    guide = campaign.state_in(1).fighter("guide")
    assert (standing(campaign, 0), guide.zone, guide.notes) == (["chief"], "z0", "Honest")


def test_what_cannot_be_sent(campaign):
    kill(campaign, "chief")
    refused(campaign, "Chief is dead", "send", characters=["ana", "chief"], to=1)
    refused(campaign, "no scene 9", "send", to=9)
    refused(campaign, "Did you mean “ana”", "send", characters=["anna"], to=1)
    do(campaign, "deal_hit", target="ana", shifts=1)
    refused(campaign, "must first absorb", "send", to=1)
    with pytest.raises(RuleError, match="not yours"):
        campaign.do({"type": "send", "characters": ["ana"], "to": 1}, seat="ana")
    campaign.go_to(2)
    refused(campaign, "no party", "send", to=1)
    assert scenes_of(campaign) == AT_THE_FORD
