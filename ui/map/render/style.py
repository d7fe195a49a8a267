"""How a map looks: on screen, and in a light style that saves ink."""

from dataclasses import dataclass, replace
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from bosque.words.text import plain
from maps import Link, Zone, ZoneMap
from maps.scenery import Tint
from maps.scenery.grounds import ground_of
from maps.terrain import spare_colour, stock_terrain
from ui import theme
from ui.translation import N_

SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
TERRAIN_COLOURS = {
    "forest": "#2f5238",
    "clearing": "#587043",
    "path": "#7b6c47",
    "water": "#2f5b6b",
    "rock": "#5a5750",
    "tunnel": "#594a52",
    "thicket": "#414f2a",
    "marsh": "#44594a",
    "ford": "#477680",
    "ruin": "#63604e",
    "camp": "#75593a",
    "snow": "#68798a",
    "sand": "#857444",
    "masonry": "#5f5a52",
    "planks": "#6b4d30",
    "platform": "#6a5e2e",
    "chasm": "#25222b",
}
TERRAIN_GLYPHS = {
    "forest": "pine-tree",
    "clearing": "grass",
    "path": "dots-horizontal",
    "water": "waves",
    "rock": "image-filter-hdr",
    "tunnel": "tunnel-outline",
    "thicket": "flower-pollen",
    "marsh": "sprout",
    "ford": "wave",
    "ruin": "pillar",
    "camp": "tent",
    "snow": "snowflake",
    "sand": "blur",
    "masonry": "wall",
    "planks": "view-day",
    "platform": "tree",
    "chasm": "arrow-collapse-down",
}
#: On scenery and on pictures, whatever the theme.
PARCHMENT, SOOT = "#f6efd8", "#161c14"
BADGE_GLYPHS = {
    "out": "skull",
    "conceded": "flag-variant",
    "waiting": "timer-sand",
    "defence": "shield",
    "block": "shield-account",
    "critical": "lightning-bolt",
    "mount": "horse",
    "hidden": "eye-off",
    "surprised": "exclamation-thick",
    "attached": "link-variant",
    "companion": "paw",
}


@dataclass(frozen=True)
class Style:
    ground: str
    ink: str
    barrier: str
    wall: str
    door: str
    danger: str
    mystery: str
    caption: str
    #: What the style is for. The screen's follows the theme.
    medium: Literal["screen", "dark", "paper"]

    @property
    def is_light(self) -> bool:
        return theme.is_light() if self.medium == "screen" else self.medium == "paper"

    def tint(self, zone_map: ZoneMap) -> Tint:
        """Only scenery has a season and an hour."""
        plain_tint = Tint(saves_ink=self.medium == "paper")
        if not zone_map.is_painted:
            return plain_tint
        return plain_tint._replace(season=zone_map.season, hour=zone_map.hour)

    def fill(self, zone_map: ZoneMap, terrain: str) -> QColor:
        if zone_map.is_painted:
            return QColor(self.tint(zone_map).fill(ground_of(zone_map, terrain).colour))
        colour = QColor(terrain_colour(zone_map, terrain))
        if self.is_light:
            lightness = 0.93 if self.medium == "paper" else 0.5 + 0.85 * colour.lightnessF()
            saturation = min(colour.hslSaturationF() * 1.5, 1)
            colour.setHslF(max(colour.hslHueF(), 0), saturation, min(lightness, 0.93))
        return colour


SCREEN = Style(
    theme.GROUND,
    theme.TEXT,
    theme.shade("#dcd2b4", "#4a4636"),
    theme.shade("#8f968f", "#3a403a"),
    theme.shade("#d09a58", "#8a5420"),
    theme.shade("#e0685e", "#b03028"),
    theme.shade("#c3a3ee", "#6a44a8"),
    theme.ACCENT,
    "screen",
)
#: An export looks the same whatever the theme, so it has no shades.
DARK = Style(
    "#141a17", "#ece7d8", "#dcd2b4", "#8f968f", "#d09a58", "#e0685e", "#c3a3ee", "#e3b650", "dark"
)
LIGHT = Style(
    "#ffffff", "#20261f", "#4a4636", "#1c1c1c", "#8a5420", "#b03028", "#6a44a8", "#7a5a08", "paper"
)


