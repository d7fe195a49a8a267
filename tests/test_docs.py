"""What the docs show keeps working. Each example and name is read from its page."""

import ast
import json
import pkgutil
import re
import shlex
import tomllib
from fnmatch import fnmatchcase
from functools import reduce
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from bosque import AskingGame, Game, Table
from bosque.plugins import find_game, game_ids
from bosque.words.language import set_language
from tests.maps.foreign import dungeon
from tests.scenes import elf, orc, scenario
from ui.cli.commands import main

ROOT = Path(__file__).parents[1]
PACKAGES = ("bosque", "maps", "rules", "ui", "tools")
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted((*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")))
}
PLUGINS = "docs/plugins.md"
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


def blocks(page, language):
    return [code for marked, code in FENCED.findall(PAGES[page]) if marked == language]


def quoted(text):
    """What stands in backticks, outside the fenced blocks."""
    return re.findall(r"`([^`]+)`", FENCED.sub("", text))


def all_quoted(pattern):
    found = (re.match(pattern, code) for text in PAGES.values() for code in quoted(text))
    return {match[0] for match in found if match}


def first_column(page, heading):
    """What is quoted in the first column of each table whose first heading is this."""
    tables = re.findall(rf"^\| {re.escape(heading)} \|.*\n((?:\|.*\n)+)", PAGES[page], re.M)
    cells = [row.split("|")[1] for table in tables for row in table.splitlines()]
    assert cells, f"{page} has no table of {heading}"
    return [code for cell in cells for code in quoted(cell)]


def examples(language):
    found = [
        pytest.param(page, code, id=f"{page}:{number}")
        for page in PAGES
        if page != PLUGINS  # Its blocks are the parts of one program.
        for number, code in enumerate(blocks(page, language), 1)
    ]
    assert found, f"no page has a block of {language}"
    return found


@pytest.fixture
def scene(tmp_path, monkeypatch):
    """The scenario that the examples take for granted, in the folder where they run."""
    monkeypatch.chdir(tmp_path)
    fight = scenario(elf("lirael", arco=1), orc("orco"))
    for name in ("scene.json", "escena.json"):
        Path(name).write_text(json.dumps(fight))
    return fight


# Examples


@pytest.mark.parametrize(("page", "code"), examples("python"))
def test_a_script_runs_and_gives_the_values_in_its_comments(page, code, scene):
    if page.startswith("docs/es/"):
        set_language("es")
    names = {}
    for statement in ast.parse(code).body:
        comment = code.splitlines()[statement.end_lineno - 1].partition("  # ")[2]
        if comment and isinstance(statement, ast.Expr):
            assert eval(ast.unparse(statement), names) == ast.literal_eval(comment)
        else:
            exec(ast.unparse(statement), names)


@pytest.mark.parametrize(("page", "code"), examples("json"))
def test_a_scenario_loads(page, code):
    Table.new(json.loads(code))


@pytest.fixture
def games_found_afresh():
    def forget():
        game_ids.cache_clear()
        find_game.cache_clear()

    forget()
    yield
    forget()


def test_the_guides_plugin_passes_the_guides_test(tmp_path, monkeypatch, games_found_afresh):
    *parts, test = blocks(PLUGINS, "python")
    (package,) = map(tomllib.loads, blocks(PLUGINS, "toml"))
    example = (ROOT / "examples/pig/pyproject.toml").read_text(encoding="utf-8")
    assert package == tomllib.loads(example)

    (tmp_path / "guide_pig.py").write_text("\n".join(parts), encoding="utf-8")
    installed = tmp_path / "guide_pig-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: guide-pig\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[bosque.games]\npig = guide_pig:Pig\n")
    monkeypatch.syspath_prepend(tmp_path)
    exec(f"{test}\ntest_pig_conforms()", {})


# Command lines

#: What a reader would put in the place of each word in capitals.
FILLED_IN = {
    "FILE": "game.bosque",
    "GAME": "espiritu",
    "ID": "lirael",
    "MARKUP": "text",
    "N": "2",
    "ACTIONS.jsonl": "actions.jsonl",
    **dict.fromkeys(("IN", "ENTRADA"), "dungeon.json"),
    **dict.fromkeys(("SHEET", "FICHA"), "sheet.json"),
    **dict.fromkeys(("OUT", "OUT.json", "SALIDA.json"), "out.json"),
}
OPTIONAL = re.compile(r" \[(.*?)\]")


def command_lines():
    fenced = "".join(code for page in PAGES for code in blocks(page, ""))
    lines = {*re.findall(r"^(?:\$ )?(bosque .*?) *(?:#.*)?$", fenced, re.M)}
    return sorted(lines | all_quoted(r"bosque (?:[a-z]|--).*"))


