"""Holds whichever detail is open."""

from collections.abc import Callable
from functools import partial

from rules.espiritu.model.state import Fighter
from ui import theme
from ui.espiritu.forms import FormPage
from ui.espiritu.sheet.details.companion_form import companion_form
from ui.espiritu.sheet.details.gear_form import gear_form
from ui.espiritu.sheet.details.spell_form import spell_form
from ui.espiritu.sheet.details.stunt_form import stunt_form
from ui.espiritu.sheet.details.stunt_picker import StuntPicker
from ui.espiritu.sheet.details.traits_form import traits_form
from ui.espiritu.sheet.editing import Detail, Editing
from ui.espiritu.translation import N_, _
from ui.widgets import Item, column
from ui.widgets.form import Form

TITLES: dict[Detail, str] = {
    "stunts": N_("Stunts"),
    "stunt": N_("Stunt"),
    "spell": N_("Spell"),
    "gear": N_("Gear and belongings"),
    "companion": N_("Companion"),
    "traits": N_("At the table"),
}
FORMS: dict[Detail, Callable[[Editing, Form], None]] = {
    "stunt": stunt_form,
    "spell": spell_form,
    "gear": gear_form,
    "companion": companion_form,
    "traits": traits_form,
}


def is_gone(editing: Editing, fighter: Fighter) -> bool:
    """What is open has been removed, perhaps by an undo."""
    match editing.detail:
        case "stunt":
            return editing.index >= len(fighter.stunts)
        case "spell":
            return editing.index >= len(fighter.spells)
        case "companion":
            return fighter.companion is None
    return False


class Drawer(Form):
    def __init__(self, editing: Editing) -> None:
        super().__init__(column(gap=4, margins=(0, 6, 0, 4)), theme.PANEL, 10)
        self._editing = editing

    def present(self, detail: Detail) -> None:
        editing = self._editing
        page: FormPage | StuntPicker
        with self.redrawn():
            head = self.row()
            head.setContentsMargins(theme.px(12), 0, theme.px(6), 0)
            head.title(_(TITLES[detail]), 18, stretch=1)
            head.button(
                Item("sheet.close", _("Close"), editing.back_to_the_sheet, "close").as_icon()
            )
            if detail in FORMS:
                page = self.place(detail, partial(FormPage, partial(FORMS[detail], editing)), 1)
            else:
                page = self.place(detail, partial(StuntPicker, editing), 1)
        page.refresh()
