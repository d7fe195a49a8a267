"""The end of a write, which is nearly all waiting for the disk."""

import sqlite3
from threading import Thread


class Commit:
    """It runs on a thread of its own if `aside`. Leave the connection alone until `finish`."""

    def __init__(self, db: sqlite3.Connection, aside: bool) -> None:
        self._db = db
        self._error: sqlite3.Error | None = None
        self._thread = Thread(target=self._run) if aside else None
        if self._thread:
            self._thread.start()
        else:
            self._run()

    def _run(self) -> None:
        try:
            self._db.commit()  # Unlike `execute`, it needs the GIL only to start and to return.
        except sqlite3.Error as error:
            self._error = error

    def finish(self) -> None:
        """Wait for it. If it failed, the write is taken back and its error raised."""
        if self._thread:
            self._thread.join()
        if self._error:
            self._db.rollback()
            raise self._error
