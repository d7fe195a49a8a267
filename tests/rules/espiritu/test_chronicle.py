"""What the chronicle says, and what it leaves out."""

import re

import pytest

from bosque import PLAYERS
from bosque.formats import markdown
from bosque.words.language import set_language
from rules.espiritu.translation import catalogue
from rules.espiritu.views.sentences import sentences
from tests.scenes import do, elf, orc, passes, road, scene, told

#: A fighter's name at the start of a clause, and then a word, which can only be its verb.
SUBJECT = re.compile(r"(^|[:;,.] |and )\{(who|whom)\} \w")
GOBLINS = {"name": "Goblins", "minions": {"count": 4}}


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_sentence_about_a_fighter_has_a_plural(language):
    def blanks(text):
        return set(re.findall(r"\{\w+\}", text))

    for kind, sentence in sentences().items():
        if SUBJECT.search(sentence.text):
            assert sentence.plural, f"give the sentence of “{kind}” a `plural`"
        if sentence.plural:
            one, many = (
                catalogue.in_language(x, language) for x in (sentence.text, sentence.plural)
            )
            assert one != many and blanks(one) == blanks(many), kind


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Goblins attack Elf", "Elf attacks Goblins", "Goblins are taken out"]),
        ("es", ["Goblins atacan a Elf", "Elf ataca a Goblins", "Goblins quedan Fuera de Combate"]),
    ],
)
def test_a_group_takes_a_plural_verb(language, lines):
    table = scene(elf(), orc(sheet=GOBLINS))
    do(table, "give_turn", fighter="orc")
    do(table, "attack", -4, 0, target="elf", skill="combate")
    do(table, "attack", 4, -4, target="orc", skill="combate")
    set_language(language)
    assert [line for line in told(table) if line in lines] == lines


def test_an_attack_from_a_hidden_zone_does_not_say_that_it_is_a_groups():
    table = scene(elf(), orc(zone="z1", sheet=GOBLINS))
    do(table, "edit_zones", zones=["z1"], hidden=True)
    do(table, "give_turn", fighter="orc")
    do(table, "attack", -4, target="elf", skill="arco")
    (shot,) = (event for event in table.log("elf") if event["type"] == "shoots")
    assert (table.tell(shot).text, shot.get("groups")) == ("Someone unseen shoots at Elf", None)


def chronicle(table, seat=None):
    steps = reversed(list(table.history.chronicled(seat)))
    return [table.game.tell(event).text for _step, events in steps for event in events]


def news(table, type, **fields):
    """The lines that an action adds: the GM's, and the players'."""
    before = [len(chronicle(table, seat)) for seat in (None, PLAYERS)]
    do(table, type, **fields)
    return chronicle(table)[before[0] :], chronicle(table, PLAYERS)[before[1] :]


@pytest.fixture
def begun():
    table = scene(elf(), elf("ally"), orc(zone="z1", sheet={"aspects": ["Grim"]}))
    passes(table)
    return table


@pytest.mark.parametrize(
    ("changes", "lines", "is_public"),
    [
        ({"side": "elfos"}, ["Orc changes sides, and joins “Elfos”"], True),
        ({"hidden": True}, ["Orc is hidden from the players"], False),
        ({"name": "Gruk"}, ["Orc is now called Gruk"], False),
        ({"skills": {"arco": 3}}, ["Orc: Bow is now 3"], False),
        ({"aspects": ["Sly"]}, ["Orc no longer has “Grim”", "Orc now has “Sly”"], False),
        ({"stunts": ["tirolargo"]}, ["Orc now has “Long Shot”"], False),
        ({"boxes": {"physical": 2}}, ["Orc's boxes (physical): 2"], False),
        ({"notes": "A spy"}, [], False),
    ],
)
def test_a_change_to_a_sheet_says_what_changed(begun, changes, lines, is_public):
    told = news(begun, "edit_fighter", fighter="orc", changes=changes)
    assert told == (lines, lines if is_public else [])


