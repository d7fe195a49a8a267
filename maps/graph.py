"""Paths and range over a map's links."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from maps.model import Pair, ZoneMap, pair, per_map

if TYPE_CHECKING:
    import networkx as nx

#: Barriers that stand for some movers only, such as a guard on a bridge.
Raised = Mapping[Pair, int]

MOST_REMEMBERED = 256


@dataclass(frozen=True)
class Route:
    """The zones entered on the way to a goal, and the barrier met before each."""

    zones: tuple[str, ...] = ()
    barriers: tuple[int, ...] = ()

    @property
    def cost(self) -> int:
        """EB-4: one shift a zone, and one for each point of barrier."""
        return len(self.zones) + sum(self.barriers)


@dataclass
class _Graphs:
    walk: nx.DiGraph[str]
    sight: nx.Graph[str]
    ranges: dict[str, dict[str, int]] = field(default_factory=dict)
    routes: dict[object, dict[str, Route]] = field(default_factory=dict)
    open_ground: dict[tuple[str, int], list[str]] = field(default_factory=dict)


@per_map
def _graphs(zone_map: ZoneMap) -> _Graphs:
    import networkx as nx

    graphs = _Graphs(nx.DiGraph(), nx.Graph())
    graphs.walk.add_nodes_from(zone.id for zone in zone_map.zones)
    graphs.sight.add_nodes_from(graphs.walk)
    for link in zone_map.links:
        if link.see_through:
            graphs.sight.add_edge(link.a, link.b)
        if link.walkable:
            graphs.walk.add_edge(link.a, link.b, barrier=link.barrier_from(link.a))
            graphs.walk.add_edge(link.b, link.a, barrier=link.barrier_from(link.b))
    return graphs


def ranges_from(zone_map: ZoneMap, origin: str) -> Mapping[str, int]:
    """EB-6: the fewest links to each zone in sight."""
    graphs = _graphs(zone_map)
    if origin not in graphs.ranges:
        import networkx as nx

        graphs.ranges[origin] = dict(nx.single_source_shortest_path_length(graphs.sight, origin))
    return graphs.ranges[origin]


def routes_from(
    zone_map: ZoneMap, origin: str, raised: Raised | None = None
) -> Mapping[str, Route]:
    """EB-13: the cheapest way to each zone. Of equal ones, that which meets barriers latest."""
    graphs, raised = _graphs(zone_map), raised or {}
    key = (origin, frozenset(raised.items()))
    if key not in graphs.routes:
        if len(graphs.routes) >= MOST_REMEMBERED:
            graphs.routes.clear()
        graphs.routes[key] = _cheapest_routes(graphs.walk, origin, raised)
    return graphs.routes[key]


def _barrier(walk: nx.DiGraph[str], a: str, b: str, raised: Raised) -> int:
    return max(int(walk[a][b]["barrier"]), raised.get(pair(a, b), 0))


def _cheapest_routes(walk: nx.DiGraph[str], origin: str, raised: Raised) -> dict[str, Route]:
    import networkx as nx

    before, costs = nx.dijkstra_predecessor_and_distance(
        walk, origin, weight=lambda a, b, _edge: 1 + _barrier(walk, a, b, raised)
    )
    routes = {origin: Route()}
    for zone in sorted(costs, key=costs.__getitem__)[1:]:
        barriers, way = min(
            ((*routes[last].barriers, _barrier(walk, last, zone, raised)), routes[last].zones)
            for last in before[zone]
        )
        routes[zone] = Route((*way, zone), barriers)
    return routes


def straightest_route(zone_map: ZoneMap, origin: str, goal: str, raised: Raised) -> Route | None:
    """The way through the fewest zones, whatever its barriers."""
    import networkx as nx

    walk = _graphs(zone_map).walk
    if not nx.has_path(walk, origin, goal):
        return None
    way = nx.dijkstra_path(
        walk, origin, goal, lambda a, b, _edge: 1000 + _barrier(walk, a, b, raised)
    )
    return Route(tuple(way[1:]), tuple(_barrier(walk, a, b, raised) for a, b in pairwise(way)))


def ways_by(
    zone_map: ZoneMap, origin: str, price: Callable[[int], float | None], raised: Raised
) -> dict[str, list[str]]:
    """The zones to enter on the way to each zone, nearest first, by a price for each barrier.

    A price of None closes the link.
    """
    import networkx as nx

    walk = _graphs(zone_map).walk
    prices, ways = nx.single_source_dijkstra(
        walk, origin, weight=lambda a, b, _edge: price(_barrier(walk, a, b, raised))
    )
    assert isinstance(prices, dict) and isinstance(ways, dict)
    return {zone: ways[zone][1:] for zone in prices}


def open_ground(
    zone_map: ZoneMap, origin: str, reach: int, raised: Raised | None = None
) -> list[str]:
    """The other zones within `reach` links that take no barrier to get to, nearest first."""
    graphs = _graphs(zone_map)
    if raised:
        return _open_ground(graphs.walk, origin, reach, raised)
    if (origin, reach) not in graphs.open_ground:
        graphs.open_ground[origin, reach] = _open_ground(graphs.walk, origin, reach, {})
    return graphs.open_ground[origin, reach].copy()


def _open_ground(walk: nx.DiGraph[str], origin: str, reach: int, raised: Raised) -> list[str]:
    found, edge = [origin], [origin]
    for _n in range(reach):
        onward = (b for a in edge for b in walk[a] if not _barrier(walk, a, b, raised))
        edge = [zone for zone in dict.fromkeys(onward) if zone not in found]
        found += edge
    return found[1:]


def cut_off_zones(zone_map: ZoneMap) -> list[str]:
    """The zones that can't be walked to from the map's largest part."""
    import networkx as nx

    parts = nx.weakly_connected_components(_graphs(zone_map).walk)
    main = max(parts, key=len, default=set[str]())
    return [zone.id for zone in zone_map.zones if zone.id not in main]
