"""Rolling backups of each game, in the user's own folder."""

import hashlib
import os
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import groupby
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from pydantic import BaseModel

from bosque import FileError, Table
from bosque.errors import NewerFileError
from bosque.formats.json_files import read_own_model, write_json
from bosque.formats.paths import naming, real_path
from bosque.formats.windows_files import patiently
from bosque.in_play.open_game import Checkpoint, OpenGame
from bosque.in_play.viewpoint import Viewpoint
from bosque.seats import digest
from bosque.storage.savefile import SUFFIX
from bosque.words.text import fold
from ui.settings import home
from ui.translation import ngettext

#: The newest are kept, and so is the first of each of the last days on which the game was played.
NEWEST_KEPT, DAYS_KEPT = 10, 10
_STAMP, _LABELS = "%Y-%m-%d_%H-%M-%S.%f", "labels.json"


class Backup(NamedTuple):
    made: datetime
    path: Path
    #: What is in it, in words.
    holds: str = ""

    @property
    def when(self) -> str:
        return f"{self.made:%Y-%m-%d %H:%M}"

    def restored(self) -> Table:
        """A new game in memory. Neither the backup nor the game that it is of is touched."""
        with Table.open(self.path) as table:
            return table.fork()


class Labels(BaseModel):
    """Kept beside a game's backups, so that listing them opens none."""

    #: The game's path, and a mark by which it is recognized if its file is moved.
    game: str = ""
    mark: str = ""
    holds: dict[str, str] = {}

    @classmethod
    def of(cls, folder: Path) -> "Labels":
        return read_own_model(cls, folder / _LABELS)


def _mark(table: Table) -> str:
    return digest([table.game.id, table.history.seed])


def _contents(table: Table, moment: Checkpoint) -> str:
    steps = sum(scene.cursor for scene in moment.record.scenes)
    counts = (
        ngettext("{n} scene", "{n} scenes", len(moment.record.scenes)),
        ngettext("{n} step", "{n} steps", steps),
    )
    last = shorten(table.step_in_words(), 70, placeholder="…")
    return " · ".join(filter(None, [table.name, ", ".join(counts), last]))


def follow(table: Table, game: Path) -> None:
    """Take over the backups that this game had before its file was moved or renamed."""
    own = _folder(game)
    with suppress(OSError, FileError):
        for folder in () if own.exists() else own.parent.iterdir():
            labels = Labels.of(folder)
            if labels.mark == _mark(table) and not Path(labels.game).exists():
                patiently(partial(folder.rename, own))
                write_json(own / _LABELS, labels.model_dump() | {"game": str(real_path(game))})
                return


def key_of(game: Path) -> str:
    """Stands for a file by its place, since a damaged file can't say which game it was."""
    digest = hashlib.sha256(os.fsencode(real_path(game))).hexdigest()
    return f"{fold(game.stem)[:40]}-{digest[:10]}"


def _folder(game: Path) -> Path:
    return home() / "backups" / key_of(game)


def backups_of(game: Path) -> list[Backup]:
    """Newest first."""
    found, holds = [], Labels.of(_folder(game)).holds
    with suppress(OSError):
        for path in _folder(game).glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                made = datetime.strptime(path.stem, _STAMP)
                found.append(Backup(made, path, holds.get(path.stem, "")))
    return sorted(found, reverse=True)


def way_back(game: Path, error: FileError) -> Backup | None:
    """The last good backup of a game that won't open. One that is only too new needs none."""
    for backup in () if isinstance(error, NewerFileError) else backups_of(game):
        with suppress(FileError):
            Table.open(backup.path).close()
            return backup
    return None


def changed_since_backup(game: Path) -> datetime | None:
    """When the file last changed, if no backup is as new as that."""
    with suppress(OSError):
        changed = datetime.fromtimestamp(game.stat().st_mtime)
        return None if any(backup.made >= changed for backup in backups_of(game)) else changed
    return None


def back_up(game: Path, moment: Checkpoint, when: datetime) -> None:
    """It is written from memory, so damage to the file never reaches it. Raises FileError."""
    folder = _folder(game)
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    new = folder / f"{when:{_STAMP}}{SUFFIX}"
    moment.save(new)
    every = backups_of(game)
    days = [list(same)[-1] for _day, same in groupby(every, key=lambda b: b.made.date())]
    stale = {b.path for b in every[NEWEST_KEPT:] if b not in days[:DAYS_KEPT]} - {new}
    for path in (*stale, *folder.glob(".*")):  # Hidden files are drafts that a crash left behind.
        with suppress(OSError):
            path.unlink()
    table = Table(Viewpoint(OpenGame(moment.record.copy())))
    holds = {b.path.stem: b.holds for b in every if b.path not in stale} | {
        new.stem: _contents(table, moment)
    }
    labels = Labels(game=str(real_path(game)), mark=_mark(table), holds=holds)
    write_json(folder / _LABELS, labels.model_dump())