def is_only_named(line):
    """It would open a window or a port, or the page names the command and gives it no file."""
    words = line.split()
    return words[1] in ("serve", "--new-window") or words[1:] in (["show"], ["forecast"])


@pytest.fixture
def bosque(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        printed = "".join(capsys.readouterr())
        assert stop.value.code == 0, printed
        return printed

    return run


@pytest.fixture
def files(scene):
    """The files that the command lines name."""
    for name in ("game.bosque", "partida.bosque"):
        Table.new(scene, seed=1, path=name).close()
    Path("actions.jsonl").write_text('{"type": "pass"}')
    Path("dungeon.json").write_text(json.dumps(dungeon()))
    Path("sheet.json").write_text(
        json.dumps({"fariType": "character", "name": "Ithil", "aspects": [], "stressTracks": []})
    )
    for text, name in re.findall(r"^\$ echo '(.*)' > (.*)", "".join(PAGES.values()), re.M):
        Path(name).write_text(text)


@pytest.mark.parametrize("line", [line for line in command_lines() if not is_only_named(line)])
def test_a_command_runs_plain_and_with_each_of_its_options(line, bosque, files, qapp):
    plain = re.sub(r"--fights \d+", "--fights N", OPTIONAL.sub("", line))
    for option in ("", *OPTIONAL.findall(line)):
        words = shlex.split(f"{plain} {option}")[1:]
        bosque(*(FILLED_IN.get(word, word) for word in words))


@pytest.mark.parametrize("line", [line for line in command_lines() if is_only_named(line)])
def test_a_command_that_is_not_run_has_its_options_in_its_help(line, bosque):
    command = line.split()[1]
    said = bosque("open" if command.startswith("--") else command, "--help")
    assert [option for option in re.findall(r"--[\w-]+", line) if option not in said] == []


# Names

#: Where the names are that the pages give without their module.
HOMES = {
    "Forecast": "bosque.simulation.forecast",
    "Session": "ui.session",
    "Start": "bosque.simulation.forecast",
    "shelves": "rules.espiritu.library",
    "migrations": "bosque.storage",
    "tables": "bosque.storage",
    "theme": "ui",
}


def exists(name):
    first, *rest = name.split(".")
    try:
        if first in ("Table", "table"):
            reduce(getattr, rest, Table.new({"game": "samurai-sword"}))
        else:
            pkgutil.resolve_name(f"{HOMES[first]}.{name}" if first in HOMES else name)
    except (ImportError, AttributeError):
        return False
    return True


def test_every_dotted_name_exists():
    starts = "|".join((*PACKAGES, *HOMES, "Table", "table"))
    codes = " ".join(code for text in PAGES.values() for code in quoted(text))
    names = set(re.findall(rf"(?<![\w./])(?:{starts})(?:\.\w+)+", codes))
    names -= {*entry_points().groups}
    assert {"ui.web.phone.Phone", "Start.of"} <= names
    assert sorted(name for name in names if not exists(name)) == []


def test_every_source_path_exists():
    """A page may leave out a path's first folders, and puts “…” for those in the middle."""
    folders = (*PACKAGES, "tests", "examples", ".ci", ".github")
    shown = all_quoted(rf"(?:{'|'.join(map(re.escape, folders))})/\S*$")
    shown |= all_quoted(r"\S+\.(?:py|js|po|toml)$")
    paths = [*ROOT.iterdir(), *(path for name in folders for path in (ROOT / name).rglob("*"))]
    there = [f"/{path.relative_to(ROOT).as_posix()}" for path in paths]

    def is_there(path):
        pattern = "*/" + path.rstrip("/").replace("…", "*")
        return any(fnmatchcase(each, pattern) for each in there)

    assert "rules/espiritu/model/house_rules.py" in shown
    assert sorted(path for path in shown if not is_there(path)) == []


def members(page, heading):
    return [re.match(r"(?:with )?(\w+)", code)[1] for code in first_column(page, heading)]


def test_a_table_has_each_member():
    shown = members("docs/scripting.md", "On a `Table`")
    assert [name for name in shown if not exists(f"table.{name}")] == []


@pytest.mark.parametrize(
    ("page", "heading"), [(PLUGINS, "Member"), (PLUGINS, "Write"), ("docs/bots.md", "Method")]
)
def test_a_game_has_each_member(page, heading):
    declared = {*dir(Game), *dir(AskingGame), *Game.__annotations__}
    assert [name for name in members(page, heading) if name not in declared] == []


@pytest.mark.parametrize(
    ("page", "game"),
    [("docs/espiritu-data.md", "espiritu"), ("docs/samurai-sword-data.md", "samurai-sword")],
)
def test_a_game_has_each_type_of_action(page, game):
    types = find_game(game).actions.json_schema()["discriminator"]["mapping"]
    assert [name for name in first_column(page, "`type`") if name not in types] == []
