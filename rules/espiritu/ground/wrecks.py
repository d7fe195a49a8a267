"""What collapses and cuts take from the map, and putting it back for a restart (G-10)."""

from maps import Link, Zone, ZoneMap
from maps.height import zones_over
from maps.model import links_by_zone
from maps.shapes import touching
from rules.espiritu.model.ground import Wreck
from rules.espiritu.model.state import State


def without_the_zone(zone_map: ZoneMap, gone: Zone) -> ZoneMap:
    """What lay over it now lies over what was beneath it."""
    lowered = (above.but(over=gone.over) for above in zones_over(zone_map, gone.id))
    return zone_map.but(
        zones=tuple(zone for zone in zone_map.with_zones(lowered).zones if zone.id != gone.id),
        links=tuple(link for link in zone_map.links if gone.id not in link.pair),
        starts=tuple(gone.over if start == gone.id else start for start in zone_map.starts),
    )


def wreck_of(state: State, gone: Zone) -> Wreck:
    return Wreck(
        zone=gone,
        links=tuple(links_by_zone(state.map).get(gone.id, ())),
        key=state.zone_keys.get(gone.id, 0),
        beneath_of=tuple(above.id for above in zones_over(state.map, gone.id)),
    )


def with_the_link_cut(zone_map: ZoneMap, link: Link) -> ZoneMap:
    """Between zones that touch it stays, impassable, as no link at all would be a wall."""
    if link.pair in touching(zone_map):
        return zone_map.with_links([link.but(passable=False, way=None, door="none", by_hand=True)])
    return zone_map.but(links=tuple(other for other in zone_map.links if other is not link))


def _rebuilt(state: State, wreck: Wreck) -> State:
    zone_map = wreck.put_back_on(state.map)
    if wreck.zone and wreck.key and zone_map is not state.map:
        state = state.but(zone_keys=state.zone_keys | {wreck.zone.id: wreck.key})
    return state.but(map=zone_map)


def with_the_wreck(state: State, wreck: Wreck) -> State:
    """Under fog, the players remember the map as it was until they see the place again."""
    memory = state.memory
    if state.options.fog:
        memory = memory.but(unseen_wrecks=(*memory.unseen_wrecks, wreck))
    return state.but(wrecks=(*state.wrecks, wreck), memory=memory)


def with_wrecks_rebuilt(state: State, first: int) -> State:
    """Those from the `first` on, the latest first."""
    for wreck in reversed(state.wrecks[first:]):
        state = _rebuilt(state, wreck)
    return state.but(wrecks=state.wrecks[:first])
