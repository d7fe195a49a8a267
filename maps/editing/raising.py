"""Edits that put a zone over others, or change its height. Each returns a new map."""

from collections.abc import Sequence
from typing import Literal

import shapely
from shapely import LineString, Polygon

from bosque import RuleError
from maps import shapes
from maps.editing import decks
from maps.editing.drawing import INSIDE, in_pieces, no_room, too_little_of, with_zone
from maps.editing.layers import clear_of, level_above, lifted, most_beneath, raised_at, share_over
from maps.editing.layout import laid_out
from maps.editing.relink import relinked, unused_ids, with_new_borders_linked
from maps.editing.removing import filled, with_zone_grown
from maps.model import Climb, Link, Point, Zone, ZoneMap, pair
from maps.shapes import is_roomy, polygon, shaped
from maps.translation import _

RaisedKind = Literal["bridge", "platform", "bough"]


def outline_of(kind: RaisedKind, start: Point, end: Point) -> Polygon:
    """What a drag draws, before it is fitted to the map."""
    if kind == "platform":
        return decks.platform_in(start, end)
    return decks.bridge([start, end]) if kind == "bridge" else decks.bough(start, end)


def with_raised_zone(
    zone_map: ZoneMap, kind: RaisedKind, start: Point, end: Point, name: str = ""
) -> ZoneMap:
    shape = outline_of(kind, start, end)
    if not is_roomy(shape):
        raise RuleError(_("That is too small for a zone."))
    ground = most_beneath(shape, shapes.ground_meeting(zone_map, shape))
    if ground is None:
        raise RuleError(_("Draw it over other zones."))
    zone = Zone(id=next(unused_ids(zone_map)), name=name)
    if kind == "bridge":
        return _with_bridge(zone_map, zone.but(terrain="planks"), start, end, ground)
    if kind == "bough":
        trunk = shapes.zone_at(zone_map, start) or ground
        level = max(trunk.level if trunk.over else level_above(trunk), level_above(ground))
        bough = zone.but(terrain="forest", level=level, over=ground.id)
        return _put_up(zone_map, bough, shape, [trunk], "rope")
    holding = (z for z in shapes.zones_meeting(zone_map, shape) if share_over(shape, [z]) > INSIDE)
    beneath = max([ground, *holding], key=shapes.stacking)
    platform = zone.but(terrain="platform", level=level_above(beneath), over=beneath.id)
    return _put_up(zone_map, platform, shape, [beneath], "ladder")


def _with_bridge(zone_map: ZoneMap, zone: Zone, start: Point, end: Point, ground: Zone) -> ZoneMap:
    """It is level with its lower end, or goes up by steps if nothing that it crosses is lower."""
    ends = [found for at in (start, end) if (found := shapes.zone_at(zone_map, at))]
    shape = decks.bridge(_between_footings(ends, start, end))
    met = shapes.ground_meeting(zone_map, shape)
    level = min((each.level for each in ends), default=ground.level)
    beneath = most_beneath(shape, (each for each in met if each.level < level))
    if beneath is None:
        beneath = most_beneath(shape, (each for each in met if each not in ends))
        if beneath is None and share_over(shape, met) < 0.5:
            # Across a hole in the map there is nothing to lie over.
            return with_zone(zone_map, shapes.points_of(shape.exterior), zone.name, "planks", level)
        beneath = beneath or ground
        level = level_above(beneath)
    return _put_up(zone_map, zone.but(level=level, over=beneath.id), shape, ends, "stair")


def _between_footings(ends: Sequence[Zone], start: Point, end: Point) -> Sequence[Point]:
    """A drag from deep in one rim to deep in the other makes a bridge from brink to brink."""
    inland = shapely.unary_union([polygon(zone).buffer(-decks.FOOTING) for zone in ends])
    runs = shapely.get_parts(LineString([start, end]).difference(inland))
    span = max(runs, key=lambda run: run.length, default=LineString())
    return shapes.points_of(span) if span.length > decks.BRIDGE_WIDTH else [start, end]


