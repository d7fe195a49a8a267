"""Shapes for zones that a scenario gives none, placed so that linked ones tend to touch."""

import math
from collections.abc import Iterator

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.ops import nearest_points

from maps.editing import decks
from maps.editing.layers import clear_of, raised_at
from maps.model import ZONE_HEIGHT, ZONE_WIDTH, Point, Zone, ZoneMap, links_by_zone
from maps.shapes import bounds, is_roomy, largest, polygon, shaped, voronoi

Array = NDArray[np.float64]

#: Past this, zones go in rows: a layout by distances grows with the square of their number.
MOST_LAID_OUT_BY_LINKS = 600
ROUNDS = 40
#: Zones are this many times as wide where some must show beneath others.
ROOM_BENEATH = 1.7


def laid_out(zone_map: ZoneMap) -> ZoneMap:
    return _with_raised_laid_out(_with_ground_laid_out(zone_map))


def _with_ground_laid_out(zone_map: ZoneMap) -> ZoneMap:
    bare = [zone for zone in zone_map.zones if not (zone.shape or zone.over)]
    if not bare:
        return zone_map
    spots = _in_rows(len(bare))
    if 2 < len(bare) <= MOST_LAID_OUT_BY_LINKS:
        spots = _spread_out(_by_distances(_hops(zone_map, bare)))
    drawn = bounds(zone_map.but(zones=tuple(zone for zone in zone_map.zones if zone.shape)))
    below = drawn[3] + ZONE_HEIGHT * 1.5 if drawn else 0
    scale = ROOM_BENEATH if any(zone.over for zone in zone_map.zones) else 1
    sites: list[Point] = [
        (x * ZONE_WIDTH, y * ZONE_HEIGHT + below) for x, y in (spots - spots.min(0)) * scale
    ]
    frame = shapely.box(*shapely.MultiPoint(sites).buffer(ZONE_WIDTH * scale).bounds)
    cells = (
        largest(cell.intersection(_reach(site, scale)))
        for site, cell in zip(sites, voronoi(sites, frame), strict=True)
    )
    return zone_map.with_zones(map(shaped, bare, cells))


def _reach(site: Point, scale: float) -> shapely.Polygon:
    """It grows more in height than in width, as bridges and platforms cover a zone's north."""
    x, y = site
    wide, high = ZONE_WIDTH * 0.62 * scale, ZONE_HEIGHT * 0.62 * scale**1.5
    return shapely.box(x - wide, y - high, x + wide, y + high)


