"""The right column's Honour ledger and help."""

from bosque.words.text import signed
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.state import LedgerEntry, State
from rules.blood_honor.views import wording
from ui import theme
from ui.blood_honor.translation import _
from ui.widgets.form import Form


def draw_entry(form: Form, entry: LedgerEntry) -> None:
    line, small = form.row(), theme.font(12)
    ink = theme.GOOD if entry.change > 0 else theme.HARM_TEXT
    line.text(signed(entry.change), ink, small).setFixedWidth(theme.px(26))
    line.text(wording.ledger_reason(entry), theme.DIM, small, stretch=1)


def draw_ledger(form: Form, state: State) -> None:
    form.title(_("In the pool: {n}", n=state.honour), 16)
    form.prose(_("A point buys four dice, a detail, or a life under the katana."))
    for entry in reversed(state.ledger):
        draw_entry(form, entry)


def draw_help(form: Form) -> None:
    for key in help.HELP:
        card = form.card(key, theme.CARD, 10)
        card.text(lore.name_in(help.HELP, key), face=theme.font(bold=True))
        card.prose(lore.about(help.HELP, key))
