"""The window paints only what changes, and must look as if it had painted everything."""

from itertools import islice

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QColor, QHelpEvent, QImage
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from bosque import Table
from bosque.plugins import find_game
from tests.scenes import elf, orc
from tests.ui.gm import at_rest, settle
from tools.benchmark import inputs
from tools.benchmark.scenes import battle
from ui.map.render.tiles import TILE
from ui.map.view import MapView


def pixels(picture):
    return picture.toImage().convertToFormat(QImage.Format.Format_RGB32)


def assert_no_stale_pixel(window, acts):
    for number, act in enumerate(acts):
        act()
        settle()
        for view in filter(MapView.isVisible, window.findChildren(MapView)):
            at_rest(view)
        on_screen = pixels(window.screen().grabWindow(window.winId()))
        assert on_screen == pixels(window.grab()), f"after input {number}"


def test_after_each_input_of_a_fight_no_pixel_is_stale(open_window):
    gm = open_window(battle(6, 12))
    assert_no_stale_pixel(gm.window, islice(inputs.fight(gm.window, gm.canvas), 70))


@pytest.mark.parametrize("game", ["blood-honor", "samurai-sword"])
def test_after_each_step_of_another_game_no_pixel_is_stale(open_window, game):
    gm = open_window(Table.new(find_game(game).examples()[0].scenario, 1))
    gm.screen.stop()
    assert_no_stale_pixel(gm.window, islice(inputs.any_game(gm.window), 40))


def test_the_map_explains_what_is_under_the_pointer(fight):
    gm = fight(elf(), orc())
    viewport, at = gm.canvas.viewport(), gm.token("orc")
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, at, viewport.mapToGlobal(at)))
    said = QToolTip.text()
    QToolTip.hideText()
    assert "Orc" in said


@pytest.mark.parametrize("past", [-1, 0, 1])
def test_the_last_row_and_column_are_painted_where_a_new_tile_begins(fight, past):
    canvas = fight(elf(), orc()).canvas
    viewport = canvas.viewport()
    corner = canvas.mapToScene(viewport.rect().bottomRight()).toPoint()
    canvas.pan(QPoint(past - corner.x() % TILE, past - corner.y() % TILE))
    frame = QImage(viewport.size(), QImage.Format.Format_RGB32)
    frame.fill(before := QColor("magenta"))
    viewport.render(frame, renderFlags=QWidget.RenderFlag.DrawChildren)
    right, bottom = frame.width() - 1, frame.height() - 1
    assert before not in (frame.pixelColor(right, 5), frame.pixelColor(5, bottom))
