"""Nothing that is typed is lost."""

import json

from bosque import Table
from tests.ui.blood_honor.hands import click, reveal, sheet, text


def reopened(gm, open_window):
    gm.window.close()
    return open_window(Table.open(gm.table.autosave.path))


def test_a_half_made_clan_survives_quitting_in_the_middle_of_a_word(open_window):
    gm = open_window(Table.new({"game": "blood-honor"}))
    click(gm, "make_clan", "daimyo.cruel", "step.4", "clan.truths")
    gm.type("The well is dr")
    gm = reopened(gm, open_window)
    assert gm.shown("virtue.prowess")
    gm.click("step.4")
    assert gm.find("clan.truths").toPlainText() == "The well is dr"
    assert (gm.table.state.drafts.clan.daimyo, gm.table.state.clan) == ("cruel", None)


def test_a_half_made_samurai_survives_a_change_of_language_and_a_look_at_the_table(gm):
    gm.click("add_samurai")
    gm.type("Kaede")
    gm.press("Return")
    gm.type("Maple")
    gm.menu("menu", "language", "es")
    assert (text(gm, "samurai.name"), text(gm, "samurai.meaning")) == ("Kaede", "Maple")
    assert "Kaede" not in json.dumps([gm.table.view("players"), gm.table.log("players")])
    click(gm, "mode.play", "resume.new_samurai", "mode.play", "add_samurai")
    assert text(gm, "samurai.name") == "Kaede"
    gm.click("cancel")
    assert not gm.shown("resume.new_samurai")
    gm.press("Ctrl+Z")
    assert text(gm, "samurai.name") == "Kaede"


def test_a_seasons_notes_survive_quitting_and_are_told_once(gm, open_window):
    click(gm, "time.season", "season.notes")
    gm.type("We dig a moat")
    gm = reopened(gm, open_window)
    click(gm, "apply", "time.season")
    assert "“We dig a moat”" in [line.text for line in gm.chronicle]
    assert gm.find("season.notes").toPlainText() == ""


def test_a_fact_survives_quitting_and_a_narration_needs_no_enter(gm, open_window):
    click(gm, "start.simple", "pick.tomoe", "virtue.prowess", "begin")
    reveal(gm, tomoe=(1, "66"))
    gm.click("fact")
    gm.type("A torn sleeve")
    gm = reopened(gm, open_window)
    click(gm, "add_fact", "narration")
    gm.type("She runs")
    gm.click("end_risk")
    told = [line.text for line in gm.chronicle]
    assert told[-2:] == ["Tomoe adds a fact. “A torn sleeve”", "“She runs”"]
    assert gm.table.state.drafts.texts == {}


def test_rolling_a_samurai_keeps_the_words_that_were_typed(gm):
    gm.click("add_samurai")
    gm.type("Kaede")
    click(gm, "next", "next")
    assert gm.screen.hint.text() == "Give each Virtue its rank."
    click(gm, "roll_one", "finish")
    assert (sheet(gm, "kaede").name, sheet(gm, "kaede").meaning) == ("Kaede", "")


def test_typing_that_was_played_is_one_undo_and_no_undone_step(gm):
    click(gm, "start.simple", "pick.tomoe", "virtue.prowess", "begin")
    reveal(gm, tomoe=(1, "66"))
    steps = len(list(gm.table.history.steps()))
    gm.fill("fact", "A torn", finish="Tab")
    gm.fill("fact", "A torn sleeve")
    assert gm.table.state.facts[-1].text == "A torn sleeve"
    assert (len(list(gm.table.history.steps())), gm.table.discarded.runs()) == (steps + 1, [])
