"""Shapes for zones that a scenario gives none, placed so that linked ones tend to touch."""

import math

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray

from maps.model import ZONE_HEIGHT, ZONE_WIDTH, Point, Zone, ZoneMap
from maps.shapes import bounds, largest, shaped, voronoi

Array = NDArray[np.float64]

#: Past this, zones go in rows: a layout by distances grows with the square of their number.
MOST_LAID_OUT_BY_LINKS = 600
ROUNDS = 40


def laid_out(zone_map: ZoneMap) -> ZoneMap:
    bare = [zone for zone in zone_map.zones if not zone.shape]
    if not bare:
        return zone_map
    spots = _in_rows(len(bare))
    if 2 < len(bare) <= MOST_LAID_OUT_BY_LINKS:
        spots = _spread_out(_by_distances(_hops(zone_map, bare)))
    drawn = bounds(zone_map.but(zones=tuple(zone for zone in zone_map.zones if zone.shape)))
    below = drawn[3] + ZONE_HEIGHT * 1.5 if drawn else 0
    sites: list[Point] = [
        (x * ZONE_WIDTH, y * ZONE_HEIGHT + below) for x, y in spots - spots.min(0)
    ]
    frame = shapely.box(*shapely.MultiPoint(sites).buffer(ZONE_WIDTH).bounds)
    cells = (
        largest(cell.intersection(_reach(site)))
        for site, cell in zip(sites, voronoi(sites, frame), strict=True)
    )
    return zone_map.with_zones(map(shaped, bare, cells))


def _reach(site: Point) -> shapely.Polygon:
    x, y = site
    wide, high = ZONE_WIDTH * 0.62, ZONE_HEIGHT * 0.62
    return shapely.box(x - wide, y - high, x + wide, y + high)


def _in_rows(count: int) -> Array:
    columns = math.ceil(math.sqrt(count))
    return np.array([(n % columns, n // columns) for n in range(count)], dtype=float)


def _hops(zone_map: ZoneMap, zones: list[Zone]) -> Array:
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(zone.id for zone in zones)
    graph.add_edges_from(
        link.pair for link in zone_map.links if link.a in graph and link.b in graph
    )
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
