from typing import get_args

import networkx as nx
import pytest

from bosque.words.language import set_language
from maps.editing.generator import generate
from maps.edits import Style
from maps.graph import routes_from
from maps.shapes import polygon, touching, uncovered
from tests.maps.test_edits import assert_sound

WITH_HEIGHTS = ("ravine", "tree_village")
every_style = pytest.mark.parametrize("style", get_args(Style))


@every_style
@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 4), (4, 3), (6, 6), (8, 5), (13, 13)])
@pytest.mark.parametrize("seeds", [[0], pytest.param([1, 2], marks=pytest.mark.soak)])
def test_a_map_is_connected_and_named(style, size, seeds):
    for seed in seeds:
        zone_map = generate(style, *size, seed)
        count = len(zone_map.zones) if style in WITH_HEIGHTS else size[0] * size[1]
        assert_sound(zone_map)
        assert len(routes_from(zone_map, zone_map.zones[0].id)) == count
        assert len({zone.name for zone in zone_map.zones} - {""}) == count
        assert count == 1 or any(link.barrier for link in zone_map.links)


@every_style
@pytest.mark.parametrize("size", [(4, 3), (6, 6), (10, 8)])
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 10), marks=pytest.mark.soak)])
def test_the_starts_are_five_or_six_zones_apart_where_the_size_allows(style, size, seeds):
    for seed in seeds:
        zone_map = generate(style, *size, seed)
        graph = nx.Graph(link.pair for link in zone_map.links)
        apart = nx.shortest_path_length(graph, *zone_map.starts)
        most = widest_crossing(zone_map, graph) if style == "ravine" else nx.diameter(graph)
        assert min(5, most) <= apart <= 6


def widest_crossing(ravine, graph):
    rims = graph.subgraph(zone.id for zone in ravine.zones if zone.level >= 0 and not zone.over)
    west, east = nx.connected_components(rims)
    return max(nx.shortest_path_length(graph, a, b) for a in west for b in east)


@every_style
def test_a_seed_gives_one_map_with_names_in_either_language(style):
    english = generate(style, 5, 4, 7)
    assert english == generate(style, 5, 4, 7) != generate(style, 5, 4, 8)
    set_language("es")
    spanish = generate(style, 5, 4, 7)
    assert [zone.shape for zone in spanish.zones] == [zone.shape for zone in english.zones]
    assert [zone.name for zone in spanish.zones] != [zone.name for zone in english.zones]


def raised(zone_map, terrain):
    return [zone for zone in zone_map.zones if zone.over and zone.terrain == terrain]


def ends_of(zone_map, zone):
    links = (link for link in zone_map.links if zone.id in link.pair)
    return [zone_map.zone(link.starting_at(zone.id).b) for link in links]


@pytest.mark.parametrize("size", [(3, 2), (4, 3), (6, 6), (9, 11)])
def test_a_ravine_parts_the_sides_and_has_bridges_and_ways_down(size):
    for seed in range(3):
        zone_map = generate("ravine", *size, seed)
        floor = {zone.id for zone in zone_map.zones if zone.level < 0}
        bridges = raised(zone_map, "planks")
        assert len(bridges) >= size[1] // 3
        for bridge in bridges:
            assert (bridge.over in floor, [x.level for x in ends_of(zone_map, bridge)]) == (
                True,
                [0, 0],
            )
        ways = {link.way for link in zone_map.links if floor & set(link.pair)}
        assert ways == {None, "ladder", "stair"}
        graph = nx.Graph(link.pair for link in zone_map.links)
        assert nx.has_path(graph.subgraph(set(graph) - floor), *zone_map.starts)
        graph.remove_nodes_from(bridge.id for bridge in bridges)
        assert nx.is_connected(graph)
        assert not nx.has_path(graph.subgraph(set(graph) - floor), *zone_map.starts)


@pytest.mark.parametrize("size", [(1, 1), (4, 3), (6, 6), (9, 11)])
def test_a_village_is_one_piece_above_the_ground_with_two_ladders_at_least(size):
    for seed in range(3):
        zone_map = generate("tree_village", *size, seed)
        above = {zone.id for zone in zone_map.zones if zone.over}
        assert nx.is_connected(nx.Graph(list(touching(zone_map))).subgraph(above))
        ladders = [link for link in zone_map.links if len(above & set(link.pair)) == 1]
        assert len(ladders) >= 2 and {link.way for link in ladders} == {"ladder"}
        for walkway in raised(zone_map, "planks"):
            assert [end.terrain for end in ends_of(zone_map, walkway)].count("platform") == 2
        assert [start in above for start in zone_map.starts] == [True, False]
        ground = (zone for zone in zone_map.zones if not zone.over)
        assert all(uncovered(zone_map, x).area > polygon(x).area / 3 for x in ground)
