"""The moves that are open, and the one that a click most likely means."""

from collections.abc import Iterator

from bosque.caching import per_object
from maps.checks import Hint, hints
from maps.graph import ranges_from_nearest
from rules.espiritu import actions
from rules.espiritu.character.sides import are_at_odds, is_neutral
from rules.espiritu.combat.bow import bow_range, range_between, stunt_reach
from rules.espiritu.combat.defence import best_melee_defence
from rules.espiritu.combat.groups import has_own_turn
from rules.espiritu.combat.movement import routes_for, steps_for
from rules.espiritu.combat.order import is_caught_off_guard
from rules.espiritu.combat.stunt_moves import can_interfere, open_stunts
from rules.espiritu.harm.free_boxes import (
    MENTAL_NAMES,
    SUGGESTED_NAMES,
    Way,
    all_ways,
    free_slots,
    useful_ways,
)
from rules.espiritu.harm.healing import is_healer, needs_first_aid
from rules.espiritu.harm.taking_hits import can_refuse_concession
from rules.espiritu.harm.tracks import Slot, Track, severity_of
from rules.espiritu.rolling.aspects import Aspect, aspects_in, is_free_for
from rules.espiritu.state import Fighter, Hit, State
from rules.espiritu.translation import _

UNREACHABLE = 10_000
#: Adecuado: what a difficulty starts at, until the GM says otherwise.
USUAL_DIFFICULTY = 2


def is_foe_of(fighter: Fighter, other: Fighter) -> bool:
    """W-22: attached minions are reached through their leader."""
    return are_at_odds(fighter.side, other.side) and other.in_play and not other.leader


def foes_of(state: State, fighter: Fighter) -> list[Fighter]:
    """Those of other sides who still stand, nearest first."""

    def distance(foe: Fighter) -> int:
        far = range_between(state, fighter.zone, foe.zone)
        return UNREACHABLE if far is None else far

    return sorted((foe for foe in state.standing if is_foe_of(fighter, foe)), key=distance)


def targets_of(state: State, fighter: Fighter) -> list[Fighter]:
    """Foes, likeliest first. With no bow, those out of reach go by the cost of running there."""
    foes = foes_of(state, fighter)
    if is_archer(fighter) or fighter.zone is None:
        return foes
    routes = routes_for(state, fighter)

    def effort(foe: Fighter) -> int:
        if attack_with(state, fighter, foe, "combate"):
            return 0
        route = routes.get(foe.zone or "")
        return route.cost if route else UNREACHABLE

    return sorted(foes, key=effort)


def allies_at_hand(state: State, fighter: Fighter) -> list[Fighter]:
    """Those that a block can reach: in the zone first, and then a step away."""
    zones = [fighter.zone, *steps_for(state, fighter)]
    others = (f for f in state.standing if f.id != fighter.id)
    allies = (f for f in others if f.side == fighter.side or is_neutral(f.side))
    return sorted((f for f in allies if f.zone in zones), key=lambda f: zones.index(f.zone))


def run_goals(state: State, fighter: Fighter) -> list[str]:
    """Cheapest first."""
    return list(routes_for(state, fighter))[1:] if fighter.zone else []


def ways_out(state: State, zone: str | None) -> list[str]:
    return [x.b if x.a == zone else x.a for x in state.map.links if zone in x.pair and x.walkable]


def best_skill(fighter: Fighter) -> str:
    return max(fighter.skills, key=fighter.rank, default="atletismo")


def likely_defence(state: State, actor: Fighter, target: Fighter) -> str:
    return best_melee_defence(state, actor, target)


def patients_at_hand(state: State, healer: Fighter) -> list[Fighter]:
    return [
        f for f in allies_at_hand(state, healer) if is_healer(healer) and needs_first_aid(state, f)
    ]


def attack_with(state: State, actor: Fighter, target: Fighter, skill: str) -> actions.Attack | None:
    """An attack with this skill, with a step only if it needs one. None if it can't reach."""
    if skill not in ("combate", "arco"):  # W-28: earshot is for the GM to judge.
        return actions.Attack(target=target.id, skill=skill)
    reach = bow_range(actor) if skill == "arco" else stunt_reach(actor, skill)
    step = step_into_reach(state, actor, target, reach)
    far = range_between(state, step or actor.zone, target.zone)
    if far is None or far > reach:
        return None
    return actions.Attack(target=target.id, skill=skill, step=step)


def step_into_reach(state: State, actor: Fighter, target: Fighter, reach: int) -> str | None:
    """The step that brings a target within reach, if one is needed and there is one."""
    for step in (None, *steps_for(state, actor)):
        far = range_between(state, target.zone, step or actor.zone)  # One search serves them all.
        if far is not None and far <= reach:
            return step
    return None


