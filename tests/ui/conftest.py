from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from bosque import Table
from launch import find_chromium
from tests.scenes import scenario
from tests.ui.gm import Gm, Qt, settle
from tools.browser import Chromium
from ui import theme
from ui.app import application
from ui.shell.language import speak
from ui.shell.window import Window
from ui.web.addresses import Address


@pytest.fixture
def usual_theme(qapp):
    """Puts the theme back. That takes a second while a window is open, so the windows go first."""
    application()
    theme.style_widgets()
    usual = qapp.styleSheet()
    yield
    if qapp.styleSheet() != usual:
        theme.apply_theme(light=False)


@pytest.fixture
def open_window(qtbot, usual_theme, monkeypatch, request):
    """The pages beside the map stay open, except in a test that is marked `folding`.

    Bots judge the fight only in one that is marked `judging`. Scenery is painted only when a test
    asks for it with `at_rest`, or is marked `painting`.
    """
    if not request.node.get_closest_marker("painting"):
        monkeypatch.setattr("ui.map.render.backdrop.PAUSE_MS", 10**9)
    if not request.node.get_closest_marker("folding"):
        monkeypatch.setattr("ui.espiritu.screen.ROOMY", 0)
    if not request.node.get_closest_marker("judging"):
        monkeypatch.setattr("ui.espiritu.roster.verdict.PAUSE_MS", 10**9)
    windows = []

    def opened(table=None, size=(1280, 720)):
        window = Window(table)
        windows.append(window)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(*size)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        settle()
        return Gm(window)

    yield opened
    for window in windows:
        window.shut_down()
        window.hide()
        window.deleteLater()
    settle()
    speak("en")  # Qt's own words too.


@pytest.fixture
def fight(open_window):
    """Opens a scene of these fighters on a grid of 6 × 2, whose zones are "1" to "12"."""

    def opened(*fighters, **more):
        table = Table.new(scenario(map={"zones": []}, **more), seed=1)
        table.do({"type": "add_grid", "columns": 6, "rows": 2, "terrain": "clearing"})
        for sheet in fighters:
            table.do(
                {
                    "type": "add_fighter",
                    "fighter": sheet | {"zone": sheet["zone"].replace("z0", "1")},
                }
            )
        return open_window(Table.new(table.export(), seed=1))

    return opened


@pytest.fixture
def blank(open_window):
    return open_window(Table.new({"game": "espiritu"}))


@pytest.fixture
def answer_file_dialog(qapp):
    """Types a path into the next file dialog that opens."""
    timer = QTimer(interval=20)

    def answer(path: Path):
        def type_it():
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QFileDialog):
                timer.stop()
                timer.timeout.disconnect()
                name = dialog.findChild(QLineEdit, "fileNameEdit")
                name.setText(str(path))
                QTest.keyClick(name, Qt.Key.Key_Return)

        timer.timeout.connect(type_it)
        timer.start()
        return path

    yield answer
    timer.stop()


@pytest.fixture(scope="session")
def chromium(qapp):
    if not find_chromium():
        pytest.skip("the phones' page is tested in Chromium, which is not on the PATH")
    # No system trusts the certificate of the Caddy that one test starts on loopback.
    yield (browser := Chromium("--ignore-certificate-errors"))
    browser.close()


@pytest.fixture(autouse=True)
def own_addresses(monkeypatch):
    found = [Address("127.0.0.1", "lo")]
    monkeypatch.setattr("ui.phones.phones.addresses", lambda: list(found))
    return found


@pytest.fixture
def join(chromium, open_window):
    """Opens a seat's own link on a new phone. With no seat, it scans the table's code."""
    players = []

    def joined(gm, seat=None, **phone):
        phones = gm.window.phones
        if not phones.host:
            gm.press("Ctrl+J", "Esc")
        players.append(player := chromium.player(**phone))
        seats = phones.host.seats.values()
        player.open(phones.link(next((p.key.secret for p in seats if p.seat == seat), "")))
        return player

    yield joined
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.faults] == []
