"""What has just come of a fight, or of a roll by the whole party."""

from functools import partial

from bosque.words.text import signed
from rules.espiritu import actions
from rules.espiritu.prompts import story
from rules.espiritu.prompts.draft import Subject
from rules.espiritu.prompts.replies import Change
from rules.espiritu.prompts.rollers import rollers
from rules.espiritu.story import aftermath as words
from rules.espiritu.story.records import Aftermath
from rules.espiritu.views.rule_names import side_name
from rules.espiritu.views.sentences import tell
from ui import theme
from ui.espiritu.forms import chip
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Item, offering
from ui.widgets.form import Form

NAMES, RESULTS = 150, 190


def going_on(session: Session) -> Item:
    go_on = partial(session.do, actions.SetStory(story=True))
    return Item("go_on", _("On with the story"), go_on, keys=("Return",), look="primary")


def describe_aftermath(card: Form, aftermath: Aftermath, session: Session) -> None:
    head = card.row("head")
    head.title(words.heading(aftermath), stretch=1)
    head.button(going_on(session))
    for side in dict.fromkeys(toll.side for toll in aftermath.tolls):
        card.caption(side_name(side))
        for toll in (toll for toll in aftermath.tolls if toll.side == side):
            line, ink = card.row("toll"), theme.DIM if toll.is_out else theme.GOOD
            line.text(toll.name, face=theme.font(bold=True)).setFixedWidth(theme.px(NAMES))
            line.text(words.standing_in_words(toll), ink).setFixedWidth(theme.px(RESULTS))
            line.text(words.harm_in_words(toll), theme.HARM_TEXT, stretch=1)
            line.text(words.points_in_words(toll.spent), theme.ACCENT)
            if toll.terms:
                card.prose(toll.terms, theme.DIM)
    if points := words.points_in_words(aftermath.spent):
        card.prose(_("The GM's pool: {points}", points=points), theme.ACCENT)


def describe_party_roll(form: Form, session: Session) -> None:
    """Each can still tag."""
    if parts := story.parts_of_the_party_roll(session.table):
        card = form.card("party_roll")
        card.caption(_("The party's roll"))
        for key, part in parts.items():
            _describe_part(card.row("part"), session, key, part)


def _describe_part(line: Form, session: Session, key: str, part: Subject) -> None:
    def amend(change: object) -> None:
        assert isinstance(change, Change)
        session.amend(story.with_part_changed(session.table, key, change))

    assert part.event and part.event.roll
    told, roller = tell(part.event), next(rollers(part))
    result = f"{told.text} ({signed(part.event.roll.total)})"
    ink = theme.GOOD if told.tone == "good" else theme.DIM
    line.text(result, ink, theme.font(bold=True)).setFixedWidth(theme.px(RESULTS))
    tags = roller.tags()
    at_hand = [*roller.stunts(), *roller.boosts(), *(t for t in tags if t.is_chosen or t.is_free)]
    rest = partial(offering, [*(t for t in tags if t not in at_hand), *roller.others()], amend)
    more = chip(f"tag.{key}", _("Tag an aspect"), menu=rest)
    line.chips([more, *offering(at_hand, amend, look="chip")], stretch=1)
