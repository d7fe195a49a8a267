import json
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMessageBox

from bosque import Table
from tests.scenes import elf, marked, orc, scenario, seen, shifts, turn
from ui.files import dialogs


def test_from_nothing_to_a_taken_out_and_back_after_closing(open_window):
    gm = open_window()
    gm.press("Ctrl+N")
    gm.click("new.espiritu.4")
    assert gm.map.zones == ()

    gm.press("R")
    gm.drag((100, 200), (300, 400))
    gm.drag((290, 200), (500, 400))
    gm.drag((508, 200), (700, 400))
    gm.press("V")
    gm.click_at(gm.border("2", "3"))
    gm.press("2")
    gm.click_at(gm.zone("2"))
    gm.fill("zone.name", "Vado")
    gm.click("zone.water")
    assert [(link.pair, link.barrier) for link in gm.map.links] == [
        (("1", "2"), 0),
        (("2", "3"), 2),
    ]
    assert (gm.map.zone("2").name, gm.map.zone("2").terrain) == ("Vado", "water")

    for button, name, skill, rank in (
        ("add_elf", "Lirael", "combate", 4),
        ("add_foe", "Gruk", "atletismo", 1),
    ):
        gm.click(button)
        gm.type(name)
        gm.press("Return")
        gm.menu(f"slot.{rank}", skill)
        gm.press("Esc")
    gm.drag(gm.token("elf"), gm.zone("1"))
    assert [(f["name"], f["zone"]) for f in gm.table.view()["fighters"].values()] == [
        ("Lirael", "1"),
        ("Gruk", "2"),
    ]

    gm.click("mode.play")
    gm.click_at(gm.token("foe"))
    gm.roll("++0-", 0)
    gm.press("Return", "P")
    assert (seen(gm.table, "elf")["zone"], marked(gm.table, "foe")) == ("2", [3])
    gm.click_at(gm.token("foe"))
    gm.roll("+3", "-1")
    gm.press("Return")
    assert shifts(gm.table) == 8, "Enter must not choose a fall for someone who could be saved"
    gm.click("way.stress")
    gm.click("fate.captured")
    assert (seen(gm.table, "foe")["out"], seen(gm.table, "foe")["fate"]) == (True, "captured")

    gm.press("Ctrl+Z", "Ctrl+Z")
    before = gm.table.view(), gm.table.log()
    assert shifts(gm.table) == 8
    assert gm.window.close()

    again = open_window()
    assert (again.table.view(), again.table.log()) == before
    again.click("redo")
    assert seen(again.table, "foe")["out"]


def test_the_first_start_is_a_campaign_ready_to_play(open_window):
    gm = open_window()
    gm.press("C", "P")
    assert (gm.table.name, turn(gm.table)) == ("The council in the oak", "lirael")
    assert gm.table.autosave.path.is_file()


def test_a_last_game_that_is_gone_is_said_so(open_window):
    first = open_window()
    first.window.close()
    first.table.autosave.path.write_bytes(b"junk")
    again = open_window()
    assert "can't be opened" in again.window.trouble.message
    assert first.table.autosave.path.read_bytes() == b"junk"


def test_the_language_switches_at_once_and_is_remembered(open_window):
    gm = open_window()
    gm.press("C", "E")
    gm.click("tab.chronicle")
    gm.menu("menu", "language", "es")
    assert gm.screen.modes.play.bar.words.title.text() == "Turno de Lirael"
    assert [line.text for line in gm.chronicle][-1] == "Nariel espera"
    assert type(gm.window.settings).load().language == "es"


def test_a_copy_an_export_and_recent_games(fight, answer_file_dialog, tmp_path):
    gm = fight(elf(), orc())
    gm.fill("title", "Uno")
    gm.press("P")
    first = gm.table.autosave.path
    answer_file_dialog(tmp_path / "copy")
    gm.menu("menu", "save_copy")
    exported = answer_file_dialog(tmp_path / "scene.json")
    gm.menu("menu", "export_scenario")
    with Table.open(tmp_path / "copy.bosque") as copy:
        assert copy.log() == gm.table.log()
    written = exported.read_bytes()
    answer_file_dialog(exported)
    gm.menu("menu", "open")
    gm.press("P", "P")
    assert (gm.table.name, gm.table.autosave.path != first, exported.read_bytes()) == (
        "Uno",
        True,
        written,
    )
    gm.menu("menu", "recent", str(first))
    assert (gm.table.autosave.path, turn(gm.table)) == (first, "orc")


