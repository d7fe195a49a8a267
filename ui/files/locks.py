"""Marks a game as open in a window, so that another copy of Bosque leaves it alone."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from bosque import FileError
from ui.files.backups import key_of
from ui.settings import home
from ui.translation import _


class Lock:
    """SQLite's own lock, on an empty file. It works on every system, and a crash lets it go.

    Raises FileError if the game is open elsewhere. Where no lock can be made there is none, and
    the save file's revision still keeps two histories apart.
    """

    def __init__(self, game: Path) -> None:
        self._db: sqlite3.Connection | None = None
        folder = home() / "locks"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(folder / key_of(game), timeout=0, isolation_level=None)
            self._db.execute("PRAGMA journal_mode = OFF")
            self._db.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.close()
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise FileError(_("It is open in another Bosque window.")) from None

    def close(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
