"""Ways over ground that has hazards and edges, by the turns that they take or are as bad as."""

import math
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from maps.graph import Guarded, cached_per_map
from maps.height import edges_from
from maps.model import ZoneMap, per_map
from rules.espiritu.bot.paths import pace, turns_to_cross
from rules.espiritu.bot.risks import A_TURN, Risks
from rules.espiritu.combat.movement import guarded_links, map_for
from rules.espiritu.model.state import Fighter, State

#: For each zone with a hazard, and each edge by its top and its foot, the turns that it adds.
Tolls = tuple[tuple[str, float], ...]
Drops = tuple[tuple[str, str, float], ...]


class Way(NamedTuple):
    turns: float
    #: The zones to enter, and how many of them come before the first jump.
    zones: tuple[str, ...]
    on_foot: int


@per_map
def _edges(zone_map: ZoneMap) -> list[tuple[str, str]]:
    return [(top.id, foot) for top in zone_map.zones for foot in edges_from(zone_map, top.id)]


@cached_per_map
def _moves(
    zone_map: ZoneMap, shifts: int, guarded: tuple[Guarded, ...], tolls: Tolls, drops: Drops
) -> "nx.DiGraph[str]":
    """From each zone to the next, by a run or by a jump, whichever costs less."""
    moves: nx.DiGraph[str] = nx.DiGraph()
    moves.add_nodes_from(zone.id for zone in zone_map.zones)
    raised, toll = dict(guarded), dict(tolls)
    for link in (link for link in zone_map.links if link.walkable):
        for a, b in ((link.a, link.b), (link.b, link.a)):
            barrier = max(link.barrier_from(a), raised.get(link.pair, 0))
            if turns := turns_to_cross(shifts, barrier):
                moves.add_edge(a, b, turns=turns + toll.get(b, 0), is_a_jump=False)
    for top, foot, turns in drops:
        if not moves.has_edge(top, foot) or turns < moves[top][foot]["turns"]:
            moves.add_edge(top, foot, turns=turns, is_a_jump=True)
    return moves


def ways_for(state: State, mover: Fighter, risks: Risks) -> Mapping[str, Way]:
    """To each zone that they can get to, the best first."""
    perilous = dict.fromkeys(hazard.zone for hazard in state.hazards)
    tolls = tuple((zone, risks.of_hazards_in(mover, zone) / A_TURN) for zone in perilous)
    drops = tuple(
        (top, foot, 1 + risks.of_falling(mover, top, foot) / A_TURN)
        for top, foot in _edges(state.map)
    )
    guarded = tuple(guarded_links(state, mover).items())
    moves = _moves(map_for(state, mover), pace(mover), guarded, tolls, drops)
    turns, paths = nx.single_source_dijkstra(moves, mover.zone or "", weight="turns")
    assert isinstance(turns, dict) and isinstance(paths, dict)

    def on_foot(path: list[str]) -> int:
        jumps = (n for n, (a, b) in enumerate(pairwise(path)) if moves[a][b]["is_a_jump"])
        return next(jumps, len(path) - 1)

    return {z: Way(turns[z], tuple(paths[z][1:]), on_foot(paths[z])) for z in turns}


def turns_to(state: State, mover: Fighter, goal: str) -> float:
    """It is infinite if there is no way."""
    way = ways_for(state, mover, Risks(state, mover)).get(goal) if mover.zone else None
    return way.turns if way else math.inf
