"""Boxes and consequences: EB-30, EB-31 and EB-33 to EB-36."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import get_args

from rules.espiritu.character.sheet import MOST_BOXES, Sheet
from rules.espiritu.character.stunts import Kind
from rules.espiritu.character.tracks import (
    SEVERITIES,
    Severity,
    Slot,
    Track,
    extra_slot,
    severity_of,
)
from rules.espiritu.translation import N_, _

RELIEF: dict[Severity, int] = {"mild": 1, "moderate": 2, "severe": 4}
_RELIEF_OF = {slot: RELIEF[severity_of(slot)] for slot in get_args(Slot)}
TRACK_SKILL: dict[Track, str] = {"physical": "resistencia", "mental": "voluntad"}
SUGGESTED_NAMES: dict[Severity, tuple[str, ...]] = {
    "mild": (N_("Confused"), N_("Winded"), N_("Off Balance"), N_("Disoriented")),
    "moderate": (N_("Fatigued"), N_("Bruised"), N_("Twisted Ankle"), N_("Flesh Wound")),
    "severe": (N_("Heavy Bleeding"), N_("Broken Bone"), N_("Useless Limb"), N_("Open Wound")),
}
MENTAL_NAMES: dict[Severity, tuple[str, ...]] = {
    "mild": (N_("Confused"), N_("Shaken"), N_("Disoriented"), N_("Doubting")),
    "moderate": (N_("Frightened"), N_("Humiliated"), N_("Fatigued"), N_("Enraged")),
    "severe": (N_("Terrified"), N_("Broken Will"), N_("Despairing"), N_("Nightmares")),
}


def boxes_for_rank(rank: int) -> int:
    """EB-30: 5 boxes, 6 at rank 1–2, 7 at 3–4, and 8 from 5 up."""
    return 5 + min(3, (max(rank, 0) + 1) // 2)


def own_boxes(sheet: Sheet, track: Track) -> int:
    own = sheet.boxes.get(track)
    return boxes_for_rank(sheet.rank(TRACK_SKILL[track])) if own is None else own


def _count(sheet: Sheet, kind: Kind, track: Track) -> int:
    effects = sheet.effects(kind)
    return sum(effect.track == track for _stunt, effect in effects) if effects else 0


def box_count(sheet: Sheet, track: Track) -> int:
    """Minions have no boxes (W-19)."""
    if sheet.minions:
        return 0
    if not sheet.stunts:
        return own_boxes(sheet, track)
    return min(own_boxes(sheet, track) + _count(sheet, "extra-box", track), MOST_BOXES)


def boxes(sheet: Sheet, track: Track) -> tuple[bool, ...]:
    return tuple(n in sheet.marked(track) for n in range(1, box_count(sheet, track) + 1))


def box_for(sheet: Sheet, track: Track, shifts: int) -> int | None:
    """EB-31: the first free box at or above the hit. None takes the fighter out."""
    above = range(shifts, box_count(sheet, track) + 1)
    rolls_down, marked = _count(sheet, "roll-down", track), sheet.marked(track)
    order = [shifts, *range(shifts - 1, 0, -1), *above] if rolls_down and above else above
    for box in order:
        if box not in marked:
            return box
    return None


def slots(sheet: Sheet, track: Track | None = None) -> list[Slot]:
    """The usual three and, for this track or for both, those that stunts add."""
    if not sheet.effects("extra-consequence"):
        return list(SEVERITIES)
    effects = (effect for _stunt, effect in sheet.effects("extra-consequence"))
    extra = (extra_slot(e.severity, e.track) for e in effects if track in (None, e.track))
    return list(dict.fromkeys([*SEVERITIES, *extra]))


def free_slots(sheet: Sheet, track: Track) -> list[Slot]:
    takes = sheet.takes_consequences and not sheet.minions
    return [slot for slot in slots(sheet, track) if takes and slot not in sheet.consequences]


def relief(consequences: Collection[Slot]) -> int:
    """EB-33."""
    return sum(map(_RELIEF_OF.__getitem__, consequences))


@dataclass(frozen=True)
class Way:
    """One way to absorb a hit. With no box and not out, the consequences take all of it."""

    consequences: tuple[Slot, ...]
    box: int | None
    out: bool


def way_with(sheet: Sheet, track: Track, shifts: int, consequences: Collection[Slot]) -> Way:
    """EB-33, EB-34: consequences come off before the roll-up."""
    left = shifts - relief(consequences)
    box = box_for(sheet, track, left) if left > 0 else None
    return Way(tuple(consequences), box, out=left > 0 and box is None)


def choices_of_consequences(sheet: Sheet, track: Track) -> Iterator[tuple[Slot, ...]]:
    """The fewest first. Of two free slots of one severity, the track's own is used first."""
    free = sorted(free_slots(sheet, track), key=lambda s: (RELIEF[severity_of(s)], s in SEVERITIES))
    return (chosen for n in range(len(free) + 1) for chosen in combinations(free, n))


def all_ways(sheet: Sheet, track: Track, shifts: int) -> list[Way]:
    ways: dict[tuple[Severity, ...], Way] = {}
    for chosen in choices_of_consequences(sheet, track):
        ways.setdefault(tuple(map(severity_of, chosen)), way_with(sheet, track, shifts, chosen))
    return list(ways.values())


def useful_ways(sheet: Sheet, track: Track, shifts: int) -> list[Way]:
    """Leaves out the ways in which some consequence changes nothing."""
    ways = all_ways(sheet, track, shifts)

    def does_as_well(less: Way, way: Way) -> bool:
        if (less.box, less.out) != (way.box, way.out) or less is way:
            return False
        fewer, more = (Counter(map(severity_of, w.consequences)) for w in (less, way))
        return fewer < more

    return [way for way in ways if not any(does_as_well(less, way) for less in ways)]


def with_box(sheet: Sheet, track: Track, box: int, marked: bool) -> dict[Track, tuple[int, ...]]:
    others = set(sheet.marked(track)) - {box}
    stress = sheet.stress | {track: tuple(sorted(others | {box} if marked else others))}
    return {name: marks for name, marks in stress.items() if marks}


def suggested_names(slot: Slot, track: Track = "physical") -> list[str]:
    names = SUGGESTED_NAMES if track == "physical" else MENTAL_NAMES
    return [_(name) for name in names[severity_of(slot)]]


def usual_name(slot: Slot, track: Track) -> str:
    return suggested_names(slot, track)[0]
