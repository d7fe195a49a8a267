"""Weapons and armour, and who has the edge."""

from typing import Annotated

from pydantic import Field

from bosque import Model
from bosque.model import AS_TYPED, Name
from maps.terrain import Terrain


class Gear(Model):
    name: Name
    #: Counts for weapons only.
    quality: Annotated[int, Field(ge=-9, le=9), AS_TYPED] = 0
    suits: tuple[Terrain, ...] = ()
    hampers: tuple[Terrain, ...] = ()


class Armed(Model):
    weapon: Gear | None = None
    armour: Gear | None = None


def fitness(fighter: Armed, terrain: str) -> int:
    """EB-21: +1 for each piece that suits the terrain, and −1 for each that it hampers."""
    pieces = filter(None, (fighter.weapon, fighter.armour))
    return sum((terrain in piece.suits) - (terrain in piece.hampers) for piece in pieces)


def has_edge(fighter: Armed, opponent: Armed, terrain: str) -> bool:
    """EB-20, EB-21: the better fit has the edge. If both fit as well, the better weapon has."""
    own, other = fitness(fighter, terrain), fitness(opponent, terrain)
    if own != other:
        return own > other
    return own >= 0 and _quality(fighter) > _quality(opponent)


def _quality(fighter: Armed) -> int:
    return fighter.weapon.quality if fighter.weapon else 0
