"""Edits that change the shapes of zones. Each returns a new map, or raises RuleError."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

import shapely
from shapely import LineString, Polygon, affinity

from bosque import RuleError
from maps import shapes
from maps.editing.relink import relinked, unused_ids
from maps.model import ZONE_HEIGHT, ZONE_WIDTH, LeftOut, Link, Point, Zone, ZoneMap, pair
from maps.shapes import is_roomy, polygon, shaped
from maps.translation import _

#: A knife stroke that stops this short of an edge still cuts to it.
OVERSHOOT = 22.0
#: A zone that is dropped on others has to keep this much of itself.
LEAST_KEPT = 0.35


def _polygons_near(zone_map: ZoneMap, shape: Polygon) -> list[Polygon]:
    return [polygon(zone) for zone in shapes.zones_meeting(zone_map, shape, 4 * shapes.SNAP)]


def _no_room() -> RuleError:
    return RuleError(_("There is no room for a zone there."))


def with_grid(zone_map: ZoneMap, columns: int, rows: int, terrain: str) -> ZoneMap:
    """A grid with uneven corners, over the picture or to the right of the zones there are."""
    left, top, width, height = 0.0, 0.0, ZONE_WIDTH, ZONE_HEIGHT
    if drawn := shapes.bounds(zone_map):
        left, top = drawn[2], drawn[1]
    elif picture := zone_map.background:
        left, top = picture.x, picture.y
        width, height = picture.width / columns, picture.height / rows
    if not is_roomy(shapely.box(0, 0, width * 0.7, height * 0.7)):
        raise _no_room()
    chance = random.Random(f"{columns}x{rows}")

    def wobble(index: int, last: int) -> float:
        return index + (chance.uniform(-0.11, 0.11) if 0 < index < last else 0)

    corners = {
        (x, y): (left + wobble(x, columns) * width, top + wobble(y, rows) * height)
        for x in range(columns + 1)
        for y in range(rows + 1)
    }
    ids = unused_ids(zone_map)
    cells = (
        Polygon([corners[x, y], corners[x + 1, y], corners[x + 1, y + 1], corners[x, y + 1]])
        for y in range(rows)
        for x in range(columns)
    )
    zones = [shaped(Zone(id=next(ids), terrain=terrain), cell) for cell in cells]
    return relinked(zone_map, zone_map.with_zones(zones))


def with_zone(zone_map: ZoneMap, outline: Sequence[Point], name: str, terrain: str) -> ZoneMap:
    """A new zone, cut to fit its neighbours. One drawn inside another is carved out of it."""
    drawn = shapes.enclosed(outline)
    if not is_roomy(drawn):
        raise RuleError(_("That is too small for a zone."))
    zone = Zone(id=next(unused_ids(zone_map)), name=name, terrain=terrain)
    for host in shapes.zones_meeting(zone_map, drawn):
        if polygon(host).intersection(drawn).area > 0.85 * drawn.area:
            return _carved(zone_map, host, zone, drawn)
    shape = shapes.fitted(drawn, _polygons_near(zone_map, drawn))
    if not is_roomy(shape):
        raise _no_room()
    return relinked(zone_map, zone_map.with_zones([shaped(zone, shape)]))


def _carved(zone_map: ZoneMap, host: Zone, zone: Zone, drawn: Polygon) -> ZoneMap:
    rest = shapes.without_slivers(polygon(host).difference(drawn))
    island = shapes.without_slivers(polygon(host).difference(rest))
    if not (is_roomy(rest) and is_roomy(island)):
        raise _no_room()
    carved = zone_map.with_zones([shaped(host, rest), shaped(zone, island)])
    return relinked(zone_map, carved, {zone.id: [host.id]})


def split(zone_map: ZoneMap, stroke: Sequence[Point]) -> ZoneMap:
    """Cut every zone that the stroke crosses. The largest piece keeps the name and the tokens."""
    ids, changed, parents = unused_ids(zone_map), [], {}
    blade = _lengthened(stroke)
    for zone in shapes.zones_meeting(zone_map, blade):
        parts = shapes.cut(polygon(zone), blade)
        if len(parts) < 2:
            continue
        for n, part in enumerate(parts):
            piece = zone.but(id=next(ids), name="", aspects=(), note="") if n else zone
            exits = tuple(at for at in zone.exits if _nearest(parts, at) is part)
            fixtures = tuple(each for each in zone.fixtures if _nearest(parts, each.at) is part)
            changed.append(shaped(piece.but(exits=exits, fixtures=fixtures), part))
            parents[piece.id] = [zone.id]
    if not changed:
        raise RuleError(_("Draw the cut right across a zone."))
    return relinked(zone_map, zone_map.with_zones(changed), parents)


def _nearest(parts: Sequence[Polygon], point: Point) -> Polygon:
    return min(parts, key=shapely.Point(point).distance)


def _lengthened(stroke: Sequence[Point]) -> LineString:
    line = LineString(stroke)
    if line.length < OVERSHOOT / 2:
        raise RuleError(_("Draw the cut right across a zone."))

    def beyond(end: Point, inner: shapely.Point) -> Point:
        scale = OVERSHOOT / max(math.dist(end, (inner.x, inner.y)), 1e-6)
        return end[0] + (end[0] - inner.x) * scale, end[1] + (end[1] - inner.y) * scale

    first, last = line.interpolate(OVERSHOOT / 2), line.interpolate(-OVERSHOOT / 2)
    return LineString([beyond(stroke[0], first), *stroke, beyond(stroke[-1], last)])


def merged(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    """One zone out of several that touch. It keeps the first one's id and terrain."""
    zones = [zone_map.zone(zone_id) for zone_id in dict.fromkeys(zone_ids)]
    if len(zones) < 2:
        raise RuleError(_("Choose two zones or more to merge."))
    ids = [zone.id for zone in zones]
    parts = shapely.unary_union([polygon(zone) for zone in zones])
    seams = shapes.grown(shapes.grown(parts, shapes.TOLERANCE), -shapes.TOLERANCE)
    others = [polygon(z) for z in shapes.zones_meeting(zone_map, parts, 5) if z.id not in ids]
    whole = shapes.largest(seams.difference(shapely.unary_union(others)).union(parts))
    if any(whole.intersection(polygon(zone)).area < polygon(zone).area / 2 for zone in zones):
        raise RuleError(_("Only zones that share a border can be merged."))
    merged_zone = zones[0].but(
        name=next((zone.name for zone in zones if zone.name), ""),
        aspects=tuple(dict.fromkeys(aspect for zone in zones for aspect in zone.aspects)),
        note="\n".join(zone.note for zone in zones if zone.note),
        exits=tuple(at for zone in zones for at in zone.exits),
        fixtures=tuple(each for zone in zones for each in zone.fixtures),
    )
    kept = _without(zone_map, ids[1:]).with_zones([shaped(merged_zone, whole)])
    return relinked(zone_map, kept, {merged_zone.id: ids})


