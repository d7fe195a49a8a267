"""Keeps a table's file up to date, and knows why it isn't when it isn't."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bosque.errors import FileError, OverwrittenError
from bosque.storage.history import Record
from bosque.storage.savefile import SaveFile


class Autosave:
    """It raises nothing: a game that can't be saved goes on in memory."""

    def __init__(self, file: SaveFile | None) -> None:
        self.file = file
        #: Why the last change is not on disk.
        self.trouble: str | None = None
        #: The file holds another history now, so it is left alone.
        self.is_overwritten = False
        self._is_paused = False

    @property
    def path(self) -> Path | None:
        """None for a game that is only in memory."""
        return self.file.path if self.file else None

    def save(self, record: Record) -> None:
        if self.file and not self._is_paused:
            with self._noting_trouble():
                self.file.write(record)
                self.trouble, self.is_overwritten = None, False

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Inside, nothing is written."""
        was, self._is_paused = self._is_paused, True
        try:
            yield
        finally:
            self._is_paused = was

    def check(self, record: Record) -> None:
        """Try a failed write again, or else notice a file that has gone or changed."""
        if self.trouble:
            self.save(record)
        elif self.file:
            with self._noting_trouble():
                self.file.check()

    def close(self, record: Record) -> None:
        if self.trouble:
            self.save(record)
        if self.file:
            self.file.close()

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.trouble, self.is_overwritten = str(error), isinstance(error, OverwrittenError)