def _put_up(
    zone_map: ZoneMap, zone: Zone, shape: Polygon, ends: Sequence[Zone], way: Climb
) -> ZoneMap:
    """The zone is linked to each of its ends, by that way where their levels differ."""
    decks_beside = [end for end in ends if end.over and end.id != zone.over]
    shape = clear_of(shape, [*raised_at(zone_map, zone.level), *decks_beside])
    if not is_roomy(shape):
        raise no_room()
    links = (
        Link(a=end.id, b=zone.id, way=None if end.level == zone.level else way) for end in ends
    )
    return relinked(zone_map, zone_map.with_zones([shaped(zone, shape)])).with_links(links)


def could_lie_over(zone_map: ZoneMap, zone: Zone) -> list[Zone]:
    """The zones beneath a raised one, or those beside a zone of the ground."""
    if not zone.over:
        near = shapes.ground_meeting(zone_map, polygon(zone), shapes.TOLERANCE)
        return [other for other in near if pair(zone.id, other.id) in shapes.touching(zone_map)]
    met = shapes.zones_meeting(zone_map, polygon(zone))
    lower = (other for other in met if shapes.stacking(other) < shapes.stacking(zone))
    beneath = [other for other in lower if other.id != zone.over and shapes.overlap(zone, other)]
    return [zone_map.zone(zone.over), *beneath]


def with_heights(
    zone_map: ZoneMap, zone_ids: Sequence[str], level: int | None, over: str | None
) -> ZoneMap:
    """What lies over these zones rises with them if it has to. An `over` of "" is the ground."""
    new = zone_map
    if level is not None:
        new = new.with_zones(new.zone(key).but(level=level) for key in zone_ids)
    if over is not None:
        for key in dict.fromkeys(zone_ids):
            new = _put_over(new, new.zone(key), new.zone(over)) if over else _put_down(new, key)
    for zone in map(new.zone, zone_ids):
        is_too_low = zone.over and zone.level <= new.zone(zone.over).level
        if level is not None and is_too_low and zone.over not in zone_ids:
            raise RuleError(_("A zone is at least a level above the one beneath it."))
    return with_new_borders_linked(zone_map, lifted(new))


def _put_over(zone_map: ZoneMap, zone: Zone, beneath: Zone) -> ZoneMap:
    """A zone that leaves the ground leaves no hole: the one beneath runs on under it.

    One that is nowhere near is laid out anew, as if its scenario had given it no shape.
    """
    lowest = beneath
    while lowest.id != zone.id and lowest.over:
        lowest = zone_map.zone(lowest.over)
    if lowest.id == zone.id:
        raise RuleError(_("A zone can't lie over itself, or over one that lies over it."))
    raised = zone_map.with_zones([zone.but(over=beneath.id)])
    if not zone.over and pair(zone.id, lowest.id) in shapes.touching(zone_map):
        raised = with_zone_grown(raised, lowest, polygon(zone))
    elif not zone.over:
        raised = filled(zone_map, raised, [zone])
    if shapes.overlap(zone, raised.zone(beneath.id)):
        return raised
    return laid_out(raised.with_zones([zone.but(over=beneath.id, shape=(), holes=())]))


def _put_down(zone_map: ZoneMap, zone_id: str) -> ZoneMap:
    """It is carved out of the ground, which it may cut in two."""
    zone = zone_map.zone(zone_id)
    if not zone.over:
        return zone_map
    ids, changed, parents = unused_ids(zone_map), [zone.but(over=None)], {}
    for host in shapes.ground_meeting(zone_map, polygon(zone)):
        rest = shapes.pieces(polygon(host).difference(polygon(zone)))
        parts = [part for part in map(shapes.without_slivers, rest) if is_roomy(part)]
        if not parts:
            raise too_little_of(host)
        for piece in in_pieces(host, parts, ids):
            changed.append(piece)
            parents[piece.id] = [host.id]
    return relinked(zone_map, zone_map.with_zones(changed), parents)
