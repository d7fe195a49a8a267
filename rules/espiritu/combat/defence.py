"""What stands between an action and its target: EB-15, EB-18 and EB-20 to EB-25."""

from bosque import RuleError
from rules.espiritu.actions import Defend, Guard, Opposed
from rules.espiritu.character.gear import has_edge
from rules.espiritu.combat.bow import range_between
from rules.espiritu.combat.groups import carriers
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.order import is_caught_off_guard
from rules.espiritu.combat.spells import cast, reach_of
from rules.espiritu.events import Sum, Term
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.state import Block, Fighter, State, TotalDefence
from rules.espiritu.translation import _

TOTAL_DEFENCE_BONUS = 2
MELEE_DEFENCES = ("combate", "atletismo")


def gear_edge(state: State, actor: Fighter, opponent: Fighter, action: Opposed) -> str | None:
    """EB-20, EB-40: the id of whoever has the edge. Gear is compared at close quarters only."""
    if action.gear_edge:
        return {"actor": actor.id, "opponent": opponent.id}.get(action.gear_edge)
    if actor.zone is None or actor.zone != opponent.zone:
        return None
    terrain = state.zone_of(actor).terrain
    if has_edge(actor, opponent, terrain):
        return actor.id
    return opponent.id if has_edge(opponent, actor, terrain) else None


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
        attempt.fighter, attempt.skill, attempt.purpose, target, attempt.situation + gear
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


def best_blocker(state: State, protected: Fighter) -> tuple[Fighter, int] | None:
    """EB-23: of several blocks the highest counts."""
    blocks = ((f, f.block) for f in state.fighters.values() if f.block)
    totals = [(fighter, block.total) for fighter, block in blocks if block.protect == protected.id]
    return max(totals, key=lambda pair: pair[1], default=None)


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


def block(play: Play, action: Guard) -> None:
    if [action.protect, action.object, action.link].count(None) != 2:
        raise RuleError(_("A block guards one thing: a fighter, an object or a link."))
    with stepping(play, play.actor, action) as blocker:
        here = play.state.zone_of(blocker)
        skill, reach = action.skill, 0
        protected = play.state.fighter(action.protect) if action.protect else None
        if action.spell:
            spell = cast(
                play, blocker, action.spell, "block", protected.zone if protected else None
            )
            skill, reach = spell.skill, reach_of(play.state, blocker, spell)
        elif protected:
            _check_beside(play, blocker, protected)
        beyond = play.state.map.zone(action.link) if action.link else None
        link = play.state.map.link(here.id, beyond.id) if beyond else None
        if beyond and not link:
            raise RuleError(_("{a} has no link to {b}.", a=here.label, b=beyond.label))
        roll = rolls.alone(play, action, Attempt(blocker, skill, "block"))
        guarded = action.model_dump(include={"protect", "object", "link"})
        play.change(
            blocker,
            block=Block(
                total=roll.total, round=play.state.round, zone=here.id, reach=reach, **guarded
            ),
        )
        event = "blocks" if protected else "guards_link" if beyond else "guards_object"
        play.say(
            event,
            blocker,
            protected,
            zone=beyond,
            name=action.object or "",
            roll=roll,
            secret=bool(link and link.secret),
        )
        play.say("block_stands", blocker, value=roll.total, secret=play.events[-1].secret)


def _check_beside(play: Play, blocker: Fighter, protected: Fighter) -> None:
    if protected.id == blocker.id:
        raise RuleError(_("Nobody can block for themselves. That is total defence."))
    if protected.zone != blocker.zone:
        play.refuse(
            _(
                "{name} must be in the same zone as {other}.",
                name=blocker.name,
                other=protected.name,
            )
        )
        # A block lasts only while the two are together, so forcing one brings the blocker over.
        play.change(blocker, zone=protected.zone)


def total_defence(play: Play, action: Defend) -> None:
    """EB-18. Out of turn, it spends this round's turn and ends a block."""
    fighter = play.able(action.fighter or play.actor.id)
    has_a_turn = fighter.status != "done" and fighter.id not in carriers(play.state)
    if not has_a_turn and fighter.id != play.state.turn:
        play.refuse(_("{name} has no turn left this round.", name=fighter.name))
    if fighter.id != play.state.turn and is_caught_off_guard(play.state, fighter):
        play.refuse(_("{name} is surprised, and must wait for their turn.", name=fighter.name))
    with stepping(play, fighter, action) as fighter:
        penalties = rolls.supplemental_terms(play.state, fighter, action)
        bonus = TOTAL_DEFENCE_BONUS + sum(term.value for term in penalties)
        stance = TotalDefence(bonus=bonus, round=play.state.round)
        play.change(fighter, total_defence=stance, block=None, status="done")
        play.say("defends", fighter, value=bonus)
