"""The viewer's cards, or the curtain that hides them."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QSizePolicy

from rules.samurai_sword.actions import Ready
from rules.samurai_sword.content.cards import CARDS, kind_name, with_copies
from rules.samurai_sword.names import full_name
from rules.samurai_sword.prompts.prompt import HandCard
from rules.samurai_sword.views.view import View
from ui import theme
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.table import art
from ui.samurai_sword.table.faces import MARGIN, FaceButton, card_face
from ui.samurai_sword.translation import N_, _
from ui.theme import px
from ui.widgets import STRETCH, Button, Item, Panel, Text, column, offering, row
from ui.widgets.form import Form
from ui.widgets.layout import restyle

HEIGHT, GAP = 150, 4
NARROWEST, WIDEST = 90, 104
#: How far a picked card rises.
LIFT = 6
#: After the digits, letters that no seat and no button has.
KEYS = "1234567890HJKLMQRVWYZ"
ANSWER = N_("Answer with {card}")
KEY_NAMES = {"answer": ANSWER, "bushido": ANSWER, "discard": N_("Discard {card}")}


class CardButton(FaceButton):
    """All the copies of one card. One that can't be used is dim, and a click still says why."""

    def __init__(self) -> None:
        super().__init__(column(gap=2, margins=MARGIN))
        self._dimming = QGraphicsOpacityEffect(self, opacity=0.5)
        self.setGraphicsEffect(self._dimming)

    def show_card(self, view: View, held: HandCard, item: Item, size: QSize) -> None:
        kind = CARDS[held.card].kind
        name = f"{with_copies(held.text, held.copies)} · {kind_name(held.card)}\n{held.about}"
        tip = f"{name}\n{held.closed}".strip()
        self.present(replace(item, text="", tip=tip, enabled=True, look="flat"))
        self.setAccessibleName(name)
        self.setAccessibleDescription(held.closed)
        self._dimming.setEnabled(bool(held.closed))
        restyle(self, rim=kind, open=bool(held.reply and not held.closed))
        if self.needs_redrawing(size, held.copies, item.keys):
            with self.face.redrawn():
                card_face(self.face, view, held.card, size, key=item.key_label, copies=held.copies)


class Hand(Form):
    """Cards that don't fit in one line go in several, at half the height."""

    def __init__(self, hot_seat: HotSeat) -> None:
        super().__init__(column(gap=GAP))
        self._hot_seat = hot_seat
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _items(self) -> list[Item]:
        prompt = self._hot_seat.prompt
        keys = "" if prompt.asks_what_to_take else KEYS  # The digits go to a Geisha's choices.
        items = offering(prompt.hand, self._hot_seat.reply, enabled=self._hot_seat.playing, tip="")
        return [replace(item, keys=tuple(keys[n : n + 1])) for n, item in enumerate(items)]

    def key_items(self) -> list[Item]:
        """Each is named by what it does."""
        name = KEY_NAMES.get(self._hot_seat.view.phase, N_("Pick {card}"))
        return [replace(item, text=_(name, card=item.text)) for item in self._items()]

    def refresh(self) -> None:
        cards = list(zip(self._hot_seat.prompt.hand, self._items(), strict=True))
        room = self.width() + px(GAP)
        lines = math.ceil(len(cards) / max(room // px(NARROWEST + GAP), 1))
        with self.redrawn():
            if not cards:
                hidden = self._hot_seat.viewer is None
                text = _("Every hand is hidden.") if hidden else _("You have no cards.")
                art.centred(self, text, theme.DIM, theme.BODY)
                return
            across = math.ceil(len(cards) / lines)
            if lines == 1:
                lift = px(LIFT)
                height = px(HEIGHT) - lift
            else:
                lift = 0
                height = (px(HEIGHT) - px(GAP)) // 2
            size = QSize(min(px(WIDEST), room // across - px(GAP)), height)
            for first in range(0, len(cards), across):
                line = self.row(gap=GAP)
                line.space()
                for held, item in cards[first : first + across]:
                    place = line.column(held.card)
                    raised = lift if held.is_chosen else 0
                    place.setContentsMargins(0, lift - raised, 0, raised)
                    place.place("card", CardButton).show_card(self._hot_seat.view, held, item, size)
                line.space()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()


class LiftButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It appears where a card was, so half of a double click on that card must not count."""


class Curtain(Panel):
    """Its key is not Enter, so that ending a turn twice over can't show the next hand."""

    def __init__(self, hot_seat: HotSeat) -> None:
        self._hot_seat = hot_seat
        self.call, self._note = Text(face=theme.font(22, serif=True), wrap=True), Text(wrap=True)
        for text in (self.call, self._note):
            text.setAlignment(theme.CENTRE)
        self._lift = LiftButton(Item("lift"))
        self.skip_item = Item(
            "skip_reading",
            _("Start without waiting"),
            partial(hot_seat.reply, Ready()),
            "skip-next",
        )
        self._skip = Button(self.skip_item)
        button = row(STRETCH, self._lift, self._skip, STRETCH)
        parts = column(STRETCH, self.call, self._note, button, STRETCH, gap=12, margins=12)
        super().__init__(parts)

    @property
    def item(self) -> Item:
        return self._lift.item

    def refresh(self) -> None:
        """A hand that is on a phone has no key here, since everyone is looking at this screen."""
        view, lift = self._hot_seat.view, partial(Item, "lift", run=self._hot_seat.lift_curtain)
        who = full_name(view, self._hot_seat.awaited)
        self._skip.setVisible(bool(view.reading))
        if self._hot_seat.has_phone(self._hot_seat.awaited):
            self.call.say(self._hot_seat.prompt.question)
            self._note.say(_("{who} plays from a phone.", who=who))
            self._lift.present(lift(_("Show the cards here instead"), icon="eye"))
        else:
            self.call.say(_("Pass the computer to {who}", who=who))
            self._note.say(_("Everyone else, look away. Space lifts the curtain."))
            words = _("Show my role") if view.reading else _("Show my cards")
            mine = lift(words, icon="eye", keys=("Space",), look="primary")
            self._lift.present(mine)
