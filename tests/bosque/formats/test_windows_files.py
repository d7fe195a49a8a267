"""The faults that Windows brings. Elsewhere they are staged, and on Windows they are real too."""

import errno
import os
import sys
import threading
from pathlib import Path, PureWindowsPath

import pytest

from bosque import FileError, Table
from bosque.formats import windows_files
from bosque.formats.json_files import read_json, write_json
from bosque.formats.paths import stem_for
from bosque.storage.savefile import address_of
from tests.scenes import elf, orc, scene

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds files")


def sharing_violation(*paths):
    error = PermissionError(errno.EACCES, "Access is denied", str(paths[0]))
    error.winerror = 32
    return error


@pytest.fixture
def held(monkeypatch):
    """Makes one of Path's methods fail so many times, as under a virus scanner."""

    def hold(method, times):
        real, refusals = getattr(Path, method), iter(range(times))

        def busy(path, *more, **named):
            if next(refusals, None) is not None:
                raise sharing_violation(path)
            return real(path, *more, **named)

        monkeypatch.setattr(Path, method, busy)
        monkeypatch.setattr(windows_files, "WAITS", (0,) * len(windows_files.WAITS))

    return hold


@pytest.mark.parametrize("method", ["replace", "unlink", "open"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, held, method):
    table = scene(elf(), orc())
    held(method, 3)
    table.save_copy(tmp_path / "a.bosque")
    with Table.open(tmp_path / "a.bosque") as saved:
        assert saved.view() == table.view()


def test_a_file_that_stays_held_is_called_busy_and_is_left_whole(tmp_path, held):
    write_json(path := tmp_path / "a.json", "old")
    held("replace", 99)
    with pytest.raises(FileError, match="Another program is using"):
        write_json(path, "new")
    assert (read_json(path), os.listdir(tmp_path)) == ("old", ["a.json"])  # noqa: PTH208


@on_windows
def test_a_real_hold_is_waited_for_and_then_called_busy(tmp_path):
    write_json(path := tmp_path / "a.json", 1)
    with path.open("rb") as scanner:
        with pytest.raises(FileError, match="Another program is using"):
            write_json(path, 2)
        threading.Timer(0.2, scanner.close).start()
        write_json(path, 3)
    assert read_json(path) == 3


@pytest.mark.parametrize("use", [read_json, Table.open, lambda path: write_json(path, 1)])
def test_a_folder_is_called_a_folder(tmp_path, use):
    (folder := tmp_path / "a.json").mkdir()
    with pytest.raises(FileError, match="This is a folder"):
        use(folder)


def test_a_game_can_take_back_its_own_file_from_another_program(tmp_path):
    scene(elf(), orc()).save_copy(path := tmp_path / "a.bosque")
    scene(elf("other")).save_copy(tmp_path / "theirs.bosque")
    with Table.open(path) as table:
        path.write_bytes((tmp_path / "theirs.bosque").read_bytes())
        table.do({"type": "pass"})
        assert table.is_overwritten
        table.go_on_in(path)
        table.do({"type": "pass"})
        with Table.open(path) as saved:
            assert (table.unsaved, saved.view()) == (None, table.view())


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        *[("CON", "bosque-con"), ("nul.", "bosque-nul"), ("Com¹", "bosque-com1")],
        *[("¿Quién?", "quien"), ("a:b", "a-b"), ("???", "bosque"), ("Conde", "conde")],
        ("森" * 200, "森" * 26),
    ],
    ids=range(8),
)
def test_any_title_makes_a_name_that_windows_takes(title, stem):
    assert stem_for(title) == stem


@pytest.mark.parametrize("name", ["CON.json", "aux.tar.json", "¿Quién?.json", "ab:c.json", "a."])
def test_a_name_that_windows_bars_is_refused_as_such(tmp_path, monkeypatch, name):
    monkeypatch.setattr(windows_files, "ON_WINDOWS", True)
    with pytest.raises(FileError, match="Windows doesn't allow"):
        write_json(tmp_path / name, 1)


def test_a_long_path_is_given_to_windows_in_its_long_form():
    rest = "\\".join(["Campaña"] * 40)
    assert windows_files.long_form("C:\\a") == "C:\\a"
    assert windows_files.long_form(f"C:\\{rest}") == f"\\\\?\\C:\\{rest}"
    assert windows_files.long_form(f"\\\\nas\\rol\\{rest}") == f"\\\\?\\UNC\\nas\\rol\\{rest}"
    assert address_of(PureWindowsPath("\\\\?\\C:\\a")).startswith("file:%5C%5C%3F%5CC%3A%5Ca?")


def test_a_game_is_played_at_the_end_of_a_long_path(tmp_path):
    folder = tmp_path.joinpath(*["La campaña de los jueves por la noche"] * 8)
    windows_files.reachable(folder).mkdir(parents=True)
    scene(elf(), orc()).save_copy(folder / "a.bosque")
    with Table.open(folder / "a.bosque") as table:
        table.do({"type": "pass"})
        write_json(folder / "a.json", table.export())
        assert (table.unsaved, Table.new(folder / "a.json").name) == (None, table.name)
    with Table.open(folder / "a.bosque") as saved:
        assert saved.can_undo
