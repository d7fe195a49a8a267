"""A blow that waits for its answer, and a mass murder's queue of attacks."""

from bosque import Prompt
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.prompts import fight
from ui import theme
from ui.blood_honor.stage import Stage, notes_of
from ui.widgets.form import Form


def draw_blow(card: Form, stage: Stage, asked: Prompt[AnyAction]) -> None:
    card.text(asked.question, theme.HARM_TEXT, theme.font(20, serif=True))
    card.prose(notes_of(asked))
    card.prose(asked.warning, theme.ACCENT, theme.BODY)
    stage.draw_answers(card, asked)


def draw_queue(card: Form, stage: Stage, asked: fight.Queue) -> None:
    card.title(asked.question, 16)
    card.prose(notes_of(asked))
    for n, (attack, remark) in enumerate(asked.attacks, 1):
        line = card.row("attack")
        line.text(f"{n}.  {attack}", theme.TEXT if n == 1 else theme.DIM, stretch=1)
        line.text(remark, theme.DIM, theme.font(12))
    if asked.is_aside:  # The bar and Enter stay with the wagers that are being spent.
        card.chips(buttons := list(map(stage.button, asked.moves)))
        stage.bar.keys += buttons
    elif asked.moves or asked.confirm:
        stage.offer(asked)
