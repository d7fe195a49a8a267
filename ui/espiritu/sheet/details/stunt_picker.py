"""Picking a stunt: a search over all of them, by skill, each with its text."""

from functools import partial

from bosque.words.text import matches
from rules.espiritu.character.stunt_sentences import stunt_in_words
from rules.espiritu.character.stunts import Effect, Stunt, in_full
from rules.espiritu.library.stunts_by_skill import by_skill
from ui import theme
from ui.espiritu.forms import MARGINS, FormPage, chip
from ui.espiritu.sheet.editing import Detail, Editing
from ui.espiritu.translation import _
from ui.widgets import Field, Panel, column, row
from ui.widgets.form import Form


class StuntPicker(Panel):
    def __init__(self, editing: Editing) -> None:
        self._editing, self._found = editing, list[Stunt]()
        self.search = Field("stunts.search", _("Find a stunt"), submit=self._take_the_first)
        self.search.textChanged.connect(self.refresh)
        self._list = FormPage(self._describe, gap=4)
        head = row((self.search, 1), margins=MARGINS)
        super().__init__(column(head, (self._list, 1), gap=0))

    def refresh(self) -> None:
        self._list.refresh()

    def _take(self, stunt: Stunt, then: Detail | None = None) -> None:
        editing = self._editing
        held = editing.fighter.stunts if editing.fighter else ()
        if editing.change(stunts=(*held, stunt.id or stunt)):
            self.search.clear()
            editing.open(then, len(held))

    def _take_the_first(self) -> None:
        if self._found and self.search.text().strip():
            self._take(self._found[0])

    def _describe(self, form: Form) -> None:
        own = Stunt(name=_("New stunt"), effects=(Effect(kind="bonus", skill="combate", n=1),))
        form.chips(
            [chip("new_stunt", _("Make one of your own…"), partial(self._take, own, "stunt"))]
        )
        query, self._found = self.search.text(), []
        for group, stunts in by_skill(self._editing.library.stunts()).items():
            if found := [s for s in stunts if matches(query, s.label, group, stunt_in_words(s))]:
                form.caption(group)
                self._found += found
            for stunt in found:
                self._describe_stunt(form.card("stunt", theme.CARD, (9, 5, 5, 7)), stunt)
        self._found.sort(key=lambda stunt: not matches(query, stunt.label))
        form.prose("" if self._found else _("Nothing matches."))

    def _describe_stunt(self, card: Form, stunt: Stunt) -> None:
        head = card.row()
        head.text(stunt.label, face=theme.font(bold=True), stretch=1)
        head.button(chip(f"take.{stunt.key}", _("Add"), partial(self._take, stunt)))
        card.prose(stunt_in_words(stunt))
        if needs := " / ".join(in_full(need).label for need in stunt.needs):
            card.prose(_("First needs: {stunts}", stunts=needs), theme.ACCENT, theme.SMALL)
