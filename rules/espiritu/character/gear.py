"""Weapons and armour, and who has the edge."""

from typing import Annotated

from pydantic import Field

from bosque import Model
from bosque.audience import Public
from bosque.model import AS_TYPED, Name
from bosque.words.text import signed
from maps.terrain import Terrain, terrain_name
from rules.espiritu.translation import _


class Gear(Model):
    name: Public[Name]
    #: Counts for weapons only.
    quality: Public[Annotated[int, Field(ge=-9, le=9), AS_TYPED]] = 0
    suits: Public[tuple[Terrain, ...]] = ()
    hampers: Public[tuple[Terrain, ...]] = ()


def gear_in_words(gear: Gear) -> str:
    quality = [_("Quality {n}", n=signed(gear.quality))] if gear.quality else []
    fits = (
        (terrain, sign)
        for sign, kind in (("+1", gear.suits), ("−1", gear.hampers))
        for terrain in kind
    )
    return ", ".join([*quality, *(f"{terrain_name(terrain)} {sign}" for terrain, sign in fits)])


class Armed(Model):
    weapon: Public[Gear | None] = None
    armour: Public[Gear | None] = None


def fitness(fighter: Armed, terrain: str) -> int:
    """EB-21: +1 for each piece that suits the terrain, and −1 for each that it hampers."""
    return _fit(fighter.weapon, terrain) + _fit(fighter.armour, terrain)


def _fit(piece: Gear | None, terrain: str) -> int:
    if piece is None:
        return 0
    helps = 1 if terrain in piece.suits else 0
    return helps - 1 if terrain in piece.hampers else helps


def has_edge(fighter: Armed, opponent: Armed, terrain: str) -> bool:
    """EB-20, EB-21: the better fit has the edge. If both fit as well, the better weapon has."""
    own, other = fitness(fighter, terrain), fitness(opponent, terrain)
    if own != other:
        return own > other
    return own >= 0 and _quality(fighter) > _quality(opponent)


def _quality(fighter: Armed) -> int:
    return fighter.weapon.quality if fighter.weapon else 0
