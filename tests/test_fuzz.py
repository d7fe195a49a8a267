"""Sound files with parts swapped for nonsense give a result or a clear error, and nothing else."""

import copy
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bosque import FileError, RuleError, Table
from bosque.plugins import find_game
from rules.espiritu.content.stock import untranslated
from rules.espiritu.library.shelves import read_library
from tests.maps import foreign
from tests.scenes import elf, orc, scenario
from ui.files.loading import load

EXAMPLES = int(os.environ.get("BOSQUE_FUZZ", "60"))
SCALARS = (
    st.sampled_from(
        [None, True, 0, -1, 1, 2, 0.5, 1e-9, 1e9, 1e300, 10**30, float("nan"), float("inf")]
    )
    | st.sampled_from(["", " ", "z0", "orc", "+3", "\ud800", "\0", "{0}", "x" * 400])
    | st.integers(-30, 30)
    | st.text(max_size=3)
)
NONSENSE = (
    SCALARS
    | st.lists(SCALARS, max_size=3)
    | st.dictionaries(st.sampled_from(["x", "y", "id", "name"]), SCALARS)
)


def places(data):
    for key in (
        data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    ):
        yield data, key
        yield from places(data[key])


@st.composite
def mangled(draw, sound):
    data = copy.deepcopy(sound)
    for _ in range(draw(st.integers(1, 3))):
        every = list(places(data)) or [(data, "x")]
        holder, key = every[draw(st.integers(0, len(every) - 1))]
        if draw(st.integers(0, 5)) or key == "x":
            holder[key] = draw(NONSENSE)
        else:
            del holder[key]
    return data


SOUND = {
    "watabou": foreign.dungeon(),
    "uvtt": foreign.uvtt([[(5, 0), (5, 2)], [(5, 3), (5, 6)]], [[(5, 2), (5, 3)]]),
    "espiritu": scenario(elf(sheet={"stunts": ["tirolargo"], "mount": {"speed": 2}}), orc()),
    "samurai-sword": Table.new({"game": "samurai-sword", "players": 3}, 1).export(),
    "blood-honor": find_game("blood-honor").examples()[0].scenario,
}


@pytest.mark.parametrize("kind", SOUND)
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_a_mangled_map_or_scenario(tmp_path, kind, data):
    path = tmp_path / "mangled.json"
    path.write_text(json.dumps(data.draw(mangled(SOUND[kind]))))
    try:
        table = load(path)
    except FileError as error:
        assert path.name in str(error)
    else:
        assert json.dumps(table.view(), allow_nan=False) and table.game.describe(table.state)


@settings(max_examples=EXAMPLES)
@given(mangled(untranslated("library") | {"fighters": untranslated("library")["fighters"][:3]}))
def test_a_mangled_library(tmp_path, library):
    (tmp_path / "library.json").write_text(json.dumps(library))
    try:
        assert read_library(tmp_path / "library.json").library == 1
    except FileError as error:
        assert "library.json" in str(error)


ACTIONS = [
    {"type": "attack", "target": "orc", "skill": "arco", "tags": [], "modifier": 1, "step": "z1"},
    {"type": "add_fighter", "fighter": orc("new", combate=2)},
    {"type": "edit_fighter", "fighter": "orc", "changes": {"boxes": {"physical": 3}, "zone": "z1"}},
    {"type": "add_zone", "shape": [[-90, -90], [-10, -90], [-10, -10]], "name": "Cueva"},
]


@settings(max_examples=EXAMPLES)
@given(st.sampled_from(ACTIONS).flatmap(mangled))
def test_a_mangled_action_is_played_or_changes_nothing(action):
    table = Table.new(SOUND["espiritu"], 1)
    before = table.view()
    try:
        table.do(action)
    except RuleError:
        assert (table.view(), table.can_undo) == (before, False)
    else:
        table.undo()
        assert table.view() == before


@given(st.binary(max_size=40))
def test_any_bytes_are_refused_by_name(tmp_path, raw):
    (tmp_path / "a.json").write_bytes(raw)
    with pytest.raises(FileError, match=r"a\.json: "):
        load(tmp_path / "a.json")
