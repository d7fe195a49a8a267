"""Zones as polygons: cleaning them, fitting them together, and finding their borders.

The zones of the *ground* never overlap. A *raised* zone, one that lies over another, overlaps the
ground and leaves it whole. It has a border only where one could step off it: see `touching`.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import shapely
from shapely import LineString, Polygon, STRtree
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from maps.model import Pair, Point, Ring, Zone, ZoneMap, pair, per_layout

#: Zones this close are touching. Drawn ones never meet exactly.
TOLERANCE = 2.0
#: Less than this in common is a corner, not a border.
SHORTEST_BORDER = 12.0
#: A gap narrower than twice this closes when a zone is drawn beside it.
SNAP = 10.0
#: Anything narrower than twice this is a sliver.
SLIVER = 4.0
SMALLEST_AREA = 500.0
PRECISION = 0.01

Outline = tuple[Ring, tuple[Ring, ...]]
Border = tuple[tuple[Point, ...], ...]


@lru_cache(maxsize=8192)
def polygon_of(outline: Outline) -> Polygon:
    shell, holes = outline
    return Polygon(shell, holes) if holes or len(shell) < 3 else shapely.polygons(shell)


def polygon(zone: Zone) -> Polygon:
    return polygon_of((zone.shape, zone.holes))


def parts_of(geometry: BaseGeometry) -> list[BaseGeometry]:
    """The members of a collection. Anything else is its own only part."""
    return list(geometry.geoms) if isinstance(geometry, BaseMultipartGeometry) else [geometry]


def pieces(geometry: BaseGeometry) -> list[Polygon]:
    """The polygons in any geometry, largest first."""
    parts = (part for member in parts_of(geometry) for part in parts_of(member))
    found = [part for part in parts if isinstance(part, Polygon) and not part.is_empty]
    return sorted(found, key=lambda part: -part.area)


def largest(geometry: BaseGeometry) -> Polygon:
    return next(iter(pieces(geometry)), Polygon())


def enclosed(points: Sequence[Point]) -> Polygon:
    """What a drawn loop goes round, even if it crosses itself."""
    if len(set(points)) < 3:
        return Polygon()
    lines = shapely.unary_union(LineString([*points, points[0]]))
    return largest(shapely.unary_union(pieces(shapely.polygonize([lines]))))


def grown(geometry: BaseGeometry, by: float) -> BaseGeometry:
    return geometry.buffer(by, join_style="mitre", mitre_limit=2.5)


def without_slivers(geometry: BaseGeometry) -> Polygon:
    body = grown(largest(grown(geometry, -SLIVER)), SLIVER + PRECISION)
    return largest(body.intersection(geometry))


def is_roomy(shape: Polygon) -> bool:
    return shape.area >= SMALLEST_AREA and not shape.buffer(-SLIVER * 1.5).is_empty


def shaped(zone: Zone, shape: Polygon) -> Zone:
    """The zone with this outline, rounded so that files stay small."""
    tidy = largest(shapely.set_precision(shape.simplify(PRECISION * 5), PRECISION))
    holes = (hole for hole in tidy.interiors if Polygon(hole).area > SMALLEST_AREA / 10)
    return zone.but(shape=_ring(tidy.exterior), holes=tuple(_ring(hole) for hole in holes))


def _ring(line: LineString) -> Ring:
    return points_of(line)[:-1]


def points_of(line: BaseGeometry) -> tuple[Point, ...]:
    return tuple((round(x, 2), round(y, 2)) for x, y in shapely.get_coordinates(line).tolist())


def fitted(shape: Polygon, others: Iterable[Polygon]) -> Polygon:
    """The shape, stretched over narrow gaps to its neighbours and cut where it overlaps them."""
    near = shapely.unary_union([other for other in others if shape.dwithin(other, 4 * SNAP)])
    if near.is_empty:
        return without_slivers(shape)
    both = near.union(shape)
    gaps = grown(grown(both, SNAP), -SNAP).difference(both).intersection(grown(shape, 2 * SNAP))
    bridges = [
        gap.buffer(PRECISION, join_style="bevel")
        for gap in pieces(gaps)
        if gap.dwithin(shape, PRECISION) and gap.dwithin(near, PRECISION)
    ]
    return without_slivers(shapely.unary_union([shape, *bridges]).difference(near))


def absorb_scraps(parts: Sequence[Polygon], smallest: float = 0) -> list[Polygon]:
    """Join each piece that is too small to be a zone to the neighbour it shares most with."""
    kept: list[Polygon] = []
    scraps: list[Polygon] = []
    for part in parts:
        (kept if is_roomy(part) and part.area >= smallest else scraps).append(part)
    for scrap in scraps:
        halo = scrap.buffer(PRECISION * 2, join_style="bevel")
        shares = [halo.intersection(part).area for part in kept]
        if shares and max(shares) > 0:
            best = shares.index(max(shares))
            kept[best] = largest(kept[best].union(halo))
    return sorted(kept, key=lambda part: -part.area)


def cut(shape: Polygon, line: BaseGeometry) -> list[Polygon]:
    """The pieces that a line divides a shape into, largest first."""
    faces = pieces(shapely.polygonize([shapely.unary_union([shape.boundary, line])]))
    return absorb_scraps([face for face in faces if shape.contains(face.point_on_surface())])


@lru_cache(maxsize=32768)
def _border(a: Outline, b: Outline) -> Border:
    outline, other = polygon_of(a).boundary, polygon_of(b)
    # The tolerance takes in a hook round each corner. Leave those out where the fit is exact.
    exact = outline.intersection(other.buffer(0.2))
    if exact.length >= SHORTEST_BORDER and (runs := _runs_in(exact)):
        return runs
    near = outline.intersection(other.buffer(TOLERANCE))
    if near.length < SHORTEST_BORDER:
        return ()
    return _runs_in(exact) or _runs_in(near)


def _runs_in(lines: BaseGeometry) -> Border:
    runs = parts_of(shapely.line_merge(lines))
    long = [run for run in runs if run.length >= SHORTEST_BORDER - 2 * TOLERANCE]
    return tuple(points_of(run) for run in sorted(long, key=lambda run: -run.length))


@per_layout
def _tree(zone_map: ZoneMap) -> STRtree:
    return STRtree([polygon(zone) for zone in zone_map.zones])


class _Contacts:
    """Finds which zones of the ground touch. Only those that have changed are looked at."""

    def __init__(self) -> None:
        self._last: tuple[dict[str, Outline], list[Pair]] = ({}, [])

    def of(self, zone_map: ZoneMap) -> list[Pair]:
        (known, pairs), zones = self._last, zone_map.zones
        outlines = {zone.id: (zone.shape, zone.holes) for zone in zones if not zone.over}
        same = {key for key, outline in outlines.items() if known.get(key) == outline}
        found = [(a, b) for a, b in pairs if a in same and b in same]
        if changed := [zone for zone in zones if not zone.over and zone.id not in same]:
            near = _tree(zone_map).query(
                list(map(polygon, changed)), predicate="dwithin", distance=TOLERANCE
            )
            sides = cache(lambda key: _long_sides(outlines[key][0]))
            ends = zip(*near.tolist(), strict=True)
            for a, b in {pair(changed[i].id, zones[j].id) for i, j in ends if not zones[j].over}:
                if a != b and (sides(a) & sides(b) or _border(outlines[a], outlines[b])):
                    found.append((a, b))
        self._last = (outlines, found)
        return found


_contacts = _Contacts()


def _upper_first(a: Zone, b: Zone) -> tuple[Zone, Zone]:
    """A raised zone is drawn over the ground, so their border runs along its outline."""
    return (b, a) if b.over and not a.over else (a, b)


def _border_between(a: Zone, b: Zone) -> Border:
    a, b = _upper_first(a, b)
    return _border((a.shape, a.holes), (b.shape, b.holes))


def overlap(a: Zone, b: Zone) -> bool:
    """One covers more than a scrap of the other."""
    return bool(polygon(a).intersection(polygon(b)).area > SMALLEST_AREA / 10)


def _is_a_landing(raised: Zone, other: Zone) -> bool:
    """The other zone is beside the raised one, and neither passes beneath the other."""
    if other.over:
        return other.level == raised.level or not overlap(raised, other)
    return other.level >= raised.level


def _landings(zone_map: ZoneMap) -> set[Pair]:
    return {
        pair(raised.id, other.id)
        for raised in zone_map.zones
        if raised.over
        for other in zones_meeting(zone_map, polygon(raised), TOLERANCE)
        if other.id != raised.id and _is_a_landing(raised, other) and _border_between(raised, other)
    }


@per_layout
def touching(zone_map: ZoneMap) -> dict[Pair, None]:
    """The pairs of zones that share a border, in order. It is much quicker than `borders`.

    A raised zone borders the ground that is as high as it is, such as the rims at a bridge's ends,
    and raised zones beside it. It has no border with anything that passes beneath it.
    """
    place = {zone.id: n for n, zone in enumerate(zone_map.zones)}
    pairs = [*_contacts.of(zone_map), *_landings(zone_map)]
    return dict.fromkeys(sorted(pairs, key=lambda ends: (place[ends[0]], place[ends[1]])))


def _long_sides(ring: Ring) -> set[frozenset[Point]]:
    sides = pairwise((*ring, *ring[:1]))
    return {frozenset(side) for side in sides if math.dist(*side) >= SHORTEST_BORDER}


def border(zone_map: ZoneMap, key: Pair) -> Border:
    """The lines that two zones share, longest first. There are none if they don't touch."""
    if key not in touching(zone_map):
        return ()
    return _border_between(*map(zone_map.zone, key))


