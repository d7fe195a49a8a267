"""Every output for every audience holds only the markers that it may."""

import json

import pytest

from bosque import PLAYERS
from bosque.audience import THE_GM, audience_of
from bosque.formats.posts import MARKUPS, post
from maps import Zone, ZoneMap
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.writing.for_players import Readings
from rules.espiritu.writing.recap import recap
from tests.ui.markers import ANOTHER_GM, MARKER, SEATS, marked_campaign
from ui.cli.commands import main
from ui.espiritu.board import board
from ui.espiritu.paper.printouts import pages_of_sheet
from ui.espiritu.phone.notes import Read
from ui.files.pdf import Pdf
from ui.handouts import Handouts
from ui.players.window import last_card
from ui.web.hosting.tv import Tv
from ui.web.map_data import Ground
from ui.web.page_data import PageData
from ui.web.phone import phone_for


def as_text(data):
    return json.dumps(data, default=repr)


def on_a_phone(table, seat):
    phone, readings = phone_for(table.at_seat(seat), seat), Readings(table, seat)
    pages = [PageData(phone.page())]
    for reading in readings.by_key.values():
        phone.answer(Read(readings.address_of(reading)), {})
        pages.append(PageData(phone.page()))
    return with_the_ground(pages)


def with_the_ground(pages):
    text = as_text([page.data for page in pages])
    if pages[0].picture is None:
        return text
    ground = Ground(pages[0].picture, None)
    while ground.go_on():
        pass
    return text + ground.text


def for_any_seat(table, seat):
    parts = table.view, table.log, table.campaign
    outputs = {part.__name__: as_text(part(seat)) for part in parts}
    return outputs | {f"{kind} post": post(table, kind, seat) for kind in MARKUPS}


def for_a_player(table, seat):
    moves = as_text([table.prompt(seat), table.options(seat), table.view(seat)["title"]])
    return for_any_seat(table, seat) | {"moves": moves, "phone": on_a_phone(table, seat)}


def for_the_table(table, folder, capsys):
    def printed(*arguments):
        with pytest.raises(SystemExit, match="0"):
            main([arguments[0], str(folder / "game.bosque"), *arguments[1:]])
        return capsys.readouterr().out

    table.save_copy(folder / "game.bosque")
    printed("convert", str(folder / "map.svg"), "--players")
    shown = table.state_in(table.scene_in_play)
    elves = (fighter for fighter in shown.fighters.values() if fighter.player)
    return for_any_seat(table, PLAYERS) | {
        "TV": repr([board(table.game.view(shown, PLAYERS)), last_card(table, table.scene_in_play)]),
        "TV in a browser": with_the_ground([Tv(table, Handouts(table)).page()]),
        "recap": recap(table, None),
        "sheets": " ".join(
            page.text for elf in elves for page in pages_of_sheet(table, elf, Pdf("").size)
        ),
        "map": (folder / "map.svg").read_text(encoding="utf-8"),
        "show --post": printed("show", "--post", "text"),
        "show --seat": printed("show", "--seat", "players", "--json"),
    }


@pytest.mark.parametrize("moment", ["in the fight", "under fog", "preparing", "after the fight"])
def test_each_output_holds_only_what_its_audience_may(qapp, tmp_path, capsys, moment):
    table, markers = marked_campaign()
    if moment == "under fog":
        table.do({"type": "set_up_table", "fog": 1})
    elif moment == "preparing":
        table.go_to(1)
    elif moment == "after the fight":
        table.do({"type": "end_scene"})
    outputs = {seat: for_a_player(table, seat) for seat in SEATS if seat != PLAYERS}
    outputs[PLAYERS] = for_the_table(table, tmp_path, capsys)
    outputs[ANOTHER_GM] = {"scene": as_text(table.export()), "all": as_text(table.export(True))}
    for reader, each in outputs.items():
        for name, output in each.items():
            assert MARKER.search(output), f"{name} is empty for {reader}, and so proves nothing"
            assert (reader, name, markers.leaks_in(output, reader)) == (reader, name, [])


def test_the_markers_would_show_a_leak():
    table, markers = marked_campaign()
    leaks = markers.leaks_in(as_text([table.state.model_dump(), table.log()]), "ana")
    expected = {
        "fight.ana.notes",
        "fight.bel.own_notes",
        "fight.private.aspects",
        "fight.lurker.name",
    }
    assert expected | {"fight.map.zones.note", "skill_roll.about"} <= set(leaks)
    assert "fight.ana.own_notes" not in leaks


@pytest.mark.parametrize(("model", "field"), [(Sheet, "notes"), (Zone, "note"), (ZoneMap, "note")])
def test_the_gms_notes_are_the_gms(model, field):
    assert audience_of(model, field) is THE_GM


def test_an_adventure_has_all_that_was_prepared_and_nothing_of_the_party():
    table, markers = marked_campaign()
    adventure = as_text(table.adventure())
    assert markers.leaks_in(adventure, ANOTHER_GM) == []
    handed_on, as_it_stands = (
        {markers.places[marker] for marker in MARKER.findall(text)}
        for text in (adventure, as_text(table.export(every_scene=True)))
    )
    of_the_party = ("fight.ana.", "fight.bel.")
    kept = ("fight.private", "prepared.boss")
    of_play = ("concede.", *(f"{who}.{harm}" for who in kept for harm in ("consequences", "terms")))
    left_behind = {place for place in as_it_stands if place.startswith(of_the_party + of_play)}
    assert left_behind and handed_on == as_it_stands - left_behind
