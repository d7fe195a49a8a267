"""Exact chances of a roll that has not been made.

The engine adds up both sides with blank dice. Each throw then goes to the functions that settle
real ones.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, partial
from itertools import product

from bosque import Dice, RuleError
from rules.espiritu import actions, engine
from rules.espiritu.character.skills import FATE_DICE
from rules.espiritu.combat.attacks import clash, track_of
from rules.espiritu.combat.defence import best_blocker, margin_over
from rules.espiritu.combat.groups import followers
from rules.espiritu.combat.movement import route_with_leap, routes_for, step_reach, zones_run
from rules.espiritu.events import Event, Sum
from rules.espiritu.harm.free_boxes import box_for, free_slots, way_with
from rules.espiritu.harm.taking_hits import stress_to_fell
from rules.espiritu.harm.tracks import Track
from rules.espiritu.play import Play
from rules.espiritu.prompts import open_moves
from rules.espiritu.state import Fighter, State
from rules.espiritu.story.talk import succeeds

Chances = dict[str, Fraction]
NEVER = Fraction()


@cache
def fate_dice() -> Mapping[int, int]:
    """The number of ways to throw each total."""
    import icepool

    return dict((FATE_DICE.count @ icepool.Die(FATE_DICE.faces)).items())


def _totals(side: Sum | None) -> Mapping[int, int]:
    if side is None or side.dice is None:
        return {side.total if side else 0: 1}
    base = side.before_dice
    return {base + dice: ways for dice, ways in fate_dice().items()}


def _throws(own: Sum | None, other: Sum | None) -> list[tuple[int, int, int]]:
    """Each pair of totals, and the number of ways to throw it."""
    pairs = product(_totals(own).items(), _totals(other).items())
    return [(a, b, of_a * of_b) for (a, of_a), (b, of_b) in pairs]


def _chance(own: Sum | None, other: Sum | None, wins: Callable[[int, int], bool]) -> Fraction:
    throws = _throws(own, other)
    return Fraction(sum(ways for a, b, ways in throws if wins(a, b)), sum(t[2] for t in throws))


def blank_roll(state: State, action: actions.AnyAction) -> Event:
    """Raises RuleError if the action is refused."""
    events = engine.apply(state, action, Dice(typed=(0, 0))).events
    return next(event for event in events if event.roll)


def _toll(state: State, target: Fighter, track: Track, shifts: int) -> str | None:
    """Whether a hit leaves no free box, and then whether any consequence could still save them."""
    left = shifts - sum(stress_to_fell(group) for group in (target, *followers(state, target)))
    if target.minions:
        return "out" if left >= 0 else None
    if left <= 0 or box_for(target, track, left):
        return None
    return "out" if way_with(target, track, left, free_slots(target, track)).out else "forced"


def _of_attack(state: State, action: actions.Attack, event: Event) -> Chances:
    target, actor = state.fighter(action.target), state.fighter(state.turn or "")
    target = state.fighters.get(target.leader or "", target)
    block, track = best_blocker(state, target), track_of(actor, action)
    opposed = bool(event.against and event.against.dice)
    can_parry = opposed and not actor.stunt_that("ignore", "defender_critical")
    extra = sum(term.value for term in event.roll.extra_stress) if event.roll else 0
    found = dict.fromkeys(["hit", "critical", "forced", "out", *["parried"] * can_parry], 0)
    hits = Counter[int]()
    for total, defence, ways in _throws(event.roll, event.against):
        result = clash(total, defence, block[1] if block else None, extra)
        hits[result.shifts] += ways
        if result.critical or (result.parried and can_parry):
            found["critical" if result.critical else "parried"] += ways
    for shifts, ways in hits.items():
        if shifts:
            found["hit"] += ways
            if toll := _toll(state, target, track, shifts):
                found[toll] += ways
    return {key: Fraction(ways, hits.total()) for key, ways in found.items()}


def _of_block(state: State, action: actions.Guard, event: Event) -> Chances:
    """Against the nearest foe's best weapon, as it would be with no tags."""
    guarded = state.fighters.get(action.protect or "") or state.fighter(state.turn or "")
    if action.link:
        return {"barrier": _chance(event.roll, None, lambda total, _none: total > 0)}
    for foe in open_moves.foes_of(state, guarded):
        skill = "arco" if open_moves.is_archer(foe) and foe.zone != guarded.zone else "combate"
        blow = actions.Attack(target=guarded.id, skill=skill, force=True)
        attack = blank_roll(state.but(turn=foe.id), blow).roll
        return {"stops": _chance(event.roll, attack, lambda block, total: total <= block)}
    return {}


def odds_of(state: State, action: actions.AnyAction) -> Chances:
    """By the keys of `names.CHANCE_NAMES`. An action that is refused has none."""
    try:
        event = blank_roll(state, action)
    except RuleError:
        return {}
    if isinstance(action, actions.Attack):
        return _of_attack(state, action, event)
    if isinstance(action, actions.Guard):
        return _of_block(state, action, event)
    if isinstance(action, actions.Run):
        return {"arrives": run_chances(state, action)[action.to]} if not action.force else {}
    if isinstance(action, actions.Manoeuvre | actions.AttackObject):
        target = (
            state.fighters.get(action.target or "")
            if isinstance(action, actions.Manoeuvre)
            else None
        )
        block = best_blocker(state, target) if target and target.id != state.turn else None
        wins = _chance(
            event.roll,
            event.against,
            lambda a, b: margin_over(a, b, block[1] if block else None) > 0,
        )
        return {"succeeds": wins}
    if isinstance(action, actions.SkillRoll | actions.Treat):
        is_enough = partial(succeeds, is_opposed=bool(event.against and event.against.dice))
        return {"succeeds": _chance(event.roll, event.against, is_enough)}
    return {}


def run_chances(state: State, action: actions.Run) -> Chances:
    """For each zone that there is a way to, the chance that this run would get there instead."""
    runner = state.fighter(state.turn or "")
    totals, reach = _totals(blank_roll(state, action).roll), step_reach(runner)
    every, farthest = sum(totals.values()), max(*totals, reach)
    # Routes with the same barriers in the same order have the same chance.
    by_barriers: dict[tuple[int, ...], Fraction] = {}
    found: Chances = {}
    for zone, route in list(routes_for(state, runner).items())[1:]:
        if action.stunts:
            route = route_with_leap(Play(state, Dice(), force=True), runner, route, action.stunts)[
                0
            ]
        if route.barriers not in by_barriers and route.cost <= farthest:
            arrives = (
                n
                for total, n in totals.items()
                if zones_run(route, total, reach) == len(route.zones)
            )
            by_barriers[route.barriers] = Fraction(sum(arrives), every)
        found[zone] = by_barriers.get(route.barriers, NEVER)
    return found
