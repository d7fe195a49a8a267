"""Fog: what the players' fighters see of the map, and what they remember."""

from collections.abc import Iterable, Iterator

from shapely import LineString

from bosque.caching import per_object
from maps.checks import for_players
from maps.graph import cached_per_map, ranges_from_nearest
from maps.model import Fixture, Zone, ZoneMap, links_by_zone, per_map
from maps.scenery.figures import middle
from maps.shapes import border
from rules.espiritu.model.state import Fighter, Memory, Placed, State


@per_map
def _without_secret_ways(zone_map: ZoneMap) -> ZoneMap:
    return zone_map.but(links=tuple(link for link in zone_map.links if not link.secret))


@cached_per_map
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
    eyes = frozenset(f.zone for f in state.standing if f.is_a_players and f.zone)
    return _seen_from(state.map, eyes, state.options.fog)


def is_out_of_sight(state: State, zone: str | None) -> bool:
    return bool(state.options.fog and zone and zone not in in_sight(state))


def is_in_the_fog(state: State, fighter: Fighter) -> bool:
    """The players always know where their own are."""
    return not fighter.is_a_players and is_out_of_sight(state, fighter.zone)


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
    wrecks = tuple(each for each in known.unseen_wrecks if seen.isdisjoint(each.shows_from))
    thought_to_stand = {wreck.zone.id for wreck in wrecks if wreck.zone}
    zones = [*(id for id in known.zones if zone_map.has(id) or id in thought_to_stand), *new]
    memory = Memory().but(
        zones=tuple(zones),
        unseen_wrecks=wrecks,
        doors=tuple((*pair, door) for pair, door in doors.items()),
        unnoticed=tuple(
            (zone, name)
            for zone, name in known.unnoticed
            if zone_map.has(zone) and zone not in seen
        ),
    )
    return state if memory == known else state.but(memory=memory)


def with_it_unnoticed(state: State, aspect: Placed) -> State:
    """A new aspect of a zone that is only remembered is no part of what they remember."""
    memory, zone = state.memory, aspect.zone
    if zone not in memory.zones or not is_out_of_sight(state, zone):
        return state
    return state.but(memory=memory.but(unnoticed=(*memory.unnoticed, (zone, aspect.name))))


def is_noticed(state: State, aspect: Placed) -> bool:
    return (aspect.zone, aspect.name) not in state.memory.unnoticed


def _doors_into_the_fog(zone_map: ZoneMap, known: ZoneMap, zone: Zone) -> Iterator[Fixture]:
    """A link can't be shown without its other end, but anyone in a room can see its doors."""
    if any(each.kind in ("door", "arch") for each in zone.fixtures):
        return  # An imported dungeon has its own.
    for link in links_by_zone(zone_map).get(zone.id, ()):
        is_kept_secret = link.secret or zone_map.zone(link.starting_at(zone.id).b).hidden
        if link.door != "none" and not is_kept_secret and not known.link(link.a, link.b):
            for line in border(zone_map, link.pair)[:1]:
                at = middle(LineString(line))
                yield Fixture(kind="door", at=(at.x, at.y), facing=at.turn)


@cached_per_map
def _as_remembered(zone_map: ZoneMap, seen: frozenset[str], memory: Memory) -> ZoneMap:
    for wreck in reversed(memory.unseen_wrecks):
        zone_map = wreck.put_back_on(zone_map)
    known = for_players(zone_map, seen.union(memory.zones))
    doors = {(a, b): door for a, b, door in memory.doors}

    def as_it_is_known(zone: Zone) -> Zone:
        fixtures = (*zone.fixtures, *_doors_into_the_fog(zone_map, known, zone))
        return zone.but(fixtures=fixtures, remembered=zone.id not in seen)

    return known.but(
        zones=tuple(map(as_it_is_known, known.zones)),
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
