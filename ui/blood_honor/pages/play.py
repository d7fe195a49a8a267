"""The table: the risk that is under way or, between risks, the clan and the scene."""

from dataclasses import dataclass, replace
from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.prompts import declaring, making
from rules.blood_honor.prompts.between_risks import AtTable, BetweenRisks
from rules.blood_honor.prompts.options import (
    ActionBlank,
)
from rules.blood_honor.risk import odds
from rules.blood_honor.views import sentences, wording
from ui import theme
from ui.blood_honor.cards import open_risks
from ui.blood_honor.cards.fight import draw_blow, draw_queue
from ui.blood_honor.cards.outcome import OutcomeCards, is_crowded
from ui.blood_honor.cards.stakes import StakeCards
from ui.blood_honor.navigation import Making
from ui.blood_honor.pages import roster, sheet, time
from ui.blood_honor.stage import Stage, primary, with_look
from ui.blood_honor.translation import _
from ui.theme import px
from ui.widgets import Item, offering
from ui.widgets.form import Form


@dataclass
class PlayPage(Stage):
    page: AtTable

    def draw(self, form: Form) -> None:
        state, parts = self.game.state, (self.game, self.navigation, self.bar)
        asked = self.game.prompt(self.page, self.navigation.selected)
        risk, queue = state.risk, asked.queue
        open_risks.draw_switch(form, self, asked)
        if asked.blow:
            draw_blow(form.card("blow"), self, asked.blow)
        above = form.card("queue") if queue and risk and is_crowded(risk, self.navigation) else None
        if risk and asked.stakes:
            cards = form.column(f"staking.{state.risk_number}", gap=8)
            StakeCards(*parts, risk, asked.stakes).draw(cards)
        elif risk:
            cards = form.column(f"outcome.{state.risk_number}", gap=8)
            OutcomeCards(*parts, risk, asked).draw(cards)
        if queue:
            draw_queue(above or form.card("queue"), self, queue)
        self.bar.moves += map(with_look, offering(asked.starts, self._start))
        if asked.between:
            self._draw_between_risks(form.column("between", gap=8), asked.between)
        self.bar.hint = asked.hint

    def _start(self, picking: declaring.Picking) -> None:
        self.navigation.selected = None
        self.navigation.show(picking)

    def _draw_between_risks(self, form: Form, asked: BetweenRisks) -> None:
        self._draw_banner(form.card("banner"))
        self._draw_quick_risk(form.card("quick"), asked)
        pair = self.pair(form)
        self._draw_scene(pair.card("scene", stretch=1))
        self._draw_detail(pair.card("detail", stretch=1), asked.detail)
        if not all(each.dead for each in self.game.state.characters.values()):
            self._draw_virtues(form.card("virtues"))
        if asked.facts:
            open_risks.draw_facts(form.card("facts"), self, asked.facts)

    def _draw_banner(self, card: Form) -> None:
        state, bar = self.game.state, self.bar
        recruit = partial(roster.recruit, self.game, self.navigation)
        if state.clan is None:
            card.title(_("There is no clan yet"))
            card.prose(
                _(
                    "A few short pages make the clan, and a few more each samurai. Any of them can"
                    " be rolled for you."
                )
            )
            bar.moves = [primary(Item("make_clan", _("Make the clan"), recruit))]
        else:
            top = self.pair(card)
            top.title(_("Clan {name}", name=state.clan.name))
            top.text(state.clan.meaning, theme.DIM, stretch=1)
            card.prose(lore.about(lore.DAIMYOS, state.clan.temper or ""))
            card.chips(time.menu(self.game, self.navigation))
            if not state.characters:
                bar.moves = [primary(Item("first_samurai", _("Make a samurai"), recruit))]
        card.chips([self._resume(subject, name) for subject, name in making.unfinished(state)])

    def _resume(self, subject: making.ClanOrSamurai, name: str) -> Item:
        text, go_on = (
            _("Unfinished: {name}", name=name),
            partial(self.navigation.show, Making(subject)),
        )
        return Item(
            f"resume.new_{subject}", text, go_on, "pencil", look="outline", colour=theme.ACCENT
        )

    def _draw_scene(self, card: Form) -> None:
        state = self.game.state
        card.title(_("Tags of the scene"), 16)
        sheet.draw_tags(card, "scene.tag", state.tags, self.game.setter(actions.SetTable(), "tags"))
        self.jump("scene.tag", _("Add a tag to the scene"))
        if study := state.study:
            name, dice = wording.name(state, study.by), sentences.dice_words(study.dice)
            told = _("{name} has studied the ground: {dice} to share.", name=name, dice=dice)
            card.prose(told, theme.ACCENT)
        card.space()

    def _draw_detail(self, card: Form, blank: ActionBlank) -> None:
        assert blank.plays
        card.title(blank.text, 16)
        card.prose(blank.about)
        with_keys = replace(blank, example=_("Type it and press Enter"))
        self.game.entry(card, with_keys, partial(self.game.do, blank.plays))
        self.jump(blank.id, blank.text)
        card.space()

    def _draw_virtues(self, card: Form) -> None:
        """Everyone's Virtues at a glance. A dash is the Weakness."""
        heads = [*(lore.name_in(lore.VIRTUES, virtue) for virtue in lore.VIRTUES), _("Glory")]
        lines = [(_("Virtues"), theme.DIM, heads)]
        for each in self.game.state.characters.values():
            ranks = [*(str(each.virtue(v) or "–") for v in lore.VIRTUES), str(each.glory_rank)]
            if not each.dead:
                lines.append((each.name, self.game.colour(each.id), ranks))
        if self.navigation.is_narrow:
            for name, ink, cells in lines[1:]:
                card.text(name, ink)
                card.prose(" · ".join(map("\xa0".join, zip(heads, cells, strict=True))))
            return
        for n, (name, ink, cells) in enumerate(lines):
            line, face = card.row(gap=0), theme.font(theme.BODY if n else 12)
            line.text(name, ink, face, stretch=3)
            for cell in cells:
                label = line.text(cell, theme.TEXT if n else theme.DIM, face, stretch=2)
                label.setAlignment(theme.CENTRE)

    def _set_quick_risk(self, field: str, value: int) -> None:
        self.navigation.show(self.page.with_number(field, value))

    def _set_dice(self, dice: str) -> None:
        self.navigation.show(replace(self.page, dice=dice))

    def _roll_quickly(self) -> None:
        if self.game.do(self.page.quick, self.page.dice):
            self._set_dice("")
        elif self.page.dice:
            self.navigation.go_to("quick.dice")

    def _draw_quick_risk(self, card: Form, asked: BetweenRisks) -> None:
        risk, roll, top = self.page.quick, self._roll_quickly, self.pair(card)
        top.title(_("Quick risk"), 16, stretch=1)
        if last := self.game.state.last_risk:
            wagers = sentences.wager_words(last.wagers)
            told = _("Last risk: {total}, with {wagers}", total=last.total, wagers=wagers)
            top.text(told, theme.ACCENT if last.success else theme.HARM_TEXT)
        both = self.pair(card)
        line = both.row(gap=8)
        for number in asked.numbers:
            line.text(number.text, theme.DIM)
            change = partial(self._set_quick_risk, str(number.reply))
            line.stepper(number.id, number.text, number.limits, int(number.value), change)
        line.space()
        line = both.row(gap=8, stretch=1)
        line.text(wording.percent(odds.chance(risk.pool - risk.wagers)), theme.ACCENT, stretch=1)
        box = line.field("quick.dice", _("Real dice"), self.page.dice, self._set_dice, roll)
        box.keeps_focus = True
        box.setFixedWidth(px(110))
        line.button(item := Item(asked.roll.id, asked.roll.text, roll, "dice-multiple", ("Q",)))
        self.bar.keys.append(replace(item, text=_("Roll the quick risk")))
        self.jump("quick.pool", _("Set the quick risk’s dice"))
