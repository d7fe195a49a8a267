"""The `.bosque` file: one SQLite database, written one transaction a step."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from bosque.errors import FileError, NewerFileError, OverwrittenError
from bosque.formats.paths import naming, real_path
from bosque.formats.reading import MEGABYTE, open_to_read
from bosque.formats.windows_files import LONG_PATH, reachable
from bosque.formats.writing import delete
from bosque.storage.history import Record
from bosque.storage.migrations import format_of, migrate
from bosque.storage.tables import (
    FORMAT_VERSION,
    contents,
    create_tables,
    damaged,
    pragma,
    read_record,
    write_changes,
)
from bosque.words.language import N_, _

SUFFIX = ".bosque"
MOST_BYTES = 2000 * MEGABYTE
APPLICATION_ID = int.from_bytes(b"BOSQ")
SQLITE_HEADER = b"SQLite format 3\0"

_BEFORE_A_WRITE = (
    # A commit is the journal's deletion, which only EXTRA syncs. macOS syncs to a cache otherwise.
    "synchronous = EXTRA",
    "fullfsync = ON",
    # SQLite trusts its cached pages if a copy over the file has had as many writes.
    "shrink_memory",
)
_CAUSES = {
    "SQLITE_FULL": N_("The disk is full."),
    "SQLITE_READONLY_DBMOVED": N_("The file was moved or deleted."),
    "SQLITE_READONLY": N_("The file or its folder is read-only."),
    "SQLITE_PERM": N_("Permission was denied."),
    "SQLITE_BUSY": N_("Another program is using the file."),
    "SQLITE_CANTOPEN": N_("The file can't be opened."),
    "SQLITE_IOERR": N_("The disk could not be read or written."),
}


def is_save_file(path: Path) -> bool:
    """Whether to open this as a game in play and not as a scenario. A pipe is left unread."""
    with naming(path):
        if path.is_fifo():
            return False
        with open_to_read(path) as file:
            return path.suffix.lower() == SUFFIX or file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def address_of(path: PurePath) -> str:
    """One that never creates the file. SQLite takes a network share's host as part of the path."""
    if str(path).startswith(LONG_PATH):
        return f"file:{quote(str(path))}?mode=rw&vfs=win32-longpath"
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest if rest.startswith('/') else '//' + rest}?mode=rw"


def settle_journal(path: Path) -> None:
    """Before a file is replaced: SQLite would play a crash's journal back into its successor."""
    journal = reachable(path).with_name(f"{path.name}-journal")
    if journal.exists():
        with suppress(FileError), closing(SaveFile(path)) as old:
            old.read()
        delete(journal)


def too_new() -> NewerFileError:
    return NewerFileError(_("A newer version of Bosque saved this game. Update to open it."))


def _cause_of(error: BaseException | None) -> str | None:
    name = getattr(error, "sqlite_errorname", "")
    return next((text for code, text in _CAUSES.items() if name.startswith(code)), None)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        cause = _cause_of(error)
        raise (FileError(_(cause)) if cause else damaged()) from error


class _Stamp(NamedTuple):
    """What the system changes when anyone writes to a file, or replaces it."""

    identity: tuple[int, int]
    size: int
    times: tuple[int, int]


def _stamp_of(path: Path) -> _Stamp | None:
    try:
        found = path.stat()
    except OSError:
        return None
    times = (found.st_mtime_ns, found.st_ctime_ns)
    return _Stamp((found.st_dev, found.st_ino), found.st_size, times)


def _connect(path: Path) -> sqlite3.Connection:
    with _explained():
        return sqlite3.connect(
            address_of(path), uri=True, isolation_level=None, timeout=1, check_same_thread=False
        )


def _overwritten() -> OverwrittenError:
    return OverwrittenError(_("Another program, or another copy of Bosque, has changed the file."))


