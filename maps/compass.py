"""Naming a zone by where it lies, for one that has no name and whose number is a secret."""

import math

from bosque.words.language import N_
from maps.label_space import free_space
from maps.model import Zone, ZoneMap
from maps.translation import _

#: Clockwise from east, since y grows downwards.
DIRECTIONS = (
    N_("to the east"),
    N_("to the south-east"),
    N_("to the south"),
    N_("to the south-west"),
    N_("to the west"),
    N_("to the north-west"),
    N_("to the north"),
    N_("to the north-east"),
)


def direction(origin: Zone, goal: Zone) -> str:
    (x, y), (to_x, to_y) = free_space(origin).centre, free_space(goal).centre
    eighths = round(math.degrees(math.atan2(to_y - y, to_x - x)) / 45)
    return _(DIRECTIONS[eighths % len(DIRECTIONS)])


def label_from(zone_map: ZoneMap, origin: str | None, goal: str) -> str:
    """Such as "Clearing, to the north"."""
    zone = zone_map.zone(goal)
    if not zone.is_unnumbered or origin is None or origin == goal:
        return zone.label
    return f"{zone.label}, {direction(zone_map.zone(origin), zone)}"
