"""Weapons, armour and belongings, and who has the edge."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from bosque import Model
from bosque.audience import Public, Shared
from bosque.model import AS_TYPED, Label, Name
from maps.emblems import emblems_for
from maps.terrain import Terrain

MOST_WEAPONS, MOST_BELONGINGS = 12, 60


class Gear(Model):
    name: Public[Name]
    #: Counts for melee weapons only.
    quality: Public[Annotated[int, Field(ge=-9, le=9), AS_TYPED]] = 0
    suits: Public[tuple[Terrain, ...]] = ()
    hampers: Public[tuple[Terrain, ...]] = ()
    #: It is shot with Arco, and is no help in melee. With None, its name tells.
    bow: Public[bool | None] = None
    #: Such as "Her brother's".
    note: Public[Label] = ""

    @property
    def is_a_bow(self) -> bool:
        return "bow" in emblems_for(self.name) if self.bow is None else self.bow

    def fit(self, terrain: str) -> int:
        """EB-21: +1 if it suits the terrain, and −1 if the terrain hampers it."""
        helps = 1 if terrain in self.suits else 0
        return helps - 1 if terrain in self.hampers else helps


class Armed(Model):
    #: The first of their weapons.
    weapon: Public[Gear | None] = None
    other_weapons: Public[Annotated[tuple[Gear, ...], Field(max_length=MOST_WEAPONS - 1)]] = ()
    armour: Public[Gear | None] = None
    #: What they carry that no rule counts.
    belongings: Shared[Annotated[tuple[Name, ...], Field(max_length=MOST_BELONGINGS)]] = ()

    @property
    def weapons(self) -> tuple[Gear, ...]:
        return (self.weapon, *self.other_weapons) if self.weapon else self.other_weapons


def carrying(weapons: Sequence[Gear]) -> dict[str, object]:
    """The changes that give a sheet these weapons and no others."""
    return {"weapon": weapons[0] if weapons else None, "other_weapons": tuple(weapons[1:])}


def in_hand(fighter: Armed, terrain: str) -> Gear | None:
    """W-40: the melee weapon that fits the terrain best and, of those, the finest."""
    melee = (weapon for weapon in fighter.weapons if not weapon.is_a_bow)
    return max(melee, key=lambda weapon: (weapon.fit(terrain), weapon.quality), default=None)


def weapons_for(fighter: Armed, skill: str | None) -> list[Gear]:
    """The bows for Arco, the rest for Combate, and none for any other skill."""
    if skill not in ("combate", "arco"):
        return []
    return [weapon for weapon in fighter.weapons if weapon.is_a_bow == (skill == "arco")]


def holding(fighter: Armed, name: str | None) -> Armed:
    """W-40: with no weapon but the one that they picked, if they picked one."""
    picked = [weapon for weapon in fighter.weapons if weapon.name == name]
    return fighter.but(**carrying(picked)) if picked else fighter


def fitness(fighter: Armed, terrain: str) -> int:
    """EB-21."""
    pieces = (in_hand(fighter, terrain), fighter.armour)
    return sum(piece.fit(terrain) for piece in pieces if piece)


def has_edge(fighter: Armed, opponent: Armed, terrain: str) -> bool:
    """EB-20, EB-21: the better fit has the edge. If both fit as well, the better weapon has."""
    own, other = fitness(fighter, terrain), fitness(opponent, terrain)
    if own != other:
        return own > other
    return own >= 0 and _quality(fighter, terrain) > _quality(opponent, terrain)


def _quality(fighter: Armed, terrain: str) -> int:
    weapon = in_hand(fighter, terrain)
    return weapon.quality if weapon else 0
