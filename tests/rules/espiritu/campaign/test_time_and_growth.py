import pytest

from bosque import RuleError
from rules.espiritu.campaign import calendar
from rules.espiritu.campaign.whole_party import ending, starting
from rules.espiritu.character.creation import skill_warnings, stunt_warnings
from rules.espiritu.scene.recovery import share_healed
from rules.espiritu.views.growth_in_words import history_in_words
from tests.campaigns import move_party, send
from tests.scenes import crowded_ford, do, hit, refused, scenario


def date(table):
    return calendar.date_in_words(table.viewpoint.campaign())


def of_each(table, key):
    return [each[key] for each in table.campaign()["characters"].values()]


def healed(table):
    taken = table.state.fighter("ana").consequences.get("severe")
    return share_healed("severe", taken, table.state.options.house) if taken else 1


def test_w_35_five_rests_of_three_days_heal_a_wound_of_two_weeks(campaign):
    hit(campaign, 4, "ana", severe="Broken leg")
    do(campaign, "end_scene")
    shares = []
    for rest in range(5):
        if rest == 2:
            move_party(campaign, 1)
        do(campaign, "rest", length="days")
        shares.append(round(healed(campaign) * 14))
    assert shares == [3, 6, 9, 12, 14]
    assert date(campaign) == "Day 16 of spring, year 1, 6:00"
    campaign.undo()
    assert date(campaign) == "Day 13 of spring, year 1, 6:00"


def test_w_35_the_lengths_are_house_rules_and_time_with_no_rest_heals_nothing(campaign):
    hit(campaign, 4, "ana", severe="Broken leg")
    do(campaign, "end_scene")
    do(campaign, "set_up_table", house={"days_of_rest": 7, "days_a_season": 10})
    do(campaign, "pass_time", minutes=45 * 24 * 60)
    assert (healed(campaign), date(campaign)) == (
        0,
        "Day 6 of spring, year 2, 6:00",
    )
    do(campaign, "rest", length="days")
    assert healed(campaign) == 0.5


def test_w_35_two_halves_of_a_party_spend_the_same_days(campaign):
    send(campaign, 1, "bel")
    for scene in (0, 1):
        campaign.do_in(scene, {"type": "rest", "length": "days"})
    assert {date(campaign.at_scene(n)) for n in range(3)} == {"Day 4 of spring, year 1, 6:00"}
    campaign.do_in(1, {"type": "pass_time", "minutes": 60})
    send(campaign, 2, "ana", "bel")
    campaign.do_in(2, {"type": "rest", "length": "days"})
    assert campaign.campaign()["minutes"] == 6 * 24 * 60 + 60


def test_w_35_the_date_can_be_set_from_any_open_scene_and_turned_back(campaign):
    campaign.at_scene(2).bring_players()
    do(campaign, "pass_time", minutes=600)
    campaign.do_in(2, {"type": "pass_time", "minutes": 60})
    assert campaign.campaign()["minutes"] == 660
    move_party(campaign, 1)
    do(campaign, "pass_time", minutes=-120)
    assert campaign.campaign()["minutes"] == 540
    campaign.undo()
    assert campaign.campaign()["minutes"] == 660


def test_house_rules_are_the_campaigns_and_fog_is_the_scenes(campaign):
    def options(scene):
        shown = campaign.at_scene(scene).view()["options"]
        return shown["house"]["days_of_rest"], shown["long_shots"], shown["fog"]

    do(campaign, "set_up_table", house={"days_of_rest": 7}, long_shots=False, fog=2)
    later = campaign.add_scene(scenario(options={"house": {"days_of_rest": 1}}))
    assert (options(0), options(1), options(later)) == ((7, False, 2), (7, False, 0), (7, False, 0))
    campaign.do_in(1, {"type": "set_up_table", "house": {"days_of_rest": 9}})
    with pytest.raises(RuleError, match=r"in “Mine”: .* Undo that first"):
        campaign.undo()
    campaign.undo_in(1)
    campaign.undo()
    assert options(0) == options(1) == (3, True, 0)
    with pytest.raises(RuleError, match="has been undone"):
        campaign.at_scene(1).redo()


def test_w_34_an_evening_refreshes_each_elf_wherever_they_are(campaign):
    send(campaign, 1, "bel")
    campaign.do(starting(campaign.viewpoint.campaign(), "2026-12-29"))
    assert of_each(campaign, "fate_points") == [7, 7, 0]
    with pytest.raises(RuleError, match="under way"):
        starting(campaign.viewpoint.campaign(), "2026-12-30")
    campaign.do_in(1, ending(campaign.viewpoint.campaign()))
    (evening,) = campaign.viewpoint.campaign().state.evenings
    assert (evening.number, evening.date, evening.ended is None) == (1, "2026-12-29", False)
    campaign.undo_in(1)
    campaign.undo_in(1)
    assert (of_each(campaign, "fate_points"), campaign.viewpoint.campaign().state.evenings) == (
        [0] * 3,
        (),
    )


@pytest.mark.parametrize("to", [1, None])
def test_w_36_one_grant_reaches_the_whole_party(campaign, to):
    send(campaign, to, "bel")
    do(campaign, "grant", milestone="skill")
    assert of_each(campaign, "granted") == [["skill"], ["skill"], []]
    campaign.undo()
    assert of_each(campaign, "granted") == [[], [], []]


@pytest.mark.parametrize(
    ("milestone", "pick", "history"),
    [
        ("skill", {"kind": "skill", "new": "arco"}, "Bow rises to +5"),
        ("change", {"kind": "swap", "old": "arco", "new": "cazar"}, "Hunting rises above Bow"),
        ("change", {"kind": "aspect", "old": "Hawk's eye", "new": "Wary"}, "“Wary” in place of"),
        ("stunt", {"kind": "stunt", "new": "acrobata"}, "“Acrobat”"),
    ],
)
def test_w_36_the_player_spends_a_milestone_once(milestone, pick, history):
    table, advance = crowded_ford(), {"type": "advance", "fighter": "lirael", **pick}
    do(table, "grant", milestone=milestone)
    with pytest.raises(RuleError):
        table.do(advance, seat="thalion")
    table.do(advance, seat="lirael")
    lirael = table.state.fighter("lirael")
    assert history_in_words(lirael)[0].startswith(history)
    assert skill_warnings(lirael) == stunt_warnings(lirael) == []
    with pytest.raises(RuleError, match="no such milestone"):
        table.do(advance, seat="lirael")


def test_w_36_a_skill_stops_at_the_house_limit_and_a_swap_is_of_neighbours():
    table = crowded_ford()
    do(table, "set_up_table", house={"highest_skill": 4})
    do(table, "grant", milestone="skill")
    do(table, "grant", milestone="change")
    refused(table, "up to", "advance", fighter="lirael", kind="skill", new="arco")
    refused(
        table, "one rank apart", "advance", fighter="lirael", kind="swap", old="arco", new="combate"
    )
