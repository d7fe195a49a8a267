"""Attacks by blade, bow, word and spell: EB-15 to EB-19, W-27, W-28 and W-31."""

from typing import NamedTuple

from bosque import RuleError
from rules.espiritu.actions import Attack, AttackObject
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat import defence
from rules.espiritu.combat.bow import bow_range, range_between, shot_terms, stunt_reach
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.spells import cast, find_spell, opposition
from rules.espiritu.events import Sum
from rules.espiritu.harm.taking_hits import CRITICAL_MARGIN, land_hit
from rules.espiritu.harm.tracks import Track
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.state import Fighter, Hit, Parry
from rules.espiritu.translation import _, ngettext
from rules.espiritu.views.secrets import is_concealed


class Clash(NamedTuple):
    margin: int
    shifts: int
    critical: bool
    #: The defence won by a critical's margin.
    parried: bool


def clash(total: int, defence_total: int, block: int | None, extra_stress: int) -> Clash:
    """EB-17, EB-19, EB-23. The defender's margin never comes from a block."""
    margin = defence.margin_over(total, defence_total, block)
    shifts = max(0, margin + extra_stress) if margin > 0 else 0
    return Clash(
        margin, shifts, margin >= CRITICAL_MARGIN, defence_total - total >= CRITICAL_MARGIN
    )


def track_of(attacker: Fighter, action: Attack) -> Track:
    if action.spell:
        return find_spell(attacker, action.spell).track
    return "physical" if action.skill in ("combate", "arco") else "mental"


def attack(play: Play, action: Attack) -> None:
    aimed_at = play.able(action.target)
    target = play.state.fighters.get(aimed_at.leader or "", aimed_at)  # W-22: they defend as one.
    if target.id == play.actor.id:
        raise RuleError(_("Nobody can attack themselves."))
    with stepping(play, play.unhidden(play.actor), action) as attacker:
        event, (roll, against) = _exchange(play, attacker, target, action)
        named = target
        if is_concealed(play.state, target) and not is_concealed(play.state, aimed_at):
            # The players know of the minions, and not of their leader.
            named, against = aimed_at, against.but(who=aimed_at.name, private=True)
        play.say(event, attacker, named, roll=roll, against=against)
        block, extra = (
            defence.block_on(play, target, against.total),
            sum(t.value for t in roll.extra_stress),
        )
        margin, shifts, critical, parried = clash(roll.total, against.total, block, extra)
        play.say("hits" if shifts else "misses", attacker, named, value=shifts)
        for term in roll.extra_stress if shifts else ():
            play.say(
                "extra_stress",
                attacker,
                named,
                name=term.name,
                what="stock" * (term.kind != "stunt"),
                value=term.value,
            )
        if critical:
            play.say("critical", play.change(attacker, critical=True))
        elif against.dice and parried:
            _defenders_critical(play, attacker, target, roll, against)
        if shifts:
            hit = Hit(
                target=target.id,
                shifts=shifts,
                track=track_of(attacker, action),
                attacker=attacker.id,
                total=roll.total,
                margin=margin,
                beat_a_block=roll.total - margin > against.total,
                tagged=(*action.tags, *action.defence_tags, *(r.aspect for r in action.rerolls)),
            )
            land_hit(play, hit)


def _defenders_critical(
    play: Play, attacker: Fighter, target: Fighter, roll: Sum, against: Sum
) -> None:
    if stunt := attacker.stunt_that("ignore", "defender_critical"):
        play.say(
            "critical_cut_off", attacker, target, name=stunt.name, what="stock" * bool(stunt.id)
        )
        return
    play.say("critical", play.change(target, critical=True))
    if roll.skill == against.skill == "combate":
        parry = Parry(defender=target.id, attacker=attacker.id, margin=against.total - roll.total)
        play.state = play.state.but(parry=parry)


