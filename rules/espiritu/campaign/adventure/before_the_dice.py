"""What a party does to a scene before any die is rolled, such as to talk a foe round, is play.

What the GM adds in that time is preparation, and so is any change to a sheet's abilities.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from bosque.model import Model
from maps.model import Zone, ZoneMap
from rules.espiritu.character.sheet import Condition, Sheet, fields_of, sheet_of
from rules.espiritu.ground.wrecks import with_wrecks_rebuilt
from rules.espiritu.model.ground import Clock, Hazard, Prop
from rules.espiritu.model.state import Fighter, Placed, State
from rules.espiritu.scene.roster import joined

Part = TypeVar("Part", bound=Model)
Thing = TypeVar("Thing", Zone, Prop, Hazard, Clock)


def unhurt(sheet: Sheet) -> Sheet:
    fresh = Condition(
        zone=sheet.zone,
        fate_points=sheet.fate_points,
        hidden=sheet.hidden,
        mounted=sheet.mounted,
        leader=sheet.leader,
        reserve=sheet.reserve,
    )
    return sheet_of(sheet).but(**fields_of(Condition, fresh))


def can_stand_in(state: State, fighter: Fighter) -> bool:
    return state.map.has(fighter.zone) or not (fighter.zone or state.map.zones)


def _wound_back(now: Part, found: Part | None, left: Part | None, *fields: str) -> Part:
    """A field that the GM has changed since the party left stays as it is."""
    if found is None or left is None:
        return now
    untouched = (name for name in fields if getattr(now, name) == getattr(left, name))
    return now.but(**{name: getattr(found, name) for name in untouched})


def _each_wound_back(
    parts: Iterable[Iterable[Part]], key: Callable[[Part], object], *fields: str
) -> tuple[Part, ...]:
    """`parts` has them as they are now, as the party found them, and as it left them."""
    now, found, left = ({key(part): part for part in each} for each in parts)
    return tuple(_wound_back(now[k], found.get(k), left.get(k), *fields) for k in now)


def _hidden_again(
    now: Iterable[Thing], found: Iterable[Thing], left: Iterable[Thing]
) -> tuple[Thing, ...]:
    """Secrets are put back, and none that the GM has made since is taken away."""
    hidden = (each for each in found if each.hidden)
    return _each_wound_back((now, hidden, left), lambda each: each.id, "hidden")


def _map_as_found(now: ZoneMap, found: ZoneMap, left: ZoneMap) -> ZoneMap:
    secret = (link for link in found.links if link.secret)
    doors = {link.pair for link in left.links if link.door != "none"}
    with_doors = (link for link in found.links if link.door != "none" and link.pair in doors)
    zones = _hidden_again(now.zones, found.zones, left.zones)
    zones = _each_wound_back((zones, found.zones, left.zones), lambda zone: zone.id, "shown")
    links = _each_wound_back((now.links, secret, left.links), lambda link: link.pair, "secret")
    links = _each_wound_back((links, with_doors, left.links), lambda link: link.pair, "door")
    return now.but(zones=zones, links=links)


def _aspects_hidden_again(state: State, found: State, left: State) -> tuple[Placed, ...]:
    """An aspect has no id, so it is told by all that it says."""
    revealed = [each for each in found.aspects if each.hidden and each not in left.aspects]
    return tuple(a.but(hidden=True) if a.but(hidden=True) in revealed else a for a in state.aspects)


def _by_key(state: State) -> dict[int, Fighter]:
    """An id may change, and a key never does."""
    return {state.fighter_keys[id]: f for id, f in state.fighters.items() if not f.is_a_players}


def _with_fighters_as_found(state: State, found: State, left: State) -> State:
    now, at_the_end = _by_key(state), _by_key(left)
    removed = {each.key for each in left.away if each.is_removed}
    for key, was in _by_key(found).items():
        if not can_stand_in(state, was):
            continue
        if key in now:
            fields = ["side", "zone", "reserve", "fate_points", "stress", "consequences"]
            fields += ["out", "fate", "has_conceded", "terms", "minion_stress"]
            if was.hidden:
                fields.append("hidden")
            fighter = _wound_back(now[key], was, at_the_end.get(key), *fields)
            state = state.but(fighters=state.fighters | {fighter.id: fighter})
        elif key in removed and was.id not in state.fighters:
            state = joined(state, unhurt(was))
            state = state.but(fighter_keys=state.fighter_keys | {was.id: key})
    return state


def _has_its_place(state: State, prop: Prop) -> bool:
    is_held = prop.carrier is None or prop.carrier in state.fighters
    return is_held and (prop.zone is None or state.map.has(prop.zone))


def _props_as_found(state: State, found: State, left: State) -> tuple[Prop, ...]:
    """Those that were taken, put down or used up. To drag one along the ground is to prepare."""
    at_the_end = {prop.id: prop.carrier for prop in left.props}
    taken = {
        prop.id: prop
        for prop in found.props
        if at_the_end.get(prop.id, prop.carrier) != prop.carrier and _has_its_place(state, prop)
    }
    ids = {*at_the_end, *(prop.id for prop in state.props)}
    used_up = (prop for prop in found.props if prop.id not in ids and _has_its_place(state, prop))
    props = (*(taken.get(prop.id, prop) for prop in state.props), *used_up)
    return _hidden_again(props, found.props, left.props)


def as_the_party_found_it(state: State, found: State, left: State) -> State:
    """`found` is the scene when the party came, and `left` when it went or began to roll."""
    if len(found.wrecks) < len(left.wrecks):
        state = with_wrecks_rebuilt(state, len(found.wrecks))
    state = _with_fighters_as_found(state, found, left)
    sizes = {clock.id: clock.size for clock in state.clocks}
    same_dials = (clock for clock in found.clocks if sizes.get(clock.id) == clock.size)
    clocks = (_hidden_again(state.clocks, found.clocks, left.clocks), same_dials, left.clocks)
    return state.but(
        map=_map_as_found(state.map, found.map, left.map),
        props=_props_as_found(state, found, left),
        hazards=_hidden_again(state.hazards, found.hazards, left.hazards),
        aspects=_aspects_hidden_again(state, found, left),
        clocks=_each_wound_back(clocks, lambda clock: clock.id, "filled", "is_answered"),
    )


def without_gifts_to_the_party(state: State, earlier: Iterable[Prop]) -> State:
    """Whatever an elf carries is where it was a step earlier, if it was in the scene by then."""
    theirs = {id for id, fighter in state.fighters.items() if fighter.is_a_players}
    were = {prop.id: prop for prop in earlier if _has_its_place(state, prop)}
    props = (were.get(prop.id, prop) if prop.carrier in theirs else prop for prop in state.props)
    return state.but(props=tuple(props))
