"""What becomes of a hit: absorbing it, conceding, and being taken out (EB-31, EB-32)."""

from collections.abc import Mapping

from bosque import RuleError
from bosque.caching import per_object
from rules.espiritu.character.boxes import Way, free_slots, useful_ways, way_with, with_box
from rules.espiritu.character.sheet import Fate
from rules.espiritu.character.tracks import Consequence, Slot, severity_of
from rules.espiritu.model.groups import followers
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.translation import _

#: EB-19.
CRITICAL_MARGIN = 3


def land_hit(play: Play, hit: Hit) -> None:
    """W-22: minions take it first, the weakest first of all, and then a companion (W-41).

    The rest may wait for an answer.
    """
    target, shifts = play.state.fighter(hit.target), hit.shifts
    for group in (target, *sorted(followers(play.state, target), key=_quality)):
        shifts = _fell_minions(play, group, shifts)
    shifts = _hurt_the_companion(play, target, shifts)
    if target.minions or not shifts:
        return
    if target.takes_consequences or target.companion_of:
        # Once minions have fallen to it, it is too late to block.
        left = hit if shifts == hit.shifts else hit.but(shifts=shifts, total=None)
        play.state = with_the_next_hit(play.state.but(next_hits=(*play.state.next_hits, left)))
    else:
        take_hit(play, hit.but(shifts=shifts), {})


def with_the_next_hit(state: State) -> State:
    """Once no hit waits, the next in line does, unless its target has fallen meanwhile."""
    if state.pending or not state.next_hits:
        return state
    able = {fighter.id for fighter in state.standing}
    hits = [hit for hit in state.next_hits if hit.target in able]
    return state.but(pending=hits[0] if hits else None, next_hits=tuple(hits[1:]))


def _quality(group: Fighter) -> int:
    return group.minions.quality if group.minions else 0


def stress_to_fell(group: Fighter) -> int:
    """What it would take to fell every minion that still stands."""
    whole = group.minions.count * group.minions.quality if group.minions else 0
    return max(0, whole - group.minion_stress)


def _fell_minions(play: Play, group: Fighter, shifts: int) -> int:
    """W-21. Gives the stress that is left over."""
    if group.minions is None or not shifts:
        return shifts
    taken = min(shifts, stress_to_fell(group))
    after = play.change(group, minion_stress=group.minion_stress + taken)
    fallen = group.minions_standing - after.minions_standing
    play.say("minions_fall", after, value=fallen, name=str(after.minions_standing))
    if not after.minions_standing:
        play.say("taken_out", take_out(play, after))
    return shifts - taken


def _hurt_the_companion(play: Play, elf: Fighter, shifts: int) -> int:
    """W-41: each point of stress marks one box. Gives the stress that is left over."""
    free = elf.companions_free_boxes
    if not (elf.companion and free and shifts):
        return shifts
    taken, name = free[:shifts], elf.companion.name
    play.change(elf, companion_stress=tuple(sorted((*elf.companion_stress, *taken))))
    play.say("companion_is_hit", elf, name=name, value=len(taken), secret=elf.is_private)
    if taken == free:
        play.say("companion_falls", elf, name=name, secret=elf.is_private)
    return shifts - len(taken)


def shield_of(state: State, leader: Fighter) -> int:
    """The stress that attached minions and an attached companion can still take for someone."""
    return sum(map(stress_to_fell, followers(state, leader))) + len(leader.companions_free_boxes)


def waiting_hit(state: State) -> Hit:
    if state.pending is None:
        raise RuleError(_("No hit is waiting."))
    return state.pending


def take_hit(play: Play, hit: Hit, chosen: Mapping[Slot, str]) -> None:
    target, attacker = play.state.fighter(hit.target), play.state.fighters.get(hit.attacker or "")
    dealt_by = attacker.side if attacker and attacker.side != target.side else None
    for slot, name in chosen.items():
        taken = Consequence(
            name=name, track=hit.track, dealt_by=dealt_by, fresh=True, where=play.state.title
        )
        target = play.change(target, consequences=target.consequences | {slot: taken})
        play.say("takes_consequence", target, name=name, what=severity_of(slot))
    way = way_with(target, hit.track, hit.shifts, chosen.keys())
    if way.box:
        play.change(target, stress=with_box(target, hit.track, way.box, marked=True))
        play.say(
            "marks_box" if hit.track == "physical" else "marks_mental_box", target, value=way.box
        )
    elif way.out:
        play.say("taken_out", take_out(play, target))


def take_out(play: Play, fighter: Fighter, fate: Fate | None = None) -> Fighter:
    return play.change(
        fighter,
        out=True,
        fate=fate,
        has_conceded=False,
        terms="",
        total_defence=None,
        critical=False,
    )


def likely_way(state: State) -> Way | None:
    """Taking the stress, unless that takes out someone who could still take a consequence."""
    hit, ways = state.pending, ways_to_offer(state)
    if hit is None or (ways[0].out and free_slots(state.fighter(hit.target), hit.track)):
        return None
    return ways[0]


@per_object
def ways_to_offer(state: State) -> list[Way]:
    """For the hit that is waiting."""
    hit = state.pending
    return useful_ways(state.fighter(hit.target), hit.track, hit.shifts) if hit else []
