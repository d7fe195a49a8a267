"""Keeps a table's file up to date, and knows why it isn't when it isn't."""

from collections.abc import Iterator
from contextlib import contextmanager

from bosque.errors import FileError
from bosque.history import Record
from bosque.savefile import SaveFile


class Saver:
    """It raises nothing: a game that can't be saved goes on in memory."""

    def __init__(self, file: SaveFile | None) -> None:
        self.file = file
        #: Why the last change is not on disk.
        self.trouble: str | None = None
        self._may_go_on = False

    def save(self, record: Record) -> None:
        self._write(record, aside=self._may_go_on)

    @contextmanager
    def meanwhile(self) -> Iterator[None]:
        """Inside, `save` doesn't wait for the disk. Leaving does."""
        was, self._may_go_on = self._may_go_on, True
        try:
            yield
        finally:
            self._may_go_on = was
            self._finish()

    def check(self, record: Record) -> None:
        """Try a failed write again, or else notice a file that has gone."""
        self._finish()
        if self.trouble:
            self._write(record, aside=False)
        elif self.file:
            with self._noting_trouble():
                self.file.check()

    def close(self, record: Record) -> None:
        self._finish()
        if self.trouble:
            self._write(record, aside=False)
        if self.file:
            self.file.close()

    def _write(self, record: Record, aside: bool) -> None:
        self._finish()
        if self.file:
            with self._noting_trouble():
                self.file.start_writing(record, aside)
        if not aside:
            self._finish()

    def _finish(self) -> None:
        if self.file and self.file.is_writing:
            with self._noting_trouble():
                self.file.finish_writing()
                self.trouble = None

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.trouble = str(error)
