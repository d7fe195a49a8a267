import json
import os
import subprocess
import sys

import pytest

from bosque import Table, __version__
from tests.maps.foreign import dungeon, png, uvtt
from tests.maps.importers.test_floor_plans import IN_ROCK
from tests.maps.importers.test_foundry import TOWER, scene
from tests.scenes import elf, marked, orc, scenario
from ui.cli.commands import main

SHOT = (
    '{"type": "attack", "target": "orc", "skill": "arco", "dice": ["++00"]}\n\n{"type": "absorb"}\n'
)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scene.json").write_text(json.dumps(scenario(elf(arco=1), orc(), title="El vado")))
    (tmp_path / "good.jsonl").write_text(SHOT)
    (tmp_path / "bad.jsonl").write_text(SHOT + '{"type": "run", "to": "luna"}')
    Table.new("scene.json", path="game.bosque").close()


@pytest.fixture
def bosque(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        out, err = capsys.readouterr()
        return stop.value.code, out + err

    return run


def with_no_display(*arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    return subprocess.run(
        [sys.executable, *arguments],
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def test_convert_keeps_a_campaigns_later_scenes(bosque, tmp_path):
    later = [scenario(elf(zone="z3"), title="La mina", pages={"p": {"title": "Pistas"}})]
    (tmp_path / "two.json").write_text(json.dumps(scenario(elf(), later_scenes=later)))
    assert bosque("convert", "two.json", "out.json") == (0, "")
    table = Table.new("out.json")
    assert (table.scenes()[1].name, list(table.campaign()["pages"])) == ("La mina", ["p"])
    assert table.state_in(1).places["elf"].zone == "z3"


def test_version_games_and_show(bosque):
    assert bosque("--version") == (0, f"bosque {__version__}\n")
    assert "espiritu" in [line.split()[0] for line in bosque("games")[1].splitlines()]
    assert "Ronda 1. Turno: Elf" in bosque("--language", "es", "show", "game.bosque")[1]
    assert json.loads(bosque("show", "scene.json", "--json")[1]) == Table.new("scene.json").view()


def test_play_prints_the_log_and_a_saved_game_keeps_it(bosque, tmp_path):
    written = (tmp_path / "scene.json").read_bytes()
    for file in ("scene.json", "game.bosque"):
        status, out = bosque("play", file, "good.jsonl")
        assert (status, out.splitlines()[1]) == (
            0,
            "  [+ + 0 0] Bow 1 + 2 dice = 3, against difficulty 0",
        )
    with Table.open("game.bosque") as table:
        assert (marked(table), (tmp_path / "scene.json").read_bytes()) == ([3], written)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "game.bosque", "bad.jsonl"], "bad.jsonl, line 4: There is no zone “luna”"),
        (["play", "game.bosque", "game.bosque"], "game.bosque: This is not"),
        (["show", "missing.json"], "missing.json: There is no such file"),
        (["missing.bosque"], "missing.bosque: There is no such file"),
        (["shwo", "scene.json"], "Did you mean “show”"),
        (["forecast", "scene.json", "--fights", "2000000"], "at most"),
        (["forecast", "scene.json", "--fights", "0"], "--fights must be at least 1"),
        (["forecast", "scene.json", "--workers", "-1"], "--workers must be at least 1"),
        (["convert", "scene.json", "scene.json"], "overwrite"),
        (["convert", "scene.json", "map.gif"], "must end in"),
        (["convert", "scene.json", "no/map.json"], "no such file or folder"),
    ],
)
def test_bad_input_exits_with_2_and_changes_nothing(bosque, tmp_path, arguments, cause):
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    status, out = bosque(*arguments)
    assert (status, cause in out) == (2, True), out
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before


