"""The terrains that every map knows. Any other name is the GM's own."""

import zlib
from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator

from bosque.model import Name
from bosque.words.text import fold
from maps.translation import N_, _, catalogue

Texture = Literal[
    "forest", "clearing", "path", "water", "rock", "tunnel", "thicket", "marsh", "ford", "ruin",
    "camp", "snow", "sand", "masonry", "planks", "platform", "chasm",
]  # fmt: skip

#: Each has the texture of its own name.
TERRAINS: dict[str, str] = {
    "forest": N_("Forest"),
    "clearing": N_("Clearing"),
    "path": N_("Path"),
    "water": N_("Water"),
    "rock": N_("Rock"),
    "tunnel": N_("Tunnel"),
    "thicket": N_("Thicket"),
    "marsh": N_("Marsh"),
    "ford": N_("Ford"),
    "ruin": N_("Ruin"),
    "camp": N_("Camp"),
    "snow": N_("Snow"),
    "sand": N_("Sand"),
    "masonry": N_("Stone floor"),
    "planks": N_("Wooden floor"),
    "platform": N_("Tree-top platform"),
    "chasm": N_("Chasm"),
}
#: How a sentence speaks of a zone that has no name.
UNNAMED_PLACES: dict[str, str] = {
    "forest": N_("a stretch of forest"),
    "clearing": N_("a clearing"),
    "path": N_("a path"),
    "water": N_("a stretch of water"),
    "rock": N_("a stretch of rock"),
    "tunnel": N_("a tunnel"),
    "thicket": N_("a thicket"),
    "marsh": N_("a marsh"),
    "ford": N_("a ford"),
    "ruin": N_("a ruin"),
    "camp": N_("a camp"),
    "snow": N_("a stretch of snow"),
    "sand": N_("a stretch of sand"),
    "masonry": N_("a stone floor"),
    "planks": N_("a wooden floor"),
    "platform": N_("a tree-top platform"),
    "chasm": N_("a chasm"),
}
#: A GM's own terrain may bear any other name, "Snow" too, and keeps its spelling and its colour.
RESERVED = ("forest", "clearing", "path", "water", "rock", "tunnel")
#: For the GM's own terrains. All are dark enough for a light label.
OWN_COLOURS = (
    "#6b4a6e", "#7a4636", "#3f6660", "#4a5280", "#77733a", "#66747c", "#7d3f52", "#3c4a2a",
)  # fmt: skip
#: The kinds of place that the generator makes.
Style = Literal["forest", "river", "ruin", "cave", "ravine", "tree_village"]


@cache
def _spellings() -> dict[str, str]:
    names = ((key, (key, *catalogue.spellings(name))) for key, name in TERRAINS.items())
    return {fold(word): key for key, words in names for word in words}


def stock_terrain(typed: str) -> str | None:
    """The one that this names, in either language."""
    return typed if typed in TERRAINS else _spellings().get(fold(typed))


def terrain_id(typed: str) -> str:
    stock = stock_terrain(typed)
    return stock if stock in RESERVED else typed


def spare_colour(terrain: str) -> str:
    """For a terrain that was given none."""
    return OWN_COLOURS[zlib.crc32(terrain.encode()) % len(OWN_COLOURS)]


def terrain_name(terrain: str) -> str:
    return _(TERRAINS[terrain]) if terrain in TERRAINS else terrain


def unnamed_place(terrain: str) -> str:
    """Such as "a clearing"."""
    if terrain in UNNAMED_PLACES:
        return _(UNNAMED_PLACES[terrain])
    return _("a stretch of {terrain}", terrain=terrain.lower())


Terrain = Annotated[Name, AfterValidator(terrain_id)]
