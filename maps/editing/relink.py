"""Keeps the links true when zones change shape."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, product

from maps.editing.layers import settled
from maps.model import Link, Pair, ZoneMap, pair
from maps.shapes import overlap, touching

#: For a zone that was cut from or merged out of others, those others.
Parents = Mapping[str, Sequence[str]]


def unused_ids(zone_map: ZoneMap) -> Iterator[str]:
    highest = max((int(zone.id) for zone in zone_map.zones if zone.id.isdecimal()), default=0)
    return map(str, count(highest + 1))


def relinked(old: ZoneMap, new: ZoneMap, parents: Parents | None = None) -> ZoneMap:
    """The new zones, with the links that follow from the old ones.

    Zones that come to touch are linked, and those that part are unlinked. A border keeps its
    barrier, or its lack of a link. A link between zones that never touched stays, and a
    raised zone's way down leads to whatever is now beneath it.
    """
    new = settled(old, new)
    lineage = _Lineage(old, parents or {})
    links: dict[Pair, Link] = {}
    heirs = {was: zone for zone, all_was in lineage.parents.items() for was in all_was}
    now_called = heirs | {zone.id: zone.id for zone in new.zones}
    touched, touch = touching(old), touching(new)
    for link in old.links:
        a, b = (
            _now_beneath(old, new, upper=other, lower=end) or now_called.get(end)
            for end, other in ((link.a, link.b), (link.b, link.a))
        )
        if a and b and a != b and (pair(a, b) in touch or link.pair not in touched):
            is_same = (a, b) == (link.a, link.b)
            links.setdefault(pair(a, b), link if is_same else link.but(a=a, b=b))
    for a, b in touch:
        is_new = a in lineage.parents or b in lineage.parents or (a, b) not in links
        if is_new and (inherited := lineage.link_for(a, b)):
            links[a, b] = inherited
    starts = (start if new.has(start) else heirs.get(start) for start in new.starts)
    return new.but(links=tuple(links.values()), starts=tuple(filter(None, starts)))


def _now_beneath(old: ZoneMap, new: ZoneMap, upper: str, lower: str) -> str | None:
    """The zone that has taken the lower one's place beneath the upper, if any has."""
    if old.zone(upper).over != lower or not new.has(upper):
        return None
    is_still_there = new.has(lower) and overlap(new.zone(upper), new.zone(lower))
    return None if is_still_there else new.zone(upper).over


@dataclass
class _Lineage:
    old: ZoneMap
    parents: Parents = field(default_factory=dict)

    def link_for(self, a: str, b: str) -> Link | None:
        ends = list(product(self.parents.get(a, [a]), self.parents.get(b, [b])))
        links = [link.starting_at(x) for x, y in ends if (link := self.old.link(x, y))]
        if links:
            return max(links, key=_hindrance).but(a=a, b=b)
        was_a_wall = any(pair(x, y) in touching(self.old) for x, y in ends)
        return None if was_a_wall else Link(a=a, b=b)


def _hindrance(link: Link) -> tuple[bool, int, bool]:
    """When two borders become one, the link that hinders most is kept."""
    return not link.passable, max(link.barrier, link.barrier_back or 0), not link.is_plain


def with_new_borders_linked(old: ZoneMap, new: ZoneMap) -> ZoneMap:
    """For a change of height, which may bring zones together and takes no link away."""
    met = (key for key in touching(new) if key not in touching(old) and not new.link(*key))
    return new.with_links(Link(a=a, b=b) for a, b in met)
