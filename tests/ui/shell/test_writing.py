"""The box that saves as it is typed, and the dialog of earlier versions."""

from datetime import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from bosque.storage.documents import Document, Version
from ui.app import application
from ui.widgets import TextBox, column
from ui.widgets.versions import versions_item


@pytest.fixture
def window(qtbot):
    application()
    qtbot.addWidget(window := QWidget())
    window.resize(900, 600)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return window


def test_a_pause_saves_and_leaves_the_typing_as_it_was(window, qtbot):
    saved = []

    def store(text):
        saved.append(text.strip())
        box.present(text.strip())

    window.setLayout(column(box := TextBox("notes", "", store, saves_as_typed=True)))
    box.show()
    box.setFocus()
    QTest.keyClicks(box, "The well is ")
    QTest.keyClick(box, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert saved == []
    qtbot.waitUntil(lambda: saved == ["The well is"])
    box.present("The well is")
    assert (box.toPlainText(), box.textCursor().selectedText()) == ("The well is ", " ")
    box.clearFocus()
    box.present("The well is")
    assert (box.toPlainText(), saved) == ("The well is ", ["The well is"])
    box.setFocus()
    QTest.keyClick(box, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: saved == ["The well is", ""])
    box.present("Other words")
    assert box.toPlainText() == "Other words"


def test_an_earlier_version_is_read_and_brought_back(window):
    first, second = Document(title="Well", text="<b>Dry</b>"), Document(text="Poisoned\nby Aki")
    at, brought = datetime(2026, 3, 4, 21, 5), []
    later = (second, second.but(shared=True), Document(), Document(text="Sweet"))
    versions = (Version(None, first), *(Version(at, each) for each in later))
    assert not versions_item("old", window, lambda: versions[-2:], brought.append).enabled
    versions_item("old", window, lambda: versions, brought.append).run()
    dialog = QApplication.activeModalWidget()
    rows, text, back = (
        dialog.findChild(QWidget, f"versions.{name}") for name in ("list", "text", "bring_back")
    )
    listed = [rows.item(n).text() for n in range(rows.count())]
    assert listed == ["4 Mar 2026, 21:05 · Poisoned by Aki", "Earlier · Well <b>Dry</b>"]
    QTest.keyClick(rows, Qt.Key.Key_Down)
    QTest.keyClicks(text, "no")
    assert text.toPlainText() == "Well\n\n<b>Dry</b>"
    QTest.mouseClick(back, Qt.MouseButton.LeftButton)
    assert (brought, QApplication.activeModalWidget()) == ([first], None)
