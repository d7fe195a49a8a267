"""The `.bosque` file: one SQLite database, written one transaction a step."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bosque.errors import FileError
from bosque.files import naming
from bosque.history import Record, Scene, Step, compact
from bosque.language import N_, _

SUFFIX = ".bosque"
FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"BOSQ")
SQLITE_HEADER = b"SQLite format 3\0"

_TABLES = (
    "game (id TEXT, state_version INTEGER, current_scene INTEGER, revision INTEGER)",
    """scenes (number INTEGER PRIMARY KEY, seed TEXT, start TEXT, cursor INTEGER, put_away INTEGER,
        opening TEXT)""",
    """steps (scene INTEGER, number INTEGER, action TEXT, dice TEXT, events TEXT, changes TEXT,
        place INTEGER, amends INTEGER, leaves_roll_open INTEGER, PRIMARY KEY (scene, number))""",
    "images (id TEXT PRIMARY KEY, data BLOB)",
)
_CAUSES = {
    "SQLITE_FULL": N_("The disk is full."),
    "SQLITE_READONLY_DBMOVED": N_("The file was moved or deleted."),
    "SQLITE_READONLY": N_("The file or its folder is read-only."),
    "SQLITE_BUSY": N_("Another program is using the file."),
    "SQLITE_CANTOPEN": N_("The file can't be opened."),
    "SQLITE_IOERR": N_("The disk could not be read or written."),
}


def is_save_file(path: Path) -> bool:
    """Whether to open this as a game in play and not as a scenario."""
    with naming(path), path.open("rb") as file:
        return path.suffix.lower() == SUFFIX or file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def damaged() -> FileError:
    return FileError(_("The saved game is damaged."))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        cause = next((text for code, text in _CAUSES.items() if name.startswith(code)), None)
        raise (FileError(_(cause)) if cause else damaged()) from error


class SaveFile:
    """Keeps a file in step with a Record. Raises FileError, without the file's name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        address = f"{path.resolve().as_uri()}?mode=rw"
        with _explained():
            self._db = sqlite3.connect(address, uri=True, isolation_level=None, timeout=1)
        self._revision = 0
        # What the file holds, to write only what differs, also after a failed write.
        self._stored: Record | None = None

    @classmethod
    def create(cls, path: Path, record: Record) -> "SaveFile":
        """Fill a new file. An existing one is left alone."""
        path.touch(exist_ok=False)
        file = None
        try:
            file = cls(path)
            file.write(record)
        except FileError:
            if file:
                file.close()
            path.unlink()
            raise
        return file

    def close(self) -> None:
        self._db.close()

    def read(self) -> Record:
        with self.path.open("rb") as file:
            header = file.read(len(SQLITE_HEADER))
        with _explained():
            if header != SQLITE_HEADER or self._pragma("application_id") != APPLICATION_ID:
                raise FileError(_("This is not a saved game of Bosque."))
            if self._pragma("user_version") > FORMAT_VERSION:
                raise FileError(_("A newer version of Bosque saved this game. Update to open it."))
            self._db.execute("PRAGMA trusted_schema = OFF")
            with self._transaction("DEFERRED"):
                try:
                    record = self._read_record()
                except (ValueError, TypeError, LookupError) as error:
                    raise damaged() from error
        self._stored = record.copy()
        return record

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])

    def _read_record(self) -> Record:
        game, version, current, self._revision = self._db.execute("SELECT * FROM game").fetchone()
        scenes = [
            Scene(seed, json.loads(start), self._read_steps(number), cursor, bool(away), opening)
            for number, seed, start, cursor, away, opening in self._db.execute(
                "SELECT * FROM scenes ORDER BY number"
            ).fetchall()
        ]
        if not 0 <= current < len(scenes) or any(not 0 <= s.cursor <= len(s.steps) for s in scenes):
            raise damaged()
        images = dict(self._db.execute("SELECT id, data FROM images"))
        return Record(str(game), int(version), scenes, current, images)

    def _read_steps(self, scene: int) -> list[Step]:
        steps: list[Step] = []
        rows = self._db.execute("SELECT * FROM steps WHERE scene = ? ORDER BY number", (scene,))
        for _scene, number, action, dice, events, changes, place, amends, leaves_open in rows:
            if number != len(steps) or not (amends is None or 0 <= amends < number):
                raise damaged()
            steps.append(Step(action, dice, events, changes, int(place), amends, bool(leaves_open)))
        return steps

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[None]:
        self._db.execute(f"BEGIN {kind}")
        try:
            yield
            self._db.execute("COMMIT")
        finally:
            if self._db.in_transaction:
                self._db.execute("ROLLBACK")

    def write(self, record: Record) -> None:
        """Bring the file up to date. It is on disk when this returns."""
        with _explained(), self._transaction("IMMEDIATE"):
            if self._stored is None:
                self._create_tables(record)
            self._claim(record)
            stored = self._stored or Record(record.game, record.state_version, [])
            for number, scene in enumerate(record.scenes):
                was = stored.scenes[number] if number < len(stored.scenes) else None
                self._write_scene(number, scene, was)
            self._db.executemany(
                "INSERT INTO images VALUES (?, ?)",
                [item for item in record.images.items() if item[0] not in stored.images],
            )
        self._revision += 1
        self._stored = record.copy()

    def _create_tables(self, record: Record) -> None:
        self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        for table in _TABLES:
            self._db.execute(f"CREATE TABLE {table}")
        self._db.execute("INSERT INTO game VALUES (?, 0, 0, 0)", (record.game,))

    def _claim(self, record: Record) -> None:
        """Two histories can't be mixed, so whoever wrote last keeps the file."""
        claimed = self._db.execute(
            "UPDATE game SET state_version = ?, current_scene = ?, revision = revision + 1"
            " WHERE revision = ?",
            (record.state_version, record.current, self._revision),
        )
        if claimed.rowcount != 1:
            raise FileError(_("Another copy of Bosque has changed this game."))

    def _write_scene(self, number: int, scene: Scene, was: Scene | None) -> None:
        if was is None or was.start is not scene.start or was.put_away != scene.put_away:
            row = (
                number,
                scene.seed,
                compact(scene.start),
                scene.cursor,
                scene.put_away,
                scene.opening,
            )
            self._db.execute("INSERT OR REPLACE INTO scenes VALUES (?, ?, ?, ?, ?, ?)", row)
        elif was.cursor != scene.cursor:
            self._db.execute(
                "UPDATE scenes SET cursor = ? WHERE number = ?", (scene.cursor, number)
            )
        kept = min(len(was.steps), len(scene.steps)) if was else 0
        while was and kept and was.steps[kept - 1] is not scene.steps[kept - 1]:
            kept -= 1
        self._db.execute("DELETE FROM steps WHERE scene = ? AND number >= ?", (number, kept))
        self._db.executemany(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(number, n, *_columns(step)) for n, step in enumerate(scene.steps[kept:], kept)],
        )


def _columns(step: Step) -> tuple[object, ...]:
    parts = (step.action, step.dice, step.events, step.changes)
    return (*parts, step.place, step.amends, step.leaves_roll_open)
