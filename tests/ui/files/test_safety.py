"""Crashes, damage, full disks and second copies: nothing is lost."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from bosque import Table
from rules.espiritu import Espiritu
from tests.scenes import elf, orc, passes, scenario, scene, turn
from tools import kills
from ui.app import report_faults_in
from ui.cli.commands import main
from ui.files import watchdog
from ui.files.backups import back_up, backups_of, changed_since_backup
from ui.settings import home


@pytest.fixture
def watchful(monkeypatch):
    monkeypatch.setattr(watchdog, "WATCH_MS", 5)
    for wait in ("PAUSE", "RETRY_EVERY"):
        monkeypatch.setattr(watchdog, wait, 0)


def played_and_closed(fight):
    gm = fight(elf(), orc())
    gm.press("P")
    gm.window.close()
    return gm.table.autosave.path, gm.table.log()


@pytest.mark.parametrize("times", [1, pytest.param(3, marks=pytest.mark.soak)])
def test_a_killed_window_loses_no_confirmed_step(tmp_path, times):
    assert kills.kill(tmp_path, times)["confirmed_steps"] > 0


def test_backups_roll_and_keep_the_first_of_each_day(tmp_path):
    game, moment, noon = tmp_path / "a.bosque", scene(elf()).checkpoint(), datetime(2026, 3, 1, 12)
    times = [noon + timedelta(days=day, minutes=n) for day in range(12) for n in range(4)]
    for now in times:
        back_up(game, moment, now)
    assert {backup.made for backup in backups_of(game)} == {*times[-10:], *times[8::4]}


def test_a_backup_is_restored_as_a_new_game(fight, qtbot, watchful):
    gm = fight(elf(), orc())
    first = gm.table.autosave.path
    qtbot.waitUntil(lambda: bool(backups_of(first)))
    gm.press("P")
    gm.menu("menu", "backups", "backup.0")
    assert (turn(gm.table), gm.table.autosave.path != first) == ("elf", True)
    with Table.open(first) as untouched:
        assert turn(untouched) == "orc"


@pytest.mark.parametrize("steps", [1, 6])
def test_steps_that_were_undone_and_played_over_can_be_had_back(fight, steps):
    gm = fight(elf(), orc())
    gm.press(*["P"] * steps)
    passed = gm.table.log()
    gm.press(*["Ctrl+Z"] * steps, "D")
    defended = gm.table.log()
    gm.menu("menu", "discarded", "discarded.0")
    assert gm.table.log() == passed
    gm.menu("menu", "discarded", "discarded.0")
    assert gm.table.log() == defended != passed


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw[: len(raw) // 2],
        lambda raw: b"",
        lambda raw: raw.replace(b'"passes"', b'"posses"'),
        lambda raw: raw[:4096] + bytes(len(raw) - 4096),
    ],
    ids=["cut short", "emptied", "one letter", "zeroed"],
)
def test_a_damaged_game_is_left_alone_and_its_last_good_backup_offered(fight, open_window, damage):
    path, log = played_and_closed(fight)
    (backups_of(path)[0].path.parent / "2999-01-01_00-00-00.000000.bosque").write_bytes(b"junk")
    path.write_bytes(damaged := damage(path.read_bytes()))
    gm = open_window()
    assert path.name in gm.window.trouble.message
    gm.click("open_backup")
    assert (gm.table.log(), path.read_bytes(), gm.window.trouble.message) == (log, damaged, "")


def test_a_damaged_game_dropped_on_a_page_has_its_backup_offered(fight):
    path, log = played_and_closed(fight)
    path.write_bytes(b"")
    gm = fight(elf(), orc())
    gm.press("Ctrl+N")
    gm.drop(path)
    gm.click("open_backup")
    assert gm.table.log() == log


def test_the_command_line_names_the_backup_of_a_damaged_game(fight, capsys):
    path, _log = played_and_closed(fight)
    path.write_bytes(b"")
    with pytest.raises(SystemExit, match="2"):
        main(["show", str(path)])
    assert str(backups_of(path)[0].path) in capsys.readouterr().err


def test_a_newer_game_is_refused_untouched_and_needs_no_backup(fight, open_window):
    path, _log = played_and_closed(fight)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before, gm = path.read_bytes(), open_window()
    assert "newer version" in gm.window.trouble.message
    assert (gm.shown("open_backup"), path.read_bytes()) == ([], before)


@pytest.mark.parametrize("asked_first", [False, True])
@pytest.mark.not_on_windows("an open file can't be deleted")
def test_a_file_that_vanishes_is_noticed_with_no_step(fight, qtbot, watchful, asked_first):
    gm = fight(elf(), orc())
    gm.table.autosave.path.unlink()
    assert not asked_first or gm.window.files.watchdog.would_lose_steps()
    qtbot.waitUntil(lambda: "moved or deleted" in gm.window.warning.message)
    assert gm.shown("save_elsewhere")


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "disk is full"),
        ("query_only = ON", "query_only = OFF", "read-only"),
    ],
)
def test_a_write_that_fails_warns_until_it_is_made_up(fight, qtbot, watchful, fault, cure, cause):
    """These make SQLite fail as it does on a full disk, and in a read-only folder."""
    gm = fight(elf(), orc())
    database = gm.table.autosave.file._db
    database.execute(f"PRAGMA {fault}")
    gm.window.session.do(
        {"type": "edit_fighter", "fighter": "elf", "changes": {"notes": "x" * 20_000}}
    )
    gm.press("P")
    assert cause in gm.window.warning.message and turn(gm.table) == "orc"
    database.execute(f"PRAGMA {cure}")
    qtbot.waitUntil(lambda: not gm.window.warning.message)
    with Table.open(gm.table.autosave.path) as saved:
        assert saved.view() == gm.table.view()


def test_with_no_home_to_write_in_the_game_is_played_in_memory(fight, answer_file_dialog, tmp_path):
    home().write_text("a file, where the folder should be")
    gm = fight(elf(), orc())
    gm.press("P")
    answer_file_dialog(tmp_path / "rescued.bosque")
    gm.click("save_elsewhere")
    assert (gm.table.autosave.path.name, turn(gm.table), gm.window.unsaved) == (
        "rescued.bosque",
        "orc",
        None,
    )


def test_a_second_copy_leaves_an_open_game_alone(
    fight, open_window, answer_file_dialog, tmp_path, capsys
):
    first = fight(elf(), orc())
    path, second = first.table.autosave.path, open_window()
    second.press("D")
    assert "another Bosque window" in second.window.warning.message
    second.window.files._write_copy(tmp_path / "fine.bosque")
    second.window.session.attempt(lambda: second.window.files._write_copy(path))
    assert "another Bosque window" in second.warning
    (tmp_path / "pass.jsonl").write_text('{"type": "pass"}')
    with pytest.raises(SystemExit, match="2"):
        main(["play", str(path), str(tmp_path / "pass.jsonl")])
    passes(first.table)
    with Table.open(path) as saved:
        assert (first.window.unsaved, saved.log()) == (None, first.table.log())


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("hook", ["apply", "tell"])
def test_a_fault_in_a_game_changes_nothing_and_is_logged(fight, monkeypatch, hook):
    """`tell` fails only once the step is made, as the window tries to show it."""
    gm = fight(elf(), orc())
    gm.press("D", "Ctrl+Z")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_faults_in(gm.window)
    with monkeypatch.context() as broken:
        broken.setattr(Espiritu, hook, lambda *_: 1 / 0)
        gm.press("P")
    assert gm.warning.startswith("Something went wrong")
    assert "ZeroDivisionError" in (home() / "errors.log").read_text(encoding="utf-8")
    with Table.open(gm.table.autosave.path) as saved:
        assert [(turn(t), t.can_undo, t.can_redo) for t in (gm.table, saved)] == [
            ("elf", False, True)
        ] * 2
    gm.press("P")
    assert turn(gm.table) == "orc"


def test_a_fault_on_the_command_line_is_short_and_logged(monkeypatch, capsys):
    monkeypatch.setattr("ui.cli.commands.game_ids", lambda: 1 / 0)
    with pytest.raises(SystemExit, match="1"):
        main(["games"])
    assert capsys.readouterr().err.count("\n") == 1
    assert "ZeroDivisionError" in (home() / "errors.log").read_text(encoding="utf-8")


TYPING = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from ui import app

def type_a_title():
    title = next(w for w in app.application().allWidgets() if w.objectName() == "title")
    QTest.qWaitForWindowActive(title.window())
    title.start_typing()
    QTest.keyClicks(title, "Half typed")
    print(flush=True)

app.application()
QTimer.singleShot(200, type_a_title)
app.run(Path(sys.argv[1]))
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without a signal")
def test_text_being_typed_is_saved_when_the_system_ends_the_program(tmp_path):
    path = tmp_path / "game.bosque"
    Table.new(scenario(elf()), path=path).close()
    with subprocess.Popen([sys.executable, "-c", TYPING, path], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGTERM)
    with Table.open(path) as table:
        assert table.name == "Half typed"


def test_a_vanished_game_keeps_its_backups_to_itself(open_window):
    first = open_window()
    first.press("P")
    first.window.close()
    first.table.autosave.path.unlink()
    again = open_window()
    assert again.table.autosave.path != first.table.autosave.path
    again.click("open_backup")
    assert again.table.log() == first.table.log()


def test_a_backup_is_dated_by_the_game_that_it_holds(fight, qtbot, watchful):
    gm = fight(elf(), orc())
    gm.window.files.watchdog._timer.stop()
    gm.press("P")
    gm.window.files.watchdog._timer.start()
    qtbot.waitUntil(lambda: bool(backups_of(gm.table.autosave.path)))
    assert changed_since_backup(gm.table.autosave.path)


@pytest.mark.not_on_windows("an open file can't be deleted")
def test_a_copy_saved_where_the_lost_file_was_becomes_the_game(fight, answer_file_dialog):
    gm = fight(elf(), orc())
    gm.table.autosave.path.unlink()
    answer_file_dialog(gm.table.autosave.path)
    gm.menu("menu", "save_copy")
    gm.press("P")
    with Table.open(gm.table.autosave.path) as saved:
        assert (gm.window.unsaved, turn(saved)) == (None, "orc")


def test_a_game_that_cannot_be_shown_at_all_leaves_the_menu_working(fight, monkeypatch):
    gm = fight(elf(), orc())
    with monkeypatch.context() as broken:
        broken.setattr(Espiritu, "picture", lambda *_: 1 / 0)
        broken.setattr("ui.generic.screen.action_forms", lambda *_: 1 / 0)
        gm.menu("menu", "language", "es")
    assert "ZeroDivisionError" in (home() / "errors.log").read_text(encoding="utf-8")
    gm.press("Ctrl+N", "2", "P")
    assert turn(gm.table) == "lirael"


def test_backups_say_what_they_hold_and_follow_a_file_that_was_moved(open_window, tmp_path):
    gm = open_window()
    gm.window.session.do({"type": "narrate", "text": "Dawn breaks"})
    gm.window.shut_down()
    moved = gm.table.autosave.path.rename(tmp_path / "moved.bosque")
    gm = open_window(moved)
    assert backups_of(moved)[0].holds == "The council in the oak · 5 scenes, 1 step · Dawn breaks"
    gm.menu("menu", "backups", "backup.0")
    assert gm.table.autosave.path != moved and len(gm.table.log()) == 1
