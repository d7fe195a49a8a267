"""What each system's desktop asks of the window."""

import os
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QAction, QFileOpenEvent, QNativeGestureEvent, QPointingDevice, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from bosque import __version__
from tests.scenes import elf, orc, scene
from tests.ui.gm import PLAIN, Qt, settle
from tools.browser import until
from ui.settings import home
from ui.shell import mac
from ui.shell.about import LICENCES
from ui.shell.manual import FOLDER
from ui.shell.single_instance import SingleInstance
from ui.widgets.item import flattened

ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


@pytest.fixture
def other(tmp_path):
    scene(elf("other"), title="The other").save_copy(path := tmp_path / "¿Otra #1.bosque")
    return path


@pytest.fixture
def on_a_mac(monkeypatch):
    monkeypatch.setattr(mac, "ON_MAC", True)


@pytest.mark.parametrize("module", ["ui", "ui.windowed"])
def test_a_second_start_hands_its_file_to_the_window_that_is_open(fight, other, module):
    gm = fight(elf(), orc())
    with closing(SingleInstance()) as instance:
        assert not instance.pass_on_or_listen(None)
        instance.open_requested.connect(gm.window.come_forward)
        second = subprocess.Popen([sys.executable, "-m", module, other.name], cwd=other.parent)
        try:
            until(lambda: second.poll() is not None)
        finally:
            second.kill()
    assert (second.returncode, gm.table.name, gm.window.unsaved) == (0, "The other", None)


def test_the_game_that_is_open_is_only_brought_forward(open_window, other):
    gm = open_window(other)
    table = gm.table
    gm.window.showMinimized()
    gm.window.come_forward(other)
    assert gm.table is table and not gm.window.isMinimized() and not gm.window.unsaved


def test_a_file_waits_for_a_question_about_the_open_game(fight, other):
    gm = fight(elf(), orc())
    (question := QDialog(gm.window)).open()
    gm.window.come_forward(other)
    assert gm.table.name != "The other"
    question.close()
    until(lambda: gm.table.name == "The other")


def test_with_no_console_a_bad_file_is_explained_in_the_window(open_window, tmp_path):
    (tmp_path / "a.json").write_text("{")
    assert "not valid JSON" in open_window(tmp_path / "a.json").window.files.trouble[0]


def test_a_small_screen_at_150_percent_holds_the_whole_window(open_window, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _screen: QSize(910, 472))
    assert open_window(size=(100, 100)).window.size() == QSize(890, 412)


@pytest.mark.parametrize("box", [None, "title", "quick_foes"])
def test_a_spanish_keyboard_gives_no_orders(fight, box):
    gm = fight(elf(), orc())
    if box:
        gm.press("Ctrl+1")
        gm.click(box)
    before = (gm.table.changes.count, gm.mode)
    for key, text, modifiers in (
        *((Qt.Key(ord(k)), sign, ALT_GR) for k, sign in zip("123E", "|@#€", strict=True)),
        (Qt.Key.Key_E, "€", PLAIN),
        (Qt.Key.Key_Dead_Acute, "", PLAIN),
        (Qt.Key.Key_Aacute, "á", PLAIN),
        (Qt.Key.Key_Ntilde, "ñ", PLAIN),
    ):
        gm.strike(key, text, modifiers)
    settle()
    assert (gm.table.changes.count, gm.mode, QApplication.activeModalWidget()) == (*before, None)
    assert not box or "|@#€€áñ" in gm.find(box).text()


def test_finder_hands_over_a_file(on_a_mac, fight, other):
    gm = fight(elf(), orc())
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(other)))
    assert gm.table.name == "The other"


def test_a_mac_has_a_menu_bar_with_roles_and_its_own_keys(on_a_mac, fight):
    gm = fight(elf(), orc())
    gm.menu("menu", "language", "es")
    menu, Role = gm.window.menu_bar.menu, QAction.MenuRole
    roles = {each.objectName(): each.menuRole() for each in menu.actions()}
    assert (roles.pop("about"), roles.pop("quit")) == (Role.AboutRole, Role.QuitRole)
    assert (set(roles.values()), menu.title()) == ({Role.NoRole}, "Partida")
    gm.press("Shift+F1")
    guide = gm.find("manual").toPlainText()
    assert "⌘K" in guide and "Ctrl+" not in guide


def test_each_function_key_has_a_menu_item(fight):
    window = fight(elf(), orc()).window
    menus = flattened([*window.menus.main_items(), window.menus.players_item()])
    offered = {key for item in menus for key in item.keys}
    assert offered >= {"F1", "Shift+F1", "F4", "F5", "F6", "F7", "F8", "F9", "F11"}


def test_a_pinch_zooms_the_map(fight):
    canvas = fight(elf(), orc()).canvas
    before, at = canvas.drawn.scale, QPointF(canvas.viewport().rect().center())
    pad, pinch = QPointingDevice.primaryPointingDevice(), Qt.NativeGestureType.ZoomNativeGesture
    QApplication.sendEvent(
        canvas.viewport(), QNativeGestureEvent(pinch, pad, 2, at, at, at, 0.25, QPointF())
    )
    assert canvas.drawn.scale == pytest.approx(1.25 * before)


def test_about_has_the_version_the_licences_and_the_plugin_folder(fight, monkeypatch):
    opened = []
    monkeypatch.setattr("ui.shell.about.QDesktopServices.openUrl", opened.append)
    gm = fight(elf(), orc())
    gm.menu("menu", "about")
    texts = []
    for path in LICENCES.values():
        gm.click(f"manual.{path.stem}")
        texts.append(gm.find("manual").toPlainText())
    for words in ("Spirit of the Century, Copyright 2006", "GNU LESSER", "SIL OPEN FONT"):
        assert any(words in text for text in texts)
    assert (FOLDER.parent / "LICENSE").read_bytes() == LICENCES["Bosque (MIT)"].read_bytes()
    assert f"Bosque {__version__}" in [each.text() for each in gm.window.page.findChildren(QLabel)]
    gm.click("plugin_folder")
    assert os.path.samefile(opened[0].toLocalFile(), home() / "plugins")  # noqa: PTH121


def test_keys_that_reach_the_players_window_go_on_to_the_gm(fight):
    gm = fight(elf(), orc())
    gm.press("F5")
    QTest.keyClick(gm.window.players, Qt.Key.Key_P)
    assert gm.table.state.turn == "orc"
