"""Another program writes to an open game's file, or a write is cut short. Nothing is lost."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from bosque import FileError, RuleError, Table
from bosque.formats.json_files import write_json
from bosque.storage import savefile
from tests.scenes import do, elf, orc, passes, scenario
from tests.test_old_files import FIXTURES

REPLACE = pytest.param(os.replace, marks=pytest.mark.not_on_windows("an open file stays"))


@pytest.fixture
def ours(tmp_path):
    with Table.new(scenario(elf(), orc()), 1, tmp_path / "ours.bosque") as table:
        passes(table, 2)
        yield table


@pytest.fixture
def theirs(tmp_path):
    """Another game of as many steps and writes."""
    with Table.new(scenario(elf(), orc()), 1, tmp_path / "theirs.bosque") as table:
        do(table, "total_defence")
        do(table, "total_defence")
    return table


@pytest.mark.parametrize("put", [shutil.copyfile, shutil.copy2, REPLACE])
def test_a_save_put_over_the_open_one_is_left_alone(ours, theirs, put, tmp_path):
    path, raw = ours.autosave.path, theirs.autosave.path.read_bytes()
    put(theirs.autosave.path, path)
    passes(ours)
    assert (ours.is_overwritten, "Another program" in ours.unsaved) == (True, True)
    ours.go_on_in(tmp_path / "rescued.bosque")
    passes(ours)
    with Table.open(ours.autosave.path) as again:
        assert (again.log(), ours.unsaved, path.read_bytes()) == (ours.log(), None, raw)


def test_it_is_noticed_on_a_disk_whose_clock_is_too_coarse_to_tell(ours, theirs, monkeypatch):
    stamp = savefile._stamp_of(ours.autosave.path)
    monkeypatch.setattr(savefile, "_stamp_of", lambda _path: stamp)
    shutil.copyfile(theirs.autosave.path, ours.autosave.path)
    passes(ours)
    assert (ours.is_overwritten, ours.autosave.path.read_bytes()) == (
        True,
        theirs.autosave.path.read_bytes(),
    )


def test_two_released_files_of_one_revision_are_told_apart(tmp_path):
    path, other = tmp_path / "a.bosque", tmp_path / "b.bosque"
    for each in (path, other):
        shutil.copyfile(FIXTURES / "format-1" / "espiritu.bosque", each)
    with closing(sqlite3.connect(other)) as db, db:
        db.execute("UPDATE scenes SET put_away = 1 WHERE number = 1")
    with Table.open(path) as table:
        shutil.copy2(other, path)
        passes(table)
        assert table.is_overwritten


def test_half_a_copy_is_noticed_with_no_step(ours, theirs):
    ours.autosave.path.write_bytes(theirs.autosave.path.read_bytes()[:5000])
    ours.check_saved()
    assert ours.is_overwritten


@pytest.mark.parametrize("put", [shutil.copyfile, REPLACE])
def test_the_same_game_written_again_is_no_trouble(ours, put, tmp_path):
    put(shutil.copy(ours.autosave.path, tmp_path / "synced"), ours.autosave.path)
    passes(ours)
    with Table.open(ours.autosave.path) as again:
        assert (ours.unsaved, again.log()) == (None, ours.log())


@pytest.mark.syncing
def test_a_step_is_synced_as_far_as_sqlite_can(ours):
    database = ours.autosave.file._db
    settings = [database.execute(f"PRAGMA {x}").fetchone()[0] for x in ("synchronous", "fullfsync")]
    assert settings == [3, 1]


@pytest.mark.skipif(os.name == "nt", reason="Windows can't sync a folder")
@pytest.mark.syncing
def test_a_replaced_file_is_synced_and_then_its_folder(tmp_path, monkeypatch):
    synced, target = [], tmp_path / "a.json"
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((stat.S_ISDIR(os.fstat(fd).st_mode), target.exists()))
    )
    write_json(target, {})
    assert synced == [(False, False), (True, True)]


@pytest.mark.parametrize("error", [RuleError, KeyboardInterrupt])
def test_all_or_none_keeps_nothing_after_an_error(ours, error):
    log, raw = ours.log(), ours.autosave.path.read_bytes()
    with pytest.raises(error), ours.all_or_none():
        passes(ours, 3)
        raise error
    assert (ours.log(), ours.can_redo, ours.autosave.path.read_bytes()) == (log, False, raw)


def test_all_or_none_keeps_nothing_if_the_disk_fills(ours):
    log = ours.log()
    ours.autosave.file._db.execute("PRAGMA max_page_count = 8")
    with pytest.raises(FileError, match="disk is full"), ours.all_or_none():
        passes(ours, 200)
    ours.close()
    with Table.open(ours.autosave.path) as again:
        assert again.log() == ours.log() == log
