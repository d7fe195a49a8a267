from typing import get_args

import networkx as nx
import pytest

from bosque.words.language import set_language
from maps.editing.generator import generate
from maps.edits import Style
from maps.graph import routes_from
from tests.maps.test_edits import assert_sound

pytestmark = pytest.mark.parametrize("style", get_args(Style))


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 4), (4, 3), (6, 6), (8, 5), (13, 13)])
@pytest.mark.parametrize("seeds", [[0], pytest.param([1, 2], marks=pytest.mark.soak)])
def test_a_map_is_connected_and_named(style, size, seeds):
    for seed in seeds:
        zone_map = generate(style, *size, seed)
        count = size[0] * size[1]
        assert_sound(zone_map)
        assert len(routes_from(zone_map, "1")) == count
        assert len({zone.name for zone in zone_map.zones} - {""}) == count
        assert count == 1 or any(link.barrier for link in zone_map.links)


@pytest.mark.parametrize("size", [(4, 3), (6, 6), (10, 8)])
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 10), marks=pytest.mark.soak)])
def test_the_starts_are_five_or_six_zones_apart_where_the_size_allows(style, size, seeds):
    for seed in seeds:
        zone_map = generate(style, *size, seed)
        graph = nx.Graph(link.pair for link in zone_map.links)
        apart = nx.shortest_path_length(graph, *zone_map.starts)
        assert min(5, nx.diameter(graph)) <= apart <= 6


def test_a_seed_gives_one_map_with_names_in_either_language(style):
    english = generate(style, 5, 4, 7)
    assert english == generate(style, 5, 4, 7) != generate(style, 5, 4, 8)
    set_language("es")
    spanish = generate(style, 5, 4, 7)
    assert [zone.shape for zone in spanish.zones] == [zone.shape for zone in english.zones]
    assert [zone.name for zone in spanish.zones] != [zone.name for zone in english.zones]
