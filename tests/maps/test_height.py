import pytest

from bosque import FileError
from maps import Link, Zone, ZoneMap
from maps.checks import checked, for_players
from maps.graph import ranges_from, routes_from
from maps.height import edges_from, for_riders

RIVER, RIM = Zone(id="river", level=-2), Zone(id="rim")
BRIDGE = Zone(id="bridge", over="river")


def test_g_2_a_bridge_is_at_range_1_of_the_river_with_no_way_down():
    ravine = ZoneMap(zones=(RIVER, BRIDGE))
    assert ranges_from(ravine, "river") == {"river": 0, "bridge": 1}
    assert list(routes_from(ravine, "bridge")) == ["bridge"]
    assert (edges_from(ravine, "bridge"), edges_from(ravine, "river")) == (["river"], [])


@pytest.mark.parametrize(
    ("link", "is_an_edge"),
    [
        ({}, True),
        ({"passable": False}, True),
        ({"way": "rope"}, True),
        ({"way": "ladder"}, False),
        ({"way": "stair"}, False),
        ({"door": "open"}, False),
        ({"blocks_sight": True}, False),
    ],
)
def test_g_3_which_links_have_an_edge(link, is_an_edge):
    cliff = ZoneMap(zones=(RIVER, RIM), links=(Link(a="river", b="rim", **link),))
    assert edges_from(cliff, "rim") == (["river"] if is_an_edge else [])
    assert edges_from(cliff, "river") == []


@pytest.mark.parametrize(("way", "can_ride"), [("ladder", False), ("rope", False), ("stair", True)])
def test_g_4_nobody_rides_a_ladder_or_a_rope(way, can_ride):
    cliff = ZoneMap(zones=(RIVER, RIM), links=(Link(a="river", b="rim", way=way),))
    assert ("rim" in routes_from(for_riders(cliff), "river")) == can_ride


@pytest.mark.parametrize(
    ("bridge", "cause"),
    [
        (BRIDGE.but(over="rivr"), r"over: .*“rivr”"),
        (BRIDGE.but(level=-2), "level: .*a level above"),
    ],
)
def test_a_zone_must_lie_over_a_lower_one(bridge, cause):
    with pytest.raises(FileError, match=cause):
        checked(ZoneMap(zones=(RIVER, bridge)), FileError)


def test_the_players_map_names_no_hidden_zone_beneath():
    ravine = ZoneMap(zones=(RIVER.but(hidden=True), BRIDGE))
    assert [zone.over for zone in for_players(ravine).zones] == [None]
