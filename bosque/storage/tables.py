"""A record as the rows of a save file's tables, and back. docs/file-format.md lists them."""

import json
import zlib
from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from bosque.errors import FileError
from bosque.storage.documents import Document, Version, Versions
from bosque.storage.history import Record, Scene, Step, compact
from bosque.words.language import _

FORMAT_VERSION = 3

_STEP_COLUMNS = """scene INTEGER, number INTEGER, action TEXT, dice TEXT, events TEXT, changes TEXT,
    place INTEGER, amends INTEGER, leaves_roll_open INTEGER, checksum INTEGER, taken_back TEXT,
    id INTEGER, parent INTEGER, joint TEXT, campaign TEXT, PRIMARY KEY (scene, number)"""
_TABLES = (
    """game (id TEXT, state_version INTEGER, current_scene INTEGER, revision INTEGER,
        scene_in_play INTEGER)""",
    "campaign (state TEXT, checksum INTEGER)",
    """scenes (number INTEGER PRIMARY KEY, seed TEXT, start TEXT, cursor INTEGER, put_away INTEGER,
        opening TEXT, checksum INTEGER, sealed INTEGER, was_shown INTEGER)""",
    f"steps ({_STEP_COLUMNS})",
    f"discarded_steps ({_STEP_COLUMNS})",
    """documents (id TEXT, version INTEGER, written TEXT, content TEXT, checksum INTEGER,
        PRIMARY KEY (id, version))""",
    "images (id TEXT PRIMARY KEY, data BLOB, checksum INTEGER)",
)


def damaged() -> FileError:
    return FileError(_("The saved game is damaged."))


def checksum(*parts: object) -> int:
    """SQLite notices a broken table, but not a changed letter."""
    return zlib.crc32("\0".join(map(str, parts)).encode(errors="surrogatepass"))


def pragma(db: Connection, name: str) -> Any:
    return db.execute(f"PRAGMA {name}").fetchone()[0]


def create_tables(db: Connection, game: str) -> None:
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for table in _TABLES:
        db.execute(f"CREATE TABLE {table}")
    db.execute("INSERT INTO game VALUES (?, 0, 0, 0, 0)", (game,))
    db.execute("INSERT INTO campaign VALUES ('{}', ?)", (checksum("{}"),))


def contents(record: Record) -> object:
    """All but its images, in a form that compares by content."""
    scenes = [
        (s.seed, s.start, s.cursor, s.put_away, [*map(_columns, (*s.steps, *s.discarded))])
        for s in record.scenes
    ]
    return scenes, record.campaign, record.documents


# Writing


def write_changes(db: Connection, record: Record, stored: Record | None) -> None:
    """Write only what differs from `stored`, which is what the tables hold."""
    stored = stored or Record(record.game, record.state_version, [])
    for number, scene in enumerate(record.scenes):
        was = stored.scenes[number] if number < len(stored.scenes) else None
        _write_scene(db, number, scene, was)
    for number in range(len(record.scenes), len(stored.scenes)):
        db.execute("DELETE FROM scenes WHERE number = ?", (number,))
        db.execute("DELETE FROM steps WHERE scene = ?", (number,))
        db.execute("DELETE FROM discarded_steps WHERE scene = ?", (number,))
    if record.campaign is not stored.campaign:
        state = compact(record.campaign)
        db.execute("UPDATE campaign SET state = ?, checksum = ?", (state, checksum(state)))
    for key in record.documents | stored.documents:
        _write_versions(db, key, record.documents.get(key, ()), stored.documents.get(key, ()))
    for key in record.images.keys() - stored.images.keys():
        row = (key, record.images[key], zlib.crc32(record.images[key]))
        db.execute("INSERT OR REPLACE INTO images VALUES (?, ?, ?)", row)


def _write_scene(db: Connection, number: int, scene: Scene, was: Scene | None) -> None:
    flags = (scene.put_away, scene.was_shown)
    if was is None or was.start is not scene.start or (was.put_away, was.was_shown) != flags:
        start = compact(scene.start)
        total = checksum(scene.seed, start, scene.opening) + scene.cursor + scene.sealed
        row = (number, scene.seed, start, scene.cursor, scene.put_away, scene.opening, total)
        db.execute(
            "INSERT OR REPLACE INTO scenes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*row, scene.sealed, scene.was_shown),
        )
    elif was.cursor != scene.cursor:
        db.execute(
            "UPDATE scenes SET cursor = :to, checksum = checksum - cursor + :to WHERE number = :n",
            {"to": scene.cursor, "n": number},
        )
    _write_steps(db, "steps", number, scene.steps, was.steps if was else [])
    _write_steps(db, "discarded_steps", number, scene.discarded, was.discarded if was else ())


def _shared_start(new: Sequence[object], old: Sequence[object]) -> int:
    """How many of their first members are the same."""
    shorter = min(len(new), len(old))
    if new[:shorter] == old[:shorter]:
        return shorter
    return next(n for n in range(shorter) if new[n] != old[n])


