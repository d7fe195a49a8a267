"""A change to a sheet."""

from typing import Literal

from bosque import RuleError
from bosque.formats.validation import validate
from bosque.model import Json
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Sheet, fields_of
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.play import Play
from rules.espiritu.moves.gm.sheet_news import tell_of_the_sheet
from rules.espiritu.scene.companions import ITS_OWN, check_is_no_companion
from rules.espiritu.scene.roster import check_company, settled_in
from rules.espiritu.translation import N_, _


class EditFighter(Edit):
    type: Literal["edit_fighter"] = "edit_fighter"
    fighter: FighterId
    #: Fields of the sheet, with their new values.
    changes: Json

    name_for_undo = N_("A change to a sheet")

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        if self.changes.get("id", fighter.id) != fighter.id:
            raise RuleError(_("A fighter's id can't be changed."))
        if not ITS_OWN.issuperset(self.changes):
            check_is_no_companion(play.state, fighter)
        sheet = validate(Sheet, fields_of(Sheet, fighter) | self.changes, RuleError)
        sheet = sheet.but(is_entering=sheet.is_entering and sheet.hidden)
        if sheet.companion is None:
            sheet = sheet.but(companion_stress=())
        if sheet.player and not fighter.player:
            sheet = sheet.but(was_the_gms=True)
        edited = play.change(fighter, **fields_of(Sheet, settled_in(play.state, sheet)))
        if not {"leader", "mount", "companion_of"}.isdisjoint(self.changes):
            check_company(play.state, edited)
        if not play.state.is_being_prepared:
            tell_of_the_sheet(play, fighter, edited)
