"""Steps and routes: EB-11 to EB-14."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bosque import RuleError
from maps.graph import Raised, Route, open_ground, routes_from
from maps.model import Pair, pair
from rules.espiritu.model.actions import Stepping
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _, ngettext


def step_reach(fighter: Fighter) -> int:
    """EB-11, EB-14: one zone, or as many as the mount's Speed."""
    return max(1, fighter.mount.speed) if fighter.mount and fighter.mounted else 1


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
    return open_ground(state.map, fighter.zone, reach or step_reach(fighter), raised)


def routes_for(state: State, fighter: Fighter) -> Mapping[str, Route]:
    return routes_from(state.map, state.zone_of(fighter).id, guarded_links(state, fighter))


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
    start = len(play.events)
    if action.mounting:
        fighter = _mount(play, fighter, action)
    if action.step:
        fighter = _step(play, fighter, action.step)
    yield fighter
    # What came before the action, such as the step, is told under the action's heading.
    if not play.events[start].roll:
        told = play.events[start:]
        heading = next((n for n, event in enumerate(told) if event.roll), len(told) - 1)
        play.events[start:] = [told.pop(heading), *told]
    if action.step_after:
        _step(play, play.state.fighter(fighter.id), action.step_after)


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
        play.refuse(
            ngettext(
                "{name} can't step to {zone}: a step covers one zone, and crosses no barrier.",
                "{name} can't step to {zone}: a step covers {n} zones, and crosses no barrier.",
                step_reach(fighter),
                name=fighter.name,
                zone=zone.label,
            )
        )
    moved = play.change(fighter, zone=to)
    play.say("steps", moved, zone=zone)
    return moved


def step_to(state: State, actor: Fighter, ally: Fighter) -> str | None:
    return ally.zone if ally.zone in steps_for(state, actor) else None
