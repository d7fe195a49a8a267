"""Roles and teams, and all that depends on how many play (SS-6, SS-25)."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from rules.samurai_sword.translation import N_, _

Role = Literal["shogun", "samurai", "ninja", "ronin"]
Team = Literal["shogun", "ninja", "ronin"]

FEWEST_PLAYERS, MOST_PLAYERS = 3, 7
STARS = (1, 2, 3)

ROLES: dict[int, tuple[Role, ...]] = {
    3: ("shogun", "ninja", "ninja"),
    4: ("shogun", "samurai", "ninja", "ninja"),
    5: ("shogun", "samurai", "ninja", "ninja", "ronin"),
    6: ("shogun", "samurai", "ninja", "ninja", "ninja", "ronin"),
    7: ("shogun", "samurai", "samurai", "ninja", "ninja", "ninja", "ronin"),
}
TEAM_OF: dict[Role, Team] = {
    "shogun": "shogun",
    "samurai": "shogun",
    "ninja": "ninja",
    "ronin": "ronin",
}
#: Those that are not 1. Of four players, the Ninja with more stars doubles too.
MULTIPLIERS: dict[int, dict[Role, int]] = {
    3: {"shogun": 2},
    4: {"samurai": 2},
    5: {"ronin": 2},
    6: {"samurai": 2, "ronin": 3},
    7: {"ronin": 3},
}

_ROLE_NAMES = {
    "shogun": N_("Shogun"),
    "samurai": N_("Samurai"),
    "ninja": N_("Ninja"),
    "ronin": N_("Ronin"),
}
_TEAM_NAMES = {"shogun": N_("Shogun’s team"), "ninja": N_("Ninjas"), "ronin": N_("Ronin")}
_GOALS = {
    "shogun": N_("Everyone knows you. Win Honor, and find out who is on your side."),
    "samurai": N_("You score with the Shogun, who doesn’t know who you are."),
    "ninja": N_("You score with the other Ninjas, whoever they are. Ties go to you."),
    "ronin": N_("You score alone, and Daimyo cards earn you nothing."),
}


def teams(players: int) -> list[Team]:
    return list(dict.fromkeys(TEAM_OF[role] for role in ROLES[players]))


def starting_honour(role: Role, players: int) -> int:
    if role == "shogun":
        return 6 if players == 3 else 5
    return 4 if players >= 6 else 3


def role_name(role: Role, stars: int | None = None) -> str:
    return f"{_(_ROLE_NAMES[role])} {'★' * (stars or 0)}".strip()


def multiplier_in_words(role: Role, players: int) -> str:
    if players == 4 and role == "ninja":
        return _("×2 with more stars, else ×1")
    return f"×{MULTIPLIERS[players].get(role, 1)}"


def goal(role: Role) -> str:
    return _(_GOALS[role])


def team_name(team: str) -> str:
    return _(_TEAM_NAMES[team])


def fault_in_roles(roles: Sequence[Role], stars: Sequence[int | None]) -> str | None:
    """Why these can't be the role cards of one game, if they can't."""
    if len(roles) not in ROLES:
        return _("The game is for 3 to 7 players.")
    wanted = Counter(ROLES[len(roles)])
    if Counter(roles) != wanted:
        listed = ", ".join(f"{count} {role_name(role)}" for role, count in wanted.items())
        return _("With {n} players the roles are: {roles}.", n=len(roles), roles=listed)
    if any(bool(own) != (role == "ninja") for role, own in zip(roles, stars, strict=True)):
        return _("Every Ninja has stars, and nobody else has any.")
    if len(set(filter(None, stars))) < wanted["ninja"]:
        return _("No two Ninjas have the same stars.")
    return None
