"""The command as an installed copy meets it: old consoles, no console, and a folder of plugins."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.scenes import elf, orc, scene
from ui.cli.commands import app, main
from ui.cli.usage import with_command
from ui.plugin_folder import plugin_folder

PIG = Path(__file__).parents[3] / "examples" / "pig" / "bosque_pig.py"


def output_of(*words, **environment):
    command = [sys.executable, "-m", "ui", *words]
    return subprocess.check_output(command, env=os.environ | environment).decode()


@pytest.fixture
def game(tmp_path):
    scene(elf(sheet={"name": "Ñandú 森"}), orc()).save_copy(path := tmp_path / "a.bosque")
    return path


@pytest.mark.parametrize("page", ["cp1252", "cp850"])
def test_output_is_whole_whatever_the_code_page(game, page):
    assert "Ñandú 森" in output_of("show", game, PYTHONIOENCODING=page)


@pytest.mark.parametrize(
    ("words", "status"),
    [(["forecast", "--fights", "2", "--workers", "1"], 0), (["show"], 0), (["play"], 2)],
)
def test_commands_run_with_no_console(game, monkeypatch, words, status):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    with pytest.raises(SystemExit) as stop:
        main([*words, str(game)])
    assert stop.value.code == status


def test_a_new_window_can_be_asked_for_anywhere_in_the_line():
    assert with_command(app, ["--new-window", "a.json"]) == ["open", "a.json", "--new-window"]
    assert with_command(app, ["--new-window"]) == ["open", "--new-window"]


@pytest.mark.parametrize("form", ["wheel", "unpacked", "loose"])
def test_a_plugin_in_the_users_folder_is_played(tmp_path, form):
    folder = {"wheel": tmp_path / "pig", "unpacked": plugin_folder() / "pig"}.get(
        form, plugin_folder()
    )
    (record := folder / "pig-1.dist-info").mkdir(parents=True)
    (record / "METADATA").write_text("Name: pig\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[bosque.games]\npig = bosque_pig:Pig\n")
    shutil.copy(PIG, folder)
    if form == "wheel":
        archive = Path(shutil.make_archive(plugin_folder() / "pig-1", "zip", folder))
        archive.rename(archive.with_suffix(".whl"))
    (scenario := tmp_path / "pig.json").write_text('{"game": "pig"}')
    assert "North" in output_of("show", scenario)