@per_layout
def borders(zone_map: ZoneMap) -> dict[Pair, Border]:
    return {key: border(zone_map, key) for key in touching(zone_map)}


def zones_meeting(zone_map: ZoneMap, geometry: BaseGeometry, within: float = 0) -> list[Zone]:
    found = _tree(zone_map).query(geometry, predicate="dwithin", distance=within)
    return [zone_map.zones[index] for index in sorted(found)]


def ground_meeting(zone_map: ZoneMap, geometry: BaseGeometry, within: float = 0) -> list[Zone]:
    return [zone for zone in zones_meeting(zone_map, geometry, within) if not zone.over]


def stacking(zone: Zone) -> tuple[bool, int]:
    """Zones cover each other in this order: all the ground, then raised zones from low to high."""
    return (True, zone.level) if zone.over else (False, 0)


def zones_at(zone_map: ZoneMap, point: Point) -> list[Zone]:
    """The one on top comes first."""
    return sorted(zones_meeting(zone_map, shapely.Point(point), 0.1), key=stacking, reverse=True)


def zone_at(zone_map: ZoneMap, point: Point) -> Zone | None:
    return next(iter(zones_at(zone_map, point)), None)


def uncovered(zone_map: ZoneMap, zone: Zone) -> BaseGeometry:
    """What shows of a zone from above. A bridge may leave it in several pieces."""
    shape = polygon(zone)
    above = [polygon(z) for z in zones_meeting(zone_map, shape) if stacking(z) > stacking(zone)]
    return shape.difference(shapely.unary_union(above)) if above else shape


