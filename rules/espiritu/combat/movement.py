"""Steps and routes: EB-11 to EB-14."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bosque import RuleError
from maps import ZoneMap
from maps.graph import Raised, Route, open_ground, route_to, routes_from
from maps.height import edges_from, for_riders
from maps.model import Pair, pair
from rules.espiritu.ground.falls import enter, fall
from rules.espiritu.ground.props import do_deed
from rules.espiritu.model.actions import Stepping
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _, ngettext


def step_reach(fighter: Fighter) -> int:
    """EB-11, EB-14: one zone, or as many as the mount's Speed."""
    return max(1, fighter.mount.speed) if fighter.mount and fighter.mounted else 1


def map_for(state: State, mover: Fighter) -> ZoneMap:
    """G-4. A mount with a sheet of its own climbs no ladder without its rider either."""
    ridden = for_riders(state.map)
    if ridden is state.map:
        return ridden
    is_a_mount = any(f.mount and f.mount.sheet == mover.id for f in state.fighters.values())
    return ridden if mover.riding or is_a_mount else state.map


def guarded_links(state: State, mover: Fighter) -> Raised:
    """EB-25: for other sides, a guarded link's barrier is at least the block's total."""
    raised: dict[Pair, int] = {}
    for guard in state.fighters.values():
        if guard.block and guard.block.link and guard.side != mover.side:
            key = pair(guard.block.zone, guard.block.link)
            raised[key] = max(guard.block.total, raised.get(key, 0))
    return raised


def steps_for(state: State, fighter: Fighter, reach: int | None = None) -> list[str]:
    """The zones that a step can end in."""
    if fighter.zone is None:
        return []
    raised = guarded_links(state, fighter)
    return open_ground(map_for(state, fighter), fighter.zone, reach or step_reach(fighter), raised)


def routes_for(state: State, fighter: Fighter) -> Mapping[str, Route]:
    origin, raised = state.zone_of(fighter).id, guarded_links(state, fighter)
    return routes_from(map_for(state, fighter), origin, raised)


def route_for(state: State, fighter: Fighter, goal: str) -> Route | None:
    origin, raised = state.zone_of(fighter).id, guarded_links(state, fighter)
    return route_to(map_for(state, fighter), origin, goal, raised)


def way_of_a_step(state: State, fighter: Fighter, goal: str) -> tuple[str, ...]:
    """The zones that it enters. A rider's step may cross several."""
    if step_reach(fighter) == 1 or fighter.zone is None:
        return (goal,)
    route = route_for(state, fighter, goal)
    return route.zones if route and route.zones else (goal,)


def zones_run(route: Route, shifts: int, reach: int) -> int:
    """EB-13: as many zones as the shifts pay for in full, and never fewer than a step covers."""
    cost = 0
    for entered, barrier in enumerate(route.barriers):
        cost += 1 + barrier
        within_a_step = entered < reach and cost == entered + 1
        if cost > shifts and not within_a_step:
            return entered
    return len(route.zones)


@contextmanager
def stepping(play: Play, fighter: Fighter, action: Stepping) -> Iterator[Fighter]:
    """EB-11: the step before or after an action. Gives the fighter as they stand for it."""
    if action.step and action.step_after:
        raise RuleError(_("A step comes before the action or after it, not both."))
    if action.jump and (action.step or action.step_after):
        play.refuse(_("A jump takes the place of a step."))
    start = len(play.events)
    if action.mounting:
        fighter = _mount(play, fighter, action)
    if action.step:
        fighter = _step(play, fighter, action.step)
    if action.deed:
        do_deed(play, fighter, action.deed)
    yield fighter
    # What came before the action, such as the step, is told under the action's heading.
    if not play.events[start].roll:
        told = play.events[start:]
        heading = next((n for n, event in enumerate(told) if event.roll), len(told) - 1)
        play.events[start:] = [told.pop(heading), *told]
    if action.step_after:
        _step(play, play.state.fighter(fighter.id), action.step_after)
    if action.jump:
        jump(play, play.state.fighter(fighter.id), action.jump)


def jump(play: Play, fighter: Fighter, to: str) -> None:
    """G-8."""
    here, below = play.state.zone_of(fighter), play.state.map.zone(to)
    if to not in edges_from(play.state.map, here.id):
        play.refuse(_("There is no edge from {a} down to {b}.", a=here.label, b=below.label))
    play.say("jumps", fall(play, fighter, to), zone=below)


def _mount(play: Play, fighter: Fighter, action: Stepping) -> Fighter:
    """W-23."""
    if fighter.mount is None:
        raise RuleError(_("{name} has no mount.", name=fighter.name))
    if action.has_step:
        play.refuse(_("Mounting or dismounting takes the place of a step."))
    if fighter.mount.sheet and not fighter.mounted:
        beast = play.able(fighter.mount.sheet)
        if beast.zone != fighter.zone:
            play.refuse(
                _(
                    "{name} must be in the same zone as {other}.",
                    name=fighter.name,
                    other=beast.name,
                )
            )
    play.say("dismounts" if fighter.mounted else "mounts", fighter)
    return play.change(fighter, mounted=not fighter.mounted)


def _step(play: Play, fighter: Fighter, to: str) -> Fighter:
    zone = play.state.map.zone(to)
    if to == fighter.zone:
        raise RuleError(_("{name} is already in {zone}.", name=fighter.name, zone=zone.label))
    if to not in steps_for(play.state, fighter):
        check_can_ride(play, fighter, to)
        play.refuse(
            ngettext(
                "{name} can't step to {zone}: a step covers one zone, and crosses no barrier.",
                "{name} can't step to {zone}: a step covers {n} zones, and crosses no barrier.",
                step_reach(fighter),
                name=fighter.name,
                zone=zone.label,
            )
        )
    moved = enter(play, fighter, way_of_a_step(play.state, fighter, to))
    play.say("steps", moved, zone=zone)
    return moved


def check_can_ride(play: Play, fighter: Fighter, to: str) -> None:
    """G-4. This gives the reason where a ladder or a rope is all that is in the way."""
    state, origin = play.state, fighter.zone
    if origin and route_to(state.map, origin, to, {}) and not route_for(state, fighter, to):
        play.refuse(_("Nobody rides a ladder or a rope."))


def step_to(state: State, actor: Fighter, ally: Fighter) -> str | None:
    return ally.zone if ally.zone in steps_for(state, actor) else None
