"""The first-start campaign in the window."""

import pytest
from PySide6.QtWidgets import QApplication

from bosque.model import LONGEST_PROSE


@pytest.fixture
def gm(open_window):
    return open_window(size=(1440, 900))


def paste(gm, text):
    QApplication.clipboard().setText(text)
    gm.press("Ctrl+V")


def test_what_a_page_cannot_hold_goes_on_in_a_new_one(gm):
    words = [f"w{n}" for n in range(9000)]
    before = set(gm.table.campaign()["pages"])
    gm.click("note.all")
    gm.click("notes.new")
    paste(gm, " ".join(words))
    gm.press("Esc")
    pages = [page for id, page in gm.table.campaign()["pages"].items() if id not in before]
    assert [page["title"] for page in pages] == ["New page", "New page (2)", "New page (3)"]
    assert " ".join(page["text"] for page in pages).split() == words


def test_a_box_never_shows_more_than_can_be_saved(gm):
    gm.screen.fighters.edit("lirael")
    box = gm.find("sheet.notes")
    box.setFocus()
    box.setPlainText("Short")
    paste(gm, "x" * LONGEST_PROSE)
    box.clearFocus()
    assert gm.warning
    assert box.toPlainText() == gm.table.state.fighter("lirael").notes == "Short"


def test_new_scenes_of_one_kind_are_numbered(gm):
    for _scene in range(3):
        gm.menu("scenes", "new_scene", "talk")
    names = [scene.name for scene in gm.table.scenes()[-3:]]
    assert names == ["A scene of talk", "A scene of talk 2", "A scene of talk 3"]
