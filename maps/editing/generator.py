"""Seeded maps with organic zones: a forest, a river crossing, a ruin or a cave."""

import math
import random
from collections.abc import Callable, Collection

import networkx as nx
import shapely

from maps import shapes
from maps.editing.place_names import PLACES, names_for
from maps.graph import ranges_from
from maps.model import ZONE_HEIGHT, ZONE_WIDTH, Link, Pair, Point, Zone, ZoneMap, pair
from maps.terrain import Style
from maps.translation import _

#: EB-3: how many zones the source puts between the two sides.
USUAL_DISTANCES = (5, 6)
MOST_STARTS_TRIED = 40
#: Half the thickness of a cave's walls.
ROCK = 8


class _NewMap:
    """A map in the making. A zone's `kind` is its terrain, and picks its name."""

    def __init__(self, columns: int, rows: int, chance: random.Random) -> None:
        self.columns, self.rows, self.chance = columns, rows, chance
        self.cell = {str(y * columns + x + 1): (x, y) for y in range(rows) for x in range(columns)}
        frame = shapely.box(0, 0, columns * ZONE_WIDTH, rows * ZONE_HEIGHT)
        cells = shapes.voronoi([self._site(x, y) for x, y in self.cell.values()], frame)
        self.zones = {
            key: shapes.shaped(Zone(id=key), shape)
            for key, shape in zip(self.cell, cells, strict=True)
        }
        touching = shapes.borders(ZoneMap(zones=tuple(self.zones.values())))
        self.links = {(a, b): Link(a=a, b=b) for a, b in touching}
        self.border_length = {key: shapely.LineString(b[0]).length for key, b in touching.items()}
        self.borders = touching
        self.kind = dict.fromkeys(self.zones, "forest")

    def _site(self, x: int, y: int) -> Point:
        across, down = (self.chance.uniform(0.27, 0.73) for _n in range(2))
        return (x + across) * ZONE_WIDTH, (y + down) * ZONE_HEIGHT

    def at(self, x: int, y: int) -> str:
        return str(y * self.columns + x + 1)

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


