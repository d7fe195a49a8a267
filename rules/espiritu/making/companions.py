"""W-41: the companion that comes with its stunt, and the advances that it starts with."""

from collections.abc import Iterator
from dataclasses import replace

from bosque import Option
from bosque.words.text import signed
from rules.espiritu.character import pyramid
from rules.espiritu.character.companion import FIRST_QUALITY, Companion
from rules.espiritu.character.creation import companion_warnings
from rules.espiritu.character.skills import skill_name
from rules.espiritu.making.guide import GuideOption, Making, Part, Write, choosing, words_for
from rules.espiritu.translation import _
from rules.espiritu.views.sheet_rows import companion_in_words


def _advances(making: Making, companion: Companion) -> Iterator[GuideOption]:
    faults = companion_warnings(making.whole, companion)

    def option(id: str, text: str, is_chosen: bool | None, **changes: object) -> GuideOption:
        """A choice that would break the rule is closed, unless it is one that is taken back."""
        changed = companion.but(**changes)
        new = [each for each in companion_warnings(making.whole, changed) if each not in faults]
        change = choosing(f"companion.{id}", text, companion=changed)
        return replace(change, is_chosen=is_chosen, closed=" ".join(new))

    yield option("animal", _("An animal"), companion.animal, animal=not companion.animal)
    for quality in range(FIRST_QUALITY, FIRST_QUALITY + 3):
        text = _("Quality {n}", n=signed(quality))
        yield option(f"quality.{quality}", text, quality == companion.quality, quality=quality)
    is_alone = companion.acts_alone
    yield option("alone", _("Acts alone"), is_alone, acts_alone=not is_alone)
    for skill in companion.skills:
        others = tuple(each for each in companion.skills if each != skill)
        yield option(f"has.{skill}", skill_name(skill), True, skills=others)
    more = (
        option(f"skill.{skill}", skill_name(skill), None, skills=(*companion.skills, skill))
        for skill in pyramid.unplaced(companion.ranks)
    )
    yield Option("companion.skills", _("Add a skill"), options=tuple(more))


def companion_choices(making: Making) -> Iterator[GuideOption]:
    """Its name comes first, since there is no companion without one."""
    companion = making.choices.companion
    name = companion.name if companion else ""
    yield words_for("elf.companion", _("Your companion's name"), Write("companion"), name)
    if companion:
        kind = words_for("elf.kind", _("What it is"), Write("companions_kind"), companion.kind)
        yield replace(kind, example=_("A goshawk"))
        advances, text = _advances(making, companion), companion_in_words(companion).advances
        yield Option("companion", text, options=tuple(advances), role=Part.CHIPS)
