"""Where zones that lie over one another each have their label and tokens, so that all show."""

import math
from dataclasses import dataclass

import shapely
from shapely import Polygon

from maps.label_space import FreeSpace, free_space, free_space_in
from maps.model import Point, Zone, ZoneMap, per_layout
from maps.shapes import largest, overlap, polygon, stacking, zones_meeting

#: Kept clear round a raised zone, for its ropes or leaves and for tokens that overhang it.
EAVES = 10
#: A zone with no room for a circle this wide between those above it is buried.
LEAST_ROOM = 40
#: A raised zone is slender if it is no broader than this, and so many times as long.
SLENDER, LONG = 90, 2


@dataclass(frozen=True, eq=False)
class Footing:
    """The part of a zone that its label and tokens may take."""

    area: Polygon
    free: FreeSpace
    #: The ends of a slender bridge or bough, along which they stand in a line.
    spine: tuple[Point, Point] | None = None
    #: The zone is buried, and this part is borrowed from those above it.
    is_cut_away: bool = False

    @property
    def centre(self) -> Point:
        if self.spine is None:
            return self.free.centre
        (x0, y0), (x1, y1) = self.spine
        return (x0 + x1) / 2, (y0 + y1) / 2


def footing(zone_map: ZoneMap, zone: Zone) -> Footing:
    return shared_footings(zone_map).get(zone.id) or Footing(polygon(zone), free_space(zone))


@per_layout
def shared_footings(zone_map: ZoneMap) -> dict[str, Footing]:
    """Those of the raised zones, and of all that they cover."""
    covers: dict[str, list[Zone]] = {}
    for raised in (zone for zone in zone_map.zones if zone.over):
        covers.setdefault(raised.id, [])
        for zone in zones_meeting(zone_map, polygon(raised)):
            if stacking(zone) < stacking(raised) and overlap(zone, raised):
                covers.setdefault(zone.id, []).append(raised)
    found: dict[str, Footing] = {}
    for zone in sorted(map(zone_map.zone, covers), key=stacking):
        borrowed = [each.area for each in found.values() if each.is_cut_away]
        own = largest(polygon(zone).difference(shapely.union_all(borrowed)))
        found[zone.id] = _footing(zone, polygon(zone) if own.is_empty else own, covers[zone.id])
    return found


def _footing(zone: Zone, own: Polygon, covers: list[Zone]) -> Footing:
    above = shapely.union_all([polygon(cover) for cover in covers])
    area = largest(own.difference(above.buffer(EAVES, join_style="mitre"))) if covers else own
    spine = _spine(area) if zone.over else None
    if covers and not spine and area.buffer(-LEAST_ROOM / 2).is_empty:
        area = _lower_part(own, above.area / (len(covers) + 1) / own.area)
        return Footing(area, free_space_in(area), is_cut_away=True)
    return Footing(area, free_space_in(area), spine)


def _lower_part(area: Polygon, share: float) -> Polygon:
    left, top, right, bottom = area.bounds
    band = shapely.box(left, bottom - (bottom - top) * min(share, 1), right, bottom)
    return largest(area.intersection(band))


def _spine(area: Polygon) -> tuple[Point, Point] | None:
    """From left to right or from top to bottom. One that winds has none."""
    frame = area.minimum_rotated_rectangle
    if not isinstance(frame, Polygon) or frame.is_empty or area.area < 0.6 * frame.area:
        return None
    a, b, c, d = shapely.get_coordinates(frame)[:4]
    if math.dist(a, b) > math.dist(b, c):
        a, b, c, d = b, c, d, a
    breadth, length = math.dist(a, b), math.dist(b, c)
    if breadth > SLENDER or length < LONG * breadth:
        return None
    (x0, y0), (x1, y1) = ((a + b) / 2).tolist(), ((c + d) / 2).tolist()
    is_backwards = x1 < x0 if abs(x1 - x0) > abs(y1 - y0) else y1 < y0
    return ((x1, y1), (x0, y0)) if is_backwards else ((x0, y0), (x1, y1))
