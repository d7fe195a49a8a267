"""G-1: the barriers that follow from the levels on either side of a link."""

from collections.abc import Collection
from dataclasses import dataclass

from maps.height import levels_down
from maps.model import Link, Pair, ZoneMap


@dataclass(frozen=True)
class Climbing:
    """The barrier for each level. Steps are a ladder or a stair."""

    up: int = 2
    down: int = 1
    steps_up: int = 1
    steps_down: int = 0


def has_a_barrier(link: Link) -> bool:
    return bool(link.barrier or link.barrier_back)


def is_set_by_hand(zone_map: ZoneMap, link: Link) -> bool:
    """So is a barrier that no slope explains, such as an imported door's or an old map's hedge."""
    is_no_slope = link.door != "none" or not levels_down(zone_map, link.a, link.b)
    return link.by_hand or (has_a_barrier(link) and is_no_slope)


def slopes_of(zone_map: ZoneMap) -> set[Pair]:
    """The links between two levels whose barriers follow from those."""
    sloping = (link for link in zone_map.links if levels_down(zone_map, link.a, link.b))
    return {link.pair for link in sloping if not is_set_by_hand(zone_map, link)}


def graded(zone_map: ZoneMap, link: Link, climbing: Climbing) -> Link:
    drop = levels_down(zone_map, link.a, link.b)
    up, down = climbing.up, climbing.down
    if link.way in ("ladder", "stair"):
        up, down = climbing.steps_up, climbing.steps_down
    there, back = (down * drop, up * drop) if drop > 0 else (up * -drop, down * -drop)
    return link.but(barrier=there, barrier_back=None if back == there else back)


def regraded(old: ZoneMap, new: ZoneMap, also: Collection[Pair], climbing: Climbing) -> ZoneMap:
    """The new map, with barriers for its new links, for those whose slope changed, and `also`."""
    if not (also or any(zone.level for zone in (*old.zones, *new.zones))):
        return new
    changed = []
    for link in (link for link in new.links if not link.by_hand):
        was = old.link(link.a, link.b)
        if link.pair in also or not (was or has_a_barrier(link)):
            changed.append(graded(new, link, climbing))
        elif was and levels_down(old, link.a, link.b) != levels_down(new, link.a, link.b):
            is_kept = is_set_by_hand(old, was)
            changed.append(link.but(by_hand=True) if is_kept else graded(new, link, climbing))
    return new.with_links(changed) if changed else new


def with_barriers_pinned(zone_map: ZoneMap, zone_ids: Collection[str]) -> ZoneMap:
    """Marks what was set by hand around these zones, while their levels still tell it apart."""
    around = (link for link in zone_map.links if link.a in zone_ids or link.b in zone_ids)
    return zone_map.with_links(x.but(by_hand=True) for x in around if is_set_by_hand(zone_map, x))
