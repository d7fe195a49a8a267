"""What has been chosen so far, in words, for its player to check and the GM to watch."""

from typing import NamedTuple

from bosque.words.text import signed
from rules.espiritu.character import pyramid
from rules.espiritu.character.blanks import Choices, with_choices
from rules.espiritu.character.creation import ASPECT_THEMES, companion_warnings, stunt_warnings
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.skills import skill_name
from rules.espiritu.model.newcomers import StepId
from rules.espiritu.translation import _
from rules.espiritu.views.sheet_rows import companion_in_words, gear_rows, stunt_rows


class Section(NamedTuple):
    step: StepId
    #: Each has a name, and what there is to say of it.
    rows: list[tuple[str, str]]


def sections(choices: Choices) -> list[Section]:
    """Those in which something has been chosen."""
    sheet = with_choices(Sheet(id="elf", name="Elf", side="Elves"), choices)
    themed = zip(choices.aspects, ASPECT_THEMES, strict=False)
    tiers = ((rank, list(filter(None, slots))) for rank, slots in pyramid.tiers(sheet.skills))
    skills = [(", ".join(map(skill_name, held)), signed(rank)) for rank, held in tiers if held]
    stunts = [(row.name, row.sentence) for row in stunt_rows(sheet)]
    if sheet.companion:
        said = companion_in_words(sheet.companion)
        stunts.append((said.name, " · ".join(filter(None, [said.kind, said.quality, said.skills]))))
    found = (
        Section("name", [(choices.epithet, "")] if choices.epithet else []),
        Section("aspects", [(aspect, _(theme)) for aspect, theme in themed if aspect]),
        Section("skills", skills),
        Section("stunts", stunts),
        Section("gear", [(row.name, row.about) for row in gear_rows(sheet)]),
    )
    return [section for section in found if section.rows]


def beyond_the_usual(sheet: Sheet) -> list[str]:
    """What the GM should know before accepting. Blanks are no fault."""
    has_too_many = any(
        len(slots) > pyramid.PYRAMID.get(rank, 0) for rank, slots in pyramid.tiers(sheet.skills)
    )
    found = [_("It has more skills than the usual pyramid holds.")] if has_too_many else []
    if sheet.companion:
        found += companion_warnings(sheet, sheet.companion)
    return [*found, *stunt_warnings(sheet)]
