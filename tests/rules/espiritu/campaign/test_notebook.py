import json

import pytest

from bosque import PLAYERS, Table
from bosque.plugins import find_game
from bosque.words.language import speaking
from rules.espiritu.campaign.whole_party import ending, starting
from rules.espiritu.writing.finder import Finder
from rules.espiritu.writing.notebook import LINK, change_page, notebook_of, share, write
from rules.espiritu.writing.pages import new_page
from rules.espiritu.writing.recap import recap, write_recap
from tests.campaigns import move_party, readable, removed, scenes_of, send
from tests.scenes import do, hit, orc, passes


def add(table, title, text=""):
    table.do(new_page(table.viewpoint.campaign(), title, text))
    return notebook_of(table).named(title)


def test_a_link_follows_a_rename_of_any_kind_of_page(campaign):
    horn = add(campaign, "Horn")
    page = add(campaign, "Plan", "[[chief]] has [[Horn]] in [[Z1]] of [[Ford]].")
    do(campaign, "edit_fighter", fighter="chief", changes={"name": "Gruk"})
    do(campaign, "edit_zones", zones=["z1"], name="Reeds")
    do(campaign, "set_up_table", title="The crossing")
    change_page(campaign, horn.id, title="The horn")
    send(campaign, 1, "chief")
    renamed = "[[Gruk]] has [[The horn]] in [[Reeds]] of [[The crossing]]."
    assert notebook_of(campaign).with_present_names(page.text) == renamed


def test_a_page_is_the_same_from_every_scene(campaign):
    add(campaign, "Plan", "one")
    move_party(campaign, 1)
    write(campaign, notebook_of(campaign).named("Plan"), "two")
    campaign.go_to(0)
    assert notebook_of(campaign).named("Plan").text == "two"


def test_the_players_get_only_what_is_shared(campaign):
    add(campaign, "Traitor", "It is Bel")
    for name in ("Chief", "Z0", "Ford"):
        write(campaign, notebook_of(campaign).named(name), "It is Bel")
    share(campaign, add(campaign, "Rumour", "Beware the [[Traitor]]"), with_all=True)
    assert readable(campaign) == {"Rumour": "Beware the Traitor"}
    for seat in (PLAYERS, "ana"):
        assert "It is Bel" not in json.dumps([campaign.view(seat), campaign.log(seat)])


def test_a_recap_is_of_one_evening_as_the_players_saw_it(campaign):
    do(campaign, "narrate", text="Last week")
    campaign.do(starting(campaign.viewpoint.campaign(), "today"))
    do(campaign, "add_fighter", fighter=orc("sentry", sheet={"hidden": True}))
    do(campaign, "narrate", text="Rain *falls*")
    do(campaign, "narrate", text="The bridge is sawn", secret=True)
    passes(campaign, 4)
    hit(campaign, 3, "sentry", moderate="Stubbed toe")
    hit(campaign, 3, "ana", moderate="Cut")
    do(campaign, "add_aspect", aspect={"name": "Burning"})
    do(campaign, "add_aspect", aspect={"name": "Pit", "hidden": True})
    campaign.do(ending(campaign.viewpoint.campaign()))
    do(campaign, "narrate", text="Next week")
    text = recap(campaign, campaign.viewpoint.campaign().state.evenings[0])
    assert all(words in text for words in ("## Ford", "Rain \\*falls\\*", "Cut", "Burning"))
    assert not any(w in text for w in ("week", "sawn", "Sentry", "toe", "pass", "Pit", "Mine"))


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("cancion", "La Canción"),
        ("ÑANDÚ", "La Canción"),
        ("chief", "Chief"),
        ("eb-1", "EB-1 · Rolls"),
        ("w 18", "W-18 · Compels"),
        ("total defence", "EB-18 · Total defence"),
        ("acrobat", "Acrobat"),
        ("sueno", "Un sueño"),
    ],
)
def test_the_finder(campaign, query, first):
    add(campaign, "La Canción", "del nandu")
    campaign.do_in(2, {"type": "narrate", "text": "Un sueño"})
    assert Finder(campaign).find(query)[0].title == first


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_shipped_campaign_has_talk_a_returning_foe_and_no_broken_link(language):
    with speaking(language):
        table = Table.new(next(e for e in find_game("espiritu").examples() if e.featured).scenario)
        notebook = notebook_of(table)
    links = [name for note in notebook.notes.values() for name in LINK.findall(note.text)]
    assert len(links) > 10 and all(map(notebook.named, links))
    assert [table.state_in(n).is_talk for n in range(3)] == [True, False, False]
    assert (scenes_of(table)["gruk"], list(table.state_in(2).places)) == (1, ["gruk"])
    assert removed(table) == []


def test_a_long_recap_goes_on_over_several_pages(campaign):
    lines = [f"Line {n} {'word ' * 380}".strip() for n in range(25)]
    for line in lines:
        do(campaign, "narrate", text=line)
    notes = [notebook_of(campaign).notes[key] for key in write_recap(campaign, None)]
    assert [note.title for note in notes] == [f"The story so far ({n}/3)" for n in (1, 2, 3)]
    assert "\n\n".join(note.text for note in notes).split("\n\n")[1:] == lines
