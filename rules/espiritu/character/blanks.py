"""What a player chooses for their elf, and the blanks on a sheet that are left to fill.

A new elf is a sheet that is all blanks, so making one and finishing one in play are the same.
"""

from collections import Counter
from typing import Annotated

from pydantic import Field

from bosque.audience import Public, Seat
from bosque.model import Id, Label
from maps.emblems import EmblemKey
from rules.espiritu.character.companion import Companion, brings_a_companion
from rules.espiritu.character.creation import ELF_ASPECTS, skills_before_growth, stunts_allowed
from rules.espiritu.character.gear import Armed, Gear, carrying
from rules.espiritu.character.pyramid import missing
from rules.espiritu.character.sheet import Mount, Sheet, Spell, fields_of
from rules.espiritu.character.skills import SKILLS, Skills
from rules.espiritu.character.stunts import SheetStunt, Stunt, in_full, stock_stunts
from rules.espiritu.content.stock import untranslated
from rules.espiritu.translation import _, ngettext

FIRST_WEAPONS = 3


class Choices(Armed):
    """Any part of it may be blank."""

    name: Public[Label] = ""
    epithet: Public[Label] = ""
    emblem: Public[EmblemKey] = ""
    portrait: Public[Id | None] = None
    #: Each is in the place of its theme.
    aspects: Public[Annotated[tuple[Label, ...], Field(max_length=ELF_ASPECTS)]] = ()
    skills: Public[Skills] = Field(default_factory=dict)
    stunts: Public[Annotated[tuple[SheetStunt, ...], Field(max_length=20)]] = ()
    spells: Public[Annotated[tuple[Spell, ...], Field(max_length=20)]] = ()
    mount: Public[Mount | None] = None
    companion: Public[Companion | None] = None

    def is_shared_with(self, _seat: Seat) -> bool:
        """As a player's whole sheet is."""
        return True

    def aspect(self, place: int) -> str:
        return _aspect_in(self.aspects, place)

    def aspects_with(self, place: int, aspect: str) -> tuple[str, ...]:
        return _trimmed([aspect if n == place else self.aspect(n) for n in range(ELF_ASPECTS)])


def _aspect_in(aspects: tuple[str, ...], place: int) -> str:
    return aspects[place] if place < len(aspects) else ""


def _trimmed(aspects: list[str]) -> tuple[str, ...]:
    last = max((n for n, aspect in enumerate(aspects) if aspect), default=-1)
    return tuple(aspects[: last + 1])


def blank_aspects(sheet: Sheet) -> list[int]:
    return [place for place in range(ELF_ASPECTS) if not _aspect_in(sheet.aspects, place)]


def blank_ranks(sheet: Sheet) -> dict[int, int]:
    """How many slots are empty at each rank. A skill that has risen leaves none behind it."""
    return missing(skills_before_growth(sheet))


def stunts_left(sheet: Sheet) -> int:
    return max(stunts_allowed(sheet) - len(sheet.stunts), 0)


def lacks_gear(sheet: Sheet) -> bool:
    return not (sheet.weapons or sheet.armour or sheet.belongings)


def lacks_a_companion(sheet: Sheet) -> bool:
    """It has the stunt, and nobody to go with it."""
    return not sheet.companion and any(brings_a_companion(in_full(each)) for each in sheet.stunts)


def blanks_in_words(sheet: Sheet) -> str:
    """Such as "2 aspects, 1 stunt". Empty for a sheet that is whole."""
    aspects, skills = len(blank_aspects(sheet)), sum(blank_ranks(sheet).values())
    stunts = stunts_left(sheet)
    parts = [
        ngettext("{n} aspect", "{n} aspects", aspects) if aspects else "",
        ngettext("{n} skill", "{n} skills", skills) if skills else "",
        ngettext("{n} stunt", "{n} stunts", stunts) if stunts else "",
        _("the companion") if lacks_a_companion(sheet) else "",
        _("the gear") if lacks_gear(sheet) else "",
    ]
    return ", ".join(filter(None, parts))


def why_not_stunt(sheet: Sheet, stunt: Stunt) -> str:
    """Why a player can't add it to this sheet. Empty if they can."""
    held = {in_full(each).key for each in sheet.stunts}
    if stunt.key in held:
        return _("It is on the sheet already.")
    if stunt.needs and held.isdisjoint(stunt.needs):
        needs = " / ".join(in_full(need).label for need in stunt.needs)
        return _("{stunt} needs {needs} first.", stunt=stunt.label, needs=needs)
    return "" if stunts_left(sheet) else _("Take another stunt back first.")


def with_choices(sheet: Sheet, choices: Choices) -> Sheet:
    """What the sheet has already stands."""
    count = max(len(sheet.aspects), len(choices.aspects))
    aspects = [_aspect_in(sheet.aspects, n) or choices.aspect(n) for n in range(count)]
    ranked = {skill: rank for skill, rank in choices.skills.items() if not sheet.skills.get(skill)}
    return sheet.but(
        name=choices.name or sheet.name,
        epithet=sheet.epithet or choices.epithet,
        emblem=sheet.emblem or choices.emblem,
        portrait=sheet.portrait or choices.portrait,
        aspects=tuple(aspects),
        skills=sheet.skills | ranked,
        stunts=(*sheet.stunts, *choices.stunts),
        spells=(*sheet.spells, *choices.spells),
        mount=sheet.mount or (choices.mount and choices.mount.but(sheet=None)),
        companion=sheet.companion or choices.companion,
        **fields_of(Armed, choices if lacks_gear(sheet) else sheet),
    )


def _is_ordinary(gear: Gear, shelf: str) -> bool:
    """Under any name, it does no more than some gear that comes with the game."""
    stock = map(Gear.model_validate, untranslated("gear")[shelf])
    does = gear.quality, gear.suits, gear.hampers
    return any(does == (each.quality, each.suits, each.hampers) for each in stock)


def _skills_that_fit(sheet: Sheet, skills: dict[str, int]) -> dict[str, int]:
    room, fitting = Counter(blank_ranks(sheet)), {}
    for skill, rank in skills.items():
        if skill in SKILLS and not sheet.skills.get(skill) and room[rank]:
            room[rank] -= 1
            fitting[skill] = rank
    return fitting


def _stunts_that_fit(sheet: Sheet, stunts: tuple[str | Stunt, ...]) -> tuple[str, ...]:
    fitting: tuple[str, ...] = ()
    for id in stunts:
        so_far = sheet.but(stunts=(*sheet.stunts, *fitting))
        if isinstance(id, str) and id in stock_stunts() and not why_not_stunt(so_far, in_full(id)):
            fitting += (id,)
    return fitting


def what_fits(sheet: Sheet, choices: Choices) -> Choices:
    """The part that only fills blanks, and so needs no leave from the GM."""
    blank, stunts = blank_aspects(sheet), _stunts_that_fit(sheet, choices.stunts)
    fitting = Choices().but(
        aspects=_trimmed([choices.aspect(n) if n in blank else "" for n in range(ELF_ASPECTS)]),
        skills=_skills_that_fit(sheet, choices.skills),
        stunts=stunts,
    )
    if lacks_a_companion(with_choices(sheet, fitting)):
        fitting = fitting.but(companion=choices.companion)
    if not lacks_gear(sheet):
        return fitting
    weapons = [each for each in choices.weapons if _is_ordinary(each, "weapon")]
    armour = choices.armour if choices.armour and _is_ordinary(choices.armour, "armour") else None
    return fitting.but(
        **carrying(weapons[:FIRST_WEAPONS]), armour=armour, belongings=choices.belongings
    )
