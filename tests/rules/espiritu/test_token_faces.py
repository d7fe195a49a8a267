from importlib.resources import files

import pytest

from bosque import PLAYERS, RuleError, Table
from bosque.plugins import find_game
from bosque.words.language import LANGUAGES, speaking
from maps.emblems import EMBLEMS, emblem_of_a_thing
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.content.stock import content
from rules.espiritu.views.token_faces import token_faces
from tests.scenes import do, elf, orc, scene


def faces(*sheets):
    given = ({"id": f"f{n}", "side": "Foes"} | each for n, each in enumerate(sheets))
    found = token_faces([Sheet.model_validate(each) for each in given])
    return [(face.emblem, face.mark) for face in found.values()]


def test_every_emblem_has_its_picture_and_no_picture_is_spare():
    pictures = (each.name for each in (files("ui") / "emblems").iterdir())
    assert {name[:-4] for name in pictures if name.endswith(".svg")} == set(EMBLEMS)


@pytest.mark.parametrize(
    ("sheet", "emblem"),
    [
        ({"name": "Lobos del páramo"}, "wolf"),
        ({"name": "ARAÑA gigante"}, "spider"),
        ({"name": "Orc archer"}, "archer"),
        ({"name": "Jefe orco"}, "chief"),
        ({"name": "Orchard keeper"}, "person"),
        ({"name": "Gruk", "weapon": {"name": "Gran hacha"}}, "axe"),
        ({"name": "Gruk", "mount": {"speed": 2}}, "rider"),
        ({"name": "Chusma", "minions": {"count": 3}}, "group"),
        ({"name": "Wolf", "emblem": "moon"}, "moon"),
    ],
)
def test_an_emblem_is_given_by_kind_unless_one_is_picked(sheet, emblem):
    assert faces(sheet)[0][0] == emblem


@pytest.mark.parametrize(
    ("name", "emblem"), [("El cuerno del rey", "horn"), ("Lost fox", "fox"), ("Gizmo", "sack")]
)
def test_a_things_emblem_is_of_the_thing_and_not_of_its_owner(name, emblem):
    assert emblem_of_a_thing(name) == emblem


def test_tokens_with_one_emblem_are_told_apart():
    names = ("Orco 1", "Orco 2", "Orco tuerto", "Orco viejo", "Trol")
    group = {"name": "Orcos", "minions": {"count": 6}}
    marks = [mark for _emblem, mark in faces(*({"name": name} for name in names), group)]
    assert marks == ["1", "2", "Or", "Oc", "", "×6"]


def test_the_partys_elves_all_differ_and_leave_a_picked_emblem_to_its_bearer():
    alike = {"name": "Elf", "player": True, "weapon": {"name": "Sword"}}
    emblems = [emblem for emblem, _mark in faces(*[alike] * 6, alike | {"emblem": "sword"})]
    assert (len(set(emblems)), emblems[-1]) == (7, "sword")


def test_a_private_sheet_and_a_hidden_twin_change_nothing_that_the_players_see():
    def seen(*foes):
        table = scene(elf(), *foes)
        return table.game.picture(table.state, for_players=True).tokens

    secrets = {"aspects": ["A werewolf"], "spells": [{"name": "Fire"}], "notes": "The king"}
    twin = orc("twin", sheet={"name": "Stranger", "hidden": True})
    plain = orc(sheet={"name": "Stranger"})
    assert seen(orc(sheet={"name": "Stranger"} | secrets, arco=5), twin) == seen(plain)


def test_an_unknown_emblem_is_refused_by_name():
    table = scene(elf(), orc())
    with pytest.raises(RuleError, match="no emblem “wolff”"):
        do(table, "edit_fighter", fighter="orc", changes={"emblem": "wolff"})
    do(table, "edit_fighter", fighter="orc", changes={"emblem": "wolf"})
    assert table.view(PLAYERS)["fighters"]["orc"]["emblem"] == "wolf"


def test_ready_fighters_have_fitting_emblems_and_the_same_in_both_languages():
    def emblems(language):
        with speaking(language):
            tables = [Table.new(each.scenario) for each in find_game("espiritu").examples()]
            ready = [emblem for emblem, _mark in faces(*content("library")["fighters"])]
        return ready + [f["emblem"] for t in tables for f in t.view()["fighters"].values()]

    one, other = map(emblems, LANGUAGES)
    assert one == other
    assert not {"person", "group"} & {*one}


def test_no_elf_is_given_a_flame_unasked():
    party = [elf(f"elf-{letter}") for letter in "abcdefghij"]
    assert "flame" not in [emblem for emblem, _mark in faces(*party)]
