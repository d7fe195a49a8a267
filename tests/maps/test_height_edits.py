"""G-1 and G-2 in the editor: levels, raised zones, and what every other edit does to them."""

import pytest
import shapely

from bosque import Table
from maps.editing.drawing import copied
from maps.shapes import polygon, touching, zone_at
from tests.maps.test_edits import assert_sound, box
from tests.scenes import do, elf, refused, scenario, seen


def banks(river=0, links=None, **more):
    """West, a river and east, each 200 wide and 300 deep, with an elf in the west."""
    zones = [
        {"id": "west", "shape": box(0, 0, 200, 300)},
        {"id": "river", "shape": box(200, 0, 400, 300), "level": river},
        {"id": "east", "shape": box(400, 0, 600, 300)},
    ]
    links = links or [{"a": "west", "b": "river"}, {"a": "river", "b": "east"}]
    return Table.new(scenario(elf(zone="west"), map={"zones": zones, "links": links}, **more))


@pytest.fixture
def ravine():
    """Zone 1 is a bridge, and zone 2 a platform in the west."""
    table = banks()
    do(table, "edit_zones", zones=["river"], level=-2)
    do(table, "add_raised_zone", start=(100, 200), end=(500, 200))
    do(table, "add_raised_zone", kind="platform", start=(30, 20), end=(130, 110))
    return table


def climb(table, a, b):
    """The barrier from one zone to another, and back."""
    link = table.state.map.link(a, b)
    return link.barrier_from(a), link.barrier_from(b)


def height(table, key):
    zone = table.state.map.zone(key)
    return zone.level, zone.over


def ways_from(table, key):
    return {link.starting_at(key).b for link in table.state.map.links if key in link.pair}


def ground(table):
    zones = table.state.map.zones
    return shapely.unary_union([polygon(zone) for zone in zones if not zone.over]).area


def test_g_1_a_level_is_2_up_and_1_down_and_a_ladder_1_and_0():
    table = banks()
    do(table, "edit_zones", zones=["river"], level=-2)
    assert climb(table, "river", "west") == climb(table, "river", "east") == (4, 2)
    for way, barriers in (
        ("ladder", (2, 0)),
        ("rope", (4, 2)),
        ("stair", (2, 0)),
        ("none", (4, 2)),
    ):
        do(table, "set_links", links=[("west", "river")], way=way)
        assert climb(table, "river", "west") == barriers
    do(table, "edit_zones", zones=["river"], level=0)
    assert all(link.is_plain for link in table.state.map.links)


def test_g_1_the_figures_are_house_rules():
    table = banks(options={"house": {"climb_up": 3, "climb_down": 0, "steps_up": 2}})
    do(table, "edit_zones", zones=["river"], level=1)
    do(table, "set_links", links=[("east", "river")], way="stair")
    assert (climb(table, "west", "river"), climb(table, "east", "river")) == ((3, 0), (2, 0))


def test_g_1_a_barrier_given_by_hand_stays_until_it_is_handed_back():
    table = banks()
    do(table, "set_links", links=[("west", "river")], barrier=0)
    do(table, "edit_zones", zones=["river"], level=-1)
    assert climb(table, "river", "west") == (0, 0)
    do(table, "set_links", links=[("west", "river")], by_hand=False)
    assert climb(table, "river", "west") == (2, 1)


def test_an_older_maps_hedge_and_door_outlast_any_change_of_level():
    hedge = {"a": "west", "b": "river", "barrier": 3}
    table = banks(links=[hedge, {"a": "river", "b": "east", "barrier": 1, "door": "shut"}])
    for level in (1, 2, 0):
        do(table, "edit_zones", zones=["river"], level=level)
        assert (climb(table, "west", "river"), climb(table, "east", "river")) == ((3, 3), (1, 1))


def test_g_1_a_scenarios_links_stay_as_listed():
    table = banks(river=-2)
    do(table, "set_links", links=[("west", "river")], secret=True)
    do(table, "edit_zones", zones=["east"], level=1)
    assert (climb(table, "river", "west"), climb(table, "river", "east")) == ((0, 0), (6, 3))


def test_one_drag_makes_a_bridge_from_brink_to_brink_that_dams_nothing(ravine):
    zone_map = ravine.state.map
    assert (height(ravine, "1"), ways_from(ravine, "1")) == ((0, "river"), {"west", "east"})
    assert zone_map.link("1", "west").is_plain
    assert polygon(zone_map.zone("1")).bounds == (186, 172, 414, 228)
    assert polygon(zone_map.zone("river")).area == 200 * 300


def test_a_platform_has_a_ladder_and_a_bough_a_rope(ravine):
    do(ravine, "add_raised_zone", kind="bough", start=(440, 50), end=(260, 50))
    assert (height(ravine, "2"), climb(ravine, "west", "2")) == ((1, "west"), (1, 0))
    assert (height(ravine, "3"), ways_from(ravine, "3")) == ((1, "river"), {"east"})
    assert [ravine.state.map.link(*x).way for x in (("2", "west"), ("3", "east"))] == [
        "ladder",
        "rope",
    ]


def test_a_bridge_over_level_ground_has_steps_at_its_ends():
    table = banks()
    do(table, "add_raised_zone", start=(100, 200), end=(500, 200))
    assert (height(table, "1"), ways_from(table, "1")) == ((1, "river"), {"west", "east"})
    assert climb(table, "west", "1") == climb(table, "east", "1") == (1, 0)


