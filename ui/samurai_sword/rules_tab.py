"""The rules to look up, with how many of each card lie in the discards, which all may see."""

from PySide6.QtCore import Qt

from rules.samurai_sword.views.reference import Entry, reference
from rules.samurai_sword.views.view import View
from ui import theme
from ui.samurai_sword.card_art import card_icon
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets import column
from ui.widgets.form import Form


class RulesTab(Form):
    def __init__(self) -> None:
        super().__init__(column(gap=9, margins=(12, 0, 10, 8)))
        self.setObjectName("reference")
        self.setAccessibleName(_("Rules"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._shown: object = None

    def present(self, view: View) -> None:
        if (chapters := reference(view)) == self._shown:
            return
        self._shown = chapters
        with self.redrawn():
            legend = self.text(_("discarded / copies"), theme.DIM, theme.font(theme.SMALL))
            legend.setAlignment(theme.RIGHT)
            for chapter in chapters:
                head = self.column("chapter", gap=1)
                head.text(chapter.title, theme.ACCENT, theme.font(17, serif=True))
                head.prose(chapter.text, size=theme.SMALL)
                for entry in chapter.entries:
                    _entry(self.row(), entry, view)


def _entry(line: Form, entry: Entry, view: View) -> None:
    if entry.card:
        icon = art.icon(line, card_icon(entry.card, view.variant), art.card_colour(entry.card), 24)
        icon.setAlignment(Qt.AlignmentFlag.AlignTop)
    words = line.column(gap=1, stretch=1)
    head = words.row()
    head.text(entry.name, face=theme.font(bold=True), stretch=1)
    head.text(entry.aside, theme.DIM, theme.font(theme.SMALL))
    words.prose(entry.text, size=theme.SMALL)
