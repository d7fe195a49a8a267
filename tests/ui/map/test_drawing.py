from itertools import combinations
from random import Random
from typing import get_args

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication

from bosque import Table
from maps.edits import Style
from maps.graph import cut_off_zones
from maps.shapes import polygon, zone_at
from tests.maps.test_edits import random_edit
from tests.scenes import elf, orc, seen
from tests.ui.gm import PLAIN, RIGHT, SHIFT, at_rest, settle
from tools.benchmark.scenes import battle
from ui import theme
from ui.map.render import zoom_preview
from ui.map.render.backdrop import Backdrop
from ui.map.render.outlines import marked_seams
from ui.map.render.painter import MapPainter
from ui.map.render.style import DARK, link_look
from ui.map.render.tiles import Tiles

NAMES = [
    "Robledal",
    "Claro",
    "Orilla",
    "Risco",
    "Senda",
    "Vado",
    "Camino",
    "Ruinas",
    "Tejo",
    "Juncal",
    "Poza",
    "Pinar",
]


@pytest.fixture
def gm(fight):
    gm = fight(elf(), orc(zone="6"))
    gm.click("mode.draw")
    gm.canvas.zoom(0.8)
    return gm


def barriers(gm):
    return {link.pair: link.barrier for link in gm.map.links if link.barrier}


def assert_is_the_mark(gm):
    assert (len(gm.map.zones), cut_off_zones(gm.map)) == (12, [])
    assert all(zone.name for zone in gm.map.zones)
    assert len(barriers(gm)) >= 2
    assert gm.inputs <= 25


def test_a_named_map_of_twelve_zones_by_hand_in_25_inputs(blank):
    blank.press("R")
    blank.drag((100, 100), (700, 460))
    blank.press("K")
    for x in (250, 400, 550):
        blank.drag((x, 90), (x, 470))
    for y in (220, 340):
        blank.drag((90, y), (710, y))
    blank.press("B")
    blank.click_at((250, 160))
    blank.click_at((475, 340))
    blank.press("N")
    for name in NAMES:
        blank.type(name)
        blank.press("Return")
    assert_is_the_mark(blank)
    assert [
        zone_at(blank.map, (x, y)).name for y in (160, 280, 400) for x in (175, 325, 475, 625)
    ] == NAMES
    assert blank.inputs == 24


def test_the_generator_does_it_in_five(blank):
    for size, number in (("columns", 4), ("rows", 3)):
        blank.click(size)
        blank.press(str(number))
    blank.click("generate")
    assert_is_the_mark(blank)
    first = blank.map
    assert (blank.inputs, blank.find("generate").item.text) == (5, "Another")
    blank.menu("style", "cave")
    assert blank.map != first
    assert "tunnel" in {zone.terrain for zone in blank.map.zones}


def test_a_grid_is_one_click(blank):
    blank.click("grid")
    assert (len(blank.map.zones), len(blank.map.links)) == (36, 60)
    assert "no barrier" in blank.screen.tabs.inspector().hints.text()


def test_freehand_and_polygon(gm):
    gm.press("F")
    gm.drag((30, 200), (140, 200), (150, 300), (80, 330), (20, 290))
    gm.press("P")
    for corner in ((140, 228), (290, 228), (290, 320), (140, 320), (140, 228)):
        gm.click_at(corner)
    assert gm.map.link("7", "13") and gm.map.link("8", "14") and gm.map.link("13", "14")
    assert polygon(gm.map.zone("13")).intersection(polygon(gm.map.zone("7"))).area < 1


def test_merge_and_knife_keep_the_tokens(gm):
    gm.press("M")
    gm.drag(gm.zone("2"), gm.zone("1"))
    gm.click_at(gm.border("3", "4"))
    assert (len(gm.map.zones), seen(gm.table, "elf")["zone"]) == (10, "2")
    gm.press("K")
    gm.drag((60, -10), (60, 125))
    assert (len(gm.map.zones), seen(gm.table, "elf")["zone"]) == (11, "2")


def test_dragging_a_border_and_a_zone(gm):
    start = gm.border("2", "3")
    beyond = gm.canvas.spot_at(QPointF(start + QPoint(20, 0))).point
    gm.drag(start, start + QPoint(15, 0), start + QPoint(30, 0))
    assert zone_at(gm.map, beyond).id == "2"
    gm.drag(gm.zone("8"), gm.zone("8") + QPoint(0, 110))
    assert cut_off_zones(gm.map) == ["8"]
    assert "Zone 8 can't be reached" in gm.screen.tabs.inspector().hints.text()


