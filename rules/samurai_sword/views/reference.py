"""The rules to look up in play: each card's whole effect, the characters, and the ending."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.samurai_sword.content.cards import CARDS, card_name, card_text, full_deck
from rules.samurai_sword.content.characters import CHARACTERS, ability, full_resilience
from rules.samurai_sword.content.variants import (
    DIFFERENCES,
    OPTIONAL_RULE_TEXTS,
    OPTIONAL_RULES,
    rules_in_words,
)
from rules.samurai_sword.state import Position
from rules.samurai_sword.translation import N_, _

KINDS = {
    "action": (N_("Actions"), N_("They work once, at any distance, and are discarded.")),
    "property": (
        N_("Properties"),
        N_("They stay face up until something discards them, and copies add up."),
    ),
    "weapon": (
        N_("Weapons"),
        N_(
            "One a turn, at a player whose Difficulty is no more than its reach. Difficulty is the"
            " number of seats to them by the shorter way, skipping the Harmless, plus their Armor."
            " Unless they parry, each wound takes 1 Resilience. It is discarded either way."
        ),
    ),
}
EFFECTS = {
    "armor": N_("Adds 1 to the Difficulty of attacking you. Your own attacks are no harder."),
    "focus": N_("You may play one more Weapon in each of your turns, starting with this one."),
    "fast-draw": N_("Your Weapons do 1 more wound when they hit. Battle Cry and Jujutsu don’t."),
    "bushido": N_(
        "Lay it before anyone, if none is in play. Before drawing, its holder turns up the deck’s"
        " top card. If that is no Weapon, Bushido moves to the next player. If it is, they choose:"
        " discard a Weapon and pass Bushido on, or lose 1 Honor and discard Bushido. The Shogun of"
        " three players loses no Honor to it."
    ),
    "parry": N_(
        "Played only as an answer. It stops a Weapon aimed at you, or saves you from a Battle Cry,"
        " but not from Jujutsu. You may keep it and take the wounds."
    ),
    "geisha": N_(
        "Another player discards a Property of your choice, Bushido included, or a random card"
        " from their hand. You say which. It works on the Harmless too."
    ),
    "diversion": N_(
        "Take a random card from another player’s hand into yours. Only you two see it. It works"
        " on the Harmless too."
    ),
    "battle-cry": N_(
        "Each other player in turn, teammates too, discards a Parry or takes 1 wound. It skips the"
        " Harmless and Chiyome, and doesn’t count as your Weapon. Each defeat wins you 1 Honor."
    ),
    "tea-ceremony": N_("Draw 3 cards. Then each other player draws 1, the Harmless too."),
    "jujutsu": N_(
        "Each other player in turn, teammates too, discards a Weapon or takes 1 wound. It skips the"
        " Harmless and Chiyome, and doesn’t count as your Weapon. Each defeat wins you 1 Honor."
    ),
    "breathing": N_(
        "Get all your Resilience back. Then another player of your choice draws 1 card. You may"
        " play it unhurt."
    ),
    "daimyo": N_("Draw 2 cards."),
}


class Entry(NamedTuple):
    name: str
    text: str
    #: A few figures to go beside the name.
    aside: str = ""
    card: str = ""


class Chapter(NamedTuple):
    title: str
    text: str
    entries: tuple[Entry, ...]


def whole_effect(position: Position, card: str) -> str:
    if card == "daimyo" and card not in position.left_out:
        return f"{_(EFFECTS[card])} {_(OPTIONAL_RULE_TEXTS['daimyo'])}"
    return _(EFFECTS[card]) if card in EFFECTS else card_text(card)


def _cards(position: Position, kind: str) -> Iterator[Entry]:
    for card, copies in full_deck(position.variant).items():
        if CARDS[card].kind == kind:
            count = f"{position.discard.count(card)} / {copies}"
            yield Entry(
                card_name(card, position.variant), whole_effect(position, card), count, card
            )


def _characters(position: Position) -> Iterator[Entry]:
    for key, character in CHARACTERS.items():
        full = full_resilience(key, position.variant)
        yield Entry(character.name, ability(key, position.variant), f"♥ {full}")


def _ending(position: Position) -> Iterator[Entry]:
    for rule, name in OPTIONAL_RULES.items():
        if rule not in position.left_out:
            yield Entry(_(name), _(OPTIONAL_RULE_TEXTS[rule]))
    yield Entry(_("Ties"), _("The Ninjas win any tie. The Shogun’s team wins one with the Ronin."))


def reference(position: Position) -> list[Chapter]:
    """A card's `aside` is how many lie in the discards, and how many there are."""
    ending = _(
        "When anyone has no Honor, the roles are shown. Each player scores their Honor times their"
        " role’s multiplier, and the team with the most points wins."
    )
    in_use = rules_in_words(position.variant, position.left_out)
    return [
        *(
            Chapter(_(t), _(text), tuple(_cards(position, kind)))
            for kind, (t, text) in KINDS.items()
        ),
        Chapter(_("Characters"), "", tuple(_characters(position))),
        Chapter(_("The end"), ending, tuple(_ending(position))),
        Chapter(_("The two rule sets"), f"{in_use} {_(DIFFERENCES)}", ()),
    ]