def _forest(new_map: _NewMap) -> None:
    west, east = (
        new_map.chance.randint(new_map.rows // 4, new_map.rows * 2 // 3) for _n in range(2)
    )
    road = new_map.way_between(new_map.at(0, west), new_map.at(new_map.columns - 1, east))
    new_map.kind |= dict.fromkeys(road, "path")
    for kind, share in (("clearing", 0.28), ("rock", 0.09), ("water", 0.06)):
        new_map.scatter(kind, share, over="forest")
    off_road = [key for key in new_map.links if {new_map.kind[end] for end in key} != {"path"}]
    for key in new_map.links_for_barriers(off_road or list(new_map.links)):
        kinds = {new_map.kind[end] for end in key}
        if "rock" in kinds:
            new_map.change(key, barrier=3, name=_("Steep rock"))
        else:
            if "water" in kinds:
                name = _("Mud")
            else:
                name = new_map.chance.choice([_("Thorns"), _("Fallen trunk")])
            new_map.change(key, barrier=new_map.chance.choice([1, 2]), name=name)


def _river(new_map: _NewMap) -> None:
    middle = new_map.columns // 2
    source, mouth = (max(0, middle - new_map.chance.randrange(2)) for _n in range(2))
    river = new_map.way_between(new_map.at(source, 0), new_map.at(mouth, new_map.rows - 1))
    ford = river[len(river) // 2]
    row = new_map.cell[ford][1]
    for edge in (0, new_map.columns - 1):
        new_map.kind |= dict.fromkeys(
            new_map.way_between(new_map.at(edge, row), ford, river), "path"
        )
    new_map.kind |= dict.fromkeys(river, "water")
    new_map.zones[ford] = new_map.zones[ford].but(name=_("The Ford"))
    banks = [(a, b) for a, b in new_map.links if (a in river) != (b in river)]
    for key in banks:
        for end in key:
            if new_map.kind[end] == "forest" and new_map.chance.random() < 0.4:
                new_map.kind[end] = "clearing"
        if ford not in key:
            new_map.change(key, barrier=2)
    new_map.scatter("rock", 0.1, over="forest")
    if all(ford in key for key in banks):
        for key in new_map.links_for_barriers(list(new_map.links)):
            new_map.change(key, barrier=1)


def _ruin(new_map: _NewMap) -> None:
    for zone, (x, y) in new_map.cell.items():
        off_centre = math.hypot((x + 0.5) / new_map.columns - 0.5, (y + 0.5) / new_map.rows - 0.5)
        new_map.kind[zone] = (
            "ruin" if off_centre < 0.38 else new_map.chance.choice(["forest", "clearing"])
        )
    outer = [
        (a, b)
        for a, b in new_map.links
        if (new_map.kind[a] == "ruin") != (new_map.kind[b] == "ruin")
    ]
    new_map.wall_off(outer, 0.75)
    gaps = [key for key in outer if key in new_map.links]
    for key in gaps[1:]:
        new_map.change(key, barrier=new_map.chance.choice([2, 3]), name=_("Broken wall"))
    inner = [key for key in new_map.links if {new_map.kind[end] for end in key} == {"ruin"}]
    for key in new_map.links_for_barriers(inner or list(new_map.links))[: max(1, len(inner) // 8)]:
        new_map.change(key, barrier=1, door="shut")


def _cave(new_map: _NewMap) -> None:
    new_map.kind = dict.fromkeys(new_map.zones, "tunnel")
    new_map.scatter("water", 0.1, over="tunnel")
    new_map.scatter("rock", 0.16, over="tunnel")
    new_map.wall_off(list(new_map.links), 0.7)
    new_map.thicken_walls()
    for zone in new_map.zones.values():
        new_map.zones[zone.id] = zone.but(
            light=new_map.chance.choice(["poor", "poor", "poor", "dark"])
        )
    for key in new_map.links_for_barriers(list(new_map.links)):
        if new_map.chance.random() < 0.4:
            new_map.change(key, barrier=3, barrier_back=1, name=_("Drop"))
        else:
            new_map.change(key, barrier=new_map.chance.choice([1, 2]), name=_("Rockfall"))


_STYLES: dict[Style, Callable[[_NewMap], None]] = {
    "forest": _forest,
    "river": _river,
    "ruin": _ruin,
    "cave": _cave,
}


def generate(style: Style, columns: int, rows: int, seed: int) -> ZoneMap:
    chance = random.Random(f"{style}/{columns}/{rows}/{seed}")
    new_map = _NewMap(columns, rows, chance)
    _STYLES[style](new_map)
    names = {kind: names_for(kind, chance) for kind in PLACES}
    zones = tuple(
        zone.but(name=zone.name or next(names[new_map.kind[key]]), terrain=new_map.kind[key])
        for key, zone in new_map.zones.items()
    )
    made = ZoneMap(zones=zones, links=tuple(new_map.links.values()))
    return made.but(starts=_starts(made, new_map))


def _starts(zone_map: ZoneMap, new_map: _NewMap) -> tuple[str, str]:
    """Five or six zones apart, or as near as the map allows, and on either side of its middle."""

    def off_middle(key: str, side: int) -> float:
        x, y = new_map.cell[key]
        across = x - (new_map.columns - 1) / 2 - side * min(2.5, new_map.columns / 2)
        penalty = 3 if new_map.kind[key] == "water" else 0
        return abs(across) + 0.4 * abs(y - (new_map.rows - 1) / 2) + penalty

    def faults(a: str, b: str) -> tuple[int, int, float]:
        steps = walks[a][b]
        distances = (steps, ranges_from(zone_map, a).get(b, steps))
        misses = [min(abs(each - usual) for usual in USUAL_DISTANCES) for each in distances]
        return misses[0], misses[1], off_middle(a, -1) + off_middle(b, +1)

    west = sorted(new_map.zones, key=lambda key: off_middle(key, -1))[:MOST_STARTS_TRIED]
    graph = new_map.graph()
    walks = {a: nx.single_source_shortest_path_length(graph, a) for a in west}
    return min(((a, b) for a in west for b in new_map.zones), key=lambda ends: faults(*ends))
