"""What each step asks. Every choice can be taken back, and any can be left for later."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from bosque import Blank, Option
from bosque.words.language import current_language
from bosque.words.text import fold, signed
from maps.emblems import SIGNS, emblem_title
from rules.espiritu.character import blanks, creation, pyramid
from rules.espiritu.character.blanks import FIRST_WEAPONS, Choices
from rules.espiritu.character.companion import COMPANION_STUNT
from rules.espiritu.character.gear import Gear, carrying
from rules.espiritu.character.sheet import Sheet, fields_of
from rules.espiritu.character.skills import ladder_name, skill_name
from rules.espiritu.character.stunt_sentences import stunt_in_words
from rules.espiritu.character.stunts import Stunt, in_full, stock_stunts
from rules.espiritu.library.shelves import Library, stock_library
from rules.espiritu.library.stunts_by_skill import by_skill, skill_of
from rules.espiritu.making import advice
from rules.espiritu.making.companions import companion_choices
from rules.espiritu.making.guide import (
    Choose,
    GuideOption,
    Making,
    Part,
    Reply,
    Step,
    Write,
    choosing,
    words_for,
)
from rules.espiritu.translation import _
from rules.espiritu.views.sheet_rows import gear_in_words

#: So that a name fits a token's plate and a phone's heading.
LONGEST_ELF_NAME = 40
EMBLEMS = (
    *(sign for sign in SIGNS if sign != "flame"),  # On the map, it would seem to be a fire.
    *("bow", "sword", "spear"),
    *("stag", "wolf", "fox", "owl", "eagle", "raven", "horse"),
)
STUNTS_SUGGESTED = 4


@cache
def _stock_in(_language: str) -> Library:
    return stock_library()


def _stock() -> Library:
    return _stock_in(current_language())


def _of(done: int, total: int) -> str:
    return _("{done} of {total}", done=done, total=total)


def best_skills(sheet: Sheet, most: int = 3) -> str:
    best = sorted(sheet.skills.items(), key=lambda each: -each[1])[:most]
    return " · ".join(f"{skill_name(skill)} {signed(rank)}" for skill, rank in best)


# Name


def _is_begun_from(choices: Choices, ready: Sheet) -> bool:
    return choices.skills == ready.skills or not set(choices.aspects).isdisjoint(ready.aspects)


def _ready_elf(choices: Choices, ready: Sheet) -> GuideOption:
    """The name and the face that the player picked are kept, but not an earlier ready elf's."""
    own = {name: getattr(choices, name) for name in ("name", "epithet", "emblem", "portrait")}
    has_chosen_more = choices != Choices().but(**own)
    for last in _stock().fighters:
        if last.player and _is_begun_from(choices, last):
            own = {name: value for name, value in own.items() if value != getattr(last, name)}
    changes = fields_of(Choices, ready) | {name: value for name, value in own.items() if value}
    return Option(
        f"ready.{ready.id}",
        ready.name,
        Choose(changes),
        cost=_("Replaces the aspects, skills, stunts and gear") if has_chosen_more else "",
        about=f"{ready.aspects[0]}. {best_skills(ready)}",
        can_be_taken_back=not has_chosen_more,
    )


def name_step(making: Making) -> Step:
    choices = making.choices
    name = words_for("elf.name", _("Name"), Write("name"), choices.name)
    epithet = words_for("elf.epithet", _("In a few words"), Write("epithet"), choices.epithet)
    emblems = tuple(
        replace(
            choosing(f"emblem.{key}", emblem_title(key), emblem=key, portrait=None),
            is_chosen=key == choices.emblem and not choices.portrait,
            emblem=key,
        )
        for key in EMBLEMS
    )
    photo = words_for("elf.photo", _("Or a photo"), Write("portrait"), choices.portrait or "")
    ready = tuple(_ready_elf(choices, each) for each in _stock().fighters if each.player)
    return Step(
        _("Who is your elf?"),
        _("Only the name is needed. Anything else can be filled in as you play."),
        (
            replace(name, limits=(0, LONGEST_ELF_NAME)),
            replace(epithet, example=_("Archer of the old oak")),
            Option("ready", _("Start from a ready elf"), options=ready),
            Option("emblems", _("An emblem for the map"), options=emblems, role=Part.EMBLEMS),
            replace(photo, kind="picture"),
        ),
    )


