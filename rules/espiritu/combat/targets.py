"""Who is within reach of whom."""

from rules.espiritu.character.sides import are_at_odds, is_neutral
from rules.espiritu.combat.bow import bow_range, range_between, stunt_reach
from rules.espiritu.combat.movement import routes_for, steps_for
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _, ngettext

WEAPONS = ("combate", "arco")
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


def check_reach(play: Play, attacker: Fighter, target: Fighter, skill: str) -> None:
    here, there = play.state.zone_of(attacker), play.state.zone_of(target)
    far = range_between(play.state, here.id, there.id)
    names = {"name": attacker.name, "other": target.name}
    if skill == "combate":
        if here is not there and (far is None or far > stunt_reach(attacker, skill)):
            play.refuse(_("{name} must be in the same zone as {other}.", **names))
    elif far is None:
        play.refuse(_("{name} has no line of sight to {other}.", **names))
    elif far > bow_range(attacker):
        reach = bow_range(attacker)
        play.refuse(
            ngettext(
                "{other} is {n} zone away, and {name}'s bow reaches {reach}.",
                "{other} is {n} zones away, and {name}'s bow reaches {reach}.",
                far,
                reach=reach,
                **names,
            )
        )


def can_reach(state: State, actor: Fighter, target: Fighter, skill: str) -> bool:
    """With a blade or a bow, after a step if need be."""
    reach = reach_with(actor, skill)
    step = step_into_reach(state, actor, target, reach)
    far = range_between(state, step or actor.zone, target.zone)
    return far is not None and far <= reach


def reach_with(actor: Fighter, skill: str) -> int:
    return bow_range(actor) if skill == "arco" else stunt_reach(actor, skill)


def targets_of(state: State, fighter: Fighter) -> list[Fighter]:
    """Foes, likeliest first. With no bow, those out of reach go by the cost of running there."""
    foes = foes_of(state, fighter)
    if is_archer(fighter) or fighter.zone is None:
        return foes
    routes = routes_for(state, fighter)

    def effort(foe: Fighter) -> int:
        if can_reach(state, fighter, foe, "combate"):
            return 0
        route = routes.get(foe.zone or "")
        return route.cost if route else UNREACHABLE

    return sorted(foes, key=effort)


def can_be_helped(fighter: Fighter, helper: Fighter) -> bool:
    return fighter.side == helper.side or is_neutral(fighter.side)