def test_the_terrain_brush_and_a_terrain_of_ones_own(gm):
    gm.click_at(gm.zone("7"))
    gm.fill("zone.own_terrain", "Lava")
    gm.press("T", "4")
    gm.drag(gm.zone("2"), gm.zone("4"))
    gm.menu("more", "brush.Lava")
    gm.click_at(gm.zone("5"))
    assert [zone.terrain for zone in gm.map.zones[:7]] == [
        "clearing",
        *["water"] * 3,
        "Lava",
        "clearing",
        "Lava",
    ]


def test_the_barrier_brush_takes_the_borders_that_it_follows(gm):
    gm.press("B", "3")
    gm.drag(*(gm.border(str(n), str(n + 6)) for n in (2, 3, 4)))
    assert barriers(gm) == {("2", "8"): 3, ("3", "9"): 3, ("10", "4"): 3}
    gm.click("barrier.wall")
    gm.click_at(gm.border("1", "2"))
    assert gm.map.link("1", "2") is None


def test_a_link_between_far_zones_with_all_of_eb_5(gm):
    gm.press("L")
    gm.drag(gm.zone("7"), gm.zone("3"))
    gm.press("3")
    gm.fill("link.name", "Cuerda")
    gm.set_number("link.barrier_back", 1)
    for switch in ("link.blocks_sight", "link.secret", "link.impassable"):
        gm.click(switch)
    link = gm.map.link("3", "7")
    assert (link.barrier_from("7"), link.barrier_from("3"), link.name) == (3, 1, "Cuerda")
    assert (link.blocks_sight, link.secret, link.passable) == (True, True, False)
    gm.press("Del")
    assert gm.map.link("3", "7") is None


def test_each_kind_of_link_has_a_look_of_its_own(gm):
    kinds = [
        {"barrier": 2},
        {"barrier": 2, "barrier_back": 0},
        {"passable": False},
        {"blocks_sight": True},
    ]
    kinds += [{"door": "open"}, {"door": "shut"}, {"secret": True}]
    looks = [link_look(gm.map.links[0].but(**kind), DARK, True) for kind in kinds]
    assert len({(look.colour, look.line, look.glyphs, look.number) for look in looks}) == len(kinds)


def test_the_ruler(gm):
    gm.click_at(gm.border("2", "3"))
    gm.press("1", "D")
    gm.drag(gm.zone("1"), gm.zone("4"))
    assert gm.hint == "Zone 1 – Zone 4: Range 3 · Run 4"


def test_several_zones_are_selected_changed_copied_and_pasted(gm):
    gm.drag((-20, -20), (290, 100))
    gm.click_at(gm.zone("8"), SHIFT)
    for switch in ("cover.heavy", "light.dark", "zone.hidden"):
        gm.click(switch)
    gm.fill("zone.note", "Trampa", finish="Esc")
    gm.fill("zone.aspects", "Niebla", finish="Esc")
    gm.press("Ctrl+C")
    gm.hover((600, 360))
    gm.press("Ctrl+V")
    wanted = ("heavy", "dark", True, "Trampa", ("Niebla",))
    changed = [
        z.id for z in gm.map.zones if (z.cover, z.light, z.hidden, z.note, z.aspects) == wanted
    ]
    assert changed == ["1", "2", "8", "13", "14", "15"]
    assert gm.map.link("13", "14") and gm.map.link("14", "15")


def test_deleting_an_occupied_zone_asks_where_its_fighters_go(gm):
    gm.click_at(gm.zone("1"))
    gm.press("Del")
    assert ("Elf" in gm.hint, gm.map.has("1")) == (True, True)
    gm.click_at(gm.zone("9"))
    assert (seen(gm.table, "elf")["zone"], gm.map.has("1")) == ("9", False)


def test_the_map_check_sees_sides_within_bow_range(gm):
    assert "bow range" not in gm.screen.tabs.inspector().hints.text()
    gm.drag(gm.token("orc"), gm.zone("3"))
    assert "Elf starts within bow range of Orc" in gm.screen.tabs.inspector().hints.text()


