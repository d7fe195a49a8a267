"""Edits that change the shapes of zones. Each returns a new map, or raises RuleError."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from shapely import LineString, Polygon, affinity

from bosque import RuleError
from maps import shapes
from maps.editing.layers import clear_of, most_beneath, raised_at, share_over
from maps.editing.relink import relinked, unused_ids
from maps.model import ZONE_HEIGHT, ZONE_WIDTH, LeftOut, Link, Point, Zone, ZoneMap, pair
from maps.shapes import is_roomy, polygon, shaped
from maps.translation import _

#: A knife stroke that stops this short of an edge still cuts to it.
OVERSHOOT = 22.0
#: A zone that is dropped on others has to keep this much of itself.
LEAST_KEPT = 0.35
#: A shape is inside a zone when this much of it is.
INSIDE = 0.85


def _polygons_near(zone_map: ZoneMap, shape: Polygon) -> list[Polygon]:
    return [polygon(zone) for zone in shapes.ground_meeting(zone_map, shape, 4 * shapes.SNAP)]


def no_room() -> RuleError:
    return RuleError(_("There is no room for a zone there."))


def too_little_of(zone: Zone) -> RuleError:
    return RuleError(_("That would leave too little of {zone}.", zone=zone.label))


def with_grid(zone_map: ZoneMap, columns: int, rows: int, terrain: str) -> ZoneMap:
    """A grid with uneven corners, over the picture or to the right of the zones there are."""
    left, top, width, height = 0.0, 0.0, ZONE_WIDTH, ZONE_HEIGHT
    if drawn := shapes.bounds(zone_map):
        left, top = drawn[2], drawn[1]
    elif picture := zone_map.background:
        left, top = picture.x, picture.y
        width, height = picture.width / columns, picture.height / rows
    if not is_roomy(shapely.box(0, 0, width * 0.7, height * 0.7)):
        raise no_room()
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


def with_zone(
    zone_map: ZoneMap, outline: Sequence[Point], name: str, terrain: str, level: int | None = None
) -> ZoneMap:
    """A new zone, cut to fit its neighbours. One drawn inside another is carved out of it."""
    drawn = shapes.enclosed(outline)
    if not is_roomy(drawn):
        raise RuleError(_("That is too small for a zone."))
    zone = Zone(id=next(unused_ids(zone_map)), name=name, terrain=terrain, level=level or 0)
    for host in shapes.ground_meeting(zone_map, drawn):
        if polygon(host).intersection(drawn).area > INSIDE * drawn.area:
            island = zone.but(level=host.level) if level is None else zone
            return _carved(zone_map, host, island, drawn)
    shape = shapes.fitted(drawn, _polygons_near(zone_map, drawn))
    if not is_roomy(shape):
        raise no_room()
    return relinked(zone_map, zone_map.with_zones([shaped(zone, shape)]))


def _carved(zone_map: ZoneMap, host: Zone, zone: Zone, drawn: Polygon) -> ZoneMap:
    rest = shapes.without_slivers(polygon(host).difference(drawn))
    island = shapes.without_slivers(polygon(host).difference(rest))
    if not (is_roomy(rest) and is_roomy(island)):
        raise no_room()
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
        for piece in in_pieces(zone, parts, ids):
            changed.append(piece)
            parents[piece.id] = [zone.id]
    if not changed:
        raise RuleError(_("Draw the cut right across a zone."))
    return relinked(zone_map, zone_map.with_zones(changed), parents)


def in_pieces(zone: Zone, parts: Sequence[Polygon], ids: Iterator[str]) -> Iterator[Zone]:
    """A zone for each part. The first is still the same zone."""
    for n, part in enumerate(parts):
        piece = zone.but(id=next(ids), name="", aspects=(), note="") if n else zone
        exits = tuple(at for at in zone.exits if _nearest(parts, at) is part)
        fixtures = tuple(each for each in zone.fixtures if _nearest(parts, each.at) is part)
        yield shaped(piece.but(exits=exits, fixtures=fixtures), part)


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
    """One zone out of several that touch. It keeps the first one's id, terrain and level."""
    zones = [zone_map.zone(zone_id) for zone_id in dict.fromkeys(zone_ids)]
    if len(zones) < 2:
        raise RuleError(_("Choose two zones or more to merge."))
    if len({zone.over is None for zone in zones}) > 1:
        raise RuleError(_("A zone that lies over another can't be merged with the ground."))
    ids = [zone.id for zone in zones]
    parts = shapely.unary_union([polygon(zone) for zone in zones])
    seams = shapes.grown(shapes.grown(parts, shapes.TOLERANCE), -shapes.TOLERANCE)
    near = (zone for zone in shapes.zones_meeting(zone_map, parts, 5) if zone.id not in ids)
    others = [polygon(z) for z in near if shapes.stacking(z) == shapes.stacking(zones[0])]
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
    kept = left_without(zone_map, ids[1:]).with_zones([shaped(merged_zone, whole)])
    return relinked(zone_map, kept, {merged_zone.id: ids})