def is_archer(fighter: Fighter) -> bool:
    """Minions have their quality in Arco, but carry bows only if their sheet says so."""
    return fighter.rank("arco") > 0 and not (fighter.minions and "arco" not in fighter.skills)


def likely_attack(state: State, actor: Fighter, target: Fighter) -> actions.Attack | None:
    """Melee at hand. From a step away, whichever the fighter is better at. Beyond, the bow."""
    melee = attack_with(state, actor, target, "combate")
    shot = attack_with(state, actor, target, "arco") if is_archer(actor) else None
    if melee and (not melee.step or not shot or actor.rank("combate") > actor.rank("arco")):
        return melee
    return shot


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


def suggested_names(slot: Slot, track: Track = "physical") -> list[str]:
    names = SUGGESTED_NAMES if track == "physical" else MENTAL_NAMES
    return [_(name) for name in names[severity_of(slot)]]


def usual_name(slot: Slot, track: Track) -> str:
    return suggested_names(slot, track)[0]


def aspects_to_tag(
    state: State, roller: Fighter, opponent: Fighter | None, at_hand: bool = True
) -> list[Aspect]:
    """Those close at hand, or else all the rest. Free ones come first."""
    zones = {roller.zone, opponent.zone if opponent else None}

    def is_at_hand(aspect: Aspect) -> bool:
        if aspect.fighter == roller.id:
            return aspect.kind == "sheet" or is_free_for(aspect, roller)
        if aspect.fighter:
            return opponent is not None and aspect.fighter == opponent.id and aspect.kind != "sheet"
        return aspect.zone is None or aspect.zone in zones

    found = (a for a in aspects_in(state).values() if is_at_hand(a) == at_hand)
    return sorted(found, key=lambda a: (not is_free_for(a, roller), a.kind == "sheet"))


def can_step_in(state: State, fighter: Fighter) -> bool:
    return fighter.status == "waiting" and has_own_turn(state, fighter) and state.pending is None


def can_defend_out_of_turn(state: State, fighter: Fighter) -> bool:
    has_a_turn = fighter.status != "done" and has_own_turn(state, fighter)
    is_between_actions = fighter.id != state.turn and state.pending is None
    return has_a_turn and is_between_actions and not is_caught_off_guard(state, fighter)


def open_moves(state: State) -> Iterator[actions.AnyAction]:
    for fighter in state.standing:
        yield from (move for _stunt, move in open_stunts(state, fighter))
        if can_interfere(state, fighter):
            yield actions.Interfere(fighter=fighter.id)
    if state.pending:
        yield from answers(state, state.pending)
        return
    if state.actor:
        yield from turn_moves(state, state.actor)
    for fighter in state.standing:
        if can_step_in(state, fighter):
            yield actions.StepIn(fighter=fighter.id)
        if can_defend_out_of_turn(state, fighter):
            yield actions.Defend(fighter=fighter.id)


def answers(state: State, hit: Hit) -> Iterator[actions.AnyAction]:
    for way in all_ways(state.fighter(hit.target), hit.track, hit.shifts):
        names = {severity: usual_name(severity, hit.track) for severity in way.consequences}
        yield actions.Absorb(consequences=names or None)
    if not hit.concession_refused:
        yield actions.Concede(accepted=True)
        if can_refuse_concession(state, hit):
            yield actions.Concede(accepted=False)


def turn_moves(state: State, actor: Fighter) -> Iterator[actions.AnyAction]:
    for foe in foes_of(state, actor):
        yield from filter(None, (attack_with(state, actor, foe, s) for s in ("combate", "arco")))
    if actor.zone:
        yield from (actions.Run(to=zone) for zone in run_goals(state, actor))
        for ally in state.standing:
            if (ally.side, ally.zone) == (actor.side, actor.zone) and ally is not actor:
                yield actions.Guard(protect=ally.id)
        here = (f for f in patients_at_hand(state, actor) if f.zone == actor.zone)
        yield from (actions.FirstAid(patient=patient.id) for patient in here)
    yield actions.Defend()
    yield actions.Pass()
    if not actor.has_waited:
        yield actions.Wait()


@per_object
def map_hints(state: State) -> list[Hint]:
    """Things that a GM may want to know of a map. None of them stops play."""
    found, standing = hints(state.map), [] if state.begun else state.standing
    to_nearest_foe = {
        side: ranges_from_nearest(
            state.map, {foe.zone for foe in standing if foe.zone and is_foe_of(one, foe)}
        )
        for side, one in {fighter.side: fighter for fighter in standing}.items()
    }
    for fighter in standing:
        if to_nearest_foe[fighter.side].get(fighter.zone or "", UNREACHABLE) <= bow_range(fighter):
            foe = foes_of(state, fighter)[0]
            text = _(
                "{name} starts within bow range of {other}.", name=fighter.name, other=foe.name
            )
            return [*found, Hint(text, (fighter.zone or "", foe.zone or ""))]
    return found
