"""Every card of the deck, and how many of each lie in the discards, which all may look through."""

from PySide6.QtCore import Qt

from rules.samurai_sword.content.cards import card_name, card_text, full_deck
from rules.samurai_sword.views.view import View
from ui import theme
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets import column
from ui.widgets.form import Form


class CardList(Form):
    def __init__(self) -> None:
        super().__init__(column(gap=7, margins=(12, 0, 10, 8)))
        self.setObjectName("reference")
        self.setAccessibleName(_("Cards"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def present(self, view: View) -> None:
        small = theme.font(theme.SMALL)
        with self.redrawn():
            self.text(_("discarded / copies"), theme.DIM, small).setAlignment(theme.RIGHT)
            for card, copies in full_deck(view.variant).items():
                line = self.row()
                art.icon(line, art.CARD_ICONS[card], art.card_colour(card), 24)
                words = line.column(gap=1, stretch=1)
                head = words.row()
                head.text(card_name(card), face=theme.font(bold=True), stretch=1)
                head.text(f"{view.discard.count(card)} / {copies}", theme.DIM, small)
                words.prose(card_text(card), size=theme.SMALL)
