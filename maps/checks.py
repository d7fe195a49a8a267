"""What a map from outside must satisfy, and hints about one that is merely odd."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import starmap

import shapely

from bosque import BosqueError
from bosque.audience import PLAYERS, as_seen
from bosque.words.text import suggestion
from maps.editing.layout import laid_out
from maps.graph import cut_off_zones
from maps.model import Fixture, Pair, Zone, ZoneMap
from maps.shapes import TOLERANCE, borders_near, polygon
from maps.translation import _, ngettext


@dataclass(frozen=True)
class Hint:
    text: str
    zones: tuple[str, ...] = ()


def checked(zone_map: ZoneMap, error: type[BosqueError]) -> ZoneMap:
    """The map with every zone given a shape, or `error` naming its first fault."""
    for place, cause in _faults(zone_map):
        raise error(f"map.{place}: {cause}")
    for place, cause in _faults(ZoneMap().but(**dict(zone_map.left_out))):
        raise error(f"map.left_out.{place}: {cause}")
    if all(zone.shape for zone in zone_map.zones):
        return zone_map
    return laid_out(zone_map)


def _faults(zone_map: ZoneMap) -> Iterator[tuple[str, str]]:
    ids: set[str] = set()
    for n, zone in enumerate(zone_map.zones):
        if zone.id in ids:
            yield f"zones[{n}].id", _("Two zones have the id “{zone}”.", zone=zone.id)
        if (zone.shape or zone.holes) and not _has_sound_shape(zone):
            yield f"zones[{n}].shape", _("A shape needs three corners or more, and no crossings.")
        ids.add(zone.id)
    named = [(f"starts[{n}]", start) for n, start in enumerate(zone_map.starts)]
    for n, link in enumerate(zone_map.links):
        named += [(f"links[{n}].a", link.a), (f"links[{n}].b", link.b)]
    named += [(f"zones[{n}].over", zone.over) for n, zone in enumerate(zone_map.zones) if zone.over]
    for place, zone_id in named:
        if zone_id not in ids:
            yield place, _("There is no zone “{zone}”.", zone=zone_id) + suggestion(zone_id, ids)
    for n, zone in enumerate(zone_map.zones):
        if zone.over and zone.level <= zone_map.zone(zone.over).level:
            yield f"zones[{n}].level", _("A zone is at least a level above the one beneath it.")
    pairs: set[Pair] = set()
    for n, link in enumerate(zone_map.links):
        if link.a == link.b:
            yield f"links[{n}]", _("A link needs two different zones.")
        if link.pair in pairs:
            yield f"links[{n}]", _("“{a}” and “{b}” are linked twice.", a=link.a, b=link.b)
        pairs.add(link.pair)


def _has_sound_shape(zone: Zone) -> bool:
    if any(len(set(ring)) < 3 for ring in (zone.shape, *zone.holes)):
        return False
    return polygon(zone).is_valid and polygon(zone).area >= 1


def hints(zone_map: ZoneMap) -> list[Hint]:
    found = []
    if stranded := cut_off_zones(zone_map):
        text = ngettext(
            "{zone} can't be reached.",
            "{n} zones can't be reached, such as {zone}.",
            len(stranded),
            zone=zone_map.zone(stranded[0]).label,
        )
        found.append(Hint(text, tuple(stranded)))
    obstacles = (link.barrier or link.barrier_back or not link.passable for link in zone_map.links)
    if len(zone_map.zones) > 1 and not any(obstacles):
        found.append(Hint(_("The map has no barrier. One or two make for better tactics.")))
    return found


def left_out_in_words(zone_map: ZoneMap) -> str:
    count = len(zone_map.left_out.zones)
    if not count:
        return ""
    return ngettext(
        "{n} zone that can't be reached from the rooms was left out.",
        "{n} zones that can't be reached from the rooms were left out.",
        count,
    )


def for_players(zone_map: ZoneMap, known: Container[str] | None = None) -> ZoneMap:
    """The map, or its `known` zones, without hidden zones, secret links and the GM's notes."""
    zones = {
        zone.id: _as_it_looks(zone_map, zone)
        for zone in zone_map.zones
        if not zone.hidden and (known is None or zone.id in known)
    }
    links = (x for x in zone_map.links if not x.secret and x.a in zones and x.b in zones)
    part = zone_map.part(zones.values(), links)
    known_part = zone_map.but(
        zones=part.zones, links=part.links, terrains=part.terrains, textures=part.textures
    )
    return as_seen(known_part, PLAYERS)


def _as_it_looks(zone_map: ZoneMap, zone: Zone) -> Zone:
    return zone.but(
        name="" if zone.goes_by_a_number else zone.name,
        is_unnumbered=zone.goes_by_a_number,
        remembered=False,
        fixtures=_visible_fixtures(zone_map, zone),
    )


def _visible_fixtures(zone_map: ZoneMap, zone: Zone) -> tuple[Fixture, ...]:
    """A doorway that the GM has since walled up, or made a secret, is left out."""

    def is_closed_off(doorway: Fixture) -> bool:
        borders = borders_near(zone_map, shapely.Point(doorway.at), TOLERANCE)
        return any(link is None or link.secret for link in starmap(zone_map.link, borders))

    return tuple(x for x in zone.fixtures if not (x.kind in ("door", "arch") and is_closed_off(x)))
