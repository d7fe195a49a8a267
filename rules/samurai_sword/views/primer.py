"""All that a first game needs, short enough for one screen."""

from typing import NamedTuple

from rules.samurai_sword.content.roles import ROLES
from rules.samurai_sword.state import Position
from rules.samurai_sword.translation import _


class Topic(NamedTuple):
    id: str
    title: str
    text: str


def _teams(players: int) -> str:
    if "ronin" in ROLES[players]:
        sides = _("Shogun and Samurai are one team, the Ninjas another, and the Ronin is alone.")
    elif "samurai" in ROLES[players]:
        sides = _("The Shogun and the Samurai play against the two Ninjas.")
    else:
        sides = _("The Shogun, with an extra card and Weapon each turn, faces two Ninjas.")
    return f"{sides} " + _("Only the Shogun’s role is shown. Guess the rest from who attacks whom.")


def _ending(position: Position) -> str:
    text = _(
        "The game ends when anyone has no Honor. Each team adds up its Honor, multiplied by role,"
        " and the most wins."
    )
    if position.has_sword_master:
        return f"{text} " + _("Being the last with any Resilience wins too.")
    return text


def primer(position: Position) -> list[Topic]:
    """For this table's size and rules."""
    turn = _(
        "You draw 2 cards and play as many as you like, but only one Weapon. Blue Properties stay"
        " in front of you, and yellow Actions work once. Then you discard down to 7."
    )
    attack = _(
        "A red Weapon has a reach and wounds. Your neighbours are at Difficulty 1, the next seats"
        " at 2, and so on. If it reaches, the target plays a Parry or loses 1 Resilience (a"
        " heart) for each wound."
    )
    honour = _(
        "Take someone’s last Resilience, and they give you 1 Honor. Each time that the deck runs"
        " out, everyone loses 1."
    )
    harmless = _(
        "With no Resilience or no cards you are Harmless: you can’t be attacked, and your seat"
        " isn’t counted. Lost your last Resilience? It all comes back on your turn."
    )
    return [
        Topic("teams", _("Secret teams"), _teams(len(position.seats))),
        Topic("honour", _("Win Honor"), honour),
        Topic("turn", _("On your turn"), turn),
        Topic("attack", _("Attacking"), attack),
        Topic("harmless", _("Nobody is knocked out"), harmless),
        Topic("ending", _("Who wins"), _ending(position)),
    ]
