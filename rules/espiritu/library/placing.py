"""What taking something out of the library does to the scene."""

from collections.abc import Iterable

from bosque import RuleError
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.stunts import Stunt
from rules.espiritu.library.gear_phrases import Armoury, Piece, equipped, piece_of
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
    piece = piece_of(entry)
    return _equipping(state.fighter(fighter), [piece] if piece else [])


def giving(state: State, fighter: str, words: str, library: Iterable[Entry] = ()) -> EditFighter:
    """Gear as it is typed on a sheet. What is no weapon, armour or mount is a belonging.

    Only a name from the library replaces an armour or a mount, since a toy horse is no steed.
    """
    sheet, armoury = state.fighter(fighter), Armoury(state.options.house, library)
    worn = {"armours": sheet.armour, "mounts": sheet.mount}
    pieces = armoury.read_all(words)
    would_replace = any(worn.get(each.kind) and not armoury.knows(each.name) for each in pieces)
    if would_replace or not pieces:
        pieces = [Piece("belongings", words)]
    return _equipping(sheet, pieces)


def _equipping(sheet: Sheet, pieces: Iterable[Piece]) -> EditFighter:
    after = equipped(sheet, pieces)
    if after == sheet:
        raise RuleError(_("{name} has that already, or can carry no more.", name=sheet.name))
    changes = {name: value for name, value in after if value != getattr(sheet, name)}
    return EditFighter(fighter=sheet.id, changes=changes)