@pytest.mark.parametrize(
    ("data", "options", "zones"),
    [(dungeon(), [], 4), (dungeon(), ["--merge-corridors"], 3), (uvtt(), [], 9)],
)
def test_convert_imports_a_map_as_a_scenario(bosque, tmp_path, data, options, zones):
    (tmp_path / "foreign.txt").write_text(json.dumps(data))
    assert bosque("convert", "foreign.txt", "out.json", *options) == (0, "")
    assert len(Table.new("out.json").view()["map"]["zones"]) == zones


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_convert_draws_with_no_display(tmp_path, name, start):
    assert with_no_display("-m", "ui", "convert", "game.bosque", name, "--players").returncode == 0
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_says_so():
    result = with_no_display("-m", "ui")
    assert (
        result.returncode,
        "no display" in result.stderr,
        "games, schema, show, play" in result.stderr,
    ) == (2, True, True)


def test_a_bad_file_to_open_is_refused_with_no_qt(tmp_path):
    (tmp_path / "broken.json").write_text("{")
    result = with_no_display("-X", "importtime", "-m", "ui", "broken.json")
    loaded = [name in result.stderr for name in ("broken.json", "Traceback", "PySide6")]
    assert (result.returncode, loaded) == (2, [True, False, False])


def test_a_plugin_may_import_all_of_a_qt_module():
    plugin = "from PySide6.QtWidgets import *; print(QLabel.__name__)"
    result = with_no_display("-c", f"import ui.app; {plugin}")
    assert result.stdout.strip() == "QLabel"


def test_commands_that_do_not_draw_load_no_qt():
    imports = with_no_display(
        "-X", "importtime", "-m", "ui", "play", "scene.json", "good.jsonl"
    ).stderr
    assert ("pydantic" in imports, "PySide6" in imports) == (True, False)


@pytest.mark.parametrize("file", ["cards.json", "cards.bosque"])
def test_forecast_counts_wins_by_team_and_by_character(bosque, tmp_path, file):
    (tmp_path / "cards.json").write_text('{"game": "samurai-sword", "players": 5}')
    Table.new("cards.json", seed=1, path="cards.bosque").close()
    before = (tmp_path / file).read_bytes()
    command = "forecast", file, "--fights", "8", "--seed", "4"
    status, out = bosque(*command, "--json")
    wins, characters = json.loads(out)["wins"], json.loads(out)["tallies"]["character_wins"]
    assert (status, list(wins), sum(wins.values())) == (0, ["shogun", "ninja", "ronin"], 8)
    assert sum(share["out_of"] for share in characters.values()) == 40
    assert (len(characters) > 5) == (file == "cards.json")
    lines = bosque(*command)[1].splitlines()
    assert any("Ninjas" in line and line.endswith(f" {wins['ninja']}/8") for line in lines)
    assert ("Wins by character" in lines, (tmp_path / file).read_bytes()) == (True, before)


def test_a_prepared_scene_is_forecast_with_the_party(bosque, tmp_path):
    with Table.open("game.bosque") as table:
        table.add_scene(scenario(orc("troll") | {"side": "trolls"}, title="La cueva"))
    before = (tmp_path / "game.bosque").read_bytes()
    command = "forecast", "game.bosque", "--fights", "4", "--scene"
    result = json.loads(bosque(*command, "1", "--json")[1])
    assert (list(result["wins"]), list(result["tallies"]["taken_out"])) == (
        ["elfos", "trolls"],
        ["elf"],
    )
    lines = bosque(*command, "1")[1].splitlines()
    assert lines[0] == "La cueva" and any(line.startswith("  Elf ") for line in lines)
    assert "--scene is one of: 0 (El vado), 1 (La cueva)." in bosque(*command, "2")[1]
    assert (tmp_path / "game.bosque").read_bytes() == before


def test_the_schema_is_printed(bosque):
    status, out = bosque("schema", "espiritu")
    assert (status, json.loads(out)["properties"]["game"]) == (0, {"const": "espiritu"})
    assert (
        "attack"
        in json.loads(bosque("schema", "espiritu", "--actions")[1])["discriminator"]["mapping"]
    )


