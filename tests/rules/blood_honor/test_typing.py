"""Scenarios and actions as people type them."""

import pytest

from bosque import FileError
from bosque.words.text import fold
from rules.blood_honor.content import lore
from rules.blood_honor.translation import catalogue
from tests.rules.blood_honor.story import CLAN, Story, samurai

LISTS = [listed for listed in vars(lore).values() if isinstance(listed, dict)]
LORE = [each for each in LISTS if all(isinstance(entry, lore.Entry) for entry in each.values())]


def test_every_entry_is_found_by_its_id_and_by_its_name_in_each_language():
    assert lore.ASPECTS in LORE
    for listed in LORE:
        for key, entry in listed.items():
            # No one declares an attack, and in Spanish a strike has its name.
            for text in (key, *catalogue.spellings(entry.name)) if key != "attack" else ():
                assert lore.id_in(listed, f" {text.upper()} ") == key
                assert lore.id_in(listed, fold(text)) == key


def test_a_scenario_reads_the_same_however_it_is_spelt():
    def state(**sheet):
        return Story(samurai("a"), {"name": "B"} | sheet, houses={"Río": {}}).state

    assert state(
        virtues={"Sabiduría": "+3", " PROWESS ": " 2"},
        giri=" Yojimbo",
        aspects=["la niebla"],
        house="RIO",
        guarding="A",
    ) == state(
        virtues={"wisdom": 3, "prowess": 2},
        giri="yojimbo",
        aspects=["a-fan-cannot-clear-fog"],
        house="Río",
        guarding="a",
    )


def test_actions_name_characters_tags_and_reputations_in_any_case():
    story = Story(
        samurai("jose", name="José Ñandú", aspects=["Ojo de halcón"]),
        samurai("b", aspects=["dig-two-graves"], injuries=[{"rank": 2}]),
        tags=["La niebla"],
    )
    story.declare(" Duelo", ["jose ñandu", "B"])
    tags = ["LA NIEBLA", "Cava dos tumbas"]
    story.gather(
        "JOSÉ", aspect="ojo de halcon", reputation="steady", tags=tags, injuries={"B": [2]}
    )
    assert story.pools["jose"] == 3 + 3 + 1 + 4 + 2
    assert story.risk.entrants[0].sources.tags == ("La niebla", "dig-two-graves")
    story.refuses("counts once", "gather", who="b", sources={"tags": ["Mud", "mud"]})
    story.refuses("can’t take dice", "gather", who="b", sources={"tags": ["Dig Two Graves"]})
    story.do("award_glory", who="B", reputation="STEADY", points="+2")
    assert [(each.name, each.points) for each in story["b"].reputations] == [("Steady", 2)]
    story.do("lose_honour", who="b", reason="Refused danger")
    assert story.honour == 1


def test_a_name_that_two_share_is_not_guessed():
    story = Story(samurai("a", name="Aki"), samurai("b", name="Aki"))
    story.refuses("no character “Aki”", "stance", who="Aki", on_guard=True)
    story.refuses("named twice", "new_chapter", predictions={"a": "Rain", "A": "Snow"})


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ({"virtues": {"Sabiduira": 2}}, "Did you mean “Sabiduría”"),
        ({"virtues": {"wisdom": 2, "Sabiduría": 3}}, "virtues: The same key is given twice"),
        ({"virtudes": {}}, "virtudes: Unknown key. Did you mean “virtues”"),
        ({"house": "Kurogame"}, "Did you mean “Kurogane”"),
        ({"guarding": "nobody"}, "no character “nobody”"),
        ({"tags": list(map(str, range(101)))}, "tags: This can have at most 100"),
    ],
)
def test_a_slip_on_a_sheet_is_named(sheet, why):
    with pytest.raises(FileError, match=why):
        Story(samurai("a", **sheet), houses={"Kurogane": {}})


def test_lists_have_limits():
    crowd = [{"name": str(n)} for n in range(300)]
    Story(*crowd).refuses("at most 300", "add_character", character={"name": "One more"})
    with pytest.raises(FileError, match="at most 300"):
        Story(*crowd, {"name": "One more"})
    Story().refuses("at most 100", "set_table", counters=dict.fromkeys(map(str, range(101)), 0))
    Story().refuses("at most 100", "set_clan", clan=CLAN | {"truths": ["So"] * 101})
