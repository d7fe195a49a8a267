"""Manoeuvres (EB-26)."""

from functools import partial

from bosque import RuleError
from rules.espiritu.actions import Manoeuvre
from rules.espiritu.combat import defence
from rules.espiritu.combat.movement import stepping, steps_for
from rules.espiritu.combat.spells import cast, find_spell, opposition
from rules.espiritu.events import Sum
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.aspects import (
    Aspect,
    aspects_in,
    find_aspect,
    with_placed,
    without_aspect,
)
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.state import Fighter, Placed
from rules.espiritu.translation import _
from rules.espiritu.views.secrets import as_seen_from_within, is_unseen


def manoeuvre(play: Play, action: Manoeuvre) -> None:
    action = _as_its_spell_says(play, action)
    _check_form(action)
    target = play.able(action.target) if action.target else None
    zone = play.state.map.zone(action.zone) if action.zone else None
    undone = _removable(play, action.remove) if action.remove else None
    if target and target.side != play.actor.side:
        play.unhidden(play.actor)
    with stepping(play, play.actor, action) as actor:
        if action.defence and action.target == actor.id:
            raise RuleError(_("Nobody defends against their own manoeuvre. Give a difficulty."))
        if action.spell:
            cast(play, actor, action.spell, "manoeuvre", target.zone if target else action.zone)
        if target and action.push:
            _check_push(play, target, action.push)
        roll, against = _contest(play, actor, target, action)
        name = undone.name if undone else action.aspect or ""
        event = "pushes" if action.push else "undoes" if undone else "manoeuvres"
        secret = bool(undone and is_unseen(as_seen_from_within(play.state, actor.id), undone))
        about = undone.zone if undone else action.zone
        if undone and undone.fighter and is_unseen(play.state, undone):
            about = play.state.fighter(undone.fighter).zone
        say = partial(play.say, secret=secret, about_zone=about)
        say(event, actor, target, name=name, roll=roll, against=against)
        shifts = roll.total - against.total
        if target and target.id != actor.id:
            shifts = defence.margin_over(
                roll.total, against.total, defence.block_on(play, target, against.total)
            )
        if shifts < 1:
            say("fails", actor, target)
        elif undone:
            if undone.id in aspects_in(play.state):  # A fragile one may have gone with a tag.
                play.state = without_aspect(play.state, undone)
            say("aspect_removed", actor, name=name)
        elif target and action.push:
            pushed = play.change(target, zone=action.push)
            play.say("pushed", actor, pushed, zone=play.state.zone_of(pushed))
        else:
            where = {"fighter": action.target, "zone": action.zone}
            aspect = Placed(name=name, free_for=actor.side, fragile=action.fragile, lasting=False)
            play.state = with_placed(play.state, aspect.but(**where))
            event = (
                "aspect_on_fighter" if target else "aspect_on_zone" if zone else "aspect_on_scene"
            )
            play.say(event, actor, target, zone=zone, name=name)


def _as_its_spell_says(play: Play, action: Manoeuvre) -> Manoeuvre:
    if action.spell is None:
        return action
    spell = find_spell(play.actor, action.spell)
    if action.defence is None and action.difficulty is None:
        skill = (
            opposition(play.state, spell) if action.target not in (None, play.actor.id) else None
        )
        action = action.but(defence=skill, difficulty=None if skill else spell.difficulty or 0)
    return action.but(skill=spell.skill)


def _check_form(action: Manoeuvre) -> None:
    if action.skill is None:
        raise RuleError(_("A manoeuvre needs a skill."))
    if [action.aspect, action.remove or None, action.push].count(None) != 2:
        raise RuleError(
            _("A manoeuvre does one thing: it names an aspect, removes one, or pushes.")
        )
    if action.target and action.zone:
        raise RuleError(_("A manoeuvre is on a fighter or on a zone, not both."))
    if (action.defence is None) == (action.difficulty is None):
        raise RuleError(_("A manoeuvre is against a defence or a difficulty. Give one of them."))
    defended = action.defence or action.defence_tags or action.defence_modifier
    if action.target is None and (action.push or defended):
        raise RuleError(_("That manoeuvre needs a target."))


def _removable(play: Play, aspect_id: str) -> Aspect:
    aspect = find_aspect(play.state, aspect_id)
    if aspect.kind != "placed":
        play.refuse(_("A manoeuvre can't remove “{aspect}”: none placed it.", aspect=aspect.name))
    return aspect


def _check_push(play: Play, target: Fighter, to: str) -> None:
    if play.state.map.zone(to).id not in steps_for(play.state, target, reach=1):
        play.refuse(_("A push moves {name} one zone, and over no barrier.", name=target.name))


def _contest(
    play: Play, actor: Fighter, target: Fighter | None, action: Manoeuvre
) -> tuple[Sum, Sum]:
    attempt = Attempt(actor, action.skill or "", "push" if action.push else "manoeuvre")
    if target is None:
        return rolls.alone(play, action, attempt), rolls.difficulty(action.difficulty or 0)
    # A difficulty that the GM has set already takes the target's stance into account.
    target = target if action.defence else target.but(total_defence=None)
    return defence.contest(play, action, attempt, target, action.defence, action.difficulty or 0)
