"""The way from one open risk to another, and the facts that risks have established."""

from dataclasses import replace

from rules.blood_honor.prompts import open_risks
from rules.blood_honor.prompts.options import ActionOption
from rules.blood_honor.prompts.table import TablePrompt
from rules.blood_honor.risk import threads
from ui import theme
from ui.blood_honor.stage import Stage
from ui.blood_honor.translation import _
from ui.widgets import Item, offering
from ui.widgets.form import Form


def another(stage: Stage) -> Item:
    asked = open_risks.another(stage.game.state)
    return offering([asked], stage.turn_to, icon="plus", look="chip", keys=("Ctrl+3",))[0]


def draw_switch(form: Form, stage: Stage, asked: TablePrompt) -> None:
    """A lone risk has its way out in its heading, since its cards need the height."""
    state = stage.game.state
    listed = offering(asked.risks, stage.turn_to, look="chip")
    if not listed:
        return
    after = next((n for n, each in enumerate(listed, 1) if each.on), 0) % len(listed)
    following = replace(listed[after], id="next_risk", on=None, tip="", keys=("Ctrl+4",))
    stage.bar.keys += [replace(following, text=_("Next open risk")), another(stage)]
    if state.aside or (threads.in_hand(state) and not state.risk):
        form.chips([*listed, another(stage)])


def draw_facts(card: Form, stage: Stage, facts: list[ActionOption]) -> None:
    card.title(_("Facts established"), 16)
    for fact in stage.game.items(facts, icon="close"):
        line = card.row("fact")
        line.prose(fact.text, theme.TEXT, theme.BODY, stretch=1)
        line.button(replace(fact, text=_("Strike out: {fact}", fact=fact.text)).as_icon(), 24)
