"""The game's terms, each in a sentence or two, for a player who has not read the rules."""

from rules.espiritu.character.boxes import relief
from rules.espiritu.character.tracks import Slot
from rules.espiritu.model.aspects import Aspect
from rules.espiritu.translation import _


def about_stress() -> str:
    return _(
        "A hit marks the box with its number, or the next free one above it. With none left you "
        "are taken out. Boxes clear when the scene ends."
    )


def about_consequence(slot: Slot) -> str:
    return _(
        "Taking it lessens a hit by {n}. It is then an aspect that foes can tag, until it heals.",
        n=relief([slot]),
    )


def about_fate_points() -> str:
    return _(
        "Spend one to tag an aspect for +2 or to roll again. You earn one when you give in to a "
        "compel."
    )


def about_refresh() -> str:
    return _("When the GM refreshes, your fate points go back up to this number.")


def about_aspect(aspect: Aspect) -> str:
    if aspect.free_for:
        return _("Tagging it adds +2 to a roll that it fits. For that side the first tag is free.")
    return _("Tagging it adds +2 to a roll that it fits, for a fate point.")
