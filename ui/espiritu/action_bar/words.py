"""The bar's two lines of words: what is about to be rolled, and its sum and odds."""

from rules.espiritu.prompts import aids
from rules.espiritu.prompts.turn import TurnPrompt
from ui import theme
from ui.espiritu.action_bar.looks import INKS
from ui.espiritu.action_bar.turn import Turn
from ui.theme import px
from ui.widgets import STRETCH, Panel, Text, column, row
from ui.widgets.form import Form

#: A long name in the odds must not widen the window.
WIDEST_ODDS = 300


class Words(Panel):
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.title = Text(face=theme.font(20, serif=True))
        #: It has the hint while the line below is taken by the last roll.
        self.aside = Text(face=theme.font(12))
        #: At the end of the title's line.
        self.buttons = Form(row())
        self.line, self._caveat = Text(), Text(colour=theme.DIM)
        self._odds = Text(colour=theme.ACCENT, face=theme.font(bold=True))
        self._dots = Text("·", theme.DIM), Text("·", theme.DIM)
        for dot in self._dots:
            dot.setFixedWidth(dot.text_width())
        self._odds.setObjectName("odds")
        self._caveat.setObjectName("caveat")
        top = Panel(row(self.title, self.aside, STRETCH, self.buttons, gap=12))
        parts = (self.line, self._dots[0], self._odds, self._dots[1], self._caveat)
        below = Panel(row(*parts, STRETCH, gap=5))
        top.setFixedHeight(px(28))
        below.setFixedHeight(px(18))
        super().__init__(column(top, below, gap=1))
        turn.pointer_moved.connect(self._show_odds)

    def present(self, asked: TurnPrompt) -> None:
        is_a_draft, ink = self._turn.situation.action is not None, INKS[asked.hint_tone]
        is_the_last_roll = bool(asked.sums) and not (is_a_draft or self._turn.situation.draft.note)
        self.title.say(asked.question, INKS[asked.tone])
        self.aside.say(asked.hint if is_the_last_roll else "", ink)
        if is_the_last_roll:
            self.line.say(asked.sums, theme.DIM)
        else:
            self.line.say(asked.sums if is_a_draft and asked.sums else asked.hint, ink)
        self._caveat.say(asked.caveat)
        for part in (self._dots[1], self._caveat):
            part.setVisible(bool(asked.caveat))
        self._show_odds()

    def _show_odds(self) -> None:
        """They are never cut short. The sum and the caveat give way."""
        situation, (fighter, zone) = self._turn.situation, self._turn.pointed_at
        odds = aids.odds_in_words(situation, situation.state.fighters.get(fighter or ""), zone)
        self._odds.say(odds)
        self._odds.setMinimumWidth(min(self._odds.text_width(), px(WIDEST_ODDS)))
        self._dots[0].setVisible(bool(odds and self.line.text()))
