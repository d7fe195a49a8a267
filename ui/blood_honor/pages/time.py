"""The end of a day, a season or a chapter."""

from dataclasses import dataclass, replace

from rules.blood_honor import actions
from rules.blood_honor.prompts.between_risks import time_passing
from rules.blood_honor.prompts.endings import Ending, preview
from rules.blood_honor.prompts.options import blanks_of
from ui import theme
from ui.blood_honor.navigation import Navigation
from ui.blood_honor.session import ClanSession
from ui.blood_honor.stage import Stage, notes_of, primary
from ui.blood_honor.translation import _
from ui.widgets import Item, offering
from ui.widgets.form import Form

ICONS = {
    "time.scene": "flag-checkered",
    "time.day": "weather-night",
    "time.season": "leaf",
    "time.chapter": "book-open-page-variant",
}


def menu(game: ClanSession, navigation: Navigation) -> list[Item]:
    def pick(reply: Ending | actions.AnyAction) -> None:
        if isinstance(reply, Ending):
            navigation.show(reply)
        else:
            game.do(reply)

    return [replace(each, icon=ICONS[each.id]) for each in offering(time_passing(), pick)]


@dataclass
class TimePage(Stage):
    page: Ending

    def draw(self, form: Form) -> None:
        card, asked = form.card("preview"), preview(self.game.state, self.page)
        card.title(asked.question)
        # The controls go above the lines, which come and go.
        self.draw_blanks(card, blanks_of(asked))
        for healer in offering(asked.healers, self.navigation.show, look="chip"):
            card.caption(healer.tip)
            card.chips([healer])
        if asked.takes_a_die:
            prompt = _("A real die for the mad Daimyo (optional)")
            card.field("mood_die", prompt, self.page.die, self._set_die)
        for line in asked.lines:
            card.prose(
                line.text, theme.ACCENT if line.tone == "divider" else theme.TEXT, theme.BODY
            )
        card.prose(asked.warning, theme.HARM_TEXT, theme.BODY)
        card.prose(notes_of(asked))
        self.offer_cancel()
        self.bar.hint = asked.hint
        if asked.confirm:
            self.bar.moves += map(primary, offering([asked.confirm], self._apply))

    def _set_die(self, die: str) -> None:
        self.navigation.show(replace(self.page, die=die))

    def _apply(self, action: actions.AnyAction) -> None:
        if self.game.do(action, self.page.die):
            self.navigation.to_table()