def test_the_players_never_hear_of_a_side_that_changed_in_hiding(begun):
    do(begun, "edit_fighter", fighter="orc", changes={"hidden": True})
    assert news(begun, "edit_fighter", fighter="orc", changes={"side": "trolls"})[1] == []
    unmasked = {"side": "spies", "hidden": False}
    assert news(begun, "edit_fighter", fighter="orc", changes=unmasked)[1] == [
        "Orc comes into view"
    ]


@pytest.mark.parametrize(
    ("type", "fields", "line", "is_public"),
    [
        ("set_links", {"door": "shut"}, "A door shuts in Z0", True),
        ("set_links", {"barrier": 2}, "The barrier from Z0 to Z1 is now 2", False),
        ("set_links", {"secret": True}, "The way between Z0 and Z1 is now secret", False),
        ("remove_links", {}, "The way between Z0 and Z1 is closed", False),
        ("edit_zones", {"aspects": ["Mud"]}, "“Mud” in Z3", True),
        ("edit_zones", {"light": "dark"}, "Darkness falls on Z3", False),
        ("edit_zones", {"terrain": "water"}, "The ground of Z3 is now: Water", False),
        ("edit_zones", {"hidden": True}, "Z3 is hidden from the players", False),
        ("delete_zones", {}, "Z3 is gone from the map", False),
    ],
)
def test_a_change_to_the_map_says_what_changed(begun, type, fields, line, is_public):
    where = {"links": [["z0", "z1"]]} if "links" in type else {"zones": ["z3"]}
    assert news(begun, type, **where, **fields) == ([line], [line] if is_public else [])


def test_the_players_hear_of_a_door_or_a_zone_only_if_they_see_it(begun):
    do(begun, "edit_zones", zones=["z3"], hidden=True)
    assert news(begun, "set_links", links=[["z2", "z3"]], door="shut") == (
        ["A door shuts in Z2"],
        [],
    )
    assert news(begun, "edit_zones", zones=["z3"], hidden=False)[1] == ["A zone is revealed: Z3"]
    do(begun, "set_up_table", fog=1)
    assert news(begun, "set_links", links=[["z2", "z3"]], door="open")[1] == []
    assert news(begun, "set_links", links=[["z1", "z0"]], door="shut")[1] == ["A door shuts in Z0"]


def test_a_change_to_many_zones_takes_few_lines():
    table = scene(elf(), orc(), map=road(*[0] * 19))
    passes(table)
    lines, _public = news(table, "edit_zones", zones=[f"z{n}" for n in range(20)], light="dark")
    assert (len(lines), lines[-1]) == (7, "Other changes to the map: 14")


def test_preparation_leaves_no_lines_and_undo_still_names_it():
    table = scene(elf())
    do(table, "add_fighter", fighter=orc())
    do(table, "set_fate_points", fighter="elf", points=5)
    do(table, "narrate", text="Dusk")
    do(table, "add_aspect", aspect={"name": "Rain"})
    assert chronicle(table) == chronicle(table, "elf") == ["Dusk"]
    assert ("Rain" in markdown.chronicle(table), table.step_in_words()) == (
        False,
        "“Rain” on the scene",
    )


def test_talk_is_no_preparation_once_a_player_is_there():
    table = scene(elf(), story=True)
    assert news(table, "set_fate_points", fighter="elf", points=5)[1] == ["Elf's fate points: 5"]


def test_clicks_in_a_row_on_fate_points_leave_one_line(begun):
    for fighter, points in (("elf", 1), ("elf", 2), ("elf", 3), ("ally", 1), ("elf", 4)):
        do(begun, "set_fate_points", fighter=fighter, points=points)
    lines = ["Elf's fate points: 3", "Ally's fate points: 1", "Elf's fate points: 4"]
    assert chronicle(begun)[1:] == chronicle(begun, "elf")[1:] == lines
    for _ in range(3):
        begun.undo()
    assert chronicle(begun)[1:] == ["Elf's fate points: 2"]


@pytest.mark.parametrize("type", ["sheet_edited", "map_edited"])
def test_the_events_of_earlier_releases_are_still_told(begun, type):
    assert begun.tell({"type": type, "who": "Orc"}).text.endswith("is changed")
