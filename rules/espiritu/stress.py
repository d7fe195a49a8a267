"""Boxes and consequences: EB-30, EB-31 and EB-33 to EB-36."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from rules.espiritu.sheet import SEVERITIES, Severity, Sheet, Track
from rules.espiritu.words import N_

RELIEF: dict[Severity, int] = {"mild": 1, "moderate": 2, "severe": 4}
TRACK_SKILL: dict[Track, str] = {"physical": "resistencia", "mental": "voluntad"}
SUGGESTED_NAMES: dict[Severity, tuple[str, ...]] = {
    "mild": (N_("Confused"), N_("Winded"), N_("Off Balance"), N_("Disoriented")),
    "moderate": (N_("Fatigued"), N_("Bruised"), N_("Twisted Ankle"), N_("Flesh Wound")),
    "severe": (N_("Heavy Bleeding"), N_("Broken Bone"), N_("Useless Limb"), N_("Open Wound")),
}


def boxes_for_rank(rank: int) -> int:
    """EB-30: 5 boxes, 6 at rank 1–2, 7 at 3–4, and 8 from 5 up."""
    return 5 + min(3, (max(rank, 0) + 1) // 2)


def box_count(sheet: Sheet, track: Track) -> int:
    return sheet.boxes.get(track, boxes_for_rank(sheet.rank(TRACK_SKILL[track])))


def boxes(sheet: Sheet, track: Track) -> tuple[bool, ...]:
    return tuple(n in sheet.marked(track) for n in range(1, box_count(sheet, track) + 1))


def box_for(sheet: Sheet, track: Track, shifts: int) -> int | None:
    """EB-31: the first free box at or above the hit. None takes the fighter out."""
    above = range(shifts, box_count(sheet, track) + 1)
    return next((box for box in above if box not in sheet.marked(track)), None)


def free_slots(sheet: Sheet) -> list[Severity]:
    return [s for s in SEVERITIES if sheet.takes_consequences and s not in sheet.consequences]


@dataclass(frozen=True)
class Way:
    """One way to absorb a hit. With no box and not out, the consequences take all of it."""

    consequences: tuple[Severity, ...]
    box: int | None
    out: bool


def way_with(sheet: Sheet, track: Track, shifts: int, consequences: Collection[Severity]) -> Way:
    """EB-33, EB-34: consequences come off before the roll-up."""
    left = shifts - sum(RELIEF[severity] for severity in consequences)
    box = box_for(sheet, track, left) if left > 0 else None
    return Way(tuple(consequences), box, out=left > 0 and box is None)


def all_ways(sheet: Sheet, track: Track, shifts: int) -> list[Way]:
    slots = free_slots(sheet)
    sets = (chosen for n in range(len(slots) + 1) for chosen in combinations(slots, n))
    return [way_with(sheet, track, shifts, chosen) for chosen in sets]


def useful_ways(sheet: Sheet, track: Track, shifts: int) -> list[Way]:
    """Leaves out the ways in which some consequence changes nothing."""
    ways = all_ways(sheet, track, shifts)
    return [
        way
        for way in ways
        if not any(
            set(less.consequences) < set(way.consequences)
            and (less.box, less.out) == (way.box, way.out)
            for less in ways
        )
    ]


def with_box(sheet: Sheet, track: Track, box: int, marked: bool) -> dict[Track, tuple[int, ...]]:
    others = set(sheet.marked(track)) - {box}
    stress = sheet.stress | {track: tuple(sorted(others | {box} if marked else others))}
    return {name: marks for name, marks in stress.items() if marks}
