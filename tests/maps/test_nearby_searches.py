"""A search that stops early must find what the search of the whole map finds."""

import pytest

from maps.editing.generator import generate
from maps.graph import ranges_from, route_to, routes_from, zones_in_range


@pytest.mark.parametrize("style", ["river", "forest"])
def test_one_route_and_one_range_agree_with_those_to_every_zone(style):
    zone_map = generate(style, 9, 9, 1)
    raised = {link.pair: 3 for link in zone_map.links[::7]}
    for origin in (zone.id for zone in zone_map.zones[::20]):
        routes, ranges = routes_from(zone_map, origin, raised), ranges_from(zone_map, origin)
        for zone in zone_map.zones:
            assert route_to(zone_map, origin, zone.id, raised) == routes.get(zone.id)
        assert zones_in_range(zone_map, origin, 2) == {z for z, far in ranges.items() if far <= 2}
