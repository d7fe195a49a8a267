"""Everyone in the campaign, and which of their sheets is the present one.

A scene keeps the sheets that it was played with, as its record.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bosque import Table
from bosque.caching import per_edit
from bosque.text import fold
from rules.espiritu.campaign.records import Origin
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.gm.journey import legs
from rules.espiritu.state import State
from rules.espiritu.translation import _

#: The scene that a character was first in, and their id there.
Key = tuple[int, str]


class Copy(NamedTuple):
    """One scene's sheet of a character."""

    scene: int
    sheet: Sheet
    status: Literal["present", "sent", "removed"]
    #: 0 until they have travelled.
    leg: int


@dataclass(eq=False)
class Character:
    key: Key
    now: Copy
    #: In the order of their scenes.
    copies: list[Copy] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.now.sheet.name

    @property
    def is_in_the_cast(self) -> bool:
        return self.now.sheet.is_in_the_cast and self.now.status != "removed"

    def copy_in(self, scene: int) -> Copy | None:
        return next((c for c in self.copies if (c.scene, c.status) == (scene, "present")), None)

    def is_in(self, scene: int) -> bool:
        return (self.now.scene, self.now.status) == (scene, "present")


def _copies(scene: int, state: State) -> Iterator[tuple[Key, Copy]]:
    def key(origin: Origin) -> Key:
        return scene if origin.scene is None else origin.scene, origin.id

    for id, fighter in state.fighters.items():
        origin = state.origins.get(id)
        leg = origin.leg if origin else 0
        yield key(origin) if origin else (scene, id), Copy(scene, fighter, "present", leg)
    for gone in state.gone:
        status: Literal["sent", "removed"] = "removed" if gone.is_removed else "sent"
        yield key(gone.origin), Copy(scene, gone.sheet, status, gone.origin.leg)


@per_edit
def characters(table: Table) -> list[Character]:
    """Someone of the cast whose name is already in an earlier scene is their stand-in."""
    by_key: dict[Key, Character] = {}
    by_name: dict[str, Character] = {}
    for scene in table.scenes():
        for key, copy in _copies(scene.number, table.state_in(scene.number)):
            can_stand_in = copy.sheet.is_in_the_cast and copy.status == "present"
            name = fold(copy.sheet.name) if can_stand_in else ""
            known = by_name.get(name) if name and not copy.leg else None
            if key not in by_key:
                is_known = known and known.copies[-1].scene != scene.number
                by_key[key] = known if known and is_known else Character(key, copy)
            character = by_key[key]
            character.copies.append(copy)
            character.now = max(character.now, copy, key=lambda each: each.leg)
            by_name.setdefault(name, character)
    everyone = list(dict.fromkeys(by_key.values()))
    _follow_unnumbered_moves(table, [c for c in everyone if c.copies[1:] and not c.now.leg])
    return everyone


def _follow_unnumbered_moves(table: Table, unplaced: list[Character]) -> None:
    """An arrival with no origins, as in an older file, tells who came by their names alone."""
    for leg in reversed(legs(table)) if unplaced else ():
        came = {fold(sheet.name) for sheet in leg.arrival.fighters}
        for character in unplaced:
            if (copy := character.copy_in(leg.scene)) and fold(copy.sheet.name) in came:
                character.now = copy


def cast(table: Table) -> list[Character]:
    """The elves first."""
    kept = (each for each in characters(table) if each.is_in_the_cast)
    return sorted(kept, key=lambda each: (not each.now.sheet.player, fold(each.name)))


def removed(table: Table) -> list[Character]:
    return [each for each in characters(table) if each.now.status == "removed"]


@per_edit
def in_this_scene(table: Table) -> dict[str, Character]:
    """By the ids of their sheets here, be those present ones or a record."""
    found = ((each.copy_in(table.scene), each) for each in characters(table))
    return {copy.sheet.id: each for copy, each in found if copy}


def elsewhere(table: Table) -> list[Character]:
    """Those whose sheet in this scene is only a record, or a stand-in."""
    return [each for each in in_this_scene(table).values() if not each.is_in(table.scene)]


def whereabouts(table: Table, character: Character) -> str:
    if character.now.status == "present":
        return table.game.name(table.state_in(character.now.scene))
    return _("Removed") if character.now.status == "removed" else _("Off stage")
