"""A prepared scene is judged against the party as it is now."""

from rules.espiritu import fairness
from rules.espiritu.fairness import Estimate, fight_to_judge, the_fight_alone
from tests.campaigns import kill, move_party, send, wound
from tests.rules.espiritu.test_fairness import MOOK, settle_for_rough_estimates
from tests.scenes import do, elf, fighter, orc, passes, scenario, scene


def fight_in(table, number):
    return fight_to_judge(table.viewpoint.campaign(), number)


def test_the_party_comes_as_a_send_would_bring_it_and_nothing_changes(campaign):
    lair = campaign.add_scene(scenario(orc("troll", zone="z5")))
    campaign.do_in(lair, {"type": "set_place", "character": "chief", "zone": "z4"})
    wound(campaign, "ana", "Broken arm")
    do(campaign, "set_box", fighter="ana", box=1, marked=True)
    before = campaign.campaign(), campaign.changes.count
    fight = fight_in(campaign, lair)
    assert (campaign.campaign(), campaign.changes.count) == before
    assert (list(fight.fighter("ana").consequences), fight.fighter("chief").zone) == (
        ["severe"],
        "z4",
    )
    send(campaign, lair)
    assert the_fight_alone(fight) == the_fight_alone(fight_in(campaign, lair))


def test_a_party_in_mid_fight_is_judged_without_its_dead(campaign):
    lair = campaign.add_scene(scenario(orc("troll")))
    kill(campaign, "bel")
    do(campaign, "deal_hit", target="ana", shifts=2)
    assert list(fight_in(campaign, lair).fighters) == ["troll", "ana"]


def test_of_a_split_party_the_half_that_is_awaited_comes(campaign):
    lair = campaign.add_scene(scenario(orc("troll")))
    send(campaign, 1, "bel")
    assert set(fight_in(campaign, lair).fighters) == {"troll", "ana", "bel"}
    campaign.do_in(lair, {"type": "set_place", "character": "bel"})
    assert set(fight_in(campaign, lair).fighters) == {"troll", "bel"}


def test_a_newcomer_made_in_a_closed_scene_is_joined_by_the_rest(campaign):
    lair = campaign.add_scene(scenario(orc("troll"), elf("cub")))
    assert set(fight_in(campaign, lair).fighters) == {"troll", "cub", "ana", "bel"}


def test_no_verdict_is_given_with_no_foes_or_once_the_fight_has_begun(campaign):
    passes(campaign)
    assert (fight_in(campaign, 0), fight_in(campaign, 1)) == (None, None)
    move_party(campaign, 1)
    assert fight_in(campaign, 0) is None


def test_a_fight_is_the_same_until_something_that_bears_on_it_changes(campaign):
    lair = campaign.add_scene(scenario(orc("troll")))
    first = the_fight_alone(fight_in(campaign, lair))
    campaign.do_in(lair, {"type": "write_about", "fighter": "troll", "text": "Hates bells"})
    do(campaign, "pass_time", minutes=60)
    move_party(campaign, 1)
    assert the_fight_alone(fight_in(campaign, lair)) == first
    wound(campaign, "ana", "Broken arm")
    assert the_fight_alone(fight_in(campaign, lair)) != first


def test_a_proposal_for_a_prepared_scene_spares_the_partys_friends(monkeypatch):
    settle_for_rough_estimates(monkeypatch)
    table = scene(fighter("ana", "guard", sheet={"player": True}, combate=4))
    friends = [fighter(f"friend{n}", "guard", sheet=MOOK, combate=1) for n in range(2)]
    lair = table.at_scene(table.add_scene(scenario(*friends, orc(combate=3, sheet=MOOK))))
    found = []
    list(fairness.proposing(lair.viewpoint.campaign(), Estimate(), "hard", found))
    lair.do(found[0].change)
    assert the_fight_alone(fight_in(table, lair.scene)) == the_fight_alone(found[0].state)
    guard = [each.skills for each in lair.state.fighters.values() if each.side == "guard"]
    assert guard == [{"combate": 1}] * 2
