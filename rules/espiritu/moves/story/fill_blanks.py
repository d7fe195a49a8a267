"""W-9: a player fills in what was left blank on their sheet, when the story shows it."""

from typing import Literal

from bosque import RuleError
from rules.espiritu.character.blanks import Choices, what_fits, with_choices
from rules.espiritu.character.creation import companion_warnings
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Sheet, fields_of
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.sheet_news import tell_of_filled_blanks
from rules.espiritu.translation import N_, _


def why_not_fill(sheet: Sheet, choices: Choices) -> str:
    if choices == Choices():
        return _("Nothing has been filled in yet.")
    if what_fits(sheet, choices) != choices:
        return _("That does more than fill the sheet's blanks. Ask the GM.")
    whole = with_choices(sheet, choices)
    return " ".join(companion_warnings(whole, choices.companion)) if choices.companion else ""


class FillBlanks(Edit):
    """It takes no turn, and changes nothing that the sheet has already."""

    type: Literal["fill_blanks"] = "fill_blanks"
    fighter: FighterId
    choices: Choices

    players_fields = ("fighter", "choices")
    name_for_undo = N_("A change to a sheet")
    needs_no_scene = True

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    def _sheet_in(self, state: State) -> Sheet:
        off_stage = {each.sheet.id: each.sheet for each in state.away if not each.is_removed}
        return off_stage.get(self.fighter) or state.fighter(self.fighter)

    def play(self, play: Play) -> None:
        was = self._sheet_in(play.state)
        if why := why_not_fill(was, self.choices):
            raise RuleError(why)
        filled = fields_of(Choices, with_choices(was, self.choices))
        before = play.state.fighters.get(was.id)
        play.state = play.state.changing_anyone(was.id, **filled)
        if before:
            tell_of_filled_blanks(play, before, play.state.fighter(was.id))
