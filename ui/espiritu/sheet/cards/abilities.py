"""Skills, stunts and spells."""

from functools import partial

from rules.espiritu.character.creation import (
    has_slots_to_fill,
    stunt_warnings,
    stunts_allowed,
    too_many_skills,
)
from rules.espiritu.character.pyramid import PYRAMID_SIZE, ranks_of, skills_giving, slots_filled
from rules.espiritu.character.schools import known_spells
from rules.espiritu.character.sheet import Spell
from rules.espiritu.model.state import Fighter
from rules.espiritu.views.growth_in_words import history_in_words
from rules.espiritu.views.sheet_rows import StuntRow, spell_rows, stunt_rows
from ui import theme
from ui.espiritu.sheet.cards.parts import heading, link, titled_card
from ui.espiritu.sheet.editing import Editing, replaced
from ui.espiritu.sheet.pyramid import PyramidEditor
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import Item, row
from ui.widgets.form import Form

NAME_WIDTH = 168


def describe_skills(place: Form, editing: Editing, fighter: Fighter) -> None:
    def change(ranks: dict[str, int]) -> None:
        if now := editing.fighter:
            editing.change(skills=skills_giving(now, ranks))

    has_slots = has_slots_to_fill(fighter)
    count = _("{n} of {all} placed", n=slots_filled(fighter.skills), all=PYRAMID_SIZE)
    card = titled_card(place, "skills", _("Skills"), count if has_slots else "")
    card.place("pyramid", partial(PyramidEditor, change)).present(ranks_of(fighter), has_slots)
    card.prose(" ".join(too_many_skills(fighter)), theme.ACCENT)


def describe_stunts(place: Form, editing: Editing, fighter: Fighter) -> None:
    stunts, spells = stunt_rows(fighter), spell_rows(fighter)
    count = _("{n} of {all}", n=len(stunts), all=stunts_allowed(fighter)) if fighter.player else ""
    pick = link("add_stunt", _("Stunt"), partial(editing.open, "stunts"), "plus")
    new = Spell(name=f"{_('Spell')} {len(spells) + 1}")
    write = link("add_spell", _("Spell"), partial(_add_spell, editing, fighter, new), "plus")
    card = titled_card(place, "stunts", _("Stunts"), count, pick, write, stretch=1)
    lines = card.column("stunts", gap=3)
    for n, stunt in enumerate(stunts):
        remove = partial(editing.change, stunts=replaced(fighter.stunts, n))
        menu = [
            Item("edit", _("Edit…"), partial(editing.open, "stunt", n)),
            Item("remove", _("Remove"), remove),
        ]
        _describe_line(lines, f"stunt.{stunt.key}", stunt, "leaf", menu)
    card.prose("\n".join(stunt_warnings(fighter)), theme.ACCENT)
    if spells:
        heading(card, _("Spells"))
        lines = card.column("spells", gap=3)
        for n, spell in enumerate(spells):
            _describe_line(lines, f"spell.{n}", spell, "creation", _spell_menu(editing, fighter, n))
    if history := history_in_words(fighter):
        heading(card, _("Milestones"))
        card.prose("\n".join(history))
    card.space()


def _describe_line(lines: Form, id: str, entry: StuntRow, icon: str, menu: list[Item]) -> None:
    line = lines.inner("line", lambda: Form(row(margins=(2, 2, 8, 2)), theme.CARD, 7))
    name = Item(id, entry.name, icon=icon, colour=theme.GOOD, look="flat", menu=menu.copy)
    line.button(name, 24).setFixedWidth(px(NAME_WIDTH))
    line.prose(entry.sentence or " ", theme.TEXT, stretch=1)


def _add_spell(editing: Editing, fighter: Fighter, spell: Spell) -> None:
    if editing.change(spells=(*fighter.spells, spell)):
        editing.open("spell", len(fighter.spells))


def _spell_menu(editing: Editing, fighter: Fighter, index: int) -> list[Item]:
    """A school's ready spell comes and goes with its stunt. Editing it makes it their own."""
    if index >= len(fighter.spells):
        copy = partial(_add_spell, editing, fighter, known_spells(fighter)[index])
        return [Item("edit", _("Edit…"), copy)]
    remove = partial(editing.change, spells=replaced(fighter.spells, index))
    return [
        Item("edit", _("Edit…"), partial(editing.open, "spell", index)),
        Item("remove", _("Remove"), remove),
    ]
