"""Where the two sides begin on a generated map."""

from collections.abc import Sequence

import networkx as nx

from maps.editing.generator.new_map import NewMap
from maps.graph import ranges_from
from maps.model import ZoneMap

#: EB-3: how many zones the source puts between the two sides.
USUAL_DISTANCES = (5, 6)
MOST_STARTS_TRIED = 40


def with_starts(
    zone_map: ZoneMap, new_map: NewMap, firsts: Sequence[str], seconds: Sequence[str]
) -> ZoneMap:
    """One zone of each list: five or six zones apart, or as near as the map allows, and on either
    side of its middle.
    """

    def off_middle(key: str, side: int) -> float:
        x, y = new_map.cell[zone_map.zone(key).over or key]
        across = x - (new_map.columns - 1) / 2 - side * min(2.5, new_map.columns / 2)
        penalty = 3 if zone_map.zone(key).terrain == "water" else 0
        return abs(across) + 0.4 * abs(y - (new_map.rows - 1) / 2) + penalty

    def faults(a: str, b: str) -> tuple[int, int, float]:
        steps = walks[a][b]
        distances = (steps, ranges_from(zone_map, a).get(b, steps))
        misses = [min(abs(each - usual) for usual in USUAL_DISTANCES) for each in distances]
        return misses[0], misses[1], off_middle(a, -1) + off_middle(b, +1)

    west = sorted(firsts, key=lambda key: off_middle(key, -1))[:MOST_STARTS_TRIED]
    graph: nx.Graph[str] = nx.Graph(link.pair for link in zone_map.links)
    graph.add_nodes_from(west)
    walks = {a: nx.single_source_shortest_path_length(graph, a) for a in west}
    starts = min(((a, b) for a in west for b in seconds), key=lambda ends: faults(*ends))
    return zone_map.but(starts=starts)
