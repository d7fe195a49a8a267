"""The aim of bringing a prop to a zone (G-12): the party fetches it, and its foes keep it."""

from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import chance_to_win
from rules.espiritu.bot.tactics import Tactics
from rules.espiritu.bot.ways import turns_to
from rules.espiritu.combat.bow import range_between
from rules.espiritu.combat.defence import best_melee_defence
from rules.espiritu.ground.props import best_guard, unwilling_holder
from rules.espiritu.model.actions import Deed
from rules.espiritu.model.ground import Prop
from rules.espiritu.model.state import Aim, Fighter
from rules.espiritu.moves.fight.block import Guard
from rules.espiritu.moves.fight.manoeuvre import Manoeuvre
from rules.espiritu.moves.fight.run import Run
from rules.espiritu.moves.fight.total_defence import Defend
from rules.espiritu.rolling.rolls import STEP_PENALTY
from rules.espiritu.scene.aims import is_met
from rules.espiritu.scene.line_up import sides
from rules.espiritu.translation import N_

#: The least chances at which the party and its foes snatch at it. Foes need the better of it, so
#: that two equals don't pass it back and forth for ever.
PARTYS_SNATCH, FOES_SNATCH = 0.4, 0.5
#: A prop is guarded once one of the party is within this range of it.
TOO_NEAR = 2
CARRY = N_("The aim is to bring “{name}” there.")


def errand(tactics: Tactics, aim: Aim) -> Plan | None:
    """None if this fighter serves the aim best by fighting."""
    state, actor = tactics.state, tactics.actor
    prop = state.prop(aim.prop or "")
    if prop.zone is None or is_met(state):
        return None
    is_of_the_party = sides(state)[actor.side] == 0
    plan = _fetch(tactics, prop, aim) if is_of_the_party else _keep(tactics, prop)
    return plan and plan._replace(name=plan.name or prop.name)


def _fetch(tactics: Tactics, prop: Prop, aim: Aim) -> Plan | None:
    state, actor = tactics.state, tactics.actor
    if prop.carrier == actor.id:
        return tactics.head_for_zone(aim.zone, CARRY)
    if prop.carrier and state.fighter(prop.carrier).side == actor.side:
        return None
    if not _is_at_hand(tactics, prop):
        reason = N_("The aim is to fetch “{name}”.")
        return tactics.head_for_zone(prop.zone, reason) if _is_nearest(tactics, prop) else None
    if holder := unwilling_holder(state, prop, actor):
        return _seize(tactics, prop, holder, PARTYS_SNATCH)
    taking, step = Deed(kind="take", prop=prop.id), _step_to(tactics, prop)
    away = None if step else tactics.head_for_zone(aim.zone, CARRY)
    move = away.move if away and isinstance(away.move, Run) else Defend(step=step)
    return Plan(move.but(deed=taking), N_("“{name}” is there for the taking."))


def _keep(tactics: Tactics, prop: Prop) -> Plan | None:
    """One foe guards it where it lies, as long as another is left to fight."""
    state = tactics.state
    if not _is_at_hand(tactics, prop):
        return None
    if prop.carrier:
        return _seize(tactics, prop, state.fighter(prop.carrier), FOES_SNATCH)
    ranges = ((foe, range_between(state, prop.zone, foe.zone)) for foe in tactics.foes)
    near = [foe for foe, far in ranges if far is not None and far <= TOO_NEAR]
    has_help = any(tactics.prowess[ally.id].is_armed for ally in tactics.allies)
    if not (near and has_help) or best_guard(state, prop, near[0]):
        return None
    move = Guard(object=prop.name, step=_step_to(tactics, prop))
    return Plan(move, N_("Someone must guard “{name}” from {other}."), other=near[0].name)


def _is_at_hand(tactics: Tactics, prop: Prop) -> bool:
    return prop.zone == tactics.zone or prop.zone in tactics.steps


def _step_to(tactics: Tactics, prop: Prop) -> str | None:
    return None if prop.zone == tactics.zone else prop.zone


def _is_nearest(tactics: Tactics, prop: Prop) -> bool:
    party = (f for f in tactics.state.standing if f is tactics.actor or f in tactics.allies)
    nearest = min(party, key=lambda each: turns_to(tactics.state, each, prop.zone or ""))
    return nearest is tactics.actor


def _seize(tactics: Tactics, prop: Prop, holder: Fighter, least_chance: float) -> Plan | None:
    state, actor, step = tactics.state, tactics.actor, _step_to(tactics, prop)
    if holder not in tactics.foes:
        return None
    rank = tactics.prowess[actor.id].melee + tactics.bonus + (STEP_PENALTY if step else 0)
    move = Manoeuvre(skill="combate", seize=prop.id, step=step)
    if prop.carrier:
        move = move.but(target=holder.id, defence=best_melee_defence(state, actor, holder))
        chance = chance_to_win(rank - tactics.prowess[holder.id].guard, True)
    else:
        move = move.but(difficulty=0)
        chance = chance_to_win(rank - (holder.block.total if holder.block else 0), False)
    if chance < least_chance:
        return None
    return Plan(
        move, N_("There is a fair chance to seize “{name}” from {other}."), other=holder.name
    )
