"""How an attack comes out, and how likely each outcome is: EB-17 and EB-19."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from bosque.words.text import plain
from rules.espiritu.character.boxes import box_for, free_slots, way_with
from rules.espiritu.character.tracks import Track
from rules.espiritu.combat import defence
from rules.espiritu.combat.defence import best_blocker
from rules.espiritu.combat.hits import CRITICAL_MARGIN, shield_of, stress_to_fell
from rules.espiritu.model.events import Event
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.scene.odds import Chances, throws_of
from rules.espiritu.translation import _


class Clash(NamedTuple):
    margin: int
    shifts: int
    critical: bool
    #: The defence won by a critical's margin.
    parried: bool


def clash(total: int, defence_total: int, block: int | None, extra_stress: int) -> Clash:
    """EB-17, EB-19, EB-23. The defender's margin never comes from a block."""
    margin = defence.margin_over(total, defence_total, block)
    shifts = max(0, margin + extra_stress) if margin > 0 else 0
    return Clash(
        margin, shifts, margin >= CRITICAL_MARGIN, defence_total - total >= CRITICAL_MARGIN
    )


def clash_again(hit: Hit, better_defence: int = 0, block: int | None = None) -> Clash:
    """The clash that dealt a waiting hit, had the defence been better or a block been in the way.

    It needs only the hit, since the attack may be closed, or from before a forecast began.
    """
    assert hit.total is not None, "A hit that had no roll had no clash."
    beaten, extra_stress = hit.total - hit.margin, hit.shifts - hit.margin
    return clash(hit.total, beaten + better_defence, block, extra_stress)


def lessen(play: Play, hit: Hit, to: Clash) -> None:
    """Put what `clash_again` gave in place of the waiting hit, and of the critical that it won."""
    attacker = play.state.fighters.get(hit.attacker or "")
    if attacker and clash_again(hit).critical and not to.critical:
        play.change(attacker, critical=False)
    play.say(
        "hits" if to.shifts else "misses", whom=play.state.fighter(hit.target), value=to.shifts
    )
    left = hit.but(shifts=to.shifts, margin=to.margin) if to.shifts else None
    play.state = play.state.but(pending=left)


def _toll(state: State, target: Fighter, track: Track, shifts: int) -> str | None:
    """Whether a hit leaves no free box, and then whether any consequence could still save them."""
    left = shifts - stress_to_fell(target) - shield_of(state, target)
    if target.minions:
        return "out" if left >= 0 else None
    if left <= 0 or box_for(target, track, left):
        return None
    return "out" if way_with(target, track, left, free_slots(target, track)).out else "forced"


def chances_of_a_clash(
    state: State, attacker: Fighter, target: Fighter, track: Track, roll: Event
) -> Chances:
    """`roll` is the attack's, with blank dice."""
    block = best_blocker(state, target)
    is_opposed = bool(roll.against and roll.against.dice)
    can_parry = is_opposed and not attacker.stunt_that("ignore", "defender_critical")
    extra = sum(term.value for term in roll.roll.extra_stress) if roll.roll else 0
    found = dict.fromkeys(["hit", "critical", "forced", "out"], 0)
    if can_parry:
        found["parried"] = 0
    hits = Counter[int]()
    for total, defence_total, ways in throws_of(roll.roll, roll.against):
        result = clash(total, defence_total, block[1] if block else None, extra)
        hits[result.shifts] += ways
        if result.critical or (result.parried and can_parry):
            found["critical" if result.critical else "parried"] += ways
    for shifts, ways in hits.items():
        if shifts:
            found["hit"] += ways
            if toll := _toll(state, target, track, shifts):
                found[toll] += ways
    return {key: Fraction(ways, hits.total()) for key, ways in found.items()}


def block_in_the_way(state: State, target: Fighter) -> str:
    """As a clause, for the sum before a roll. It is empty if there is none."""
    if target.id == state.turn or not (found := best_blocker(state, target)):
        return ""
    blocker, total = found
    return _("it must also beat {name}'s block of {total}", name=blocker.name, total=plain(total))
