"""Notes and the players' unfinished samurai are documents, which undo and redo pass by."""

import json
import shutil
from pathlib import Path

import pytest

from bosque import RuleError, Table
from rules.blood_honor.campaign import draft_id, notes_id
from rules.blood_honor.content import lore
from tests.rules.blood_honor.story import CLAN, Story, samurai

OLD_FILE = Path(__file__).parents[2] / "fixtures" / "format-2" / "clan-with-drafts.bosque"
AKEMI = {
    "name": "Akemi",
    "concept": "A poet",
    "reputation": "Patient",
    "giri": "karo",
    "advantage": "quick",
    "aspects": CLAN["aspects"][:3],
    "virtues": dict(zip(lore.VIRTUES, (4, 3, 3, 2, 2, 0), strict=True)),
}


@pytest.fixture
def story():
    return Story(samurai("a", notes="A traitor"), notes="An ambush")


def edit(story, who, **fields):
    story.do("edit_character", character=story[who].model_dump() | fields)


def draft(table, seat, **fields):
    table.do({"type": "draft_recruit", "seat": seat, "samurai": fields})


def drafts(table):
    return {seat: each.name for seat, each in table.state.drafts.recruits.items()}


def persons(table):
    return {each.id: each.person for each in table.seating.sitters()}


def texts(table, document):
    return [version.document.text for version in table.history.versions(document)]


def stored(table):
    """All the states in the history, as text."""
    scene = table.checkpoint().record.scenes[table.scene]
    return json.dumps(scene.start) + "".join(step.changes for step in scene.steps)


def test_writing_is_no_step_and_leaves_redo_alone(story):
    table = story.table
    story.do("lose_honour", who="a")
    table.undo()
    story.do("set_table", notes="A flood", title=story.state.title)
    edit(story, "a", notes="Loyal")
    draft(table, "new")
    table.do({"type": "draft_recruit", "seat": "new", "samurai": {"name": "Akemi"}}, seat="new")
    assert (table.can_undo, table.can_redo, table.discarded.runs()) == (False, True, [])
    for move in (table.redo, table.undo, lambda: story.do("end_day"), table.restart):
        move()
        assert (story.state.notes, story["a"].notes) == ("A flood", "Loyal")
        assert drafts(table) == {"new": "Akemi"}
    assert texts(table, notes_id(0)) == ["An ambush", "A flood"]


def test_an_action_with_notes_is_a_step_for_the_rest_alone(story):
    story.do("lose_honour", who="a")
    story.do("set_table", notes="A flood", tags=["Mud"])
    edit(story, "a", notes="Loyal", concept="A monk")
    story.do("add_character", character=samurai("b", notes="Limps"))
    draft(story.table, "new", name="Akemi")
    story.do("end_scene")
    story.do("lose_honour", who="b")
    story.table.restart()
    for words in ("ambush", "flood", "traitor", "Loyal", "Limps", "Akemi"):
        assert words not in stored(story.table)
    while story.table.can_undo:
        story.table.undo()
    assert (story.state.tags, story["a"].concept) == ((), "")
    assert (story.state.notes, story["a"].notes) == ("A flood", "Loyal")


def test_putting_a_table_in_another_order_is_a_step(story):
    story.do("set_table", counters={"koku": 1, "salt": 2})
    story.do("set_table", counters={"salt": 2, "koku": 1})
    assert list(story.state.counters) == ["salt", "koku"]


def test_undoing_a_finished_samurai_gives_the_sheet_back(story):
    table = story.table
    draft(table, "new", **AKEMI)
    unfinished, person = story.state.drafts, persons(table)["new"]
    table.do(table.options("new")[0], seat="new")
    edit(story, "new", notes="Owes a poem")
    assert (drafts(table), persons(table)["new"]) == ({}, person)
    table.undo()
    assert (story.state.drafts, persons(table)["new"]) == (unfinished, person)
    table.redo()
    assert (drafts(table), story["new"].notes) == ({}, "Owes a poem")
    table.undo()
    table.do(table.options("new")[0], seat="new")
    assert story["new"].notes == "Owes a poem"
    story.do("remove_character", who="new")
    assert list(persons(table)) == ["a"]


def test_an_id_that_is_given_again_inherits_nothing(story):
    table = story.table
    story.do("add_character", character=samurai("b", notes="Limps"))
    first = persons(table)["b"]
    table.undo()
    story.do("add_character", character=samurai("b"))
    assert story["b"].notes == "" and persons(table)["b"] != first
    table.discarded.bring_back(table.discarded.runs()[0].id)
    assert (story["b"].notes, persons(table)["b"]) == ("Limps", first)
    story.do("remove_character", who="a")
    story.do("add_character", character=samurai("a"))
    assert (story["a"].notes, persons(table)["a"]) == ("", "a+2")
    table.undo()
    table.undo()
    assert (story["a"].notes, persons(table)["a"]) == ("A traitor", "a")


def test_a_seat_that_is_taken_away_comes_back_with_undo_and_not_with_its_id(story):
    table = story.table
    draft(table, "new", name="Akemi")
    story.do("draft_recruit", seat="new")
    draft(table, "new")
    assert (drafts(table), persons(table)["new"]) == ({"new": ""}, "new+2")
    table.undo()
    assert drafts(table) == {"new": "Akemi", "new-2": ""}
    assert persons(table) == {"a": "a", "new": "new", "new-2": "new+2"}