# Aspects


def _aspect_blank(making: Making, place: int) -> Blank[Reply]:
    question, examples = advice.ASPECTS[place]
    names = making.others[:3] or ("…",)
    theme, reply = _(creation.ASPECT_THEMES[place]), Write("aspect", place)
    return replace(
        words_for(f"elf.aspect.{place}", theme, reply, making.choices.aspect(place)),
        about=_(question),
        suggestions=tuple(dict.fromkeys(_(each, name=name) for name in names for each in examples)),
    )


def aspects_step(making: Making) -> Step:
    written = creation.ELF_ASPECTS - len(blanks.blank_aspects(making.whole))
    return Step(
        _("What makes your elf who they are?"),
        _("An aspect is a short phrase. The best ones both help you and get you into trouble."),
        tuple(_aspect_blank(making, place) for place in blanks.blank_aspects(making.sheet)),
        tally=_of(written, creation.ELF_ASPECTS),
    )


# Skills


def _slot(making: Making, id: str, skill: str | None, is_next: bool) -> GuideOption:
    chosen = making.choices.skills
    if skill is None:
        return Option(id, _("Pick one") if is_next else "", is_chosen=is_next or None)
    if skill not in chosen:
        return Option(f"placed.{skill}", skill_name(skill))
    return choosing(f"placed.{skill}", skill_name(skill), skills=pyramid.taken_back(chosen, skill))


def _tiers(making: Making, ranks: pyramid.Ranks) -> Iterator[GuideOption]:
    for rank, slots in pyramid.tiers(ranks):
        lit = slots.index(None) if rank == pyramid.next_empty(ranks) else None
        options = (_slot(making, f"slot.{rank}.{n}", x, n == lit) for n, x in enumerate(slots))
        yield Option(f"tier.{rank}", signed(rank), options=tuple(options), role=Part.TIER)


def skills_step(making: Making) -> Step:
    ranks = creation.skills_before_growth(making.whole)
    options = [*_tiers(making, ranks)]
    if rank := pyramid.next_empty(ranks):
        left = (
            replace(
                choosing(
                    f"skill.{skill}",
                    skill_name(skill),
                    skills=making.choices.skills | {skill: rank},
                ),
                about=_(advice.SKILL_USES[skill]),
            )
            for skill in pyramid.unplaced(making.whole.skills)
            if skill in advice.SKILL_USES
        )
        text = _("Pick a skill to make it {word} ({n})", word=ladder_name(rank), n=signed(rank))
        options.append(Option("skills", text, options=tuple(left), role=Part.CHIPS))
    return Step(
        _("What is your elf good at?"),
        _("The higher the slot, the better. Pick a placed skill to take it back."),
        tuple(options),
        tally=_of(pyramid.slots_filled(ranks), pyramid.PYRAMID_SIZE),
        has_gaps=rank is not None,
    )


# Stunts


def _chosen_stunt(making: Making, stunt: Stunt) -> GuideOption:
    choices = making.choices
    return replace(
        choosing(
            f"chosen.{stunt.key}",
            stunt.label,
            stunts=tuple(each for each in choices.stunts if in_full(each).key != stunt.key),
            spells=tuple(each for each in choices.spells if each.school != stunt.key),
            companion=None if stunt.key == COMPANION_STUNT else choices.companion,
        ),
        is_chosen=True,
        about=stunt_in_words(stunt),
        closed=creation.needed_by(making.whole, stunt.key),
    )


def _free_stunt(making: Making, stunt: Stunt, among: str = "stunt") -> GuideOption:
    return replace(
        choosing(f"{among}.{stunt.id}", stunt.label, stunts=(*making.choices.stunts, stunt.id)),
        about=stunt_in_words(stunt),
        closed=blanks.why_not_stunt(making.whole, stunt),
    )


