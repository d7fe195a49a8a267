"""The geometry of zones that lie over others."""

import pytest
import shapely

from bosque import FileError
from maps import Link, Zone, ZoneMap
from maps.checks import checked
from maps.shapes import border, polygon, touching, uncovered, zone_at, zones_at
from maps.spans import span_between


def box(left, top, right, bottom):
    return ((left, top), (right, top), (right, bottom), (left, bottom))


WEST = Zone(id="west", shape=box(0, 0, 200, 300))
RIVER = Zone(id="river", shape=box(200, 0, 400, 300), level=-2, terrain="water")
EAST = Zone(id="east", shape=box(400, 0, 600, 300))
BRIDGE = Zone(id="bridge", shape=box(185, 100, 415, 160), over="river", terrain="planks")
LOOKOUT = Zone(id="lookout", shape=box(100, 20, 200, 90), over="west", level=1, terrain="platform")
RAVINE = ZoneMap(zones=(WEST, RIVER, EAST, BRIDGE, LOOKOUT))


def test_a_bridge_borders_the_rims_and_nothing_beneath_it():
    assert set(touching(RAVINE)) == {
        ("river", "west"),
        ("east", "river"),
        ("bridge", "west"),
        ("bridge", "east"),
    }
    (run,) = border(RAVINE, ("bridge", "west"))
    assert polygon(BRIDGE).boundary.buffer(0.1).contains(shapely.LineString(run))


def test_bridges_that_cross_at_different_levels_do_not_meet():
    across = Zone(id="across", shape=box(280, 0, 330, 300), over="river", level=1)
    assert ("across", "bridge") not in touching(RAVINE.with_zones([across]))
    assert ("across", "bridge") in touching(RAVINE.with_zones([across.but(level=0)]))


def test_the_zone_on_top_is_found_first_and_the_one_beneath_stays_whole():
    assert zones_at(RAVINE, (300, 130)) == [BRIDGE, RIVER]
    assert zone_at(RAVINE, (300, 200)) == RIVER
    assert uncovered(RAVINE, RIVER).area == 200 * (300 - 60)


def test_a_ladder_runs_from_a_platform_to_ground_that_shows():
    top, foot = span_between(LOOKOUT, WEST)
    assert (zone_at(RAVINE, top), zone_at(RAVINE, foot)) == (LOOKOUT, WEST)
    assert span_between(WEST, LOOKOUT) == (foot, top)


@pytest.mark.parametrize("river_is_linked", [True, False])
def test_a_scenario_with_no_shapes_has_its_bridge_across_the_river(river_is_linked):
    ends = [("west", "bridge"), ("bridge", "east"), ("west", "lookout")]
    if river_is_linked:
        ends += [("west", "river"), ("river", "east")]
    links = tuple(Link(a=a, b=b) for a, b in ends)
    bare = ZoneMap(zones=tuple(zone.but(shape=()) for zone in RAVINE.zones), links=links)
    laid = checked(bare, FileError)
    assert set(touching(laid)) == set(touching(RAVINE))
    assert laid.links == links
    for zone in (laid.zone("bridge"), laid.zone("lookout")):
        beneath = laid.zone(zone.over)
        assert zones_at(laid, polygon(zone).centroid.coords[0]) == [zone, beneath]
        assert uncovered(laid, beneath).area > polygon(beneath).area / 2