def test_a_seat_makes_way_for_a_character_whom_redo_brings_in(story):
    table = story.table
    story.do("add_character", character=samurai("b"))
    table.undo()
    draft(table, "b", **AKEMI)
    person = persons(table)["b"]
    table.redo()
    assert (story["b"].name, drafts(table)) == ("B", {"b-2": "Akemi"})
    table.do(table.options("b-2")[0], seat="b-2")
    assert (story["b-2"].name, persons(table)["b-2"], drafts(table)) == ("Akemi", person, {})


def test_a_name_alone_never_takes_a_players_seat(story):
    draft(story.table, "kaede", name="Akemi")
    story.do("add_character", character={"name": "Kaede"})
    assert drafts(story.table) == {"kaede": "Akemi"}


def test_a_seat_outlasts_the_undoing_of_its_clan():
    table = Table.new({"game": "blood-honor"})
    table.do({"type": "set_clan", "clan": CLAN})
    draft(table, "new", **AKEMI)
    table.undo()
    draft(table, "new", **AKEMI | {"name": "Kaede"})
    assert table.seats()[0]["name"] == "Kaede" and table.options("new") == []
    assert table.prompt("new")["confirm"]["closed"] == "Make the clan before its samurai."
    table.redo()
    assert table.options("new")


def test_seats_have_a_limit(story):
    for n in range(100):
        draft(story.table, f"seat-{n}")
    story.refuses("At most 100", "draft_recruit", seat="more", samurai={})


def test_each_scene_has_its_own_writing_and_an_export_has_the_notes(story, tmp_path):
    table = story.table
    draft(table, "new", name="Akemi")
    table.go_to(table.add_scene(table.export()))
    assert (story.state.notes, story["a"].notes) == ("An ambush", "A traitor")
    assert persons(table) == {"a": "a"}
    story.do("set_table", notes="A flood")
    edit(story, "a", notes="Loyal")
    table.save_copy(tmp_path / "two.bosque")
    with Table.open(tmp_path / "two.bosque") as again:
        exported = [again.at_scene(scene).export() for scene in (0, 1)]
        assert drafts(again.at_scene(0)) == {"new": "Akemi"}
    assert [(each["notes"], each["characters"][0]["notes"]) for each in exported] == [
        ("An ambush", "A traitor"),
        ("A flood", "Loyal"),
    ]


def test_no_seat_is_shown_the_notes_or_anothers_draft(story):
    table = story.table
    draft(table, "new", concept="A secret poet")
    draft(table, "other")
    for seat in ("players", "a", "other"):
        seen = json.dumps([table.view(seat), table.log(seat), table.campaign(seat)])
        assert not any(words in seen for words in ("ambush", "traitor", "secret poet"))
    for action in ({"type": "set_table", "notes": "x"}, {"type": "draft_recruit", "seat": "new"}):
        with pytest.raises(RuleError, match="not yours"):
            table.do(action, seat="new")


def test_all_or_none_includes_the_writing(story):
    with pytest.raises(RuleError), story.table.all_or_none():
        story.do("set_table", notes="A flood")
        draft(story.table, "new")
        story.do("remove_character", who="nobody")
    assert (story.state.notes, drafts(story.table)) == ("An ambush", {})


@pytest.fixture
def old(tmp_path):
    with Table.open(shutil.copy(OLD_FILE, tmp_path)) as table:
        yield table


def test_an_old_files_writing_becomes_versions(old):
    assert texts(old, notes_id(0)) == [
        "The salt is late",
        "The salt is poisoned",
        "Genzo is innocent",
        "The salt is poisoned by Genzo",
    ]
    assert texts(old, notes_id(0, "isamu")) == ["Owes Tomoe a horse", "Owes Tomoe two horses"]
    sheets = [
        each.document.data["samurai"] for each in old.history.versions(draft_id(0, "samurai-1"))
    ]
    assert [each["reputation"] for each in sheets[-2:]] == ["Patient", ""]
    assert (
        old.history.versions(draft_id(0, "samurai-2"))[0].document.data["samurai"]["name"]
        == "Kaede"
    )
    assert {each.written for each in old.history.versions(notes_id(0))} == {None}
    assert all(person == seat for seat, person in persons(old).items())
    assert not any(words in stored(old) for words in ("poisoned", "horse", "Limps", "Akemi"))


def test_an_old_files_other_steps_undo_and_redo_with_their_dice(old):
    assert [step.place for step in old.history.steps()] == [18, 17, 15, 14, 13, 9, 6, 5, 4, 3]
    assert len([step for step in old.history.steps() if old.taken_back(step)]) == 1
    assert old.fork().do({"type": "risk", "pool": 6, "wagers": 2})[0]["faces"] == [1, 6, 6, 1]
    for _step in range(8):
        old.undo()
    assert old.state.characters["spy"].notes == "Limps"
    assert drafts(old) == {"samurai-1": "Jiro", "samurai-1-2": "Akemi"}
    while old.can_redo:
        old.redo()
    assert (old.state.characters["spy"].notes, drafts(old)) == ("", {"samurai-1": "Akemi"})
    draft(old, "samurai-2")
    assert (drafts(old)["samurai-2"], persons(old)["samurai-2"]) == ("", "samurai-2+2")
