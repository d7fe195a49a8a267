"""Marks a game as open in a window, so that another copy of Bosque leaves it alone."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bosque import FileError
from ui.files.backups import key_of
from ui.settings import home
from ui.translation import _


class Lock:
    """The system's own lock, which a crash lets go.

    Raises FileError if the game is open elsewhere. Where no lock can be made there is none, and
    the save file's revision still keeps two histories apart.
    """

    def __init__(self, game: Path) -> None:
        self._lock = FileLock(home() / "locks" / f"{key_of(game)}.lock", blocking=False)
        with suppress(OSError, NotImplementedError):
            try:
                self._lock.acquire()
            except Timeout:
                raise FileError(_("It is open in another Bosque window.")) from None

    def close(self) -> None:
        self._lock.release()
