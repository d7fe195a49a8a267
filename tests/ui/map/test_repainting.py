"""The window paints only what changes, and must look as if it had painted everything."""

from itertools import islice

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent, QImage
from PySide6.QtWidgets import QApplication, QToolTip, QWidget
from ui.widgets.line import Line

from bosque import Table
from bosque.plugins import find_game
from tests.scenes import elf, orc
from tests.ui.gm import settle
from tools.benchmark import inputs
from tools.benchmark.scenes import battle
from ui import chronicle, sprites


def pixels(picture):
    return picture.toImage().convertToFormat(QImage.Format.Format_RGB32)


def assert_no_stale_pixel(window, acts, monkeypatch):
    for number, act in enumerate(acts):
        act()
        settle()
        on_screen = pixels(window.screen().grabWindow(window.winId()))
        with monkeypatch.context() as afresh:
            afresh.setattr(sprites, "_sprites", sprites._Sprites())
            assert on_screen == pixels(window.grab()), f"after input {number}"


def test_after_each_input_of_a_fight_no_pixel_is_stale(open_window, monkeypatch):
    gm = open_window(battle(6, 12))
    assert_no_stale_pixel(gm.window, islice(inputs.fight(gm.window, gm.canvas), 70), monkeypatch)


@pytest.mark.parametrize("game", ["blood-honor", "samurai-sword"])
def test_after_each_step_of_another_game_no_pixel_is_stale(open_window, monkeypatch, game):
    gm = open_window(Table.new(find_game(game).examples()[0].scenario, 1))
    gm.screen.stop()
    assert_no_stale_pixel(gm.window, islice(inputs.any_game(gm.window), 40), monkeypatch)


def test_the_chronicle_follows_undos_and_amendments_past_its_first_page(fight, monkeypatch):
    monkeypatch.setattr(chronicle, "PAGE", 6)
    gm = fight(elf(), orc())

    def shown_and_whole():
        return gm.screen.tabs.chronicle.lines, [gm.table.tell(event) for event in gm.table.log()]

    gm.press(*["P"] * 14)
    gm.menu("menu", "language", "en")  # A new screen, which tells the last page alone.
    shown, whole = shown_and_whole()
    assert 0 < len(shown) < len(whole) and gm.shown("earlier")
    for keys in (["T", "Return"], ["Ctrl+Z"] * 8, ["Ctrl+Y"] * 3, ["T", "Return"]):
        gm.press(*keys)
        shown, whole = shown_and_whole()
        assert shown and shown == whole[-len(shown) :]
    gm.roll("++++")
    while gm.shown("earlier"):
        gm.click("earlier")
    shown, whole = shown_and_whole()
    assert shown == whole and whole[-2].rolls[0].roll.total == 4


def test_a_long_sitting_keeps_only_the_chronicles_last_pages(fight, monkeypatch):
    monkeypatch.setattr(chronicle, "PAGE", 4)
    gm = fight(elf(), orc())
    gm.press(*["P"] * 30)
    shown, whole = (
        gm.screen.tabs.chronicle.lines,
        [gm.table.tell(event) for event in gm.table.log()],
    )
    assert 0 < len(shown) < len(whole) and shown == whole[-len(shown) :] and gm.shown("earlier")


def test_the_map_explains_what_is_under_the_pointer(fight):
    gm = fight(elf(), orc())
    viewport, at = gm.canvas.viewport(), gm.token("orc")
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, at, viewport.mapToGlobal(at)))
    said = QToolTip.text()
    QToolTip.hideText()
    assert "Orc" in said


@pytest.mark.parametrize(
    ("width", "places"),
    [(220, [(0, 50), (60, 50), (120, 100)]), (95, [(0, 25), (35, 0), (45, 50)])],
)
def test_a_line_gives_spare_room_to_one_and_takes_what_it_lacks_from_all(qtbot, width, places):
    line, parts = Line(20, gap=10), [QWidget() for _n in range(4)]
    qtbot.addWidget(line)
    line.hold(*parts)
    line.resize(width, 20)
    line.show_only((parts[3], 10))
    line.show_only(*zip(parts, (50, None, 100), strict=False))
    assert [(part.x(), part.width()) for part in parts if not part.isHidden()] == places