def _exchange(
    play: Play, attacker: Fighter, target: Fighter, action: Attack
) -> tuple[str, tuple[Sum, Sum]]:
    """The event that tells of it, and both sides' sums."""
    house = play.state.options.house
    if action.spell:
        spell = cast(play, attacker, action.spell, "attack", target.zone)
        skill, attempt = (
            action.defence or opposition(play.state, spell),
            Attempt(attacker, spell.skill, "attack"),
        )
        return (
            "attacks",
            defence.contest(play, action, attempt, target, skill, spell.difficulty or 0),
        )
    if action.skill in ("combate", "arco"):
        _check_reach(play, attacker, target, action.skill)
        event, sums = ("attacks", _melee) if action.skill == "combate" else ("shoots", _shot)
        return event, sums(play, attacker, target, action)
    if action.skill not in house.mental_attacks:
        skills = ", ".join(map(skill_name, ("combate", "arco", *house.mental_attacks)))
        raise RuleError(_("An attack's skill is one of: {skills}.", skills=skills))
    skill, attempt = (
        action.defence or house.mental_defence,
        Attempt(attacker, action.skill, "attack"),
    )
    return "attacks_mind", defence.contest(play, action, attempt, target, skill)


def _check_reach(play: Play, attacker: Fighter, target: Fighter, skill: str) -> None:
    here, there = play.state.zone_of(attacker), play.state.zone_of(target)
    far = range_between(play.state, here.id, there.id)
    names = {"name": attacker.name, "other": target.name}
    if skill == "combate":
        if here is not there and (far is None or far > stunt_reach(attacker, skill)):
            play.refuse(_("{name} must be in the same zone as {other}.", **names))
    elif far is None:
        play.refuse(_("{name} has no line of sight to {other}.", **names))
    elif far > bow_range(attacker):
        reach = bow_range(attacker)
        play.refuse(
            ngettext(
                "{other} is {n} zone away, and {name}'s bow reaches {reach}.",
                "{other} is {n} zones away, and {name}'s bow reaches {reach}.",
                far,
                reach=reach,
                **names,
            )
        )


def _melee(play: Play, attacker: Fighter, target: Fighter, action: Attack) -> tuple[Sum, Sum]:
    edge = defence.gear_edge(play.state, attacker, target, action)
    skill = action.defence or defence.best_melee_defence(play.state, attacker, target, edge)
    if skill not in defence.MELEE_DEFENCES:
        play.refuse(_("A blow is met with Melee or Athletics."))
    return defence.contest(play, action, Attempt(attacker, "combate", "attack"), target, skill)


def _shot(play: Play, archer: Fighter, target: Fighter, action: Attack) -> tuple[Sum, Sum]:
    if action.defence:
        play.refuse(_("There is no defence roll against a bow."))
    terms = shot_terms(play.state, archer, target, action.cover, action.light)
    return defence.contest(
        play, action, Attempt(archer, "arco", "attack", situation=terms), target, action.defence
    )


def attack_object(play: Play, action: AttackObject) -> None:
    """EB-22: an object has no defence of its own, so the block is all there is to beat."""
    guard = play.state.fighter(action.guard)
    thing = guard.block.object if guard.block else None
    if thing is None:
        raise RuleError(_("{name} is not guarding an object.", name=guard.name))
    blocks = (f.block for f in play.state.standing if f.block and f.zone == guard.zone)
    highest = max(0, *(block.total for block in blocks if block.object == thing))
    with stepping(play, play.unhidden(play.actor), action) as attacker:
        _check_reach(play, attacker, guard, action.skill)
        terms = shot_terms(play.state, attacker, guard) if action.skill == "arco" else ()
        roll = rolls.alone(play, action, Attempt(attacker, action.skill, "object", situation=terms))
        play.say(
            "attacks_object", attacker, name=thing, roll=roll, against=rolls.difficulty(highest)
        )
        shifts = roll.total - highest
        play.say("hits" if shifts > 0 else "misses", attacker, value=max(shifts, 0))
        if shifts >= CRITICAL_MARGIN:
            play.say("critical", play.change(attacker, critical=True))
