"""A search that stops early must find what the search of the whole map finds."""

import pytest

from maps.editing.generator import generate
from maps.graph import ranges_from, ranges_within, route_to, routes_from


@pytest.mark.parametrize("style", ["river", "forest"])
def test_one_route_and_one_range_agree_with_those_to_every_zone(style):
    zone_map = generate(style, 9, 9, 1)
    raised = {link.pair: 3 for link in zone_map.links[::7]}
    for origin in (zone.id for zone in zone_map.zones[::20]):
        routes, ranges = routes_from(zone_map, origin, raised), ranges_from(zone_map, origin)
        for zone in zone_map.zones:
            assert route_to(zone_map, origin, zone.id, raised) == routes.get(zone.id)
        assert ranges_within(zone_map, origin, 2) == {z: n for z, n in ranges.items() if n <= 2}
