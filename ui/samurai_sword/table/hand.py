"""The viewer's cards, or the curtain that hides them."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from rules.samurai_sword.content.cards import card_name
from ui import theme
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import N_, _
from ui.widgets import STRETCH, Button, Item, Panel, Text, column, row
from ui.widgets.layout import smooth_painter

HEIGHT, WIDEST, GAP, LIFT = 146, 104, 5, 7
#: After the digits, letters that no seat and no button has.
KEYS = "1234567890HJKLMQRVWYZ"
ANSWER = N_("Answer with {card}")
CLOTH, FOLD = theme.shade("#3d2220", "#efd3c9"), theme.shade("#492825", "#e7c5ba")


class HandCard(Button):
    """All the copies of one card. One that can't be used is dim, and still says why."""

    copies = 1
    usable = True

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint(painter, QRectF(self.rect()))

    @property
    def _is_lit(self) -> bool:
        return self.item.on or self.hasFocus() or (self.underMouse() and self.usable)

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        item, small = self.item, theme.font(theme.SMALL, bold=True)
        card = QRectF(0, 0 if item.on else LIFT, rect.width(), rect.height() - LIFT)
        painter.setOpacity(1 if self.usable else 0.5)
        edge = theme.TEXT if self._is_lit else None
        art.draw_card(painter, card, item.id.removeprefix("card."), edge)
        corners = QRectF(8, card.y() + 5, card.width() - 16, 16)
        theme.draw_text(painter, corners, item.key_label, theme.DIM, small)
        if self.copies > 1:
            theme.draw_text(painter, corners, f"×{self.copies}", theme.TEXT, small, theme.RIGHT)


class Hand(QWidget):
    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self._seating = seating
        self._cards: dict[str, HandCard] = {}
        self.setFixedHeight(HEIGHT)

    @property
    def items(self) -> list[Item]:
        """For the keys, each named by what it does."""
        deeds = {"answer": ANSWER, "bushido": ANSWER, "discard": N_("Discard {card}")}
        deed = deeds.get(self._seating.view.phase, N_("Pick {card}"))
        items = (button.item for button in self._cards.values())
        deciding = self._seating.deciding
        return [replace(item, text=_(deed, card=item.text), enabled=deciding) for item in items]

    def refresh(self) -> None:
        seating, hand = self._seating, self._seating.hand
        for card in self._cards.keys() - hand.keys():
            self._cards[card].hide()
            self._cards[card].deleteLater()
        self._cards = {card: self._cards.get(card) or HandCard(Item("")) for card in hand}
        keys = KEYS if seating.aimed is None else ""  # The digits go to a Geisha's choices.
        for n, (card, button) in enumerate(self._cards.items()):
            reason = seating.why_not(card)
            button.copies, button.usable = hand[card], not reason
            button.present(
                Item(
                    f"card.{card}",
                    card_name(card),
                    partial(seating.pick, card),
                    keys=tuple(keys[n : n + 1]),
                    on=card == seating.picked,
                    tip="\n".join(filter(None, (art.card_tip(card), reason))),
                )
            )
            if button.parent() is not self:
                button.setParent(self)
                button.show()
        for before, after in pairwise(self._cards.values()):
            self.setTabOrder(before, after)
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        step = min(WIDEST + GAP, (self.width() + GAP) // max(len(self._cards), 1))
        left = (self.width() + GAP - step * len(self._cards)) // 2
        for n, button in enumerate(self._cards.values()):
            button.setGeometry(left + n * step, 0, step - GAP, HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._cards:
            hidden = self._seating.viewer is None
            text = _("Every hand is hidden.") if hidden else _("You have no cards.")
            with smooth_painter(self) as painter:
                theme.draw_text(painter, QRectF(self.rect()), text, theme.DIM, align=theme.CENTRE)


class LiftButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It appears where a card was, so half of a double click on that card must not count."""


class Curtain(Panel):
    """Its key is not Enter, so that ending a turn twice over can't show the next hand."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.call = Text(face=theme.font(22, serif=True))
        note = Text(_("Everyone else, look away. Space lifts the curtain."), theme.TEXT)
        for text in (self.call, note):
            text.setAlignment(theme.CENTRE)
        self.item = Item(
            "lift", _("Show my cards"), seating.lift_curtain, "eye", ("Space",), look="primary"
        )
        button = row(STRETCH, LiftButton(self.item), STRETCH)
        super().__init__(column(STRETCH, self.call, note, button, STRETCH, gap=12, margins=12))

    def refresh(self) -> None:
        self.call.say(
            _("Pass the computer to {who}", who=self._seating.name(self._seating.view.turn))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            theme.draw_box(painter, QRectF(self.rect()), CLOTH, 10)
            for x in range(18, self.width() - 24, 36):
                fold = QRectF(QPointF(x, 0), QPointF(x + 14, self.height()))
                theme.draw_box(painter, fold, FOLD, 0)
