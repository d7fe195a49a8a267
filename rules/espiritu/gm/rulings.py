"""The GM's overrides (EB-40). Each is logged as a ruling."""

from bosque import RuleError
from rules.espiritu import actions
from rules.espiritu.combat.groups import carriers
from rules.espiritu.combat.order import cut_in, place_has_gone_by, set_back_the_surprised
from rules.espiritu.harm.free_boxes import box_count, with_box
from rules.espiritu.harm.taking_hits import take_out
from rules.espiritu.harm.tracks import Consequence, severity_of
from rules.espiritu.play import Play
from rules.espiritu.rolling.aspects import find_aspect, with_placed, without_aspect
from rules.espiritu.rolling.fate_points import GM_POOL, with_points
from rules.espiritu.state import Memory, Placed, State
from rules.espiritu.translation import _
from rules.espiritu.views.secrets import is_private_to_its_sheet


def move_token(play: Play, action: actions.MoveToken) -> None:
    zone = play.state.map.zone(action.to)
    carrier = carriers(play.state).get(action.fighter, action.fighter)
    fighter = play.change(play.state.fighter(carrier), zone=zone.id)
    if play.state.begun:  # Until then it is only setting the scene.
        play.say("token_moved", fighter, zone=zone, ruling=True)


def set_box(play: Play, action: actions.SetBox) -> None:
    fighter = play.state.fighter(action.fighter)
    if action.box > box_count(fighter, action.track):
        raise RuleError(_("{name} has no box {box}.", name=fighter.name, box=action.box))
    play.change(fighter, stress=with_box(fighter, action.track, action.box, action.marked))
    event = "box_ticked" if action.marked else "box_cleared"
    play.say(event, fighter, value=action.box, what=action.track, ruling=True)


def set_consequence(play: Play, action: actions.SetConsequence) -> None:
    fighter = play.state.fighter(action.fighter)
    slots = dict(fighter.consequences)
    old = slots.pop(action.severity, None)
    if action.name:
        new = Consequence(name=action.name, fresh=play.state.begun, where=play.state.title)
        slots[action.severity] = old.but(name=action.name) if old else new
        play.say(
            "takes_consequence",
            fighter,
            name=action.name,
            what=severity_of(action.severity),
            ruling=True,
        )
    elif old:
        play.say("heals", fighter, name=old.name, ruling=True)
    play.change(fighter, consequences=slots)


def set_fate_points(play: Play, action: actions.SetFatePoints) -> None:
    play.state = with_points(play.state, action.fighter or GM_POOL, action.points)
    fighter = play.state.fighter(action.fighter) if action.fighter else None
    play.say(
        "fate_points_set" if fighter else "pool_set", fighter, value=action.points, ruling=True
    )


def set_critical(play: Play, action: actions.SetCritical) -> None:
    fighter = play.change(play.state.fighter(action.fighter), critical=action.critical)
    play.say("critical" if action.critical else "critical_denied", fighter, ruling=True)


def set_surprised(play: Play, action: actions.SetSurprised) -> None:
    fighter = play.change(play.state.fighter(action.fighter), surprised=action.surprised)
    play.say("surprised" if action.surprised else "alert", fighter, ruling=True)
    if fighter.id == play.state.turn:
        set_back_the_surprised(play)


def set_out(play: Play, action: actions.SetOut) -> None:
    fighter = play.state.fighter(action.fighter)
    if action.out:
        play.say("taken_out", take_out(play, fighter), ruling=True)
        return
    if fighter.out and place_has_gone_by(play.state, fighter):
        fighter = play.change(fighter, status="done")
    back = play.change(fighter, out=False, fate=None, has_conceded=False, terms="", minion_stress=0)
    play.say("comes_back", back, ruling=True)


def give_turn(play: Play, action: actions.GiveTurn) -> None:
    fighter = play.state.fighter(action.fighter)
    cut_in(play, fighter)
    play.say("turn_given", fighter, ruling=True)


def with_checked_aspect(state: State, aspect: Placed) -> State:
    if aspect.fighter and aspect.zone:
        raise RuleError(_("An aspect is on a fighter or on a zone, not both."))
    if aspect.fighter:
        state.fighter(aspect.fighter)
    if aspect.zone:
        state.map.zone(aspect.zone)
    return with_placed(state, aspect)


def add_aspect(play: Play, action: actions.AddAspect) -> None:
    aspect = action.aspect
    play.state = with_checked_aspect(play.state, aspect)
    fighter = play.state.fighter(aspect.fighter) if aspect.fighter else None
    zone = play.state.map.zone(aspect.zone) if aspect.zone else None
    event = "aspect_on_fighter" if fighter else "aspect_on_zone" if zone else "aspect_on_scene"
    play.say(event, whom=fighter, zone=zone, name=aspect.name, ruling=True, secret=aspect.hidden)


def remove_aspect(play: Play, action: actions.RemoveAspect) -> None:
    aspect = find_aspect(play.state, action.aspect)
    holder = play.state.fighter(aspect.fighter) if aspect.fighter else None
    zone = play.state.map.zone(aspect.zone) if aspect.zone else None
    secret = aspect.hidden or is_private_to_its_sheet(play.state, aspect)
    play.state = without_aspect(play.state, aspect)
    play.say("aspect_removed", holder, zone=zone, name=aspect.name, ruling=True, secret=secret)


def set_up_table(play: Play, action: actions.SetUpTable) -> None:
    given = {
        k: value for k, value in action if value is not None and k not in ("type", "force", "by")
    }
    title = given.pop("title", play.state.title)
    play.state = play.state.but(title=title, options=play.state.options.but(**given))


def forget_map(play: Play, _action: actions.ForgetMap) -> None:
    play.state = play.state.but(memory=Memory())
