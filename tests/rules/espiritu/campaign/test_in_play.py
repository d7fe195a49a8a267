"""The first-start campaign, played as a GM would: a council, a ford, a mine and a ravine."""

import shutil
from pathlib import Path

import pytest

from bosque import RuleError, Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import bot_move
from bosque.words.language import speaking
from maps.game import NEUTRAL_SIDE
from rules.espiritu.campaign import calendar
from rules.espiritu.campaign.places import awaited
from rules.espiritu.campaign.travel import going_with_the_party
from rules.espiritu.campaign.whole_party import ending, starting
from rules.espiritu.views.place_tokens import place_tokens
from rules.espiritu.writing.recap import recap, recap_title, write_recap
from tests.campaigns import kill, move_party, removed, scenes_of, send, wound, wounds
from tests.scenes import do, elf, orc, refused, scenario

DAY = 24 * 60
COUNCIL, FORD, MINE, RAVINE, FROST = range(5)


@pytest.fixture
def table():
    horn = next(each for each in find_game("espiritu").examples() if each.featured)
    return Table.new(horn.scenario, seed=1)


def sheet(table, who):
    return table.campaign()["characters"][who]


def days(table):
    return table.campaign()["minutes"] / DAY


def capture(table, who, fate="captured"):
    do(table, "set_out", fighter=who, out=True)
    do(table, "decide_fate", fighter=who, fate=fate)


# Travel


def test_an_awaited_foe_stays_in_his_fight_with_another_elf(table):
    send(table, FORD, "lirael")
    do(table.at_scene(FORD), "pass")
    going = going_with_the_party(table.viewpoint.campaign(), MINE)
    assert {who.id for who in going} == {"nariel", "thalion", "aerin"}


@pytest.mark.parametrize(
    ("fate", "then"), [("captured", (FORD, "captured")), ("fled", (MINE, None))]
)
def test_a_captured_foe_stays_and_one_who_fled_turns_up(table, fate, then):
    move_party(table, FORD)
    capture(table, "gruk", fate)
    move_party(table, MINE)
    assert (sheet(table, "gruk")["scene"], sheet(table, "gruk")["fate"]) == then
    send(table, MINE, "gruk")
    assert scenes_of(table)["gruk"] == MINE


def test_the_horn_is_carried_from_the_mine_to_a_burning_bridge(table):
    move_party(table, MINE)
    do(table, "move_prop", prop="horn", carrier="nariel")
    move_party(table, RAVINE)
    assert [(prop.name, prop.carrier) for prop in table.state.props] == [("Horn", "nariel")]
    assert {elf.zone for elf in table.state.standing if elf.player} == {"great-oak"}
    assert "bridge" in {hazard.zone for hazard in table.state.hazards if hazard.kind == "fire"}
    while table.state.round < 5 or table.state.clocks[0].is_due:
        table.do(bot_move(table))
    assert not table.state.map.has("bridge")


# Restart


def lose_lirael_at_the_ford(table):
    move_party(table, FORD)
    do(table, "pass")
    do(table, "narrate", text="They cross")
    wound(table, "gruk", "One eye")
    capture(table, "gruk")
    kill(table, "lirael")
    do(table, "end_scene")
    do(table, "rest", length="days")
    move_party(table, MINE)


@pytest.mark.parametrize("comes_back", [False, True])
def test_restarting_a_scene_that_was_left_touches_nobodys_sheet(table, comes_back):
    lose_lirael_at_the_ford(table)
    if comes_back:
        move_party(table, FORD)
    for _twice in range(2):
        table.at_scene(FORD).restart()
        assert (sheet(table, "lirael")["fate"], days(table)) == ("dead", 3)
        assert (sheet(table, "gruk")["fate"], wounds(table, "gruk")) == ("captured", ["One eye"])


def test_a_party_that_fell_can_start_again_though_one_had_gone_ahead(table):
    move_party(table, FORD)
    send(table, MINE, "nariel", "thalion", "aerin")
    do(table, "pass")
    kill(table, "lirael")
    table.restart()
    assert sheet(table, "lirael")["fate"] is None


def test_a_restart_takes_back_a_rests_days_with_its_healing(table):
    wound(table, "lirael", "Cut", "moderate")
    do(table, "pass_time", minutes=DAY)
    move_party(table, FORD)
    do(table, "pass")
    do(table, "end_scene")
    do(table, "rest", length="days")
    assert (wounds(table, "lirael"), days(table)) == ([], 4)
    table.restart()
    assert (wounds(table, "lirael"), days(table)) == (["Cut"], 1)


