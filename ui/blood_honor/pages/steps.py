"""The guided pages, which make a clan or a samurai: their tabs, their mistakes, and the way on."""

import secrets
from dataclasses import dataclass, replace
from functools import partial

from bosque import Dice
from rules.blood_honor.content import lore
from rules.blood_honor.prompts import making
from rules.blood_honor.prompts.options import (
    ActionOption,
)
from ui import theme
from ui.blood_honor.navigation import AtClan, Making
from ui.blood_honor.pages import roster
from ui.blood_honor.stage import Stage, primary, with_look
from ui.blood_honor.translation import _
from ui.theme import px
from ui.widgets import Item
from ui.widgets.form import Form

#: The lists that have one choice a line, with what it means beside it.
EXPLAINED = ("daimyo", "virtue", "aspect", "giri")


@dataclass
class GuidedPage(Stage):
    page: Making

    def __post_init__(self) -> None:
        if self.page.subject == "clan":
            self.guide = making.clan_guide(self.game.state)
        else:
            self.guide = making.samurai_guide(self.game.state)

    def draw(self, form: Form) -> None:
        guide, last = self.guide, len(self.guide.steps) - 1
        wrong = [guide.mistakes_in(step) for step in guide.steps]
        unfinished = next((n for n, mistakes in enumerate(wrong) if mistakes), last)
        now = unfinished if self.page.step is None else self.page.step
        # The step is remembered, or the page would move on as soon as its mistakes were mended.
        self.navigation.page = replace(self.page, step=now)
        head = form.card("head", margins=(12, 8, 12, 10))
        head.title(guide.title)
        tabs = [
            self._turn(f"step.{n}", step.title, n, "circle-outline" if wrong[n] else "check")
            for n, step in enumerate(guide.steps)
        ]
        head.chips([replace(tab, on=n == now, look="chip") for n, tab in enumerate(tabs)])
        card = form.card(f"{self.page.subject}.{now}")
        card.setObjectName("step")
        self.jump("step", _("Go to this page’s choices"), "F")
        self._draw_step(card, guide.steps[now])
        every = [mistake.why for mistake in guide.mistakes]
        for why in every if now == last else wrong[now]:
            card.prose(why, theme.HARM_TEXT)
        self.bar.hint = next(iter(wrong[now] or every), _("All is in order."))
        self._offer_moves(now, is_last=now == last)

    def _turn(self, id: str, text: str, step: int, icon: str = "") -> Item:
        return Item(id, text, partial(self.navigation.show, replace(self.page, step=step)), icon)

    def _offer_moves(self, now: int, *, is_last: bool) -> None:
        guide, moves = self.guide, self.bar.moves
        roll = Item("roll_one", _("Roll one for me"), self._roll)
        back = self._turn("back", _("Back"), now - 1, "arrow-left")
        moves += [
            with_look(roll, loses_work=guide.has_choices),
            replace(back, keys=("Alt+Left",), enabled=now > 0),
            Item("cancel", _("Discard") if guide.discard else _("Cancel"), self._leave, "close"),
        ]
        # Never disabled: the click may be what commits the name that was missing.
        finish = Item("finish", guide.finish.text, self._finish, "check")
        if not (is_last or guide.mistakes):
            moves.append(finish)
        moves.append(primary(finish if is_last else self._turn("next", _("Next"), now + 1)))

    def _roll(self) -> None:
        # A suggestion is no part of the game until the GM accepts it, so nor are its dice.
        self.game.do(making.rolled(self.game.state, self.page.subject, Dice(secrets.randbits(63))))

    def _leave(self) -> None:
        if self.guide.discard is None or self.game.do(self.guide.discard):
            self.navigation.to_table()

    def _finish(self) -> None:
        if not (self.guide.finish.reply and self.game.do(self.guide.finish.reply, self.guide.die)):
            return
        if self.page.subject == "samurai":
            self.navigation.to_table()
        elif self.game.state.characters:
            self.navigation.show(AtClan())
        else:
            roster.recruit(self.game, self.navigation)

    def _draw_step(self, card: Form, step: making.GuideStep) -> None:
        card.prose(step.about)
        for part in step.choices:
            self._draw_choices(card, part)
        self.draw_blanks(card, step.blanks)
        if step.virtues:
            card.caption(_("Virtues, with every bonus"))
            card.prose(step.virtues, theme.ACCENT, theme.BODY)

    def _draw_choices(self, card: Form, part: ActionOption) -> None:
        if part.id in lore.VIRTUES:
            self._draw_ranks(self.pair(card), part)
        elif part.id in EXPLAINED:
            lines, narrow = card.column(part.id, gap=7), self.navigation.is_narrow
            for item in self.game.items(part.options):
                line = lines.column(item.id, gap=2) if narrow else lines.row(item.id, gap=10)
                holder = line.row()
                holder.setFixedWidth(px(180))
                holder.button(item, 28)
                line.prose(item.tip, theme.TEXT if item.on else theme.DIM, stretch=1)
        else:
            if part.text:
                card.caption(part.text)
            looks = {"icon": "close", "colour": theme.ACCENT} if part.id == "held" else {}
            card.chips(self.game.items(part.options, look="chip", **looks))
            card.prose(part.about, theme.TEXT, theme.BODY)

    def _draw_ranks(self, pair: Form, virtue: ActionOption) -> None:
        line = pair.row(virtue.id)
        line.setAccessibleName(virtue.text)
        line.text(virtue.text).setFixedWidth(px(90))
        for item in self.game.items(virtue.options, tip=virtue.text):
            line.button(replace(item, text=f" {item.text} "), 28)
        line.text(virtue.cost, theme.ACCENT, theme.font(15, bold=True)).setFixedWidth(px(40))
        pair.prose(virtue.about, stretch=1)
