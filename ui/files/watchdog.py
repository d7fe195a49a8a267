"""Looks after the open game: its file, its lock and its backups."""

import time
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bosque import FileError, Table
from bosque.formats.paths import is_same_file, naming
from bosque.formats.writing import delete
from ui.files.backups import back_up, changed_since_backup, follow
from ui.files.loading import games_folder, kept, path_for
from ui.files.locks import Lock
from ui.translation import _

WATCH_MS = 1000
#: In seconds. A backup waits for a pause in play, so that it never holds up a key.
BACKUP_EVERY, PAUSE, RETRY_EVERY = 300, 2, 10


class FileWatchdog(QObject):
    #: `unsaved` has changed, perhaps with no step.
    changed = Signal()
    warned = Signal(str)
    #: Another program wrote to this file, and the game has gone on in a new one.
    moved_out = Signal(Path)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._lock: Lock | None = None
        self._never_saved: str | None = None
        if table.autosave.path:
            follow(table, table.autosave.path)
        try:
            table = kept(table)
            self._lock = Lock(table.autosave.path) if table.autosave.path else None
        except FileError as error:
            self._never_saved = str(error)
            if table.autosave.path:
                with table:
                    table = table.fork()
        self.table = table
        self._announced = self.unsaved
        changed = changed_since_backup(table.autosave.path) if table.autosave.path else None
        #: Checkpoints that are still to be backed up, such as the game as it was opened.
        self._waiting = [(table.checkpoint(), changed)] if changed else []
        self._backed_up_edits = table.changes.count
        self._backed_up_at = self._played_at = self._tried_at = time.monotonic()
        self._timer = QTimer(self, interval=WATCH_MS)
        self._timer.timeout.connect(self._watch)
        self._timer.start()

    @property
    def unsaved(self) -> str | None:
        return self._never_saved or self.table.unsaved

    def go_on_in(self, path: Path) -> None:
        """Save the game there from now on. Raises FileError."""
        with ExitStack() as on_failure:
            lock = self._lock
            if not is_same_file(self.table.autosave.path, path):
                with naming(path):
                    lock = on_failure.enter_context(closing(Lock(path)))
            self.table.go_on_in(path)
            on_failure.pop_all()
        if self._lock and self._lock is not lock:
            self._lock.close()
        self._lock, self._never_saved = lock, None

    def follow_title(self) -> Path | None:
        """Name the file after the campaign, and give its old path if that has changed.

        A file outside Bosque's own folder was named by the user, and is left as it is.
        """
        old = self.table.autosave.path
        self.table.check_saved()
        if not old or self.unsaved or not is_same_file(old.parent, games_folder()):
            return None
        try:
            self.go_on_in(new := path_for(self.table))
            with naming(old):
                delete(old)
        except FileError as error:
            self.warned.emit(_("The file could not be renamed. {reason}", reason=error))
            return None
        follow(self.table, new)
        return old

    def _keep_both(self) -> None:
        theirs = self.table.autosave.path
        if theirs and self.table.is_overwritten:
            # If this fails, the warning that the game isn't saved stays on screen.
            with suppress(FileError):
                self.go_on_in(path_for(self.table))
                self.moved_out.emit(theirs)

    def would_lose_steps(self) -> bool:
        self.table.check_saved()
        self._keep_both()
        return bool(self.table.unsaved or (self._never_saved and self.table.changes.count))

    def note_change(self) -> None:
        self._keep_both()
        self._played_at = time.monotonic()

    def _watch(self) -> None:
        now = time.monotonic()
        if not self.unsaved or now - self._tried_at >= RETRY_EVERY:
            self._tried_at = now
            self.table.check_saved()
            self._keep_both()
        if now - self._played_at >= PAUSE:
            self._back_up(now - self._backed_up_at >= BACKUP_EVERY)
        if self.unsaved != self._announced:
            self._announced = self.unsaved
            self.changed.emit()

    def _back_up(self, present_too: bool) -> None:
        table, moments, self._waiting = self.table, self._waiting, []
        if present_too and table.changes.count != self._backed_up_edits:
            moments.append((table.checkpoint(), datetime.now()))
            self._backed_up_edits, self._backed_up_at = table.changes.count, time.monotonic()
        try:
            for moment, when in moments:
                if table.autosave.path:
                    back_up(table.autosave.path, moment, when)
        except FileError as error:
            self.warned.emit(_("No backup could be made. {reason}", reason=error))

    def close(self) -> None:
        self._timer.stop()
        self.table.check_saved()
        self._keep_both()
        self._back_up(present_too=True)
        self.table.close()
        if self._lock:
            self._lock.close()
