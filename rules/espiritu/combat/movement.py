"""Steps and runs: EB-11 to EB-14."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bosque import RuleError
from maps.graph import Raised, Route, open_ground, routes_from, straightest_route
from maps.model import Pair, pair
from rules.espiritu.actions import Pass, Run, Stepping
from rules.espiritu.events import Sum
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.rolling.costs import spend
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _, ngettext
from rules.espiritu.views.fog import looked_around
from rules.espiritu.views.secrets import with_known_ways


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


def _leaping(route: Route, points: int) -> Route:
    """The route with its first barrier lowered."""
    first = next((n for n, barrier in enumerate(route.barriers) if barrier), None)
    lowered = (max(0, b - points) if n == first else b for n, b in enumerate(route.barriers))
    return Route(route.zones, tuple(lowered))


def route_with_leap(
    play: Play, runner: Fighter, route: Route, chosen: tuple[str, ...]
) -> tuple[Route, Sum | None]:
    """Gran Salto. Only the GM knows whether a barrier is one of height."""
    for stunt, effect in runner.effects("ignore"):
        if effect.what == "height" and stunt.key in chosen:
            spend(play, runner, stunt)
            raised = guarded_links(play.state, runner)
            direct = straightest_route(play.state.map, runner.zone or "", route.zones[-1], raised)
            full = min(route, direct or route, key=lambda way: _leaping(way, effect.n).cost)
            route = _leaping(full, effect.n)
            return route, Sum(
                rank=full.cost, terms=(rolls.stunt_term(stunt, route.cost - full.cost),)
            )
    return route, None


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


def pass_turn(play: Play, action: Pass) -> None:
    with stepping(play, play.actor, action) as actor:
        play.say("passes", actor)


def run(play: Play, action: Run) -> None:
    runner, goal = play.actor, play.state.map.zone(action.to)
    if goal.id == runner.zone:
        raise RuleError(_("{name} is already in {zone}.", name=runner.name, zone=goal.label))
    ways = with_known_ways(play.state, runner) if action.by else play.state
    route = routes_for(ways, runner).get(goal.id)
    if route is None:
        play.refuse(_("{name} has no way to {zone}.", name=runner.name, zone=goal.label))
        route = Route((goal.id,), (0,))
    route, cost = route_with_leap(play, runner, route, action.stunts)
    mount = runner.riding
    speed = rolls.term("speed", mount.speed) if mount else ()
    attempt = Attempt(runner, "cabalgar" if mount else "atletismo", "run", situation=speed)
    roll = rolls.alone(play, action, attempt)
    if leap := runner.stunt_that("ignore", "height"):
        roll = roll.but(offered=(*roll.offered, leap.key))
    play.say("runs", runner, zone=goal, roll=roll, against=cost, value=route.cost)
    covered = zones_run(route, roll.total, step_reach(runner))
    was_unseen = play.events[-1].secret and bool(play.state.options.fog)
    if covered:
        runner = play.change(runner, zone=route.zones[covered - 1])
        play.state = looked_around(play.state, route.zones[:covered] if runner.player else ())
    outcome = "arrives" if runner.zone == goal.id else "falls_short" if covered else "stays"
    play.say(outcome, runner, zone=play.state.zone_of(runner), secret=was_unseen)
