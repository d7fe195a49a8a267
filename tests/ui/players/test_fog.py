"""Fog in the window and on the TV, compared as pixels."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from bosque import Table
from tests.scenes import do, elf, orc
from tests.ui.gm import RIGHT
from tests.ui.players.test_players import shown, with_players
from ui.map import images
from ui.map.export import export_map


def valley(*edits, fighters=()):
    """A road and a river run east into the fog, which begins at the third column."""
    table = Table.new({"game": "espiritu"})
    do(table, "add_grid", columns=5, rows=3, terrain="forest")
    do(table, "edit_zones", zones=["1", "2"], terrain="path")
    do(table, "edit_zones", zones=["6", "7"], terrain="water")
    for edit in edits:
        edit(table) if callable(edit) else table.do(edit)
    party = [elf(zone="1"), elf("other", "11"), elf("third", "6"), *fighters]
    return Table.new(table.export() | {"fighters": party, "options": {"fog": 1}}, seed=1)


ELSEWHERE = (
    {"type": "edit_zones", "zones": ["3", "4"], "terrain": "path"},
    {"type": "edit_zones", "zones": ["8", "9"], "terrain": "water", "name": "Poza"},
    {"type": "edit_zones", "zones": ["13"], "terrain": "masonry", "light": "dark"},
    {"type": "set_links", "links": [["2", "3"]], "barrier": 2, "name": "Puente"},
    {"type": "set_links", "links": [["3", "15"]], "name": "Cuerda"},
    {"type": "add_zone", "shape": [[750, -900], [2000, -900], [2000, 300], [750, 300]]},
)


def backed(colour, width):
    def edit(table):
        image = QImage(width, 330, QImage.Format.Format_RGB32)
        image.fill(QColor(colour))
        with QPainter(image) as painter:
            painter.fillRect(0, 0, 300, 330, QColor("#406040"))
        key = table.images.add(images.encoded(image, "png"))
        do(table, "set_background", background={"image": key, "width": width, "height": 330})

    return edit


FLAT = {"type": "set_look", "flat": True}


@pytest.mark.parametrize(
    ("one", "other"),
    [((), ()), ((FLAT,), (FLAT,)), ((backed("red", 750),), (backed("blue", 1500),))],
    ids=["painted", "flat", "picture"],
)
def test_two_scenes_that_differ_only_under_the_fog_look_the_same(open_window, tmp_path, one, other):
    lurker = orc(zone="8", alerta=9)
    seen = []
    for table in (valley(*one), valley(*other, *ELSEWHERE, fighters=[lurker])):
        gm = with_players(open_window(table))
        exported = []
        for name in ("map.png", "map.svg"):
            export_map(gm.table, tmp_path / name, True, False)
            exported.append((tmp_path / name).read_bytes())
        seen.append((gm.table.view("players"), shown(gm), *exported))
    assert [a == b for a, b in zip(*seen, strict=True)] == [True] * 4
    before = shown(gm)
    gm.drag(gm.token("elf"), gm.zone("2"))
    assert shown(gm) != before


def test_the_switch_and_the_range_are_in_the_fog_menu(fight):
    gm = fight(elf(), orc(zone="6"))
    gm.menu("fog", "fog_switch")
    assert gm.canvas.drawn.picture.covered == {"6", "11", "12"}
    gm.menu("fog", "sight", "sight.1")
    picture = gm.canvas.drawn.picture
    assert (len(picture.dimmed), picture.tokens[1].badges) == (6, ("hidden",))
    gm.menu("fog", "forget_map")
    assert (len(gm.canvas.drawn.picture.covered), gm.find("fog").isChecked()) == (9, True)


def test_a_click_shows_or_covers_a_zone_and_a_second_leaves_it_to_the_fog(open_window):
    gm = open_window(valley())
    gm.press("Ctrl+2", "O")

    def sees(key):
        known = gm.table.game.view(gm.table.state, "players").map.zones
        return any(z.shape == gm.map.zone(key).shape and not z.remembered for z in known)

    for key, usually in (("5", False), ("2", True)):
        gm.click_at(gm.zone(key))
        assert sees(key) != usually
        gm.click_at(gm.zone(key))
        assert sees(key) == usually
    gm.press("O")
    gm.click_at(gm.zone("10"), button=RIGHT)
    gm.choose("show")
    assert sees("10")


def test_a_ping_reaches_the_players_only_where_they_know_the_map(open_window):
    gm = with_players(open_window(valley()))
    ping = gm.window.players.map_view.ping
    gm.press("Ctrl+2")
    for zone, reaches in (("5", False), ("2", True)):
        gm.hover(gm.zone(zone))
        gm.press("L")
        assert (gm.canvas.ping.is_running, ping.is_running) == (True, reaches)
