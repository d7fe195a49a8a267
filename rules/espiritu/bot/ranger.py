"""What a bot adds where the ground takes part: it minds hazards, climbs, pushes and jumps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from maps.graph import ranges_from
from maps.height import edges_from, levels_down
from maps.model import ZoneMap, per_map
from rules.espiritu.bot.paths import OUT_OF_SIGHT, pace
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import Scouting, Weapon, chance_to_win
from rules.espiritu.bot.pushing import best_push
from rules.espiritu.bot.risks import A_TURN, Risks
from rules.espiritu.bot.tactics import Strike
from rules.espiritu.bot.veteran import Veteran
from rules.espiritu.bot.ways import Way, ways_for
from rules.espiritu.combat.bow import height_bonus, shot_penalty
from rules.espiritu.combat.movement import routes_for, steps_for, way_of_a_step
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.fight.manoeuvre import Manoeuvre
from rules.espiritu.moves.fight.run import Run
from rules.espiritu.moves.fight.total_defence import Defend
from rules.espiritu.moves.ground.jump import Jump
from rules.espiritu.translation import N_

#: The share of an action's worth that the −1 for a step takes from it.
A_STEP = 0.25
#: A risk below this much of a taken-out is no reason to keep out of a zone.
SLIGHT = 0.01
#: The shots that an archer expects to take from a perch, and the turns of running that it is worth.
SHOTS_TO_COME, A_PERCH = 5, 1
THROUGH = N_("Going through {other} is worth the risk.")


@per_map
def _has_relief(zone_map: ZoneMap) -> bool:
    return any(zone.level for zone in zone_map.zones) or any(link.way for link in zone_map.links)


def ground_takes_part(state: State) -> bool:
    return bool(state.hazards) or _has_relief(state.map)


class Exit(NamedTuple):
    """A way out of the actor's zone after their action."""

    risk: float
    zone: str
    is_a_jump: bool


