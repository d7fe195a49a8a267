"""Notes are saved as they are typed, are no steps, and keep their earlier versions."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from bosque import Table
from tests.ui.blood_honor.hands import click, sheet
from tests.ui.gm import LEFT, settle

PLACES = [("mode.clan", "notes"), ("who.tomoe", "sheet.notes")]


def notes(table, box):
    return table.state.notes if box == "notes" else table.state.characters["tomoe"].notes


def opened_versions(gm, box):
    QTest.mouseClick(gm.find(f"{box}.versions"), LEFT)
    settle()
    return QApplication.activeModalWidget()


def press(dialog, button):
    QTest.mouseClick(dialog.findChild(QWidget, f"versions.{button}"), LEFT)
    settle()


@pytest.mark.parametrize(("way", "box"), PLACES)
def test_notes_are_saved_at_a_pause_and_undo_passes_them_by(gm, qtbot, way, box):
    click(gm, "start.simple", "pick.isamu", "virtue.prowess", "begin", "undo", way)
    gm.fill(box, "The well is", finish="Space")
    qtbot.waitUntil(lambda: notes(gm.table, box) == "The well is")
    with Table.open(gm.table.autosave.path) as on_disk:
        assert notes(on_disk, box) == "The well is"
    gm.type("dry")
    gm.click("redo")
    assert gm.table.state.risk
    gm.click("undo")
    assert (notes(gm.table, box), gm.table.can_undo) == ("The well is dry", False)


@pytest.mark.parametrize(("way", "box"), PLACES)
def test_an_earlier_version_is_brought_back_as_a_new_one(gm, way, box):
    gm.click(way)
    assert not gm.find(f"{box}.versions").isEnabled()
    gm.fill(box, "Owes a horse", finish="Esc")
    gm.fill(box, "Paid", finish="Esc")
    press(opened_versions(gm, box), "close")
    assert notes(gm.table, box) == "Paid"
    press(opened_versions(gm, box), "bring_back")
    assert notes(gm.table, box) == gm.find(box).toPlainText() == "Owes a horse"
    dialog = opened_versions(gm, box)
    assert dialog.findChild(QWidget, "versions.text").toPlainText() == "Paid"
    press(dialog, "close")
    assert not gm.table.can_undo


def test_notes_undo_no_move_that_the_window_has_yet_to_draw(gm):
    click(gm, "who.tomoe", "sheet.notes")
    gm.type("Wary")
    gm.table.do({"type": "stance", "who": "tomoe", "on_guard": True}, seat="tomoe")
    gm.press("Esc")
    assert sheet(gm, "tomoe").on_guard and "Wary" in sheet(gm, "tomoe").notes