def _in_rows(count: int) -> Array:
    columns = math.ceil(math.sqrt(count))
    return np.array([(n % columns, n // columns) for n in range(count)], dtype=float)


def _ground_beneath(zone_map: ZoneMap, zone_id: str) -> str:
    while beneath := zone_map.zone(zone_id).over:
        zone_id = beneath
    return zone_id


def _hops(zone_map: ZoneMap, zones: list[Zone]) -> Array:
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(zone.id for zone in zones)
    # What a bridge leads to belongs beside the ground beneath the bridge.
    ends = ([_ground_beneath(zone_map, end) for end in link.pair] for link in zone_map.links)
    graph.add_edges_from((a, b) for a, b in ends if a in graph and b in graph)
    lengths = dict(nx.all_pairs_shortest_path_length(graph))
    apart = max(max(row.values()) for row in lengths.values()) + 2
    return np.array([[lengths[a].get(b, apart) for b in graph] for a in graph], dtype=float)


def _by_distances(hops: Array) -> Array:
    """Classical scaling for a first guess, and then stress majorization."""
    squares = hops**2
    centred = squares - squares.mean(0) - squares.mean(1)[:, None] + squares.mean()
    values, vectors = np.linalg.eigh(-centred / 2)
    spots: Array = vectors[:, [-1, -2]] * np.sqrt(np.maximum(values[[-1, -2]], 0))
    spots += np.random.default_rng(0).uniform(-0.05, 0.05, spots.shape)
    weights = np.divide(1, squares, out=np.zeros_like(squares), where=squares > 0)
    for _n in range(ROUNDS):
        offsets = spots[:, None] - spots[None]
        lengths = np.maximum(np.linalg.norm(offsets, axis=2), 1e-6)
        wanted = spots[None] + offsets * (hops / lengths)[..., None]
        spots = (spots + (weights[..., None] * wanted).sum(1) / weights.sum(1)[:, None]) / 2
    return spots * (-1 if spots[0, 0] > spots[-1, 0] else 1)


def _spread_out(spots: Array) -> Array:
    """Scale so that neighbours are a zone apart, and move any that crowd an earlier one."""
    gaps = np.linalg.norm(spots[:, None] - spots[None], axis=2)
    np.fill_diagonal(gaps, np.inf)
    spots = spots / max(float(np.median(gaps.min(1))), 0.1)
    for n in range(1, len(spots)):
        home, turn = spots[n].copy(), 0.0
        while np.linalg.norm(spots[:n] - spots[n], axis=1).min() < 0.7:
            turn += 1
            spots[n] = home + 0.2 * math.sqrt(turn) * np.array([math.cos(turn), math.sin(turn)])
    return spots


def _with_raised_laid_out(zone_map: ZoneMap) -> ZoneMap:
    """The lower come first, and of those the platforms, so that a bridge has its ends to reach."""
    sharing: dict[str, list[Zone]] = {}
    for zone in zone_map.zones:
        if zone.over and not zone.shape:
            sharing.setdefault(zone.over, []).append(zone)
    bare = [(zone, beneath) for beneath, zones in sharing.items() for zone in zones]
    for zone, beneath in sorted(bare, key=lambda x: (x[0].level, x[0].terrain != "platform")):
        ground, others = polygon(zone_map.zone(beneath)), sharing[beneath]
        landings = [] if zone.terrain == "platform" else list(_landings(zone_map, zone))
        spot, radius = _spot_on(ground, others.index(zone), len(others), bool(landings))
        shape = _bridge_to(landings, spot) if landings else decks.platform(spot, radius)
        zone_map = zone_map.with_zones([shaped(zone, _clear_of_its_level(zone_map, zone, shape))])
    return zone_map


def _landings(zone_map: ZoneMap, zone: Zone) -> Iterator[shapely.Polygon]:
    """The zones that it is linked to, but for those as low as the one beneath it."""
    floor = zone_map.zone(zone.over or zone.id).level
    for link in links_by_zone(zone_map).get(zone.id, ()):
        other = zone_map.zone(link.starting_at(zone.id).b)
        if other.shape and other.level > floor and other.over != zone.id:
            yield polygon(other)


def _spot_on(ground: shapely.Polygon, n: int, count: int, is_a_bridge: bool) -> tuple[Point, float]:
    """The middle and the radius of one of several raised zones. The ground's south stays clear."""
    left, top, right, bottom = ground.bounds
    width, height = right - left, bottom - top
    if is_a_bridge:
        wanted = (left + width * (n + 0.5) / count, top + height * (n + 0.6) / (count + 1))
    else:
        wanted = (left + width * (n + 0.5) / count, top + height * 0.33)
    radius = max(min(height * 0.27, width * 0.42 / count), decks.FOOTING)
    spot = nearest_points(ground.buffer(-radius) or ground, shapely.Point(wanted))[0]
    return (spot.x, spot.y), radius


def _bridge_to(landings: list[shapely.Polygon], spot: Point) -> shapely.Polygon:
    inland = (landing.buffer(-decks.FOOTING) or landing for landing in landings)
    ends = [(end.x, end.y) for end in (nearest_points(x, shapely.Point(spot))[0] for x in inland)]
    if len(ends) == 2 and _runs_past(ends, spot):
        return decks.bridge(ends)
    arms = (decks.bridge([spot, end]) for end in ends)
    return largest(shapely.unary_union([decks.platform(spot, decks.BRIDGE_WIDTH * 0.7), *arms]))


def _runs_past(ends: list[Point], spot: Point) -> bool:
    way = shapely.LineString(ends)
    return way.length > decks.BRIDGE_WIDTH and way.dwithin(shapely.Point(spot), decks.BRIDGE_WIDTH)


def _clear_of_its_level(zone_map: ZoneMap, zone: Zone, shape: shapely.Polygon) -> shapely.Polygon:
    clear = clear_of(shape, (z for z in raised_at(zone_map, zone.level) if z.shape))
    return clear if is_roomy(clear) else shape
