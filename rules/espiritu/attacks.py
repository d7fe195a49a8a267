"""Melee and bow: EB-15 to EB-19."""

from bosque import RuleError
from rules.espiritu import defence, rolls
from rules.espiritu.actions import Attack, AttackObject
from rules.espiritu.bow import bow_range, range_between, shot_terms
from rules.espiritu.events import Sum
from rules.espiritu.hits import land_hit
from rules.espiritu.movement import stepping
from rules.espiritu.play import Play
from rules.espiritu.state import Fighter, Hit
from rules.espiritu.words import _

CRITICAL_MARGIN = 3


def attack(play: Play, action: Attack) -> None:
    target = play.able(action.target)
    if target.id == play.actor.id:
        raise RuleError(_("Nobody can attack themselves."))
    # Striking gives a hidden fighter away.
    with stepping(play, play.change(play.actor, hidden=False), action) as attacker:
        _check_reach(play, attacker, target, action.skill)
        exchange = _melee if action.skill == "combate" else _shot
        roll, against = exchange(play, attacker, target, action)
        event = "attacks" if action.skill == "combate" else "shoots"
        play.say(event, attacker, target, roll=roll, against=against)
        shifts = defence.shifts_against(play, roll.total, against.total, target)
        play.say("hits" if shifts > 0 else "misses", attacker, target, value=max(shifts, 0))
        if shifts >= CRITICAL_MARGIN:
            play.say("critical", play.change(attacker, critical=True))
        elif against.dice and against.total - roll.total >= CRITICAL_MARGIN:
            play.say("critical", play.change(target, critical=True))
        if shifts > 0:
            land_hit(play, Hit(target=target.id, shifts=shifts, attacker=attacker.id))


def _check_reach(play: Play, attacker: Fighter, target: Fighter, skill: str) -> None:
    here, there = play.state.zone_of(attacker), play.state.zone_of(target)
    far = range_between(play.state, here.id, there.id)
    names = {"name": attacker.name, "other": target.name}
    if skill == "combate":
        if here is not there:
            play.refuse(_("{name} must be in the same zone as {other}.", **names))
    elif far is None:
        play.refuse(_("{name} has no line of sight to {other}.", **names))
    elif far > bow_range(attacker):
        reach = bow_range(attacker)
        play.refuse(
            _(
                "{other} is {far} zones away, and {name}'s bow reaches {reach}.",
                far=far,
                reach=reach,
                **names,
            )
        )


def _melee(play: Play, attacker: Fighter, target: Fighter, action: Attack) -> tuple[Sum, Sum]:
    edge = defence.gear_edge(play.state, attacker, target, action)
    skill = action.defence or defence.best_melee_defence(target, edge)
    if skill not in defence.MELEE_DEFENCES:
        play.refuse(_("A blow is met with Melee or Athletics."))
    roll = rolls.acting(
        play, attacker, "combate", action, defence.edge_terms(attacker, "combate", edge)
    )
    return roll, rolls.defending(
        play, target, skill, action, defence.edge_terms(target, skill, edge)
    )


def _shot(play: Play, archer: Fighter, target: Fighter, action: Attack) -> tuple[Sum, Sum]:
    roll = rolls.acting(play, archer, "arco", action, shot_terms(play.state, archer, target))
    if action.defence is None:
        return roll, rolls.difficulty_to_affect(play, target, 0, action)
    play.refuse(_("There is no defence roll against a bow."))
    return roll, rolls.defending(play, target, action.defence, action)


def attack_object(play: Play, action: AttackObject) -> None:
    """EB-22: an object has no defence of its own, so the block is all there is to beat."""
    guard = play.state.fighter(action.guard)
    thing = guard.block.object if guard.block else None
    if thing is None:
        raise RuleError(_("{name} is not guarding an object.", name=guard.name))
    blocks = (f.block for f in play.state.standing if f.block and f.zone == guard.zone)
    highest = max(0, *(block.total for block in blocks if block.object == thing))
    with stepping(play, play.change(play.actor, hidden=False), action) as attacker:
        _check_reach(play, attacker, guard, action.skill)
        terms = shot_terms(play.state, attacker, guard) if action.skill == "arco" else []
        roll = rolls.acting(play, attacker, action.skill, action, terms)
        play.say(
            "attacks_object", attacker, name=thing, roll=roll, against=rolls.difficulty(highest)
        )
        shifts = roll.total - highest
        play.say("hits" if shifts > 0 else "misses", attacker, value=max(shifts, 0))
        if shifts >= CRITICAL_MARGIN:
            play.say("critical", play.change(attacker, critical=True))
