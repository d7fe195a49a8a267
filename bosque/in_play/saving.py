"""A game and its files: starting, opening, copying and exporting it, and saving in one write."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import Any

from bosque.campaign import Exported
from bosque.errors import FileError
from bosque.formats.json_files import read_json
from bosque.formats.paths import is_same_file, naming
from bosque.formats.reading import open_to_read
from bosque.formats.scenario import LATER, as_data, set_up_all
from bosque.in_play.open_game import OpenGame
from bosque.model import Json
from bosque.storage.autosave import Autosave
from bosque.storage.savefile import SaveFile

FilePath = str | PathLike[str]


def new_game(
    scenario: Mapping[str, Any] | FilePath, seed: int | None, path: FilePath | None
) -> OpenGame:
    chosen = str(secrets.randbits(63) if seed is None else seed)
    if isinstance(scenario, str | PathLike):
        data = read_json(Path(scenario))
        with naming(scenario):
            opened = OpenGame.new(set_up_all(data, chosen))
    else:
        opened = OpenGame.new(set_up_all(scenario, chosen))
    if path is not None:
        with naming(path):
            opened.autosave.file = SaveFile.create(Path(path), opened.record)
    return opened


def open_game(path: FilePath) -> OpenGame:
    with naming(path):
        open_to_read(Path(path)).close()  # The system gives a better reason than SQLite.
        file = SaveFile(Path(path))
        try:
            return OpenGame(file.read(), file)
        except BaseException:
            file.close()
            raise


def close(opened: OpenGame) -> None:
    if not opened.is_closed:
        opened.autosave.close(opened.record)
    opened.is_closed = True


def check_saved(opened: OpenGame) -> None:
    if not opened.is_closed:
        opened.autosave.check(opened.record)


def save_copy(opened: OpenGame, target: Path) -> None:
    check_saved(opened)
    own = opened.autosave.file if is_same_file(opened.autosave.path, target) else None
    if own and not opened.autosave.trouble:
        return
    with own.let_go() if own else nullcontext():
        opened.checkpoint().save(target)


def go_on_in(opened: OpenGame, path: FilePath) -> None:
    save_copy(opened, Path(path))
    with naming(path):
        file = SaveFile(Path(path))
        opened.record = file.read()
    if opened.autosave.file:
        opened.autosave.file.close()
    opened.autosave = Autosave(file)


def export(opened: OpenGame, scene: int, *, every_scene: bool) -> Json:
    campaign = opened.campaign(scene)
    numbers = campaign.scenes_in_order if every_scene else [scene]
    exported = (opened.rules.export(campaign, n, is_alone=not every_scene) for n in numbers)
    return _as_one_scenario(opened, exported)


def adventure(opened: OpenGame, remark: Callable[[str], object] | None) -> Json:
    scenes, remarks = opened.rules.adventure(opened.campaign(opened.record.current))
    if remark:
        for each in remarks:
            remark(each)
    return _as_one_scenario(opened, scenes)


def _as_one_scenario(opened: OpenGame, exported: Iterable[Exported]) -> Json:
    first, *later = (as_data(each, opened.record.images) for each in exported)
    scenario = {"game": opened.game.id} | first
    return scenario | {LATER: later} if later else scenario


@contextmanager
def all_or_none(opened: OpenGame) -> Iterator[None]:
    before = opened.checkpoint()
    try:
        with opened.autosave.paused():
            yield
        if opened.edits != before.edits:
            opened.autosave.save(opened.record)
            if opened.autosave.trouble:
                raise FileError(f"{opened.autosave.path}: {opened.autosave.trouble}")
    except BaseException:
        with opened.autosave.paused():
            opened.roll_back(before)
        raise
