"""What taking something out of the library does to the scene."""

from collections.abc import Iterable

from bosque import RuleError
from bosque.words.text import fold
from maps.emblems import ARMS, emblems_for
from rules.espiritu.character.gear import Gear, carrying
from rules.espiritu.character.sheet import Mount, Sheet
from rules.espiritu.character.stunts import Stunt
from rules.espiritu.library.shelves import Entry
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from rules.espiritu.moves.gm.joining import duplicating
from rules.espiritu.scene.line_up import entry_zone, usual_sides
from rules.espiritu.translation import _


def placing(
    state: State, entry: Entry, zone: str | None, fighter: str | None, portrait: str | None
) -> AnyAction:
    """A fighter goes in a zone, and a stunt, gear or a mount goes to a fighter."""
    thing = entry.thing
    if isinstance(thing, Sheet):
        side = usual_sides(state)[0 if thing.player else 1]
        placed = thing.but(side=side, zone=zone or entry_zone(state, side), portrait=portrait)
        return duplicating(state, placed)
    if fighter is None:
        raise RuleError(_("Drop that on a token, or select a fighter first."))
    if isinstance(thing, Stunt):
        stunts = (*state.fighter(fighter).stunts, thing.id or thing)
        return EditFighter(fighter=fighter, changes={"stunts": stunts})
    return EditFighter(fighter=fighter, changes=_with_entry(state.fighter(fighter), entry))


def _with_entry(sheet: Sheet, entry: Entry) -> dict[str, object]:
    """A weapon joins the others. An armour or a mount takes the place of the one they had."""
    if entry.shelf == "weapons" and isinstance(entry.thing, Gear):
        return carrying([*sheet.weapons, entry.thing])
    return {entry.shelf.removesuffix("s"): entry.thing}


def giving(sheet: Sheet, name: str, library: Iterable[Entry]) -> dict[str, object]:
    """The changes that give a sheet the library's gear or mount of this name.

    Anything else is a weapon if it is called as one, such as "Yew bow", and otherwise a belonging.
    """
    for entry in library:
        if isinstance(entry.thing, Gear | Mount) and fold(entry.thing.name) == fold(name):
            return _with_entry(sheet, entry)
    if any(key in ARMS and key != "shield" for key in emblems_for(name)):
        return carrying([*sheet.weapons, Gear(name=name)])
    return {"belongings": (*sheet.belongings, name)}
