"""Beside the map: what play needs of a sheet, and the way to the whole of it."""

from functools import partial

from PySide6.QtWidgets import QApplication

from rules.espiritu.character.creation import skill_warnings
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.model.aspects import aspects_of
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.story.compel import compelling
from rules.espiritu.views.healing_in_words import consequence_rows
from rules.espiritu.views.sheet_rows import gear_rows, skill_rows, spell_rows, stunt_rows
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.fighters import Fighters
from ui.espiritu.forms import FormPage
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.sheet.cards.belongings import describe_notes, list_gear
from ui.espiritu.sheet.cards.companion import show_companion
from ui.espiritu.sheet.cards.condition import describe_healing
from ui.espiritu.sheet.details.traits_form import switches_for_play
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.sheet.portrait import Portrait
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import Chips, Item, TextBox, offering
from ui.widgets.form import Form

PORTRAIT, RANK_WIDTH = 44, 24


class SheetAtAGlance(FormPage):
    def __init__(self, turn: Turn, library: LibraryStore, fighters: Fighters) -> None:
        super().__init__(self._describe_sheet, gap=4)
        self._turn, self._fighters = turn, fighters
        self._editing = Editing(turn.session, library, self.refresh)

    def _describe_sheet(self, form: Form) -> None:
        editing = self._editing
        # The turn may pass from a phone, and what is being typed is for no other sheet.
        if not (editing.fighter and isinstance(QApplication.focusWidget(), TextBox)):
            in_hand = self._fighters.in_hand()
            editing.key = in_hand.id if in_hand else None
        if (fighter := editing.fighter) is None:
            form.prose(_("Add a fighter to see their sheet."))
            return
        self._describe_head(form, fighter)
        self._describe_abilities(form, fighter)
        self._describe_wounds(form, fighter)
        if gear_rows(fighter):
            form.caption(_("Gear"))
            list_gear(form.column("gear", gap=3), fighter)
        if fighter.companion:
            form.caption(_("Companion"))
            show_companion(form, editing, fighter, fighter.companion)
        if not fighter.companion_of:
            form.caption(_("At the table"))
            form.place("switches", Chips).present(switches_for_play(editing, fighter))
        describe_notes(form, editing, fighter)

    def _describe_head(self, form: Form, fighter: Fighter) -> None:
        opening = partial(self._fighters.open_sheet, fighter.id)
        whole = Item(
            "sheet.open", _("Open the whole sheet"), opening, "card-account-details-outline"
        )
        line = form.row("head")
        portrait = line.place("portrait", partial(Portrait, self._turn.session.table, PORTRAIT))
        portrait.show_fighter(fighter, Item("sheet.face", run=opening, tip=whole.text))
        names = line.column(gap=0, stretch=1)
        names.title(fighter.name)
        names.text(fighter.epithet or side_name(fighter.side), theme.DIM, theme.font(theme.SMALL))
        form.button(whole, 28)

    def _describe_abilities(self, form: Form, fighter: Fighter) -> None:
        on_the_sheet = [a for a in aspects_of(self._turn.state, fighter) if a.kind == "sheet"]
        if on_the_sheet:
            form.caption(_("Aspects"))
            compels = map(compelling, on_the_sheet)
            form.place("aspects", Chips).present(
                offering(compels, self._turn.answer, look="chip", enabled=fighter.in_play)
            )
        if skills := skill_rows(fighter):
            form.caption(_("Skills"))
        for rank, names in skills:
            line = form.row("rank", gap=0)
            line.text(rank, theme.ACCENT, theme.font(12, bold=True)).setFixedWidth(px(RANK_WIDTH))
            line.prose(names, theme.TEXT, stretch=1)
        form.prose(" ".join(skill_warnings(fighter)), theme.ACCENT, theme.SMALL)
        for title, rows in ((_("Stunts"), stunt_rows(fighter)), (_("Spells"), spell_rows(fighter))):
            if rows:
                form.caption(title)
            for row in rows:
                entry = form.column("entry", gap=0)
                entry.text(row.name, face=theme.font(12, bold=True))
                entry.prose(row.sentence, size=theme.SMALL)

    def _describe_wounds(self, form: Form, fighter: Fighter) -> None:
        if fighter.consequences:
            form.caption(_("Consequences"))
        for row in consequence_rows(fighter, self._turn.state.options.house):
            if row.name:
                wound = form.column("wound", gap=1)
                wound.text(f"{row.name} ({row.title})", theme.HARM_TEXT, theme.font(12))
                describe_healing(wound, row)
