"""Puts the card table together, and keeps its parts in step with the game."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QToolTip, QWidget

from bosque import Table
from rules.samurai_sword.actions import Rename, SetPlayer
from rules.samurai_sword.names import name_at, short_names
from rules.samurai_sword.prompts.prompt import Pick
from rules.samurai_sword.views.view import View
from ui import theme
from ui.chronicle import Chronicle
from ui.samurai_sword.board import board
from ui.samurai_sword.bot_player import BotPlayer
from ui.samurai_sword.calculator import Calculator
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.players_panel import PlayersPanel
from ui.samurai_sword.primer import Primer
from ui.samurai_sword.rules_tab import RulesTab
from ui.samurai_sword.score_sheet import ScoreSheet
from ui.samurai_sword.table import art, hand
from ui.samurai_sword.table.prompt_bar import PromptBar, bar_items, hint_words
from ui.samurai_sword.table.round_table import RoundTable
from ui.samurai_sword.table.seat_plate import SEAT_KEYS
from ui.samurai_sword.translation import N_, _
from ui.screen import Screen
from ui.session import Session
from ui.widgets import Button, Item, ModeSwitch, Panel, Tab, Tabs, offering
from ui.widgets.layout import STRETCH, column, row, scrolling


class MainPage(NamedTuple):
    title: str
    tip: str
    icon: str
    key: str


PAGES = {
    "table": MainPage(title=N_("Table"), tip=N_("Show the table"), icon="cards", key="Ctrl+1"),
    "result": MainPage(
        title=N_("Result"), tip=N_("Show the final score"), icon="trophy", key="Ctrl+2"
    ),
    "calculator": MainPage(
        title=N_("Calculator"),
        tip=N_("Score a game played with real cards"),
        icon="calculator-variant-outline",
        key="Ctrl+3",
    ),
    # Ctrl+4 belongs to the side panel.
    "primer": MainPage(
        title=N_("How to play"), tip=N_("Show how to play"), icon="school-outline", key="Ctrl+5"
    ),
}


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
    in_play = [player.in_play for player in view.seats]
    return view.turn, view.phase, len(view.deck), view.discard, in_play, view.reading


def _last_page(table: Table) -> str:
    """A game reopens where its last step was made."""
    if json.loads(next(table.history.steps()).action)["type"] == "set_calculator":
        return "calculator"
    return "result" if table.state.ending else "table"


class SwordScreen(Screen):
    board = staticmethod(board)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setStyleSheet(art.style_sheet())
        self._page = _last_page(session.table)
        self.hot_seat = hot_seat = HotSeat(session)
        self.bots = BotPlayer(hot_seat, self)
        self._last_viewer = hot_seat.viewer
        self._focus_context: object = None
        self._table, self._players = RoundTable(hot_seat), PlayersPanel(hot_seat)
        self.bar = PromptBar()
        self._hand = hand.Hand(hot_seat)
        self.curtain = hand.Curtain(hot_seat)
        cards = scrolling(self._hand)
        cards.setFixedHeight(theme.px(hand.HEIGHT))
        self._open_hand = Panel(column(self.bar, cards, gap=4, margins=8), theme.PANEL, 10)
        # The hand and the curtain are equally tall, so that the table stays still.
        for below in (self._open_hand, self.curtain):
            below.setMinimumHeight(theme.px(hand.HEIGHT + 56))
        self._sheet, self.calculator = ScoreSheet("score"), Calculator(hot_seat)
        again = row(STRETCH, Button(self._again_item()), STRETCH)
        #: One stands in for the table while roles are read, and one is a page of its own.
        self._first_primer, self._primer = Primer(), Primer()
        self._above = _stack(scrolling(self._table), scrolling(self._first_primer))
        self._middle = _stack(
            Panel(column((self._above, 1), self._open_hand, self.curtain, gap=8)),
            scrolling(Panel(column(STRETCH, self._sheet, again, STRETCH, gap=22))),
            scrolling(self.calculator),
            scrolling(self._primer),
        )
        empty = _("Every card played will be told here.")
        self.chronicle, self._rules = Chronicle(session.table, hot_seat.seat, empty), RulesTab()
        tabs = {
            "chronicle": Tab(_("Chronicle"), self.chronicle, self.chronicle.refresh),
            "rules": Tab(
                _("Rules"), scrolling(self._rules), lambda: self._rules.present(hot_seat.view)
            ),
        }
        self.header = self._modes = ModeSwitch()
        self._tabs = Tabs(tabs)
        self.lay_out(scrolling(self._players), Panel(column(self._middle, margins=8)), self._tabs)
        hot_seat.changed.connect(self._present)
        session.seated.connect(self.refresh)

    def refresh(self) -> None:
        """It turns to the page that changed, so that an undo never goes unseen."""
        before = self.hot_seat.view
        self.hot_seat.sync()
        now = self.hot_seat.view
        if now.calculator != before.calculator:
            self._page = "calculator"
        elif _progress(now) != _progress(before):
            self._page = "result" if now.over else "table"
        self._present()

    def _present(self) -> None:
        hot_seat, view = self.hot_seat, self.hot_seat.view
        if hot_seat.viewer != self._last_viewer:
            self._last_viewer = hot_seat.viewer
            QToolTip.hideText()
        self._release_focus()
        self._table.refresh()
        self._hand.refresh()
        self._players.present(self.bots.pace_item())
        self._present_prompt()
        if view.score:
            self._sheet.present(view.score, short_names(view))
        if self._page == "calculator":
            self.calculator.refresh()
        if self._page == "primer":
            self._primer.present(view)
        elif view.reading:
            self._first_primer.present(view)
        self._above.setCurrentIndex(1 if view.reading else 0)
        self._middle.setCurrentIndex(list(PAGES).index(self._page))
        self._modes.present(self._page_items())
        self.chronicle.show_to(hot_seat.seat)
        if self._tabs.current == "rules":
            self._rules.present(view)
        self.bots.sync(watched=self.isVisible() and self._page == "table")

    def _release_focus(self) -> None:
        """Qt would hand a vanishing button's focus to another, which would take Enter and Space."""
        hot_seat, focused = self.hot_seat, self.window().focusWidget()
        asking = hot_seat.pick if hot_seat.prompt.asks_what_to_take else None
        context = self._page, hot_seat.viewer, asking, _progress(hot_seat.view)
        if context != self._focus_context and focused and self._middle.isAncestorOf(focused):
            self.window().setFocus()
        self._focus_context = context

    def _present_prompt(self) -> None:
        hot_seat, prompt = self.hot_seat, self.hot_seat.prompt
        # An objection may name a card, so it is shown over the hand and never as a toast.
        hint = prompt.objection or hint_words(prompt)
        if hot_seat.bot_decides:
            hint = _("The bots are paused.") if self.bots.paused else _("A bot is deciding…")
        ink = theme.HARM_TEXT if prompt.objection else theme.DIM
        question = prompt.question
        if prompt.advice:
            question, hint, ink = prompt.advice.advice, prompt.advice.reason, theme.ACCENT
        self.bar.present(question, hint, ink, self._bar_items())
        self.curtain.refresh()
        # One is hidden before the other is shown, so that the table never has to shrink.
        if hot_seat.curtained:
            self._open_hand.hide()
            self.curtain.show()
        else:
            self.curtain.hide()
            self._open_hand.show()

    def _bar_items(self) -> list[Item]:
        if self.hot_seat.view.over:
            return [self._again_item()]
        if self.hot_seat.bot_decides:
            return self.bots.items()
        return bar_items(self.hot_seat)

    def showEvent(self, event: QShowEvent) -> None:
        self.bots.sync(watched=self._page == "table")

    def hideEvent(self, event: QHideEvent) -> None:
        self.bots.sync(watched=False)

    def _open(self, page: str) -> None:
        self._page = page
        self.hot_seat.lower_curtain()

    def _page_items(self) -> list[Item]:
        return [
            Item(
                f"page.{name}",
                _(page.title),
                run=partial(self._open, name),
                icon=page.icon,
                keys=(page.key,),
                on=name == self._page,
                enabled=name != "result" or self.hot_seat.view.over,
                tip=_(page.tip),
                look="flat",
            )
            for name, page in PAGES.items()
        ]

    def _again_item(self) -> Item:
        again = partial(self.session.attempt, self.session.table.restart)
        return Item("again", _("Deal again"), again, "restart", look="primary")

    # For the window

    def key_items(self) -> Sequence[Item]:
        hot_seat = self.hot_seat
        if self._page != "table":
            return [self._again_item()] if self._page == "result" else []
        if hot_seat.curtained and hot_seat.view.reading:
            return [self.curtain.item, self.curtain.skip_item]
        if hot_seat.curtained:
            return [self.curtain.item]
        # A closed seat keeps its key, which says why it is closed.
        seats = offering(
            hot_seat.prompt.choices, hot_seat.reply, enabled=True, tip="", detail="", menu=None
        )
        seats = [
            replace(item, text=_("Play the card on {who}", who=item.text), keys=(key,))
            for item, key in zip(seats, SEAT_KEYS, strict=False)
        ]
        moves = map(_spelt_out, self._bar_items())
        return [*moves, *self._hand.key_items(), *seats, self._cancel_item()]

    def _cancel_item(self) -> Item:
        hot_seat, cancel = self.hot_seat, partial(Item, "cancel", keys=("Esc",))
        if hot_seat.pick.card:
            return cancel(_("Put the card down"), partial(hot_seat.reply, Pick()))
        return cancel(_("Hide my cards"), hot_seat.lower_curtain, enabled=bool(hot_seat.lifted_for))

    def menu_items(self) -> Sequence[Item]:
        reading = self._tabs.current == "rules"
        rules = Item(
            "reference",
            _("Show the chronicle") if reading else _("Show the rules"),
            partial(self._open_tab, "chronicle" if reading else "rules"),
            "book-open-variant",
            ("Ctrl+4",),
        )
        return [*map(_spelt_out, self._page_items()), rules, _spelt_out(self.bots.pace_item())]

    def take_over_from(self, previous: Self) -> None:
        self.bots.sync(watched=False)  # Its timer was started at the usual pace.
        self.bots.pace, self.bots.held = previous.bots.pace, previous.bots.held
        self._tabs.open(previous._tabs.current)
        self._open(previous._page)

    def seat_items(self) -> Sequence[Item]:
        view = self.hot_seat.view
        return [
            Item(
                f"hand_over.{seat}",
                _("{who}: a person", who=name_at(view, seat)),
                partial(self.session.do, SetPlayer(seat=seat, bot=False)),
                "plus",
                tip=_("Take this seat from its bot, for a player"),
                look="chip",
            )
            for seat, player in enumerate(view.seats)
            if player.bot
        ]

    def restart_name(self) -> str:
        return _("Deal again")

    def _open_tab(self, tab: str) -> None:
        self._tabs.open(tab)
        if tab == "rules":
            self._rules.setFocus()  # The arrow keys then scroll it.

    def rename(self, name: str) -> None:
        self.session.do(Rename(title=name))