def test_a_restart_keeps_the_time_that_a_latecomer_brought(table):
    send(table, FORD, "lirael")
    do(table.at_scene(FORD), "pass")
    do(table, "rest", length="days")
    move_party(table, FORD)
    table.restart()
    assert table.state.minutes == 3 * DAY


def test_an_old_files_chronicle_lacks_what_another_did_in_a_scene_that_was_left(tmp_path):
    """The party went to the ford, and Bel went back."""
    old = Path(__file__).parents[3] / "fixtures" / "format-2" / "travel" / "one-goes-back.bosque"
    with Table.open(shutil.copy(old, tmp_path)) as table:
        events = [
            e for _step, seen in table.history.seen_by("ana", earlier_scenes=True) for e in seen
        ]
    narrated = [event.name for event in reversed(events) if event.type == "narrated"]
    assert narrated == ["The council meets.", "They cross."]


# Recaps


def narrate(table, scene, text):
    do(table.at_scene(scene), "narrate", text=text)


def next_evening(table):
    if calendar.evening_under_way(table.viewpoint.campaign()):
        table.do(ending(table.viewpoint.campaign()))
    table.do(starting(table.viewpoint.campaign(), "2026-12-31"))


def narration(table, evening=None):
    """The lines of a recap that are one letter."""
    chosen = table.viewpoint.campaign().state.evenings[evening - 1] if evening else None
    return "".join(line for line in recap(table, chosen).splitlines() if len(line) == 1)


def test_a_recap_keeps_what_was_seen_before_a_restart(table):
    next_evening(table)
    lose_lirael_at_the_ford(table)
    before = recap(table, None)
    table.at_scene(FORD).restart()
    assert "They cross" in before
    assert recap(table, None) == before
    narrate(table, MINE, "A")
    table.restart()
    assert narration(table, 1) == "A"
    assert "- The scene starts again" in recap(table, None)


def test_an_empty_recap_is_refused():
    table = Table.new(scenario(elf()))
    with pytest.raises(RuleError, match="nothing to put in a recap"):
        write_recap(table, None)
    assert table.campaign()["pages"] == {}


def test_a_recap_follows_the_party_back_and_forth(table):
    next_evening(table)
    narrate(table, COUNCIL, "A")
    for scene, text in ((FORD, "B"), (COUNCIL, "C"), (MINE, "D"), (FORD, "E")):
        move_party(table, scene)
        narrate(table, scene, text)
    assert narration(table, 1) == narration(table) == "ABCDE"


@pytest.mark.parametrize("opens", [move_party, lambda t, n: t.at_scene(n).bring_players()])
def test_prepared_narration_is_of_the_evening_on_which_it_is_seen(table, opens):
    next_evening(table)
    narrate(table, MINE, "B")
    narrate(table, COUNCIL, "A")
    next_evening(table)
    opens(table, MINE)
    assert (narration(table, 1), narration(table, 2), narration(table)) == ("A", "B", "AB")


def test_narration_in_a_scene_that_was_left_waits_for_the_partys_return(table):
    next_evening(table)
    move_party(table, FORD)
    narrate(table, COUNCIL, "B")
    narrate(table, FORD, "A")
    assert narration(table) == "A"
    next_evening(table)
    move_party(table, COUNCIL)
    assert (narration(table, 1), narration(table, 2)) == ("A", "B")


# Time


def test_preparing_a_scene_never_moves_the_date(table):
    mine = table.at_scene(MINE)
    refused(mine, "being prepared", "pass_time", minutes=7 * DAY)
    do(mine, "rest", length="weeks")
    move_party(table, MINE)
    assert days(table) == 0


def test_the_partys_time_goes_on_from_a_date_that_was_set_elsewhere(table):
    move_party(table, FORD)
    do(table.at_scene(COUNCIL), "pass_time", minutes=7 * DAY)
    do(table, "rest", length="days")
    assert days(table) == 10
    do(table.at_scene(COUNCIL), "pass_time", minutes=DAY)
    do(table, "pass_time", minutes=DAY)
    assert days(table) == 12


def test_a_day_back_moves_the_date_of_a_split_party(table):
    refused(table, "can't go back", "pass_time", minutes=-DAY)
    send(table, FORD, "lirael")
    do(table.at_scene(FORD), "rest", length="days")
    assert calendar.scene_ahead(table.viewpoint.campaign()) == FORD
    do(table, "pass_time", minutes=-DAY)
    assert (days(table), table.state.minutes) == (2, 0)


# Exports


def test_a_campaigns_own_export_opens_with_the_same_cast(table):
    for scene, zone in ((COUNCIL, "stair"), (FORD, "camp")):
        twin = elf("elfo", zone, arco=2 + scene)
        do(table.at_scene(scene), "add_fighter", fighter=twin)
    again = Table.new(table.export(every_scene=True))
    assert (scenes_of(again), removed(again)) == (scenes_of(table), [])
    assert sheet(again, "elfo-2")["scene"] == FORD


