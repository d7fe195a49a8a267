"""Entering a zone, on foot or from above: G-5 and G-8."""

from collections.abc import Sequence

from maps.height import levels_down
from rules.espiritu.ground.hazards import (
    hazard_in_words,
    hazards_ahead,
    meeting_hazards,
    must_resist,
    with_threats,
)
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.groups import regrouped
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _, ngettext

SOFT_TERRAINS = ("water", "marsh", "snow")


def fall_strength(state: State, origin: str, goal: str) -> int:
    house, landing = state.options.house, state.map.zone(goal).terrain
    strength = min(house.fall_a_level * levels_down(state.map, origin, goal), house.worst_fall)
    if state.map.textures.get(landing, landing) in SOFT_TERRAINS:
        strength -= house.soft_landing
    return max(strength, 0)


def _with_their_mount(state: State, fighter: Fighter) -> list[Fighter]:
    mount = fighter.riding
    beast = state.fighters.get(mount.sheet or "") if mount else None
    return [fighter, beast] if beast else [fighter]


def enter(play: Play, fighter: Fighter, way: Sequence[str], pusher: str | None = None) -> Fighter:
    """They cross these zones and stop in the last, and must then resist what they met."""
    moved = play.change(fighter, zone=way[-1])
    if play.state.hazards:
        for each in _with_their_mount(play.state, moved):
            play.state = meeting_hazards(play.state, each, way, pusher)
    return play.state.fighter(fighter.id)


def threat_of_a_fall(faller: Fighter, strength: int, pusher: str | None = None) -> list[Threat]:
    """At a strength of 0 there is no roll."""
    if not (strength and must_resist(faller)):
        return []
    fall = Threat(target=faller.id, strength=strength, defence="atletismo", cause="fall")
    return [fall.but(attacker=pusher)]


def fall(play: Play, fighter: Fighter, goal: str, pusher: str | None = None) -> Fighter:
    """G-8: they resist the fall at once, and then whatever waits where they land."""
    strength = fall_strength(play.state, play.state.zone_of(fighter).id, goal)
    for each in _with_their_mount(play.state, fighter):
        play.state = with_threats(play.state, threat_of_a_fall(each, strength, pusher))
    enter(play, fighter, [goal], pusher)
    play.state = regrouped(play.state)
    return play.state.fighter(fighter.id)


def fall_in_words(state: State, origin: str, goal: str) -> str:
    levels = levels_down(state.map, origin, goal)
    drop = ngettext("Falls {n} level", "Falls {n} levels", levels)
    if strength := fall_strength(state, origin, goal):
        return _("{drop}, against {strength}", drop=drop, strength=strength)
    return _("{drop}, unhurt", drop=drop)


def what_waits(
    state: State, fighter: Fighter, way: Sequence[str], origin: str | None = None
) -> str:
    """Such as "Falls 2 levels, against 2 · Current 2". With an origin, they fall from there."""
    drop = [fall_in_words(state, origin, way[-1])] if origin else []
    return " · ".join([*drop, *map(hazard_in_words, hazards_ahead(state, fighter, way))])
