"""The twelve characters (SS-5). Each ability is applied by the rule that it bends."""

from typing import NamedTuple

from rules.samurai_sword.content.cards import Variant
from rules.samurai_sword.translation import N_, _


class Character(NamedTuple):
    name: str
    resilience: int
    ability: str


CHARACTERS = {
    "benkei": Character("Benkei", 5, N_("He is 1 harder to attack.")),
    "chiyome": Character("Chiyome", 4, N_("Battle Cry and Jujutsu pass her by.")),
    "ginchiyo": Character("Ginchiyo", 4, N_("Weapons wound her 1 less, but always at least 1.")),
    "goemon": Character("Goemon", 5, N_("He has one more Weapon each turn.")),
    "hanzo": Character("Hanzō", 4, N_("He can parry with a Weapon that is not his last card.")),
    "hideyoshi": Character("Hideyoshi", 4, N_("He starts each turn with an extra card.")),
    "ieyasu": Character("Ieyasu", 5, N_("His turn’s first card may be the top discard.")),
    "kojiro": Character("Kojirō", 5, N_("No Difficulty is beyond his Weapons.")),
    "musashi": Character("Musashi", 5, N_("His hits wound 1 more.")),
    "nobunaga": Character("Nobunaga", 5, N_("He trades Resilience for cards, all but the last.")),
    "tomoe": Character("Tomoe", 5, N_("Each hit that she lands earns her a card.")),
    "ushiwaka": Character("Ushiwaka", 4, N_("Each wound from a Weapon earns him a card.")),
}
#: V-1 to V-3, and V-5.
IN_SUMMARY = CHARACTERS | {
    "ginchiyo": CHARACTERS["ginchiyo"]._replace(resilience=5),
    "ushiwaka": CHARACTERS["ushiwaka"]._replace(
        resilience=5, ability=N_("Each wound from a Weapon earns him a card, even beyond 0.")
    ),
    "nobunaga": CHARACTERS["nobunaga"]._replace(
        ability=N_("As he draws, he trades Resilience for cards, all but the last.")
    ),
}


def _character(key: str, variant: Variant) -> Character:
    return (IN_SUMMARY if variant == "summary" else CHARACTERS)[key]


def full_resilience(character: str, variant: Variant) -> int:
    return _character(character, variant).resilience


def ability(character: str, variant: Variant) -> str:
    return _(_character(character, variant).ability)
