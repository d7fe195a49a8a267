"""Each card's picture and colour. It has no Qt, because the phones draw from it too."""

from typing import NamedTuple

from rules.samurai_sword.content.cards import NAMES_IN_SUMMARY, Variant


class Ink(NamedTuple):
    """A colour, for a dark ground and for a light one."""

    on_dark: str
    on_light: str


KIND_INKS = {
    "weapon": Ink(on_dark="#e0776a", on_light="#b0352b"),
    "property": Ink(on_dark="#58b8d8", on_light="#14678a"),
    "action": Ink(on_dark="#e3b650", on_light="#805800"),
}
#: The names are those of Material Design Icons.
CARD_ICONS = {
    "bokken": "fencing",
    "kiseru": "smoking-pipe",
    "wakizashi": "knife-military",
    "bo": "slash-forward",
    "staff": "magic-staff",
    "kusarigama": "sickle",
    "katana": "sword",
    "shuriken": "shuriken",
    "kanabo": "mace",
    "nodachi": "sword",
    "naginata": "axe-battle",
    "nagayari": "spear",
    "tanegashima": "pistol",
    "daikyu": "bow-arrow",
    "armor": "shield",
    "focus": "bullseye",
    "fast-draw": "lightning-bolt",
    "bushido": "yin-yang",
    "parry": "sword-cross",
    "geisha": "flower",
    "diversion": "drama-masks",
    "battle-cry": "bullhorn",
    "tea-ceremony": "tea",
    "jujutsu": "karate",
    "breathing": "weather-windy",
    "daimyo": "castle",
}


def card_icon(card: str, variant: Variant) -> str:
    is_a_bow = variant == "summary" and card in NAMES_IN_SUMMARY
    return CARD_ICONS["daikyu" if is_a_bow else card]
