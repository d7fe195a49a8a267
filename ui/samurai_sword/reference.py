"""Every card of the deck, and how many of each lie in the discards, which all may look through."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rules.samurai_sword.content.cards import card_name, card_text, full_deck
from ui import theme
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets.layout import smooth_painter

HEAD, ROW = 22, 40


class Reference(QWidget):
    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self._seating, self._deck = seating, full_deck(seating.view.variant)
        self.setFixedHeight(HEAD + ROW * len(self._deck))
        self.setObjectName("reference")
        self.setAccessibleName(_("Cards"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _count(self, card: str) -> str:
        return f"{self._seating.view.discard.count(card)} / {self._deck[card]}"

    def refresh(self) -> None:
        lines = (f"{card_name(card)}: {card_text(card)} {self._count(card)}" for card in self._deck)
        self.setAccessibleDescription("\n".join([_("discarded / copies"), *lines]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        small = theme.font(theme.SMALL)
        with smooth_painter(self) as painter:
            head = QRectF(0, 0, self.width() - 10, HEAD - 4)
            theme.draw_text(painter, head, _("discarded / copies"), theme.DIM, small, theme.RIGHT)
            for n, card in enumerate(self._deck):
                line = QRectF(42, HEAD + n * ROW, self.width() - 52, 18)
                at = QPointF(24, line.y() + 17)
                theme.draw_glyph(painter, art.CARD_ICONS[card], at, 22, art.card_colour(card))
                theme.draw_text(painter, line, card_name(card), face=theme.font(bold=True))
                theme.draw_text(painter, line, self._count(card), theme.DIM, small, theme.RIGHT)
                text = card_text(card)
                art.draw_wrapped(painter, line.translated(0, 17), text, theme.DIM, 11, theme.LEFT)
