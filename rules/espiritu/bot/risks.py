"""What hazards and falls should cost a fighter, each as a share of being taken out."""

from collections.abc import Iterable

from rules.espiritu.bot.prowess import chance_to_win, harm, stress_to_take_out
from rules.espiritu.combat.resisting import total_before_the_dice
from rules.espiritu.ground.falls import fall_strength, threat_of_a_fall
from rules.espiritu.ground.hazards import hazards_ahead, hazards_in, threat_of
from rules.espiritu.model.ground import Clock, Hazard, Threat
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.ground.collapse import Collapse
from rules.espiritu.moves.ground.prepared import prepared_in

#: A turn's delay is as bad as this much of a taken-out.
A_TURN = 0.04
#: The turns that a current is taken to cost someone who can't hope to resist it.
LONGEST_SWIM = 20


def shortfall_before_the_dice(state: State, threat: Threat) -> int:
    return threat.strength - total_before_the_dice(state, threat)


class Risks:
    """As they seem to one fighter. A player's knows of nothing that is hidden."""

    def __init__(self, state: State, judge: Fighter) -> None:
        self._state, self._sees_all = state, not judge.is_a_players
        self.doomed = {
            action.zone
            for clock in state.clocks
            if _is_about_to_fill(clock) and self._knows_of(clock)
            for action in prepared_in(clock)
            if isinstance(action, Collapse) and state.map.has(action.zone)
        }

    def _knows_of(self, thing: Hazard | Clock) -> bool:
        return self._sees_all or not thing.hidden

    def _of_a_threat(self, threat: Threat) -> float:
        state, short = self._state, shortfall_before_the_dice(self._state, threat)
        if not threat.carries_to:
            victim = state.fighter(threat.target)
            return harm(short, False, stress_to_take_out(state, victim, threat.track))
        swept = chance_to_win(short, False)
        return A_TURN * swept / max(1 - swept, 1 / LONGEST_SWIM)

    def _of_hazards(self, victim: Fighter, hazards: Iterable[Hazard]) -> float:
        return sum(self._of_a_threat(threat_of(h, victim)) for h in hazards if self._knows_of(h))

    def of_entering(self, victim: Fighter, zones: Iterable[str]) -> float:
        """In this round, so without the hazards that they have already met."""
        return self._of_hazards(victim, hazards_ahead(self._state, victim, zones))

    def of_hazards_in(self, victim: Fighter, zone: str) -> float:
        return self._of_hazards(victim, hazards_in(self._state, zone))

    def of_staying(self, victim: Fighter, zone: str) -> float:
        """Until the next round begins, when hazards bite and a clock may bring the zone down."""
        beneath = self._state.map.zone(zone).over if zone in self.doomed else None
        collapse = self.of_falling(victim, zone, beneath) + A_TURN if beneath else 0
        return self.of_hazards_in(victim, zone) + collapse

    def of_falling(self, victim: Fighter, origin: str, goal: str) -> float:
        """With whatever waits where they land."""
        fall = threat_of_a_fall(victim, fall_strength(self._state, origin, goal))
        return sum(map(self._of_a_threat, fall)) + self.of_entering(victim, [goal])


def _is_about_to_fill(clock: Clock) -> bool:
    return clock.is_due or (clock.ticks == "round" and clock.filled == clock.size - 1)
