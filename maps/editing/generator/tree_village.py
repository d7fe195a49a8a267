"""A village in the trees: platforms joined by walkways, with a whole forest beneath them."""

import math
import random
from itertools import combinations

import networkx as nx
import shapely

from maps import shapes
from maps.editing import decks
from maps.editing.generator.new_map import NewMap, uneven_grid
from maps.editing.generator.starts import with_starts
from maps.editing.place_names import names_for
from maps.editing.raising import with_heights, with_raised_zone
from maps.model import Point, Zone, ZoneMap
from maps.translation import _

#: The ground has few zones, and large ones, to leave room beside what lies over them.
GROUND_SIZE = (270.0, 250.0)
PLATFORM_SIZE, HALL_SIZE = 68.0, 80.0
MOST_PLATFORMS = 12
PLATFORMS_A_LADDER = 3


def tree_village(columns: int, rows: int, chance: random.Random) -> ZoneMap:
    """The players begin up in the village, and the other side on the ground to its east."""
    grid = uneven_grid(max(columns - 1, 2), math.ceil(rows / 2), chance, GROUND_SIZE, stagger=0.22)
    new_map = NewMap(grid, chance)
    trees = _trees(new_map)
    _lay_the_ground(new_map, trees)
    made = _with_platforms(new_map.named(), trees, chance)
    platforms = [zone for zone in made.zones if zone.over]
    made = _with_few_ladders(_with_walkways(made, platforms, chance), platforms)
    outside = [key for key in new_map.zones if key not in trees] or trees
    return with_starts(made, new_map, [zone.id for zone in platforms], outside)


def _trees(new_map: NewMap) -> list[str]:
    """The zones that have a platform. Each is beside an earlier one, and the hall's is first."""
    count = min(max(2, round(len(new_map.zones) * 0.42)), MOST_PLATFORMS)
    middle = ((new_map.columns - 2) // 2, (new_map.rows - 1) // 2)
    trees, graph = [new_map.at(*middle)], new_map.graph()

    def remoteness(key: str) -> float:
        return math.dist(new_map.cell[key], middle) + new_map.chance.uniform(0, 1.2)

    while len(trees) < count:
        beside = dict.fromkeys(key for tree in trees for key in graph[tree] if key not in trees)
        trees.append(min(beside, key=remoteness))
    return trees


def _lay_the_ground(new_map: NewMap, trees: list[str]) -> None:
    """A path comes from the east to the nearest tree."""
    chance = new_map.chance
    new_map.scatter("clearing", 0.2, over="forest")
    new_map.kind |= {key: "clearing" for key in trees if chance.random() < 0.35}
    gate = new_map.at(new_map.columns - 1, chance.randrange(new_map.rows))
    nearest = max(trees, key=lambda key: shapes.polygon(new_map.zones[key]).centroid.x)
    new_map.kind |= dict.fromkeys(new_map.way_between(gate, nearest, trees), "path")
    wooded = [key for key in new_map.links if "forest" in (new_map.kind[end] for end in key)]
    for border in new_map.links_for_barriers(wooded):
        new_map.change(border, barrier=chance.choice([1, 2]), name=_("Thorns"))
    for key in new_map.zones:
        if new_map.kind[key] == "forest" and chance.random() < 0.4:
            new_map.change_zone(key, cover="light")


def _with_platforms(made: ZoneMap, trees: list[str], chance: random.Random) -> ZoneMap:
    """The hall is a level above the rest."""
    names = names_for("platform", chance)
    for key in trees:
        is_the_hall = key == trees[0]
        size = HALL_SIZE if is_the_hall else PLATFORM_SIZE * chance.uniform(0.92, 1.08)
        corners = decks.platform_site(shapes.polygon(made.zone(key)), size)
        name = _("Council Tree") if is_the_hall else next(names)
        made = with_raised_zone(made, "platform", *corners, name=name)
        if is_the_hall:
            made = with_heights(made, [made.zones[-1].id], level=2, over=None)
    return made


def _middle(zone: Zone) -> Point:
    return shapes.points_of(shapes.polygon(zone).centroid)[0]


def _with_walkways(made: ZoneMap, platforms: list[Zone], chance: random.Random) -> ZoneMap:
    """The shortest that join every platform, and one more to make a ring if there is room."""
    graph: nx.Graph[str] = nx.Graph()
    for a, b in combinations(platforms, 2):
        graph.add_edge(a.id, b.id, weight=math.dist(_middle(a), _middle(b)))
    tree = nx.minimum_spanning_tree(graph)
    names = names_for("walkway", chance)

    def way(ends: tuple[str, str]) -> tuple[Point, Point]:
        return _middle(made.zone(ends[0])), _middle(made.zone(ends[1]))

    def is_clear(ends: tuple[str, str]) -> bool:
        decked = shapely.unary_union([shapes.polygon(made.zone(end)) for end in ends])
        line = shapely.LineString(way(ends)).difference(decked)
        near = shapes.zones_meeting(made, line, decks.BRIDGE_WIDTH * 0.6)
        is_short = line.length < GROUND_SIZE[0]
        return is_short and all(zone.id in ends for zone in near if zone.over)

    for ends in tree.edges:
        made = with_raised_zone(made, "bridge", *way(ends), name=next(names))
    rings = (ends for ends in graph.edges if nx.shortest_path_length(tree, *ends) > 2)
    for ends in sorted(filter(is_clear, rings), key=lambda x: graph.edges[x]["weight"])[:1]:
        made = with_raised_zone(made, "bridge", *way(ends), name=next(names))
    return made


def _with_few_ladders(made: ZoneMap, platforms: list[Zone]) -> ZoneMap:
    """Those that are kept are far apart, so that the village has more than one gate to hold.

    The steps up to the hall are ladders too, as nothing here is of stone.
    """
    outer = platforms[1:]
    kept = [max(outer, key=lambda zone: _middle(zone)[0])]
    while len(kept) < max(2, len(platforms) // PLATFORMS_A_LADDER):
        left = [zone for zone in outer if zone not in kept] or platforms[:1]
        kept.append(max(left, key=lambda z: min(math.dist(_middle(z), _middle(k)) for k in kept)))
    gone = [made.link(zone.id, zone.over) for zone in platforms if zone.over and zone not in kept]
    links = (link for link in made.links if link not in gone)
    return made.but(links=tuple(x.but(way="ladder") if x.way else x for x in links))