def _without(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    gone = {zone_map.zone(zone_id).id for zone_id in zone_ids}
    return zone_map.but(zones=tuple(zone for zone in zone_map.zones if zone.id not in gone))


def without_zones(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    return relinked(zone_map, _without(zone_map, zone_ids))


def _dropped(zones: Sequence[Zone], by: Point, on: ZoneMap) -> list[Zone]:
    """The zones, shifted as a group and fitted to the map that they land on."""
    shifted = [affinity.translate(polygon(zone), *by) for zone in zones]
    placed: list[Zone] = []
    for n, (zone, shape) in enumerate(zip(zones, shifted, strict=True)):
        fit, near = shape, _polygons_near(on, shape)
        if near:
            fit = shapes.fitted(shape, near)
            others_moved = [*map(polygon, placed), *shifted[n + 1 :]]
            touching = [other for other in others_moved if fit.intersects(other)]
            fit = shapes.without_slivers(fit.difference(shapely.unary_union(touching)))
            if not is_roomy(fit) or fit.area < LEAST_KEPT * shape.area:
                raise _no_room()
        exits = tuple(_shifted(at, by) for at in zone.exits)
        fixtures = tuple(each.but(at=_shifted(each.at, by)) for each in zone.fixtures)
        placed.append(shaped(zone.but(exits=exits, fixtures=fixtures), fit))
    return placed


def _shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def moved(zone_map: ZoneMap, zone_ids: Sequence[str], by: Point) -> ZoneMap:
    zones = [zone_map.zone(zone_id) for zone_id in dict.fromkeys(zone_ids)]
    placed = _dropped(zones, by, _without(zone_map, zone_ids))
    return relinked(zone_map, zone_map.with_zones(placed))


def pasted(zone_map: ZoneMap, clip: ZoneMap, by: Point) -> ZoneMap:
    """Copies of the clip's zones, with the links and walls between them."""
    new_ids = dict(zip((zone.id for zone in clip.zones), unused_ids(zone_map), strict=False))
    copies = _dropped([zone.but(id=new_ids[zone.id]) for zone in clip.zones], by, zone_map)
    result = relinked(zone_map, zone_map.with_zones(copies))
    inside = set(new_ids.values())
    links: list[Link] = [link for link in result.links if not inside.issuperset(link.pair)]
    links += [link.but(a=new_ids[link.a], b=new_ids[link.b]) for link in clip.links]
    terrains, textures = clip.terrains | zone_map.terrains, clip.textures | zone_map.textures
    return result.but(links=tuple(links), terrains=terrains, textures=textures)


def with_left_out(zone_map: ZoneMap) -> ZoneMap:
    """Each zone comes back as it was, behind its walls, unless the GM has drawn in its place."""

    def is_free(shape: Polygon) -> bool:
        taken = shapely.unary_union(_polygons_near(zone_map, shape))
        return bool(shape.area and shape.intersection(taken).area < shapes.SMALLEST_AREA)

    if not zone_map.left_out.zones:
        raise RuleError(_("Nothing was left out of this map."))
    back = [zone for zone in zone_map.left_out.zones if is_free(polygon(zone))]
    ids = dict(zip((zone.id for zone in back), unused_ids(zone_map), strict=False))
    links = (link for link in zone_map.left_out.links if set(link.pair) <= set(ids))
    return (
        zone_map.with_zones(zone.but(id=ids[zone.id]) for zone in back)
        .with_links(link.but(a=ids[link.a], b=ids[link.b]) for link in links)
        .but(left_out=LeftOut())
    )


def copied(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    """A small map of these zones alone."""
    zones = tuple(zone_map.zone(zone_id) for zone_id in zone_ids)
    links = tuple(link for link in zone_map.links if set(link.pair) <= set(zone_ids))
    return zone_map.part(zones, links)


def bent_border(border: Sequence[Point], grab: Point, to: Point) -> list[Point]:
    """The border pulled to a point. Its ends stay, so that no third zone changes."""
    line = LineString(border)
    held = min(max(line.project(shapely.Point(grab), normalized=True), 0.15), 0.85)
    anchor = line.interpolate(held, normalized=True)
    points = []
    for start, end in pairwise((0.0, held, 1.0)):
        for n in range(5):
            along = start + (end - start) * n / 5
            pull = math.sin(math.pi / 2 * (n / 5 if start == 0 else 1 - n / 5))
            at = line.interpolate(along, normalized=True)
            points.append((at.x + (to[0] - anchor.x) * pull, at.y + (to[1] - anchor.y) * pull))
    return [*points, border[-1]]


def nearest_run(zone_map: ZoneMap, a: str, b: str, point: Point) -> Sequence[Point]:
    runs = shapes.border(zone_map, pair(zone_map.zone(a).id, zone_map.zone(b).id))
    if not runs:
        raise RuleError(_("Those zones share no border."))
    return min(runs, key=lambda run: LineString(run).distance(shapely.Point(point)))


def with_border_dragged(zone_map: ZoneMap, a: str, b: str, grab: Point, to: Point) -> ZoneMap:
    """One zone gains what the other loses."""
    border = nearest_run(zone_map, a, b, grab)
    swept = shapes.enclosed([*border, *reversed(bent_border(border, grab, to))])
    winner, loser = sorted(
        (zone_map.zone(a), zone_map.zone(b)),
        key=lambda zone: polygon(zone).intersection(swept).area,
    )
    taken = swept.buffer(0.3, join_style="bevel")
    rest = shapes.without_slivers(polygon(loser).difference(taken))
    if not is_roomy(rest):
        raise RuleError(_("That would leave too little of {zone}.", zone=loser.label))
    both = shapes.grown(shapes.grown(polygon(winner).union(polygon(loser)), 0.2), -0.2)
    grown = shapes.largest(both.difference(rest))
    return relinked(zone_map, zone_map.with_zones([shaped(winner, grown), shaped(loser, rest)]))
