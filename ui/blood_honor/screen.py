"""Puts the clan's screen together, and keeps its parts in step with the game."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from rules.blood_honor import actions
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor import roster
from ui.blood_honor.board import board
from ui.blood_honor.desk import Desk, PageName
from ui.blood_honor.pages import clan, clan_steps, play, samurai_steps, sheet, side, time
from ui.blood_honor.translation import _
from ui.chronicle import Chronicle
from ui.screen import Screen
from ui.session import Session
from ui.widgets import (
    Button,
    Item,
    ModeSwitch,
    Page,
    Panel,
    Strip,
    Tabs,
    Text,
    column,
    focus,
    row,
    scrolling,
)
from ui.widgets.form import Form

PAGES = {
    "play": play.draw,
    "clan": clan.draw,
    "new_clan": clan_steps.draw,
    "new_samurai": samurai_steps.draw,
    "day": time.draw_day,
    "season": time.draw_season,
    "chapter": time.draw_chapter,
}
DRAFT_PAGES: dict[str, PageName] = {
    "draft_clan": "new_clan",
    "draft_samurai": "new_samurai",
    "end_season": "season",
    "new_chapter": "chapter",
}
SIDE_PAGES = {"sheet": sheet.draw, "honour": side.draw_ledger, "rules": side.draw_help}


class ClanScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.board = board
        self.desk = Desk(session, self.refresh)
        self._drawing = self._stale = False
        self._selected: str | None = None
        self._place: object = None
        self._last_step: object = None
        self._pool = Form(column(margins=(8, 0, 8, 0)))
        self._roster = Form(column(margins=(8, 0, 8, 0)))
        self._adding = Form(row(margins=(8, 0, 8, 7)))
        self._stage = Form(column(gap=8))
        self._area = scrolling(self._stage)
        self.hint, self._moves, self._primary = Text(colour=theme.DIM), Strip(34), Form(row())
        self._modes = ModeSwitch()
        self._date = Text(colour=theme.DIM)
        self.header = Panel(row(self._modes, self._date, gap=14))
        self.header.setFixedHeight(34)
        self.chronicle = Chronicle(session.table)
        self._sides = {key: Form(column(margins=(10, 0, 10, 8))) for key in SIDE_PAGES}
        titles = _tab_titles()
        pages = {
            key: Page(titles[key], scrolling(form), self.refresh)
            for key, form in self._sides.items()
        }
        self.tabs = Tabs(
            {"chronicle": Page(titles["chronicle"], self.chronicle, self.refresh), **pages}
        )
        bar = Panel(
            column(self.hint, row((self._moves, 1), self._primary), margins=(12, 8, 12, 10)),
            theme.PANEL,
            10,
        )
        left = Panel(column(self._pool, (scrolling(self._roster), 1), self._adding))
        self.lay_out(left, Panel(column((self._area, 1), bar, margins=8)), self.tabs)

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

    def _draw(self) -> None:
        desk, state = self.desk, self.desk.state
        self._follow_drafts()
        self._forget_what_is_gone()
        if desk.selected != self._selected:
            self._selected = desk.selected
            if desk.selected or self.tabs.current == "sheet":
                self.tabs.open("sheet" if desk.selected else "chronicle")
        desk.moves, desk.keys, desk.hint = [], [], ""
        parts = [
            (self._stage, PAGES[desk.page]),  # First, since it may end the picking of rollers.
            (self._pool, roster.draw_pool),
            (self._roster, roster.draw),
        ]
        if self.tabs.current in SIDE_PAGES:
            parts.append((self._sides[self.tabs.current], SIDE_PAGES[self.tabs.current]))
        for form, draw in parts:
            with form.redrawn():
                draw(form, desk)
                form.space()
        self._date.say(sentences.date_words(state.date))
        self.hint.say(desk.hint)
        self._moves.present([item for item in desk.moves if item.look != "primary"])
        _fill(self._primary, [item for item in desk.moves if item.look == "primary"], 34)
        _fill(self._adding, roster.adding_items(desk), 28)
        self._modes.present(self._mode_items())
        self.chronicle.refresh()
        self._direct_attention()

    def _follow_drafts(self) -> None:
        """Reopening a game, or undoing, goes to the page where the last step was typed."""
        step = next(self.session.table.steps(), None)
        if step is None or step is self._last_step:
            return
        self._last_step, desk, action = step, self.desk, json.loads(step.action)
        # With nothing but its type, the action threw a draft away.
        page = DRAFT_PAGES.get(action.get("key", action["type"]).split(".")[0])
        if page and page != desk.page and action["type"].startswith("draft_") and len(action) > 1:
            desk.page, desk.step, desk.kind = page, None, None

    def _forget_what_is_gone(self) -> None:
        """Undo may take away whoever was picked, or the clan itself."""
        desk, state = self.desk, self.desk.state
        desk.selected = desk.selected if desk.selected in state.characters else None
        desk.picked = tuple(who for who in desk.picked if who in play.fighters(state))
        if state.clan is None and desk.page in ("clan", "new_samurai"):
            desk.page = "play"

    def _direct_attention(self) -> None:
        desk = self.desk
        risk = desk.state.risk
        place = (
            desk.page,
            desk.step,
            desk.kind,
            risk and (risk.stage, risk.turns),
            desk.state.blows,
        )
        if place != self._place:
            self._place = place
            self._area.verticalScrollBar().setValue(0)
            # Buttons are reused, so Enter would press whatever had taken this one's place.
            if isinstance(held := self.window().focusWidget(), Button):
                held.clearFocus()
        if (wanted := desk.focus or desk.press) and (control := focus.go_to(self, wanted)):
            if self._area.isAncestorOf(control):
                self._area.ensureWidgetVisible(control)
            if desk.press and isinstance(control, Button):
                control.clearFocus()
                control.click()
        desk.focus = desk.press = None

    def _mode_items(self) -> list[Item]:
        desk = self.desk
        at_clan = desk.page in ("clan", "new_clan", "new_samurai")
        is_settled = desk.state.clan and not desk.state.drafts.clan
        to_clan = partial(desk.open, "clan" if is_settled else "new_clan", step=None)
        return [
            Item("mode.clan", _("Clan"), to_clan, "flower", ("Ctrl+1",), at_clan, look="flat"),
            Item(
                "mode.play",
                _("Play"),
                partial(desk.open, "play"),
                "sword-cross",
                ("Ctrl+2",),
                not at_clan,
                look="flat",
            ),
        ]

    def key_items(self) -> Sequence[Item]:
        desk = self.desk
        adding = [replace(item, text=item.tip) for item in roster.adding_items(desk)]
        # Like every key, Esc takes the focus off a button, so that Enter is the page's again.
        back = Item(
            "deselect", _("Close the sheet"), partial(desk.change, selected=None), keys=("Esc",)
        )
        tabs = [
            Item(f"tab.{key}", _("Show: {tab}", tab=title), partial(self.tabs.open, key))
            for key, title in _tab_titles().items()
        ]
        return [*desk.moves, *desk.keys, *self._mode_items(), *adding, *tabs, back]

    def menu_items(self) -> Sequence[Item]:
        return [Item("time", _("Time"), icon="clock-outline", menu=partial(time.menu, self.desk))]

    def take_over_from(self, previous: Self) -> None:
        self.desk = replace(previous.desk, redraw=self.refresh)
        self._selected, self._last_step = previous._selected, previous._last_step
        self.refresh()

    def rename(self, name: str) -> None:
        self.session.do(actions.SetTable(title=name))


def _tab_titles() -> dict[str, str]:
    return {
        "chronicle": _("Chronicle"),
        "sheet": _("Sheet"),
        "honour": _("Honour"),
        "rules": _("Rules"),
    }


def _fill(form: Form, items: Sequence[Item], height: int) -> None:
    with form.redrawn():
        for item in items:
            form.button(item, height)
