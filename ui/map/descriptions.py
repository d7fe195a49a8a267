"""Zones and links in words, for tooltips."""

from maps import Link, Picture, ZoneMap
from maps.terrain import terrain_name
from ui.map.render.style import zone_signs
from ui.map.tool import Spot
from ui.translation import _


def describe(picture: Picture, spot: Spot) -> str:
    zone_map = picture.map
    if token := next((token for token in picture.tokens if token.id == spot.token), None):
        return f"{token.name} ({token.side_name})\n{zone_map.zone(token.zone).label}"
    if spot.border:
        link = zone_map.link(*spot.border)
        ends = " – ".join(zone_map.zone(end).label for end in spot.border)
        return "\n".join([ends, *(_link_lines(zone_map, link) if link else [_("Wall")])])
    if spot.zone is None:
        return ""
    zone = zone_map.zone(spot.zone)
    traits = ", ".join(
        [terrain_name(zone.terrain), *map(_, zone_signs(zone.but(note="")).values())]
    )
    return "\n".join(
        filter(None, (zone.label, traits, *picture.captions.get(zone.id, ()), zone.note))
    )


def _link_lines(zone_map: ZoneMap, link: Link) -> list[str]:
    ways = [(link.b, link.barrier), (link.a, link.barrier_back)]
    barriers = [
        _("Barrier {value} towards {zone}", value=value, zone=zone_map.zone(end).label)
        for end, value in ways
    ]
    lines = {
        link.name: link.name,
        _("Barrier {value}", value=link.barrier): link.barrier and link.barrier_back is None,
        "\n".join(barriers): link.barrier_back is not None,
        _("Impassable"): not link.passable,
        _("Blocks sight"): link.blocks_sight,
        _("Open door"): link.door == "open",
        _("Shut door"): link.door == "shut",
        _("Window"): link.window,
        _("Secret way"): link.secret,
    }
    return [line for line, holds in lines.items() if holds]
