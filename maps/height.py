"""Levels, zones that lie over others, and the edges that one can fall from: G-1 to G-4."""

from maps.model import Link, Zone, ZoneMap, links_by_zone, per_map

#: How deep the editor makes a chasm, unless the GM says otherwise.
CHASM_LEVEL = -3


def levels_down(zone_map: ZoneMap, origin: str, goal: str) -> int:
    """It is negative if the goal is higher."""
    return zone_map.zone(origin).level - zone_map.zone(goal).level


def is_a_plain_slope(link: Link, a: Zone, b: Zone) -> bool:
    """Its barriers follow from the levels, so a picture of the cliff or the ladder tells them."""
    return a.level != b.level and link.walkable and link.door == "none" and not link.by_hand


def zones_over(zone_map: ZoneMap, beneath: str) -> list[Zone]:
    return [zone for zone in zone_map.zones if zone.over == beneath]


def _has_a_brink(link: Link) -> bool:
    return link.door == "none" and link.way not in ("ladder", "stair") and not link.blocks_sight


def edges_from(zone_map: ZoneMap, origin: str) -> list[str]:
    """G-3: the zones that someone could fall to from this one."""
    high = zone_map.zone(origin)
    found = [high.over] if high.over else []
    for link in links_by_zone(zone_map).get(origin, ()):
        other = zone_map.zone(link.starting_at(origin).b)
        if other.level < high.level and _has_a_brink(link) and other.id not in found:
            found.append(other.id)
    return found


@per_map
def for_riders(zone_map: ZoneMap) -> ZoneMap:
    """G-4: nobody rides a ladder or a rope."""
    links = tuple(link for link in zone_map.links if link.way not in ("ladder", "rope"))
    return zone_map if len(links) == len(zone_map.links) else zone_map.but(links=links)
