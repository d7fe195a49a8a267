"""Rows of chips that pick one value of several, for the tools and the inspector."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QColor

from maps import ZoneMap
from maps.terrain import TERRAINS, terrain_name
from ui import theme
from ui.map.render.style import TERRAIN_GLYPHS, terrain_colour
from ui.widgets import Item

T = TypeVar("T")


def one_of(
    id: str, options: Mapping[T, str], chosen: T | None, pick: Callable[[T], object]
) -> list[Item]:
    return [
        Item(f"{id}.{value}", text, partial(pick, value), on=value == chosen, look="chip")
        for value, text in options.items()
    ]


def _on_a_dark_chip(ground: str) -> str:
    light = QColor(ground).lighter(190)
    return QColor.fromHsv(light.hue(), light.saturation(), max(light.value(), 150)).name()


def terrain_chips(
    id: str, zone_map: ZoneMap, chosen: str | None, pick: Callable[[str], object]
) -> list[Item]:
    terrains = (*TERRAINS, *zone_map.terrains, *(zone.terrain for zone in zone_map.zones))
    chips = []
    for terrain in dict.fromkeys(terrains):
        ground = terrain_colour(zone_map, terrain)
        chip = Item(
            f"{id}.{terrain}",
            terrain_name(terrain),
            partial(pick, terrain),
            TERRAIN_GLYPHS.get(terrain, "square-rounded"),
            on=terrain == chosen,
            look="chip",
            colour=theme.shade(_on_a_dark_chip(ground), ground),
        )
        chips.append(chip)
    return chips
