"""Puts the card table together, and keeps its parts in step with the game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QToolTip, QWidget

from rules.samurai_sword.actions import Rename
from rules.samurai_sword.views.names import name_at
from rules.samurai_sword.views.view import View
from ui import theme
from ui.chronicle import Chronicle
from ui.samurai_sword.board import board
from ui.samurai_sword.bot_player import BotPlayer
from ui.samurai_sword.calculator import Calculator
from ui.samurai_sword.company import Company
from ui.samurai_sword.posture import PageId, posture_of
from ui.samurai_sword.prompts import Prompt, heading, prompt
from ui.samurai_sword.reference import Reference
from ui.samurai_sword.score_sheet import ScoreSheet
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table.hand import Curtain, Hand
from ui.samurai_sword.table.round_table import RoundTable
from ui.samurai_sword.table.seat_plate import SEAT_KEYS
from ui.samurai_sword.translation import _
from ui.screen import Screen
from ui.session import Session
from ui.widgets import (
    STRETCH,
    Button,
    Item,
    ModeSwitch,
    Page,
    Panel,
    Tabs,
    Text,
    column,
    row,
    scrolling,
)

MOST_BUTTONS = 5


def _stack(*pages: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for page in pages:
        stack.addWidget(page)
    return stack


def _spelt_out(item: Item) -> Item:
    """Away from its button, an item needs the whole sentence of its tooltip."""
    return replace(item, text=item.tip or item.text, tip="")


def _progress(view: View) -> object:
    """Every move changes some of this, and no name or title does."""
    return view.turn, view.phase, len(view.deck), view.discard, [p.in_play for p in view.seats]


class SwordScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.board = board
        self.seating = seating = Seating(session)
        self._posture = posture_of(session.table)
        self.bots = BotPlayer(seating, self._posture, self)
        self._last_viewer = seating.viewer
        self._last_moment: object = None
        self._table, self._company = RoundTable(seating), Company(seating, self.bots)
        self._hand, self.curtain = Hand(seating), Curtain(seating)
        self.title, self.hint = Text(face=theme.font(14, bold=True)), Text(colour=theme.DIM)
        self._buttons = [Button(Item("")) for _n in range(MOST_BUTTONS)]
        self._items: list[Item] = []
        words = column(self.title, self.hint, gap=1)
        over_hand = row((words, 1), *self._buttons, gap=5, margins=(4, 0, 0, 0))
        self._bar = Panel(column(over_hand, self._hand, gap=2, margins=8), theme.PANEL, 10)
        self._below = _stack(self._bar, self.curtain)
        self._below.setFixedHeight(204)
        self._sheet, self.calculator = ScoreSheet("score"), Calculator(seating)
        again = row(STRETCH, Button(self._again_item()), STRETCH)
        self._pages = {
            "table": Panel(column((self._table, 1), self._below, gap=8)),
            "result": Panel(column(STRETCH, self._sheet, again, STRETCH, gap=22)),
            "calculator": self.calculator,
        }
        self._middle = _stack(*self._pages.values())
        self.chronicle = Chronicle(
            session.table, seating.seat, _("Every card played will be told here.")
        )
        self._reference = Reference(seating)
        tabs = {
            "chronicle": Page(_("Chronicle"), self.chronicle, self.chronicle.refresh),
            "cards": Page(_("Cards"), scrolling(self._reference), self._reference.refresh),
        }
        self.header = self._modes = ModeSwitch()
        middle = Panel(column(self._middle, margins=8))
        self._tabs = Tabs(tabs)
        self.lay_out(self._company, middle, self._tabs)
        seating.changed.connect(self._present)

    def refresh(self) -> None:
        before = self.seating.view
        self.seating.sync()
        self._follow(before, self.seating.view)
        self._present()

    def _follow(self, before: View, now: View) -> None:
        """Turn to the page that changed, so that an undo never goes unseen."""
        if now.calculator != before.calculator:
            self._posture.page = "calculator"
        elif _progress(now) != _progress(before):
            self._posture.page = "result" if now.over else "table"

    def _present(self) -> None:
        seating, view = self.seating, self.seating.view
        if seating.viewer != self._last_viewer:
            self._last_viewer = seating.viewer
            QToolTip.hideText()
        self._release_focus()
        for part in (self._table, self._company, self._hand, self.curtain):
            part.refresh()
        self._present_prompt()
        self._below.setCurrentWidget(self.curtain if seating.curtained else self._bar)
        if view.score:
            names = [player.name or name_at(view, n) for n, player in enumerate(view.seats)]
            self._sheet.present(view.score, names)
        if self._posture.page == "calculator":
            self.calculator.refresh()
        self._middle.setCurrentWidget(self._pages[self._posture.page])
        self._modes.present(self._page_items())
        self.chronicle.show_to(seating.seat)
        self._reference.refresh()
        self.bots.sync(watched=self.isVisible() and self._posture.page == "table")

    def _release_focus(self) -> None:
        """Qt would hand a vanishing button's focus to another, which would take Enter and Space."""
        seating, focused = self.seating, self.window().focusWidget()
        moment = self._posture.page, seating.viewer, seating.aimed, _progress(seating.view)
        if moment != self._last_moment and focused and self._middle.isAncestorOf(focused):
            self.window().setFocus()
        self._last_moment = moment

    def _prompt(self) -> Prompt:
        seating = self.seating
        if seating.view.over:
            return Prompt(_("The game is over"), _("All roles are shown."), [self._again_item()])
        if seating.deciding:
            return prompt(seating)
        if seating.bot_decides:
            hint = _("The bots are paused.") if self.bots.paused else _("A bot is deciding…")
            return Prompt(heading(seating), hint, self.bots.items())
        return Prompt("", "", [])

    def _present_prompt(self) -> None:
        title, hint, self._items = self._prompt()
        self.title.say(title)
        self.hint.say(hint, theme.HARM_TEXT if self.seating.objection else theme.DIM)
        for n, button in enumerate(self._buttons):
            button.present(self._items[n] if n < len(self._items) else Item(""))
            button.setVisible(n < len(self._items))

    def showEvent(self, event: QShowEvent) -> None:
        self.bots.sync(watched=self._posture.page == "table")

    def hideEvent(self, event: QHideEvent) -> None:
        self.bots.sync(watched=False)

    def _open(self, page: PageId) -> None:
        self._posture.page = page
        self.seating.lower_curtain()

    def _page_items(self) -> list[Item]:
        pages: dict[PageId, tuple[str, str, str]] = {
            "table": (_("Table"), _("Show the table"), "cards"),
            "result": (_("Result"), _("Show the final score"), "trophy"),
            "calculator": (
                _("Calculator"),
                _("Score a game played with real cards"),
                "calculator-variant-outline",
            ),
        }
        return [
            Item(
                f"page.{page}",
                text,
                partial(self._open, page),
                icon,
                (f"Ctrl+{n}",),
                on=page == self._posture.page,
                enabled=page != "result" or self.seating.view.over,
                tip=tip,
                look="flat",
            )
            for n, (page, (text, tip, icon)) in enumerate(pages.items(), start=1)
        ]

    def _again_item(self) -> Item:
        again = partial(self.session.attempt, self.session.table.restart)
        return Item("again", _("Deal again"), again, "restart", look="primary")

    # For the window

    def key_items(self) -> Sequence[Item]:
        seating, page = self.seating, self._posture.page
        if page != "table":
            return [self._again_item()] if page == "result" else []
        if seating.curtained:
            return [self.curtain.item]
        seats = [
            Item(
                f"seat.{seat}",
                _("Play the card on {who}", who=seating.name(seat)),
                partial(seating.aim, seat),
                keys=(key,),
                enabled=seating.picked is not None,
            )
            for seat, key in enumerate(SEAT_KEYS[: len(seating.view.seats)])
        ]
        return [*map(_spelt_out, self._items), *self._hand.items, *seats, self._cancel_item()]

    def _cancel_item(self) -> Item:
        seating = self.seating
        if seating.picked:
            return Item("cancel", _("Put the card down"), seating.put_down, keys=("Esc",))
        return Item(
            "cancel",
            _("Hide my cards"),
            seating.lower_curtain,
            keys=("Esc",),
            enabled=seating.lifted,
        )

    def menu_items(self) -> Sequence[Item]:
        reading = self._tabs.current == "cards"
        cards = Item(
            "reference",
            _("Show the chronicle") if reading else _("Show the list of cards"),
            partial(self._open_tab, "chronicle" if reading else "cards"),
            "book-open-variant",
            ("Ctrl+4",),
        )
        return [*map(_spelt_out, self._page_items()), cards, _spelt_out(self.bots.pace_item())]

    def take_over_from(self, previous: Self) -> None:
        self._tabs.open(previous._tabs.current)

    def restart_name(self) -> str:
        return _("Deal again")

    def _open_tab(self, tab: str) -> None:
        self._tabs.open(tab)
        if tab == "cards":
            self._reference.setFocus()  # The arrow keys then scroll it.

    def rename(self, name: str) -> None:
        self.session.do(Rename(title=name))
