"""A bot's guess at the teams, from who attacks whom, and at its chance of winning."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from rules.samurai_sword.content.roles import MULTIPLIERS, ROLES, TEAM_OF, Role, Team
from rules.samurai_sword.events import Event
from rules.samurai_sword.turn.scoring import DEADLY_STRIKE, TIE_ORDER
from rules.samurai_sword.views.view import View

#: How much each kind of event says that its player is against its target.
HOSTILITY = {"attacked": 1.0, "stole": 0.7, "lost-card": 0.7, "lost-property": 0.7}
CARD_HOSTILITY = {"bushido": 0.7, "breathing": -0.7}
#: The log of how much rarer a blow is between teammates. Everyone knows the Shogun's team.
AGAINST_OWN_SHOGUN, AGAINST_TEAMMATE = -1.2, -0.35
#: However often one player hits another, it may be for want of a better target.
MOST_EVIDENCE = 4.0


class Grudges:
    """For each attacker and target, how hostile the one has been to the other."""

    def __init__(self) -> None:
        self.between: dict[tuple[int, int], float] = {}

    def observe(self, event: Event) -> None:
        if event.type == "dealt":
            self.between.clear()
        if event.seat is None or event.target is None or event.seat == event.target:
            return
        weight = HOSTILITY.get(event.type, 0)
        if event.type == "played":
            weight = CARD_HOSTILITY.get(event.card, 0)
        elif event.type == "lost-property" and event.card == "bushido":
            weight = -weight
        pair = event.seat, event.target
        total = self.between.get(pair, 0) + weight
        self.between[pair] = max(-MOST_EVIDENCE, min(total, MOST_EVIDENCE))


class RoleDeal(NamedTuple):
    """One way that the roles might have been dealt."""

    roles: tuple[Role, ...]
    teams: tuple[Team, ...]
    multipliers: tuple[float, ...]


@cache
def _deals(players: int, seat: int, role: Role, stars: int | None) -> list[RoleDeal]:
    def multiplier(other: int, its_role: Role) -> float:
        if players == 4 and its_role == "ninja":
            # On average: two stars outrank the other Ninja half of the time.
            own = (1 + stars) / 2 if stars else 1.5
            return own if other == seat else 3 - own
        return MULTIPLIERS[players].get(its_role, 1)

    deals = sorted({(ROLES[players][0], *rest) for rest in permutations(ROLES[players][1:])})
    return [
        RoleDeal(
            roles,
            tuple(TEAM_OF[each] for each in roles),
            tuple(multiplier(n, each) for n, each in enumerate(roles)),
        )
        for roles in deals
        if roles[seat] == role
    ]


class Beliefs:
    """Every deal that the seat's own role allows, weighted by how well it fits the grudges."""

    def __init__(self, view: View, seat: int, grudges: Grudges) -> None:
        me = view.seats[seat]
        assert me.role, "a seat sees its own role"
        self._seat, self._team = seat, TEAM_OF[me.role]
        deals = _deals(len(view.seats), seat, me.role, me.stars)
        evidence = [(a, b, n) for (a, b), n in grudges.between.items() if n and a != seat]
        weights = [_likelihood(deal.teams, evidence) for deal in deals]
        total = sum(weights)
        self._deals = [(s, w / total) for s, w in zip(deals, weights, strict=True)]

    def friendship(self, other: int) -> float:
        """The chance that a seat is on this one's team."""
        return sum(weight for s, weight in self._deals if s.teams[other] == self._team)

    def chance(
        self, honours: Sequence[int], daimyo: int, doubt: float, victim: int | None = None
    ) -> float:
        """The chance of winning with these Honors. `doubt` is how many points may yet change.

        `victim` is the seat whose defeat by this one ends the game, if one does.
        """
        chance = 0.0
        for deal, weight in self._deals:
            totals = dict.fromkeys(deal.teams, 0.0)
            for team, times, honour in zip(deal.teams, deal.multipliers, honours, strict=True):
                totals[team] += times * honour
            own = totals.pop(self._team) + (daimyo if self._team != "ronin" else 0)
            if victim is not None and deal.teams[victim] == self._team:
                own -= DEADLY_STRIKE
            odds_against = sum(
                math.exp(min((total - own + self._tie_break(team)) / doubt, 50))
                for team, total in totals.items()
            )
            chance += weight / (1 + odds_against)
        return chance

    def _tie_break(self, rival: Team) -> float:
        return 0.5 if TIE_ORDER.index(rival) < TIE_ORDER.index(self._team) else -0.5


def _likelihood(teams: Sequence[Team], evidence: Sequence[tuple[int, int, float]]) -> float:
    return math.exp(
        sum(
            blows * (AGAINST_OWN_SHOGUN if target == 0 else AGAINST_TEAMMATE)
            for attacker, target, blows in evidence
            if teams[attacker] == teams[target]
        )
    )
