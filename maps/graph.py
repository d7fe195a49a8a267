"""Paths and range over a map's links."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial, wraps
from itertools import pairwise
from typing import TypeVar, cast

import networkx as nx

from maps.model import Link, Pair, ZoneMap, pair, per_linked_layout, per_map

#: Barriers that stand for some movers only, such as a guard on a bridge.
Raised = Mapping[Pair, int]
Guarded = tuple[Pair, int]

Search = TypeVar("Search", bound=Callable[..., object])

MOST_CACHED = 512
#: In shifts. A goal is sought this near first, since a large map is slow to search whole.
NEARBY = (4, 12)


@dataclass(frozen=True)
class Route:
    """The zones entered on the way to a goal, and the barrier met before each."""

    zones: tuple[str, ...] = ()
    barriers: tuple[int, ...] = ()

    @property
    def cost(self) -> int:
        """EB-4: one shift a zone, and one for each point of barrier."""
        return len(self.zones) + sum(self.barriers)


def cached_per_map(search: Search) -> Search:
    """Caches a search for each map, as a forecast repeats it. Callers must not change results."""
    on_map = per_map(lambda zone_map: lru_cache(MOST_CACHED)(partial(search, zone_map)))
    answer = wraps(search)(lambda zone_map, *args, **named: on_map(zone_map)(*args, **named))
    return cast(Search, answer)


@per_linked_layout
def _walking(zone_map: ZoneMap) -> nx.DiGraph[str]:
    walk: nx.DiGraph[str] = nx.DiGraph()
    walk.add_nodes_from(zone.id for zone in zone_map.zones)
    for link in zone_map.links:
        if link.walkable:
            walk.add_edge(link.a, link.b)
            walk.add_edge(link.b, link.a)
    return walk


def _joined(zone_map: ZoneMap, by: Callable[[Link], bool]) -> nx.Graph[str]:
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(zone.id for zone in zone_map.zones)
    graph.add_edges_from((link.a, link.b) for link in zone_map.links if by(link))
    return graph


@per_map
def _sight(zone_map: ZoneMap) -> nx.Graph[str]:
    """G-2: a zone is at range 1 of the one that it lies over."""
    graph = _joined(zone_map, lambda link: link.see_through)
    graph.add_edges_from((zone.id, zone.over) for zone in zone_map.zones if zone.over)
    return graph


@cached_per_map
def ranges_from(zone_map: ZoneMap, origin: str) -> Mapping[str, int]:
    """EB-6: the fewest links to each zone in sight."""
    return nx.single_source_shortest_path_length(_sight(zone_map), origin)


@cached_per_map
def ranges_within(zone_map: ZoneMap, origin: str, most: int) -> Mapping[str, int]:
    """Those of `ranges_from` that are no more than `most`."""
    return nx.single_source_shortest_path_length(_sight(zone_map), origin, most)


def ranges_from_nearest(zone_map: ZoneMap, origins: Collection[str]) -> dict[str, int]:
    """For each zone in sight of any of these, the least of its `ranges_from`."""
    layers = nx.bfs_layers(_sight(zone_map), list(origins))
    return {zone: distance for distance, layer in enumerate(layers) for zone in layer}


def routes_from(
    zone_map: ZoneMap, origin: str, raised: Raised | None = None
) -> Mapping[str, Route]:
    """EB-13: the cheapest way to each zone. Of equal ones, that which meets barriers latest."""
    return _cheapest_routes(zone_map, origin, None, *(raised or {}).items())


def route_to(zone_map: ZoneMap, origin: str, goal: str, raised: Raised) -> Route | None:
    """One of `routes_from`."""
    for most in (*NEARBY, None):
        if route := _cheapest_routes(zone_map, origin, most, *raised.items()).get(goal):
            return route
    return None


@per_linked_layout
def _barriers(zone_map: ZoneMap) -> dict[tuple[str, str], int]:
    """By the zone left and the zone entered."""
    ends = ((link, a, b) for link in zone_map.links for a, b in (link.pair, link.pair[::-1]))
    return {(a, b): link.barrier_from(a) for link, a, b in ends}


def _barrier_between(zone_map: ZoneMap, raised: Raised) -> Callable[[str, str], int]:
    barriers = _barriers(zone_map)
    if not raised:
        return lambda a, b: barriers[a, b]
    return lambda a, b: max(barriers[a, b], raised.get(pair(a, b), 0))


@cached_per_map
def _cheapest_routes(
    zone_map: ZoneMap, origin: str, most: int | None, *guarded: Guarded
) -> dict[str, Route]:
    walk, barrier = _walking(zone_map), _barrier_between(zone_map, dict(guarded))
    before, costs = nx.dijkstra_predecessor_and_distance(
        walk, origin, most, weight=lambda a, b, _edge: 1 + barrier(a, b)
    )
    routes = {origin: Route()}
    for zone in sorted(costs, key=costs.__getitem__)[1:]:
        barriers, way = min(
            ((*routes[last].barriers, barrier(last, zone)), routes[last].zones)
            for last in before[zone]
        )
        routes[zone] = Route((*way, zone), barriers)
    return routes


def straightest_route(zone_map: ZoneMap, origin: str, goal: str, raised: Raised) -> Route | None:
    """The way through the fewest zones, whatever its barriers."""
    walk, barrier = _walking(zone_map), _barrier_between(zone_map, raised)
    if not nx.has_path(walk, origin, goal):
        return None
    way = nx.dijkstra_path(walk, origin, goal, lambda a, b, _edge: 1000 + barrier(a, b))
    return Route(tuple(way[1:]), tuple(barrier(a, b) for a, b in pairwise(way)))


def ways_by(
    zone_map: ZoneMap,
    origin: str,
    price: Callable[[int], float | None],
    raised: Raised,
    most: float | None = None,
) -> dict[str, list[str]]:
    """The zones to enter on the way to each zone, nearest first, by a price for each barrier.

    A price of None closes the link. Zones that cost more than `most` to get to are left out.
    """
    walk, barrier = _walking(zone_map), _barrier_between(zone_map, raised)
    prices, ways = nx.single_source_dijkstra(
        walk, origin, cutoff=most, weight=lambda a, b, _edge: price(barrier(a, b))
    )
    assert isinstance(prices, dict) and isinstance(ways, dict)
    return {zone: ways[zone][1:] for zone in prices}


def open_ground(
    zone_map: ZoneMap, origin: str, reach: int, raised: Raised | None = None
) -> list[str]:
    """The other zones within `reach` links that take no barrier to get to, nearest first."""
    return list(_open_ground(zone_map, origin, reach, *(raised or {}).items()))


@cached_per_map
def _open_ground(zone_map: ZoneMap, origin: str, reach: int, *guarded: Guarded) -> list[str]:
    walk, barrier = _walking(zone_map), _barrier_between(zone_map, dict(guarded))
    found, frontier = [origin], [origin]
    for _n in range(reach):
        onward = (b for a in frontier for b in walk[a] if not barrier(a, b))
        frontier = [zone for zone in dict.fromkeys(onward) if zone not in found]
        found += frontier
    return found[1:]


@cached_per_map
def cut_off_zones(zone_map: ZoneMap) -> list[str]:
    """The zones that can't be walked to from the map's largest part."""
    parts = nx.connected_components(_joined(zone_map, lambda link: link.walkable))
    main = max(parts, key=len, default=set[str]())
    return [zone.id for zone in zone_map.zones if zone.id not in main]
