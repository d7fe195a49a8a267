"""What taking something out of the library does to the scene."""

from bosque import RuleError
from rules.espiritu.character.sheet import Sheet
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
    return EditFighter(fighter=fighter, changes={entry.shelf.removesuffix("s"): thing})
