"""A map in the making, with the steps that every style takes."""

import random
from collections.abc import Collection, Mapping

import networkx as nx
import shapely

from maps import shapes
from maps.editing.place_names import PLACES, names_for
from maps.model import ZONE_HEIGHT, ZONE_WIDTH, Link, Pair, Point, Zone, ZoneMap, pair

#: Half the thickness of a cave's walls.
ROCK = 8

#: A zone's column and row.
Cell = tuple[int, int]


def uneven_grid(
    columns: int,
    rows: int,
    chance: random.Random,
    size: Point = (ZONE_WIDTH, ZONE_HEIGHT),
    stagger: float = 0,
) -> dict[Cell, shapely.Polygon]:
    """Rows are shifted left and right in turn by the `stagger`, which is a share of a zone."""

    def site(x: int, y: int) -> Point:
        across, down = (chance.uniform(0.27, 0.73) for _n in range(2))
        across += stagger if y % 2 else -stagger
        return (x + across) * size[0], (y + down) * size[1]

    cells = [(x, y) for y in range(rows) for x in range(columns)]
    frame = shapely.box(0, 0, columns * size[0], rows * size[1])
    return dict(zip(cells, shapes.voronoi([site(*cell) for cell in cells], frame), strict=True))


class NewMap:
    """A map in the making. A zone's `kind` is its terrain, and picks its name."""

    def __init__(self, areas: Mapping[Cell, shapely.Polygon], chance: random.Random) -> None:
        self.chance = chance
        self.columns, self.rows = max(x for x, _y in areas) + 1, max(y for _x, y in areas) + 1
        self.cell = {str(n): cell for n, cell in enumerate(areas, start=1)}
        self._keys = {cell: key for key, cell in self.cell.items()}
        self.zones = {
            key: shapes.shaped(Zone(id=key), areas[cell]) for key, cell in self.cell.items()
        }
        touching = shapes.borders(ZoneMap(zones=tuple(self.zones.values())))
        self.links = {(a, b): Link(a=a, b=b) for a, b in touching}
        self.border_length = {key: shapely.LineString(b[0]).length for key, b in touching.items()}
        self.borders = touching
        self.kind = dict.fromkeys(self.zones, "forest")

    def at(self, x: int, y: int) -> str:
        return self._keys[x, y]

    def graph(self) -> "nx.Graph[str]":
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self.zones)
        graph.add_edges_from(self.links)
        return graph

    def scatter(self, kind: str, share: float, over: str) -> None:
        for key in self.zones:
            if self.kind[key] == over and self.chance.random() < share:
                self.kind[key] = kind

    def way_between(self, a: str, b: str, avoided: Collection[str] = ()) -> list[str]:
        """A way that wanders a little, keeps to wide borders, and goes round some zones."""
        graph = self.graph()
        for key in self.links:
            cost = (60 / self.border_length[key]) ** 3 + 50 * sum(end in avoided for end in key)
            graph.edges[key]["weight"] = self.chance.uniform(1, 2) + cost
        return list(nx.shortest_path(graph, a, b, weight="weight"))

    def change_zone(self, key: str, **changes: object) -> None:
        self.zones[key] = self.zones[key].but(**changes)

    def change(self, key: Pair, **changes: object) -> None:
        self.links[key] = self.links[key].but(**changes)

    def links_for_barriers(self, keys: list[Pair]) -> list[Pair]:
        """Some links to put barriers on, with borders long enough to show them."""
        wide = [key for key in keys if self.border_length[key] > 45] or keys
        return self.chance.sample(wide, min(len(wide), max(2, len(self.zones) // 9)))

    def wall_off(self, keys: list[Pair], share: float) -> None:
        """Remove some of these links, but none that the map needs to stay in one piece."""
        graph, optional = self.graph(), set(keys)
        for key in self.links:
            weight = self.chance.uniform(0.5, 1) / self.border_length[key]
            graph.edges[key]["weight"] = weight + 1 if key in optional else weight
        needed = {pair(a, b) for a, b in nx.minimum_spanning_tree(graph).edges}
        for key in keys:
            if key not in needed and (self.chance.random() < share or self.border_length[key] < 40):
                del self.links[key]

    def thicken_walls(self) -> None:
        """Leave solid rock where zones have no link, but never cut a link's border away."""
        walls = {key: shapely.MultiLineString(line) for key, line in self.borders.items()}
        rock = shapely.unary_union(
            [line.buffer(ROCK, quad_segs=3) for key, line in walls.items() if key not in self.links]
        )
        ways = shapely.unary_union(
            [walls[key].centroid.buffer(2 * ROCK, quad_segs=3) for key in self.links]
        )
        rock = rock.difference(ways)
        for key, zone in self.zones.items():
            self.zones[key] = shapes.shaped(
                zone, shapes.without_slivers(shapes.polygon(zone).difference(rock))
            )

    def named(self) -> ZoneMap:
        names = {kind: names_for(kind, self.chance) for kind in PLACES}
        zones = tuple(
            zone.but(name=zone.name or next(names[self.kind[key]]), terrain=self.kind[key])
            for key, zone in self.zones.items()
        )
        return ZoneMap(zones=zones, links=tuple(self.links.values()))