def test_a_forecast_counts_every_side(bosque):
    status, out = bosque("forecast", "scene.json", "--fights", "10", "--seed", "1", "--json")
    wins = json.loads(out)["wins"]
    assert (status, list(wins), sum(wins.values())) == (0, ["elfos", "orcos"], 10)
    assert "Bots are not players" in bosque("forecast", "game.bosque", "--fights", "2")[1]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--help"], 0, "Órdenes:"),
        (["forecast", "--help"], 0, "Cuántas partidas jugar."),
        (["show"], 2, "Falta "),
        (
            ["show", "scene.json", "--jsno"],
            2,
            "No existe la opción --jsno. ¿Querías decir «--json»?",
        ),
        (["show", "scene.json", "more"], 2, "Sobran argumentos."),
        (["forecast", "scene.json", "--fights", "many"], 2, "--fights debe ser un número entero."),
        (["forecast", "scene.json", "--fights"], 2, "A --fights le falta su valor"),
    ],
)
def test_help_and_bad_arguments_are_in_the_users_language(bosque, arguments, status, said):
    code, out = bosque("--language", "es", *arguments)
    assert (code, said in out) == (status, True), out


def steps_in(name="game.bosque"):
    with Table.open(name) as table:
        return len(list(table.history.steps()))


@pytest.mark.parametrize("indent", [None, 2])
def test_actions_may_be_one_list_or_take_several_lines(bosque, tmp_path, indent):
    both = [{"type": "pass"}, {"type": "wait"}]
    (tmp_path / "a.json").write_text(json.dumps(both, indent=indent))
    (tmp_path / "b.json").write_text("\n".join(json.dumps(a, indent=indent) for a in both))
    played = bosque("play", "scene.json", "a.json")
    assert played == bosque("play", "scene.json", "b.json")
    assert (played[0], "Orc waits" in played[1]) == (0, True)


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("[]", 0, "has no actions"),
        ("\n", 0, "has no actions"),
        ('[{"type": "pass"}, {"type": "fly"}]', 2, "a.json, action 2: There is no action"),
        ('{"type": "pass", "dice": [1, null, 2]}', 0, "line 1: 2 typed dice were left over: 1, 2"),
        ('{"type": "run", "to": "z1", "dice": "++00"}', 0, "[+ + 0 0]"),
    ],
)
def test_play_says_what_it_made_of_a_list(bosque, tmp_path, text, status, said):
    (tmp_path / "a.json").write_text(text)
    code, output = bosque("play", "scene.json", "a.json")
    assert (code, said in output) == (status, True)


def test_play_keeps_none_when_it_is_interrupted(bosque, tmp_path, monkeypatch):
    (tmp_path / "a.jsonl").write_text('{"type": "pass"}\n' * 5)
    do = Table.do

    def interrupted(table, *action):
        if table.changes.count == 2:
            raise KeyboardInterrupt
        return do(table, *action)

    monkeypatch.setattr(Table, "do", interrupted)
    status, output = bosque("play", "game.bosque", "a.jsonl")
    assert (status, "None of the actions was kept" in output, steps_in()) == (130, True, 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size")
def test_play_keeps_none_when_the_file_can_grow_no_more(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"type": "pass"}\n' * 200)
    limited = (
        "import resource; from ui.cli.commands import main;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (40_960, 40_960));"
        "main(['play', 'game.bosque', 'a.jsonl'])"
    )
    result = with_no_display("-c", limited)
    assert (result.returncode, "disk" in result.stderr, result.stdout) == (2, True, "")
    assert steps_in() == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"type": "FeatureCollection", "features": []}', "JSON file is not in a format"),
        (b'{"name": "A", "doors": []}', "One Page Dungeon, Universal VTT"),
        (b"[1, 2]", "not in a format"),
        (b'{"title": "A", "fighters": []}', "needs a “game”"),
        (b'{"library": 1}', "This is a library"),
        (png(2, 2), "This is a picture"),
        (b'<?xml version="1.0"?><svg/>', "This is a picture"),
        (b"%PDF-1.7\n", "Convert it to PNG or JPEG"),
        (b"PK\3\4" + bytes(40), "ZIP file is not in a format"),
    ],
    ids=range(9),
)
def test_another_kind_of_file_is_refused_as_what_it_is(bosque, tmp_path, content, cause):
    (tmp_path / "a").write_bytes(content)
    status, output = bosque("show", "a")
    assert (status, cause in output) == (2, True)


