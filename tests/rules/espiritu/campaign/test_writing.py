"""Writing isn't play: it makes no step, and undo never takes it."""

from datetime import datetime, timedelta

import pytest

from bosque import RuleError, Table
from bosque.storage.documents import Document, with_version
from rules.espiritu.writing.notebook import change_page, notebook_of
from tests.campaigns import move_party, readable, send
from tests.scenes import do, elf, orc, passes, refused, scenario, scene, shoot

WAYS_TO_WRITE = [
    {"type": "write_notes", "fighter": "ana", "text": "Words"},
    {"type": "write_page", "id": "plan", "page": {"title": "Plan", "text": "Words"}},
    {"type": "write_about", "text": "Words"},
    {"type": "write_about", "zone": "z1", "text": "Words"},
    {"type": "write_about", "fighter": "chief", "text": "Words"},
    {"type": "edit_fighter", "fighter": "chief", "changes": {"notes": "Words"}},
    {"type": "edit_zones", "zones": ["z1"], "note": "Words"},
    {"type": "set_map_note", "note": "Words"},
]


def written(table):
    return [(note.kind, note.text) for note in notebook_of(table).notes.values() if note.text]


def write_page(table, text, id="notes"):
    do(table, "write_page", id=id, page={"title": "Notes", "text": text, "shared": True})


@pytest.mark.parametrize("writing", WAYS_TO_WRITE, ids=str)
def test_undo_redo_and_restart_pass_writing_by(campaign, writing, tmp_path):
    passes(campaign, 2)
    campaign.undo()
    log = campaign.log()
    assert campaign.do(writing) == []
    words = written(campaign)
    assert (len(words), campaign.log(), campaign.can_redo) == (1, log, True)
    campaign.redo()
    campaign.undo()
    campaign.undo()
    assert not campaign.can_undo
    shoot(campaign, "chief")
    campaign.restart()
    campaign.save_copy(tmp_path / "backup.bosque")
    with Table.open(tmp_path / "backup.bosque") as backup:
        assert written(backup) == written(campaign) == words


def test_writing_changes_no_dice_and_leaves_the_roll_open(campaign):
    twin = campaign.fork()
    write_page(campaign, "Words")
    assert shoot(campaign, "chief", None) == shoot(twin, "chief", None)
    write_page(campaign, "Other words")
    assert campaign.history.open_roll()


def test_a_change_that_also_writes_is_undone_without_its_words(campaign):
    do(campaign, "edit_fighter", fighter="chief", changes={"name": "Gruk", "notes": "Vain"})
    campaign.undo()
    chief = campaign.state.fighter("chief")
    assert (chief.name, chief.notes) == ("Chief", "Vain")


def test_fork_roll_back_and_all_or_none_include_writing(campaign):
    write_page(campaign, "One")
    before, twin = campaign.checkpoint(), campaign.fork()
    write_page(campaign, "Two")
    campaign.roll_back(before)
    with pytest.raises(RuleError), campaign.all_or_none():
        write_page(campaign, "Three")
        do(campaign, "absorb")
    assert written(campaign) == written(twin) == [("page", "One")]
    assert len(campaign.history.versions("page:notes")) == 1


def test_the_last_words_written_stand_and_the_earlier_are_kept(campaign):
    for number, text in enumerate(["In the ford", "In the mine", "From a script"]):
        campaign.go_to(number % 2)
        write_page(campaign, text)
        do(campaign, "write_notes", fighter="ana", text=text)
    assert campaign.campaign()["pages"]["notes"]["text"] == "From a script"
    for key in ("page:notes", notebook_of(campaign).notes.popitem()[0]):
        texts = [version.document.text for version in campaign.history.versions(key)]
        assert texts == ["In the ford", "In the mine", "From a script"]


def test_words_added_in_one_sitting_make_one_version_and_any_deletion_another():
    noon, versions = datetime(2026, 1, 1, 12), ()
    for minutes, text in [(0, "A horn"), (1, "A gold horn"), (2, "A gold"), (9, "A gold cup")]:
        versions = with_version(versions, Document(text=text), noon + timedelta(minutes=minutes))
    assert [each.document.text for each in versions] == ["A gold horn", "A gold", "A gold cup"]


def test_a_page_from_another_file_takes_nothing_from_mine(campaign):
    write_page(campaign, "Mine")
    theirs = scenario(pages={"notes": {"title": "Notes", "text": "Theirs", "revision": 7}})
    campaign.add_scene(theirs)
    campaign.add_scene(theirs)
    assert [page["text"] for page in campaign.campaign()["pages"].values()] == ["Mine", "Theirs"]


def test_a_removed_page_keeps_its_id_and_can_be_brought_back(campaign):
    write_page(campaign, "Mine")
    change_page(campaign, "notes", removed=True)
    assert (written(campaign), campaign.campaign()["pages"]) == ([("gone", "Mine")], {})
    assert (readable(campaign), "pages" in campaign.export()) == ({}, False)
    change_page(campaign, "notes", removed=False)
    assert written(campaign) == [("page", "Mine")]


@pytest.mark.parametrize("loss", ["undo", "delete", "new map"])
def test_a_note_outlives_its_zone_and_never_passes_to_the_next(loss):
    table = Table.new({"game": "espiritu"})
    do(table, "add_grid", columns=1, rows=1)
    (zone,) = (each.id for each in table.state.map.zones)
    do(table, "write_about", zone=zone, text="A well", shared=True)
    if loss == "new map":
        do(table, "generate_map", columns=2, rows=2)
    else:
        table.undo() if loss == "undo" else do(table, "delete_zones", zones=[zone])
        do(table, "add_grid", columns=1, rows=1)
    assert (table.state.map.zone(zone).note, readable(table)) == ("", {})
    assert written(table) == [("gone", "A well")] * 2


def test_merged_zones_join_their_notes_unshared_and_undo_parts_them(campaign):
    do(campaign, "write_about", zone="z0", text="Known", shared=True)
    do(campaign, "write_about", zone="z1", text="Secret")
    do(campaign, "merge_zones", zones=["z0", "z1"])
    assert campaign.state.map.zone("z0").note == "Known\nSecret"
    assert readable(campaign) == {}
    campaign.undo()
    assert readable(campaign) == {"Z0": "Known"}


def test_a_characters_notes_go_where_they_go(campaign):
    do(campaign, "write_about", fighter="ana", text="Cursed", shared=True)
    send(campaign, None, "ana")
    campaign.do({"type": "write_notes", "fighter": "ana", "text": "Resting"}, seat="ana")
    send(campaign, 1, "ana")
    move_party(campaign, 1)
    ana = campaign.state.fighter("ana")
    assert (ana.notes, ana.own_notes, readable(campaign)) == (
        "Cursed",
        "Resting",
        {"Ana": "Cursed"},
    )


def test_a_note_that_would_be_cut_short_is_refused():
    table = scene(elf(), orc(), map={"zones": [{"id": "z0"}], "note": "a" * 15_000})
    refused(table, "20000", "replace_map", map={"zones": [{"id": "z0"}], "note": "b" * 15_000})
