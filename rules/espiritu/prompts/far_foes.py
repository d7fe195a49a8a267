"""What a fighter with no Arco can do about a foe who is too far to strike."""

from dataclasses import dataclass
from fractions import Fraction

from bosque import RuleError
from rules.espiritu import actions
from rules.espiritu.combat.movement import routes_for
from rules.espiritu.prompts import open_moves
from rules.espiritu.rolling.odds import NEVER, blank_roll, odds_of, run_chances
from rules.espiritu.state import Fighter, State

#: A move that is less likely to work than this is never the one that Enter makes.
FAIR_CHANCE = Fraction(1, 4)


@dataclass(frozen=True)
class Approaches:
    """Both ways to get at the foe, and the move to offer first, if any has a fair chance."""

    run: actions.Run | None
    arrives: Fraction
    shot: actions.Attack
    hits: Fraction
    #: Why there can be no shot.
    shot_is_closed: str
    first: actions.Run | actions.Attack | None


def run_towards(state: State, runner: Fighter, zone: str | None) -> actions.Run | None:
    """To the zone or, if that is near hopeless, as far along the way as has a fair chance."""
    route = routes_for(state, runner).get(zone or "")
    if not (route and route.zones):
        return None
    chances = run_chances(state, actions.Run(to=route.zones[-1]))
    goal = next((key for key in reversed(route.zones) if chances[key] >= FAIR_CHANCE), None)
    return actions.Run(to=goal) if goal else None


def approaches(state: State, actor: Fighter, foe: Fighter) -> Approaches:
    """An elf would rather shoot than fall short. A foe may have no bow, and closes in."""
    shot = open_moves.attack_with(state, actor, foe, "arco") or actions.Attack(
        target=foe.id, skill="arco"
    )
    hits = odds_of(state, shot).get("hit", NEVER)
    has_a_way = foe.zone in open_moves.run_goals(state, actor)
    run = actions.Run(to=foe.zone) if foe.zone and has_a_way else None
    arrives = odds_of(state, run)["arrives"] if run else NEVER
    fair_run, fair_shot = run_towards(state, actor, foe.zone), shot if hits >= FAIR_CHANCE else None
    prefers_to_run = arrives >= FAIR_CHANCE or not actor.player
    first = (fair_run or fair_shot) if prefers_to_run else (fair_shot or fair_run)
    return Approaches(run, arrives, shot, hits, _refusal_of(state, shot), first)


def _refusal_of(state: State, shot: actions.Attack) -> str:
    try:
        blank_roll(state, shot)
    except RuleError as refusal:
        return str(refusal)
    return ""