def test_a_bad_file_leaves_the_game_as_it_was(fight, tmp_path):
    gm = fight(elf(), orc())
    before = gm.table.autosave.path, gm.table.view()
    (tmp_path / "bad.json").write_text(json.dumps(scenario(orc(zone="luna"))))
    gm.drop(tmp_path / "bad.json")
    assert "no zone “luna”" in gm.warning
    assert (gm.table.autosave.path, gm.table.view()) == before


def test_restarting_the_scene_can_be_undone(fight):
    gm = fight(elf(), orc())
    gm.click_at(gm.zone("2"))
    gm.press("Return", "Ctrl+R")
    assert (seen(gm.table, "elf")["zone"], turn(gm.table)) == ("1", "elf")
    gm.press("Ctrl+Z")
    assert seen(gm.table, "elf")["zone"] == "2"


def test_a_file_that_vanishes_warns_until_it_is_saved_elsewhere(
    fight, answer_file_dialog, tmp_path
):
    gm = fight(elf(), orc())
    gm.table.autosave.path.unlink()
    gm.press("P")
    answer_file_dialog(tmp_path / "rescued.bosque")
    gm.click("save_elsewhere")
    assert (gm.table.autosave.path.name, turn(gm.table), gm.shown("save_elsewhere")) == (
        "rescued.bosque",
        "orc",
        [],
    )


@pytest.mark.parametrize("answer", ["Save", "Discard", "Cancel"])
def test_quitting_an_unsaved_game_asks_first(fight, answer_file_dialog, tmp_path, answer):
    def reply():
        button = QApplication.activeModalWidget().button(QMessageBox.StandardButton[answer])
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    gm = fight(elf(), orc())
    gm.table.autosave.path.unlink()
    gm.press("P")
    rescued = answer_file_dialog(tmp_path / "rescued.bosque")
    QTimer.singleShot(0, reply)
    gm.press("Ctrl+Q")
    assert (gm.window.isVisible(), rescued.exists()) == (answer == "Cancel", answer == "Save")
    if answer == "Save":
        with Table.open(rescued) as table:
            assert turn(table) == "orc"


def test_a_file_dialog_starts_at_home_when_its_folders_are_gone(fight, tmp_path, monkeypatch):
    def look():
        dialog = QApplication.activeModalWidget()
        seen.extend([dialog.directory().path(), dialog.findChild(QLineEdit, "fileNameEdit").text()])
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    gm, seen = fight(elf(), orc()), []
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(dialogs, "_last_folder", tmp_path / "gone")
    QTimer.singleShot(0, look)
    gm.press("Ctrl+O")
    assert seen == [str(tmp_path), ""]


def test_text_being_typed_is_saved_on_closing(fight):
    gm = fight(elf(), orc())
    gm.click("tab.sheet")
    gm.click("sheet.notes")
    gm.type("Owes a life")
    gm.window.close()
    with Table.open(gm.table.autosave.path) as table:
        assert table.state.fighter("elf").notes == "Owes a life"


def test_a_name_stays_text(fight):
    name = "<b>A&B</b> {0}"
    gm = fight(elf(), orc(sheet={"name": name}))
    gm.press("A")
    assert gm.screen.modes.play.bar.words.title.text() == f"Elf attacks {name}"
    gm.roll(0, 0)
    assert gm.chronicle[0].text == f"Elf attacks {name}"
    assert "&lt;b&gt;A&amp;B" in gm.screen.roster.order.index_of("orc").data(
        Qt.ItemDataRole.ToolTipRole
    )
    assert all(button.shortcut().isEmpty() for button in gm.window.findChildren(QAbstractButton))


def test_the_window_starts_without_what_is_slow_to_import(blank):
    """The first window leaves settings and a game for the second to read."""
    blank.window.shut_down()
    script = "import sys, ui.app; ui.app.open_window(None).shut_down(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    slow = {"aiohttp", "bs4", "markdown_it", "PIL", "qtpy", "segno", "ui.web.blocks"}
    slow |= {"maps.importers.foundry", "ui.espiritu.sheet.page"}
    assert ("ui.espiritu.screen" in loaded, loaded & slow) == (True, set())


def test_no_part_of_a_screen_flashes_as_a_window_of_its_own(open_window, qapp):
    """It would take the keyboard from the main window."""
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(watched)
            return False

    qapp.installEventFilter(watcher := Watcher())
    gm = open_window()
    gm.press("Ctrl+N")
    gm.click("new.espiritu.4")
    qapp.removeEventFilter(watcher)
    assert shown == [gm.window]
