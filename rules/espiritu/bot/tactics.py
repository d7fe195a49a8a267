"""What a bot does with a turn: the best of attacking, guarding and setting up, or else moving."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from maps.graph import ranges_from
from rules.espiritu.bot.paths import OUT_OF_SIGHT, can_strike, run_towards, step_clear, within_reach
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import (
    Prowess,
    Scouting,
    Weapon,
    chance_to_win,
    gain_from_a_tag,
    harm,
)
from rules.espiritu.character.boxes import box_for
from rules.espiritu.character.sheet import Spell
from rules.espiritu.character.sides import are_at_odds
from rules.espiritu.combat.bow import shot_penalty
from rules.espiritu.combat.defence import best_blockers
from rules.espiritu.combat.movement import step_reach, steps_for
from rules.espiritu.model.aspects import TAG_BONUS, free_tags, paid_tags
from rules.espiritu.model.groups import carriers, group_bonus, heads
from rules.espiritu.model.secrets import not_hiding
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.fight.block import Guard
from rules.espiritu.moves.fight.manoeuvre import Manoeuvre
from rules.espiritu.moves.fight.run import Run
from rules.espiritu.moves.fight.total_defence import Defend
from rules.espiritu.moves.ground.area_spell import caught_in
from rules.espiritu.rolling.fate_points import can_pay
from rules.espiritu.rolling.rolls import STEP_PENALTY
from rules.espiritu.scene.aims import is_quarry
from rules.espiritu.translation import N_, _

#: A fate point is spent when its +2 is worth this much of a taken-out.
WORTH_A_POINT = 0.15
#: The wounded are weak enough to guard once a hit of this size would take them out.
FRAIL = 7
#: How far a manoeuvre is taken to reach, which at a table is for the GM to judge (EB-26).
MANOEUVRE_REACH = 1
#: Harm that a spell does to a friend or a bystander counts this many times over.
FRIENDLY_FIRE = 2
STUCK = N_("There is no way to reach a foe.")
CLOSING_IN = N_("Nobody is within reach, and the shortest way leads to {other}.")
_ATTACK = Attack(target="-")


class Strike(NamedTuple):
    value: float
    target: Fighter
    weapon: Weapon
    step: str | None
    #: The lead before the dice.
    edge: int


class Tactics:
    """One fighter's turn."""

    def __init__(self, state: State, actor: Fighter, scouting: Scouting) -> None:
        self.state, self.actor, self.zone = state, actor, actor.zone or ""
        self.prowess, self.to_take_out = scouting.prowess, scouting.to_take_out
        carried, side = carriers(state) if scouting.has_company else {}, actor.side
        others = [f for f in state.standing if f.id not in carried] if carried else state.standing
        strangers = (f for f in others if f.side != side)
        foes = [f for f in strangers if are_at_odds(f.side, side) or is_quarry(state, actor, f)]
        # The hidden are hunted down only once nobody else is left.
        self.foes = not_hiding(state, foes) or foes
        self.allies = [f for f in others if f.side == side and f is not actor]
        crowd = group_bonus(heads(state, actor)) if scouting.has_company else 0
        self.bonus = crowd + actor.critical

    @cached_property
    def free(self) -> list[tuple[str, str | None]]:
        return free_tags(self.state, self.actor.side)

    @cached_property
    def blocks(self) -> dict[str, int]:
        return {key: total for key, (_blocker, total) in best_blockers(self.state).items()}

    @cached_property
    def ranges(self) -> Mapping[str, int]:
        return ranges_from(self.state.map, self.zone)

    @cached_property
    def steps(self) -> list[str]:
        return steps_for(self.state, self.actor)

    def plan(self) -> Plan:
        own = self.prowess[self.actor.id]
        if not own.is_armed and any(self.prowess[ally.id].is_armed for ally in self.allies):
            return self._hang_back()
        weapons = [w for w in own.weapons if w.spell is None or self._can_cast(w.spell)]
        strike = self._best_strike(weapons)
        value = strike.value if strike else 0
        if plan := self._guard(value):
            return plan
        if (strike is None or strike.edge < 0) and (plan := self._set_up(own, value)):
            return plan
        if strike:
            return self._attack(strike)
        return self._close_in(weapons) or Plan(Defend(), STUCK)

    # Moving

    def head_for(self, targets: Sequence[Fighter], reach: int, reason: str) -> Plan | None:
        """A move that brings the nearest of these within reach. None if there is no way."""
        found = run_towards(self.state, self.actor, targets, reach)
        return found and Plan(Run(to=found[0]), reason, other=found[1].name)

    def head_for_zone(self, zone: str | None, reason: str) -> Plan | None:
        return self.head_for([self.actor.but(zone=zone)], 0, reason)

    def _close_in(self, weapons: list[Weapon]) -> Plan | None:
        for weapon in sorted(weapons, key=lambda each: each.worth, reverse=True):
            reach = weapon.reach
            if weapon.has_an_area and any(self._range_to(foe) <= reach for foe in self.foes):
                continue  # It was held back for a friend's sake, and running won't change that.
            # A rider can't be caught on foot, so anyone slower comes first.
            slower = [foe for foe in self.foes if step_reach(foe) <= step_reach(self.actor) + reach]
            reason = N_("Get within range of {other}.") if reach else CLOSING_IN
            for targets in (slower, self.foes):
                if plan := self.head_for(targets, reach, reason):
                    return plan
        return None

    def _range_to(self, other: Fighter) -> int:
        return self.ranges.get(other.zone or "", OUT_OF_SIGHT)

    # Attacking

    def _can_cast(self, spell: Spell) -> bool:
        would_fall = spell.mental_cost and not box_for(self.actor, "mental", spell.mental_cost)
        return can_pay(self.state, self.actor, spell.fate_cost) and not would_fall

    def _opposition(self, weapon: Weapon, target: Fighter) -> int:
        total = weapon.difficulty
        if weapon.defences:
            is_blow = weapon.skill == "combate" and not weapon.spell
            total = self.prowess[target.id].guard if is_blow else target.rank(weapon.defences[0])
            if target.surprised:
                total = 0
        return total + (target.total_defence.bonus if target.total_defence else 0)

    def tags_on(self, target: Fighter) -> list[str]:
        if not self.free:
            return []
        at_hand = (None, target.id, target.zone, self.actor.id, self.zone)
        return [key for key, about in self.free if about in at_hand]

    def _best_strike(self, weapons: list[Weapon]) -> Strike | None:
        best, zone_map, steps = None, self.state.map, tuple(self.steps)
        reaches = [(w, within_reach(zone_map, self.zone, steps, w.reach)) for w in weapons]
        for foe in self.foes:
            for weapon, zones in reaches:
                if (aim := zones.get(foe.zone)) is None:
                    continue
                strike = self._weighed(foe, weapon, aim.step, aim.far)
                if strike and (best is None or strike.value > best.value):
                    best = strike
        return best

    def _weighed(self, foe: Fighter, weapon: Weapon, step: str | None, far: int) -> Strike | None:
        """None for a spell that would do its own side more harm than good."""
        total = weapon.rank + self.bonus + (STEP_PENALTY if step else 0)
        total += TAG_BONUS * len(self.tags_on(foe))
        if weapon.is_a_bow:
            total += self._shot_penalty(foe, step, far)
        edge = total - self.to_beat(weapon, foe)
        if not weapon.has_an_area:
            return Strike(self._blow(foe, weapon, edge), foe, weapon, step, edge)
        value = self._blast(foe.zone or "", weapon, step, total)
        return Strike(value, foe, weapon, step, edge) if value > 0 else None

    def _shot_penalty(self, foe: Fighter, step: str | None, far: int) -> int:
        return shot_penalty(self.state, self.actor, foe, far)

    def to_beat(self, weapon: Weapon, target: Fighter) -> int:
        against = self._opposition(weapon, target)
        return max(against, self.blocks.get(target.id, against))

    def _blow(self, target: Fighter, weapon: Weapon, edge: int) -> float:
        needed = self.to_take_out(self.state, target, weapon.track)
        return harm(edge, bool(weapon.defences), needed) * self.prowess[target.id].worth

    def _blast(self, zone: str, weapon: Weapon, step: str | None, total: int) -> float:
        """G-7: it catches everyone there, the caster too."""
        state = self.state.changing(self.actor.id, zone=step) if step else self.state
        foes, value = {foe.id for foe in self.foes}, 0.0
        for caught in caught_in(state, zone):
            blow = self._blow(caught, weapon, total - self.to_beat(weapon, caught))
            value += blow if caught.id in foes else -FRIENDLY_FIRE * blow
        return value

    def _attack(self, strike: Strike) -> Plan:
        target, weapon, step = strike.target, strike.weapon, strike.step
        free, needed = self.tags_on(target), self.to_take_out(self.state, target, weapon.track)
        step_after = None if step or not weapon.reach else self._step_clear()
        move = _ATTACK.but(
            target=target.id,
            skill=weapon.skill,
            spell=weapon.spell.name if weapon.spell else None,
            step=step,
            step_after=step_after,
            tags=(*free, *self._tag_to_pay_for(strike, needed, free)),
        )
        if weapon.has_an_area:
            reason = N_("A spell on the zone of {other} does the foes the most harm.")
        elif step_after:
            reason = N_("Strike at {other} from afar, and stay out of reach.")
        elif free:
            reason = N_("There is a free tag to use on {other}.")
        elif strike.edge + 1 >= needed:
            reason = N_("One more good blow should bring {other} down.")
        else:
            reason = N_("The best choice within reach is to strike at {other}.")
        return Plan(move, reason, other=target.name, value=strike.value)

    def _tag_to_pay_for(self, strike: Strike, needed: int, free: list[str]) -> list[str]:
        spell, is_opposed = strike.weapon.spell, bool(strike.weapon.defences)
        if not can_pay(self.state, self.actor, 1 + (spell.fate_cost if spell else 0)):
            return []
        if gain_from_a_tag(strike.edge, is_opposed, needed) < WORTH_A_POINT:
            return []
        return [key for key in paid_tags(self.actor, strike.target) if key not in free][:1]

    # The other uses of a turn

    def _chasers(self) -> list[Fighter]:
        return [foe for foe in self.foes if self.prowess[foe.id].melee > 0]

    def _step_clear(self) -> str | None:
        return step_clear(self.state, self.zone, self.steps, self._chasers())

    def _hang_back(self) -> Plan:
        """A step would end a friend's block (EB-24)."""
        step = None if self.actor.id in self.blocks else self._step_clear()
        return Plan(
            Defend(step=step),
            N_("With no skill at arms, it is best for {name} to keep out of harm's way."),
            self.actor.name,
        )

    def _guard(self, to_beat: float) -> Plan | None:
        """A block for the weak ally that it would spare the most."""
        rank, best = self.prowess[self.actor.id].melee + self.bonus, None
        for ally in self.allies:
            step, theirs = None if ally.zone == self.zone else ally.zone, self.prowess[ally.id]
            block = rank + (STEP_PENALTY if step else 0)
            if block <= theirs.guard or (theirs.is_armed and not ally.consequences):
                continue
            is_weak = not theirs.is_armed or self.to_take_out(self.state, ally) <= FRAIL
            if not is_weak or (step and step not in self.steps) or ally.id in self.blocks:
                continue
            if (spared := self._spared(ally, block)) > to_beat:
                move = Guard(protect=ally.id, step=step)
                to_beat, best = (
                    spared,
                    Plan(
                        move,
                        N_("It takes a guard to keep {other} out of danger."),
                        other=ally.name,
                        value=spared,
                    ),
                )
        return best

    def _spared(self, ally: Fighter, block: int) -> float:
        """Any foe who could strike the ally is expected to. The unarmed count for most."""
        theirs, ranges = self.prowess[ally.id], ranges_from(self.state.map, ally.zone or "")

        def lessened(weapon: Weapon) -> float:
            edge, is_opposed = weapon.rank - self._opposition(weapon, ally), bool(weapon.defences)
            needed = self.to_take_out(self.state, ally, weapon.track)
            return harm(edge, is_opposed, needed) - harm(
                min(edge, weapon.rank - block), True, needed
            )

        spared = 0.0
        for foe in self.foes:
            far = ranges.get(foe.zone or "", OUT_OF_SIGHT) - step_reach(foe)
            spared += max(
                (lessened(w) for w in self.prowess[foe.id].weapons if far <= w.reach), default=0
            )
        return spared * theirs.worth * (0.5 if theirs.is_armed else 2)

    def _set_up(self, own: Prowess, to_beat: float) -> Plan | None:
        """An aspect on a foe, where its tag is worth more to a friend than one's own blow."""
        rank, best = self.actor.rank(own.knack) + self.bonus, None
        for foe in self.foes:
            if self._range_to(foe) > MANOEUVRE_REACH or self.tags_on(foe):
                continue
            near = (a for a in self.allies if can_strike(self.state, a, foe.zone or ""))
            blow = max((self.prowess[ally.id].melee for ally in near), default=None)
            if blow is None:
                continue
            theirs, needed = self.prowess[foe.id], self.to_take_out(self.state, foe)
            gain = gain_from_a_tag(blow - theirs.guard, True, needed)
            defence = "combate" if own.knack == "combate" else "atletismo"
            value = gain * theirs.worth * chance_to_win(rank - foe.rank(defence), True)
            if value > to_beat:
                move = Manoeuvre(
                    skill=own.knack,
                    target=foe.id,
                    defence=defence,
                    aspect=_("Exposed"),
                    fragile=True,
                )
                to_beat, best = (
                    value,
                    Plan(
                        move,
                        N_("It is hard to hurt {other}. An aspect gives the next attack +2."),
                        other=foe.name,
                        value=value,
                    ),
                )
        return best
