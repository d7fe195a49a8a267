"""What every drawing of a sheet is made from."""

import pytest

from rules.espiritu.character import pyramid
from rules.espiritu.character.companion import Companion
from rules.espiritu.character.creation import companion_warnings
from rules.espiritu.character.gear import has_edge, in_hand
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.views.healing_in_words import consequence_rows
from rules.espiritu.views.sheet_rows import companion_in_words, gear_rows

BOW = {"name": "Yew bow", "quality": 2, "suits": ["forest"], "note": "Her brother's"}
KNIFE = {"name": "Long knife", "suits": ["forest", "tunnel"], "hampers": ["clearing"]}
SPEAR = {"name": "Spear", "suits": ["clearing"], "hampers": ["tunnel"]}


def sheet(**fields):
    return Sheet.model_validate({"id": "a", "name": "A", "side": "elves", **fields})


def test_all_gear_is_listed_with_or_without_a_modifier():
    elf = sheet(
        weapon=BOW, other_weapons=[KNIFE], armour={"name": "Cloak"}, belongings=["Flute", "rope"]
    )
    assert [row[1:] for row in gear_rows(elf)] == [
        ("Yew bow", "Her brother's", "bow"),
        ("Long knife", "Suits forest, tunnel; not clearing", "dagger"),
        ("Cloak", "", "shield"),
        ("Flute, rope", "", "sack"),
    ]


@pytest.mark.parametrize(
    ("terrain", "name"), [("forest", "Long knife"), ("tunnel", "Long knife"), ("clearing", "Spear")]
)
def test_w_40_the_weapon_in_hand_is_the_one_that_fits_best(terrain, name):
    assert in_hand(sheet(weapon=BOW, other_weapons=[SPEAR, KNIFE]), terrain).name == name


def test_w_40_a_bow_gives_no_edge_in_melee():
    assert not has_edge(sheet(weapon=BOW), sheet(), "forest")
    assert not has_edge(sheet(weapon=BOW | {"name": "Sting", "bow": True}), sheet(), "forest")
    assert has_edge(sheet(weapon=BOW | {"bow": False}), sheet(), "forest")


def test_a_consequence_says_what_heals_it_and_how_far_it_has_got():
    elf = sheet(consequences={"moderate": {"name": "Sprain", "rested": 80}})
    mild, moderate, severe = consequence_rows(elf, HouseRules())
    assert (mild.title, mild.name, mild.progress, severe.rest) == ("Mild −1", "", "", "2 weeks")
    assert moderate.cure == "It heals with 2 hours of rest, or sooner if a healer rolls +2."
    assert (moderate.progress, moderate.share) == ("80 minutes of 2 hours rested", 80 / 120)


def test_w_41_an_animal_has_four_advances_and_stays_under_its_elf():
    hawk = Companion(
        name="Ithil",
        kind="a hawk",
        animal=True,
        quality=2,
        skills=("alerta", "cazar"),
        acts_alone=True,
    )
    words = companion_in_words(hawk)
    assert (words.skills, words.advances) == ("Alertness +2 · Hunting +1", "4 of 4 advances")
    assert (words.emblem, words.box_count) == ("eagle", 3)
    assert companion_warnings(sheet(skills={"arco": 3}), hawk) == []
    assert companion_warnings(sheet(skills={"arco": 2}), hawk.but(animal=False)) == [
        "It has more than its 3 advances.",
        "Its quality goes up to +1, one under its elf's best skill.",
    ]


def test_the_pyramid_fills_from_the_top_and_says_what_is_missing():
    skills = pyramid.placed(pyramid.placed({}, "arco"), "alerta")
    assert pyramid.tiers(skills)[:2] == [(4, ("arco",)), (3, ("alerta", None))]
    assert pyramid.missing_in_words(skills) == "Still to place: 1 at +3, 3 at +2, 4 at +1."
    assert pyramid.swapped(skills, "arco", "alerta") == {"alerta": 4, "arco": 3}
    assert pyramid.swapped(skills, "sigilo", "arco") == {"sigilo": 4, "alerta": 3}
    for skill in pyramid.unplaced(skills):
        skills = pyramid.placed(skills, skill)
    assert (len(skills), pyramid.slots_filled(skills), pyramid.missing(skills)) == (10, 10, {})


def test_a_skill_off_the_pyramid_has_a_tier_of_its_own():
    assert [tier.rank for tier in pyramid.tiers({"erudicion": 5, "fuerza": -1, "arco": 0})] == [
        *(5, 4, 3, 2, 1, -1)
    ]
