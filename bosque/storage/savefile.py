"""The `.bosque` file: one SQLite database, written one transaction a step."""

import json
import secrets
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

from bosque.errors import FileError, NewerFileError, OverwrittenError
from bosque.formats.files import MEGABYTE, delete, naming, open_to_read, real_path
from bosque.formats.windows_files import LONG_PATH, reachable
from bosque.language import N_, _
from bosque.storage.history import Record, Scene, Step, compact

SUFFIX = ".bosque"
FORMAT_VERSION = 2
MOST_BYTES = 2000 * MEGABYTE
APPLICATION_ID = int.from_bytes(b"BOSQ")
SQLITE_HEADER = b"SQLite format 3\0"

_TABLES = (
    """game (id TEXT, state_version INTEGER, current_scene INTEGER, revision INTEGER,
        scene_in_play INTEGER)""",
    """scenes (number INTEGER PRIMARY KEY, seed TEXT, start TEXT, cursor INTEGER, put_away INTEGER,
        opening TEXT, checksum INTEGER)""",
    """steps (scene INTEGER, number INTEGER, action TEXT, dice TEXT, events TEXT, changes TEXT,
        place INTEGER, amends INTEGER, leaves_roll_open INTEGER, checksum INTEGER,
        taken_back TEXT, PRIMARY KEY (scene, number))""",
    "images (id TEXT PRIMARY KEY, data BLOB, checksum INTEGER)",
)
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


def damaged() -> FileError:
    return FileError(_("The saved game is damaged."))


def too_new() -> NewerFileError:
    return NewerFileError(_("A newer version of Bosque saved this game. Update to open it."))


def _checksum(*parts: object) -> int:
    """SQLite notices a broken table, but not a changed letter."""
    return zlib.crc32("\0".join(map(str, parts)).encode(errors="surrogatepass"))


def _pragma(db: sqlite3.Connection, name: str) -> Any:
    return db.execute(f"PRAGMA {name}").fetchone()[0]


def _add_checksums(db: sqlite3.Connection) -> None:
    db.create_function("of_parts", -1, _checksum)
    db.create_function("of_bytes", 1, zlib.crc32)
    for table, checksum in {
        "scenes": "of_parts(seed, start, opening) + cursor",
        "steps": "of_parts(action, dice, events, changes, place, amends)",
        "images": "of_bytes(data)",
    }.items():
        db.execute(f"ALTER TABLE {table} ADD COLUMN checksum INTEGER")
        db.execute(f"UPDATE {table} SET checksum = {checksum}")


def _add_take_backs_and_scene_in_play(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE steps ADD COLUMN taken_back TEXT DEFAULT ''")
    db.execute("ALTER TABLE game ADD COLUMN scene_in_play INTEGER")
    db.execute("UPDATE game SET scene_in_play = current_scene")


#: For each older format version, what turns its tables into those of the next.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {
    0: _add_checksums,
    1: _add_take_backs_and_scene_in_play,
}


def _format_of(db: sqlite3.Connection) -> int:
    """Format 0 calls itself 1, and has no checksums."""
    version: int = _pragma(db, "user_version")
    return (
        0
        if version == 1 and len(db.execute("PRAGMA table_info(images)").fetchall()) == 2
        else version
    )


