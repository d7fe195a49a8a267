"""What a push is worth: the fall, whatever waits there, and the climb back (G-9)."""

from collections.abc import Iterator, Mapping

from rules.espiritu.bot.paths import pace, turns_to_cross
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import Weapon, chance_to_win, harm
from rules.espiritu.bot.risks import Risks
from rules.espiritu.bot.tactics import Tactics
from rules.espiritu.combat.defence import best_melee_defence
from rules.espiritu.combat.movement import map_for
from rules.espiritu.combat.pushes import is_over_an_edge, pushes_on
from rules.espiritu.model.aspects import TAG_BONUS
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.fight.manoeuvre import Manoeuvre
from rules.espiritu.rolling.rolls import STEP_PENALTY
from rules.espiritu.translation import N_

#: The most turns that a fall is counted on to keep anyone out of the fight.
LONGEST_CLIMB = 2
#: How often someone who is pushed into a hazard is still there when the next round begins.
LINGERS = 0.5


def best_push(tactics: Tactics, risks: Risks, steps: Mapping[str, float]) -> Plan | None:
    """On a foe in the actor's zone, or in one of these steps, each of which has its price."""
    prices = {tactics.zone: 0.0, **steps}
    plans = (
        plan._replace(value=plan.value - prices[foe.zone])
        for foe in tactics.foes
        if foe.zone in prices
        for plan in _pushes(tactics, risks, foe)
    )
    return max(plans, key=lambda plan: plan.value, default=None)


def _pushes(tactics: Tactics, risks: Risks, foe: Fighter) -> Iterator[Plan]:
    state, actor, origin = tactics.state, tactics.actor, foe.zone or ""
    skill, tags = max(("fuerza", "combate"), key=actor.rank), tactics.tags_on(foe)
    step = None if origin == tactics.zone else origin
    total = actor.rank(skill) + tactics.bonus + TAG_BONUS * len(tags)
    total += STEP_PENALTY if step else 0
    edge = total - tactics.to_beat(Weapon("combate", total, 0, ("combate", "atletismo")), foe)
    for goal, shifts in pushes_on(state, foe).items():
        if is_over_an_edge(state, foe, goal):
            share = risks.of_falling(foe, origin, goal)
            spared = _spared_by_the_climb(tactics, foe, goal)
            reason = N_("A fall to {name} would cost {other} more than a blow.")
        else:
            share, spared = risks.of_entering(foe, [goal]), 0
            reason = N_("What waits in {name} would cost {other} more than a blow.")
        share += LINGERS * (risks.of_staying(foe, goal) - risks.of_staying(foe, origin))
        if (gain := share * tactics.prowess[foe.id].worth + spared) > 0:
            defence = best_melee_defence(state, actor, foe)
            move = Manoeuvre(skill=skill, target=foe.id, defence=defence, push=goal, step=step)
            value = chance_to_win(edge + 1 - shifts, True) * gain
            label = state.map.zone(goal).label
            yield Plan(move.but(tags=tuple(tags)), reason, label, foe.name, value)


def _spared_by_the_climb(tactics: Tactics, foe: Fighter, foot: str) -> float:
    """The worth of the blows that the foe would have dealt the pusher in that time.

    Nothing is gained if they can shoot back, or if the pusher is left with nobody to fight.
    """
    own, theirs = tactics.prowess[tactics.actor.id], tactics.prowess[foe.id]
    if len(tactics.foes) == 1 or any(weapon.reach for weapon in theirs.weapons):
        return 0
    link = map_for(tactics.state, foe).link(foot, foe.zone or "")
    turns = turns_to_cross(pace(foe), link.barrier_from(foot)) if link and link.walkable else None
    blow = harm(theirs.melee - own.guard, True, tactics.to_take_out(tactics.state, tactics.actor))
    return blow * own.worth * min(turns or LONGEST_CLIMB, LONGEST_CLIMB)
