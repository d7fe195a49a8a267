"""Under the turn order: the quick line, and the buttons that add an elf or a foe."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from maps.game import Figure
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.importing.tokens import foes_for
from rules.espiritu.library.quick_line import LONGEST_LINE, quick_foes, sheet_named_in
from rules.espiritu.moves.gm.joining import AddFighter, AddFighters
from rules.espiritu.scene.line_up import Role
from rules.espiritu.scene.roster import blank_sheet
from ui import theme
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Button, Field, Item, Panel, column, row, tooltip


class Adding(Panel):
    """`zone` gives the zone that is selected on the map, if any. `edit` opens a sheet."""

    def __init__(
        self,
        session: Session,
        library: LibraryStore,
        zone: Callable[[], str | None],
        edit: Callable[[str], object],
        browse: Callable[[], object],
    ) -> None:
        self._session, self._library, self._zone, self._edit = session, library, zone, edit
        example = _("Orc x3: Melee 3, Alertness 1")
        self._line = Field("quick_foes", example, submit=self._add_typed, keeps_focus=True)
        self._line.setMaxLength(LONGEST_LINE)
        how = _(
            "Type foes and press Enter. “Goblins x5: minions 1” makes a group, "
            "“Ithil: elf, Bow 4” an elf, “Guide: ally” a friend, and “Spy: neutral, hidden” "
            "a bystander whom the players don't see. "
            "Add gear and a mount by name, as in “longbow, stag, gear: rope”. "
            "A name from the library needs nothing more. Esc leaves the box."
        )
        self._line.setToolTip(tooltip(how))
        elf = Item("add_elf", _("Add an elf"), partial(self._add_one, "elf"), "plus", ("Ctrl+L",))
        foe = Item("add_foe", _("Add a foe"), partial(self._add_one, "foe"), "plus", ("Ctrl+F",))
        tip = _("Ready elves, foes, stunts and gear")
        ready = Item("browse", _("Library"), browse, "bookshelf", ("Ctrl+B",), tip=tip)
        typing = Item("type_foes", _("Type foes in one line"), self._line.start_typing, keys=("Q",))
        self.items = [elf, foe, ready, typing]
        shortened = (
            replace(elf, text=_("Elf"), tip=elf.text, colour=theme.SIDES[0]),
            replace(foe, text=_("Foe"), tip=foe.text, colour=theme.SIDES[1]),
        )
        buttons = (Button(replace(item, look="outline"), 24) for item in (*shortened, ready))
        super().__init__(column(self._line, row(*buttons, gap=3), gap=3, margins=(8, 0, 8, 5)))

    def _add_one(self, role: Role) -> None:
        """From the line that is typed above, or else blank. A sheet with no skills is opened."""
        table = self._session.table
        if not self._line.text().strip():
            sheet = blank_sheet(table.state, role == "elf", self._zone())
            if self._session.do(AddFighter(fighter=sheet)):
                self._edit(sheet.id)
        elif self.add_line(self._line.text(), self._zone(), role):
            self._line.clear()
            newest = [f for f in table.state.fighters.values() if not f.companion_of][-1]
            if not (newest.skills or newest.minions):
                self._edit(newest.id)

    def _add_from_library(self, sheets: Sequence[Sheet]) -> None:
        pictured = tuple(s.but(portrait=self._library.stored_image(s.portrait)) for s in sheets)
        self._session.table.do(AddFighters(fighters=pictured))

    def add_figures(self, figures: Sequence[Figure]) -> bool:
        state, known = self._session.table.state, self._library.sheets()
        return self._session.attempt(
            lambda: self._add_from_library(foes_for(state, figures, known))
        )

    def _add_typed(self) -> None:
        if self.add_line(self._line.text(), self._zone()):
            self._line.clear()

    def add_line(self, line: str, zone: str | None, role: Role | None = None) -> bool:
        """Says whether the fighters that it describes have been added."""
        table, library = self._session.table, self._library

        def add() -> None:
            known, own = library.sheets(), library.entries()
            self._add_from_library(
                quick_foes(table.state, line, known, zone, library=own, usual_role=role)
            )

        if not (line.strip() and self._session.attempt(add)):
            return False
        if known := sheet_named_in(line, library.sheets()):
            self._session.informed.emit(
                _(
                    "Started from the library's “{name}”, with its skills, boxes and gear.",
                    name=known.name,
                )
            )
        return True