def _write_steps(
    db: Connection, table: str, scene: int, steps: Sequence[Step], stored: Sequence[Step]
) -> None:
    if steps == stored:
        return
    kept = _shared_start(steps, stored)
    db.execute(f"DELETE FROM {table} WHERE scene = ? AND number >= ?", (scene, kept))
    db.executemany(
        f"INSERT INTO {table} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(scene, n, *_columns(step)) for n, step in enumerate(steps[kept:], kept)],
    )


def _columns(step: Step) -> tuple[object, ...]:
    play = (step.action, step.dice, step.events, step.changes, step.place, step.amends)
    links = (step.id, step.parent, compact(step.joint), step.campaign)
    total = checksum(*play) + checksum(step.taken_back) + checksum(*links)
    return (*play, step.leaves_roll_open, total, step.taken_back, *links)


def _write_versions(db: Connection, key: str, versions: Versions, stored: Versions) -> None:
    if versions is stored:
        return
    db.execute("DELETE FROM documents WHERE id = ? AND version >= ?", (key, len(versions)))
    for number in range(_shared_start(versions, stored), len(versions)):
        when, document = versions[number]
        parts = (key, number, when and when.isoformat(), compact(document.model_dump()))
        # Unlike a replacement, this keeps the row's place, and so the documents' order.
        db.execute(
            "INSERT INTO documents VALUES (?, ?, ?, ?, ?) ON CONFLICT (id, version) DO UPDATE"
            " SET written = excluded.written, content = excluded.content,"
            " checksum = excluded.checksum",
            (*parts, checksum(*parts)),
        )


# Reading


def read_record(db: Connection) -> tuple[Record, int]:
    """The record and its revision."""
    game, version, current, revision, in_play = db.execute("SELECT * FROM game").fetchone()
    scenes = _read_scenes(db)
    campaign, total = db.execute("SELECT * FROM campaign").fetchone()
    images = db.execute("SELECT * FROM images").fetchall()
    has_its_scenes = {current, in_play} <= set(range(len(scenes)))
    has_its_images = all(zlib.crc32(data) == crc for _id, data, crc in images)
    if not (has_its_scenes and has_its_images and total == checksum(campaign)):
        raise damaged()
    record = Record(
        game=str(game),
        state_version=int(version),
        scenes=scenes,
        current=current,
        images={key: data for key, data, _crc in images},
        in_play=in_play,
        campaign=json.loads(campaign),
        documents=_read_documents(db),
    )
    return record, revision


def _read_scenes(db: Connection) -> list[Scene]:
    scenes: list[Scene] = []
    rows = db.execute("SELECT * FROM scenes ORDER BY number").fetchall()
    for number, seed, start, cursor, away, opening, total, sealed, was_shown in rows:
        steps = _read_steps(db, "steps", number)
        is_whole = total == checksum(seed, start, opening) + cursor + sealed
        has_its_rolls = all(s.amends is None or 0 <= s.amends < n for n, s in enumerate(steps))
        is_in_order = number == len(scenes) and 0 <= sealed <= cursor <= len(steps)
        if not (is_whole and has_its_rolls and is_in_order):
            raise damaged()
        scene = Scene(
            seed=seed,
            start=json.loads(start),
            steps=steps,
            cursor=cursor,
            put_away=bool(away),
            opening=opening,
            sealed=sealed,
            discarded=tuple(_read_steps(db, "discarded_steps", number)),
            was_shown=bool(was_shown),
        )
        scenes.append(scene)
    return scenes


def _read_steps(db: Connection, table: str, scene: int) -> list[Step]:
    steps: list[Step] = []
    for row in db.execute(f"SELECT * FROM {table} WHERE scene = ? ORDER BY number", (scene,)):
        number, play, (is_open, total, taken_back), links = row[1], row[2:8], row[8:11], row[11:]
        action, dice, events, changes, place, amends = play
        id, parent, joint, campaign = links
        is_whole = total == checksum(*play) + checksum(taken_back) + checksum(*links)
        if not (is_whole and number == len(steps) and 0 <= parent < id):
            raise damaged()
        step = Step(
            action=action,
            dice=dice,
            events=events,
            changes=changes,
            place=int(place),
            amends=amends,
            leaves_roll_open=bool(is_open),
            taken_back=taken_back,
            id=id,
            parent=parent,
            joint=tuple(map(tuple, json.loads(joint))),
            campaign=campaign,
        )
        steps.append(step)
    return steps


def _read_documents(db: Connection) -> dict[str, Versions]:
    found: dict[str, list[Version]] = {}
    rows = db.execute("SELECT * FROM documents ORDER BY rowid")
    for key, number, when, content, total in rows:
        versions = found.setdefault(key, [])
        if total != checksum(key, number, when, content) or number != len(versions):
            raise damaged()
        written = datetime.fromisoformat(when) if when else None
        versions.append(Version(written, Document.model_validate(json.loads(content))))
    return {key: tuple(versions) for key, versions in found.items()}
