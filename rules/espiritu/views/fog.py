"""Fog: what the players' fighters see of the map, and what they remember."""

from collections.abc import Iterable

from bosque.caching import per_object
from maps.checks import for_players
from maps.graph import ranges_from_nearest, remembered
from maps.model import ZoneMap, per_map
from rules.espiritu.state import Fighter, Memory, State


@per_map
def _without_secret_ways(zone_map: ZoneMap) -> ZoneMap:
    return zone_map.but(links=tuple(link for link in zone_map.links if not link.secret))


@remembered
def _seen_from(zone_map: ZoneMap, eyes: frozenset[str], reach: int) -> frozenset[str]:
    """By EB-6's sight. What the GM shows or covers by hand overrules it."""
    far = ranges_from_nearest(_without_secret_ways(zone_map), list(filter(zone_map.has, eyes)))
    return frozenset(
        zone.id
        for zone in zone_map.zones
        if not zone.hidden and (zone.shown or far.get(zone.id, reach + 1) <= reach)
    )


@per_object
def in_sight(state: State) -> frozenset[str]:
    eyes = frozenset(f.zone for f in state.standing if f.player and f.zone)
    return _seen_from(state.map, eyes, state.options.fog)


def is_out_of_sight(state: State, zone: str | None) -> bool:
    return bool(state.options.fog and zone and zone not in in_sight(state))


def is_in_the_fog(state: State, fighter: Fighter) -> bool:
    """The players always know where their own are."""
    return not fighter.player and is_out_of_sight(state, fighter.zone)


def looked_around(state: State, passed: Iterable[str] = ()) -> State:
    """With what is in sight now remembered, and what was in sight of the zones `passed` through."""
    zone_map, known = state.map, state.memory
    if not (state.options.fog or known.zones):
        return state
    seen = frozenset[str]()
    if state.options.fog:
        seen = in_sight(state) | _seen_from(zone_map, frozenset(passed), state.options.fog)
    doors = {(a, b): door for a, b, door in known.doors if zone_map.link(a, b)}
    for link in zone_map.links:
        if link.door != "none" and not seen.isdisjoint(link.pair):
            doors[link.pair] = link.door
    new = sorted(seen.difference(known.zones), key=lambda id: (len(id), id))
    zones = [*filter(zone_map.has, known.zones), *new]
    memory = Memory().but(zones=tuple(zones), doors=tuple((*k, door) for k, door in doors.items()))
    return state if memory == known else state.but(memory=memory)


@remembered
def _as_remembered(zone_map: ZoneMap, seen: frozenset[str], memory: Memory) -> ZoneMap:
    known = for_players(zone_map, seen.union(memory.zones))
    doors = {(a, b): door for a, b, door in memory.doors}
    return known.but(
        zones=tuple(z if z.id in seen else z.but(remembered=True) for z in known.zones),
        links=tuple(
            link.but(door=doors[link.pair])
            if link.pair in doors and link.door != "none" and seen.isdisjoint(link.pair)
            else link
            for link in known.links
        ),
        background=None,  # Its size would tell the map's, and its id what is under the fog.
    )


def fogged_map(state: State) -> ZoneMap:
    return _as_remembered(state.map, in_sight(state), state.memory)
