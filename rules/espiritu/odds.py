"""Exact chances of a roll that has not been made.

The engine adds up both sides with blank dice. Each throw then goes to the functions that settle
real ones.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import product

from bosque import Dice, RuleError
from rules.espiritu import actions, advice, engine
from rules.espiritu.attacks import clash, track_of
from rules.espiritu.defence import best_blocker, margin_over
from rules.espiritu.events import Event, Sum
from rules.espiritu.groups import followers
from rules.espiritu.harm import Track
from rules.espiritu.hits import stress_to_fell
from rules.espiritu.movement import route_with_leap, routes_for, step_reach, zones_run
from rules.espiritu.play import Play
from rules.espiritu.skills import FATE_DICE
from rules.espiritu.state import Fighter, State
from rules.espiritu.stress import all_ways

Chances = dict[str, Fraction]


@cache
def fate_dice() -> Mapping[int, Fraction]:
    import icepool

    dice = FATE_DICE.count @ icepool.Die(FATE_DICE.faces)
    return {total: Fraction(ways, dice.denominator()) for total, ways in dice.items()}


def _totals(side: Sum | None) -> Mapping[int, Fraction]:
    if side is None or side.dice is None:
        return {side.total if side else 0: Fraction(1)}
    return {side.before_dice + dice: chance for dice, chance in fate_dice().items()}


def _throws(own: Sum | None, other: Sum | None) -> Iterator[tuple[int, int, Fraction]]:
    for (a, of_a), (b, of_b) in product(_totals(own).items(), _totals(other).items()):
        yield a, b, of_a * of_b


def _chance(own: Sum | None, other: Sum | None, wins: Callable[[int, int], bool]) -> Fraction:
    return sum((chance for a, b, chance in _throws(own, other) if wins(a, b)), Fraction())


def blank_roll(state: State, action: actions.AnyAction) -> Event:
    """Raises RuleError if the action is refused."""
    events = engine.apply(state, action, Dice(typed=(0, 0))).events
    return next(event for event in events if event.roll)


def _toll(state: State, target: Fighter, track: Track, shifts: int) -> str | None:
    """Whether a hit leaves no free box, and then whether any consequence could still save them."""
    left = shifts - sum(stress_to_fell(group) for group in (target, *followers(state, target)))
    if target.minions:
        return "out" if left >= 0 else None
    ways = all_ways(target, track, left) if left > 0 else []
    return (
        None if not ways or not ways[0].out else "out" if all(way.out for way in ways) else "forced"
    )


def _of_attack(state: State, action: actions.Attack, event: Event) -> Chances:
    target, actor = state.fighter(action.target), state.fighter(state.turn or "")
    target = state.fighters.get(target.leader or "", target)
    block, track = best_blocker(state, target), track_of(actor, action)
    opposed = bool(event.against and event.against.dice)
    can_parry = opposed and not actor.stunt_that("ignore", "defender_critical")
    extra = sum(term.value for term in event.roll.extra_stress) if event.roll else 0
    found = dict.fromkeys(
        ["hit", "critical", "forced", "out", *["parried"] * can_parry], Fraction()
    )
    hits: dict[int, Fraction] = defaultdict(Fraction)
    for total, defence, chance in _throws(event.roll, event.against):
        result = clash(total, defence, block[1] if block else None, extra)
        hits[result.shifts] += chance
        if result.critical or (result.parried and can_parry):
            found["critical" if result.critical else "parried"] += chance
    for shifts, chance in hits.items():
        if shifts:
            found["hit"] += chance
            if toll := _toll(state, target, track, shifts):
                found[toll] += chance
    return found


def _of_block(state: State, action: actions.Guard, event: Event) -> Chances:
    """Against the nearest foe's best weapon, as it would be with no tags."""
    guarded = state.fighters.get(action.protect or "") or state.fighter(state.turn or "")
    if action.link:
        return {"barrier": _chance(event.roll, None, lambda total, _none: total > 0)}
    for foe in advice.foes_of(state, guarded):
        skill = "arco" if advice.is_archer(foe) and foe.zone != guarded.zone else "combate"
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
        return {
            "succeeds": _chance(event.roll, event.against, lambda total, needed: total >= needed)
        }
    return {}


def run_chances(state: State, action: actions.Run) -> Chances:
    """For each zone that there is a way to, the chance that this run would get there instead."""
    runner = state.fighter(state.turn or "")
    totals, reach = _totals(blank_roll(state, action).roll), step_reach(runner)
    found: Chances = {}
    for zone, route in list(routes_for(state, runner).items())[1:]:
        if action.stunts:
            route = route_with_leap(Play(state, Dice(), force=True), runner, route, action.stunts)[
                0
            ]
        arrives = (
            c for total, c in totals.items() if zones_run(route, total, reach) == len(route.zones)
        )
        found[zone] = sum(arrives, Fraction()) if route.cost <= max(*totals, reach) else Fraction()
    return found
