import json
import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bosque import FileError, RuleError, Table
from bosque.plugins import find_game
from bosque.storage import migrations, patch, savefile
from tests.scenes import do, elf, orc, passes, refused, scenario, scene, seen, shifts, shoot, strike
from tests.test_old_files import FIXTURES


@pytest.fixture
def path(tmp_path):
    return tmp_path / "¡juego #1, 100%!.bosque"


@pytest.fixture
def saved(path):
    with Table.new(scenario(elf(), orc()), seed=1, path=path) as table:
        yield table


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def test_undo_is_no_way_to_roll_again():
    table = scene(elf(), orc())
    first = do(table, "run", to="z6")[0]["roll"]["dice"]
    table.undo()
    assert strike(table, dice=(None, 3))[0]["roll"]["dice"] == first


@pytest.mark.parametrize(
    ("typed", "total"), [(2, 2), ("+2", 2), ("++0-", 1), ("+ + + 0", 3), ("−1", -1), ("0000", 0)]
)
def test_real_dice_as_a_sum_or_as_faces(typed, total):
    table = scene(elf(arco=5), orc())
    shoot(table, dice=typed)
    assert shifts(table) == 5 + total


@pytest.mark.parametrize("typed", [5, -5, "++", "x", True, 1.5, "+++++", [1]])
def test_dice_that_cannot_be(typed):
    refused(scene(elf(), orc()), "can't show", "run", typed, to="z1")


def test_a_new_game_never_overwrites(saved, path):
    passes(saved)
    with pytest.raises(FileError, match="already exists"):
        Table.new(scenario(), path=path)
    with Table.open(path) as again:
        assert again.view() == saved.view()


def test_the_file_uses_a_rollback_journal(saved, path):
    assert sql(path, "PRAGMA journal_mode") == [("delete",)]


def test_a_roll_can_be_amended_after_reopening(saved, path):
    shoot(saved, dice=1)
    saved.close()
    with Table.open(path) as again:
        again.amend({"type": "attack", "target": "orc", "skill": "arco", "modifier": 1})
        assert shifts(again) == 2
    with pytest.raises(RuleError, match="closed"):
        do(saved, "absorb")


