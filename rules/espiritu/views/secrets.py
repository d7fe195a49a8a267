"""What the players may not know."""

from maps.checks import for_players
from maps.model import ZoneMap, per_map
from rules.espiritu.rolling.aspects import Aspect
from rules.espiritu.state import Fighter, Memory, Placed, State
from rules.espiritu.story.records import Aftermath
from rules.espiritu.views.fog import fogged_map, is_in_the_fog, is_out_of_sight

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


def _known_map(state: State, seat: str | None = None) -> ZoneMap:
    """A seat knows the zone that it stands in, even one that is covered."""
    here = state.fighters[seat].zone if seat in state.fighters and seat else None
    if here and here in _hidden_zones(state.map):
        state = state.but(map=state.map.with_zones([state.map.zone(here).but(hidden=False)]))
    return fogged_map(state) if state.options.fog else _players_map(state.map)


def with_known_ways(state: State, runner: Fighter) -> State:
    """With only the links that a player could mean to take, as they really are."""
    known = _known_map(state, runner.id)
    links = tuple(link for link in state.map.links if known.link(link.a, link.b))
    return (
        state if len(links) == len(state.map.links) else state.but(map=state.map.but(links=links))
    )


def _seen_tolls(aftermath: Aftermath) -> Aftermath:
    seen = (toll for toll in aftermath.tolls if not toll.is_secret)
    tolls = (toll.but(boxes=0, spent=0) if toll.is_private else toll for toll in seen)
    return aftermath.but(tolls=tuple(tolls))


def as_players_know_it(state: State, turns_to_come: list[str], seat: str | None = None) -> State:
    """The state with all that is hidden left out. A hidden fighter's turn shows as the next's."""
    zone_map = _known_map(state, seat)
    seen = {key for key, f in state.fighters.items() if key == seat or not is_concealed(state, f)}

    def in_the_open(fighter: Fighter) -> Fighter:
        block = fighter.block
        if block and block.protect and block.protect not in seen:
            block = None
        if block and block.link and not zone_map.link(block.zone, block.link):
            block = None
        mount = fighter.mount
        if mount and mount.sheet not in seen:
            mount = mount.but(sheet=None)
        leader = fighter.leader if fighter.leader in seen else None
        zone = fighter.zone if zone_map.has(fighter.zone) else None
        fighter = fighter if fighter.id == seat else fighter.but(own_notes="")
        return fighter.but(block=block, notes="", leader=leader, mount=mount, zone=zone)

    def is_known(aspect: Placed) -> bool:
        is_remembered = aspect.lasting and not aspect.hidden and zone_map.has(aspect.zone)
        is_own = seat and aspect.fighter == seat and not aspect.hidden
        return bool(is_remembered or is_own) or not is_unseen(state, aspect)

    sides = {state.fighters[key].side for key in seen}
    hit = (
        state.pending.but(tagged=(), beat_a_block=False)
        if state.pending and state.pending.target in seen
        else None
    )
    return state.but(
        map=zone_map,
        fighters={key: in_the_open(f) for key, f in state.fighters.items() if key in seen},
        aspects=tuple(
            a if a.free_for in sides else a.but(free_for=None) for a in state.aspects if is_known(a)
        ),
        turn=next((key for key in turns_to_come if key in seen), None),
        interrupted=(),
        memory=Memory(),
        aim=None,
        places={},
        departed={},
        away=(),
        calls=tuple(c for c in state.calls if seen >= {c.fighter, c.target or c.fighter}),
        aftermath=state.aftermath and _seen_tolls(state.aftermath),
        parry=state.parry if state.parry and state.parry.attacker in seen else None,
        pending=hit.but(attacker=None) if hit and hit.attacker not in seen else hit,
    )