def left_without(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    """The other zones as they are, yet to be relinked."""
    gone = {zone_map.zone(zone_id).id for zone_id in zone_ids}
    return zone_map.but(zones=tuple(zone for zone in zone_map.zones if zone.id not in gone))


def _dropped(zones: Sequence[Zone], by: Point, on: ZoneMap) -> list[Zone]:
    """The zones, shifted as a group and fitted to the map that they land on."""
    shifted = [affinity.translate(polygon(zone), *by) for zone in zones]
    placed: list[Zone] = []
    for n, (zone, shape) in enumerate(zip(zones, shifted, strict=True)):
        fit = shape
        if zone.over:
            fit = clear_of(shape, raised_at(on, zone.level))
        elif near := _polygons_near(on, shape):
            fit = shapes.fitted(shape, near)
            group = zip(zones, [*map(polygon, placed), *shifted[n:]], strict=True)
            others_moved = [moved for other, moved in group if other is not zone and not other.over]
            touching = [other for other in others_moved if fit.intersects(other)]
            fit = shapes.without_slivers(fit.difference(shapely.unary_union(touching)))
        if fit is not shape and (not is_roomy(fit) or fit.area < LEAST_KEPT * shape.area):
            raise no_room()
        exits = tuple(_shifted(at, by) for at in zone.exits)
        fixtures = tuple(each.but(at=_shifted(each.at, by)) for each in zone.fixtures)
        placed.append(shaped(zone.but(exits=exits, fixtures=fixtures), fit))
    return placed


def _shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def _stands_on(zone_map: ZoneMap, raised: Zone, zones: dict[str, Zone]) -> bool:
    borders = (key for key in shapes.touching(zone_map) if raised.id in key)
    leads_elsewhere = any(end not in zones for key in borders for end in key if end != raised.id)
    return not leads_elsewhere and share_over(polygon(raised), zones.values()) > 0.5


def moved(zone_map: ZoneMap, zone_ids: Sequence[str], by: Point) -> ZoneMap:
    """A platform goes with the ground that it stands on. A bridge to other ground stays."""
    zones = {key: zone_map.zone(key) for key in zone_ids}
    for zone in sorted(zone_map.zones, key=shapes.stacking):
        if zone.over in zones and _stands_on(zone_map, zone, zones):
            zones[zone.id] = zone
    placed = _dropped(list(zones.values()), by, left_without(zone_map, list(zones)))
    return relinked(zone_map, zone_map.with_zones(placed))


def pasted(zone_map: ZoneMap, clip: ZoneMap, by: Point) -> ZoneMap:
    """Copies of the clip's zones, with the links and walls between them."""
    new_ids = dict(zip((zone.id for zone in clip.zones), unused_ids(zone_map), strict=False))
    renamed = [z.but(id=new_ids[z.id], over=z.over and new_ids[z.over]) for z in clip.zones]
    copies = _dropped(_raised_if_over_ground(zone_map, renamed, by), by, zone_map)
    result = relinked(zone_map, zone_map.with_zones(copies))
    inside = set(new_ids.values())
    links: list[Link] = [link for link in result.links if not inside.issuperset(link.pair)]
    links += [link.but(a=new_ids[link.a], b=new_ids[link.b]) for link in clip.links]
    terrains, textures = clip.terrains | zone_map.terrains, clip.textures | zone_map.textures
    return result.but(links=tuple(links), terrains=terrains, textures=textures)


def has_room_for(zone_map: ZoneMap, clip: ZoneMap, at: str | None) -> bool:
    """Zones can be pasted where there is none, or over one that is lower than they all are."""
    return not (at and zone_map.has(at)) or all(
        zone.level > zone_map.zone(at).level for zone in clip.zones
    )


def _raised_if_over_ground(zone_map: ZoneMap, zones: list[Zone], by: Point) -> list[Zone]:
    """A platform is copied without the zone beneath it, and finds another where it is pasted."""
    raised = []
    for zone in zones:
        shape = affinity.translate(polygon(zone), *by)
        lower = [z for z in shapes.ground_meeting(zone_map, shape) if z.level < zone.level]
        beneath = most_beneath(shape, lower)
        if beneath is None or share_over(shape, lower) < 1 - LEAST_KEPT:
            return zones
        raised.append(zone.but(over=zone.over or beneath.id))
    return raised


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
        zone_map.with_zones(
            zone.but(id=ids[zone.id], over=ids.get(zone.over or "")) for zone in back
        )
        .with_links(link.but(a=ids[link.a], b=ids[link.b]) for link in links)
        .but(left_out=LeftOut())
    )


