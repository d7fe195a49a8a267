"""How to play, on one screen."""

from rules.samurai_sword.views.primer import Topic, primer
from rules.samurai_sword.views.view import View
from ui import theme
from ui.samurai_sword.card_art import CARD_ICONS
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets import column
from ui.widgets.form import Form

ICONS = {
    "teams": art.ROLE_ICONS["ninja"],
    "honour": art.HONOUR,
    "turn": art.HAND,
    "attack": CARD_ICONS["katana"],
    "harmless": art.RESILIENCE,
    "ending": "trophy",
}


class Primer(Form):
    def __init__(self) -> None:
        super().__init__(column(gap=6))
        self.setObjectName("primer")
        self.setAccessibleName(_("How to play"))

    def present(self, view: View) -> None:
        topics = primer(view)
        with self.redrawn():
            self.space()
            art.centred(self.row(), _("How to play"), theme.TEXT, 20, serif=True)
            for first in range(0, len(topics), 2):
                with (pair := self.place("pair", art.FoldingRow)).redrawn():
                    for topic in topics[first : first + 2]:
                        _topic(pair.card(topic.id, theme.CARD, margins=10, stretch=1), topic)
            more = _("On your turn, Hint suggests a move. The Rules tab explains every card.")
            art.centred(self.row(), more, theme.DIM, 12)
            self.space()


def _topic(card: Form, topic: Topic) -> None:
    head = card.row(gap=8)
    art.icon(head, ICONS[topic.id], theme.ACCENT, 20)
    head.text(topic.title, theme.ACCENT, theme.font(14, bold=True), stretch=1)
    card.prose(topic.text, theme.TEXT)
    card.space()
