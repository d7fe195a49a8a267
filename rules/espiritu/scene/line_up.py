"""The sides of a scene, and where each begins."""

from collections import Counter
from typing import Literal

from bosque.caching import per_object
from bosque.words.text import fold
from maps import ZoneMap
from maps.game import NEUTRAL_SIDE
from maps.graph import cut_off_zones, routes_from
from rules.espiritu.character.sides import ELVES, is_neutral
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _

#: A player's elf, or one of the GM's: on their side, against them, or neither.
Role = Literal["elf", "ally", "foe", "neutral"]


def _partys_side(state: State, names: list[str]) -> str | None:
    """The one that is called the elves, or else the one with the most players."""
    if called_so := [name for name in names if fold(name) in ELVES]:
        return called_so[0]
    players = Counter(f.side for f in state.fighters.values() if f.player and f.side in names)
    return max(players, key=players.__getitem__, default=None)


@per_object
def sides(state: State) -> dict[str, int]:
    """A number for each side. 0 is the party's, and its foes count from 1."""
    every = dict.fromkeys(fighter.side for fighter in state.fighters.values())
    fighting = [name for name in every if not is_neutral(name)]
    own = _partys_side(state, fighting)
    foes = {name: n for n, name in enumerate((s for s in fighting if s != own), start=1)}
    neutral = {name: NEUTRAL_SIDE for name in every if is_neutral(name)}
    return ({own: 0} if own else {}) | foes | neutral


def last_side_standing(state: State) -> str | None:
    fighting = [fighter for fighter in state.fighters.values() if not is_neutral(fighter.side)]
    left = {fighter.side for fighter in fighting if not fighter.out}
    return left.pop() if len(left) == 1 and len({f.side for f in fighting}) > 1 else None


def starting_zone(zone_map: ZoneMap, side: int) -> str | None:
    """The map's own starting area, or else the first zone of its main part and the farthest."""
    if not zone_map.zones:
        return None
    side = 1 if side == NEUTRAL_SIDE else side
    if side < len(zone_map.starts) or len(zone_map.starts) > 1:
        return zone_map.starts[min(side, len(zone_map.starts) - 1)]
    cut_off = set() if zone_map.starts else set(cut_off_zones(zone_map))
    shown_first = sorted(zone_map.zones, key=lambda zone: zone.hidden)
    first = next(iter(zone_map.starts), None) or next(
        z.id for z in shown_first if z.id not in cut_off
    )
    routes = routes_from(zone_map, first)
    return max(routes, key=lambda zone: min(len(routes[zone].zones), 6)) if side else first


def usual_sides(state: State) -> list[str]:
    """The players' side, a foes' side, the neutral one, and then any others."""
    by_number = {number: side for side, number in sides(state).items()}
    unused = {0: _("Elves"), 1: _("Foes"), NEUTRAL_SIDE: _("Neutral")}
    return list((unused | by_number).values())


def side_for(state: State, role: Role) -> str:
    elves, foes, neutral, *_others = usual_sides(state)
    return {"elf": elves, "ally": elves, "foe": foes, "neutral": neutral}[role]


def entry_zone(state: State, side: str) -> str | None:
    """Where the last of their side to join stood before play, or else at that side's start."""
    before = state.opening.fighters if state.opening else state.fighters
    zones = (
        before[key].zone for key, f in state.fighters.items() if f.side == side and key in before
    )
    friends = list(filter(state.map.has, zones))
    return friends[-1] if friends else starting_zone(state.map, int(side != usual_sides(state)[0]))


def foes_in(state: State) -> list[Fighter]:
    numbers = sides(state)
    return [f for f in state.standing if numbers[f.side] > 0 and not f.is_a_players]


def present_party(state: State) -> list[Fighter]:
    return [fighter for fighter in state.standing if fighter.player]
