"""The tables of older formats, each turned into those of the next."""

import zlib
from collections.abc import Callable
from sqlite3 import Connection

from bosque.storage.tables import FORMAT_VERSION, checksum, pragma


def _add_checksums(db: Connection) -> None:
    db.create_function("of_bytes", 1, zlib.crc32)
    for table, total in {
        "scenes": "of_parts(seed, start, opening) + cursor",
        "steps": "of_parts(action, dice, events, changes, place, amends)",
        "images": "of_bytes(data)",
    }.items():
        db.execute(f"ALTER TABLE {table} ADD COLUMN checksum INTEGER")
        db.execute(f"UPDATE {table} SET checksum = {total}")


def _add_take_backs_and_scene_in_play(db: Connection) -> None:
    db.execute("ALTER TABLE steps ADD COLUMN taken_back TEXT DEFAULT ''")
    db.execute("ALTER TABLE game ADD COLUMN scene_in_play INTEGER")
    db.execute("UPDATE game SET scene_in_play = current_scene")


def _add_the_campaign(db: Connection) -> None:
    for statement in (
        "ALTER TABLE scenes ADD COLUMN sealed INTEGER DEFAULT 0",
        "ALTER TABLE scenes ADD COLUMN was_shown INTEGER DEFAULT 0",
        "ALTER TABLE steps ADD COLUMN id INTEGER",
        "ALTER TABLE steps ADD COLUMN parent INTEGER",
        "ALTER TABLE steps ADD COLUMN joint TEXT DEFAULT '[]'",
        "ALTER TABLE steps ADD COLUMN campaign TEXT DEFAULT '{}'",
        """UPDATE steps SET id = number + 1, parent = number,
            checksum = checksum + of_parts(number + 1, number, joint, campaign)""",
        """CREATE TABLE discarded_steps (scene INTEGER, number INTEGER, action TEXT, dice TEXT,
            events TEXT, changes TEXT, place INTEGER, amends INTEGER, leaves_roll_open INTEGER,
            checksum INTEGER, taken_back TEXT, id INTEGER, parent INTEGER, joint TEXT,
            campaign TEXT, PRIMARY KEY (scene, number))""",
        """CREATE TABLE documents (id TEXT, version INTEGER, written TEXT, content TEXT,
            checksum INTEGER, PRIMARY KEY (id, version))""",
        "CREATE TABLE campaign (state TEXT, checksum INTEGER)",
        "INSERT INTO campaign VALUES ('{}', of_parts('{}'))",
    ):
        db.execute(statement)


#: For each older format version, what turns its tables into those of the next.
MIGRATIONS: dict[int, Callable[[Connection], None]] = {
    0: _add_checksums,
    1: _add_take_backs_and_scene_in_play,
    2: _add_the_campaign,
}


def format_of(db: Connection) -> int:
    """Format 0 calls itself 1, and has no checksums."""
    version: int = pragma(db, "user_version")
    if version == 1 and len(db.execute("PRAGMA table_info(images)").fetchall()) == 2:
        return 0
    return version


def migrate(db: Connection) -> None:
    db.create_function("of_parts", -1, checksum)
    for version in range(format_of(db), FORMAT_VERSION):
        MIGRATIONS[version](db)
        db.execute(f"PRAGMA user_version = {version + 1}")
