"""The picking of who rolls next."""

from dataclasses import dataclass, replace
from functools import partial

from rules.blood_honor.prompts import declaring
from rules.blood_honor.prompts.options import blanks_of
from ui import theme
from ui.blood_honor.stage import Stage, notes_of, numbered
from ui.blood_honor.translation import _
from ui.widgets import offering
from ui.widgets.form import Form


@dataclass
class PickingPage(Stage):
    page: declaring.Picking

    def draw(self, form: Form) -> None:
        card, asked = form.card("picking"), declaring.declaring(self.game.state, self.page)
        card.title(asked.question)
        card.prose(notes_of(asked))
        card.caption(_("Who rolls"))
        card.chips(picks := numbered(offering(asked.rollers, self.navigation.show)))
        card.prose(asked.warning, theme.ACCENT, theme.BODY)
        self.offer_cancel()
        self.offer(asked)
        self.bar.hint = _("Click the names, or press their numbers.")
        self.bar.keys += [replace(p, text=_("Who rolls: {name}", name=p.text)) for p in picks]
        if virtues := offering(asked.virtues, self.navigation.show, look="chip"):
            card.caption(_("Virtue"))
            card.chips(virtues)
            after = next((n for n, each in enumerate(virtues, 1) if each.on), 0) % len(virtues)
            following = replace(virtues[after], id="next_virtue", on=None, tip="")
            self.bar.keys.append(replace(following, text=_("Next Virtue"), keys=("V",)))
            self.bar.hint = _(
                "Click the names, or press their numbers. V goes through the Virtues."
            )
        (about,) = blanks_of(asked)
        begin = asked.confirm.reply if asked.confirm else None
        card.caption(about.text)
        declare = partial(self.game.do, begin) if begin and self.page.who else None
        self.game.field(card, about, declare)
        card.prose(_("Roll only if the story turns on it, or it touches another character."))
        self.jump(about.id, _("Type what is at stake"), "N")
