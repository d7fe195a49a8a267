"""W-8: the pyramid of skills, as slots to fill. Each change gives a sheet's new `skills`."""

from collections.abc import Mapping
from typing import NamedTuple

from bosque.words.text import fold, signed
from rules.espiritu.character.sheet import MINION_SKILLS, Sheet
from rules.espiritu.character.skills import SKILLS, skill_name
from rules.espiritu.translation import _

#: How many skills an elf has at each rank.
PYRAMID = {4: 1, 3: 2, 2: 3, 1: 4}
PYRAMID_SIZE = sum(PYRAMID.values())

Ranks = Mapping[str, int]


class Tier(NamedTuple):
    rank: int
    #: Its skills, and then None for each empty slot.
    slots: tuple[str | None, ...]


def _from_quality(sheet: Sheet) -> dict[str, int]:
    group = sheet.minions
    return dict.fromkeys(MINION_SKILLS[group.kind], group.quality) if group else {}


def ranks_of(sheet: Sheet) -> dict[str, int]:
    """Its skills, with those that minions have from their quality (W-19)."""
    return _from_quality(sheet) | sheet.skills


def skills_giving(sheet: Sheet, ranks: Ranks) -> dict[str, int]:
    """What a sheet must say to have these ranks. Minions' others still follow their quality."""
    usual = _from_quality(sheet)
    wanted = {**dict.fromkeys(usual, 0), **ranks}
    return {skill: rank for skill, rank in wanted.items() if rank != usual.get(skill, 0)}


def tiers(skills: Ranks) -> list[Tier]:
    """From the top down. Skills off the usual pyramid widen a tier, or have one of their own."""
    found = []
    for rank in sorted({*PYRAMID, *skills.values()} - {0}, reverse=True):
        held = [skill for skill, own in skills.items() if own == rank]
        empty = [None] * (PYRAMID.get(rank, 0) - len(held))
        found.append(Tier(rank, (*held, *empty)))
    return found


def open_tiers(skills: Ranks) -> list[Tier]:
    """For one who needn't keep to the pyramid: each tier has one empty slot."""
    return [Tier(tier.rank, (*filter(None, tier.slots), None)) for tier in tiers(skills)]


def missing(skills: Ranks) -> dict[int, int]:
    """How many slots are empty at each rank that has any, from the top down."""
    return {tier.rank: tier.slots.count(None) for tier in tiers(skills) if None in tier.slots}


def slots_filled(skills: Ranks) -> int:
    return PYRAMID_SIZE - sum(missing(skills).values())


def next_empty(skills: Ranks) -> int | None:
    """The rank of the highest empty slot."""
    return max(missing(skills), default=None)


def unplaced(skills: Ranks) -> list[str]:
    """Those that are left at Mediocre, in the reader's alphabetical order."""
    left = (skill for skill in {*SKILLS, *skills} if not skills.get(skill))
    return sorted(left, key=lambda skill: fold(skill_name(skill)))


def taken_back(skills: Ranks, skill: str) -> dict[str, int]:
    return {other: rank for other, rank in skills.items() if other != skill}


def placed(skills: Ranks, skill: str, rank: int | None = None) -> dict[str, int]:
    """At this rank or, with none, in the highest empty slot. A full pyramid stays as it is."""
    others = taken_back(skills, skill)
    rank = next_empty(others) if rank is None else rank
    if rank is None:
        return dict(skills)
    return others | {skill: rank} if rank else others


def swapped(skills: Ranks, one: str, other: str) -> dict[str, int]:
    """Each takes the other's slot. If one was not placed, the other now isn't."""
    changed = {one: other, other: one}
    return {changed.get(skill, skill): rank for skill, rank in skills.items() if rank}


def missing_in_words(skills: Ranks) -> str:
    """Such as "Still to place: 1 at +4, 2 at +1." Empty if the pyramid is full."""
    gaps = [_("{n} at {rank}", n=n, rank=signed(rank)) for rank, n in missing(skills).items()]
    return _("Still to place: {gaps}.", gaps=", ".join(gaps)) if gaps else ""
