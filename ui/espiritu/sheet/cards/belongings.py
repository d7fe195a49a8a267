"""What a fighter carries, and what only the GM knows of them."""

from functools import partial

from rules.espiritu.library.placing import giving
from rules.espiritu.library.shelves import Shelf
from rules.espiritu.model.state import Fighter
from rules.espiritu.views.sheet_rows import gear_rows
from ui import theme
from ui.espiritu.sheet.cards.parts import link, small_emblem, titled_card
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.widgets import column
from ui.widgets.form import Form

SHELVES: tuple[Shelf, ...] = ("weapons", "armours", "mounts")
SECRET = theme.shade("#2b2019", "#f8e6d6")


def describe_gear(place: Form, editing: Editing, fighter: Fighter) -> None:
    session, library = editing.session, editing.library

    def add(name: str) -> None:
        if name:
            session.attempt(
                lambda: session.table.do(giving(editing.state, fighter.id, name, library.entries()))
            )

    change = link("sheet.gear", _("Change"), partial(editing.open, "gear"))
    card = titled_card(place, "gear", _("Gear and belongings"), change, stretch=1)
    list_gear(card.column(gap=3), fighter)
    new = card.field(
        "sheet.new_gear", _("Add a weapon or anything else…"), "", add, keeps_focus=True
    )
    if not new.actions():
        new.offer(lambda: [name for shelf in SHELVES for name in library.names(shelf)])
    card.space()


def list_gear(form: Form, fighter: Fighter) -> None:
    for row in gear_rows(fighter):
        line = form.row("gear")
        small_emblem(line, row.emblem, 16)
        if row.kind == "belongings":
            line.prose(row.name, theme.TEXT, stretch=1)
        else:
            line.text(row.name, face=theme.font(12, bold=True), stretch=0 if row.about else 1)
            line.prose(row.about, size=theme.SMALL, stretch=1)


def describe_notes(place: Form, editing: Editing, fighter: Fighter) -> None:
    card = place.inner("notes", lambda: Form(column(gap=4, margins=(10, 6, 10, 8)), SECRET, 10))
    line = card.row()
    line.text(_("Only you"), theme.SIDES[1], theme.font(12, bold=True))
    line.space()
    line.text(_("Never shown to the players"), theme.DIM, theme.font(theme.SMALL))
    write = editing.setter("notes")
    card.lines("sheet.notes", _("Notes"), fighter.notes, write, 2, saves_as_typed=True)
