"""How the ground is told: to the GM, and to those who don't see all of it."""

from bosque import Table
from bosque.words.language import speaking
from tests.ravine import chief, on_the_ravine, ravine, tarion
from tests.rules.espiritu.test_chronicle import chronicle
from tests.scenes import do, orc, told


def known_aspects(table):
    return [aspect["name"] for aspect in table.view("tarion")["aspects"]]


def test_an_aspect_given_out_of_sight_is_known_once_the_zone_is_seen_again():
    mud = {"name": "Mud", "zone": "west"}
    table = on_the_ravine(tarion("west"), chief("east"), aspects=[mud], options={"fog": 1})
    do(table, "move_token", fighter="tarion", to="pool")
    do(table, "add_aspect", aspect={"name": "A snare", "zone": "west"})
    assert known_aspects(table) == known_aspects(Table.new(table.export())) == ["Mud"]
    for zone in ("river", "pool"):
        do(table, "move_token", fighter="tarion", to=zone)
        assert known_aspects(table) == ["Mud", "A snare"]


def test_a_blow_with_no_name_is_a_blow_and_a_group_resists_it():
    goblins = orc("goblins", "east", {"minions": {"count": 4}})
    table = on_the_ravine(tarion(), goblins)
    do(table, "strike_zone", zone="east", strength=3)
    assert table.prompt()["question"] == "Goblins must resist a blow of 3"
    with speaking("es"):
        assert table.prompt()["question"] == "Goblins deben resistir un golpe de 3"
    do(table, "resist", 4)
    assert chronicle(table, "tarion")[:2] == [
        "A blow of 3 strikes East rim",
        "Goblins face the blow",
    ]


def test_the_gm_alone_is_told_the_unseen_end_of_a_cut_way():
    table = on_the_ravine(tarion("west"), chief("east"), map=ravine(hidden=True))
    do(table, "cut_link", a="bridge", b="west")
    assert told(table)[-1] == "A way out of West rim is cut — The bridge"
    assert told(table, "tarion")[-1] == "A way out of West rim is cut"


def test_a_spell_on_a_zone_is_cast_once():
    caster = tarion("west", {"spells": [{"name": "Storm", "area": True}]})
    table = on_the_ravine(caster, chief())
    do(table, "area_spell", 0, spell="Storm", zone="bridge")
    assert chronicle(table) == ["Tarion casts “Storm” on all in The bridge"]
