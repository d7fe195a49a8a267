"""How an elf is usually made (W-8 to W-10, W-29, W-30). These are warnings, and refuse nothing."""

from collections import Counter

from bosque.words.text import signed
from rules.espiritu.character.companion import FIRST_QUALITY, Companion
from rules.espiritu.character.pyramid import PYRAMID, missing_in_words
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.stunts import in_full
from rules.espiritu.translation import N_, _

USUAL_STUNTS = 5
#: The last two may start blank.
ASPECT_THEMES = (
    N_("Description"),
    N_("Connection"),
    N_("History"),
    N_("Situation"),
    N_("The Wild Hunt"),
    N_("A tie to another elf"),
    N_("Picked in play"),
)


def aspect_themes(sheet: Sheet) -> list[str]:
    return [_(theme) for theme in ASPECT_THEMES if sheet.player]


def skills_before_growth(sheet: Sheet) -> Counter[str]:
    """W-36: the pyramid is that of the elf as they were made."""
    skills = Counter(sheet.skills)
    for growth in reversed(sheet.growth):
        if growth.kind == "skill":
            skills[growth.new] -= 1
        elif growth.kind == "swap":
            skills[growth.old], skills[growth.new] = skills[growth.new], skills[growth.old]
    return skills


def has_slots_to_fill(sheet: Sheet) -> bool:
    """Once a skill has risen, the slot that it left is no gap."""
    return sheet.player and all(growth.kind != "skill" for growth in sheet.growth)


def too_many_skills(sheet: Sheet) -> list[str]:
    """A sentence for each rank at which an elf began with more than the pyramid has."""
    ranks = Counter(rank for rank in skills_before_growth(sheet).values() if rank > 0)
    found = []
    for rank, has in sorted(ranks.items(), reverse=True) if sheet.player else ():
        if rank not in PYRAMID:
            found.append(_("An elf usually starts with no skill at {rank}.", rank=signed(rank)))
        elif has > PYRAMID[rank]:
            too_many = _(
                "There are {has} skills at {rank}, and an elf usually starts with {usual}.",
                has=has,
                rank=signed(rank),
                usual=PYRAMID[rank],
            )
            found.append(too_many)
    return found


def skill_warnings(sheet: Sheet) -> list[str]:
    gaps = missing_in_words(skills_before_growth(sheet)) if sheet.player else ""
    return [*too_many_skills(sheet), *filter(None, [gaps])]


def needed_by(sheet: Sheet, key: str) -> str:
    """A warning, if another stunt on the sheet would lack what it needs without this one."""
    others = [stunt for stunt in map(in_full, sheet.stunts) if stunt.key != key]
    left = {stunt.key for stunt in others}
    needy = [stunt.label for stunt in others if key in stunt.needs and left.isdisjoint(stunt.needs)]
    return _("Needed for {stunts}", stunts=", ".join(needy)) if needy else ""


def stunts_allowed(sheet: Sheet) -> int:
    return USUAL_STUNTS + sum(growth.kind == "stunt" for growth in sheet.growth)


def stunt_warnings(sheet: Sheet) -> list[str]:
    stunts, found = [in_full(stunt) for stunt in sheet.stunts], []
    if sheet.player and len(stunts) > stunts_allowed(sheet):
        found.append(_("An elf usually has {n} stunts.", n=USUAL_STUNTS))
    for stunt in stunts:
        if stunt.needs and {other.key for other in stunts}.isdisjoint(stunt.needs):
            needs = " / ".join(in_full(need).label for need in stunt.needs)
            found.append(_("{stunt} needs {needs} first.", stunt=stunt.label, needs=needs))
        if stunt.maker_rank is not None and len(stunt.effects) > stunt.maker_rank:
            found.append(
                _("{stunt} has more improvements than its maker's Enchanting.", stunt=stunt.label)
            )
    return list(dict.fromkeys(found))


def best_quality_for(elf: Sheet) -> int:
    """W-41: a companion's quality goes up to one under its elf's best skill."""
    return max(max(elf.skills.values(), default=0) - 1, FIRST_QUALITY)


def companion_warnings(elf: Sheet, companion: Companion) -> list[str]:
    found = []
    if companion.advances_left < 0:
        found.append(_("It has more than its {n} advances.", n=companion.advances))
    if companion.quality > (best := best_quality_for(elf)):
        found.append(
            _("Its quality goes up to {n}, one under its elf's best skill.", n=signed(best))
        )
    return found


ELF_ASPECTS = 7


def refresh_of(sheet: Sheet) -> int:
    """W-10: one for each aspect. An elf has seven, even while the last are blank."""
    written = len([aspect for aspect in sheet.aspects if aspect])
    if sheet.refresh is not None:
        return sheet.refresh
    return max(written, ELF_ASPECTS) if sheet.player else written
