import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bosque import Table
from bosque.model import LONGEST_PROSE
from rules.espiritu.writing.notebook import notebook_of
from tests.ui.gm import LEFT

BLUE = "#2040f0"


@pytest.fixture
def gm(open_window):
    return open_window(size=(1440, 900))


def open_note(gm):
    return gm.screen.tabs.notebook().note


def click_link(gm, words):
    reader = gm.find("note")
    found = reader.document().find(words)
    found.setPosition(found.selectionStart() + 1)
    gm.click("note", reader.cursorRect(found).center() + QPoint(2, 0))


def write(gm, text):
    gm.click("note.edit")
    gm.find("note.text").setPlainText(text)
    gm.press("Esc")


def blue_picture():
    picture = QImage(600, 300, QImage.Format.Format_RGB32)
    picture.fill(BLUE)
    return picture


def has_blue(image):
    points = ((x, y) for x in range(0, image.width(), 9) for y in range(0, image.height(), 9))
    return any(
        image.pixelColor(*at).blue() > 200 > image.pixelColor(*at).green() + 99 for at in points
    )


def test_links_lead_on_and_back(gm):
    click_link(gm, "Running this campaign")
    click_link(gm, "The horn")
    assert open_note(gm).title == "The horn"
    gm.click("note.back")
    assert open_note(gm).title == "Running this campaign"


def test_typing_in_a_page_plays_nothing_and_a_link_to_nothing_makes_a_page(gm):
    gm.click("note.edit")
    gm.type(" Call [[Oak lore]]")
    gm.click("note.done")
    assert gm.mode == "talk" and gm.map.note.endswith("Call [[Oak lore]]")
    click_link(gm, "Oak lore")
    gm.type("Old")
    gm.press("Esc")
    assert (open_note(gm).title, open_note(gm).text) == ("Oak lore", "Old")
    assert not gm.table.can_undo


def test_a_page_is_saved_as_it_is_typed(gm, qtbot):
    gm.click("note.edit")
    gm.type(" More ")
    qtbot.waitUntil(lambda: gm.map.note.endswith("More"))
    gm.type("words")
    assert gm.find("note.text").toPlainText().endswith("More words")


def test_an_earlier_version_is_read_and_brought_back(gm):
    first = gm.map.note
    write(gm, "A slip")
    QTest.mouseClick(gm.find("note.versions"), LEFT)
    assert first in gm.find("versions.text").toPlainText()
    gm.click("versions.bring_back")
    assert gm.map.note == first


def test_a_removed_page_and_a_note_whose_subject_is_gone_can_be_had_back(gm):
    def open_listed(title):
        gm.fill("notes.search", title)
        assert open_note(gm).kind == "gone"
        gm.click("note.restore")

    click_link(gm, "The horn")
    gm.click("note.remove")
    assert "the-horn" not in gm.table.campaign()["pages"]
    gm.click("note.all")
    open_listed("The horn")
    assert "nine hundred" in gm.table.campaign()["pages"]["the-horn"]["text"]
    gm.menu("menu.maelor", "remove")
    gm.click("note.all")
    open_listed("Maelor")
    texts = {page["title"]: page["text"] for page in gm.table.campaign()["pages"].values()}
    assert "called the watch away" in texts["Maelor"]


@pytest.mark.folding
def test_it_stays_open_in_a_fight_on_a_small_screen(open_window):
    gm = open_window(size=(1280, 720))
    gm.menu("move_party", "scene.1")
    gm.press("P")
    assert gm.mode == "play" and "Mist lies on the river" in gm.find("note").toPlainText()


def test_a_pasted_picture_is_kept_in_the_file_and_shown_on_the_tv(gm, tmp_path):
    QApplication.clipboard().setImage(blue_picture())
    gm.click("note.theirs")
    gm.click("note.edit")
    gm.press("Ctrl+V", "Esc")
    assert has_blue(gm.find("note").grab().toImage())
    gm.menu("note.share", "everyone")
    gm.click("note.show")
    assert has_blue(gm.window.players.handout)
    gm.table.save_copy(tmp_path / "copy.bosque")
    with Table.open(tmp_path / "copy.bosque") as copy:
        assert copy.images.read(*copy.export()["pictures"])


def test_nothing_is_loaded_from_outside_the_file(gm, tmp_path):
    blue_picture().save(str(path := tmp_path / "outside.png"))
    write(gm, f'![Map](<{path.as_posix()}>) ![]({path.as_uri()})\n\n<img src="{path}"> <b>x</b>')
    assert not has_blue(gm.find("note").grab().toImage())
    assert gm.find("note").toPlainText().startswith("[Map]")
    assert "<b>x</b>" in gm.find("note").toPlainText()


def test_a_page_that_is_too_long_is_saved_whole(gm):
    write(gm, "¤ " * LONGEST_PROSE)
    assert "A page holds" in gm.window.toast.message.text()
    notes = notebook_of(gm.table).notes.values()
    assert sum(note.text.count("¤") for note in notes) == LONGEST_PROSE


def test_a_page_is_made_and_renamed_from_the_list(gm):
    gm.click("note.all")
    gm.fill("notes.search", "Omens")
    gm.press("Esc")
    gm.fill("note.title", "Portents")
    assert notebook_of(gm.table).named("Omens").title == "Portents"


def test_ctrl_k_finds_a_note_a_rule_and_a_line_of_another_scene(gm):
    def look_for(words):
        gm.press("Ctrl+K")
        gm.type(words)
        gm.press("Return")

    gm.table.do_in(2, {"type": "narrate", "text": "Un sueño extraño"})
    look_for("nine hundred years")
    assert open_note(gm).title == "The horn"
    look_for("eb-33")
    assert "1, 2 or 4" in gm.warning
    look_for("sueno")
    assert gm.table.scene == 2
    assert [line.text for line in gm.chronicle] == ["Un sueño extraño"]
