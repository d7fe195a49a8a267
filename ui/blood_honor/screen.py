"""Puts the clan's screen together, and keeps its parts in step with the game."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtGui import QResizeEvent

from rules.blood_honor import actions
from rules.blood_honor.prompts import declaring
from rules.blood_honor.prompts.between_risks import AtTable
from rules.blood_honor.prompts.endings import Ending
from rules.blood_honor.seats.sitters import seat_making
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor.board import board
from ui.blood_honor.navigation import (
    CARD_WIDTH,
    MOST_ACROSS,
    AtClan,
    Making,
    Navigation,
    ShownPage,
    name_of,
)
from ui.blood_honor.pages import clan, picking, play, roster, sheet, side, steps, time
from ui.blood_honor.session import ClanSession
from ui.blood_honor.stage import Bar
from ui.blood_honor.translation import N_, _
from ui.chronicle import Chronicle
from ui.screen import LEFT_WIDTH, RIGHT_WIDTH, Screen
from ui.session import Session
from ui.widgets import Button, Item, ModeSwitch, Panel, Strip, Text, focus, tabs
from ui.widgets.form import Form
from ui.widgets.layout import column, row, scrolling

#: Where each draft is typed.
DRAFT_PAGES: dict[str, ShownPage] = {
    "draft_clan": Making("clan"),
    "draft_samurai": Making("samurai"),
    "end_season": Ending("season"),
    "new_chapter": Ending("chapter"),
}
TABS = {
    "chronicle": N_("Chronicle"),
    "sheet": N_("Sheet"),
    "honour": N_("Honour"),
    "rules": N_("Rules"),
}


class ClanScreen(Screen):
    board = staticmethod(board)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.game, self.navigation, self.bar = ClanSession(session), Navigation(self.refresh), Bar()
        self._drawing = self._stale = False
        #: As they were when last drawn.
        self._selected: str | None = None
        self._moment: object = None
        self._last_step: object = None
        self._pool, self._roster = (Form(column(margins=(8, 0, 8, 0))) for _n in range(2))
        self._adding, self._stage = Form(row(margins=(8, 0, 8, 7))), Form(column(gap=8))
        self._area = scrolling(self._stage)
        self.hint, self._moves, self._primary = Text(colour=theme.DIM), Strip(34), Form(row())
        self._modes, self._date = ModeSwitch(), Text(colour=theme.DIM)
        self.header = Panel(row(self._modes, self._date, gap=14))
        self.chronicle = Chronicle(session.table)
        self._sides = {key: Form(column(margins=(10, 0, 10, 8))) for key in list(TABS)[1:]}
        pages = {"chronicle": self.chronicle} | {k: scrolling(f) for k, f in self._sides.items()}
        self.tabs = tabs.Tabs({k: tabs.Tab(_(TABS[k]), pages[k], self.refresh) for k in TABS})
        foot = column(self.hint, row((self._moves, 1), self._primary), margins=(12, 8, 12, 10))
        middle = Panel(column((self._area, 1), Panel(foot, theme.PANEL, 10), margins=8))
        left = Panel(column(self._pool, (scrolling(self._roster), 1), self._adding))
        self.lay_out(left, middle, self.tabs)

    def refresh(self) -> None:
        # A field that goes away commits what was typed in it, which asks for another refresh.
        self._stale = True
        if self._drawing:
            return
        self._drawing = True
        try:
            while self._stale:
                self._stale = False
                self._draw()
        finally:
            self._drawing = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - theme.px(LEFT_WIDTH + RIGHT_WIDTH)
        across = min(max(room // theme.px(CARD_WIDTH), 1), MOST_ACROSS)
        if across != self.navigation.across:
            self.navigation.across = across
            self.hint.setWordWrap(self.navigation.is_narrow)
            self.refresh()

    def _draw(self) -> None:
        game, navigation, self.bar = self.game, self.navigation, Bar()
        game.follow()
        self._follow_drafts()
        self._forget_what_is_gone()
        if navigation.selected != self._selected:
            self._selected = navigation.selected
            if navigation.selected or self.tabs.current == "sheet":
                self.tabs.open("sheet" if navigation.selected else "chronicle")
        parts: dict[Form, Callable[[Form], None]] = {
            self._stage: self._draw_page,
            self._pool: partial(roster.draw_pool, game=game),
            self._roster: partial(roster.draw, game=game, navigation=navigation),
        }
        if self.tabs.current in self._sides:
            parts[self._sides[self.tabs.current]] = self._draw_side
        for form, draw in parts.items():
            with form.redrawn():
                draw(form)
                form.space()
        self._date.say(sentences.date_words(game.state.date))
        self.hint.say(self.bar.hint)
        self._moves.present([item for item in self.bar.moves if item.look != "primary"])
        _fill(self._primary, [item for item in self.bar.moves if item.look == "primary"], 34)
        _fill(self._adding, roster.adding_items(game, navigation), 28)
        self._modes.present(self._mode_items())
        self.chronicle.refresh()
        self._direct_attention()

    def _draw_page(self, form: Form) -> None:
        parts = (self.game, self.navigation, self.bar)
        match page := self.navigation.page:
            case AtTable():
                play.PlayPage(*parts, page).draw(form)
            case AtClan():
                clan.ClanPage(*parts).draw(form)
            case Making():
                steps.GuidedPage(*parts, page).draw(form)
            case Ending():
                time.TimePage(*parts, page).draw(form)
            case declaring.Picking():
                picking.PickingPage(*parts, page).draw(form)

    def _draw_side(self, form: Form) -> None:
        if self.tabs.current == "sheet":
            sheet.draw(form, self.game, self.navigation.selected)
        elif self.tabs.current == "honour":
            side.draw_ledger(form, self.game.state)
        else:
            side.draw_help(form)

    def _follow_drafts(self) -> None:
        """Reopening a game, or undoing, goes to the page where the last step was typed."""
        step = next(self.session.table.history.steps(), None)
        if step is None or step is self._last_step:
            return
        self._last_step, action = step, json.loads(step.action)
        page = DRAFT_PAGES.get(action.get("key", action["type"]).split(".")[0])
        # With nothing but its type, the action threw a draft away.
        is_typing = action["type"].startswith("draft_") and len(action) > 1
        if page and is_typing and name_of(page) != name_of(self.navigation.page):
            self.navigation.page = page

    def _forget_what_is_gone(self) -> None:
        """Undo may take away whoever was picked, or the clan itself."""
        navigation, state = self.navigation, self.game.state
        navigation.selected = (
            navigation.selected if navigation.selected in state.characters else None
        )
        if isinstance(navigation.page, declaring.Picking):
            navigation.page = declaring.settled(state, navigation.page) or AtTable()
        if state.clan is None and name_of(navigation.page) in ("clan", "new_samurai"):
            navigation.page = AtTable()

    def _direct_attention(self) -> None:
        navigation, state, page = self.navigation, self.game.state, self.navigation.page
        step = page.step if isinstance(page, Making) else None
        moment = (
            name_of(page),
            step,
            self.game.shown,
            state.risk and (state.risk.stage, state.risk.turns),
            state.blows,
        )
        if moment != self._moment:
            self._moment = moment
            self._area.verticalScrollBar().setValue(0)
            # Buttons are reused, so Enter would press whatever had taken this one's place.
            if isinstance(held := self.window().focusWidget(), Button):
                held.clearFocus()
        wanted, navigation.focus = navigation.focus, None
        if wanted and (control := focus.go_to(self, wanted)):
            if self._area.isAncestorOf(control):
                self._area.ensureWidgetVisible(control)
            if navigation.is_pressing and isinstance(control, Button):
                self.window().setFocus()  # Where the keyboard goes back to after a menu.
                control.click()

    def _mode_items(self) -> list[Item]:
        navigation, state, mode = self.navigation, self.game.state, partial(Item, look="flat")
        at_clan = isinstance(navigation.page, AtClan | Making)
        is_settled = state.clan and not state.drafts.clan
        to_clan = partial(navigation.show, AtClan() if is_settled else Making("clan"))
        return [
            mode("mode.clan", _("Clan"), to_clan, "flower", ("Ctrl+1",), at_clan),
            mode(
                "mode.play", _("Play"), navigation.to_table, "sword-cross", ("Ctrl+2",), not at_clan
            ),
        ]

    def key_items(self) -> Sequence[Item]:
        adding = [replace(i, text=i.tip) for i in roster.adding_items(self.game, self.navigation)]
        shows = [replace(i, text=_("Show: {tab}", tab=i.text), on=None) for i in self.tabs.items()]
        # Like every key, Esc takes the focus off a button, so that Enter is the page's again.
        back = Item(
            "deselect", _("Close the sheet"), partial(self.navigation.select, None), keys=("Esc",)
        )
        return [*self.bar.moves, *self.bar.keys, *self._mode_items(), *adding, *shows, back]

    def menu_items(self) -> Sequence[Item]:
        menu = partial(time.menu, self.game, self.navigation)
        return [Item("time", _("Time"), icon="clock-outline", menu=menu)]

    def seat_items(self) -> Sequence[Item]:
        return self.game.items(seat_making(self.game.state), look="chip")

    def take_over_from(self, previous: Self) -> None:
        self.navigation.page, self.navigation.selected = (
            previous.navigation.page,
            previous.navigation.selected,
        )
        self._selected, self._last_step = previous._selected, previous._last_step
        self.game.shown = previous.game.shown
        self.tabs.open(previous.tabs.current)

    def rename(self, name: str) -> None:
        self.session.do(actions.SetTable(title=name))


def _fill(form: Form, items: Sequence[Item], height: int) -> None:
    with form.redrawn():
        for item in items:
            form.button(item, height)