def terrain_colour(zone_map: ZoneMap, terrain: str) -> str:
    """In the flat look."""
    usual = TERRAIN_COLOURS.get(stock_terrain(terrain) or "", spare_colour(terrain))
    return zone_map.terrains.get(terrain, usual)


@dataclass(frozen=True)
class LinkLook:
    """A line, and a badge of glyphs and a number. `meaning` is its entry in the legend."""

    meaning: str
    colour: str
    line: Qt.PenStyle = SOLID
    width: float = 5
    glyphs: tuple[str, ...] = ()
    number: str = ""


def wall_look(style: Style) -> LinkLook:
    return LinkLook(N_("Wall"), style.wall, width=3.5)


def stretch_look(kind: str, is_open: bool, style: Style) -> LinkLook:
    if kind == "wall":
        return wall_look(style)
    if kind == "door" and not is_open:
        return LinkLook(N_("Shut door"), style.door)
    return LinkLook(N_("Open door"), style.door, DOTTED, 3.5)


def link_look(link: Link, style: Style, touching: bool) -> LinkLook | None:
    """None for an ordinary border."""
    has_barrier = link.walkable and (link.barrier_from(link.a) or link.barrier_from(link.b))
    number = plain(link.barrier) if has_barrier and link.barrier_back is None else ""
    signs = {
        "key-variant": link.secret,
        "door-closed": link.door == "shut",
        "door-open": link.door == "open",
        "window-closed-variant": link.window,
        "ladder": link.way == "ladder",
        "stairs": link.way == "stair",
        "lasso": link.way == "rope",
        "close-thick": not (link.walkable or link.window),
        "eye-off": link.blocks_sight and link.door == "none",
    }
    glyphs = tuple(glyph for glyph, shown in signs.items() if shown)
    # The first of these that holds is the one drawn.
    for holds, meaning, colour, line in (
        (link.secret, N_("Secret way"), style.mystery, DASHED),
        (link.door == "open", N_("Open door"), style.door, DOTTED),
        (link.door == "shut", N_("Shut door"), style.door, SOLID),
        (link.window and not link.passable, N_("Window"), style.wall, SOLID),
        (not link.passable, N_("Impassable"), style.danger, SOLID),
        (link.blocks_sight, N_("Blocks sight"), style.mystery, DOTTED),
        (link.way == "ladder", N_("Ladder"), style.barrier, SOLID),
        (link.way == "stair", N_("Stair"), style.barrier, SOLID),
        (link.way == "rope", N_("Rope"), style.barrier, SOLID),
        (has_barrier and link.barrier_back is None, N_("Barrier"), style.barrier, SOLID),
        (has_barrier, N_("Barrier, by direction"), style.barrier, SOLID),
        (not touching, N_("Link"), style.barrier, DASHED),
    ):
        if holds and touching:
            return LinkLook(meaning, colour, line, 5 if line == SOLID else 3.5, glyphs, number)
        if holds:
            ladder = () if has_barrier else ("ladder",)
            return LinkLook(meaning, colour, DASHED, 2.5, glyphs or ladder, number)
    return None


def on_scenery(look: LinkLook, style: Style) -> LinkLook:
    """The picture shows doors, windows and ladders, and is the same in both themes."""
    glyphs = tuple(g for g in look.glyphs if g in ("key-variant", "close-thick", "eye-off"))
    if style.medium == "paper":
        return replace(look, glyphs=glyphs)
    colours = {style.mystery: DARK.mystery, style.danger: DARK.danger}
    return replace(look, glyphs=glyphs, colour=colours.get(look.colour, PARCHMENT))


def zone_signs(zone: Zone) -> dict[str, str]:
    """The glyphs at the foot of a zone, and what each means, yet to be translated."""
    signs = {
        "shield-half-full": (zone.cover == "light", N_("Light cover")),
        "shield": (zone.cover == "heavy", N_("Heavy cover")),
        "weather-fog": (zone.light == "poor", N_("Poor light")),
        "weather-night": (zone.light == "dark", N_("Darkness")),
        "eye-off": (zone.hidden, N_("Hidden")),
        "note-text-outline": (bool(zone.note), N_("GM's note")),
    }
    return {glyph: meaning for glyph, (shown, meaning) in signs.items() if shown}
