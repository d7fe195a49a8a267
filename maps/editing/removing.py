"""Taking zones off a map, and sharing out the ground that they leave."""

from collections.abc import Iterator, Sequence

import shapely
from shapely import Polygon

from maps import shapes
from maps.editing.drawing import left_without
from maps.editing.relink import relinked
from maps.model import Point, Zone, ZoneMap, pair
from maps.shapes import TOLERANCE, pieces, polygon, shaped, touching

#: With less of its outline among other zones, a gap is no hole: the map just ends sooner.
LEAST_SURROUNDED = 0.4
#: How finely a border is followed when the ground beside it is shared out.
STEP = 40.0
SEAM = 0.05


def without_zones(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    return relinked(zone_map, left_without(zone_map, zone_ids))


def with_ground_shared_out(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    """Without these zones, and with no hole. Whatever was walled off from them still is."""
    gone = [zone for zone in map(zone_map.zone, zone_ids) if not zone.over]
    rest = filled(zone_map, left_without(zone_map, zone_ids), gone)
    walled = {
        key
        for ends in touching(zone_map)
        if not zone_map.link(*ends) and any(zone.id in ends for zone in gone)
        for key in ends
    }
    result = relinked(zone_map, rest)
    opened = {key for key in touching(result) if walled & set(key) and not zone_map.link(*key)}
    return result.but(links=tuple(link for link in result.links if link.pair not in opened))


def filled(old: ZoneMap, rest: ZoneMap, gone: Sequence[Zone]) -> ZoneMap:
    """The rest of a map, with its ground grown over where these zones were."""
    whole = shapely.unary_union([shapes.grown(polygon(zone), SEAM) for zone in gone])
    for gap in pieces(whole):
        around = shapes.ground_meeting(rest, gap, TOLERANCE)
        beside = shapely.unary_union([polygon(zone) for zone in around]).buffer(TOLERANCE)
        if gap.boundary.intersection(beside).length >= LEAST_SURROUNDED * gap.length:
            there = [zone for zone in gone if polygon(zone).intersects(gap)]
            for heir, share in _shares(gap, _heirs(old, there, around)):
                rest = with_zone_grown(rest, heir, share)
    return rest


def _heirs(zone_map: ZoneMap, gone: Sequence[Zone], around: Sequence[Zone]) -> list[Zone]:
    """The neighbours that are most like what is gone: linked to it, and at its level."""

    def likeness(zone: Zone) -> tuple[bool, bool, bool]:
        beside = [each for each in gone if pair(each.id, zone.id) in touching(zone_map)]
        is_linked = any(zone_map.link(each.id, zone.id) for each in beside)
        return bool(beside), is_linked, any(each.level == zone.level for each in beside)

    best = max(map(likeness, around))
    return [zone for zone in around if likeness(zone) == best]


def _shares(gap: Polygon, heirs: Sequence[Zone]) -> Iterator[tuple[Zone, shapely.Geometry]]:
    """Each part of the gap goes to the zone that is nearest to it."""
    owners = {site: zone.id for zone in heirs for site in _sites_along(zone, gap)}
    if not owners:
        return
    cells = shapes.voronoi(list(owners), gap.envelope.buffer(STEP))
    for zone in heirs:
        own = [cell for cell, key in zip(cells, owners.values(), strict=True) if key == zone.id]
        yield zone, shapely.unary_union(own).intersection(gap)


def _sites_along(zone: Zone, gap: Polygon) -> Iterator[Point]:
    shared = shapely.line_merge(gap.boundary.intersection(polygon(zone).buffer(TOLERANCE)))
    for run in shapely.get_parts(shared):
        count = round(run.length / STEP) or 1
        for n in range(count):
            spot = run.interpolate((n + 0.5) / count, normalized=True)
            yield round(spot.x, 1), round(spot.y, 1)


def with_zone_grown(zone_map: ZoneMap, zone: Zone, more: shapely.Geometry) -> ZoneMap:
    """The zone takes what it can reach of this free ground."""
    both = shapely.unary_union([polygon(zone), more])
    closed = shapes.grown(shapes.grown(both, TOLERANCE / 2), -TOLERANCE / 2).union(both)
    others = [polygon(z) for z in shapes.ground_meeting(zone_map, closed) if z.id != zone.id]
    parts = pieces(closed.difference(shapely.unary_union(others)).union(polygon(zone)))
    whole = max(parts, key=lambda part: part.intersection(polygon(zone)).area)
    return zone_map.with_zones([shaped(zone, whole)])
