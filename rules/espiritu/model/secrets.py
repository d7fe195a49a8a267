"""What is hidden from the players, or lost to them in the fog."""

from maps.checks import for_players
from maps.model import ZoneMap, per_map
from rules.espiritu.model.aspects import Aspect
from rules.espiritu.model.fog import fogged_map, is_in_the_fog, is_out_of_sight
from rules.espiritu.model.state import Fighter, Placed, State

_players_map = per_map(for_players)


@per_map
def _hidden_zones(zone_map: ZoneMap) -> frozenset[str]:
    return frozenset(zone.id for zone in zone_map.zones if zone.hidden)


def is_hiding(state: State, fighter: Fighter) -> bool:
    return fighter.hidden or bool(fighter.reserve) or fighter.zone in _hidden_zones(state.map)


def is_concealed(state: State, fighter: Fighter) -> bool:
    return is_hiding(state, fighter) or is_in_the_fog(state, fighter)


def is_covered(state: State, zone: str) -> bool:
    """The players don't see what happens there."""
    return zone in _hidden_zones(state.map) or is_out_of_sight(state, zone)


def is_unseen(state: State, aspect: Aspect | Placed) -> bool:
    """It is hidden, or whoever or whatever has it is."""
    on_hidden = aspect.fighter and is_concealed(state, state.fighter(aspect.fighter))
    return bool(aspect.hidden or on_hidden or (aspect.zone and is_covered(state, aspect.zone)))


def is_private_to_its_sheet(state: State, aspect: Aspect) -> bool:
    return aspect.kind == "sheet" and state.fighter(aspect.fighter or "").is_private


def known_map(state: State, seat: str | None = None) -> ZoneMap:
    """A seat knows the zone that it stands in, even one that is covered."""
    here = state.fighters[seat].zone if seat in state.fighters and seat else None
    if here and here in _hidden_zones(state.map):
        state = state.but(map=state.map.with_zones([state.map.zone(here).but(hidden=False)]))
    return fogged_map(state) if state.options.fog else _players_map(state.map)


def with_known_ways(state: State, runner: Fighter) -> State:
    """With only the links that a player could mean to take, as they really are."""
    known = known_map(state, runner.id)
    links = tuple(link for link in state.map.links if known.link(link.a, link.b))
    return (
        state if len(links) == len(state.map.links) else state.but(map=state.map.but(links=links))
    )
