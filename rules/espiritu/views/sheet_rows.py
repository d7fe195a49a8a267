"""A sheet's gear, stunts and companion in words, as the window, paper and phones all show them."""

from typing import Literal, NamedTuple

from bosque.words.text import signed
from maps.emblems import ARMS, emblems_for
from maps.terrain import terrain_name
from rules.espiritu.character.companion import Companion, brings_a_companion
from rules.espiritu.character.gear import Gear
from rules.espiritu.character.pyramid import ranks_of, tiers
from rules.espiritu.character.schools import known_spells, spell_label
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.skills import skill_name
from rules.espiritu.character.stunt_sentences import spell_in_words, stunt_in_words
from rules.espiritu.character.stunts import Stunt, in_full
from rules.espiritu.translation import _


class GearRow(NamedTuple):
    kind: Literal["weapon", "armour", "mount", "belongings"]
    name: str
    #: What it does, and its note. It is empty for plain gear.
    about: str
    emblem: str


class StuntRow(NamedTuple):
    key: str
    name: str
    sentence: str


class CompanionInWords(NamedTuple):
    name: str
    kind: str
    emblem: str
    aspect: str
    #: Such as "Quality +2".
    quality: str
    #: Such as "Alertness +2 · Hunting +1".
    skills: str
    #: What it does in play, in a sentence.
    role: str
    #: Such as "3 of 4 advances".
    advances: str
    box_count: int


def gear_in_words(gear: Gear) -> str:
    """Such as "Quality +1. Suits forest, tunnel; not clearing"."""
    suits, hampers = (
        ", ".join(terrain_name(terrain).lower() for terrain in terrains)
        for terrains in (gear.suits, gear.hampers)
    )
    if gear.is_a_bow:
        return gear.note
    if suits and hampers:
        fit = _("Suits {good}; not {bad}", good=suits, bad=hampers)
    elif hampers:
        fit = _("Does not suit {bad}", bad=hampers)
    else:
        fit = _("Suits {good}", good=suits) if suits else ""
    quality = _("Quality {n}", n=signed(gear.quality)) if gear.quality else ""
    return ". ".join(filter(None, [quality, fit, gear.note]))


def _weapon_row(weapon: Gear) -> GearRow:
    melee = (key for key in emblems_for(weapon.name) if key in ARMS and key != "bow")
    emblem = "bow" if weapon.is_a_bow else next(melee, "sword")
    return GearRow("weapon", weapon.name, gear_in_words(weapon), emblem)


def gear_rows(sheet: Sheet) -> list[GearRow]:
    """Each weapon, the armour, the mount, and then all the belongings in one row."""
    rows = [_weapon_row(weapon) for weapon in sheet.weapons]
    if armour := sheet.armour:
        rows.append(GearRow("armour", armour.name, gear_in_words(armour.but(bow=False)), "shield"))
    if mount := sheet.mount:
        speed = _("Speed {n}", n=mount.speed)
        rows.append(GearRow("mount", mount.name or _("Mount"), speed, "horse"))
    if sheet.belongings:
        rows.append(GearRow("belongings", ", ".join(sheet.belongings), "", "sack"))
    return rows


def skill_rows(sheet: Sheet) -> list[tuple[str, str]]:
    """From the top down, such as "+3" and "Bow, Hunting"."""
    named = ((rank, filter(None, slots)) for rank, slots in tiers(ranks_of(sheet)))
    rows = ((signed(rank), ", ".join(map(skill_name, skills))) for rank, skills in named)
    return [(rank, skills) for rank, skills in rows if skills]


def _on_this_sheet(sheet: Sheet, stunt: Stunt) -> str:
    sentence = stunt_in_words(stunt)
    if brings_a_companion(stunt) and sheet.companion is None:
        waiting = _("Its sheet is yet to be made, and until then it does nothing in play.")
        return (
            f"{sentence} {waiting}" if sentence.endswith((".", ".)")) else f"{sentence}. {waiting}"
        )
    return sentence


def stunt_rows(sheet: Sheet) -> list[StuntRow]:
    stunts = map(in_full, sheet.stunts)
    return [StuntRow(stunt.key, stunt.label, _on_this_sheet(sheet, stunt)) for stunt in stunts]


def spell_rows(sheet: Sheet) -> list[StuntRow]:
    """The sheet's own spells, and then the ready ones of its schools."""
    spells = known_spells(sheet)
    return [StuntRow(each.name, spell_label(each.name), spell_in_words(each)) for each in spells]


def companion_in_words(companion: Companion) -> CompanionInWords:
    ranks = (f"{skill_name(skill)} {signed(rank)}" for skill, rank in companion.ranks.items())
    if companion.acts_alone:
        role = _("It acts alone, with a token and a turn of its own.")
    else:
        role = _("At your side, it lends its skills, gives +1 in a fight and takes hits first.")
    spent = companion.advances - companion.advances_left
    return CompanionInWords(
        name=companion.name,
        kind=companion.kind,
        emblem=companion.shown_emblem,
        aspect=companion.aspect,
        quality=_("Quality {n}", n=signed(companion.quality)),
        skills=" · ".join(ranks),
        role=role,
        advances=_("{spent} of {all} advances", spent=spent, all=companion.advances),
        box_count=companion.box_count,
    )