def copied(zone_map: ZoneMap, zone_ids: Sequence[str]) -> ZoneMap:
    """A small map of these zones alone. One that has lost the zone beneath it is ground there."""
    zones = [zone_map.zone(zone_id) for zone_id in zone_ids]
    kept = {zone.id: zone for zone in zones if not zone.over or zone.over in zone_ids}
    for zone in (zone for zone in zones if zone.id not in kept):
        ground = [other for other in kept.values() if not other.over]
        if is_roomy(rest := clear_of(polygon(zone), ground)):
            kept[zone.id] = shaped(zone.but(over=None), rest)
    links = (link for link in zone_map.links if link.a in kept and link.b in kept)
    return zone_map.part(kept.values(), links)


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
    """One zone gains what the other loses. The ground stays whole beneath a raised zone."""
    border = nearest_run(zone_map, a, b, grab)
    swept = shapes.enclosed([*border, *reversed(bent_border(border, grab, to))])
    zones = (zone_map.zone(a), zone_map.zone(b))
    if len(raised := [zone for zone in zones if zone.over]) == 1:
        return relinked(zone_map, zone_map.with_zones([_stretched(raised[0], swept, to)]))
    winner, loser = sorted(zones, key=lambda zone: polygon(zone).intersection(swept).area)
    taken = swept.buffer(0.3, join_style="bevel")
    rest = shapes.without_slivers(polygon(loser).difference(taken))
    if not is_roomy(rest):
        raise too_little_of(loser)
    both = shapes.grown(shapes.grown(polygon(winner).union(polygon(loser)), 0.2), -0.2)
    grown = shapes.largest(both.difference(rest))
    return relinked(zone_map, zone_map.with_zones([shaped(winner, grown), shaped(loser, rest)]))


def _stretched(raised: Zone, swept: Polygon, to: Point) -> Zone:
    deck, change = polygon(raised), swept.buffer(0.3, join_style="bevel")
    is_shortened = deck.contains(shapely.Point(to))
    shape = shapes.without_slivers(deck.difference(change) if is_shortened else deck.union(change))
    if not is_roomy(shape):
        raise too_little_of(raised)
    return shaped(raised, shape)