def test_a_failed_write_is_made_up_by_the_next(saved, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        passes(saved)
        assert "Another program" in saved.unsaved
    passes(saved)
    with Table.open(path) as again:
        assert (saved.unsaved, again.log()) == (None, saved.log())


@pytest.mark.not_on_windows("an open file can't be deleted")
def test_a_game_whose_file_vanishes_can_be_saved_elsewhere(saved, path, tmp_path):
    path.unlink()
    passes(saved)
    assert "moved or deleted" in saved.unsaved
    saved.save_copy(tmp_path / "copy.bosque")
    with Table.open(tmp_path / "copy.bosque") as copy:
        assert (copy.view(), copy.can_undo) == (saved.view(), True)


def test_two_copies_never_mix_their_steps(saved, path):
    with Table.open(path) as second:
        do(second, "run", 4, to="z2")
        passes(saved)
        assert "another copy" in saved.unsaved
    with Table.open(path) as again:
        assert seen(again, "elf")["zone"] == "z2"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("PRAGMA user_version = 99", "newer version"),
        ("UPDATE game SET state_version = 99", "newer version"),
        ("UPDATE game SET id = 'ajedrez'", "“ajedrez” is not installed"),
        ("PRAGMA application_id = 0", "not a saved game"),
        ("UPDATE scenes SET cursor = 1", "damaged"),
        ("DROP TABLE steps", "damaged"),
        ("DELETE FROM steps WHERE number = 0", "damaged"),
        ("UPDATE steps SET changes = '[[[\"x\", 1], 0, 0]]'", "damaged"),
        ("UPDATE scenes SET start = '[]'", "damaged"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(saved, path, damage, cause):
    passes(saved, 2)
    saved.close()
    sql(path, damage)
    before = path.read_bytes()
    with pytest.raises(FileError, match=cause) as error:
        Table.open(path)
    assert path.name in str(error.value)
    assert path.read_bytes() == before


def test_opening_a_missing_file_makes_none(path):
    with pytest.raises(FileError, match="no such file"):
        Table.open(path)
    assert not path.exists()


def test_a_games_migration_reaches_its_whole_history(saved, path, monkeypatch):
    for title in ("one", "two"):
        do(saved, "set_up_table", title=title)
    saved.close()
    game = type(find_game("espiritu"))
    monkeypatch.setattr(game, "state_version", game.state_version + 1)
    monkeypatch.setattr(
        game, "migrate", lambda _self, state, version: state | {"title": state["title"] + "!"}
    )
    for expected in ("two!", "one!"):
        with Table.open(path) as table:
            assert table.name == expected
            table.undo()


def test_a_step_stores_only_what_changed(saved, path):
    do(saved, "set_fate_points", fighter="orc", points=2)
    assert json.loads(sql(path, "SELECT changes FROM steps")[0][0]) == [
        [["fighters", "orc", "fate_points"], 0, 2]
    ]


def test_a_cut_across_a_large_map_stores_the_zones_about_it_alone(path):
    with Table.new({"game": "espiritu"}, path=path) as table:
        do(table, "add_grid", columns=15, rows=15)
        do(table, "split_zones", stroke=[(220, 105), (220, 225)])
        assert len(table.state.map.zones) == 226
        untouched = table.state.map.zone("200")
        table.undo()
        assert table.state.map.zone("200") is untouched
    (whole,), (cut,) = sql(path, "SELECT length(changes) FROM steps")
    assert cut < whole / 30


JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.text("ab", max_size=1),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abcd"), inner),
)


MEMBERS = st.lists(st.sampled_from([2, *({"n": n} for n in range(5))]), max_size=7)


@given(st.tuples(JSON, JSON) | st.tuples(MEMBERS, MEMBERS))
def test_a_patch_goes_both_ways_and_keeps_order(versions):
    old, new = versions
    changes = json.loads(json.dumps(patch.diff(old, new)))
    assert json.dumps(patch.forward(old, changes)) == json.dumps(new)
    assert json.dumps(patch.replayed(old, [json.loads(json.dumps(changes))])) == json.dumps(new)
    assert json.dumps(patch.backward(new, changes)) == json.dumps(old)


def test_an_older_format_is_read_untouched_and_migrated_in_order_by_the_first_write(
    saved, path, monkeypatch
):
    passes(saved)
    saved.close()
    sql(path, "ALTER TABLE steps RENAME TO steps_1")
    before = path.read_bytes()
    for module in (savefile, migrations):
        monkeypatch.setattr(module, "FORMAT_VERSION", 5)
    monkeypatch.setattr(
        migrations,
        "MIGRATIONS",
        {
            3: lambda db: db.execute("ALTER TABLE steps_1 RENAME TO steps_2"),
            4: lambda db: db.execute("ALTER TABLE steps_2 RENAME TO steps"),
        },
    )
    with Table.open(path) as table:
        assert (table.log(), path.read_bytes()) == (saved.log(), before)
        passes(table)
    with Table.open(path) as again:
        assert (again.log(), sql(path, "PRAGMA user_version")) == (table.log(), [(5,)])


def test_a_games_migration_reaches_its_actions_and_events(saved, path, monkeypatch):
    shoot(saved, dice=1)
    saved.close()
    game = type(find_game("espiritu"))
    monkeypatch.setattr(game, "state_version", game.state_version + 1)
    monkeypatch.setattr(game, "migrate", lambda _self, state, version: state)
    monkeypatch.setattr(
        game, "migrate_action", lambda _s, action, version: action | {"modifier": 1}
    )
    monkeypatch.setattr(game, "migrate_event", lambda _s, event, version: event | {"who": "Old"})
    with Table.open(path) as table:
        assert (table.history.open_roll().action.modifier, table.log()[0]["who"]) == (1, "Old")


def test_no_changed_byte_is_misread(saved, path):
    """A flipped byte is refused, or was unused. How many are unused depends on SQLite."""
    shoot(saved, dice=1)
    do(saved, "absorb")
    saved.close()
    raw, chance, refused_count = path.read_bytes(), random.Random(1), 0
    for place in chance.sample([n for n, byte in enumerate(raw) if byte], 150):
        path.write_bytes(raw[:place] + bytes([raw[place] ^ 1]) + raw[place + 1 :])
        try:
            with Table.open(path) as table:
                assert (table.view(), table.log()) == (saved.view(), saved.log())
        except FileError:
            refused_count += 1
    assert refused_count > 50


def test_rolling_back_takes_back_steps_and_scenes_on_disk_too(saved, path):
    passes(saved)
    before, log = saved.checkpoint(), saved.log()
    passes(saved)
    saved.go_to(saved.add_scene(scenario()))
    saved.roll_back(before)
    with Table.open(path) as again:
        assert (again.log(), again.can_redo, len(again.scenes())) == (log, False, 1)


def test_a_file_with_no_checksums_opens_and_gains_them(path):
    shutil.copy(FIXTURES / "format-1" / "espiritu.bosque", path)
    for table in ("scenes", "steps", "images"):
        sql(path, f"ALTER TABLE {table} DROP COLUMN checksum")
    with Table.open(path) as old:
        passes(old)
    with Table.open(path) as again:
        assert (again.view(), sql(path, "SELECT * FROM steps WHERE checksum IS NULL")) == (
            old.view(),
            [],
        )


def test_a_copy_over_a_game_that_crashed_is_not_spoilt_by_its_journal(saved, path, tmp_path):
    crashed, journal = tmp_path / "crashed.bosque", path.with_name(f"{path.name}-journal")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("INSERT INTO images VALUES ('big', zeroblob(500000), 0)")
        shutil.copy(path, crashed)
        shutil.copy(journal, f"{crashed}-journal")
    other = scene(orc(), title="Other")
    passes(other, 30)
    other.save_copy(crashed)
    with Table.open(crashed) as copy:
        assert copy.log() == other.log()


@pytest.mark.filterwarnings("ignore:pathlib.PurePath.as_uri")
def test_a_network_shares_host_is_part_of_the_path():
    assert (
        savefile.address_of(PureWindowsPath(r"\\nas\juegos\a b.bosque"))
        == "file:////nas/juegos/a%20b.bosque?mode=rw"
    )
    assert savefile.address_of(PureWindowsPath(r"C:\a.bosque")) == "file:///C:/a.bosque?mode=rw"


def test_steps_are_on_disk_while_the_game_is_still_open(saved, path):
    passes(saved, 3)
    assert (saved.unsaved, sql(path, "SELECT count(*) FROM steps")) == (None, [(3,)])


def test_a_commit_that_fails_is_reported_and_made_up(saved, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM steps").fetchall()  # Lets a write begin, but not commit.
        passes(saved, 1)
        assert saved.unsaved
    assert sql(path, "SELECT count(*) FROM steps") == [(0,)]
    saved.check_saved()
    with Table.open(path) as reopened:
        assert (saved.unsaved, reopened.log()) == (None, saved.log())


def test_an_open_roll_is_the_same_in_play_as_when_read_from_the_file(saved, path):
    roll = {"type": "skill_roll", "skill": "alerta", "difficulty": 2}
    amend = partial(saved.amend, roll | {"modifier": 1})
    for change in (partial(saved.do, roll), amend, partial(saved.do, roll), saved.undo, amend):
        change()
        with Table.open(path) as reopened:
            assert saved.history.open_roll() == reopened.history.open_roll() is not None