def test_pan_zoom_and_fit(gm):
    gm.menu("view", "fit")
    home, held = gm.zone("3"), gm.zone("3")
    gm.drag(held, held + QPoint(40, 30), button=RIGHT)
    assert gm.zone("3") == held + QPoint(40, 30)
    held, scale = gm.zone("3"), gm.canvas.drawn.scale
    turn = QWheelEvent(
        held,
        held,
        QPoint(),
        QPoint(0, 120),
        Qt.MouseButton.NoButton,
        PLAIN,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(gm.canvas.viewport(), turn)
    assert gm.canvas.drawn.scale > scale
    assert (gm.zone("3") - held).manhattanLength() <= 3
    gm.press("Home")
    assert gm.zone("3") == home


def look_alike(a, b):
    """But for a few pixels: Qt smooths an edge a little differently where it is clipped."""
    first, second = (np.frombuffer(image.constBits(), np.uint8).astype(int) for image in (a, b))
    return (abs(first - second) > 24).sum() <= 24


def flat(gm):
    gm.window.session.do({"type": "set_look", "flat": True})
    return gm


def assert_nothing_is_stale(gm):
    settle()
    assert not gm.canvas.zoom_preview.is_shown
    canvas = gm.canvas
    at_rest(canvas)
    patched = canvas.grab().toImage()
    canvas.drawn = MapPainter(canvas.drawn.picture, canvas.drawn.scale)
    canvas.backdrop.start_afresh(canvas.drawn)
    at_rest(canvas)
    fresh = canvas.grab().toImage()
    assert look_alike(patched, fresh) if canvas.map.is_painted else patched == fresh


@pytest.mark.parametrize("is_flat", [False, True])
def test_repainting_what_changed_gives_the_same_picture_as_repainting_all(gm, is_flat):
    gm.window.session.do({"type": "set_look", "flat": is_flat})
    far_exit = gm.map.with_zones([gm.map.zone("2").but(exits=((520.0, 60.0),))])
    for edit in (
        {"type": "replace_map", "map": far_exit},
        {"type": "edit_zones", "zones": ["4"], "terrain": "water"},
        {"type": "set_links", "links": [["1", "12"], ["3", "4"]], "barrier": 2, "name": "Cuerda"},
        {"type": "set_links", "links": [["3", "9"]], "barrier_back": 4, "door": "shut"},
        {"type": "edit_zones", "zones": ["9"], "name": "Poza", "terrain": "water"},
        {"type": "delete_zones", "zones": ["12"], "move_to": "1"},
        {"type": "delete_zones", "zones": ["2"], "move_to": "1"},
    ):
        assert gm.window.session.do(edit)
        assert_nothing_is_stale(gm)


@pytest.mark.parametrize(
    ("seed", "edits"),
    [(0, 3), (1, 2), *(pytest.param(seed, 16, marks=pytest.mark.soak) for seed in range(3))],
)
def test_no_edit_or_undo_of_a_map_leaves_a_stale_pixel(open_window, seed, edits):
    gm, chance = open_window(battle(6, 12)), Random(seed)
    gm.window.session.do({"type": "set_look", "flat": seed == 0})
    gm.click("mode.draw")
    for turn in range(edits):
        gm.window.session.do(random_edit(gm.map, chance))
        assert_nothing_is_stale(gm)
        if turn % 4 == 0:
            gm.press("Ctrl+Z")
            assert_nothing_is_stale(gm)


def test_a_zoom_shows_at_once_and_is_then_painted_sharp(fight, qtbot, monkeypatch):
    gm = flat(fight(elf(), orc(zone="6")))

    def colour_of(zone):
        return gm.canvas.viewport().grab().toImage().pixelColor(gm.zone(zone))

    gm.window.session.do({"type": "edit_zones", "zones": ["2"], "terrain": "water"})
    water, was_at = colour_of("2"), gm.zone("2")
    monkeypatch.setattr(zoom_preview, "PAUSE_MS", 60_000)
    gm.press("-", "-", "-", "-")
    assert gm.canvas.zoom_preview.is_shown and (gm.zone("2") - was_at).manhattanLength() > 100
    assert colour_of("2") == water != colour_of("3")
    monkeypatch.setattr(zoom_preview, "PAUSE_MS", 0)
    gm.press("+")
    qtbot.waitUntil(lambda: not gm.canvas.zoom_preview.is_shown)
    assert_nothing_is_stale(gm)


def test_what_a_zoom_out_brings_into_view_has_its_colours_at_once(open_window, monkeypatch):
    gm = open_window(battle(6, 2))
    gm.press(*"+" * 4, "P")
    at_rest(gm.canvas)
    viewport = gm.canvas.viewport()

    def middle(zone):
        return gm.canvas.pixel_of(polygon(zone).centroid.coords[0])

    unseen = [zone for zone in gm.map.zones if not viewport.rect().contains(middle(zone))]
    monkeypatch.setattr(zoom_preview, "PAUSE_MS", 60_000)
    gm.press(*"-" * 3)
    assert gm.canvas.zoom_preview.is_shown
    middles = map(middle, unseen)
    frame = viewport.grab().toImage()
    colours = [frame.pixelColor(at) for at in middles if viewport.rect().contains(at)]
    assert colours and theme.qcolor(theme.GROUND) not in colours


def test_a_long_zoom_out_with_no_pause_shows_what_comes_into_view(fight, monkeypatch):
    gm = flat(fight(elf(), orc(zone="6")))
    monkeypatch.setattr(zoom_preview, "PAUSE_MS", 60_000)
    gm.window.session.do({"type": "edit_zones", "zones": ["5"], "terrain": "water"})
    water = gm.canvas.viewport().grab().toImage().pixelColor(gm.zone("5"))
    gm.press(*"+" * 6, "P")
    assert not gm.canvas.viewport().rect().contains(gm.zone("5"))
    gm.press(*"-" * 8)
    assert gm.canvas.zoom_preview.is_shown
    assert gm.canvas.viewport().grab().toImage().pixelColor(gm.zone("5")) == water


@pytest.mark.parametrize("density", [1.25, 1.5])
def test_an_edit_leaves_no_hairline_at_a_fractional_scale(fight, density):
    def painted(backdrop):
        image = QImage(round(600 * density), round(300 * density), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(density)
        for _stand_in_first in range(2):
            backdrop.scenery_task.finish()
            with QPainter(image) as painter:
                backdrop.draw_ground(painter, QRectF(0, 0, 600, 300), QRectF(0, 0, 600, 300))
        return image

    gm = fight(elf(), orc())
    patched = Backdrop(gm.canvas, gm.canvas.drawn)
    for zone in "2389":
        painted(patched)
        gm.window.session.do({"type": "edit_zones", "zones": [zone], "cover": "heavy"})
        patched.follow(gm.canvas.drawn)
        fresh = painted(Backdrop(gm.canvas, gm.canvas.drawn))
        assert look_alike(painted(patched), fresh)


@pytest.mark.parametrize("pan", [7, 101, 255])
def test_tiles_meet_with_no_row_doubled_at_150_percent(qapp, pan):
    def stripes(painter, _rect):
        painter.resetTransform()
        painter.scale(1 / 1.5, 1 / 1.5)
        for y in range(0, 384, 2):
            painter.fillRect(0, y, 384, 1, QColor("red"))

    tiles = Tiles(QColor("black"), stripes)
    image = QImage(600, 600, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(1.5)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.translate(-pan, -pan)
        tiles.draw(painter, QRectF(pan, pan, 401, 401))
    assert [y for y in range(599) if image.pixel(9, y) == image.pixel(9, y + 1)] == []


@pytest.mark.parametrize("key", ["P", "Home"])
def test_a_step_or_a_fit_does_not_wait_for_a_zoom(fight, monkeypatch, key):
    monkeypatch.setattr(zoom_preview, "PAUSE_MS", 60_000)
    gm = fight(elf(), orc(zone="6"))
    gm.press("+", key)
    assert_nothing_is_stale(gm)


@pytest.mark.parametrize("scale", [0.5, 0.7, 1.5])
@pytest.mark.parametrize("style", get_args(Style))
def test_labels_stay_inside_their_zones_and_clear_of_tokens_and_badges(blank, style, scale):
    table = Table.new({"game": "espiritu"})
    table.do({"type": "generate_map", "style": style})
    ids = [zone.id for zone in table.state.map.zones]
    zones = [ids[n % len(ids)] for n in (*(int(n**0.7) * 2 for n in range(50)), *[21] * 10)]
    for n, zone in enumerate(zones):
        table.do({"type": "add_fighter", "fighter": orc(f"o{n}", zone=zone)})
    drawn = MapPainter(table.game.picture(table.state), scale)
    tokens = [place for _token, place in drawn.tokens.values()]
    badges = list(filter(None, map(drawn.badge_of, marked_seams(drawn.map))))
    labels = {zone: drawn.label(zone) for zone in drawn.map.zones}
    has_raised_zones = any(zone.over for zone in labels)
    assert sum(map(bool, labels.values())) >= (len(ids) // 2 if has_raised_zones else 24)
    for zone, label in labels.items():
        if label:
            box = shapely.box(*(edge / scale for edge in label.rect.getCoords()))
            # A name may be wider than its bridge.
            assert polygon(zone).buffer(0.1).contains(box.centroid if zone.over else box)
            assert not any(map(label.rect.intersects, [*tokens, *badges]))
    for each in (tokens, [label.rect for label in labels.values() if label]):
        assert not any(a.intersects(b) for a, b in combinations(each, 2))
