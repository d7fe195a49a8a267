"""What stands between an action and its target: EB-15, EB-18 and EB-20 to EB-25."""

from rules.espiritu.character.gear import has_edge, holding
from rules.espiritu.combat.bow import range_between
from rules.espiritu.model.actions import Opposed
from rules.espiritu.model.events import Sum, Term
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt

MELEE_DEFENCES = ("combate", "atletismo")


def gear_edge(state: State, actor: Fighter, opponent: Fighter, action: Opposed) -> str | None:
    """EB-20, EB-40: the id of whoever has the edge. Gear is compared at close quarters only."""
    if action.gear_edge:
        return {"actor": actor.id, "opponent": opponent.id}.get(action.gear_edge)
    if actor.zone is None or actor.zone != opponent.zone:
        return None
    terrain, armed = state.zone_of(actor).terrain, holding(actor, action.weapon_picked)
    if has_edge(armed, opponent, terrain):
        return actor.id
    return opponent.id if has_edge(opponent, armed, terrain) else None


def edge_terms(fighter: Fighter, skill: str, edge: str | None) -> tuple[Term, ...]:
    """EB-21: the edge counts with Combate only."""
    return rolls.term("gear", 1) if skill == "combate" and edge == fighter.id else ()


def against(attempt: Attempt, defender: Fighter, skill: str, edge: str | None) -> Attempt:
    situation = edge_terms(defender, skill, edge)
    return Attempt(defender, skill, attempt.purpose, attempt.fighter, situation, attempt.skill)


def contest(
    play: Play,
    action: Opposed,
    attempt: Attempt,
    target: Fighter,
    skill: str | None,
    difficulty: int = 0,
) -> tuple[Sum, Sum]:
    """Both sides' sums. With no skill the target doesn't roll, and the difficulty stands in."""
    edge = gear_edge(play.state, attempt.fighter, target, action)
    gear = edge_terms(attempt.fighter, attempt.skill, edge)
    attempt = Attempt(
        attempt.fighter, attempt.skill, attempt.purpose, target, attempt.circumstances + gear
    )
    if skill is None:
        roll = rolls.alone(play, action, attempt)
        return roll, rolls.difficulty_to_affect(play, target, difficulty, action)
    return rolls.opposed(play, action, attempt, against(attempt, target, skill, edge))


def best_melee_defence(
    state: State, attacker: Fighter, defender: Fighter, edge: str | None = None
) -> str:
    """EB-15: whichever totals more, and Combate on a tie."""

    def total(skill: str) -> int:
        attempt = against(Attempt(attacker, "combate", "attack"), defender, skill, edge)
        return rolls.plain_defence(state, attempt)

    return max(MELEE_DEFENCES, key=total)


def best_blockers(state: State) -> dict[str, tuple[Fighter, int]]:
    """EB-23: of several blocks the highest counts. They go by the id of whom they guard."""
    best: dict[str, tuple[Fighter, int]] = {}
    for blocker in state.fighters.values():
        if (block := blocker.block) and block.protect:
            rival = best.get(block.protect)
            if rival is None or block.total > rival[1]:
                best[block.protect] = blocker, block.total
    return best


def best_blocker(state: State, protected: Fighter) -> tuple[Fighter, int] | None:
    return best_blockers(state).get(protected.id)


def margin_over(total: int, defence: int, block: int | None) -> int:
    """EB-2, EB-23: shifts count from the higher of the defence and the block."""
    return total - (defence if block is None else max(defence, block))


def block_on(play: Play, target: Fighter, defence: int) -> int | None:
    """The best block's total. It is told if it is the one to beat."""
    found = best_blocker(play.state, target)
    if found and found[1] > defence:
        play.say("block_counts", found[0], target, value=found[1])
    return found[1] if found else None


def block_holds(state: State, blocker: Fighter) -> bool:
    """EB-24: the blocker is still standing, and still beside what they guard."""
    block = blocker.block
    if block is None or not blocker.in_play:
        return False
    if block.protect:
        protected = state.fighters.get(block.protect)
        far = range_between(state, blocker.zone, protected.zone) if protected else None
        return far is not None and far <= block.reach
    return blocker.zone == block.zone and (
        not block.link or bool(state.map.link(block.zone, block.link))
    )


def without_broken_blocks(state: State) -> State:
    for fighter in state.fighters.values():
        if fighter.block and not block_holds(state, fighter):
            state = state.changing(fighter.id, block=None)
    return state