def borders_near(zone_map: ZoneMap, geometry: BaseGeometry, within: float) -> list[Pair]:
    """The borders within reach of a point or a stroke, nearest first."""
    ids = [zone.id for zone in zones_meeting(zone_map, geometry, within + TOLERANCE)]
    shared = touching(zone_map)
    distances = {
        (a, b): shapely.MultiLineString(border(zone_map, (a, b))).distance(geometry)
        for a in ids
        for b in ids
        if (a, b) in shared
    }
    return sorted(
        (key for key, distance in distances.items() if distance <= within),
        key=distances.__getitem__,
    )


def borders_along(zone_map: ZoneMap, stroke: Sequence[Point], within: float) -> list[Pair]:
    """The borders that a brush runs along, leaving out those that it only crosses."""
    if len(stroke) < 2 or LineString(stroke).length < within:
        return borders_near(zone_map, shapely.Point(stroke[0]), within)[:1]
    line = LineString(stroke)
    swept = line.buffer(within)

    def is_followed(key: Pair) -> bool:
        lines = shapely.MultiLineString(border(zone_map, key))
        return bool(lines.intersection(swept).length >= min(0.6 * lines.length, 3.2 * within))

    return [key for key in borders_near(zone_map, line, within) if is_followed(key)]


def bounds(zone_map: ZoneMap) -> tuple[float, float, float, float] | None:
    """Left, top, right and bottom of all the zones."""
    if not zone_map.zones:
        return None
    left, top, right, bottom = shapely.total_bounds(_tree(zone_map).geometries).tolist()
    return left, top, right, bottom


def voronoi(sites: Sequence[Point], frame: Polygon) -> list[Polygon]:
    """For each site, the part of the frame that is nearest to it."""
    if len(sites) == 1:
        return [frame]
    cells = shapely.voronoi_polygons(shapely.MultiPoint(sites), extend_to=frame, ordered=True)
    return [largest(cell.intersection(frame)) for cell in cells.geoms]
