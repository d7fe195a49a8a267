"""Paths and range over a map's links."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from maps.model import Pair, ZoneMap, pair, per_linked_layout, per_map, zones_by_id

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
class _Walking:
    graph: nx.DiGraph[str]
    routes: dict[object, dict[str, Route]] = field(default_factory=dict)
    open_ground: dict[tuple[str, int], list[str]] = field(default_factory=dict)


@per_linked_layout
def _walking(zone_map: ZoneMap) -> _Walking:
    import networkx as nx

    walking = _Walking(nx.DiGraph())
    walking.graph.add_nodes_from(zone.id for zone in zone_map.zones)
    for link in zone_map.links:
        if link.walkable:
            walking.graph.add_edge(link.a, link.b, barrier=link.barrier_from(link.a))
            walking.graph.add_edge(link.b, link.a, barrier=link.barrier_from(link.b))
    return walking


@lru_cache(maxsize=4)
def _joined(zones: tuple[str, ...], links: tuple[Pair, ...]) -> nx.Graph[str]:
    """It outlasts an edit that leaves the same zones joined."""
    import networkx as nx

    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(zones)
    graph.add_edges_from(links)
    return graph


@per_map
def _sight(zone_map: ZoneMap) -> nx.Graph[str]:
    links = tuple((link.a, link.b) for link in zone_map.links if link.see_through)
    return _joined(tuple(zones_by_id(zone_map)), links)


@per_map
def _footways(zone_map: ZoneMap) -> nx.Graph[str]:
    links = tuple((link.a, link.b) for link in zone_map.links if link.walkable)
    return _joined(tuple(zones_by_id(zone_map)), links)


@per_map
def _known_ranges(_zone_map: ZoneMap) -> dict[str, dict[str, int]]:
    return {}


def ranges_from(zone_map: ZoneMap, origin: str) -> Mapping[str, int]:
    """EB-6: the fewest links to each zone in sight."""
    known = _known_ranges(zone_map)
    if origin not in known:
        import networkx as nx

        known[origin] = dict(nx.single_source_shortest_path_length(_sight(zone_map), origin))
    return known[origin]


def ranges_from_nearest(zone_map: ZoneMap, origins: Collection[str]) -> dict[str, int]:
    """For each zone in sight of any of these, the least of its `ranges_from`."""
    import networkx as nx

    layers = nx.bfs_layers(_sight(zone_map), list(origins))
    return {zone: far for far, layer in enumerate(layers) for zone in layer}


def routes_from(
    zone_map: ZoneMap, origin: str, raised: Raised | None = None
) -> Mapping[str, Route]:
    """EB-13: the cheapest way to each zone. Of equal ones, that which meets barriers latest."""
    walking, raised = _walking(zone_map), raised or {}
    key = (origin, frozenset(raised.items()))
    if key not in walking.routes:
        if len(walking.routes) >= MOST_REMEMBERED:
            walking.routes.clear()
        walking.routes[key] = _cheapest_routes(walking.graph, origin, raised)
    return walking.routes[key]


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

    walk = _walking(zone_map).graph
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

    walk = _walking(zone_map).graph
    prices, ways = nx.single_source_dijkstra(
        walk, origin, weight=lambda a, b, _edge: price(_barrier(walk, a, b, raised))
    )
    assert isinstance(prices, dict) and isinstance(ways, dict)
    return {zone: ways[zone][1:] for zone in prices}


def open_ground(
    zone_map: ZoneMap, origin: str, reach: int, raised: Raised | None = None
) -> list[str]:
    """The other zones within `reach` links that take no barrier to get to, nearest first."""
    walking = _walking(zone_map)
    if raised:
        return _open_ground(walking.graph, origin, reach, raised)
    if (origin, reach) not in walking.open_ground:
        walking.open_ground[origin, reach] = _open_ground(walking.graph, origin, reach, {})
    return walking.open_ground[origin, reach].copy()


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

    parts = nx.connected_components(_footways(zone_map))
    main = max(parts, key=len, default=set[str]())
    return [zone.id for zone in zone_map.zones if zone.id not in main]