class SaveFile:
    """Keeps a file in step with a Record. Raises FileError, without the file's name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._where = real_path(path)
        self._db, self._stamp = _connect(self._where), _stamp_of(self._where)
        self._revision, self._has_written = 0, False
        # What the file holds, to write only what differs, also after a failed write.
        self._stored: Record | None = None

    @classmethod
    def create(cls, path: Path, record: Record) -> "SaveFile":
        """Fill a new file. An existing one is left alone."""
        reachable(path).touch(exist_ok=False)
        file = None
        try:
            file = cls(path)
            file.write(record)
        except BaseException:
            if file:
                file.close()
            delete(path)
            raise
        return file

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def let_go(self) -> Iterator[None]:
        """Inside, the file can be replaced, which Windows refuses while it is open."""
        self._db.close()
        try:
            yield
        finally:
            # With no stamp, the next check looks at the file afresh and opens it again.
            self._stamp = None

    def check(self) -> None:
        """Raises FileError if the file is gone, and OverwrittenError if it is another game now."""
        stamp = _stamp_of(self._where)
        if stamp is None:
            raise FileError(_("The file was moved or deleted."))
        if stamp == self._stamp or self._stored is None:
            return
        # A sync program also touches files, and writes them again just as they were.
        with closing(SaveFile(self._where)) as found:
            if not found._holds(self._stored):
                raise _overwritten()
        if self._stamp is None or stamp.identity != self._stamp.identity:
            self._db.close()
            self._db = _connect(self._where)
        self._stamp, self._revision, self._has_written = found._stamp, found._revision, False

    def _holds(self, record: Record) -> bool:
        try:
            held = self.read()
        except OSError:
            raise FileError(_("The file can't be opened.")) from None
        except FileError as error:
            # A passing fault, such as a busy file, doesn't show that the file is another's.
            if _cause_of(error.__cause__):
                raise
            return False
        return contents(held) == contents(record) and held.images.keys() >= record.images.keys()

    def read(self) -> Record:
        """Reading never changes the file. An older format is migrated by the first write."""
        if self._where.stat().st_size > MOST_BYTES:
            raise FileError(_("The file is larger than {size} MB.", size=MOST_BYTES // MEGABYTE))
        with open_to_read(self._where) as file:
            header = file.read(len(SQLITE_HEADER))
        with _explained():
            if header != SQLITE_HEADER or pragma(self._db, "application_id") != APPLICATION_ID:
                raise FileError(_("This is not a saved game of Bosque."))
            if pragma(self._db, "user_version") > FORMAT_VERSION:
                raise too_new()
            self._db.execute("PRAGMA trusted_schema = OFF")
            try:
                with self._transaction("DEFERRED"):
                    record, self._revision = _read_any_version(self._db)
            except (ValueError, TypeError, LookupError) as error:
                raise damaged() from error
        self._stored = record.copy()
        return record

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[None]:
        self._db.execute(f"BEGIN {kind}")
        try:
            yield
            self._db.commit()
        except BaseException:
            self._db.rollback()
            raise

    def write(self, record: Record) -> None:
        """Bring the file up to date. It is on disk when this returns."""
        self.check()
        # Unlike a count, the revision differs between two copies that have had as many steps.
        revision = secrets.randbits(62)
        with _explained():
            for setting in _BEFORE_A_WRITE:
                self._db.execute(f"PRAGMA {setting}")
            with self._transaction("IMMEDIATE"):
                if self._stored is None:
                    self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    create_tables(self._db, record.game)
                if not self._has_written:
                    migrate(self._db)
                self._claim(record, revision)
                write_changes(self._db, record, self._stored)
        self._stored, self._revision, self._has_written = record.copy(), revision, True
        self._stamp = _stamp_of(self._where)

    def _claim(self, record: Record, revision: int) -> None:
        """Two histories can't be mixed, so whoever wrote last keeps the file."""
        claimed = self._db.execute(
            "UPDATE game SET state_version = ?, current_scene = ?, scene_in_play = ?, revision = ?"
            " WHERE revision = ?",
            (record.state_version, record.current, record.in_play, revision, self._revision),
        )
        if claimed.rowcount != 1:
            raise _overwritten()


def _read_any_version(db: sqlite3.Connection) -> tuple[Record, int]:
    """The record and its revision."""
    # A view in place of a table, or a trigger, could be made to run for ever.
    is_odd = db.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchone()
    if is_odd or pragma(db, "quick_check") != "ok":
        raise damaged()
    if format_of(db) == FORMAT_VERSION:
        return read_record(db)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        db.backup(copy)
        migrate(copy)
        return read_record(copy)
