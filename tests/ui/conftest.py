from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from bosque import Table
from tests.scenes import scenario
from tests.ui.gm import Gm, Qt, settle
from ui.app import application
from ui.shell.window import Window


@pytest.fixture
def open_window(qtbot, monkeypatch, request):
    """The pages beside the map stay open, except in a test that is marked `folding`."""
    application()
    if not request.node.get_closest_marker("folding"):
        monkeypatch.setattr("ui.espiritu.screen.ROOMY", 0)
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