def _stunts_on_offer(making: Making) -> Iterator[GuideOption]:
    """Those of the elf's best skills are suggested, and all are there under their skills."""
    whole = making.whole
    held = {in_full(each).key for each in whole.stunts}
    free = [stunt for stunt in stock_stunts().values() if stunt.key not in held]
    ranks = {stunt.id: whole.skills.get(skill_of(stunt) or "", 0) for stunt in free}
    fitting = (each for each in free if ranks[each.id] and not blanks.why_not_stunt(whole, each))
    best = sorted(fitting, key=lambda stunt: -ranks[stunt.id])[:STUNTS_SUGGESTED]
    groups = tuple(
        Option(f"of.{fold(name)}", name, options=tuple(_free_stunt(making, x) for x in stunts))
        for name, stunts in by_skill(free).items()
    )
    if best:
        suggested = tuple(_free_stunt(making, stunt, "suggested") for stunt in best)
        yield Option("suggested", _("For your best skills"), options=suggested, role=Part.LIST)
    yield Option("stunts", _("All the stunts, by skill"), options=groups, role=Part.CHIPS)


def stunts_step(making: Making) -> Step:
    chosen = tuple(_chosen_stunt(making, in_full(each)) for each in making.choices.stunts)
    options: list[GuideOption] = []
    if chosen:
        text = _("Yours. Pick one to take it back.")
        options.append(Option("chosen", text, options=chosen, role=Part.LIST))
    if blanks.lacks_a_companion(making.whole.but(companion=making.sheet.companion)):
        options += companion_choices(making)
    if left := blanks.stunts_left(making.whole):
        options += _stunts_on_offer(making)
    return Step(
        _("What can your elf do that others can't?"),
        _("A stunt bends one rule in your favour. Some need another first."),
        tuple(options),
        tally=_of(len(making.whole.stunts), creation.stunts_allowed(making.whole)),
        has_gaps=left > 0 or blanks.lacks_a_companion(making.whole),
    )


# Gear


def _with_those_carried(stock: Sequence[Gear], carried: Sequence[Gear]) -> list[Gear]:
    return [*stock, *(each for each in carried if each not in stock)]


def _weapons(choices: Choices) -> Iterator[GuideOption]:
    for n, weapon in enumerate(_with_those_carried(_stock().weapons, choices.weapons)):
        others = [each for each in choices.weapons if each != weapon]
        is_carried = weapon in choices.weapons
        is_too_many = not is_carried and len(others) >= FIRST_WEAPONS
        yield replace(
            choosing(
                f"weapon.{n}", weapon.name, **carrying(others if is_carried else [*others, weapon])
            ),
            is_chosen=is_carried,
            about=gear_in_words(weapon),
            closed=_("Put another weapon down first.") if is_too_many else "",
        )


def _armours(choices: Choices) -> Iterator[GuideOption]:
    worn = [choices.armour] if choices.armour else []
    for n, armour in enumerate(_with_those_carried(_stock().armours, worn)):
        option = choosing(f"armour.{n}", armour.name, armour=None if armour in worn else armour)
        yield replace(option, is_chosen=armour in worn, about=gear_in_words(armour))


def _mounts(choices: Choices) -> Iterator[GuideOption]:
    mounts = dict.fromkeys(filter(None, [*_stock().mounts, choices.mount]))
    for n, mount in enumerate(mounts):
        is_ridden = mount == choices.mount
        option = choosing(f"mount.{n}", mount.name, mount=None if is_ridden else mount)
        yield replace(option, is_chosen=is_ridden, about=_("Speed {n}", n=mount.speed))


def gear_step(making: Making) -> Step:
    choices, weapons = making.choices, _("Weapons, up to {n}", n=FIRST_WEAPONS)
    options: list[GuideOption] = [
        Option("weapons", weapons, options=tuple(_weapons(choices)), role=Part.CHIPS),
        Option("armours", _("Armour"), options=tuple(_armours(choices)), role=Part.CHIPS),
    ]
    if making.newcomer:
        mounts = tuple(_mounts(choices))
        options.append(Option("mounts", _("A mount"), options=mounts, role=Part.CHIPS))
    text, carried = _("Belongings, with commas between them"), ", ".join(choices.belongings)
    belongings = words_for("elf.belongings", text, Write("belongings"), carried)
    return Step(
        _("What does your elf carry?"),
        _("Gear that suits the ground gives you the edge in melee."),
        (*options, replace(belongings, example=_("A rope, a reed flute"))),
    )
