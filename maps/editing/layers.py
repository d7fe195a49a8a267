"""G-2: keeping each raised zone over a lower one, whatever happens to either."""

from collections.abc import Iterable

import shapely
from shapely import Polygon

from bosque import RuleError
from maps import shapes
from maps.model import HIGHEST_LEVEL, Zone, ZoneMap
from maps.shapes import is_roomy, polygon, shaped
from maps.translation import _

#: A raised zone stays over the same zone while this much of it is above that one.
LEAST_BENEATH = 0.25


def share_over(shape: Polygon, zones: Iterable[Zone]) -> float:
    """How much of a shape lies over these zones, from 0 to 1."""
    beneath = shapely.unary_union([polygon(zone) for zone in zones])
    return float(shape.intersection(beneath).area / shape.area)


def most_beneath(shape: Polygon, zones: Iterable[Zone]) -> Zone | None:
    """Of these zones, the one that someone would most likely fall to from the shape."""

    def likelihood(zone: Zone) -> tuple[tuple[bool, int], float]:
        share = share_over(shape, [zone])
        return shapes.stacking(zone if share > 0.5 else zone.but(over=None)), share

    return max((z for z in zones if share_over(shape, [z]) > 0.02), key=likelihood, default=None)


def level_above(zone: Zone) -> int:
    if zone.level == HIGHEST_LEVEL:
        raise RuleError(_("Nothing can lie over {zone}, at the highest level.", zone=zone.label))
    return zone.level + 1


def lifted(zone_map: ZoneMap) -> ZoneMap:
    """Each raised zone goes up as far as it must to stay a level above the one beneath."""
    while too_low := [
        zone.but(level=level_above(zone_map.zone(zone.over)))
        for zone in zone_map.zones
        if zone.over and zone.level <= zone_map.zone(zone.over).level
    ]:
        zone_map = zone_map.with_zones(too_low)
    return zone_map


def clear_of(shape: Polygon, zones: Iterable[Zone]) -> Polygon:
    met = [other for other in map(polygon, zones) if shape.intersects(other)]
    return shapes.without_slivers(shape.difference(shapely.unary_union(met))) if met else shape


def raised_at(zone_map: ZoneMap, level: int) -> list[Zone]:
    return [zone for zone in zone_map.zones if zone.over and zone.level == level]


def settled(old: ZoneMap, new: ZoneMap) -> ZoneMap:
    """Raised zones that have been reshaped, or whose ground has, lie over what is there now."""

    def is_reshaped(key: str) -> bool:
        return not (old.has(key) and new.has(key)) or polygon(old.zone(key)) != polygon(
            new.zone(key)
        )

    unsettled = [
        zone
        for zone in new.zones
        if zone.over and (zone.over == zone.id or is_reshaped(zone.id) or is_reshaped(zone.over))
    ]
    for zone in sorted(unsettled, key=shapes.stacking):
        new = new.with_zones([_settled(new, zone)])
    return lifted(new)


def _settled(zone_map: ZoneMap, zone: Zone) -> Zone:
    shape = polygon(zone)
    met = shapes.zones_meeting(zone_map, shape)
    lower = [other for other in met if other.level < zone.level]
    if share_over(shape, (other for other in lower if other.id == zone.over)) >= LEAST_BENEATH:
        return zone
    ground = [other for other in met if not other.over]
    if beneath := most_beneath(shape, lower):
        return zone.but(over=beneath.id)
    # With nothing beneath it any more, it is ground itself.
    rest, beneath = clear_of(shape, ground), most_beneath(shape, ground)
    if beneath and not (is_roomy(rest) and rest.area > shape.area / 2):
        return zone.but(over=beneath.id)
    return shaped(zone.but(over=None), rest)
