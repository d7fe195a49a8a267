"""Where a link is drawn: its walls and doors along a border, or its way between two zones."""

from collections.abc import Sequence

import shapely
from shapely import LineString
from shapely.ops import nearest_points

from maps.label_space import free_space
from maps.model import Link, Pair, Point, Zone, ZoneMap, per_layout
from maps.shapes import Border, border, overlap, points_of, polygon, stacking, zones_meeting

#: How far from its border a wall or a door is still drawn.
REACH = 12.0
#: How far out from a raised zone the foot of its ladder stands.
LADDER_LEAN = 26.0


def open_border(zone_map: ZoneMap, key: Pair) -> Border:
    """The part of a border that no bridge passes over, longest first. Its signs stand there."""
    whole, top = border(zone_map, key), max(stacking(zone_map.zone(end)) for end in key)
    if not (whole and has_raised_zones(zone_map)):
        return whole
    lines = shapely.MultiLineString(whole)
    above = [polygon(z) for z in zones_meeting(zone_map, lines) if stacking(z) > top]
    if not above:
        return whole
    parts = shapely.get_parts(lines.difference(shapely.union_all(above).buffer(REACH)))
    runs = sorted((run for run in parts if run.length > REACH), key=lambda run: -run.length)
    return tuple(map(points_of, runs)) or whole


@per_layout
def has_raised_zones(zone_map: ZoneMap) -> bool:
    return any(zone.over for zone in zone_map.zones)


def stretches_on(runs: Border, link: Link) -> list[tuple[str, LineString]]:
    """Each with its kind, as far as it still lies on the border: zones may have moved since."""
    if not (link.stretches and runs):
        return []
    near = shapely.MultiLineString(runs).buffer(REACH)
    return [
        (stretch.kind, line)
        for stretch in link.stretches
        for line in shapely.get_parts(LineString(stretch.line).intersection(near))
        if isinstance(line, LineString) and line.length
    ]


def zones_over_either(zone_map: ZoneMap, a: Zone, b: Zone) -> tuple[Zone, ...]:
    """The other raised zones there, which a way down from one to the other has to keep clear of."""
    if not (a.over or b.over):
        return ()
    lower, upper = sorted((a, b), key=stacking)
    near = zones_meeting(zone_map, polygon(upper), 2 * LADDER_LEAN)
    return tuple(z for z in near if stacking(z) > stacking(lower) and z.id != upper.id)


def span_between(a: Zone, b: Zone, in_the_way: Sequence[Zone] = ()) -> tuple[Point, Point]:
    """From just inside one zone to just inside the other."""
    if (a.over or b.over) and overlap(a, b):
        is_down = stacking(a) > stacking(b)
        top, foot = _way_down(a, b, in_the_way) if is_down else _way_down(b, a, in_the_way)
        return (top, foot) if is_down else (foot, top)

    def end_in(zone: Zone, other: Zone) -> Point:
        inner = polygon(zone).buffer(-REACH) or polygon(zone)
        spot = nearest_points(inner, shapely.Point(free_space(other).centre))[0]
        return spot.x, spot.y

    return end_in(a, b), end_in(b, a)


def _way_down(upper: Zone, lower: Zone, in_the_way: Sequence[Zone]) -> tuple[Point, Point]:
    """From a raised zone's edge to ground that shows beside it, on its south side if it can be."""
    deck, covered = (
        polygon(upper),
        shapely.union_all([polygon(z).buffer(LADDER_LEAN * 0.75) for z in in_the_way]),
    )
    ground = polygon(lower).difference(covered) or polygon(lower)
    clear = (ground.buffer(-REACH / 2).difference(deck.buffer(lean)) for lean in (LADDER_LEAN, 0))
    left, _top, right, bottom = deck.bounds
    south = shapely.Point(left + 0.75 * (right - left), bottom)
    foot = nearest_points(next(filter(None, clear), ground), south)[0]
    top = nearest_points(deck.buffer(-REACH / 2).difference(covered) or deck, foot)[0]
    # A zone that is wholly covered has no ground to lean towards.
    foot = foot if foot.distance(top) > 1 else shapely.Point(top.x, top.y + LADDER_LEAN)
    return (top.x, top.y), (foot.x, foot.y)
