"""Getting to the fight, and keeping out of it."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from maps.graph import (
    Guarded,
    Raised,
    cached_per_map,
    ranges_from,
    ranges_within,
    route_to,
    ways_by,
)
from maps.model import ZoneMap
from rules.espiritu.bot.prowess import chance_to_win
from rules.espiritu.combat.movement import guarded_links, map_for, step_reach
from rules.espiritu.model.state import Fighter, State

OUT_OF_SIGHT = 99
#: A target is sought so many turns' run away first, since a large map is slow to search whole.
NEARBY_TURNS = (1, 3)

Ways = Mapping[str, Sequence[str]]


class Reach(NamedTuple):
    #: The step to take first, if one is needed, and the range from there.
    step: str | None
    far: int


@cached_per_map
def within_reach(
    zone_map: ZoneMap, origin: str, steps: tuple[str, ...], reach: int
) -> Mapping[str | None, Reach]:
    """Each zone that can be struck from `origin`, or else after the first step that will do."""
    found: dict[str | None, Reach] = {}
    for step in (None, *steps):
        for zone, far in ranges_within(zone_map, step or origin, reach).items():
            if zone not in found:
                found[zone] = Reach(step, far)
    return found


def pace(fighter: Fighter) -> int:
    """EB-12, EB-14: a run's shifts before the dice."""
    mount = fighter.riding
    return fighter.rank("cabalgar") + mount.speed if mount else fighter.rank("atletismo")


@cache
def turns_to_cross(shifts: int, barrier: int) -> float | None:
    """A barrier costs a slow runner many tries. None if it stops them."""
    chance = chance_to_win(shifts - barrier, False) if barrier else 1
    return (1 + barrier) / max(shifts, 1) + 1 / chance - 1 if chance else None


@cached_per_map
def _quickest_ways(
    zone_map: ZoneMap, origin: str, shifts: int, most_turns: int | None, *guarded: Guarded
) -> Ways:
    return ways_by(zone_map, origin, partial(turns_to_cross, shifts), dict(guarded), most_turns)


def run_towards(
    state: State, runner: Fighter, targets: Sequence[Fighter], reach: int
) -> tuple[str, Fighter] | None:
    """Where to run, to bring the nearest target within reach. None if there is no way."""
    origin, raised = runner.zone or "", guarded_links(state, runner)
    goals = {target.zone for target in targets}
    zone_map, shifts = map_for(state, runner), pace(runner)
    for most_turns in (*NEARBY_TURNS, None):
        ways = _quickest_ways(zone_map, origin, shifts, most_turns, *raised.items())
        for zone, way in ways.items():
            in_reach = ranges_within(state.map, zone, reach) if reach else {zone}
            if way and not goals.isdisjoint(in_reach):
                nearest = next(target for target in targets if target.zone in in_reach)
                return _waypoint(zone_map, origin, way, raised), nearest
    return None


def _waypoint(zone_map: ZoneMap, origin: str, way: Sequence[str], raised: Raised) -> str:
    """EB-13: a run takes the cheapest route, so a way round a barrier is run a leg at a time."""
    for end in range(len(way), 1, -1):
        route = route_to(zone_map, origin, way[end - 1], raised)
        if route and (route.zones == tuple(way[:end]) or not any(route.barriers)):
            return way[end - 1]
    return way[0]


def can_strike(state: State, fighter: Fighter, zone: str) -> bool:
    """Whether a step and a blow could reach this zone. It takes no barrier into account."""
    return ranges_from(state.map, zone).get(fighter.zone or "", OUT_OF_SIGHT) <= step_reach(fighter)


def _is_safe(state: State, zone: str, chasers: Sequence[Fighter]) -> bool:
    return not any(can_strike(state, each, zone) for each in chasers)


def step_clear(
    state: State, zone: str, steps: Sequence[str], chasers: Sequence[Fighter]
) -> str | None:
    """A step out of the chasers' reach, for someone who is in it."""
    if _is_safe(state, zone, chasers):
        return None
    return next((step for step in steps if _is_safe(state, step, chasers)), None)
