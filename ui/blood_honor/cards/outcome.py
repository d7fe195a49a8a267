"""A risk after its reveal: the rolls, the Honour that they earn, and the spending of wagers."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QLabel

from rules.blood_honor import actions
from rules.blood_honor.model.state import MOST_DICE, Entrant, Risk
from rules.blood_honor.moves import reveal
from rules.blood_honor.prompts import outcome
from rules.blood_honor.prompts.options import (
    ActionBlank,
    blanks_of,
)
from rules.blood_honor.prompts.table import TablePrompt
from rules.blood_honor.risk import pools
from rules.blood_honor.views import wording
from ui import theme
from ui.blood_honor.cards.stakes import cards_for, draw_heading
from ui.blood_honor.navigation import Navigation
from ui.blood_honor.stage import Stage, notes_of
from ui.blood_honor.translation import _
from ui.theme import px
from ui.widgets import Flow, offering
from ui.widgets.form import Form
from ui.widgets.half_typed import finish_typing

#: As many as fit in a line of the narrowest card.
LARGE_DICE = 5


def is_crowded(risk: Risk, navigation: Navigation) -> bool:
    """Then the rolls fill the page, so what comes next goes above them."""
    return len(risk.entrants) > (navigation.across if navigation.is_narrow else 4)


def _dice(faces: tuple[int, ...], wagers: int) -> Flow:
    """Those that were rolled, and the wagered ones beside them."""
    icons = [theme.icon(f"dice-{face}", theme.TEXT) for face in faces]
    icons += [theme.icon("square-rounded-outline", theme.ACCENT)] * wagers
    dice, side = Flow(gap=0), px(28 if len(icons) <= LARGE_DICE else 21)
    dice.show_only([QLabel(pixmap=icon.pixmap(side)) for icon in icons])
    dice.setAccessibleName(" ".join(map(str, faces)))
    return dice


@dataclass
class OutcomeCards(Stage):
    risk: Risk
    prompt: TablePrompt

    def draw(self, form: Form) -> None:
        state, risk = self.game.state, self.risk
        draw_heading(form, self, risk)
        asked = self.prompt.following
        above = form.card("next") if asked and is_crowded(risk, self.navigation) else None
        for card, entrant in cards_for(form, state, risk, self.navigation.across):
            self._draw_roll(card, entrant)
        if earned := [each for ticks in self.prompt.honour_earned.values() for each in ticks]:
            self.jump(earned[0].id, _("Tick the Honour earned"), "O")
        if asked:
            self._draw_next(above or form.card("next"), asked)

    def _draw_roll(self, card: Form, entrant: Entrant) -> None:
        game, state, risk, who = self.game, self.game.state, self.risk, entrant.who
        ink = theme.ACCENT if reveal.has_privilege(risk, entrant) else theme.DIM
        ink, name = ink if entrant.succeeded else theme.HARM_TEXT, wording.name(state, who)
        top, verdict = card.row("name"), wording.verdict(risk, entrant)
        top.text(name, game.colour(who), theme.font(15, bold=True), stretch=1)
        top.text(verdict, ink, theme.font(12, bold=True)).setObjectName(f"verdict.{who}")
        dice, thrown = card.row("dice"), (entrant.faces, entrant.wagers or 0)
        dice.place(thrown, partial(_dice, *thrown), stretch=1).setObjectName(f"faces.{who}")
        dice.text(str(entrant.total), ink, theme.font(24, serif=True)).setObjectName(f"total.{who}")
        line, staked = card.row("kept"), wording.stake(entrant, pools.free_wagers(state, entrant))
        line.text(_("Wagered {n}. Holds", n=staked), theme.DIM, theme.font(12), stretch=1)
        overrule = game.setter(actions.SetWagers(who=who, kept=0), "kept")
        whose = f"{name}: {_('Overrule the wagers held')}"
        line.stepper(f"kept.{who}", whose, (0, MOST_DICE), entrant.kept, overrule)
        if entrant.target:
            aim = _("Target: {name}", name=wording.name(state, entrant.target))
            card.text(aim, theme.DIM, theme.font(12))
        if earned := self.prompt.honour_earned[who]:
            card.caption(_("Honour earned, 1 each"))
            card.chips(game.items(earned, look="chip"))
        rulings = game.items(self.prompt.rulings[who], look="chip")
        card.chips([each if each.menu else replace(each, icon="gavel") for each in rulings])
        card.space()

    def _draw_next(self, card: Form, asked: outcome.Next) -> None:
        top = self.pair(card)
        top.title(asked.question, 16, stretch=1)
        if asked.notes:
            top.text(notes_of(asked), theme.ACCENT)
        self.draw_answers(card, asked)
        for blank in blanks_of(asked):
            if blank.id == "fact":
                self.game.entry(card, blank, partial(self._play, blank.plays))
                self.jump(blank.id, _("Type the fact"), "F")
            elif blank.id == "narration":
                self.game.field(card, blank, partial(self._narrate, blank)).keeps_focus = True
                self.jump(blank.id, _("Type what happens"), "N")
            elif blank.plays:
                self.game.field(card, blank, partial(self.game.do, blank.plays))
                self.jump(blank.id, blank.text, "N")
        if asked.glory:
            self._draw_glory(card, asked.glory)
        for claim in self.game.items(asked.claims, look="chip"):
            line = self.pair(card)
            line.text(claim.tip, theme.ACCENT, stretch=1)
            if claim.menu:
                line.text(_("No room for another Reputation"), theme.DIM, theme.font(12))
                line.button(claim)

    def _play(self, action: actions.AnyAction | None) -> None:
        """After an entry that ends a turn, what is typed next still lands in a box."""
        if action and self.game.do(action) and (risk := self.game.state.risk):
            self.navigation.go_to("fact" if risk.stage == "spending" else "narration")

    def _narrate(self, blank: ActionBlank) -> None:
        if blank.plays:
            self.game.do(blank.plays)
        else:  # With nothing to tell, Enter is the page's.
            finish_typing()
            self.navigation.press(next((m.id for m in self.bar.moves if m.look == "primary"), None))

    def _draw_glory(self, card: Form, glory: outcome.Glory) -> None:
        card.caption(_("Or 2 wagers for 1 Glory"))
        both, plays = self.pair(card), glory.new.plays
        both.setObjectName("glories")
        self.jump("glories", _("Trade 2 wagers for Glory"), "G")
        both.chips(self.game.items(glory.held, icon="star-four-points", look="chip", detail=""), 1)
        found = (
            partial(self._play, plays) if plays else partial(self.navigation.press, "in_place_of")
        )
        line = both.row()
        self.game.entry(line, glory.new, found).setMinimumWidth(px(170))
        if glory.in_place_of:
            line.button(offering([glory.in_place_of], self._play, look="chip")[0])
