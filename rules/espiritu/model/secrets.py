"""What is hidden from the players, or lost to them in the fog."""

from collections.abc import Iterable

from maps.checks import for_players
from maps.graph import cached_per_map
from maps.model import ZoneMap, per_map
from rules.espiritu.model.aspects import Aspect
from rules.espiritu.model.companions import run_by, seat_of
from rules.espiritu.model.fog import fogged_map, is_out_of_sight
from rules.espiritu.model.state import Fighter, Placed, State

_players_map = per_map(for_players)


@per_map
def _hidden_zones(zone_map: ZoneMap) -> frozenset[str]:
    return frozenset(zone.id for zone in zone_map.zones if zone.hidden)


def is_all_in_view(state: State) -> bool:
    """No zone is hidden or in the fog, though a fighter may still hide."""
    return not (state.options.fog or _hidden_zones(state.map))


def not_hiding(state: State, fighters: Iterable[Fighter]) -> list[Fighter]:
    hidden_zones = _hidden_zones(state.map)
    return [f for f in fighters if not (f.hidden or f.reserve or f.zone in hidden_zones)]


def as_seen_from_within(state: State, seat: str | None) -> State:
    """A hidden zone is not hidden from a player whose elf or companion stands in it."""
    hidden = _hidden_zones(state.map)
    if hidden and seat and seat_of(state, seat) == seat:
        for zone in [own.zone for own in run_by(state, seat) if own.zone in hidden]:
            state = state.but(map=_with_zone_shown(state.map, zone))
    return state


@cached_per_map
def _with_zone_shown(zone_map: ZoneMap, zone: str) -> ZoneMap:
    return zone_map.with_zones([zone_map.zone(zone).but(hidden=False)])


def is_out_of_view(state: State, fighter: Fighter) -> bool:
    """One of the GM's, in the fog or in a hidden zone. The players never lose their own so."""
    return not fighter.is_a_players and fighter.zone is not None and is_covered(state, fighter.zone)


def is_concealed(state: State, fighter: Fighter, seat: str | None = None) -> bool:
    """From this seat or, with none, from the table."""
    if seat and seat in (fighter.id, fighter.companion_of):
        return False
    if fighter.hidden or fighter.reserve:
        return True
    if is_all_in_view(state):
        return False
    return is_out_of_view(as_seen_from_within(state, seat) if seat else state, fighter)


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
    state = as_seen_from_within(state, seat)
    return fogged_map(state) if state.options.fog else _players_map(state.map)


def with_known_ways(state: State, runner: Fighter) -> State:
    """With only the links that a player could mean to take, as they really are."""
    known = known_map(state, runner.seat)
    links = tuple(link for link in state.map.links if known.link(link.a, link.b))
    return (
        state if len(links) == len(state.map.links) else state.but(map=state.map.but(links=links))
    )
