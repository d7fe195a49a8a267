"""A sheet as a whole page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent

from rules.espiritu.drafts.draft import Reply
from rules.espiritu.model.cast import party
from rules.espiritu.model.state import Fighter
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.sheet.cards.abilities import describe_skills, describe_stunts
from ui.espiritu.sheet.cards.aspects import describe_aspects
from ui.espiritu.sheet.cards.belongings import describe_gear, describe_notes
from ui.espiritu.sheet.cards.companion import describe_companion
from ui.espiritu.sheet.cards.condition import describe_fate_points, describe_harm
from ui.espiritu.sheet.cards.identity import describe_identity
from ui.espiritu.sheet.cards.parts import titled_card
from ui.espiritu.sheet.details.drawer import Drawer, is_gone
from ui.espiritu.sheet.details.traits_form import traits_form
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import Item, ModeSwitch, Panel, row, scrolling
from ui.widgets.focus import go_to, order_tabs
from ui.widgets.form import Form, take_focus_from
from ui.widgets.half_typed import finish_typing

GAP, SIDE, WIDEST = 8, 350, 1500
#: The least widths of the page for three columns, and of its cards for two.
FOR_THREE, FOR_TWO = 1120, 760
#: A larger party is in the menu, with everyone else.
MOST_IN_THE_SWITCH = 5


class SheetPage(Panel):
    """`leave` goes back to where the GM was, and `rest` goes to the Party page."""

    def __init__(
        self,
        turn: Turn,
        library: LibraryStore,
        leave: Callable[[], object],
        rest: Callable[[], object],
    ) -> None:
        self._turn, self._leave, self._rest = turn, leave, rest
        self.editing = Editing(turn.session, library, self._show_the_detail)
        self._cards, self._drawer = Form(row(gap=GAP)), Drawer(self.editing)
        self._area = scrolling(self._cards)
        self._drawer.setFixedWidth(px(SIDE))
        super().__init__(row((self._area, 1), self._drawer, gap=GAP, margins=(8, 4, 8, 4)))
        self._drawer.hide()
        self._shape = (0, 0)

    def turn_to(self, fighter: Fighter) -> None:
        """A companion's sheet is a part of its elf's."""
        finish_typing()
        self.editing.key = fighter.companion_of or fighter.id
        self.editing.detail = "companion" if fighter.companion_of else None
        self._area.verticalScrollBar().setValue(0)

    def type_the_name(self) -> None:
        go_to(self, "companion.name" if self.editing.detail == "companion" else "sheet.name")

    def _show_the_detail(self) -> None:
        self.refresh()
        first = {"stunts": "stunts.search", "companion": "companion.name"}
        if name := first.get(self.editing.detail or ""):
            go_to(self._drawer, name)

    def _shape_that_fits(self) -> tuple[int, int]:
        """How many columns of cards there are, and the margin that keeps them from sprawling."""
        width = self.width()
        room = width - px(SIDE) if self.editing.detail else width
        columns = 3 if width >= px(FOR_THREE) else 2 if room >= px(FOR_TWO) else 1
        return columns, max(width - px(WIDEST), 0) // 2

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._shape != self._shape_that_fits():
            self.refresh()

    def refresh(self) -> None:
        editing = self.editing
        if (fighter := editing.fighter) is None:
            return
        if is_gone(editing, fighter):
            editing.detail = None
        columns, margin = self._shape = self._shape_that_fits()
        self.setContentsMargins(margin, 0, margin, 0)
        if editing.detail:
            self._drawer.present(editing.detail)
        else:
            take_focus_from(self._drawer)
        self._drawer.setVisible(editing.detail is not None)
        with self._cards.redrawn():
            self._describe(fighter, columns)
        order_tabs(self)

    def _describe(self, fighter: Fighter, columns: int) -> None:
        editing, main = self.editing, self._cards.column("main", GAP, stretch=1)
        describe_identity(main.row("identity"), editing, fighter)
        left = middle = main
        if columns > 1:
            both = main.row("both", GAP, stretch=1)
            left, middle = both.column("left", GAP, 2), both.column("middle", GAP, 3)
        describe_aspects(left, editing, fighter, self._play)
        describe_companion(left, editing, fighter)
        if not fighter.player and editing.detail != "traits":
            traits_form(editing, titled_card(left, "traits", _("At the table")))
        describe_skills(middle, editing, fighter)
        describe_stunts(middle, editing, fighter)
        if columns == 3:
            if editing.detail:  # The drawer stands where the third column would.
                return
            left = middle = self._cards.column("right", GAP)
            left.setFixedWidth(px(SIDE))
        describe_fate_points(left, editing, fighter)
        describe_harm(left, editing, fighter, self._rest)
        describe_gear(middle, editing, fighter)
        describe_notes(middle, editing, fighter)

    def _play(self, reply: Reply) -> None:
        self._leave()
        self._turn.answer(reply)

    def _go_back(self) -> None:
        if self.editing.detail:
            self.editing.back_to_the_sheet()
        else:
            self._leave()

    def key_items(self) -> list[Item]:
        return [Item("sheet.escape", _("Back"), self._go_back, keys=("Esc",))]

    def describe_header(self, header: Form, open_sheet: Callable[[str], object]) -> None:
        """For the window's top bar: the way back, and the other sheets of this scene."""

        def opening(fighter: Fighter) -> Item:
            is_open, run = fighter.id == self.editing.key, partial(open_sheet, fighter.id)
            return Item(f"sheet.of.{fighter.id}", fighter.name, run, on=is_open, look="flat")

        state = self._turn.state
        elves = party(state)[:MOST_IN_THE_SWITCH] if self._shape[0] == 3 else []
        others = [opening(each) for each in state.fighters.values() if each not in elves]
        more = Item(
            "sheet.others", _("Others"), look="flat", menu=others.copy, enabled=bool(others)
        )
        back = Item(
            "sheet.back", _("Back"), self._leave, "arrow-left", look="flat", colour=theme.ACCENT
        )
        header.button(back)
        header.place("sheets", ModeSwitch).present([*map(opening, elves), more])
