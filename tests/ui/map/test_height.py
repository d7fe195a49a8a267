"""Levels, bridges and chasms, drawn with the mouse and the keys."""

import pytest
import shapely
from PySide6.QtCore import Qt

from bosque import Table
from maps.shapes import polygon, zone_at
from maps.spans import span_between
from tests.maps.test_edits import box
from tests.scenes import elf, scenario, seen
from tests.ui.gm import RIGHT
from ui.map.descriptions import zone_in_full

ALT = Qt.KeyboardModifier.AltModifier
ON_THE_BRIDGE = (330, 210)


@pytest.fixture
def gm(open_window):
    """A river two levels down, with zone 1 as a bridge over it."""
    names = {"west": 0, "river": 200, "east": 400}
    zones = [{"id": key, "shape": box(left, 0, left + 200, 300)} for key, left in names.items()]
    links = [{"a": "west", "b": "river"}, {"a": "river", "b": "east"}]
    gm = open_window(Table.new(scenario(elf(zone="river"), map={"zones": zones, "links": links})))
    gm.click("mode.draw")
    gm.press("H", "0", "Down", "Down")
    gm.click_at((300, 30))
    gm.press("E")
    gm.drag((100, 200), (500, 200))
    gm.press("V", "Esc")
    return gm


def ground(gm):
    return shapely.unary_union([polygon(zone) for zone in gm.map.zones if not zone.over]).area


def selected(gm):
    return gm.screen.editor.zones


def test_a_ravine_with_a_bridge_and_a_lookout(gm):
    gm.press("E", "2")
    gm.drag((30, 20), (130, 110))
    heights = [(zone.level, zone.over) for zone in gm.map.zones]
    assert heights == [(0, None), (-2, None), (0, None), (0, "river"), (1, "west")]
    assert [zone.name for zone in gm.map.zones if zone.over] == ["Bridge", "Platform"]
    assert gm.map.link("river", "west").barrier_from("river") == 4
    told = zone_in_full(gm.canvas.drawn.picture, gm.map.zone("2"))
    assert "level +1, over west" in told and "west (Ladder" in told


def test_a_ladder_can_be_clicked_though_it_has_no_barrier(gm):
    gm.press("E", "2")
    gm.drag((30, 20), (130, 110))
    gm.window.session.do({"type": "set_links", "links": [["2", "west"]], "barrier": 0})
    gm.press("V")
    gm.click_at(span_between(gm.map.zone("2"), gm.map.zone("west"))[1])
    assert gm.screen.editor.borders == [("2", "west")]


def test_a_brush_passes_beneath_a_bridge(gm):
    gm.press("T", "4")
    gm.drag((300, 20), ON_THE_BRIDGE, (300, 280))
    assert [gm.map.zone(key).terrain for key in ("river", "1")] == ["water", "planks"]
    gm.press("B", "5")
    gm.drag((200, 20), (200, 280))
    assert [gm.map.link("west", key).barrier for key in ("river", "1")] == [5, 0]


def test_the_zone_beneath_is_reached_beside_the_bridge_or_through_it(gm):
    for point, zone in (((200, 200), "1"), ((370, 280), "river"), (ON_THE_BRIDGE, "1")):
        gm.click_at(point)
        assert selected(gm) == [zone]
    gm.click_at(ON_THE_BRIDGE, ALT)
    assert selected(gm) == ["river"]
    gm.click_at(ON_THE_BRIDGE, button=RIGHT)
    gm.choose("beneath.river")
    assert selected(gm) == ["river"]


def test_the_side_panel_sets_the_level_and_what_a_zone_lies_over(gm):
    gm.click_at(ON_THE_BRIDGE)
    gm.set_number("zone.level", 1)
    assert gm.map.link("west", "1").barrier_from("west") == 2
    gm.menu("zone.over", "")
    assert (gm.map.zone("1").over, len(gm.map.zones)) == (None, 5)


def test_the_side_panel_sets_a_way_and_hands_a_barrier_back(gm):
    gm.click_at((200, 30))
    gm.click("way.stair")
    assert gm.map.link("west", "river").barrier_from("river") == 2
    gm.press("7")
    assert not gm.find("link.by_level").item.on
    gm.click("link.by_level")
    gm.click("way.stair")
    assert gm.map.link("west", "river").barrier_from("river") == 4


def test_deleting_leaves_a_hole_or_a_chasm_only_if_asked(gm):
    gm.drag(gm.token("elf"), ON_THE_BRIDGE)
    gm.click_at((300, 30))
    gm.press("Del")
    assert (gm.map.has("river"), ground(gm)) == (False, pytest.approx(600 * 300, 0.001))
    gm.press("Ctrl+Z")
    gm.click_at((300, 30))
    gm.press("Shift+Del")
    assert zone_at(gm.map, (300, 30)) is None
    gm.press("Ctrl+Z")
    gm.click_at((300, 30))
    gm.click("chasm")
    assert (gm.map.zone("river").terrain, gm.map.zone("river").level) == ("chasm", -3)


def test_deleting_a_bridge_asks_nothing(gm):
    gm.drag(gm.token("elf"), ON_THE_BRIDGE)
    gm.click_at((215, 200))
    gm.press("Del")
    assert (gm.map.has("1"), seen(gm.table, "elf")["zone"]) == (False, "river")


def test_a_copied_bridge_is_pasted_over_the_river_under_the_pointer(gm):
    gm.click_at(ON_THE_BRIDGE)
    gm.press("Ctrl+C")
    gm.hover((300, 100))
    gm.press("Ctrl+V")
    assert (gm.map.zone("2").over, bool(gm.map.link("2", "east"))) == ("river", True)
