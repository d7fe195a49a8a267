"""Games from outside the repository: the example, and ones that are broken."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from bosque import FileError, RuleError, Table
from bosque.plugins import find_game, game_ids
from bosque.testing import conformance, seat_checks
from ui.generic.schema import action_forms
from ui.generic.screen import GenericScreen

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples" / "pig"


def forget_games():
    game_ids.cache_clear()
    find_game.cache_clear()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The example, installed into a folder of its own. Building a copy keeps the checkout clean."""
    folder = tmp_path_factory.mktemp("plugin")
    source = shutil.copytree(EXAMPLE, folder / "source")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        *offline,
        "--target",
        folder / "site",
        source,
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return folder / "site"


@pytest.fixture
def pig(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    forget_games()
    yield
    forget_games()
    sys.modules.pop("odd_plugin", None)


@pytest.fixture
def odd_plugin(pig, tmp_path, monkeypatch):
    """Installs the game "odd": Pig, with these lines added to its class."""

    def install(body="", screen=""):
        source = f"from bosque_pig import *\nclass Odd(Pig):\n    id = 'odd'\n    {body}\n"
        (tmp_path / "odd_plugin.py").write_text(source)
        info = tmp_path / "odd_plugin-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: odd-plugin\nVersion: 1\n")
        screens = f"[bosque.screens]\nodd = {screen}\n" if screen else ""
        (info / "entry_points.txt").write_text(f"[bosque.games]\nodd = odd_plugin:Odd\n{screens}")
        monkeypatch.syspath_prepend(tmp_path)
        forget_games()

    return install


def words_on(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_the_example_is_found_played_undone_and_reopened(pig, open_window):
    gm = open_window(Table.new({"game": "espiritu"}))
    gm.press("Ctrl+N")
    gm.click("new.pig.0")
    assert isinstance(gm.screen, GenericScreen)
    for face in "65":
        gm.fill("dice", face)
        gm.click("option.roll.0")
    gm.press("2")
    assert gm.table.view()["scores"] == {"North": 11, "South": 0}
    gm.press("Ctrl+Z")
    assert (gm.table.view()["pot"], gm.table.view()["scores"]["North"]) == (11, 0)
    gm.menu("form.type", "set_goal")
    gm.fill("form.goal", "0")
    gm.click("form.do")
    assert "goal: This must be at least 1." in gm.warning
    gm.fill("form.goal", "10")
    gm.click("form.do")
    gm.window.close()

    gm = open_window()
    gm.click("option.hold.0")
    assert gm.chronicle[-1].text == "North wins with 11."
    assert "No move is open." in words_on(gm.screen)


def test_the_example_conforms_and_is_the_one_in_the_guide(pig):
    conformance.check_game("pig", seats=["players"])
    guide = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
    code = (EXAMPLE / "bosque_pig.py").read_text(encoding="utf-8")
    assert [line for line in code.splitlines() if line not in guide] == []


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("import no_such_library", "No module named 'no_such_library'"),
        ("raise SystemExit(3)", "SystemExit"),
        ("interface_version = 2", "version 2 of the interface"),
        ("id = 'even'", "not the name of its entry point"),
        ("actions = None", "“actions” is missing"),
        ("def examples(self): return 1 / 0", "ZeroDivisionError"),
        ("pass\nOdd = 3", "not a subclass"),
    ],
)
def test_a_broken_plugin_is_listed_with_its_reason(odd_plugin, open_window, body, reason):
    odd_plugin(body)
    gm = open_window(Table.new({"game": "pig"}))
    gm.press("Ctrl+N")
    assert reason in words_on(gm.window.page)
    gm.click("new.blood-honor.0")
    assert gm.table.game.id == "blood-honor"


def test_a_broken_screen_gives_way_to_the_generic_one(odd_plugin, open_window):
    odd_plugin(screen="odd_plugin:Missing")
    gm = open_window(Table.new({"game": "odd"}))
    assert "own screen failed to load" in words_on(gm.screen)
    gm.click("option.roll.0")
    assert gm.table.can_undo


def test_a_save_says_which_game_to_install(pig, site, tmp_path):
    Table.new({"game": "pig"}, path=tmp_path / "game.bosque").close()
    sys.path.remove(str(site))
    forget_games()
    with pytest.raises(FileError, match=r"“pig” is not installed\. Install the plugin"):
        Table.open(tmp_path / "game.bosque")


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("def apply(self, state, action, dice): raise RuleError('No.')", "was refused"),
        ("def tell(self, event): return Line('{who} rolls')", "is told as"),
        ("def export(self, state): return Scenario(goal=state.goal + 1)", "another game"),
        (
            "def setup(self, scenario, dice, n=__import__('itertools').count(99)):"
            " return super().setup(scenario.but(goal=next(n)), dice)",
            "same seed",
        ),
    ],
)
def test_the_checks_catch_a_faulty_game(odd_plugin, body, fault):
    odd_plugin(body + "\n    def examples(self): return []")
    with pytest.raises(AssertionError, match=fault):
        conformance.check_game("odd")


@pytest.mark.parametrize("game_id", game_ids())
def test_our_own_games_can_be_played_in_the_generic_screen(game_id, open_window, monkeypatch):
    monkeypatch.setattr("ui.shell.screens.SCREENS", "bosque.no-screens")
    gm = open_window(Table.new(conformance.scenarios_of(game_id)[0], seed=1))
    for _move in range(5):
        item = gm.screen.key_items()[-1]
        gm.click(item.id)
        if item.menu:
            gm.choose("0")
    assert next(gm.table.history.steps()).place == 5
    assert {option["type"] for option in gm.table.options()} <= action_forms(gm.table.game).keys()


def test_a_form_reads_choices_lists_switches_and_json():
    forms = action_forms(find_game("blood-honor"))
    declared = forms["declare"].filled({"kind": "duel", "who": "a, b", "about": ""})
    assert declared == {"type": "declare", "kind": "duel", "who": ["a", "b"]}
    assert forms["answer_draw"].filled({}) == {"type": "answer_draw", "accepted": False}
    assert forms["gather"].filled({"sources": '{"extra": 2}'})["sources"] == {"extra": 2}
    with pytest.raises(RuleError, match="sources: This must be written as JSON"):
        forms["gather"].filled({"sources": "{"})


def test_the_conformance_check_finds_a_seat_that_plays_anothers_move(odd_plugin):
    odd_plugin("def options(self, state, seat): return [Roll()] * (seat != 'players')")
    with pytest.raises(AssertionError, match="is accepted for"):
        seat_checks.a_seat_plays_its_own_options_alone({"game": "odd"}, 1)


def test_the_conformance_check_finds_a_secret_in_a_view(odd_plugin):
    odd_plugin("def with_other_secrets(self, state, seat, chance): return state.but(goal=77)")
    with pytest.raises(AssertionError, match="a secret shows in the view"):
        seat_checks.secrets_change_nothing_for_a_seat({"game": "odd"}, 1)


def test_a_plugin_with_seats_and_no_page_is_played_from_a_phone(pig, open_window, join):
    gm = open_window(Table.new({"game": "pig"}, seed=3))
    north, south = join(gm, "North"), join(gm, "South")
    north.sees("Your move")
    assert south.control("move*").count() == 0
    north.press("Roll")
    north.tap("confirm")
    south.sees("North rolls")
    assert gm.table.log()[0]["who"] == "North"
