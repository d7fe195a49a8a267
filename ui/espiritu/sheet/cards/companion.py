"""A companion at a glance, with its boxes."""

from functools import partial

from rules.espiritu.character.companion import Companion, brings_a_companion
from rules.espiritu.character.stunts import in_full
from rules.espiritu.model.companions import companion_boxes
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.gm.companion_box import SetCompanionBox
from rules.espiritu.views.sheet_rows import companion_in_words
from ui import theme
from ui.espiritu.roster.track import Boxes
from ui.espiritu.sheet.cards.parts import aspect_font, link, small_emblem, titled_card
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.widgets.form import Form


def give_a_companion(editing: Editing) -> None:
    if editing.change(companion=Companion(name=_("Companion"))):
        editing.open("companion")


def describe_companion(place: Form, editing: Editing, elf: Fighter) -> None:
    if elf.companion:
        more = link("sheet.companion", _("Open its sheet"), partial(editing.open, "companion"))
        card = titled_card(place, "companion", _("Companion"), more)
        show_companion(card, editing, elf, elf.companion)
    elif any(brings_a_companion(in_full(stunt)) for stunt in elf.stunts):
        make = link("sheet.companion", _("Make its sheet"), partial(give_a_companion, editing))
        titled_card(place, "companion", _("Companion"), make)


def show_companion(form: Form, editing: Editing, elf: Fighter, companion: Companion) -> None:
    def mark(box: int, marked: bool) -> None:
        editing.session.do(SetCompanionBox(fighter=editing.key, box=box, marked=marked))

    told, whole = companion_in_words(companion), form.row("companion", gap=10)
    small_emblem(whole, told.emblem, 44, theme.SIDES[0])
    about = whole.column(gap=2, stretch=1)
    line = about.row()
    line.text(told.name, theme.SIDES[0], theme.font(17, serif=True))
    line.text(told.kind, theme.DIM, theme.font(theme.SMALL), stretch=1)
    if told.aspect:
        about.text(told.aspect, theme.ACCENT, aspect_font(14))
    about.prose(" · ".join(filter(None, [told.quality, told.skills])), size=theme.SMALL)
    marks = companion_boxes(editing.state, elf)
    about.place("boxes", partial(Boxes, mark)).show_marks("companion.box", told.name, marks)
