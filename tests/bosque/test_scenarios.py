import json

import pytest

from bosque import FileError, Table
from bosque.language import set_language
from tests.scenes import elf, orc, road, scenario, seen

GOOD = scenario(elf(sheet={"name": "Ñandú"}), orc(), title="El vado")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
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