def test_a_bridge_between_platforms_is_at_their_level(ravine):
    do(ravine, "add_raised_zone", kind="platform", start=(470, 20), end=(570, 110))
    do(ravine, "add_raised_zone", start=(80, 65), end=(520, 65))
    assert (height(ravine, "4"), ways_from(ravine, "4")) == ((1, "river"), {"2", "3"})
    assert ("2", "4") in touching(ravine.state.map)


def test_g_2_a_zone_stays_above_the_one_beneath(ravine):
    refused(ravine, "a level above", "edit_zones", zones=["1"], level=-2)
    refused(ravine, "highest level", "edit_zones", zones=["west"], level=5)
    refused(ravine, "over itself", "edit_zones", zones=["river"], over="1")
    do(ravine, "edit_zones", zones=["river"], level=0)
    assert (height(ravine, "1"), climb(ravine, "west", "1")) == ((1, "river"), (2, 1))


def test_a_zone_put_down_dams_the_river_and_one_raised_leaves_no_hole(ravine):
    do(ravine, "edit_zones", zones=["1"], over="")
    assert (height(ravine, "1"), height(ravine, "3")) == ((0, None), (-2, None))
    assert climb(ravine, "3", "1") == (4, 2)
    do(ravine, "edit_zones", zones=["1"], over="river")
    assert (ground(ravine), climb(ravine, "3", "river")) == (pytest.approx(600 * 300), (0, 0))
    assert_sound(ravine.state.map)


def test_a_platform_goes_with_its_ground_and_its_ladder_with_it(ravine):
    do(ravine, "move_zones", zones=["2"], by=(430, 0))
    assert (height(ravine, "2"), ways_from(ravine, "2")) == ((1, "east"), {"east"})
    do(ravine, "move_zones", zones=["east"], by=(300, 0))
    assert (zone_at(ravine.state.map, (810, 65)).id, ways_from(ravine, "1")) == ("2", {"west"})


def test_cutting_the_ground_beneath_leaves_a_bridge_over_its_own_piece(ravine):
    do(ravine, "split_zones", stroke=[(200, 160), (400, 160)])
    assert (height(ravine, "1"), ways_from(ravine, "1")) == ((0, "3"), {"west", "east"})
    do(ravine, "merge_zones", zones=["river", "3"])
    assert height(ravine, "1") == (0, "river")
    refused(ravine, "with the ground", "merge_zones", zones=["1", "west"])


def test_a_bridge_is_cut_in_two_and_its_end_is_dragged(ravine):
    do(ravine, "split_zones", stroke=[(310, 165), (310, 235)])
    assert (ways_from(ravine, "1"), ways_from(ravine, "3")) == ({"west", "3"}, {"1", "east"})
    do(ravine, "drag_border", a="3", b="east", grab=(414, 200), to=(470, 200))
    assert (zone_at(ravine.state.map, (450, 200)).id, ground(ravine)) == ("3", 600 * 300)


def test_merging_zones_of_two_levels_moves_the_cliff(ravine):
    do(ravine, "merge_zones", zones=["west", "river"])
    assert (climb(ravine, "west", "east"), height(ravine, "1")) == ((0, 0), (1, "west"))


def test_an_island_drawn_beneath_a_bridge_is_at_the_rivers_level(ravine):
    do(ravine, "add_zone", shape=box(270, 150, 330, 250))
    assert (height(ravine, "3"), ways_from(ravine, "3")) == ((-2, None), {"river"})
    assert height(ravine, "1") == (0, "river")


def test_a_pasted_bridge_lies_over_what_is_beneath_it(ravine):
    zone_map = ravine.state.map
    do(ravine, "paste_zones", map=copied(zone_map, ["1"]), by=(0, -140))
    assert (height(ravine, "3"), ways_from(ravine, "3")) == ((0, "river"), {"west", "east"})
    do(ravine, "paste_zones", map=copied(zone_map, ["west", "2"]), by=(600, 0))
    assert (height(ravine, "5"), ways_from(ravine, "5")) == ((1, "4"), {"4"})


def test_whoever_is_on_a_deleted_bridge_is_put_beneath_it(ravine):
    do(ravine, "move_token", fighter="elf", to="1")
    do(ravine, "delete_zones", zones=["1"])
    assert (seen(ravine, "elf")["zone"], ground(ravine)) == ("river", 600 * 300)


def test_neighbours_take_a_deleted_zones_ground_unless_a_hole_is_wanted(ravine):
    do(ravine, "delete_zones", zones=["river"], fill=True)
    assert (ground(ravine), climb(ravine, "west", "east")) == (
        pytest.approx(600 * 300, 0.001),
        (0, 0),
    )
    assert_sound(ravine.state.map)
    ravine.undo()
    do(ravine, "delete_zones", zones=["river"])
    assert (height(ravine, "1"), ways_from(ravine, "1")) == ((0, None), {"west", "east"})


def test_taking_a_deleted_zones_ground_opens_no_wall():
    table = banks(links=[{"a": "west", "b": "river"}])
    do(table, "delete_zones", zones=["river"], fill=True)
    assert (list(touching(table.state.map)), table.state.map.links) == ([("east", "west")], ())


def test_deleting_the_end_of_a_map_only_shortens_it():
    table = banks()
    do(table, "delete_zones", zones=["east"], fill=True)
    assert ground(table) == 400 * 300