def _migrate(db: sqlite3.Connection) -> None:
    for version in range(_format_of(db), FORMAT_VERSION):
        MIGRATIONS[version](db)
        db.execute(f"PRAGMA user_version = {version + 1}")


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
            self._stamp = None  # So the next check looks at it afresh, and opens it again.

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
            if _cause_of(error.__cause__):  # It is busy, say, and may yet be ours.
                raise
            return False
        return _history(held) == _history(record) and held.images.keys() >= record.images.keys()

    def read(self) -> Record:
        """Reading never changes the file. An older format is migrated by the first write."""
        if self._where.stat().st_size > MOST_BYTES:
            raise FileError(_("The file is larger than {size} MB.", size=MOST_BYTES // MEGABYTE))
        with open_to_read(self._where) as file:
            header = file.read(len(SQLITE_HEADER))
        with _explained():
            if header != SQLITE_HEADER or _pragma(self._db, "application_id") != APPLICATION_ID:
                raise FileError(_("This is not a saved game of Bosque."))
            if _pragma(self._db, "user_version") > FORMAT_VERSION:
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
        # Unlike a count, it differs between two copies that have had as many steps.
        revision = secrets.randbits(62)
        with _explained():
            for pragma in _BEFORE_A_WRITE:
                self._db.execute(f"PRAGMA {pragma}")
            with self._transaction("IMMEDIATE"):
                if self._stored is None:
                    self._create_tables(record)
                if not self._has_written:
                    _migrate(self._db)
                self._claim(record, revision)
                self._write_changes(record)
        self._stored, self._revision, self._has_written = record.copy(), revision, True
        self._stamp = _stamp_of(self._where)

    def _write_changes(self, record: Record) -> None:
        stored = self._stored or Record(record.game, record.state_version, [])
        for number, scene in enumerate(record.scenes):
            was = stored.scenes[number] if number < len(stored.scenes) else None
            self._write_scene(number, scene, was)
        for number in range(len(record.scenes), len(stored.scenes)):
            self._db.execute("DELETE FROM scenes WHERE number = ?", (number,))
            self._db.execute("DELETE FROM steps WHERE scene = ?", (number,))
        for key in record.images.keys() - stored.images.keys():
            row = (key, record.images[key], zlib.crc32(record.images[key]))
            self._db.execute("INSERT OR REPLACE INTO images VALUES (?, ?, ?)", row)

    def _create_tables(self, record: Record) -> None:
        self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        for table in _TABLES:
            self._db.execute(f"CREATE TABLE {table}")
        self._db.execute("INSERT INTO game VALUES (?, 0, 0, 0, 0)", (record.game,))

    def _claim(self, record: Record, revision: int) -> None:
        """Two histories can't be mixed, so whoever wrote last keeps the file."""
        claimed = self._db.execute(
            "UPDATE game SET state_version = ?, current_scene = ?, scene_in_play = ?, revision = ?"
            " WHERE revision = ?",
            (record.state_version, record.current, record.in_play, revision, self._revision),
        )
        if claimed.rowcount != 1:
            raise _overwritten()

    def _write_scene(self, number: int, scene: Scene, was: Scene | None) -> None:
        if was is None or was.start is not scene.start or was.put_away != scene.put_away:
            start = compact(scene.start)
            row = (number, scene.seed, start, scene.cursor, scene.put_away, scene.opening)
            self._db.execute(
                "INSERT OR REPLACE INTO scenes VALUES (?, ?, ?, ?, ?, ?, ?)",
                (*row, _checksum(scene.seed, start, scene.opening) + scene.cursor),
            )
        elif was.cursor != scene.cursor:
            self._db.execute(
                "UPDATE scenes SET cursor = :to, checksum = checksum - cursor + :to"
                " WHERE number = :n",
                {"to": scene.cursor, "n": number},
            )
        kept = min(len(was.steps), len(scene.steps)) if was else 0
        while was and kept and was.steps[kept - 1] is not scene.steps[kept - 1]:
            kept -= 1
        if was is None or kept < len(was.steps):
            self._db.execute("DELETE FROM steps WHERE scene = ? AND number >= ?", (number, kept))
        self._db.executemany(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(number, n, *_columns(step)) for n, step in enumerate(scene.steps[kept:], kept)],
        )


def _columns(step: Step) -> tuple[object, ...]:
    parts = (step.action, step.dice, step.events, step.changes, step.place, step.amends)
    checksum = _checksum(*parts) + _checksum(step.taken_back)
    return (*parts, step.leaves_roll_open, checksum, step.taken_back)


def _history(record: Record) -> list[object]:
    """A record's scenes in a form that compares by content."""
    return [
        (scene.seed, scene.start, scene.cursor, scene.put_away, [*map(_columns, scene.steps)])
        for scene in record.scenes
    ]


def _read_any_version(db: sqlite3.Connection) -> tuple[Record, int]:
    """The record and its revision."""
    # A view in place of a table, or a trigger, could be made to run for ever.
    is_odd = db.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchone()
    if is_odd or _pragma(db, "quick_check") != "ok":
        raise damaged()
    if _format_of(db) == FORMAT_VERSION:
        return _read_record(db)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        db.backup(copy)
        _migrate(copy)
        return _read_record(copy)


def _read_record(db: sqlite3.Connection) -> tuple[Record, int]:
    game, version, current, revision, in_play = db.execute("SELECT * FROM game").fetchone()
    scenes: list[Scene] = []
    rows = db.execute("SELECT * FROM scenes ORDER BY number").fetchall()
    for number, seed, start, cursor, away, opening, checksum in rows:
        steps = _read_steps(db, number)
        is_sound = number == len(scenes) and checksum == _checksum(seed, start, opening) + cursor
        if not (is_sound and 0 <= cursor <= len(steps)):
            raise damaged()
        scenes.append(Scene(seed, json.loads(start), steps, cursor, bool(away), opening))
    images = db.execute("SELECT * FROM images").fetchall()
    has_its_scenes = {current, in_play} <= set(range(len(scenes)))
    if not has_its_scenes or any(zlib.crc32(data) != crc for _id, data, crc in images):
        raise damaged()
    pictures = {key: data for key, data, _crc in images}
    return Record(str(game), int(version), scenes, current, pictures, in_play), revision


def _read_steps(db: sqlite3.Connection, scene: int) -> list[Step]:
    steps: list[Step] = []
    rows = db.execute("SELECT * FROM steps WHERE scene = ? ORDER BY number", (scene,))
    for _scene, number, *texts, place, amends, is_open, checksum, taken_back in rows:
        action, dice, events, changes = texts
        is_sound = checksum == _checksum(*texts, place, amends) + _checksum(taken_back)
        if not (is_sound and number == len(steps) and (amends is None or 0 <= amends < number)):
            raise damaged()
        steps.append(
            Step(action, dice, events, changes, int(place), amends, bool(is_open), taken_back)
        )
    return steps
