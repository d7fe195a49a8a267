import json

import pytest
from jsonschema import Draft202012Validator

from bosque import FileError, Table
from bosque.formats.scenario import action_schema, scenario_schema
from bosque.plugins import find_game, game_ids
from bosque.words.language import set_language
from tests.scenes import elf, orc, road, scenario, seen

GOOD = scenario(elf(sheet={"name": "Ñandú"}), orc(), title="El vado")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_reads_the_same(tmp_path, encoding):
    text = json.dumps(GOOD, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    (tmp_path / "a.json").write_bytes(text.encode(encoding))
    assert Table.new(tmp_path / "a.json").view() == Table.new(GOOD).view()


def test_skills_as_people_type_them():
    skills = {" Alerta ": "+3", "erudición": "−1", "Bow": 2, "Agilidad": 1, "Navegación": 4}
    table = Table.new(scenario(orc(sheet={"skills": skills, "stunts": ["Tiro Largo"]})))
    assert seen(table)["skills"] == {
        "alerta": 3,
        "erudicion": -1,
        "arco": 2,
        "atletismo": 1,
        "Navegación": 4,
    }
    assert seen(table)["stunts"] == ["tirolargo"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({}, "needs a “game”"),
        ({"game": "espirito"}, "Did you mean “espiritu”"),
        (GOOD | {"fihgters": []}, "fihgters: Unknown key. Did you mean “fighters”"),
        (scenario(orc(zone="z99")), r"fighters\[0\].*no zone “z99”"),
        (scenario(orc(zone=None)), "needs a zone"),
        (scenario(orc(), orc()), r"fighters\[1\].*already"),
        (scenario(orc(alerat=2)), "misspelling of Alertness"),
        (scenario(orc(arco="mucho")), r"fighters\[0\].skills.arco: This must be a whole number"),
        (scenario(orc(sheet={"fate_points": -1})), "at least 0"),
        (scenario(map=road(-1)), r"map.links\[0\].barrier"),
        (scenario(map={"zones": [{"id": "a"}, {"id": "a"}]}), "Two zones"),
        (
            scenario(map={"zones": [{"id": "a"}], "links": [{"a": "a", "b": "b"}]}),
            r"links\[0\].b: There is no zone",
        ),
        (
            scenario(map={"zones": [{"id": "a", "shape": [[0, 0], [9, 9], [9, 0], [0, 9]]}]}),
            "no crossings",
        ),
        (
            scenario(map={"background": {"image": "../a.png", "width": 1, "height": 1}}),
            "is missing",
        ),
    ],
)
def test_a_bad_scenario_names_the_place_and_the_cause_and_makes_no_file(tmp_path, bad, cause):
    with pytest.raises(FileError, match=cause):
        Table.new(bad, path=tmp_path / "game.bosque")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{\n"game": espiritu}', "line 2, column 9"),
        ("[]", "one JSON object"),
        ('{"a": 1, "a": 2}', "twice"),
        ("[" * 100_000, "nested"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_scenario(tmp_path, text, cause):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(FileError, match=f"a.json: .*{cause}"):
        Table.new(tmp_path / "a.json")


def test_errors_are_in_the_users_language():
    set_language("es")
    with pytest.raises(FileError, match="No existe la zona «z99»"):
        Table.new(scenario(orc(zone="z99")))


def test_listed_words_and_keys_as_people_type_them(tmp_path):
    typed = scenario(elf(arco=2), orc(sheet={"consequences": {" Mild": "Cojo"}}))
    typed["map"]["zones"][0][" cover "] = "LIGHT "
    (tmp_path / "a.json").write_text(json.dumps(typed))
    table = Table.new(tmp_path / "a.json")
    table.do({"type": " Attack ", "target": " orc", "skill": "Arco", "modifier": "+3"}, ["0"])
    assert (table.view()["pending"]["shifts"], seen(table)["consequences"]["mild"]) == (4, "Cojo")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 40 + "]" * 40, "nested more than 32"),
        ("[" + "0," * 600_000 + "0]", "more than 500000 values"),
        (
            json.dumps(scenario(map={"zones": [{"id": f"{n}"} for n in range(2501)]})),
            "at most 2500",
        ),
        (json.dumps(scenario(*(orc(f"o{n}") for n in range(1001)))), "at most 1000"),
    ],
    ids=["depth", "values", "zones", "fighters"],
)
def test_each_limit_is_named(tmp_path, text, cause):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(FileError, match=cause):
        Table.new(tmp_path / "a.json")


def test_a_file_that_is_too_large_is_not_read(tmp_path):
    with (tmp_path / "a.json").open("wb") as file:
        file.truncate(201 * 1024 * 1024)
    with pytest.raises(FileError, match="larger than 200 MB"):
        Table.new(tmp_path / "a.json")


@pytest.mark.parametrize("game_id", game_ids())
def test_the_schema_takes_what_the_game_reads_and_writes_and_no_stray_key(game_id):
    game = find_game(game_id)
    schema = scenario_schema(game)
    Draft202012Validator.check_schema(schema)
    scenarios, actions = Draft202012Validator(schema), Draft202012Validator(action_schema(game))
    for example in game.examples():
        table = Table.new(example.scenario, 1)
        scenarios.validate(example.scenario)
        scenarios.validate(table.export())
        for option in table.options()[:10]:
            actions.validate(option)
        assert not scenarios.is_valid(example.scenario | {"titel": "x"})


def test_half_a_character_in_a_word_that_an_error_would_quote():
    with pytest.raises(FileError, match="not valid Unicode"):
        Table.new(
            {"game": "blood-honor", "characters": [{"id": "a", "name": "A", "giri": "\ud800"}]}
        )
