"""Each player sees what their elf would, and no more."""

import json

import pytest

from bosque import PLAYERS, Table
from rules.espiritu.campaign.writing.pages import new_page
from rules.espiritu.content import library
from rules.espiritu.gm.roster import duplicating
from tests.campaigns import move_party
from tests.rules.espiritu.test_secrets import all_that_reaches
from tests.scenes import do, elf, orc, passes, road, scenario, scene, shoot, strike, told

HIDDEN = {"hidden": True}


def test_a_players_notes_go_to_no_copy_and_no_library(tmp_path):
    table = scene(elf(sheet={"own_notes": "I distrust Bel", "notes": "Cursed"}))
    sheet, empty = table.state.fighter("elf"), library.Library(library=library.FORMAT)
    copy = duplicating(table.state, sheet).fighter
    (kept,) = library.with_thing(empty, "fighters", sheet).fighters
    library.write_library(tmp_path / "old.json", empty.but(fighters=(kept.but(own_notes="I"),)))
    (read,) = library.read_library(tmp_path / "old.json").fighters
    assert sheet.own_notes == "I distrust Bel"
    assert {(each.own_notes, each.notes) for each in (copy, kept, read)} == {("", "Cursed")}