def test_an_export_opens_where_the_party_is_with_the_same_scenes_put_away(table, tmp_path):
    move_party(table, FORD)
    do(table, "pass_time", minutes=DAY)
    send(table, MINE)
    table.go_to(COUNCIL)
    table.put_away(FORD)
    exported = table.export(every_scene=True)
    Table.new(exported, path=tmp_path / "again.bosque").close()
    with Table.open(tmp_path / "again.bosque") as again:
        assert (again.scene, again.scene_in_play, days(again)) == (MINE, MINE, 1)
        assert again.viewpoint.campaign().listed_scenes == [COUNCIL, MINE, RAVINE, FROST]
        assert not again.at_seat("lirael").viewpoint.is_waiting
        assert again.export(every_scene=True) == exported


def test_an_export_that_is_added_to_a_campaign_is_closed(table):
    move_party(table, MINE)
    other = Table.new(scenario(orc()))
    other.add_scene(table.export(every_scene=True))
    assert (other.scene, other.scene_in_play, other.at_seat("lirael").viewpoint.is_waiting) == (
        0,
        0,
        True,
    )


# Milestones


def test_a_milestone_passes_the_dead_by_and_waits_for_one_off_stage(table):
    kill(table, "lirael")
    send(table, None, "aerin")
    do(table, "grant", milestone="skill")
    assert (sheet(table, "lirael")["granted"], sheet(table, "aerin")["granted"]) == ([], ["skill"])
    refused(table, "is dead", "grant", milestone="skill", fighters=["lirael"])
    pick = {"fighter": "aerin", "kind": "skill", "new": "cazar"}
    refused(table, "once back in a scene", "advance", **pick)
    send(table, COUNCIL, "aerin")
    table.do({"type": "advance", **pick}, seat="aerin")
    assert sheet(table, "aerin")["granted"] == []


def test_a_grant_leaves_a_roll_open_and_outlasts_its_amendment(table):
    send(table, FORD, "lirael")
    ford, roll = table.at_scene(FORD), {"type": "skill_roll", "fighter": "lirael", "skill": "arco"}
    ford.do(roll | {"difficulty": 2})
    do(table, "grant", milestone="skill")
    for difficulty in (3, 4):
        ford.amend(roll | {"difficulty": difficulty})
        assert sheet(table, "lirael")["granted"] == ["skill"]
        assert [event["type"] for event in ford.log()].count("granted_skill") == 1
    for _step in range(3):
        ford.undo()
    assert sheet(table, "lirael")["granted"] == sheet(table, "aerin")["granted"] == []


# Scenes that are put away


def test_no_living_elf_is_in_a_scene_that_is_put_away(table):
    send(table, FORD, "lirael")
    with pytest.raises(RuleError, match=r"Lirael\. Send them elsewhere"):
        table.put_away(FORD)
    send(table, COUNCIL, "lirael")
    table.put_away(FORD)
    refused(table, "Bring it back first", "send", to=FORD)
    table.undo()
    assert table.viewpoint.campaign().listed_scenes == [COUNCIL, FORD, MINE, RAVINE, FROST]


# Stand-ins


@pytest.mark.parametrize("order", [("Blank", "Full"), ("Full", "Blank")])
def test_a_blank_stand_in_and_the_full_sheet_each_keep_their_note(table, order):
    for note in order:
        villain = orc("villain", sheet={"kept": True, "notes": note})
        table.add_scene(scenario(villain | {"skills": {"combate": 4} if note == "Full" else {}}))
    villain = table.state_in(sheet(table, "villain")["scene"]).fighter("villain")
    assert (villain.notes, villain.skills) == ("\n\n".join(order), {"combate": 4})


@pytest.mark.parametrize(("side", "number"), [("Neutral", NEUTRAL_SIDE), ("Elves", 0), ("Rats", 1)])
def test_a_place_is_drawn_as_its_side(table, side, number):
    mine = table.at_scene(MINE)
    do(mine, "set_place", character="eiluned", side=side)
    places = [(who.sheet, place) for who, place in awaited(mine.viewpoint.campaign(), MINE)]
    sides = {token.id: token.side for token in place_tokens(mine.state, places)}
    assert sides["place:eiluned"] == number


def test_an_evenings_date_is_written_as_a_versions_is(table):
    next_evening(table)
    with speaking("es"):
        assert recap_title(table.viewpoint.campaign().state.evenings[0]).endswith(", 31 dic 2026")
        assert table.tell(table.log()[0]).text.endswith(", 31 dic 2026")