@pytest.mark.parametrize(("flags", "zones"), [((), 2), (("--keep-unreachable",), 26)])
def test_convert_says_what_it_leaves_out(bosque, tmp_path, flags, zones):
    (tmp_path / "a.uvtt").write_text(json.dumps(IN_ROCK))
    _status, output = bosque("convert", "a.uvtt", "a.json", *flags)
    assert (len(Table.new("a.json").state.map.zones), "left out" in output) == (zones, not flags)


def test_convert_lists_a_worlds_maps_and_takes_one_with_its_tokens(bosque, tmp_path):
    (tmp_path / "scenes.db").write_text("\n".join(map(json.dumps, [scene(name="Field"), TOWER])))
    status, output = bosque("convert", "scenes.db", "a.json")
    assert (status, output.splitlines()[1:]) == (
        2,
        ["1. Field", "2. Tower · Hall", "3. Tower · Attic"],
    )
    attic = ("convert", "scenes.db", "a.json", "--pick", "attic", "--keep-unreachable")
    assert "1 token was left out" in bosque(*attic)[1]
    assert bosque(*attic, "--tokens") == (0, "")
    assert [(f.name, f.zone) for f in Table.new("a.json").state.fighters.values()] == [("Bat", "1")]
    assert "another program's map" in bosque("convert", "scene.json", "a.json", "--tokens")[1]


def test_convert_tells_of_a_sheets_doubts_in_spanish(bosque, tmp_path):
    (tmp_path / "a.md").write_text("# Ithil\nConcepto: Exploradora\nOdia la lluvia")
    assert bosque("--language", "es", "convert", "a.md", "a.json")[1].splitlines() == [
        "No se ha encontrado ninguna habilidad en esta ficha.",
        "1 línea no se ha entendido y está en las notas: «Odia la lluvia»",
    ]
    assert Table.new("a.json").state.fighter("ithil").notes == "Odia la lluvia"


def test_show_prints_a_post_or_a_seats_view_and_names_the_seats(bosque):
    bosque("play", "game.bosque", "good.jsonl")
    code, text = bosque("show", "game.bosque", "--post", "markdown")
    assert code == 0 and text.startswith("**El vado**") and "- Elf shoots" in text
    assert "For Elf alone" in bosque("show", "game.bosque", "--seat", "elf")[1]
    view = json.loads(bosque("show", "game.bosque", "--seat", "elf", "--json")[1])
    assert view["fighters"]["orc"]["stress"]["physical"] == []
    assert bosque("show", "game.bosque", "--seat", "orc") == (
        2,
        "--seat is one of: elf, players.\n",
    )
    assert bosque("show", "game.bosque", "--post", "html")[0] == 2


def test_convert_makes_a_scenario_of_a_written_sheet(bosque, tmp_path):
    (tmp_path / "ithil.txt").write_bytes("Íthil\r\n+4: Arco, Robar".encode("cp1252"))
    assert bosque("convert", "ithil.txt", "out.json") == (
        0,
        "Not among the game's skills: Robar +4\n",
    )
    (sheet,) = Table.new("out.json").state.fighters.values()
    assert (sheet.name, sheet.skills) == ("Íthil", {"arco": 4, "Robar": 4})


def test_convert_prints_the_players_sheets(bosque, qapp, tmp_path):
    assert bosque("convert", "game.bosque", "party.pdf", "--sheets") == (0, "")
    assert (tmp_path / "party.pdf").read_bytes().startswith(b"%PDF")
    assert "must end in .pdf" in bosque("convert", "game.bosque", "party.png", "--sheets")[1]
    (tmp_path / "orcs.json").write_text(json.dumps(scenario(orc())))
    assert "no sheet to print" in bosque("convert", "orcs.json", "orcs.pdf", "--sheets")[1]
    assert not (tmp_path / "orcs.pdf").exists()
