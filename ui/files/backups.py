"""Rolling backups of each game, in the user's own folder."""

import hashlib
import os
from contextlib import suppress
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from bosque import FileError, Table
from bosque.errors import NewerFileError
from bosque.formats.files import naming, real_path
from bosque.storage.savefile import SUFFIX
from bosque.table import Checkpoint
from bosque.text import fold
from ui.settings import home

#: The newest are kept, and so is the first of each of the last days on which the game was played.
NEWEST_KEPT, DAYS_KEPT = 10, 10
_STAMP = "%Y-%m-%d_%H-%M-%S.%f"


class Backup(NamedTuple):
    made: datetime
    path: Path

    @property
    def when(self) -> str:
        return f"{self.made:%Y-%m-%d %H:%M}"

    def restored(self) -> Table:
        """A new game in memory. Neither the backup nor the game that it is of is touched."""
        with Table.open(self.path) as table:
            return table.fork()


def key_of(game: Path) -> str:
    """Stands for a file by its place, since a damaged file can't say which game it was."""
    digest = hashlib.sha256(os.fsencode(real_path(game))).hexdigest()
    return f"{fold(game.stem)[:40]}-{digest[:10]}"


def _folder(game: Path) -> Path:
    return home() / "backups" / key_of(game)


def backups_of(game: Path) -> list[Backup]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in _folder(game).glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(path.stem, _STAMP), path))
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
    for path in (*stale, *folder.glob(".*")):  # Hidden ones are drafts that a crash left.
        with suppress(OSError):
            path.unlink()
