"""The terrains that every map knows. Any other name is the GM's own."""

from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator

from bosque.model import Name
from bosque.text import fold
from maps.translation import N_, _, catalogue

TERRAINS = {
    "forest": N_("Forest"),
    "clearing": N_("Clearing"),
    "path": N_("Path"),
    "water": N_("Water"),
    "rock": N_("Rock"),
    "tunnel": N_("Tunnel"),
}
#: The kinds of place that the generator makes.
Style = Literal["forest", "river", "ruin", "cave"]


@cache
def _spellings() -> dict[str, str]:
    return {fold(word): key for key, name in TERRAINS.items() for word in catalogue.spellings(name)}


def terrain_id(typed: str) -> str:
    return typed if typed in TERRAINS else _spellings().get(fold(typed), typed)


def terrain_name(terrain: str) -> str:
    return _(TERRAINS[terrain]) if terrain in TERRAINS else terrain


Terrain = Annotated[Name, AfterValidator(terrain_id)]
