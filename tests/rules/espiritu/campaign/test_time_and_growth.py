import pytest

from bosque import RuleError
from rules.espiritu.campaign import calendar, travel
from rules.espiritu.campaign.cast import cast
from rules.espiritu.campaign.evenings import start_evening
from rules.espiritu.character.creation import skill_warnings, stunt_warnings
from rules.espiritu.gm.campaign import move_party
from rules.espiritu.harm.recovery import share_healed
from rules.espiritu.views.growth_in_words import history_in_words
from tests.scenes import crowded_ford, do, hit, refused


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
    assert calendar.date_in_words(campaign) == "Day 16 of spring, year 1, 6:00"
    campaign.undo()
    assert calendar.date_in_words(campaign) == "Day 13 of spring, year 1, 6:00"


def test_w_35_the_lengths_are_house_rules_and_time_with_no_rest_heals_nothing(campaign):
    hit(campaign, 4, "ana", severe="Broken leg")
    do(campaign, "end_scene")
    do(campaign, "set_up_table", house={"days_of_rest": 7, "days_a_season": 10})
    do(campaign, "pass_time", minutes=45 * 24 * 60)
    assert (healed(campaign), calendar.date_in_words(campaign)) == (
        0,
        "Day 6 of spring, year 2, 6:00",
    )
    do(campaign, "rest", length="days")
    assert healed(campaign) == 0.5


def test_w_34_an_evening_refreshes_each_elf_wherever_they_are(campaign):
    travel.send(campaign, cast(campaign)[1:2], 1)
    start_evening(campaign, "2026-12-29")
    assert [each.now.sheet.fate_points for each in cast(campaign)] == [7, 7, 0]
    with pytest.raises(RuleError, match="under way"):
        start_evening(campaign, "2026-12-30")
    campaign.go_to(1)
    campaign.do(calendar.ending(campaign))
    assert calendar.evening_under_way(campaign) is None
    assert [(each.number, each.date) for each in calendar.evenings(campaign)] == [(1, "2026-12-29")]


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
