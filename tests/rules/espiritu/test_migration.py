"""Campaigns that earlier releases saved. Each `.shown.json` is what release 74a5ad4 showed."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from bosque import PLAYERS, RuleError, Table
from rules.espiritu.character.gear import Gear
from rules.espiritu.migration.documents import was_drafted_as_a_recap
from rules.espiritu.model.cast import character, is_open, removed, stored_in
from rules.espiritu.model.house_rules import DAY, HOUR, HouseRules
from rules.espiritu.writing import notes
from rules.espiritu.writing.notebook import Notebook
from tests.scenes import do

FIXTURES = Path(__file__).parents[2] / "fixtures"
FILES = {path.stem: path for path in sorted(FIXTURES.glob("format-[12]/campaign*.bosque"))}
every_file = pytest.mark.parametrize("name", FILES)


@pytest.fixture
def opened(tmp_path):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(Table.open(shutil.copy(FILES[name], tmp_path)))


def shown(name):
    return json.loads(FILES[name].with_suffix(".shown.json").read_text(encoding="utf-8"))


def scenes(table):
    return [table.at_scene(scene.number) for scene in table.scenes()]


def without_seats(log):
    return [{key: value for key, value in event.items() if key != "seen_by"} for event in log]


def whereabouts(table):
    return {id: each["scene"] for id, each in table.campaign()["characters"].items()}


def wounds(sheet):
    return [taken.name for taken in sheet.consequences.values()]


def texts(table, document):
    return [version.document.text for version in table.history.versions(document)]


def narrated(table, seat):
    events = (
        event for _step, seen in table.history.seen_by(seat, earlier_scenes=True) for event in seen
    )
    return [event.name for event in events if event.type == "narrated"][::-1]


# Every file


@every_file
def test_every_chronicle_reads_as_before(opened, name):
    for scene, log in zip(scenes(opened(name)), shown(name)["logs"], strict=True):
        assert without_seats(scene.log()) == without_seats(log["gm"])
        seen = [
            e
            for step in reversed(list(scene.history.steps()))
            for e in scene.history.events(step, PLAYERS)
        ]
        told = [scene.tell(event).text for event in log["players"]]
        assert [scene.game.tell(event).text for event in seen] == told


@pytest.mark.parametrize("name", [name for name in FILES if name != "campaign-doubled-foe"])
def test_each_character_has_the_sheet_that_was_shown_as_present(opened, name):
    table, cast = opened(name), shown(name)["cast"]
    campaign = table.viewpoint.campaign()
    everyone = [character(campaign, id) for id in whereabouts(table)]
    assert sorted(who.name for who in everyone) == sorted(cast)
    for who in everyone:
        sheet = notes.sheet_with_notes(campaign, who.sheet, who.key).model_dump(mode="json")
        assert who.stands_in == cast[who.name]["scene"]
        was = cast[who.name]["sheet"]
        # Gear has gained fields since, which start at their defaults.
        gear = {key: Gear(**was[key]) for key in ("weapon", "armour") if was.get(key)}
        assert sheet == sheet | was | {
            key: each.model_dump(mode="json") for key, each in gear.items()
        }


@every_file
def test_a_phones_link_leads_to_the_same_elf(opened, name):
    seats = {seat["id"]: seat["name"] for seat in opened(name).seats()}
    assert seats.items() >= shown(name)["people"].items()


@every_file
def test_the_date_and_the_notebook_are_as_before(opened, name):
    table = opened(name)
    assert table.campaign()["minutes"] == shown(name)["minutes"]
    notebook = Notebook(table)
    notes = (*notebook.notes.values(), *notebook.players_texts())
    found = [[note.kind, note.title, note.text, note.is_shared] for note in notes]
    assert [note for note in shown(name)["notes"] if note not in found] == []


@every_file
def test_a_scene_stores_no_notes_and_no_house_rules(opened, name):
    campaign = opened(name).viewpoint.campaign()
    for state in map(campaign.stored, campaign.scenes):
        assert notes.without_notes(state) == state
        assert state.options.house == HouseRules()


@every_file
def test_a_scene_states_its_options_so_that_a_new_default_changes_nothing(opened, name):
    for scene in opened(name).viewpoint.campaign().record.scenes:
        assert scene.present()["options"].keys() >= {"long_shots", "gm_pool_by_players"}


@every_file
def test_undo_and_redo_never_double_anyone(opened, name):
    def check():
        campaign = table.viewpoint.campaign()
        everyone = [who for scene in campaign.scenes for who in stored_in(campaign, scene)]
        ids = [who.id for who in everyone if who.sheet.is_in_the_cast]
        assert len({who.key for who in everyone}) == len(everyone)
        assert len(set(ids)) == len(ids)

    table = opened(name)
    for scene in scenes(table):
        before, undone = (scene.view(), scene.log(), table.campaign()), 0
        while scene.can_undo:
            scene.undo()
            undone += 1
            check()
        for _step in range(undone):
            scene.redo()
        assert (scene.view(), scene.log(), table.campaign()) == before
        while scene.can_redo:
            scene.redo()
            check()


@every_file
def test_the_file_changes_only_with_the_first_change_and_then_reopens(opened, name):
    table = opened(name)
    assert table.autosave.path.read_bytes() == FILES[name].read_bytes()
    do(table, "narrate", text="And so on.")
    table.close()
    with Table.open(table.autosave.path) as again:
        assert again.campaign() == table.campaign()
        assert [each.view() for each in scenes(again)] == [each.view() for each in scenes(table)]
        assert (
            again.viewpoint.campaign().record.documents
            == table.viewpoint.campaign().record.documents
        )


# Ids. Ana and Bel were each "elf" in their own scene. Ana went to the mine, where an orc was
# "elf" too, so that she was "elf-2" there. The mine is in play.


def test_the_player_in_the_scene_in_play_gets_the_id_that_two_elves_had(opened):
    table = opened("campaign-id-clashes")
    seats = {seat["name"]: seat["id"] for seat in table.seats()}
    assert seats["Ana"] == "elf" != seats["Bel"]
    for name in ("Ana", "Bel"):
        own = table.view(seats[name])["fighters"][seats[name]]
        assert own["own_notes"] == f"{name}'s secret."


def test_a_foe_gives_up_his_id_only_to_a_character_of_his_own_scene(opened):
    table = opened("campaign-id-clashes")
    assert table.state_in(1).fighters["scout"].name == "Orc scout"
    assert table.state_in(2).fighters["elf"].name == "Ana"
    assert sorted(each.name for each in table.state_in(2).fighters.values()) == ["Ana", "Elf-eater"]


def test_a_renamed_player_still_sees_what_only_she_saw(opened):
    table = opened("campaign-id-clashes")
    assert "Stubbed toe" in [event.get("name") for event in table.log("elf")]
    assert "Stubbed toe" not in [event.get("name") for event in table.log(PLAYERS)]


def test_a_roll_between_renamed_fighters_can_still_be_amended(opened):
    table = opened("campaign-id-clashes")
    action, before = table.history.open_roll().action, (table.view(), without_seats(table.log()))
    assert (table.state.fighter(action.target).name, action.tags) == (
        "Elf-eater",
        ("sheet:elf:keen",),
    )
    table.amend(action)
    assert (table.view(), without_seats(table.log())) == before


# Stand-ins. Three foes were sent from the ford to their lair. The chief's stand-in then fought
# in the mine. The old release showed the other two twice: the witch also in the unplayed crypt,
# and the troll also on the bridge, where he took a turn.


def test_a_foe_who_was_shown_twice_is_one_again_with_her_wound(opened):
    table = opened("campaign-doubled-foe")
    assert (list(table.state_in(1).fighters), list(table.state_in(1).places)) == ([], ["witch"])
    assert wounds(table.state_in(3).fighters["witch"]) == ["Singed"]


def test_a_double_who_has_been_played_stays_as_someone_else(opened):
    found = whereabouts(opened("campaign-doubled-foe"))
    assert found == {"ana": 4, "chief": 3, "witch": 3, "troll": 3, "troll-2": 2}


def test_a_stand_in_becomes_a_place_and_leaves_nothing_dangling(opened):
    table = opened("campaign-doubled-foe")
    mine = table.state_in(4)
    assert (list(mine.fighters), list(mine.places)) == (["mob", "ana"], ["chief"])
    assert (mine.fighters["mob"].leader, mine.aspects, mine.turn) == (None, (), "ana")


def test_the_foe_comes_to_his_place_with_his_wounds(opened):
    table = opened("campaign-doubled-foe")
    do(table, "send", characters=["chief"], to=4)
    mine = table.state_in(4)
    assert wounds(mine.fighters["chief"]) == ["Gashed arm", "Broken leg"]
    assert (mine.fighters["chief"].zone, mine.fighters["mob"].leader) == ("z2", "chief")
    assert [(each.name, each.fighter) for each in mine.aspects] == [("On his throne", "chief")]


def test_a_full_stand_in_for_a_blank_sheet_is_kept_and_can_be_chosen(opened):
    table = opened("campaign-blank-stand-in")
    campaign = table.viewpoint.campaign()
    spare = next(who for who in removed(campaign) if who.name == "King")
    assert spare.id != "king"
    assert notes.sheet_with_notes(campaign, spare.sheet, spare.key).notes == "He limps."
    table.do_in(2, {"type": "choose_sheet", "character": "king", "use": "scene"})
    assert table.state_in(1).fighters["king"].skills == {"combate": 5}


def test_a_sheet_that_a_blank_one_wrote_over_is_among_the_removed(opened):
    campaign = opened("campaign-blank-stand-in").viewpoint.campaign()
    skills = [who.sheet.skills for who in removed(campaign) if who.name == "Witch"]
    assert skills == [{"erudicion": 4}]


def test_a_scene_that_no_player_came_to_stays_closed(opened):
    campaign = opened("campaign-blank-stand-in").viewpoint.campaign()
    assert [is_open(campaign, scene) for scene in campaign.scenes] == [True, False, False, False]


# Records. Bel died at the ford. The others left its fight, rested in the mine and made camp.


def test_nobody_stands_in_a_scene_who_has_left_it(opened):
    table = opened("campaign-dead-elf")
    ford = table.state_in(0)
    assert whereabouts(table) == {"ana": 2, "bel": 0, "cel": 2}
    assert (list(ford.fighters), list(ford.departed)) == (["bel", "orc"], ["ana", "cel"])
    assert [toll.name for toll in ford.aftermath.tolls] == ["Ana", "Bel", "Cel", "Stag", "Orc"]
    assert table.state_in(2).fighters["cel"].mount.sheet == "stag"


def test_only_a_record_that_changed_after_they_left_goes_to_the_removed(opened):
    spares = removed(opened("campaign-dead-elf").viewpoint.campaign())
    assert [(w.name, wounds(w.sheet)) for w in spares] == [("Cel", ["Entered in the wrong scene"])]


def test_the_steps_up_to_an_arrival_or_a_departure_are_chronicle_alone(opened):
    ford, mine, camp = scenes(opened("campaign-dead-elf"))
    assert not (ford.can_undo or mine.can_undo)
    for _step in range(4):
        camp.undo()
    with pytest.raises(RuleError, match="nothing to undo"):
        camp.undo()
    assert [event["type"] for event in camp.log()] == ["party_arrives"]


def test_undo_takes_back_an_evenings_end_a_house_rule_and_a_rest(opened):
    table = opened("campaign-dead-elf")
    assert table.state_in(0).options.house.spell_range == 4
    table.undo()
    assert [each.ended for each in table.viewpoint.campaign().state.evenings] == [None]
    table.undo()
    assert table.state_in(0).options.house == HouseRules()
    assert table.campaign()["minutes"] == 3 * DAY + 2 * HOUR
    table.undo()
    assert table.campaign()["minutes"] == 3 * DAY


def test_a_scene_that_was_left_restarts_with_places_for_the_departed(opened):
    ford = opened("campaign-dead-elf").at_scene(0)
    ford.restart()
    assert (list(ford.state.places), ford.state.fighters["bel"].fate) == (["ana", "cel"], "dead")


def test_a_phones_chronicle_goes_on_through_the_old_scenes(opened):
    table = opened("campaign-dead-elf")
    assert narrated(table, "ana") == ["The mine is dark.", "The fire is lit."]
    assert narrated(table, "bel") == []


# Writing


def test_a_page_that_was_edited_in_two_scenes_keeps_every_version(opened):
    table = opened("campaign-pages")
    assert texts(table, "page:clues") == ["A feather.", "A feather and a horn.", "A horn."]
    assert {version.written for version in table.history.versions("page:clues")} == {None}


def test_a_removed_page_and_one_that_was_undone_are_kept_as_removed(opened):
    table = opened("campaign-pages")
    assert list(table.campaign()["pages"]) == ["clues"]
    assert texts(table, "page:scrap") + texts(table, "page:undone") == [
        "Never mind.",
        "Taken back.",
    ]


def test_links_by_former_names_still_lead_somewhere(opened):
    notebook = Notebook(opened("campaign-pages"))
    assert (notebook.named("Clues").title, notebook.named("Orc").title) == ("Leads", "Gruk")


def test_undo_passes_old_writing_by(opened):
    table, undone = opened("campaign-pages"), 0
    while table.can_undo:
        table.undo()
        undone += 1
    assert undone == 4  # A new name, a roll, its amendment and a narration.
    assert (table.state.map.note, table.state.map.zone("z1").note) == ("It rains.", "A well.")
    own = notes.players_note(table.state.fighter_keys["ana"])
    assert texts(table, own) == ["Trust nobody.", "Trust Gruk."]


def test_an_undone_roll_keeps_its_dice_though_the_writing_before_it_is_gone(opened):
    redone = opened("campaign-pages")
    again = redone.fork()
    redone.redo()
    do(again, "skill_roll", fighter="ana", skill="sigilo")
    assert again.log() == redone.log()


# Undone travel. Bel left for the ford, and her arrival was undone. Cel was removed, and restored
# in the mine. Her move back to the glade was undone, and so was the narration before it.


def test_one_who_was_sent_and_never_arrived_is_off_stage(opened):
    table = opened("campaign-undone-travel")
    assert whereabouts(table) == {"ana": 0, "bel": None, "cel": 2}
    do(table, "send", characters=["bel"], to=1)
    assert whereabouts(table)["bel"] == 1


def test_undone_steps_can_be_redone_up_to_the_first_that_travels(opened):
    glade, ford, _mine = scenes(opened("campaign-undone-travel"))
    glade.redo()
    assert glade.log()[-1]["name"] == "Ana waits."
    assert not (glade.can_redo or ford.can_redo)


def test_a_removed_foe_whose_id_was_given_again_has_it_back_on_undo(opened):
    table = opened("campaign-undone-travel")
    assert [(who.id, who.name) for who in removed(table.viewpoint.campaign())] == [("orc-2", "Orc")]
    table.undo()
    table.undo()
    assert table.state.fighters["orc"].name == "Orc"


def test_each_scene_keeps_its_own_options(opened):
    options = [scene.state.options for scene in scenes(opened("campaign-undone-travel"))]
    assert [each.long_shots for each in options] == [True, False, False]


# Game file 1, whose moves have no numbers. The party went to the ford, back, and there again.


def test_game_file_1_tells_the_present_sheets_by_the_partys_moves(opened):
    table = opened("campaign-return")
    assert whereabouts(table) == {"ana": 1, "bel": 1}
    assert (list(table.state_in(0).departed), list(table.state_in(2).places)) == (
        ["ana", "bel"],
        ["ana"],
    )
    assert removed(table.viewpoint.campaign()) == []


@pytest.mark.parametrize(
    ("title", "first_text", "is_recap"),
    [
        ("Evening 2, 2025-03-12", "## Ford", True),
        ("La historia hasta ahora", "## Vado", True),
        ("The story so far", "", False),
        ("Evening prayers", "Amen", False),
    ],
)
def test_an_old_recap_is_told_by_its_title_and_by_coming_with_its_text(title, first_text, is_recap):
    assert (
        was_drafted_as_a_recap({"title": title, "text": first_text, "former_titles": []})
        == is_recap
    )
