"""Files that earlier versions wrote. Never make them again: write a migration."""

import json
import shutil
from pathlib import Path

import pytest

from bosque import Table
from bosque.plugins import game_ids
from bosque.storage import migrations, tables
from rules.espiritu.library import shelves

FIXTURES = Path(__file__).parent / "fixtures"
#: The small campaigns that try one migration are for tests/rules/espiritu/test_migration.py.
WHOLE_GAMES = sorted(set(FIXTURES.glob("*/*.bosque")) - set(FIXTURES.glob("*/campaign-*.bosque")))


def named(path):
    return f"{path.parent.name}/{path.name}"


def expected(path):
    return json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))


def kept_of(new, old):
    """The new data without the keys that have been added since."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: kept_of(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(kept_of, new, old))
    return new


def test_every_format_has_its_fixtures_and_its_migration():
    for version in range(1, tables.FORMAT_VERSION + 1):
        games = {path.stem for path in (FIXTURES / f"format-{version}").glob("*.bosque")}
        assert games >= set(game_ids())
    assert list(migrations.MIGRATIONS) == list(range(tables.FORMAT_VERSION))
    assert list(shelves.MIGRATIONS) == list(range(1, shelves.FORMAT))


@pytest.mark.parametrize("old", WHOLE_GAMES, ids=named)
def test_an_old_game_opens_whole_and_plays_on(old, tmp_path):
    path, held = Path(shutil.copy(old, tmp_path)), expected(old)
    with Table.open(path) as table:
        found = {"view": table.view(), "log": table.log(), "scenes": [*map(list, table.scenes())]}
        assert kept_of(found, held) == held
        assert all(table.tell(event).text for event in table.log())
        assert all(map(table.images.read, table.game.images(table.state)))
        assert table.history.open_roll() or not table.game.can_amend
        while table.can_undo:
            table.undo()
        while table.can_redo:
            table.redo()
        table.undo()
        assert table.view() == found["view"]
        table.do(table.options()[0])
    with Table.open(path) as again:
        assert (again.view(), table.unsaved) == (table.view(), None)


@pytest.mark.parametrize("old", sorted(FIXTURES.glob("*/library.json")), ids=named)
def test_an_old_library_opens_whole(old):
    held = expected(old) | {"library": shelves.FORMAT}
    assert kept_of(shelves.read_library(old).model_dump(mode="json"), held) == held


def test_a_library_is_migrated_a_format_at_a_time(monkeypatch):
    def renaming(suffix):
        return lambda data: (
            data | {"mounts": [m | {"name": m["name"] + suffix} for m in data["mounts"]]}
        )

    monkeypatch.setattr(shelves, "FORMAT", 3)
    monkeypatch.setattr(shelves, "MIGRATIONS", {1: renaming("-2"), 2: renaming("-3")})
    read = shelves.read_library(FIXTURES / "format-1" / "library.json")
    assert (read.library, read.mounts[0].name) == (3, "Pony-2-3")
