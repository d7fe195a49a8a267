"""Zones and links in words, for tooltips and for a screen reader."""

from maps import Link, Picture, Zone, ZoneMap
from maps.model import Climb
from maps.terrain import terrain_name
from ui.map.render.style import zone_signs
from ui.map.tool import Spot
from ui.translation import N_, _

WAYS: dict[Climb, str] = {"ladder": N_("Ladder"), "stair": N_("Stair"), "rope": N_("Rope")}


def signed(level: int) -> str:
    return f"{level:+}".replace("-", "−") if level else "0"


def describe(picture: Picture, spot: Spot) -> str:
    zone_map = picture.map
    if token := next((token for token in picture.tokens if token.id == spot.token), None):
        carried = [thing.name for thing in picture.things if thing.carrier == token.id]
        lines = [f"{token.name} ({token.side_name})", zone_map.zone(token.zone).label]
        if carried:
            lines.append(_("Carries: {things}", things=", ".join(carried)))
        return "\n".join(lines)
    if thing := next((thing for thing in picture.things if thing.id == spot.prop), None):
        return thing.name
    if spot.border:
        link = zone_map.link(*spot.border)
        ends = " – ".join(zone_map.zone(end).label for end in spot.border)
        return "\n".join([ends, *(_link_lines(zone_map, link) if link else [_("Wall")])])
    return "\n".join(_zone_lines(picture, zone_map.zone(spot.zone))) if spot.zone else ""


def zone_in_full(picture: Picture, zone: Zone) -> str:
    """Describe a zone, with who is in it and where it leads."""
    zone_map, lines = picture.map, _zone_lines(picture, zone)
    if here := [token.name for token in picture.tokens if token.zone == zone.id]:
        lines.append(_("Here: {names}", names=", ".join(here)))
    ways = []
    for link in (link for link in zone_map.links if zone.id in link.pair):
        beyond, traits = zone_map.zone(link.starting_at(zone.id).b), _link_lines(zone_map, link)
        ways.append(f"{beyond.label} ({', '.join(traits)})" if traits else beyond.label)
    if ways:
        lines.append(_("Borders: {zones}", zones=", ".join(ways)))
    return " ".join(". ".join(lines).split())


def _zone_lines(picture: Picture, zone: Zone) -> list[str]:
    signs = map(_, zone_signs(zone.but(note="")).values())
    traits = ", ".join([terrain_name(zone.terrain), *_height_words(picture.map, zone), *signs])
    captions = (caption.in_full for caption in picture.captions.get(zone.id, ()))
    things = (thing.name for thing in picture.things if thing.zone == zone.id and not thing.carrier)
    return list(filter(None, (zone.label, traits, *captions, *things, zone.note)))


def _height_words(zone_map: ZoneMap, zone: Zone) -> list[str]:
    words = [_("level {n}", n=signed(zone.level))] if zone.level or zone.over else []
    if zone.over:
        words.append(_("over {zone}", zone=zone_map.zone(zone.over).label))
    return words


def _link_lines(zone_map: ZoneMap, link: Link) -> list[str]:
    ways = [(link.b, link.barrier), (link.a, link.barrier_back)]
    barriers = [
        _("Barrier {value} towards {zone}", value=value, zone=zone_map.zone(end).label)
        for end, value in ways
    ]
    lines = {
        link.name: link.name,
        _(WAYS[link.way]) if link.way else "": link.way,
        _("Barrier {value}", value=link.barrier): link.barrier and link.barrier_back is None,
        ", ".join(barriers): link.barrier_back is not None,
        _("Impassable"): not link.passable,
        _("Blocks sight"): link.blocks_sight,
        _("Open door"): link.door == "open",
        _("Shut door"): link.door == "shut",
        _("Window"): link.window,
        _("Secret way"): link.secret,
    }
    return [line for line, holds in lines.items() if holds]
