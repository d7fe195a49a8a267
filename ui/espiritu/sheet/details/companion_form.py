"""A companion's small sheet, and what its advances have been spent on (W-41)."""

from collections.abc import Callable
from functools import partial

from bosque.words.text import signed
from rules.espiritu.character.companion import BEST_QUALITY, FIRST_QUALITY, Companion
from rules.espiritu.character.creation import companion_warnings
from rules.espiritu.character.skills import skill_name
from rules.espiritu.views.sheet_rows import companion_in_words
from ui import theme
from ui.espiritu.forms import chip, skill_names
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.map.emblem_picker import ask_for_emblem
from ui.widgets import Item, toggle
from ui.widgets.form import Form


def companion_form(editing: Editing, form: Form) -> None:
    elf = editing.fighter
    if elf is None or (companion := elf.companion) is None:
        return

    def setter(field: str) -> Callable[[object], object]:
        """The change goes as plain data, so that it is checked."""
        return lambda value: editing.change(companion=dict(companion) | {field: value})

    told = companion_in_words(companion)
    form.field("companion.name", _("Name"), companion.name, setter("name"))
    form.field("companion.kind", _("What it is: “a goshawk”"), companion.kind, setter("kind"))
    form.field("companion.aspect", _("Its aspect"), companion.aspect, setter("aspect"))
    emblem = partial(ask_for_emblem, companion.emblem, setter("emblem"))
    animal = toggle("companion.animal", _("An animal"), companion.animal, setter("animal"))
    form.chips([animal, chip("companion.emblem", _("Emblem…"), emblem, "shield-star")])
    card = form.card("advances", theme.CARD, 10)
    card.title(told.advances, 17)
    card.prose(
        _(
            "It starts at +1 with three advances, or four for an animal. Each buys +1 quality, a "
            "skill, or acting alone."
        )
    )
    limits = (FIRST_QUALITY, BEST_QUALITY)
    card.number("companion.quality", _("Quality"), limits, companion.quality, setter("quality"))
    card.chips(_skill_chips(companion, setter("skills")))
    if elf.player:
        alone = setter("acts_alone")
        card.chips([toggle("companion.acts_alone", _("Acts alone"), companion.acts_alone, alone)])
    card.prose(told.role)
    card.prose("\n".join(companion_warnings(elf, companion)), theme.ACCENT)
    remove = partial(editing.change, companion=None, companion_stress=())
    form.chips([chip("companion.remove", _("Remove"), remove, "trash-can-outline")])


def _skill_chips(companion: Companion, put: Callable[[tuple[str, ...]], object]) -> list[Item]:
    def held(skill: str, rank: int) -> Item:
        others = tuple(other for other in companion.skills if other != skill)
        menu = [
            Item("best", _("Make it its best"), partial(put, (skill, *others))),
            Item("remove", _("Remove"), partial(put, others)),
        ]
        return chip(
            f"companion.skill.{skill}", f"{skill_name(skill)} {signed(rank)}", menu=menu.copy
        )

    new = [
        Item(skill, name, partial(put, (*companion.skills, skill)))
        for skill, name in skill_names().items()
        if skill not in companion.skills
    ]
    add = chip("companion.new_skill", _("Skill"), icon="plus", menu=new.copy)
    return [*(held(skill, rank) for skill, rank in companion.ranks.items()), add]
