"""The deck (SS-2 to SS-4), with names and wording to be translated when shown."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from rules.samurai_sword.translation import N_, _

Variant = Literal["published", "summary"]


@dataclass(frozen=True, slots=True)
class Card:
    kind: Literal["weapon", "property", "action"]
    name: str
    copies: int
    text: str = ""
    reach: int = 0
    wounds: int = 0


def _weapon(name: str, copies: int, reach: int, wounds: int) -> Card:
    return Card("weapon", name, copies, reach=reach, wounds=wounds)


CARDS = {
    "bokken": _weapon(N_("Bokken"), 6, reach=1, wounds=1),
    "kiseru": _weapon(N_("Kiseru"), 5, reach=1, wounds=2),
    "wakizashi": _weapon(N_("Wakizashi"), 1, reach=1, wounds=3),
    "bo": _weapon(N_("Bō"), 5, reach=2, wounds=1),
    "staff": _weapon(N_("Staff"), 0, reach=2, wounds=2),
    "kusarigama": _weapon(N_("Kusarigama"), 4, reach=2, wounds=2),
    "katana": _weapon(N_("Katana"), 1, reach=2, wounds=3),
    "shuriken": _weapon(N_("Shuriken"), 3, reach=3, wounds=1),
    "kanabo": _weapon(N_("Kanabō"), 1, reach=3, wounds=2),
    "nodachi": _weapon(N_("Nodachi"), 1, reach=3, wounds=3),
    "naginata": _weapon(N_("Naginata"), 2, reach=4, wounds=1),
    "nagayari": _weapon(N_("Nagayari"), 1, reach=4, wounds=2),
    "tanegashima": _weapon(N_("Tanegashima"), 1, reach=5, wounds=1),
    "daikyu": _weapon(N_("Daikyū"), 1, reach=5, wounds=2),
    "armor": Card("property", N_("Armor"), 4, N_("You are 1 harder to attack.")),
    "focus": Card("property", N_("Focus"), 6, N_("One more Weapon each turn.")),
    "fast-draw": Card("property", N_("Fast Draw"), 3, N_("Your hits wound 1 more.")),
    "bushido": Card("property", N_("Bushido"), 2, N_("Its holder risks a Weapon or 1 Honor.")),
    "parry": Card("action", N_("Parry"), 15, N_("Stops a Weapon or a Battle Cry.")),
    "geisha": Card("action", N_("Geisha"), 6, N_("Someone loses a Property or a card.")),
    "diversion": Card("action", N_("Diversion"), 5, N_("Steal a card from a hand, unseen.")),
    "battle-cry": Card("action", N_("Battle Cry"), 4, N_("The others give a Parry or take 1.")),
    "tea-ceremony": Card("action", N_("Tea Ceremony"), 4, N_("3 cards for you, 1 for the others.")),
    "jujutsu": Card("action", N_("Jujutsu"), 3, N_("The others give a Weapon or take 1.")),
    "breathing": Card("action", N_("Breathing"), 3, N_("Heal in full. Someone else draws 1.")),
    "daimyo": Card("action", N_("Daimyo"), 3, N_("Draw 2, or keep it for 1 point.")),
}
WEAPONS = frozenset(key for key, card in CARDS.items() if card.kind == "weapon")
#: The cards that are played at one player.
AIMED = WEAPONS | {"bushido", "geisha", "diversion", "breathing"}
KIND_NAMES = {"weapon": N_("Weapon"), "property": N_("Property"), "action": N_("Action")}
#: V-6.
NAMES_IN_SUMMARY = {"daikyu": N_("Long bow"), "tanegashima": N_("Short bow")}


def full_deck(variant: Variant) -> Counter[str]:
    copies = Counter({key: card.copies for key, card in CARDS.items()})
    if variant == "summary":  # V-4
        copies.update({"bo": -2, "staff": 2})
    return +copies  # The plus drops the cards that have no copies.


def card_name(card: str, variant: Variant = "published") -> str:
    renamed = NAMES_IN_SUMMARY if variant == "summary" else {}
    return _(renamed.get(card, CARDS[card].name))


def kind_name(card: str) -> str:
    return _(KIND_NAMES[CARDS[card].kind])


def with_copies(name: str, copies: int) -> str:
    return f"{name} ×{copies}" if copies > 1 else name


def card_names(cards: Iterable[str], variant: Variant) -> str:
    return ", ".join(card_name(card, variant) for card in cards)


def card_text(card: str, left_out: Container[str] = ()) -> str:
    """Short enough for the card's face. `left_out` holds the rules that the table does without."""
    about = CARDS[card]
    if card == "daimyo" and card in left_out:
        return _("Draw 2 cards.")
    if about.text:
        return _(about.text)
    return _("Reach {reach}, wounds {wounds}.", reach=about.reach, wounds=about.wounds)