class Ranger(Veteran):
    def __init__(self, state: State, actor: Fighter, scouting: Scouting) -> None:
        super().__init__(state, actor, scouting)
        self.risks, self.worth = Risks(state, actor), self.prowess[actor.id].worth
        self.risk_here = self.risks.of_staying(actor, self.zone)

    def plan(self) -> Plan:
        return self._getting_out(super().plan())

    # Keeping out of harm

    @cached_property
    def risk_by_step(self) -> dict[str, float]:
        state, actor, risks = self.state, self.actor, self.risks
        return {
            step: risks.of_entering(actor, way_of_a_step(state, actor, step))
            + risks.of_staying(actor, step)
            for step in steps_for(state, actor)
        }

    @cached_property
    def steps(self) -> list[str]:
        """The safe ones. Only a blow or a push is weighed against the risk of the others."""
        return [step for step, risk in self.risk_by_step.items() if risk < SLIGHT]

    def _exits(self) -> Iterator[Exit]:
        yield from (Exit(risk, step, False) for step, risk in self.risk_by_step.items())
        for foot in edges_from(self.state.map, self.zone):
            fall = self.risks.of_falling(self.actor, self.zone, foot)
            yield Exit(fall + self.risks.of_staying(self.actor, foot) + A_TURN, foot, True)

    def _getting_out(self, plan: Plan) -> Plan:
        """The same plan with a step or a jump after it, if that spares more than its −1 costs."""
        move = plan.move
        if self.risk_here < SLIGHT or not isinstance(move, Attack | Manoeuvre | Defend):
            return plan
        if move.has_step or move.mounting:
            return plan
        out = min(self._exits(), key=lambda each: each.risk, default=None)
        if out is None or (self.risk_here - out.risk) * self.worth <= A_STEP * plan.value:
            return (self._run_clear() if isinstance(move, Defend) else None) or plan
        here = self.state.map.zone(self.zone).label
        if out.is_a_jump:
            reason = N_("A jump is safer than staying in {other}.")
            return Plan(move.but(jump=out.zone), reason, other=here, value=plan.value)
        reason = N_("It is not safe to stay in {other}, so act and step out.")
        return Plan(move.but(step_after=out.zone), reason, other=here, value=plan.value)

    def _run_clear(self) -> Plan | None:
        """For someone with nothing better to do, whom a barrier keeps from stepping out."""
        for zone, way in self.ways.items():
            if way.zones and self.risks.of_staying(self.actor, zone) < SLIGHT:
                plan = self._setting_out(way, N_("The nearest safe place is {other}."))
                return plan._replace(other=plan.other or self.state.map.zone(zone).label)
        return None

    def _step_clear(self) -> str | None:
        """A ladder or a cliff keeps a blade off, so a perch is not given up for one beneath it."""
        chasers = self._chasers()
        exposed = {zone for foe in chasers for zone in (foe.zone, *steps_for(self.state, foe))}
        if self.zone not in exposed:
            return None
        safe = (step for step in self.steps if step not in exposed)
        return max(safe, key=lambda step: self.state.map.zone(step).level, default=None)

    # Striking

    def price_of(self, step: str | None) -> float:
        """What a step adds to the risk of staying, in the units of a plan's value."""
        return (self.risk_by_step[step] - self.risk_here) * self.worth if step else 0

    def _shot_penalty(self, foe: Fighter, step: str | None, far: int) -> int:
        return shot_penalty(self.state, self.actor.but(zone=step) if step else self.actor, foe, far)

    def _best_strike(self, weapons: list[Weapon]) -> Strike | None:
        """Any step is weighed, even with a foe in reach: it may lead up, or out of a fire."""
        strikes = []
        for foe in self.foes:
            ranges = ranges_from(self.state.map, foe.zone or "")
            for step in (None, *self.risk_by_step):
                far = ranges.get(step or self.zone, OUT_OF_SIGHT)
                for weapon in weapons:
                    if far <= weapon.reach and (strike := self._weighed(foe, weapon, step, far)):
                        strikes.append(strike._replace(value=strike.value - self.price_of(step)))
        return max(strikes, key=lambda strike: strike.value, default=None)

    def _attack(self, strike: Strike) -> Plan:
        steps = {step: self.price_of(step) for step in self.risk_by_step}
        push = best_push(self, self.risks, steps)
        if push and push.value > max(strike.value, 0):
            return push
        if plan := self._hold_off(strike) or self._climb(strike):
            return plan
        plan = super()._attack(strike)
        way = way_of_a_step(self.state, self.actor, strike.step) if strike.step else ()
        if strike.value < 0 and (crossed := self._first_in_peril(way)):
            return plan._replace(reason=THROUGH, other=self.state.map.zone(crossed).label)
        if strike.step and self.price_of(strike.step) < -SLIGHT:
            return plan._replace(reason=N_("Step out of harm, and strike at {other} from there."))
        if strike.weapon.is_a_bow and self._is_above(strike.step or self.zone, strike.target):
            return plan._replace(reason=N_("A shot at {other} from above has the better of it."))
        return plan

    def _hold_off(self, strike: Strike) -> Plan | None:
        """It waits only while the foe fares no better there, so that the fight comes to an end."""
        if strike.value >= 0 or strike.step is None:
            return None
        theirs = self.risks.of_staying(strike.target, strike.target.zone or "")
        if theirs < max(SLIGHT, self.risks.of_staying(self.actor, strike.step) / 2):
            return None
        reason = N_("It is not worth following {other} into harm's way.")
        return Plan(Defend(), reason, other=strike.target.name)

    # The high ground

    def _is_above(self, zone: str, foe: Fighter) -> bool:
        return height_bonus(self.state, zone, foe.zone or "") > 0

    def _climb(self, strike: Strike) -> Plan | None:
        """An archer gives up one shot for a perch, if the later ones should make up for it."""
        foe, bow = strike.target, strike.weapon
        if not bow.is_a_bow or self._is_above(strike.step or self.zone, foe):
            return None
        ranges, best = ranges_from(self.state.map, foe.zone or ""), None
        for zone, route in routes_for(self.state, self.actor).items():
            far = ranges.get(zone, OUT_OF_SIGHT)
            if far > bow.reach or levels_down(self.state.map, zone, self.zone) <= 0:
                continue
            edge = strike.edge + self._shot_penalty(foe, zone, far)
            edge -= self._shot_penalty(foe, strike.step, ranges[strike.step or self.zone])
            gain = self._blow(foe, bow, edge) - self._blow(foe, bow, strike.edge)
            arrives = chance_to_win(pace(self.actor) + 1 - route.cost, False)
            risk = self.risks.of_entering(self.actor, route.zones)
            risk += self.risks.of_staying(self.actor, zone)
            value = arrives * SHOTS_TO_COME * gain - risk * self.worth
            if value > (best.value if best else max(strike.value, 0)):
                reason = N_("From {name}, every shot at {other} is from above.")
                best = Plan(Run(to=zone), reason, self.state.map.zone(zone).label, foe.name, value)
        return best

    # Finding a way

    @cached_property
    def ways(self) -> Mapping[str, Way]:
        return ways_for(self.state, self.actor, self.risks)

    def head_for(self, targets: Sequence[Fighter], reach: int, reason: str) -> Plan | None:
        if found := self._best_way(self.ways, targets, reach):
            plan = self._setting_out(found[0], reason)
            return plan._replace(other=plan.other or found[1].name)
        return None

    def _close_in(self, weapons: list[Weapon]) -> Plan | None:
        """G-4: a rider gets down if a ladder or a rope is the only way to any foe."""
        plan = super()._close_in(weapons)
        if plan or not self.actor.riding:
            return plan
        ways = ways_for(self.state, self.actor.but(mounted=False), self.risks)
        if self._best_way(ways, self.foes, max(weapon.reach for weapon in weapons)):
            return Plan(Defend(mounting=True), N_("Nobody rides a ladder or a rope."))
        return None

    def _best_way(
        self, ways: Mapping[str, Way], targets: Sequence[Fighter], reach: int
    ) -> tuple[Way, Fighter] | None:
        has_a_bow = reach > 0 and any(w.is_a_bow for w in self.prowess[self.actor.id].weapons)

        def turns(found: tuple[Way, Fighter]) -> float:
            way, target = found
            stay = self.risks.of_staying(self.actor, way.zones[-1]) / A_TURN
            is_a_perch = has_a_bow and self._is_above(way.zones[-1], target)
            return way.turns + stay - (A_PERCH if is_a_perch else 0)

        within_reach = (
            (ways[zone], target)
            for target in targets
            for zone, far in ranges_from(self.state.map, target.zone or "").items()
            if far <= reach and zone in ways and zone != self.zone
        )
        return min(within_reach, key=turns, default=None)

    def _setting_out(self, way: Way, reason: str) -> Plan:
        """EB-13: a run takes the cheapest route, so any other way is run a leg at a time."""
        zone = self.state.map.zone
        if not way.on_foot:
            reason = N_("The best way on is a jump down to {other}.")
            return Plan(Jump(to=way.zones[0]), reason, other=zone(way.zones[0]).label)
        routes = routes_for(self.state, self.actor)
        legs = (way.zones[:end] for end in range(way.on_foot, 0, -1))
        goal = next((leg[-1] for leg in legs if routes[leg[-1]].zones == leg), way.zones[0])
        if crossed := self._first_in_peril(routes[goal].zones):
            return Plan(Run(to=goal), THROUGH, other=zone(crossed).label)
        shortest = routes.get(way.zones[-1])
        if shortest and (shunned := self._first_in_peril(shortest.zones[:-1])):
            reason = N_("The way round is better than going through {other}.")
            return Plan(Run(to=goal), reason, other=zone(shunned).label)
        return Plan(Run(to=goal), reason)

    def _first_in_peril(self, zones: Sequence[str]) -> str | None:
        return next((z for z in zones if self.risks.of_hazards_in(self.actor, z) >= SLIGHT), None)
