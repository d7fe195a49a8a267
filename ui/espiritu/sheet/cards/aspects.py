"""An elf has a line for each of the seven themes. Anyone has one line to spare."""

from collections.abc import Callable
from functools import partial

from rules.espiritu.character.creation import aspect_themes
from rules.espiritu.drafts.draft import Reply
from rules.espiritu.model.aspects import aspects_of
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.story.compel import compelling
from ui import theme
from ui.espiritu.sheet.cards.parts import aspect_font, in_place, link, titled_card
from ui.espiritu.sheet.editing import Editing, replaced
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import column, offering
from ui.widgets.fields import in_turn
from ui.widgets.form import Form


def describe_aspects(
    place: Form, editing: Editing, fighter: Fighter, play: Callable[[Reply], object]
) -> None:
    """`play` takes a compel to the action bar."""
    compels = offering(map(compelling, aspects_of(editing.state, fighter)), play)
    can_be_compelled = bool(compels) and fighter.in_play
    compel = link("sheet.compel", _("Compel"), menu=compels.copy, enabled=can_be_compelled)
    card = titled_card(place, "aspects", _("Aspects"), compel, stretch=1)
    themes, fields = aspect_themes(fighter), []
    lines = card.column(gap=4)
    for index in range(max(len(themes), len(fighter.aspects) + 1)):
        text = fighter.aspects[index] if index < len(fighter.aspects) else ""
        line = lines.inner(
            "aspect", lambda: Form(column(gap=0, margins=(5, 5, 5, 3)), theme.CARD, 7)
        )
        has_a_theme = index < len(themes)
        if has_a_theme:
            line.text(themes[index], theme.DIM, theme.font(theme.SMALL)).setIndent(px(8))
        hint = (
            _("Write it now, or when the story shows it") if has_a_theme else _("Another aspect…")
        )
        write = partial(_write, editing, fighter, index)
        field = in_place(
            line, f"sheet.aspect.{index}", hint, text, write, aspect_font(17), "aspect", wraps=True
        )
        field.setAccessibleName(themes[index] if has_a_theme else hint)
        fields.append(field)
    in_turn(fields)
    card.space()


def _write(editing: Editing, fighter: Fighter, index: int, text: str) -> None:
    aspects = list(replaced((*fighter.aspects, *[""] * (index + 1)), index, text))
    while aspects and not aspects[-1]:
        aspects.pop()
    editing.change(aspects=aspects)
